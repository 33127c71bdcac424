"""Kakuro on the shared walker: a cell takes a digit, or it does not. Each choice is propagated and balanced."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.kakuro.kernels.balance import Balance
from puzzlecli.kakuro.kernels.chooser import CellChooser
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.kakuro.rules import ARRANGEMENT
    from puzzlecli.native.intrinsics import highest_bit, lowest_bit
    from puzzlecli.search.codes import DEAD, FOUND, OPEN
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class DigitProblem(Problem):
    def __init__(self, marks: Marks) -> None:
        Problem.__init__(self, 8 * marks.graph.capacity)  # Every choice removes a candidate.
        self._marks = marks
        self.balance = Balance(marks)
        self.chooser = CellChooser(marks)
        self._memory = Arena()
        self._cells = self._memory.ints(self.max_depth + 1)
        self._digits = self._memory.ints(self.max_depth + 1)
        self._changes = self._memory.ints(self.max_depth + 1)
        self.fault = self.fault_size = 0  # A run at the last failure, and how many runs were involved.
        self._seed = 0
        self._root = -1  # The root's state, once it is known.

    def reset(self, seed: int) -> None:
        """Begin on whatever the marks now hold."""
        self._seed, self._root = seed, -1

    def start(self) -> int:
        if self._root < 0:
            self._root = self._prepare()
            self._sum_work()
        return self._root

    def _prepare(self) -> int:
        holds = self._marks.propagate(ARRANGEMENT)
        if holds and not self._marks.undecided:
            return FOUND  # Most published puzzles end here.
        self.chooser.reset(self._seed)
        if not holds:
            self.chooser.add_failure(self._marks.failed_run, 1.0)
            return DEAD
        self.balance.reset()
        return self._state(self._marks.changes)

    def take_as_root(self) -> None:
        """Go on from marks that have been committed and widened, with the same weights and flow."""
        self._marks.propagate(ARRANGEMENT)
        self._root = self._state(0)
        self._sum_work()

    def branch(self, depth: int) -> int:
        cell = self.chooser.choose()
        self._cells[depth], self._digits[depth] = cell, self._likeliest(cell)
        return 2

    def _likeliest(self, cell: int) -> int:
        """As a mask: the candidate nearest to the cell's value in the flow, which already meets every total."""
        mask = self._marks.masks[cell]
        aim = self.balance.flow[cell]
        below, above = highest_bit(mask & ((2 << aim) - 1)), lowest_bit(mask >> aim) + aim
        return 1 << (below if aim - below <= above - aim else above)

    def take(self, depth: int, choice: int) -> int:
        cell, since = self._cells[depth], self._marks.changes
        self._changes[depth] = since
        self._marks.narrow(cell, self._marks.masks[cell] & ~self._digits[depth] if choice else self._digits[depth])
        if self._marks.propagate(ARRANGEMENT):
            state = self._state(since)
        else:
            self.chooser.add_failure(self._marks.failed_run, 1.0)
            self.fault, self.fault_size = self._marks.failed_run, 1
            state = DEAD
        self._sum_work()
        return state

    def _state(self, since: int) -> int:
        """Judge a node at which every run can be filled."""
        if not self._marks.undecided:
            return FOUND
        if not self.balance.holds(since):
            for index in range(self.balance.region_size):
                self.chooser.add_failure(self.balance.region[index], 1.0 / self.balance.region_size)
            self.fault, self.fault_size = self.balance.region[0], self.balance.region_size
            return DEAD
        self.chooser.invalidate(since)
        return OPEN

    def _sum_work(self) -> None:
        self.work = self._marks.work + self.balance.work + self.chooser.work

    def undo(self, depth: int) -> int:
        self.chooser.invalidate(self._changes[depth])
        self._marks.undo_to(self._changes[depth])
        return 0

    def choice_at(self, depth: int) -> tuple[int, int, int]:
        """For a trace: the cell and digit that are chosen at this depth, and where their changes start on the trail."""
        if not 0 <= depth <= self.max_depth:
            raise IndexError(depth)
        return self._cells[depth], lowest_bit(self._digits[depth]), self._changes[depth]

    def last_fault(self) -> tuple[int, int]:
        """For a trace: a run at which the last choice failed, and how many runs were involved."""
        return self.fault, self.fault_size
