"""What each key does. A command that cannot be carried out raises `InputError`, whose words are shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from puzzlecli import limits
from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.errors import InputError
from puzzlecli.screens.crossword_edit.file_commands import FileCommands
from puzzlecli.screens.prompt import Prompt
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import quoted

ABOUT = ("title", "author", "copyright", "notes")
PAGE = 10


class Commands(FileCommands):
    """Also what the screen shows besides the puzzle: a page over the grid, and which pane is up."""

    def __init__(self, workspace: Workspace, leave: Callable[[str | None], object]) -> None:
        super().__init__(workspace, leave)
        self.editor, self._autofill = workspace.editor, workspace.autofill
        self.page = ""  # "help" or "report".
        self.shows_clues = False
        self.chosen_word = ""  # Not a place in the list, which changes as words are proved.

    # The cursor

    def move(self, dx: int, dy: int, selects: bool) -> None:
        self.editor.cursor = self.editor.cursor.moved(self.editor.grid, dx, dy, selects=selects)

    def point_at(self, cell: int, selects: bool = False) -> None:
        """The cursor's own cell turns it."""
        cursor = self.editor.cursor
        if selects:
            self.editor.cursor = Cursor(cell, cursor.down, cursor.cell if cursor.anchor is None else cursor.anchor)
        else:
            self.editor.cursor = Cursor(cell, cursor.down != (cell == cursor.cell))

    def turn(self) -> None:
        self.point_at(self.editor.cursor.cell)

    def next_entry(self, steps: int = 1) -> None:
        self.editor.cursor = self.editor.cursor.next_slot(self.editor.grid, steps)

    def previous_entry(self) -> None:
        self.next_entry(-1)

    def entry_start(self) -> None:
        self.editor.cursor = Cursor.at(self.editor.require_slot())

    def entry_end(self) -> None:
        self.editor.cursor = Cursor(self.editor.require_slot().cells[-1], self.editor.cursor.down)

    def go_to(self) -> None:
        self.asking = Prompt("Go to which entry, such as 17A or 3D?", "", self.editor.go_to)

    def select_all(self) -> None:
        self.editor.cursor = Cursor(0, self.editor.cursor.down, len(self.editor.grid.cells) - 1)

    def escape(self) -> None:
        self.editor.cursor = self.editor.cursor._replace(anchor=None)
        if self._autofill.activity:
            self._stop()

    # The grid

    def toggle_block(self) -> None:
        if covered := self.editor.toggle_block():
            self._say(f"its partner has covered your {covered}; Ctrl-Z takes that back")

    def place_block(self) -> None:
        if self.editor.grid.is_white(self.editor.cursor.cell):
            self.toggle_block()
        self.editor.cursor = self.editor.cursor.advanced(self.editor.grid)

    def bar_right(self) -> None:
        self.editor.toggle_bar(below=False)

    def bar_below(self) -> None:
        self.editor.toggle_bar(below=True)

    def circle(self) -> None:
        self.editor.toggle_circles()

    def shade(self) -> None:
        self.editor.toggle_shading()

    def rebus(self) -> None:
        text = self.editor.grid.cells[self.editor.require_white()]
        self.asking = Prompt("The letters of this cell", upper(text) * (len(text) > 1), self.editor.set_rebus)

    def symmetry(self) -> None:
        self.editor.next_symmetry()
        self._say(f"the symmetry of new blocks and bars: {self.editor.symmetry}")

    def backspace(self) -> None:
        self.editor.backspace()

    def erase(self) -> None:
        self.editor.erase()

    def erase_entry(self) -> None:
        (self.editor.erase if self.editor.selection else self.editor.erase_entry)()

    def erase_filled(self) -> None:
        self.editor.erase_filled()

    def toggle_ownership(self) -> None:
        is_typed = self.editor.toggle_ownership()
        self._say("these letters are now yours" if is_typed else "the filler may now change these letters")

    def undo(self) -> None:
        if self._autofill.stop():
            self._say("stopped the search")
        else:
            self.workspace.undo()

    def redo(self) -> None:
        self.workspace.redo()

    # Searches

    def _stop(self) -> None:
        self._say("stopped the search" if self._autofill.stop() else "kept this fill")

    def fill(self) -> None:
        (self._stop if self._autofill.activity else self._autofill.fill)()
        self.editor.cursor = self.editor.cursor._replace(anchor=None)

    def fill_area(self) -> None:
        (self.fill if self.editor.selection else self._autofill.fill_area)()

    def redo_entry(self) -> None:
        self._autofill.redo_entry()

    def design(self) -> None:
        label = "Design a new grid in place of this one. Theme entries, with commas between"
        self.asking = Prompt(label, ", ".join(self.editor.likely_theme()), self._autofill.design)

    # Words

    @property
    def word_index(self) -> int:
        words = self.workspace.advice.words
        return words.index(self.chosen_word) if self.chosen_word and self.chosen_word in words else 0

    def _word(self) -> str:
        slot = self.editor.require_slot()
        if self.shows_clues and self.editor.grid.is_complete(slot):
            return self.editor.grid.pattern(slot)
        if self.shows_clues or not (words := self.workspace.advice.words):
            raise InputError(f"{slot.name} is not whole yet" if self.shows_clues else f"no word fits {slot.name}")
        return words[self.word_index]

    def next_word(self, steps: int = 1) -> None:
        if self.shows_clues:
            self.next_entry(steps)
        elif words := self.workspace.advice.words:
            self.chosen_word = words[min(max(self.word_index + steps, 0), len(words) - 1)]

    def previous_word(self) -> None:
        self.next_word(-1)

    def next_page(self) -> None:
        self.next_word(PAGE)

    def previous_page(self) -> None:
        self.next_word(-PAGE)

    def accept(self) -> None:
        if self.shows_clues:
            self.edit_clue()
            return
        self.editor.enter_word(self.editor.require_slot(), self._word())

    def rescore(self) -> None:
        word = self._word()
        label = f"A new score for {upper(word)}, which {_score_text(self.workspace.advice.choice(word).score)}"
        self.asking = Prompt(label, "", lambda text: self.workspace.rescore(word, _score(text)))

    def ban(self) -> None:
        self.workspace.rescore(self._word(), None)

    def floor(self) -> None:
        def accept(text: str) -> None:
            self.workspace.set_floor(_score(text) if text.strip() else None)

        self.asking = Prompt("The lowest score that a word may have; leave it empty to use all", "", accept)

    # Clues and texts

    def switch_pane(self) -> None:
        self.shows_clues = not self.shows_clues

    def edit_clue(self) -> None:
        if self._autofill.activity == "designing":  # The slot could go while its clue is being written.
            raise InputError("a new grid is being designed; wait for it, or stop it with Esc")
        if self.editor.slot is None:
            self.next_entry()
        slot, document = self.editor.require_slot(), self.editor.now.document

        def step(steps: int) -> None:
            self.next_entry(steps)
            self.edit_clue()

        self.shows_clues = True
        self._autofill.stop_improving()
        self.workspace.sources.read()
        label, clue = (
            f"The clue for {slot.name} {upper(document.grid.pattern(slot))}",
            self.workspace.as_typed(document.clues.get(slot.name, "")),
        )
        self.asking = Prompt(label, clue, partial(self.editor.set_clue, slot), step, slot=slot)

    def add_clues(self) -> None:
        self.workspace.sources.add_missing()
        self._autofill.stop_improving()
        self._say("reading the sources of clues")
        self.shows_clues = True

    def edit_about(self, index: int = 0) -> None:
        key = ABOUT[index % len(ABOUT)]
        text = self.workspace.as_typed(getattr(self.editor.now.document, key))
        accept = partial(self.editor.set_about, key)
        label = f"The {key} (Tab for the {ABOUT[(index + 1) % len(ABOUT)]})"
        self.asking = Prompt(label, text, accept, lambda steps: self.edit_about(index + steps))

    def report(self) -> None:
        self.page = "report"

    def help(self) -> None:
        self.page = "help"


def _score(text: str) -> int:
    digits = text.strip().removeprefix("-")
    if not digits.isdecimal() or len(digits) > 9 or int(digits) > limits.SCORE:
        raise InputError(f"{quoted(text)} is not a whole number within {limits.SCORE:,}")
    return int(text)


def _score_text(score: int | None) -> str:
    return "is not listed" if score is None else f"has {score}"
