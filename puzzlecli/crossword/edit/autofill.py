"""Starts the searches that write in the grid, one at a time, and applies what they find."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from puzzlecli.crossword.edit.advice import Advice
from puzzlecli.crossword.edit.analysis import broken_cells
from puzzlecli.crossword.edit.designing import DesignOrder, design
from puzzlecli.crossword.edit.editor import Editor, symmetry_of
from puzzlecli.crossword.edit.filling import FillReport, FillRequest
from puzzlecli.crossword.edit.state import EditorState
from puzzlecli.crossword.edit.vocabulary import Vocabulary
from puzzlecli.crossword.grid import OPEN, Grid, Slot
from puzzlecli.errors import InputError
from puzzlecli.games.background import BackgroundSearch
from puzzlecli.verbs.monitor import Monitor

_UNPIN = "Ctrl-P hands an entry or a selection to the filler"


class Autofill:
    """`activity` is what the running search does, such as `filling`. It is empty if there is none."""

    def __init__(self, editor: Editor, advice: Advice, seed: int, jobs: int) -> None:
        self._editor, self._advice, self._seed, self._jobs = editor, advice, seed, jobs
        self.activity = ""
        self._search: BackgroundSearch[FillReport] | None = None
        self._base: tuple[Grid, frozenset[int]] | None = None  # The letters that the search's next report replaces.
        self._result: EditorState | None = None
        self._redone: tuple[Slot | None, list[str]] = (None, [])  # The words that redoing one slot has thrown out.
        self._shown: tuple[Grid | None, list[Grid]] = (None, [])  # Typed letters, and the fills that they have had.

    def fill(self) -> None:
        """Fills the selection if there is one, or else all that is open or broken."""
        now = self._editor.now
        if cells := self._editor.selection:
            self._start("filling", partial(self._filler().fill_cells, cells))
        elif (
            OPEN in now.grid.cells or broken_cells(now.grid, now.filled, self._advice.vocabulary) or self._has_repeat()
        ):
            self._start("filling", self._filler().fill)
        else:
            hint = "Ctrl-R redoes an entry, and Ctrl-U clears the filler's letters" if now.filled else _UNPIN
            raise InputError(f"the grid is full; {hint}")

    def _has_repeat(self) -> bool:
        grid = self._editor.grid
        return len(set(map(grid.pattern, grid.slots))) < len(grid.slots)

    def fill_area(self) -> None:
        if self._editor.grid.is_complete(slot := self._editor.require_slot()):
            raise InputError(f"{slot.name} has no open cells to start from")
        self._start("filling", partial(self._filler().fill_area, slot))

    def redo_entry(self) -> None:
        """Each time, it gives a word that it has not yet thrown out of this slot."""
        now, slot = self._editor.now, self._editor.require_slot()
        if not now.grid.is_complete(slot):
            raise InputError(f"{slot.name} is not whole yet")
        if now.filled.isdisjoint(slot.cells):
            raise InputError(f"the letters of {slot.name} are yours; {_UNPIN}")
        earlier = self._redone[1] if self._redone[0] == slot else []
        self._start("redoing", partial(self._filler(earlier).redo, slot))
        self._redone = (slot, [*earlier, now.grid.pattern(slot)])

    def other_fill(self) -> None:
        """Each time, it gives a fill that it has not yet shown for these typed letters."""
        now = self._editor.now
        if OPEN in now.grid.cells:
            self.fill()
            return
        if not now.filled:
            raise InputError(f"all the letters are yours; {_UNPIN}")
        self._shown = (now.typed_grid, [*(self._shown[1] if self._shown[0] == now.typed_grid else ()), now.grid])
        self._start("filling", partial(self._filler().other_fill, self._shown[1]))

    def design(self, order: DesignOrder, vocabulary: Vocabulary) -> None:
        request = FillRequest(self._editor.now, vocabulary, self._seed, self._jobs)
        self._start("designing", partial(design, request, order, self._editor.symmetry))

    def _filler(self, excluded: Sequence[str] = ()) -> FillRequest:
        return FillRequest(self._editor.now, self._advice.vocabulary, self._seed, self._jobs, excluded)

    def _start(self, activity: str, search: Callable[[Monitor], Iterable[FillReport]]) -> None:
        self.stop()
        self._advice.stop_searches()
        self._seed += 1  # So that asking again gives another fill.
        self._base, self._result = (self._editor.grid, self._editor.now.filled), None
        self.activity, self._search = activity, BackgroundSearch(search)

    @property
    def seconds(self) -> int:
        return int(self._search.monitor.seconds["total"]) if self._search else 0

    @property
    def is_stale(self) -> bool:
        return (self._editor.grid, self._editor.now.filled) != self._base

    def stop(self) -> bool:
        """What the search has written stays. Returns True if it was running and had written nothing."""
        search, self._search, self.activity = self._search, None, ""
        if search is not None:
            search.cancel()
        return search is not None and self._result is None

    def stop_improving(self) -> None:
        """Stops the search only if its fill is on show, so that the fill stays as it is."""
        if self._result is not None:
            self.stop()

    def collect(self) -> str:
        """Applies what has been found, as one step to undo. Returns a message, if there is news."""
        if (search := self._search) is None:
            return ""
        editor, text = self._editor, ""
        for report in search.take():
            before, text = editor.now, report.text
            editor.change(report.applied_to(before), amends=before is self._result)
            if editor.now is not before:
                self._base, self._result = (editor.grid, editor.now.filled), editor.now
            if report.design:
                editor.symmetry = symmetry_of(editor.grid)
        if search.is_done:
            self.stop()
        return text
