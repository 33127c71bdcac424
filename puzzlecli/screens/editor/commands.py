"""What each key does. A command that cannot be carried out raises `InputError`, whose words are shown."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from puzzlecli import limits
from puzzlecli.crossword.api import Cursor, PuzzleFile, Workspace
from puzzlecli.errors import InputError
from puzzlecli.screens.editor.prompts import Answers, Prompt, Question
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import quoted

ABOUT = ("title", "author", "copyright", "notes")
PAGE = 10


class Commands:
    """Also what the screen shows besides the puzzle: a question, a page over the grid, and which pane is up."""

    def __init__(self, workspace: Workspace, leave: Callable[[str | None], object]) -> None:
        self.workspace, self.editor, self._storage, self._leave = workspace, workspace.editor, workspace.storage, leave
        self.asking: Prompt | Question | None = None
        self.page = ""  # "help" or "report".
        self.shows_clues = False
        self.chosen_word = ""  # Not a place in the list, which changes as words are proved.
        if self._storage.offer:
            answers = {"y": ("restore it", self._restore), "n": ("discard it", self._discard_offer)}
            self.asking = Question(f"{self._storage.offer_text} Restore it?", answers, insists=True)

    def _say(self, message: str) -> None:
        self.workspace.message = message

    def _restore(self) -> None:
        self._storage.restore()
        self._say("restored the unsaved work")

    def _discard_offer(self) -> None:
        self._storage.offer = None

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
        if self.workspace.activity:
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
        if self.workspace.stop_fill():
            self._say("stopped the search")
        else:
            self.editor.undo()

    def redo(self) -> None:
        self.editor.redo()

    # Searches

    def _stop(self) -> None:
        self._say("stopped the search" if self.workspace.stop_fill() else "kept this fill")

    def fill(self) -> None:
        (self._stop if self.workspace.activity else self.workspace.fill)()
        self.editor.cursor = self.editor.cursor._replace(anchor=None)

    def fill_area(self) -> None:
        (self.fill if self.editor.selection else self.workspace.fill_area)()

    def redo_entry(self) -> None:
        self.workspace.redo_entry()

    def design(self) -> None:
        label = "Design a new grid in place of this one. Theme entries, with commas between"
        self.asking = Prompt(label, ", ".join(self.editor.typed_entries()), self.workspace.design)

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
        slot, word, before = self.editor.require_slot(), self._word(), self.editor.grid
        self.editor.enter_word(slot, word)
        if any(before.cells[cell] not in ("", self.editor.grid.cells[cell]) for cell in slot.cells):
            self._say("Ctrl-F mends any of the filler's entries that this has broken" * bool(self.editor.now.filled))

    def rescore(self) -> None:
        word = self._word()
        label = f"A new score for {upper(word)}, which {_score_text(self.workspace.advice.choice(word).score)}"
        self.asking = Prompt(label, "", lambda text: self.workspace.rescore(word, _score(text)))

    def ban(self) -> None:
        self.workspace.ban(self._word())

    def floor(self) -> None:
        def accept(text: str) -> None:
            self.workspace.set_floor(_score(text) if text.strip() else None)

        self.asking = Prompt("The lowest score that a word may have; leave it empty to use all", "", accept)

    # Clues and texts

    def switch_pane(self) -> None:
        self.shows_clues = not self.shows_clues

    def edit_clue(self) -> None:
        if self.editor.slot is None:
            self.next_entry()
        slot, document = self.editor.require_slot(), self.editor.now.document

        def step(steps: int) -> None:
            self.next_entry(steps)
            self.edit_clue()

        self.shows_clues = True
        self.workspace.suggest_clues(slot)
        label, clue = (
            f"The clue for {slot.name} {upper(document.grid.pattern(slot))}",
            document.clues.get(slot.name, ""),
        )
        self.asking = Prompt(label, clue, partial(self.editor.set_clue, slot), step, is_clue=True)

    def add_clues(self) -> None:
        self.workspace.add_missing_clues()
        self.shows_clues = True

    def edit_about(self, index: int = 0) -> None:
        key = ABOUT[index % len(ABOUT)]
        text = getattr(self.editor.now.document, key)
        accept = partial(self.editor.set_about, key)
        label = f"The {key} (Tab for the {ABOUT[(index + 1) % len(ABOUT)]})"
        self.asking = Prompt(label, text, accept, lambda steps: self.edit_about(index + steps))

    def report(self) -> None:
        self.page = "report"

    def help(self) -> None:
        self.page = "help"

    # The file

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._storage.file.is_writable:
            self._save_to(self._storage.file, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        def accept(path: str) -> None:
            self._save_to(self._storage.other_file(path.strip()), then)

        self.asking = Prompt("Save as .ipuz, .xd, .puz or .txt", self._storage.file.other_name, accept)

    def _save_to(self, file: PuzzleFile, then: Callable[[], object]) -> None:
        def write() -> None:
            self.workspace.save(file)
            then()

        if objection := file.objection():
            answers: Answers = {"y": ("replace it", write), "a": ("save as another file", partial(self.save_as, then))}
            self.asking = Question(f"{objection}. Replace it?", answers)
        else:
            write()

    def quit(self) -> None:
        if self._storage.is_unsaved:
            answers = {
                "y": ("save and quit", partial(self.save, self._close)),
                "n": ("discard and quit", partial(self._close, discards=True)),
            }
            self.asking = Question(f"Save the changes to {self._storage.file.name}?", answers)
        else:
            self._close()

    def _close(self, discards: bool = False) -> None:
        self._leave(self.workspace.close(discards=discards))


def _score(text: str) -> int:
    digits = text.strip().removeprefix("-")
    if not digits.isdecimal() or len(digits) > 9 or int(digits) > limits.SCORE:
        raise InputError(f"{quoted(text)} is not a whole number within {limits.SCORE:,}")
    return int(text)


def _score_text(score: int | None) -> str:
    return "is not listed" if score is None else f"has {score}"
