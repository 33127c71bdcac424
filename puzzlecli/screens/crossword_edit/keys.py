"""The editor's keys, and the help that lists them."""

from __future__ import annotations

from typing import NamedTuple

from rich.text import Text

from puzzlecli.screens.crossword_edit.commands import PAGE, Commands
from puzzlecli.screens.prompt import KeyPrompt, Prompt
from puzzlecli.screens.styles import KEY
from puzzlecli.text.letters import is_letter


class Key(NamedTuple):
    keys: str  # Textual's names, or the characters themselves.
    command: str  # A method of `Commands`.
    shown: str = ""
    help: str = ""


KEYS = (
    Key("space", "turn", "Space", "across or down"),
    Key("tab", "next_entry", "Tab", "next entry (Shift: back)"),
    Key("shift+tab", "previous_entry"),
    Key("home", "entry_start"),
    Key("end", "entry_end"),
    Key("/", "go_to", "/", "go to an entry, as 17A"),
    Key("ctrl+a", "select_all", "^A", "select all; Shift-arrows"),
    Key("#", "toggle_block", "#", "block, on or off"),
    Key(".", "place_block", ".", "block, and move on"),
    Key("|", "bar_right", "| _", "bar on the right, below"),
    Key("_", "bar_below"),
    Key("@ (", "circle", "@ :", "circle, shade"),
    Key(":", "shade"),
    Key("+ insert", "rebus", "+", "rebus"),
    Key("% f5", "symmetry", "% F5", "next kind of symmetry"),
    Key("backspace", "backspace"),
    Key("delete", "erase"),
    Key("ctrl+k", "erase_entry", "^K", "clear entry or selection"),
    Key("ctrl+u", "erase_filled", "^U", "clear the filler's letters"),
    Key("ctrl+p", "toggle_ownership", "^P", "pin letters as yours; unpin"),
    Key("ctrl+z", "undo", "^Z ^Y", "undo, redo"),
    Key("ctrl+y", "redo"),
    Key("ctrl+s", "save", "^S F7", "save, save as"),
    Key("f7", "save_as"),
    Key("ctrl+q ctrl+c", "quit", "^Q ^C", "quit"),
    Key("ctrl+f", "fill", "^F", "fill all or selection; stop"),
    Key("ctrl+g", "fill_area", "^G", "fill this open area"),
    Key("ctrl+r", "redo_entry", "^R", "replace this entry"),
    Key("ctrl+d", "design", "^D", "design around a theme"),
    Key("]", "next_word", "[ ]", "choose a word (PgUp, PgDn)"),
    Key("[", "previous_word"),
    Key("pagedown", "next_page"),
    Key("pageup", "previous_page"),
    Key("enter", "accept", "Enter", "take the word, or edit clue"),
    Key("ctrl+w", "rescore", "^W ^X", "rescore the word, ban it"),
    Key("ctrl+x", "ban"),
    Key("> f6", "floor", "> F6", "lowest score to use"),
    Key("ctrl+n f2", "switch_pane", "^N F2", "words or clues at the side"),
    Key("ctrl+e", "edit_clue", "^E", "write this entry's clue"),
    Key("ctrl+l", "add_clues", "^L", "missing clues from --from"),
    Key("ctrl+t", "edit_about", "^T", "title, author, notes"),
    Key("! f3", "report", "! F3", "faults and repairs in full"),
    Key("? f1", "help", "? F1", "this help"),
    Key("escape", "escape", "Esc", "stop a search; deselect"),
)
COMMANDS = {name: key.command for key in KEYS for name in key.keys.split()}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FOOTER = (
    ("?", "help"),
    ("#", "block"),
    ("^F", "fill"),
    ("^E", "clue"),
    ("^Z", "undo"),
    ("^Y", "redo"),
    ("^S", "save"),
    ("^Q", "quit (or ^C)"),
    ("^D", "design"),
    ("^T", "title"),
)
WORD_HINTS = (("[ ]", "choose"), ("Enter", "take"), ("^W", "score"), ("^X", "ban"), ("^R", "replace"), ("^N", "clues"))
CLUE_HINTS = (("Tab", "next"), ("Enter", "write the clue"), ("^L", "add missing clues"), ("^N", "words"))
LEGEND = (
    "^ is Ctrl. Grid:  A yours   a the filler's   ) circle   : shaded   + rebus",
    "  ? few words fit   × none fits   ! conflict   ~ selected",
    "Words:  ✓ proved to leave a fill   ✗ proved to leave none   · undecided",
)
_COLUMN = 39
_SCROLLS = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE}
_STEPS = {"tab": 1, "shift+tab": -1}


