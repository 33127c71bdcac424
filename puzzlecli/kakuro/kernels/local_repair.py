"""Finds a solution of a large grid by restarting only where the search is stuck.

A whole restart throws away the work on thousands of cells for a failure among a few. This keeps every choice,
and restores the candidates of a *patch* of runs around the failure. The patch grows each time it fails there.
What it keeps may be wrong, so it can find a solution but never prove that there is none.
"""

from __future__ import annotations

import cython

from puzzlecli.kakuro.kernels.marks import Marks
from puzzlecli.kakuro.kernels.problem import DigitProblem
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel, Walker

if not cython.compiled:
    from puzzlecli.search.codes import FOUND, PAUSED

    PATCH_FAILURES = 32  # Failures between one patch and the next. At 12 or 100, some grids take several times as long.
    PATCH_RUNS = 32
    PATCH_GROWTH = 4  # More runs for each earlier fault nearby.


class LocalRepair(Kernel):
    """`root` holds settled, balanced marks whenever this advances. It reports FOUND with the solution in `marks`."""

    def __init__(self, root: Marks, seed: int) -> None:
        Kernel.__init__(self)
        self._root, self._graph = root, root.graph
        self.marks = Marks(self._graph)
        for cell in range(self._graph.cell_count):
            self.marks.widen(cell, self._root.masks[cell])
        self._problem = DigitProblem(self.marks)
        self._problem.reset(seed)
        self._walker = Walker(self._problem)
        self._walker.failure_limit = PATCH_FAILURES
        self._memory = Arena()
        self._patch = self._memory.ints(self._graph.run_count)
        self._in_patch = self._memory.ints(self._graph.run_count)
        self._visits = self._memory.ints(self._graph.run_count)  # How often each run has been near a fault.

    def advance(self, until: int) -> int:
        while (code := self._walker.advance(until)) != FOUND and code != PAUSED:
            self._reopen_around(self._problem.fault)
        self.nodes, self.work = self._walker.nodes, self._walker.work
        return code

    def _reopen_around(self, fault: int) -> int:
        """Where a whole region is out of balance, the patch must reach well past it."""
        self.marks.commit()
        self._walker.rewind()
        size = self._gather(fault, PATCH_RUNS + PATCH_GROWTH * self._visits[fault] + 2 * self._problem.fault_size)
        for place in range(size):
            run = self._patch[place]
            self._in_patch[run] = 0
            self._visits[run] += place < PATCH_RUNS
            self._problem.chooser.invalidate_run(run)
            for index in range(self._graph.first[run], self._graph.first[run + 1]):
                self.marks.widen(self._graph.members[index], self._root.masks[self._graph.members[index]])
        self._problem.take_as_root()
        self._walker.failure_limit = self._walker.failures + PATCH_FAILURES
        return 0

    def _gather(self, centre: int, wanted: int) -> int:
        """Put about so many runs in `_patch`, nearest first. Returns their number."""
        self._patch[0], self._in_patch[centre] = centre, 1
        size, done = 1, 0
        while done < size < wanted:
            run = self._patch[done]
            done += 1
            for index in range(self._graph.first[run], self._graph.first[run + 1]):
                other = self._graph.runs_of[2 * self._graph.members[index] + 1 - self._graph.is_down[run]]
                if not self._in_patch[other]:
                    self._patch[size], self._in_patch[other] = other, 1
                    size += 1
        return size
