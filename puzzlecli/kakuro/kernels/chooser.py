"""Picks the cell to branch on: the one with the most failures in its runs per candidate (dom/wdeg).

Cells lie in groups, and each group remembers its best cell until one of its cells changes, so that
a choice in a 200x200 grid costs hundreds of steps instead of tens of thousands.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import next_random, popcount, random_below

    GROUP = 32
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class CellChooser:
    def __init__(self, marks: Marks) -> None:
        self._marks, self._graph = marks, marks.graph
        capacity = self._graph.capacity
        self._memory = Arena()
        self._weights = self._memory.doubles(2 * capacity)
        self._best = self._memory.ints(capacity // GROUP + 1)
        self._scores = self._memory.doubles(capacity // GROUP + 1)  # Negative once out of date.
        self.work = 0

    def reset(self, seed: int) -> None:
        """The seed only breaks ties."""
        for run in range(self._graph.run_count):
            seed = next_random(seed)
            self._weights[run] = 1.0 + random_below(seed, 1000) / 10000.0
        for group in range(self._graph.cell_count // GROUP + 1):
            self._scores[group] = -1.0

    def invalidate(self, since: int) -> None:
        """Mark stale the groups whose marks have changed from `since` on, or are about to be undone."""
        for index in range(since, self._marks.changes):
            self._scores[(self._marks.trail[index] >> 10) // GROUP] = -1.0

    def add_failure(self, run: int, share: float) -> None:
        self._weights[run] += share
        self.invalidate_run(run)

    def invalidate_run(self, run: int) -> None:
        for index in range(self._graph.first[run], self._graph.first[run + 1]):
            self._scores[self._graph.members[index] // GROUP] = -1.0

    def choose(self) -> int:
        """Some cell must be open."""
        best = 0
        groups = (self._graph.cell_count + GROUP - 1) // GROUP
        for group in range(groups):
            if self._scores[group] < 0:
                self._rescore(group)
            if self._scores[group] > self._scores[best]:
                best = group
        self.work += groups // 16
        return self._best[best]

    def _rescore(self, group: int) -> None:
        top = 0.0
        self.work += 2
        for cell in range(group * GROUP, min((group + 1) * GROUP, self._graph.cell_count)):
            candidates = popcount(self._marks.masks[cell])
            weight = self._weights[self._graph.runs_of[2 * cell]] + self._weights[self._graph.runs_of[2 * cell + 1]]
            score = weight / candidates if candidates > 1 else 0.0
            if score > top:
                top, self._best[group] = score, cell
        self._scores[group] = top

    def most_failed_run(self) -> int:
        heaviest = 0
        for run in range(self._graph.run_count):
            if self._weights[run] > self._weights[heaviest]:
                heaviest = run
        return heaviest