def help_lines(width: int) -> list[Text]:
    items = [Text.assemble((f"{key.shown:>6} ", KEY), key.help.ljust(_COLUMN - 7)) for key in KEYS if key.help]
    rows = -(-len(items) // max(1, min(3, width // _COLUMN)))
    return [*(Text.assemble(*items[row::rows]) for row in range(rows)), Text(), *map(Text, LEGEND)]


class Keyboard:
    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        self.page_top = 0

    def press(self, key: str, character: str | None) -> None:
        """`character` is given if the key prints one."""
        commands = self._commands
        if isinstance(commands.asking, KeyPrompt):
            self._answer(commands.asking, key.lower())
        elif isinstance(commands.asking, Prompt):
            self._edit(commands.asking, key, character)
        elif commands.page and key in _SCROLLS:
            self.page_top = max(0, self.page_top + _SCROLLS[key])
        elif commands.page:
            commands.page, self.page_top = "", 0
            if key.startswith("ctrl+"):
                self._command(key, character)
        else:
            self._command(key, character)

    def paste(self, text: str) -> None:
        if isinstance(prompt := self._commands.asking, Prompt):
            prompt.insert(" ".join(text.splitlines()))
        elif not (prompt or self._commands.page):
            self._commands.editor.type(text)

    def _command(self, key: str, character: str | None) -> None:
        commands = self._commands
        if name := COMMANDS.get(key) or COMMANDS.get(character or ""):
            getattr(commands, name)()
        elif (arrow := key.removeprefix("shift+")) in ARROWS:
            commands.move(*ARROWS[arrow], selects=arrow != key)
        elif character and (is_letter(character) or character.isdecimal()):
            commands.editor.type(character)

    def _answer(self, question: KeyPrompt, key: str) -> None:
        commands = self._commands
        if key in question.answers:
            commands.asking = None
            question.answers[key][1]()
        elif key == "escape" and not question.insists:
            commands.asking = None
        elif COMMANDS.get(key) == "quit":
            commands.quit()
        elif key == "ctrl+s" and not question.insists:
            commands.asking = None
            commands.save()

    def _edit(self, prompt: Prompt, key: str, character: str | None) -> None:
        commands = self._commands
        if character:
            prompt.insert(character)
        elif key in ("escape", "ctrl+c"):
            commands.asking = None
        elif key == "enter":
            self.accept(prompt)
        elif key in _STEPS and prompt.step:
            self.accept(prompt)
            prompt.step(_STEPS[key])
        elif key in ("ctrl+s", "ctrl+q"):
            self.put_away()
            self._command(key, None)
        elif key in ("up", "down") and prompt.slot:
            self.suggest(prompt, prompt.suggestion + _SCROLLS[key])
        else:
            prompt.edit(key)

    def accept(self, prompt: Prompt) -> None:
        """A text that is refused stays, to be put right."""
        prompt.accept(prompt.text)
        if self._commands.asking is prompt:
            self._commands.asking = None

    def put_away(self) -> None:
        """Close a prompt. A text of the puzzle's is kept as far as it was typed."""
        if isinstance(prompt := self._commands.asking, Prompt):
            self._commands.asking = None
            if prompt.step:
                prompt.accept(prompt.text)

    def suggest(self, prompt: Prompt, index: int) -> None:
        if prompt.slot and (clues := self._commands.workspace.suggestions(prompt.slot)):
            prompt.suggestion = min(max(index, 0), len(clues) - 1)
            prompt.set(self._commands.workspace.as_typed(clues[prompt.suggestion]))
