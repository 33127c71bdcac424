"""Counts fills without visiting them."""

from __future__ import annotations

from puzzlecli.crossword.fill.count.counter import CountByParts
from puzzlecli.parallel.portfolio import Decision, Job
from puzzlecli.parallel.tree_workers import TreeWorker
from puzzlecli.search.budget import Budget


class PartCounter(TreeWorker):
    """Counts fills by independent parts."""

    def __init__(self, counter: CountByParts) -> None:
        super().__init__(counter)
        self._counter, self._earlier = counter, 0

    def begin(self, job: Job) -> None:
        self._counter.abandon()
        super().begin(job)
        self._earlier = self.tally

    def step(self, budget: Budget) -> bool:
        try:
            return super().step(budget)
        finally:
            self.tally = self._earlier + self._counter.count(self.walker.depth)

    def _untried(self) -> list[tuple[list[int], range]]:
        """The tally has nothing yet of what lies below the last sum that can be shared, so that is left whole."""
        sums = [(path, rest) for path, rest in self.walker.untried() if self._can_share(len(path))]
        if sums and len(sums[-1][0]) < self.walker.depth:
            path, rest = sums.pop()
            sums.append((path, range(rest.start - 1, rest.stop)))
        return sums

    def _jobs_at(self, path: list[int], choices: range) -> list[list[Decision]]:
        return self._counter.jobs_at(path, choices)

    def _can_share(self, depth: int) -> bool:
        return self._counter.can_share(depth)
