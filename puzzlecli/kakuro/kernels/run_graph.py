"""Which cells lie in which runs, as arrays. It is allocated once, and can load one puzzle after another.

Cells are numbered from 0 as the runs reach them, and runs keep their order. A cell that lacks a run in
one direction gets a blank run of its own there, so that every cell is an edge between two runs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import as_bytes, clear_items
if TYPE_CHECKING:
    from puzzlecli.kakuro.model import Cell, Puzzle
    from puzzlecli.native.intrinsics import Ints


class RunGraph:
    def __init__(self, capacity: int) -> None:
        """Room for a grid of `capacity` squares, white or not."""
        if not 0 < capacity <= limits.KAKURO_SIDE**2:
            raise InputError(f"a grid must have from 1 to {limits.KAKURO_SIDE**2:,} cells")
        self.capacity = capacity
        self.width = self.height = self.cell_count = self.run_count = 0
        self._longest_side = limits.KAKURO_SIDE
        self._memory = Arena()
        self._occupant = self._memory.ints(capacity)  # For each square in reading order: its cell + 1, or 0.
        self.square = self._memory.ints(capacity)
        self.runs_of = self._memory.ints(2 * capacity)  # Across at 2 * cell, then down.
        self.members = self._memory.ints(2 * capacity)  # A run's cells are from first[run] up to first[run + 1].
        self.first = self._memory.ints(2 * capacity + 1)
        self.totals = self._memory.ints(2 * capacity)  # 0 is a blank clue.
        self.is_down = self._memory.ints(2 * capacity)

    def load(self, width: int, height: int, runs: Ints, count: int) -> bool:
        """Take packed runs. False, leaving the graph empty, if they do not fit or if they overlap."""
        self.cell_count = self.run_count = 0
        if min(width, height) < 1 or max(width, height) > self._longest_side or width * height > self.capacity:
            return False
        self.width, self.height = width, height
        clear_items(self._occupant, width * height)
        for run in range(count):
            at = 5 * run
            if not self._add_run(runs[at], runs[at + 1], runs[at + 2], runs[at + 3] - 1, runs[at + 4]):
                self.cell_count = self.run_count = 0
                return False
        for end in range(2 * self.cell_count):
            if self.runs_of[end] < 0:
                self._open_run(end & 1, 0)
                self._extend_run(end >> 1)
        return True

    def _add_run(self, x: int, y: int, length: int, is_down: int, total: int) -> bool:
        if not (1 <= x <= self.width and 1 <= y <= self.height and 1 <= length <= 9 and 0 <= is_down <= 1):
            return False
        if length > (y if is_down else self.width - x + 1) or self.run_count == 2 * self.capacity:
            return False
        if total and not length * (length + 1) <= 2 * total <= length * (19 - length):
            return False
        self._open_run(is_down, total)
        for step in range(length):
            cell = self._cell_on((self.height - y) * self.width + x - 1 + step * (self.width if is_down else 1))
            if self.runs_of[2 * cell + is_down] >= 0:
                return False
            self._extend_run(cell)
        return True

    def _open_run(self, is_down: int, total: int) -> None:
        run = self.run_count
        self.run_count += 1
        self.is_down[run], self.totals[run] = is_down, total
        self.first[run + 1] = self.first[run]

    def _extend_run(self, cell: int) -> None:
        run = self.run_count - 1
        self.members[self.first[run + 1]] = cell
        self.first[run + 1] += 1
        self.runs_of[2 * cell + self.is_down[run]] = run

    def _cell_on(self, square: int) -> int:
        if not self._occupant[square]:
            cell = self.cell_count
            self.cell_count += 1
            self._occupant[square], self.square[cell] = cell + 1, square
            self.runs_of[2 * cell] = self.runs_of[2 * cell + 1] = -1
        return self._occupant[square] - 1

    def is_well_formed(self) -> bool:
        """Whether there are runs, and each ends at a block or the edge. A line that lacks its clue fails this."""
        for run in range(self.run_count):
            after = self.square[self.members[self.first[run + 1] - 1]] + (self.width if self.is_down[run] else 1)
            inside = after < self.width * self.height if self.is_down[run] else after % self.width != 0
            if inside and self._occupant[after]:
                return False
        return self.run_count > 0

    def cell_at(self, x: int, y: int) -> int:
        """The number of a white cell, or -1."""
        if not (self.cell_count and 1 <= x <= self.width and 1 <= y <= self.height):
            return -1
        return self._occupant[(self.height - y) * self.width + x - 1] - 1

    def places(self) -> list[Cell]:
        """Where each cell is."""
        squares = [self.square[cell] for cell in range(self.cell_count)]
        return [(square % self.width + 1, self.height - square // self.width) for square in squares]


def graph_of(puzzle: Puzzle) -> RunGraph:
    """The runs need not be all of a puzzle's: any that are left out constrain nothing."""
    graph = RunGraph(puzzle.width * puzzle.height)
    runs = puzzle.packed_runs()
    if not graph.load(puzzle.width, puzzle.height, as_bytes(runs), len(runs) // 5):
        raise InputError("the runs do not fit the grid")
    return graph
