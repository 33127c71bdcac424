"""The editor's keys: what each does, and how the help and the footer list them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.text import Text

from puzzlecli.crossword.edit.typed_markup import as_typed
from puzzlecli.screens.app import ARROWS
from puzzlecli.screens.crossword_edit.commands import Commands, FieldPrompt
from puzzlecli.screens.crossword_edit.design_form import FormPrompt
from puzzlecli.screens.prompt import Prompt
from puzzlecli.screens.styles import KEY
from puzzlecli.text.letters import is_letter

PAGE = 10


class Key(NamedTuple):
    keys: str  # Textual's names, or the characters themselves.
    command: Callable[[Commands], object]
    shown: str = ""
    help: str = ""


KEYS = (
    Key("space", lambda c: c.editor.point_at(c.editor.cursor.cell), "Space", "across or down"),
    Key("tab", lambda c: c.editor.next_slot(1), "Tab", "next entry (Shift: back)"),
    Key("shift+tab", lambda c: c.editor.next_slot(-1)),
    Key("home", lambda c: c.editor.move_to_end(last=False)),
    Key("end", lambda c: c.editor.move_to_end(last=True)),
    Key("/", Commands.go_to, "/", "go to an entry, as 17A"),
    Key("ctrl+a", lambda c: c.editor.select_all(), "^A", "select all; Shift-arrows"),
    Key("#", Commands.toggle_block, "#", "block, on or off"),
    Key(".", Commands.place_block, ".", "block, and move on"),
    Key("|", lambda c: c.editor.toggle_bar(below=False), "| _", "bar on the right, below"),
    Key("_", lambda c: c.editor.toggle_bar(below=True)),
    Key("@ (", lambda c: c.editor.toggle_circles(), "@ :", "circle, shade"),
    Key(":", lambda c: c.editor.toggle_shading()),
    Key("+ insert", Commands.rebus, "+", "rebus"),
    Key("% f5", Commands.symmetry, "% F5", "next kind of symmetry"),
    Key("backspace", lambda c: c.editor.backspace()),
    Key("delete", lambda c: c.editor.erase()),
    Key("ctrl+k", Commands.erase_entry, "^K", "clear entry or selection"),
    Key("ctrl+u", lambda c: c.editor.erase_filled(), "^U", "clear the filler's letters"),
    Key("ctrl+p", Commands.toggle_ownership, "^P", "pin letters as yours; unpin"),
    Key("ctrl+z", Commands.undo, "^Z ^Y", "undo, redo"),
    Key("ctrl+y", lambda c: c.workspace.redo()),
    Key("ctrl+s", Commands.save, "^S F7", "save, save as"),
    Key("f7", Commands.save_as),
    Key("ctrl+q ctrl+c", Commands.quit, "^Q ^C", "quit"),
    Key("ctrl+f", Commands.fill, "^F", "fill all or selection; stop"),
    Key("ctrl+o", lambda c: c.autofill.other_fill(), "^O", "another, different fill"),
    Key("ctrl+g", Commands.fill_area, "^G", "fill this open area"),
    Key("ctrl+r", lambda c: c.autofill.redo_entry(), "^R", "replace this entry"),
    Key("ctrl+d", Commands.design, "^D", "design around what is placed"),
    Key("]", lambda c: c.next_word(1), "[ ]", "choose a word; preview its fill"),
    Key("[", lambda c: c.next_word(-1)),
    Key("pagedown", lambda c: c.next_word(PAGE)),
    Key("pageup", lambda c: c.next_word(-PAGE)),
    Key("enter", Commands.accept, "Enter", "take the word, or edit clue"),
    Key("ctrl+w", Commands.rescore, "^W ^X", "rescore the word, ban it"),
    Key("ctrl+x", Commands.ban),
    Key("> f6", Commands.floor, "> F6", "lowest score to use"),
    Key("ctrl+n f2", Commands.switch_pane, "^N F2", "words or clues at the side"),
    Key("ctrl+e", Commands.edit_clue, "^E", "write this entry's clue"),
    Key("ctrl+l", Commands.add_clues, "^L", "add the missing clues"),
    Key("ctrl+t", Commands.edit_about, "^T", "title, author, notes"),
    Key("! f3", lambda c: c.show_page("report"), "! F3", "faults and repairs in full"),
    Key("? f1", lambda c: c.show_page("help"), "? F1", "this help"),
    Key("escape", Commands.escape, "Esc", "stop a search; deselect"),
)
COMMANDS = {name: key.command for key in KEYS for name in key.keys.split()}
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
PREVIEW_HINTS = (("Enter", "take the word"), ("^F", "take it with this fill"), ("[ ]", "choose"), ("Esc", "hide"))
CLUE_HINTS = (("Tab", "next"), ("Enter", "write the clue"), ("^L", "add missing clues"), ("^N", "words"))
LEGEND = (
    "^ is Ctrl. Grid:  A yours   a the filler's   ) circle   : shaded   + rebus",
    "  ? few words fit   × none fits   ! conflict   ~ selected   ' preview",
    "Words:  ✓ proved to leave a fill   ✗ proved to leave none   · undecided",
    "  The cleanest fill comes first. After → is the weakest entry near the word.",
)
_COLUMN = 39
_SCROLLS = {"up": -1, "down": 1, "pageup": -PAGE, "pagedown": PAGE}
_STEPS = {"tab": 1, "shift+tab": -1}


def help_lines(width: int) -> list[Text]:
    items = [Text.assemble((f"{key.shown:>6} ", KEY), key.help.ljust(_COLUMN - 7)) for key in KEYS if key.help]
    rows = -(-len(items) // max(1, min(3, width // _COLUMN)))
    return [*(Text.assemble(*items[row::rows]) for row in range(rows)), Text(), *map(Text, LEGEND)]


def footer_keys(commands: Commands) -> list[tuple[str, str]]:
    if (prompt := commands.dialogue.prompt) is None:
        return [("Esc", "back"), ("↑↓", "scroll")] if commands.page else list(FOOTER)
    if prompt.choices:
        return [(choice.key, choice.label) for choice in prompt.choices] + [("Esc", "back")] * (not prompt.insists)
    moves = [("Tab", "next"), ("Shift-Tab", "previous")] * isinstance(prompt, FieldPrompt | FormPrompt)
    return [("Enter", "accept"), *moves, ("^U", "clear"), ("Esc", "cancel")]


def keys_line(keys: Iterable[tuple[str, str]], width: int) -> Text:
    """Shows as many as fit."""
    line = Text()
    for key, label in keys:
        if len(line) + len(f" {key} {label}") > width:
            break
        line.append(f" {key}", KEY).append(f" {label} ")
    line.rstrip()
    return line


def key_at(keys: Iterable[tuple[str, str]], x: int) -> str | None:
    """Returns Textual's name for the key that `keys_line` shows in this column."""
    for key, label in keys:
        if (x := x - len(f" {key} {label} ")) < 0:
            return key.lower().replace("^", "ctrl+").replace("-", "+").replace("esc", "escape")
    return None


