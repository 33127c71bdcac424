"""Opens a puzzle for editing, saves it, and keeps its recovery file up to date."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace
from typing import Any

from puzzlecli import bundled
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.editor import Editor, symmetry_of
from puzzlecli.crossword.edit.puzzle_file import ABSENT, EditedFile
from puzzlecli.crossword.edit.records import Record
from puzzlecli.crossword.edit.recovery import Kept, Plan, Recovery
from puzzlecli.crossword.edit.state import TEXTS, EditorState, is_same_size
from puzzlecli.crossword.formats.draft import require_size
from puzzlecli.crossword.grid import OPEN, Grid
from puzzlecli.crossword.reading import document_of
from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted, joined
from puzzlecli.verbs.arguments import Size, parse_size

DEFAULT_SIZE = (15, 15)


class Storage:
    """`offers` are work from earlier runs that the file lacks, the latest first. `notes` are for the user."""

    def __init__(self, path: str, size: Size | None, accents: Accents) -> None:
        self.file, self.notes, self.offers = EditedFile(path), list[str](), list[Kept]()
        self.lost: list[str] = []  # What the file lacks of the last save.
        self._on_disk = self._saved = first_state(self._open(size, accents))
        self._saved_digest, self._is_saved_with_loss = self.file.digest, False
        self.recovery = Recovery(path)
        self._resume()
        self.editor = Editor(self._saved, accents)
        if self._saved.set_aside:  # Another program may have brought back an answer.
            self.editor.now = self._saved.with_grid(self._saved.grid)

    def _open(self, size: Size | None, accents: Accents) -> Document:
        path, sides = self.file.path, None if size is None else parse_size(size)
        if path == "-":
            raise InputError("the editor needs a file to save to, not stdin")
        is_board = not os.path.lexists(path) and path in bundled.boards("crossword")
        if not is_board and (not os.path.exists(path) or (os.path.isfile(path) and not os.path.getsize(path))):
            self.file.require_writable()
            width, height = sides or DEFAULT_SIZE
            require_size(width, height, "--size")
            return Document(Grid(width, height, (OPEN,) * (width * height)))
        source = bundled.locate(path, bundled.boards("crossword"))
        self.file.held = document = document_of(source, accents)
        width, height = document.grid.width, document.grid.height
        if sides not in (None, (width, height)):
            raise InputError(f"is {width}x{height} already; --size is for a new file", path)
        if document.left_out:
            self.notes.append(f"not carried over: {joined(document.left_out)}")
        return document

    def _resume(self) -> None:
        found = self.recovery.read(self._on_disk.document)
        self.notes += self.recovery.faults + [self._shared_note] * self.recovery.is_shared
        saves = [kept for kept in found if kept.record.is_saved]
        last = next((kept for kept in saves if kept.record.digest == self.file.digest != ABSENT), None)
        if last:
            self._saved = last.record.state
            if not self._saved.is_same_puzzle(self._on_disk):
                self._is_saved_with_loss = True
            if self._is_saved_with_loss and self.file.loses_some_of(self._saved.document):
                self.notes.append(f"restored what {self.file.name} could not hold; save as .ipuz to have it all")
        for kept in reversed(saves):
            remembered = with_memory(self._saved, kept.record.state)
            self._saved = replace(remembered, filled=self._saved.filled) if last else remembered
        for kept in found:
            if kept is not last and self._adds_something(kept.record):
                self.offers.append(kept)
            elif kept.record.is_saved:
                self.recovery.take_over(kept, as_saved=True)
            else:
                self.recovery.discard(kept)
        self.recovery.start_from(self._plan(self._saved))
        if saves not in ([], [last]):
            self.recovery.renew()

    @property
    def _shared_note(self) -> str:
        return f"{self.file.name} is open in another editor too; each keeps its own unsaved work"

    def _adds_something(self, record: Record) -> bool:
        if not record.is_saved:
            return record.state != self._saved
        if self.file.digest == ABSENT:
            return self.file.loses_some_of(record.state.document)
        restored = self._with_saved_parts(record.state)
        is_new = not restored.is_same_puzzle(self._saved) or restored.set_aside != self._saved.set_aside
        return is_new and self.file.loses_some_of(record.state.document)

    def _with_saved_parts(self, earlier: EditorState) -> EditorState:
        """Where they differ, the file comes first, then the earlier save, and then what is open."""
        restored = with_lost_parts(with_lost_parts(self._on_disk, earlier), self._saved)
        return replace(restored, filled=self._saved.filled)

    @property
    def offer(self) -> Record | None:
        return self.offers[0].record if self.offers else None

    @property
    def offer_text(self) -> str:
        (record, _, time), name = self.offers[0], self.file.name
        if record.is_saved:
            clues = len(record.state.document.clues)
            what = f"work that {name} could not hold" + f", with {counted(clues, 'clue')}," * bool(clues)
        else:
            what = "unsaved work"
        changed = " The file has changed since." * (self.file.digest not in (ABSENT, record.digest))
        more = f" After this there {'is' if len(self.offers) == 2 else 'are'} {len(self.offers) - 1} more."
        shared = " It is open in another editor too." * self.recovery.is_shared
        return f"There is {what} from {time:%Y-%m-%d %H:%M}.{changed}{shared}{more * (len(self.offers) > 1)}"

    def restore(self) -> str:
        """Takes the first offer, with its steps to undo. The others wait for the next start. Returns a message."""
        (kept, *others), self.offers = self.offers, []
        record, joins_file = kept.record, kept.record.is_saved and self.file.digest != ABSENT
        if joins_file:
            self._saved, self._is_saved_with_loss = self._with_saved_parts(record.state), True
            self.editor.change(self._saved)
        else:
            state = with_memory(record.state, replace(record.state, set_aside=self._saved.set_aside))
            self.editor.resume(state, record.past, record.future)
            self.file.digest = record.digest
        self.editor.cursor, self.editor.symmetry = Cursor(), symmetry_of(self.editor.grid)
        self.note_changes()
        self.recovery.take_over(kept, as_saved=joins_file)
        later = "; the rest is offered at the next start" * bool(others)
        return f"restored {f'what {self.file.name} could not hold' if joins_file else 'the unsaved work'}{later}"

    def decline(self, *, discards: bool) -> None:
        """Goes on to the next offer. One that is not discarded comes again at the next start."""
        kept = self.offers.pop(0)
        if discards:
            self.recovery.discard(kept)

    @property
    def is_unsaved(self) -> bool:
        return not self.editor.now.is_same_puzzle(self._saved)

    def other_file(self, path: str) -> EditedFile:
        """Returns a file for `save`. One that the editor has not read objects to being replaced."""
        path = os.path.expanduser(path)
        if os.path.realpath(path) == os.path.realpath(self.file.path):
            file = self.file
        else:
            file = EditedFile(path)
            file.is_unread = True
        file.require_writable()
        return file

    def save(self, file: EditedFile) -> str:
        """Returns a message for the user. The caller has dealt with the file's `objection`."""
        self.lost, caution = file.write(self.editor.now.document)
        notes, old = [caution], self.recovery
        if file is not self.file:
            old.keep(self._plan(self._saved))
            self.file, self.recovery = file, Recovery(file.path)
            notes += [self._shared_note] * self.recovery.is_shared
        self._saved, self._saved_digest, self._is_saved_with_loss = self.editor.now, file.digest, bool(self.lost)
        self.note_changes()
        self.recovery.renew()
        try:
            self.recovery.flush()  # It may have the only copy of a clue.
            with suppress(InputError):  # The puzzle is saved, whatever becomes of the old recovery file.
                old.flush()
        except InputError as error:
            notes.append(f"the recovery file was not kept: {error}")
        if old is not self.recovery:
            old.close()
        return "; ".join(filter(None, [f"saved {file.name}", self.loss_note, *notes]))

    @property
    def loss_note(self) -> str:
        return f"the {self.file.suffix} format cannot hold {joined(self.lost)}" if self.lost else ""

    def note_changes(self) -> None:
        """Tells the recovery files what they should hold. Their `flush` writes that."""
        if not self.is_unsaved:  # A puzzle's file holds neither `filled` nor `set_aside`.
            self._saved = self.editor.now
        self.recovery.keep(self._plan(self.editor.now))

    def forget(self) -> None:
        """Gives up the unsaved work."""
        self.recovery.keep(self._plan(self._saved))
        self.recovery.flush()

    def _plan(self, now: EditorState) -> Plan:
        saved, document = self._saved, self._saved.document
        is_needed = (
            saved.filled
            or saved.designed
            or saved.set_aside
            or document.theme
            or document.style
            or self._is_saved_with_loss
        )
        return Plan(
            Record(saved, self._saved_digest, True) if is_needed else None,
            None if now.is_same_puzzle(saved) else Record(now, self.file.digest, False, *self.editor.steps),
        )


