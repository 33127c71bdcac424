"""The rule of assumption: tries each candidate in turn, and removes those that lead to a contradiction."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.kakuro.rules import ARRANGEMENT
    from puzzlecli.search.codes import EXHAUSTED, PAUSED
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class Prober(Kernel):
    """Runs until a whole round of the cells removes nothing. The marks must be settled, and have a solution."""

    def __init__(self, marks: Marks) -> None:
        Kernel.__init__(self)
        self._marks = marks
        self._cell = self._quiet = 0

    def begin(self) -> None:
        self._cell = self._quiet = 0

    def advance(self, until: int) -> int:
        while self._marks.undecided and self._quiet < self._marks.graph.cell_count:
            if self.work >= until:
                return PAUSED
            before = self._marks.work
            self._quiet = 0 if self._probe(self._cell) else self._quiet + 1
            self._cell = (self._cell + 1) % self._marks.graph.cell_count
            self.work += 1 + self._marks.work - before
        return EXHAUSTED

    def _probe(self, cell: int) -> bool:
        start = self._marks.changes
        for digit in range(1, 10):
            mask, changes = self._marks.masks[cell], self._marks.changes
            if mask >> digit & 1 and mask & (mask - 1):
                self._marks.narrow(cell, 1 << digit)
                holds = self._marks.propagate(ARRANGEMENT)
                self._marks.undo_to(changes)
                if not holds:
                    self._marks.narrow(cell, mask & ~(1 << digit))
                    self._marks.propagate(ARRANGEMENT)
        return self._marks.changes > start
