"""The complete search: restarts on Luby's schedule, with a `LocalRepair` taking turns on a large grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.kakuro.kernels.local_repair import LocalRepair
from puzzlecli.kakuro.kernels.problem import DigitProblem
from puzzlecli.search.walker import NEVER, Kernel, Walker

if not cython.compiled:
    from puzzlecli.search.codes import CUT_OFF, FOUND, PAUSED

    RESTART_UNIT = 32  # Failures. From 12 to 100 there is little to choose.
    REPAIR_SHARE = 4  # Local repair's work for each unit of the complete search's.
    LARGE = 700  # Cells. Below this, whole restarts are as quick as local repair.
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class RestartSearch(Kernel):
    """Visits each solution once. It restarts only until the first is found.

    Abandoned trees held no solution, so the tree in which the first one turns up holds them all.
    A solution from local repair is only a heuristic: it tells the next tree which digits to try first.
    """

    def __init__(self, marks: Marks, seed: int = 0) -> None:
        Kernel.__init__(self)
        self.marks = marks
        self._problem = DigitProblem(marks)
        self.walker = Walker(self._problem)
        self._seed = seed % (1 << 64)
        self._never = NEVER
        self._round = self._luby = 1
        self._repair_work = self._repair_due = self._repair_nodes = 0
        self.begin()
        self._repair = LocalRepair(marks, self._seed) if marks.graph.cell_count >= LARGE else None

    def begin(self) -> int:
        """Start afresh on whatever the marks now hold. Rewind the walker before they are changed."""
        self._problem.reset(self._seed)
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
        self.nodes, self.work = self.walker.nodes + self._repair_nodes, self.walker.work + self._repair_work
        return code

    def _take_turn(self, until: int) -> int:
        if self._repair is not None and self._repair_work < self._repair_due:
            code = self._repair.advance(min(self._repair_due, until - self.walker.work))
            self._repair_nodes, self._repair_work = self._repair.nodes, self._repair.work
            if code == FOUND:
                self._problem.balance.follow(self._repair.marks)
                self._repair_due = 0
            elif self._repair_work < self._repair_due:
                return PAUSED
        return self.walker.advance(until - self._repair_work)

    def _restart(self) -> int:
        # Knuth's "reluctant doubling" gives Luby's 1, 1, 2, 1, 1, 2, 4, ...
        if self._round & -self._round == self._luby:
            self._round, self._luby = self._round + 1, 1
        else:
            self._luby *= 2
        self.walker.failure_limit = self.walker.failures + RESTART_UNIT * self._luby
        self._repair_due = REPAIR_SHARE * self.walker.work
        return self.walker.rewind()

    def most_failed_run(self) -> int:
        return self._problem.chooser.most_failed_run()