def first_state(document: Document) -> EditorState:
    """In a themed puzzle, only the theme is the user's. Otherwise all letters and blocks are."""
    themed = {cell for slot in document.theme_slots for cell in slot.cells}
    grid = document.grid
    letters = (cell for cell, text in enumerate(grid.cells) if len(text) == 1 and grid.is_white(cell))
    return EditorState(document, frozenset(letters) - themed, designed=grid.blocks) if themed else EditorState(document)


def with_memory(state: EditorState, earlier: EditorState) -> EditorState:
    """Adds what no puzzle's file holds: the clues that were set aside, and which letters are the filler's."""
    grid, filled = state.grid, state.filled
    if grid.cells == earlier.grid.cells:
        filled = earlier.filled
    elif is_same_size(grid, earlier.grid):
        typed = earlier.typed_grid.cells
        filled = frozenset(cell for cell in filled if typed[cell] != grid.cells[cell])
    return replace(state, filled=filled, set_aside={**earlier.set_aside, **state.set_aside})


def with_lost_parts(state: EditorState, earlier: EditorState) -> EditorState:
    """Adds the clues, texts and marks that only the earlier state has. A clue whose answer has gone is set aside."""
    document, old = state.document, earlier.document
    if is_same_size(state.grid, old.grid):
        if not (state.grid.bars_right or state.grid.bars_below):
            document = document.with_grid(
                replace(state.grid, bars_right=old.grid.bars_right, bars_below=old.grid.bars_below)
            )
    else:
        by_answer = {old.answer(slot): old.clues[slot.name] for slot in old.grid.slots if slot.name in old.clues}
        by_answer.pop("", None)
        old = replace(old, grid=state.grid, clues={}, answers={}, circles=frozenset(), shaded=frozenset())
        earlier = EditorState(old, set_aside={**earlier.set_aside, **by_answer})
    moved = earlier.with_grid(document.grid)
    old, keys = moved.document, (*TEXTS, "credits", "circles", "shaded", "unplaced", "theme", "style")
    fields: dict[str, Any] = {key: getattr(document, key) or getattr(old, key) for key in keys}
    if old.shaded and document.circles == old.circles | old.shaded:  # As a `.puz` has them.
        fields["circles"] = old.circles
    document = replace(document, clues={**old.clues, **document.clues}, **fields)
    return replace(state, document=document, set_aside={**moved.set_aside, **state.set_aside})
