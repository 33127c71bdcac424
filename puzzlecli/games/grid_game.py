"""What a crossword and a Kakuro in play have in common: cells, a cursor, undo, a clock and saving."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from puzzlecli.games.clock import Clock
from puzzlecli.games.history import Cell, History, Value
from puzzlecli.games.progress import ProgressFile

CLOCK_SAVE_SECONDS = 5  # A kill loses at most this much of the time played.
MOST_SECONDS = 1e9


class GridGame(ABC, Generic[Cell, Value]):
    """`cells` has the white cells, in reading order. A subclass calls `_resume` when it is otherwise ready."""

    def __init__(self, cells: dict[Cell, Value], file: ProgressFile) -> None:
        self.cells, self.file = cells, file
        self.cursor = next(iter(cells))
        self.clock = Clock()
        self.is_solved = False
        self.is_resumed = False
        self.notes: list[str] = []  # For the player, on opening.
        self._history = History(cells)
        self._saved_cells, self._saved_seconds = dict(cells), 0.0
        self._is_on_disk = False

    @abstractmethod
    def _is_right(self) -> bool:
        """Whether the grid is finished."""

    @abstractmethod
    def _record(self) -> dict[str, Any]:
        """The progress, for JSON."""

    @abstractmethod
    def _restore(self, record: dict[str, Any]) -> None:
        """The reverse of `_record`. A damaged record raises before anything is changed."""

    def place_cursor(self, cell: Cell) -> None:
        if cell in self.cells:
            self.cursor = cell

    def undo(self) -> bool:
        return self._show_change(self._history.undo())

    def redo(self) -> bool:
        return self._show_change(self._history.redo())

    @property
    def is_unsaved(self) -> bool:
        return self.cells != self._saved_cells

    @property
    def has_progress(self) -> bool:
        """A game that was only looked at has none, and leaves no file."""
        return self._is_on_disk or self.is_unsaved

    def save(self) -> None:
        """Raises `InputError` if the file cannot be written."""
        seconds = self.clock.seconds
        self.file.write({"seconds": round(seconds, 1), **self._record()})
        self._saved_cells, self._saved_seconds, self._is_on_disk = dict(self.cells), seconds, True

    @property
    def is_save_due(self) -> bool:
        is_clock_behind = abs(self.clock.seconds - self._saved_seconds) > CLOCK_SAVE_SECONDS
        return self.is_unsaved or (self._is_on_disk and is_clock_behind)

    def _resume(self) -> None:
        try:
            if (record := self.file.read()) is not None:
                if not 0 <= (seconds := float(record["seconds"])) < MOST_SECONDS:
                    raise ValueError(seconds)
                self._restore(record)
                self.clock, self.is_resumed, self._is_on_disk = Clock(seconds), True, True
        except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
            self.notes.append(f"The saved progress is damaged. It was moved to {self.file.set_aside()}")
        self._saved_cells, self._saved_seconds = dict(self.cells), self.clock.seconds
        self.is_solved = self._is_right()

    def _change(self, values: Mapping[Cell, Value]) -> None:
        self._history.change(values)
        self._judge()

    def _restart(self, empty: Mapping[Cell, Value]) -> None:
        """The time is kept unless the puzzle was solved, since the move can be undone."""
        if self.is_solved:
            self.clock = Clock()
        self._change(empty)
        self.place_cursor(next(iter(self.cells)))

    def _show_change(self, cells: list[Cell]) -> bool:
        if cells:
            self.place_cursor(cells[0])
            self._judge()
        return bool(cells)

    def _judge(self) -> None:
        self.is_solved = self._is_right()
        if self.is_solved:
            self.clock.stop()
        else:
            self.clock.start()