class Keyboard:
    """Sends each key to the question that is open, the page that is up, or the grid."""

    def __init__(self, commands: Commands) -> None:
        self._commands, self._dialogue = commands, commands.dialogue

    def press(self, key: str, character: str = "") -> None:
        commands = self._commands
        if prompt := self._dialogue.prompt:
            (self._choose if prompt.choices else self._edit)(prompt, key, character)
        elif commands.page and key in _SCROLLS:
            commands.page_top = max(0, commands.page_top + _SCROLLS[key])
        elif commands.page and not key.startswith("ctrl+"):
            commands.page = ""
        else:
            commands.page = ""
            self._command(key, character)

    def paste(self, text: str) -> None:
        if (prompt := self._dialogue.prompt) and prompt.accept:
            prompt.insert(" ".join(text.splitlines()))
        elif not (prompt or self._commands.page):
            self._commands.editor.type(text)

    def _command(self, key: str, character: str) -> None:
        commands = self._commands
        if command := COMMANDS.get(key) or COMMANDS.get(character):
            command(commands)
        elif (arrow := key.removeprefix("shift+")) in ARROWS:
            commands.editor.move(*ARROWS[arrow], selects=arrow != key)
        elif character and (is_letter(character) or character.isdecimal()):
            commands.editor.type(character)

    def _choose(self, prompt: Prompt, key: str, character: str) -> None:
        if COMMANDS.get(key) is Commands.quit:
            self._commands.quit()
        elif key == "ctrl+s" and not prompt.insists:
            self._dialogue.close()
            self._commands.save()
        else:
            self._dialogue.press(key, character)

    def _edit(self, prompt: Prompt, key: str, character: str) -> None:
        if key == "ctrl+c":
            self._dialogue.close()
        elif key in ("ctrl+s", "ctrl+q"):
            self.put_away()
            self._command(key, character)
        elif key in _STEPS and isinstance(prompt, FormPrompt):
            prompt.step(_STEPS[key])
        elif key in _STEPS and isinstance(prompt, FieldPrompt):
            self._dialogue.press("enter")
            prompt.step(_STEPS[key])
        elif key in ("up", "down") and isinstance(prompt, FieldPrompt):
            self.suggest(prompt, prompt.suggestion + _SCROLLS[key])
        else:
            self._dialogue.press(key, character)

    def put_away(self) -> None:
        """Closes a prompt for text. A clue or a title is kept as far as it was typed."""
        if (prompt := self._dialogue.prompt) and prompt.accept:
            self._dialogue.close()
            if isinstance(prompt, FieldPrompt):
                prompt.accept(prompt.text)

    def suggest(self, prompt: FieldPrompt, index: int) -> None:
        if prompt.slot and (clues := self._commands.workspace.suggestions(prompt.slot)):
            prompt.suggestion = min(max(index, 0), len(clues) - 1)
            prompt.set(as_typed(clues[prompt.suggestion]))
