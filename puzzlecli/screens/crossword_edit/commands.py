"""The editor's commands, and the questions that they ask. One that cannot be carried out raises `InputError`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from puzzlecli import limits
from puzzlecli.crossword.edit.puzzle_file import EditedFile
from puzzlecli.crossword.edit.state import TEXTS
from puzzlecli.crossword.edit.typed_markup import as_typed
from puzzlecli.crossword.edit.workspace import Workspace
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.errors import InputError
from puzzlecli.screens.crossword_edit.design_form import DesignForm
from puzzlecli.screens.prompt import Choice, Dialogue, Prompt
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import quoted


@dataclass(kw_only=True)
class FieldPrompt(Prompt):
    """Asks for a clue, the title or the like. Tab accepts the text, and `step` opens the next field."""

    step: Callable[[int], object]
    slot: Slot | None = None  # Of a clue.
    suggestion: int = -1  # Which has been copied in.


class Commands:
    """Also holds what the screen shows besides the puzzle: a question, a page over the grid, and which pane is up."""

    def __init__(self, workspace: Workspace, leave: Callable[[str | None], object]) -> None:
        self.workspace, self.editor, self.autofill = workspace, workspace.editor, workspace.autofill
        self._storage, self._leave = workspace.storage, leave
        self.dialogue = Dialogue()
        self.page, self.page_top = "", 0  # The page is `help` or `report`.
        self.shows_clues = False
        self.chosen_word = ""  # Not a place in the list, which changes as words are proved.
        self._offer()

    def _say(self, message: str) -> None:
        self.workspace.message = message

    def show_page(self, page: str) -> None:
        self.page, self.page_top = page, 0

    # The file

    def _offer(self) -> None:
        if self._storage.offer:
            self.dialogue.ask(
                f"{self._storage.offer_text} Restore it?",
                Choice("y", "restore it", lambda: self._say(self._storage.restore())),
                Choice("n", "discard it", partial(self._decline, discards=True)),
                Choice("k", "keep it for another time", partial(self._decline, discards=False)),
                insists=True,
            )

    def _decline(self, *, discards: bool) -> None:
        self._storage.decline(discards=discards)
        self._offer()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._storage.file.is_writable:
            self._save_to(self._storage.file, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        def accept(path: str) -> None:
            self._save_to(self._storage.other_file(path.strip()), then)

        self.dialogue.ask_text("Save as .ipuz, .xd, .puz or .txt", accept, self._storage.file.other_name)

    def _save_to(self, file: EditedFile, then: Callable[[], object]) -> None:
        def write() -> None:
            if self.workspace.save(file):
                then()
            else:
                self._save_to(file, then)

        if objection := file.objection(self.editor.now.document):
            elsewhere = Choice("a", "save as another file", partial(self.save_as, then))
            self.dialogue.ask(f"{objection}. Replace it?", Choice("y", "replace it", write), elsewhere)
        else:
            write()

    def quit(self) -> None:
        if self._storage.is_unsaved:
            self.dialogue.ask(
                f"Save the changes to {self._storage.file.name}?",
                Choice("y", "save and quit", partial(self.save, self._close)),
                Choice("n", "discard and quit", partial(self._close, discards=True)),
            )
        else:
            self._close()

    def _close(self, discards: bool = False) -> None:
        self._leave(self.workspace.close(discards=discards))

    # The grid

    def go_to(self) -> None:
        self.dialogue.ask_text("Go to which entry, such as 17A or 3D?", self.editor.go_to)

    def toggle_block(self) -> None:
        if covered := self.editor.toggle_block():
            self._say(f"its partner has covered your {covered}; Ctrl-Z takes that back")

    def place_block(self) -> None:
        if self.editor.grid.is_white(self.editor.cursor.cell):
            self.toggle_block()
        self.editor.cursor = self.editor.cursor.advanced(self.editor.grid)

    def rebus(self) -> None:
        text = self.editor.grid.cells[self.editor.require_white()]
        self.dialogue.ask_text("The letters of this cell", self.editor.set_rebus, upper(text) * (len(text) > 1))

    def symmetry(self) -> None:
        self.editor.next_symmetry()
        self._say(f"the symmetry of new blocks and bars: {self.editor.symmetry}")

    def erase_entry(self) -> None:
        (self.editor.erase if self.editor.selection else self.editor.erase_entry)()

    def toggle_ownership(self) -> None:
        is_typed = self.editor.toggle_ownership()
        self._say("these letters are now yours" if is_typed else "the filler may now change these letters")

    def undo(self) -> None:
        if self.autofill.stop():
            self._say("stopped the search")
        else:
            self.workspace.undo()

    # Searches

    def escape(self) -> None:
        self.editor.deselect()
        self.chosen_word = ""
        if self.autofill.activity:
            self._stop()

    def _stop(self) -> None:
        self._say("stopped the search" if self.autofill.stop() else "kept this fill")

    def fill(self) -> None:
        if self.autofill.activity:
            self._stop()
        elif fill := self.preview:
            self.editor.enter_fill(self.editor.require_slot(), fill)
        else:
            self.autofill.fill()
        self.editor.deselect()

    def fill_area(self) -> None:
        (self.fill if self.editor.selection else self.autofill.fill_area)()

    def design(self) -> None:
        DesignForm(self.workspace, self.dialogue).ask()

    # Words

    @property
    def word_index(self) -> int:
        words = self.workspace.advice.words
        return words.index(self.chosen_word) if self.chosen_word and self.chosen_word in words else 0

    @property
    def preview(self) -> Grid | None:
        """The fill of the word that has been chosen in the pane, once there is one."""
        if not self.chosen_word or self.shows_clues or self.editor.selection or self.autofill.activity:
            return None
        fill = self.workspace.advice.fill_with(self.chosen_word)
        return None if fill == self.editor.grid else fill

    def _word(self) -> str:
        slot = self.editor.require_slot()
        if self.shows_clues and self.editor.grid.is_complete(slot):
            return self.editor.grid.pattern(slot)
        if self.shows_clues or not (words := self.workspace.advice.words):
            raise InputError(f"{slot.name} is not whole yet" if self.shows_clues else f"no word fits {slot.name}")
        return words[self.word_index]

    def next_word(self, steps: int) -> None:
        if self.shows_clues:
            self.editor.next_slot(steps)
        elif words := self.workspace.advice.words:
            self.chosen_word = words[min(max(self.word_index + steps, 0), len(words) - 1)]

    def accept(self) -> None:
        if self.shows_clues:
            self.edit_clue()
        else:
            self.editor.enter_word(self.editor.require_slot(), self._word())

    def rescore(self) -> None:
        word = self._word()
        score = self.workspace.advice.vocabulary.words.get(word)
        label = f"A new score for {upper(word)}, which {'is not listed' if score is None else f'has {score}'}"
        self.dialogue.ask_text(label, lambda text: self.workspace.rescore(word, _score(text)))

    def ban(self) -> None:
        self.workspace.rescore(self._word(), None)

    def floor(self) -> None:
        def accept(text: str) -> None:
            self.workspace.choose_floor(_score(text) if text.strip() else None)

        self.dialogue.ask_text("The lowest score that a word may have; leave it empty to use all", accept)

    # Clues and texts

    def switch_pane(self) -> None:
        self.shows_clues = not self.shows_clues

    def edit_clue(self) -> None:
        if self.autofill.activity == "designing":  # The slot could go while its clue is being written.
            raise InputError("a new grid is being designed; wait for it, or stop it with Esc")
        if self.editor.slot is None:
            self.editor.next_slot(1)
        slot, document = self.editor.require_slot(), self.editor.now.document

        def step(steps: int) -> None:
            self.editor.next_slot(steps)
            self.edit_clue()

        self.shows_clues = True
        self.autofill.stop_improving()
        self.workspace.sources.read()
        label = f"The clue for {slot.name} {upper(document.grid.pattern(slot))}"
        clue = as_typed(document.clues.get(slot.name, ""))
        self.dialogue.prompt = FieldPrompt(label, partial(self.editor.set_clue, slot), clue, step=step, slot=slot)

    def add_clues(self) -> None:
        self.workspace.sources.add_missing()
        self.autofill.stop_improving()
        self._say("reading the sources of clues")
        self.shows_clues = True

    def edit_about(self, index: int = 0) -> None:
        key = TEXTS[index % len(TEXTS)]
        text = as_typed(getattr(self.editor.now.document, key))
        accept = partial(self.editor.set_about, key)
        label = f"The {key} (Tab for the {TEXTS[(index + 1) % len(TEXTS)]})"
        self.dialogue.prompt = FieldPrompt(label, accept, text, step=lambda steps: self.edit_about(index + steps))


def _score(text: str) -> int:
    digits = text.strip().removeprefix("-")
    if not digits.isdecimal() or len(digits) > 9 or int(digits) > limits.SCORE:
        raise InputError(f"{quoted(text)} is not a whole number within {limits.SCORE:,}")
    return int(text)
