"""Kakuro on the shared walker: a cell takes a digit, or it does not. Each choice is propagated and balanced."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.kakuro.kernels.balance import Balance
from puzzlecli.kakuro.kernels.chooser import Chooser
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import NEVER, Kernel, Problem, Walker

if not cython.compiled:
    from puzzlecli.kakuro.rules import ARRANGEMENT
    from puzzlecli.native.intrinsics import highest_bit, lowest_bit
    from puzzlecli.search.codes import CUT_OFF, DEAD, FOUND, OPEN

    RESTART_UNIT = 32  # Failures. From 12 to 100 there is little to choose.
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class Filling(Problem):
    def __init__(self, marks: Marks) -> None:
        Problem.__init__(self, 8 * marks.board.capacity)  # Every choice removes a candidate.
        self._marks = marks
        self._balance = Balance(marks)
        self._chooser = Chooser(marks)
        self._memory = Arena()
        self._cells = self._memory.ints(self.max_depth + 1)
        self._digits = self._memory.ints(self.max_depth + 1)
        self._changes = self._memory.ints(self.max_depth + 1)
        self._seed = 0
        self._root = -1  # The root's state, once it is known.

    def reset(self, seed: int) -> None:
        """Begin on whatever the marks now hold."""
        self._seed, self._root = seed, -1

    def start(self) -> int:
        if self._root < 0:
            self._root = self._prepare()
            self._tally_work()
        return self._root

    def _prepare(self) -> int:
        holds = self._marks.propagate(ARRANGEMENT)
        if holds and not self._marks.undecided:
            return FOUND  # Most published puzzles end here.
        self._chooser.reset(self._seed)
        if not holds:
            self._chooser.blame(self._marks.failed_run, 1.0)
            return DEAD
        self._balance.reset()
        return self._state(self._marks.changes)

    def branch(self, depth: int) -> int:
        cell = self._chooser.choose()
        self._cells[depth], self._digits[depth] = cell, self._likeliest(cell)
        return 2

    def _likeliest(self, cell: int) -> int:
        """As a mask: the candidate nearest to the cell's share of the flow, which already meets every total."""
        mask = self._marks.masks[cell]
        aim = self._balance.flow[cell]
        below, above = highest_bit(mask & ((2 << aim) - 1)), lowest_bit(mask >> aim) + aim
        return 1 << (below if aim - below <= above - aim else above)

    def take(self, depth: int, choice: int) -> int:
        cell, since = self._cells[depth], self._marks.changes
        self._changes[depth] = since
        self._marks.narrow(cell, self._marks.masks[cell] & ~self._digits[depth] if choice else self._digits[depth])
        if self._marks.propagate(ARRANGEMENT):
            state = self._state(since)
        else:
            self._chooser.blame(self._marks.failed_run, 1.0)
            state = DEAD
        self._tally_work()
        return state

    def _state(self, since: int) -> int:
        """Judge a node at which every run can be filled."""
        if not self._marks.undecided:
            return FOUND
        if not self._balance.holds(since):
            for index in range(self._balance.region_size):
                self._chooser.blame(self._balance.region[index], 1.0 / self._balance.region_size)
            return DEAD
        self._chooser.notice(since)
        return OPEN

    def _tally_work(self) -> None:
        self.work = self._marks.work + self._balance.work + self._chooser.work

    def undo(self, depth: int) -> int:
        self._chooser.notice(self._changes[depth])
        self._marks.undo_to(self._changes[depth])
        return 0


class Search(Kernel):
    """Visits each solution once. It restarts on Luby's schedule, but only until the first is found.

    Abandoned trees held no solution, so the tree in which the first one turns up holds them all.
    """

    def __init__(self, marks: Marks, seed: int = 0) -> None:
        Kernel.__init__(self)
        self.marks = marks
        self._filling = Filling(marks)
        self.walker = Walker(self._filling)
        self._seed = seed % (1 << 64)
        self._never = NEVER
        self._round = self._luby = 1
        self.begin()

    def begin(self) -> int:
        """Start afresh on whatever the marks now hold. Rewind the walker before they are changed."""
        self._filling.reset(self._seed)
        self._round = self._luby = 1
        self.walker.found = 0
        self.walker.failure_limit = self.walker.failures + RESTART_UNIT
        return 0

    def advance(self, until: int) -> int:
        while (code := self.walker.advance(until)) == CUT_OFF:
            if self.walker.found:
                self.walker.failure_limit = self._never
            else:
                self._restart()
        self.nodes, self.work = self.walker.nodes, self.walker.work
        return code

    def _restart(self) -> int:
        # Knuth's "reluctant doubling" gives Luby's 1, 1, 2, 1, 1, 2, 4, ...
        if self._round & -self._round == self._luby:
            self._round, self._luby = self._round + 1, 1
        else:
            self._luby *= 2
        self.walker.failure_limit = self.walker.failures + RESTART_UNIT * self._luby
        return self.walker.rewind()

    def most_blamed_run(self) -> int:
        return self._filling._chooser.heaviest_run()
