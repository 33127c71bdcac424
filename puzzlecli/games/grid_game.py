"""What a crossword and a Kakuro in play have in common: cells, a cursor, undo, a clock and saving."""

from __future__ import annotations

import json
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from puzzlecli.games.clock import Clock, TimedGame
from puzzlecli.games.history import History
from puzzlecli.games.progress import ProgressFile
from puzzlecli.text.state import DAMAGE, NewerStateError

Cell = TypeVar("Cell")
Value = TypeVar("Value")

CLOCK_SAVE_SECONDS = 5  # A kill loses at most this much of the time played.
MOST_SECONDS = 1e9
# Two puzzles are versions of one if this share of their clues and answers are the same, in the same places.
# A corrected letter with its two clues leaves 0.8 of a 5x5. Unrelated puzzles share next to nothing.
SAME_PUZZLE_SHARE = 0.75


class Saved(NamedTuple, Generic[Cell, Value]):
    """A progress file's record, checked."""

    cells: dict[Cell, Value]
    cursor: Cell
    down: bool
    seconds: float
    hints: int


class GridGame(TimedGame, Generic[Cell, Value]):
    """`empty` has the white cells before any move, in reading order. `parts` are the clues and answers, with places.

    A subclass calls `_resume` when it is otherwise ready.
    """

    def __init__(self, title: str, empty: dict[Cell, Value], parts: Iterable[object], file: ProgressFile) -> None:
        super().__init__()
        self.title, self.cells, self.file = title, dict(empty), file
        self.cursor, self.down = next(iter(empty)), False
        self.hints = 0
        self.is_solved = False
        self.is_resumed = False
        self.notes: list[str] = []  # For the player. Whoever shows them removes them.
        self._empty, self._history = empty, History(self._swap)
        self._checksums = {crc32(json.dumps(part).encode()) for part in parts}
        self._saved_cells, self._saved_seconds = dict(empty), 0.0
        self._is_on_disk = False

    @abstractmethod
    def _is_right(self) -> bool:
        """Whether the grid is solved."""

    @abstractmethod
    def _name(self, cell: Cell) -> str:
        """Returns the cell's key in the progress file."""

    @abstractmethod
    def _stored(self, value: Value) -> object:
        """Returns a cell's content, for JSON."""

    @abstractmethod
    def _loaded(self, cell: Cell, stored: Any) -> Value:
        """Reverses `_stored`, or raises one of `DAMAGE`."""

    @abstractmethod
    def turn(self) -> None:
        """Changes between across and down, if the cursor's cell lies both ways."""

    @property
    def is_over(self) -> bool:
        return self.is_solved

    def place_cursor(self, cell: Cell) -> None:
        if cell in self.cells:
            self.cursor = cell

    def point_at(self, cell: Cell) -> None:
        """Moves the cursor, or turns it if it is there already."""
        if cell == self.cursor:
            self.turn()
        self.place_cursor(cell)

    def undo(self) -> bool:
        return self._show_change(self._history.undo())

    def redo(self) -> bool:
        return self._show_change(self._history.redo())

    def restart(self) -> None:
        """Clears the grid, as a move that can be undone. The time is kept unless the puzzle was solved."""
        if self.is_solved:
            self.clock, self.hints = Clock(), 0
        self._change(self._empty)
        self.down = False
        self.place_cursor(next(iter(self.cells)))

    @property
    def is_unsaved(self) -> bool:
        return self.cells != self._saved_cells

    @property
    def has_progress(self) -> bool:
        """A game that was only looked at has none, and leaves no file."""
        return self._is_on_disk or self.is_unsaved

    @property
    def is_save_due(self) -> bool:
        is_clock_behind = abs(self.clock.seconds - self._saved_seconds) > CLOCK_SAVE_SECONDS
        return self.is_unsaved or (self._is_on_disk and is_clock_behind)

    def save(self) -> None:
        """Raises `PuzzleError` if it cannot. Moves that another window has saved meanwhile are taken in first."""
        self.file.write(self._merged_record)
        self._saved_cells, self._saved_seconds, self._is_on_disk = dict(self.cells), self.clock.seconds, True

    def _merged_record(self) -> dict[str, Any]:
        if saved := self._read():
            theirs = {cell: value for cell, value in saved.cells.items() if value != self.cells[cell]}
            if theirs := {cell: value for cell, value in theirs.items() if self.cells[cell] == self._saved_cells[cell]}:
                self.clock, self.hints = Clock(max(saved.seconds, self.clock.seconds)), max(saved.hints, self.hints)
                self._change(theirs)
                self.notes.append("This puzzle is being played in another window too, and its moves are taken in.")
        used = (cell for cell, value in self.cells.items() if value != self._empty[cell])
        record = {"title": self.title, "seconds": round(self.clock.seconds, 1), "hints": self.hints}
        record |= {"cursor": self._name(self.cursor), "down": self.down}
        cells = {self._name(cell): self._stored(self.cells[cell]) for cell in used}
        return {**record, "cells": cells, "checksums": sorted(self._checksums)}

    def _resume(self) -> None:
        if saved := self._read():
            self.cells.update(saved.cells)
            self.is_resumed = self._is_on_disk = True
        self._saved_cells = dict(self.cells)
        if saved is None and (saved := self._earlier_version()):
            self._change(saved.cells)
            self.notes.append("The puzzle has changed since you played it. Your entries are carried over.")
        if saved:
            self.clock, self.down, self.hints = Clock(saved.seconds), saved.down, saved.hints
        self._saved_seconds = self.clock.seconds
        self.place_cursor(saved.cursor if saved else self.cursor)
        self._judge(self.cells)

    def _read(self) -> Saved[Cell, Value] | None:
        try:
            record = self.file.read_if_changed()
            return None if record is None else self._checked(record)
        except DAMAGE:
            moved = self.file.set_aside(".damaged-{}")
            self.notes.append(f"The saved progress was damaged, and is moved to {moved}")
            return None

    def _earlier_version(self) -> Saved[Cell, Value] | None:
        """Finds the progress on an earlier version of this puzzle. That version's file stays."""
        for file in self.file.recent_others():
            with suppress(NewerStateError, *DAMAGE):
                record = file.read_if_changed() or {}
                theirs = set(record["checksums"])
                if len(theirs & self._checksums) >= SAME_PUZZLE_SHARE * min(len(theirs), len(self._checksums)) > 0:
                    saved = self._checked(record)
                    return saved if saved.cells != self._empty else None
        return None

    def _checked(self, record: dict[str, Any]) -> Saved[Cell, Value]:
        """Cells that this grid lacks are passed over."""
        seconds, hints, named = float(record["seconds"]), int(record["hints"]), {self._name(c): c for c in self.cells}
        if not (0 <= seconds < MOST_SECONDS and 0 <= hints < MOST_SECONDS):
            raise ValueError("out of range")
        stored = {named[name]: value for name, value in record["cells"].items() if name in named}
        cells = self._empty | {cell: self._loaded(cell, value) for cell, value in stored.items()}
        return Saved(cells, named.get(record["cursor"], self.cursor), bool(record["down"]), seconds, hints)

    def _change(self, values: Mapping[Cell, Value]) -> None:
        """Makes one move. If it changes nothing, there is nothing to undo."""
        if changed := {cell: value for cell, value in values.items() if self.cells[cell] != value}:
            self._history.do(changed)
        self._judge(values)

    def _swap(self, values: dict[Cell, Value]) -> dict[Cell, Value]:
        replaced = {cell: self.cells[cell] for cell in values}
        self.cells.update(values)
        return replaced

    def _show_change(self, changed: dict[Cell, Value] | None) -> bool:
        if changed:
            self.place_cursor(next(iter(changed)))
            self._judge(changed)
        return bool(changed)

    def _judge(self, changed: Iterable[Cell]) -> None:
        self.is_solved = self._is_right()
        self.run_clock(self._is_clock_wanted)
