"""The complete search: restarts on Luby's schedule, with a `Mender` taking turns on a large grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.kakuro.kernels.filling import Filling
from puzzlecli.kakuro.kernels.mender import Mender
from puzzlecli.search.walker import NEVER, Kernel, Walker

if not cython.compiled:
    from puzzlecli.search.codes import CUT_OFF, FOUND, PAUSED

    RESTART_UNIT = 32  # Failures. From 12 to 100 there is little to choose.
    MENDING_SHARE = 4  # The mender's work for each unit of the complete search's.
    LARGE = 700  # Cells. Below this, whole restarts are as quick as mending.
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class Search(Kernel):
    """Visits each solution once. It restarts only until the first is found.

    Abandoned trees held no solution, so the tree in which the first one turns up holds them all.
    The mender's solution is no more than advice: it tells the next tree which digits to try first.
    """

    def __init__(self, marks: Marks, seed: int = 0) -> None:
        Kernel.__init__(self)
        self.marks = marks
        self._filling = Filling(marks)
        self.walker = Walker(self._filling)
        self._seed = seed % (1 << 64)
        self._never = NEVER
        self._round = self._luby = 1
        self._mending_work = self._mending_due = self._mending_nodes = 0
        self.begin()
        self._mender = Mender(marks, self._seed) if marks.board.cell_count >= LARGE else None

    def begin(self) -> int:
        """Start afresh on whatever the marks now hold. Rewind the walker before they are changed."""
        self._filling.reset(self._seed)
        self._round = self._luby = 1
        self.walker.found = 0
        self.walker.failure_limit = self.walker.failures + RESTART_UNIT
        return 0

    def advance(self, until: int) -> int:
        while (code := self._take_turn(until)) == CUT_OFF:
            if self.walker.found:
                self.walker.failure_limit = self._never
            else:
                self._restart()
        self.nodes, self.work = self.walker.nodes + self._mending_nodes, self.walker.work + self._mending_work
        return code

    def _take_turn(self, until: int) -> int:
        if self._mender is not None and self._mending_work < self._mending_due:
            code = self._mender.advance(min(self._mending_due, until - self.walker.work))
            self._mending_nodes, self._mending_work = self._mender.nodes, self._mender.work
            if code == FOUND:
                self._filling.balance.follow(self._mender.marks)
                self._mending_due = 0
            elif self._mending_work < self._mending_due:
                return PAUSED
        return self.walker.advance(until - self._mending_work)

    def _restart(self) -> int:
        # Knuth's "reluctant doubling" gives Luby's 1, 1, 2, 1, 1, 2, 4, ...
        if self._round & -self._round == self._luby:
            self._round, self._luby = self._round + 1, 1
        else:
            self._luby *= 2
        self.walker.failure_limit = self.walker.failures + RESTART_UNIT * self._luby
        self._mending_due = MENDING_SHARE * self.walker.work
        return self.walker.rewind()

    def most_blamed_run(self) -> int:
        return self._filling.chooser.heaviest_run()
