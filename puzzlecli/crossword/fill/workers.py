"""The tree workers that find fills, refute them or count them."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import TYPE_CHECKING, TypeAlias

from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Job
from puzzlecli.parallel.tree_workers import TreeWorker
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import NEVER

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch
    from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
    from puzzlecli.crossword.fill.propagate.filler import Filler
    from puzzlecli.crossword.fill.rows.row_search import RowSearch

FillProblem: TypeAlias = "Filler | RowSearch | PrefixSearch"

LEAST_SHARE, MOST_SHARE = 0.05, 8.0  # A proof's work, for each unit that the search for a fill gets.
PATIENCE = 100  # The shares are equal when the proof needs this many times the work that has failed to find a fill.
BRANCHING = 8  # A job is guessed to be this many times smaller than the whole proof, for each of its decisions.


def refilling(region: Container[int], letters: Sequence[int]) -> Job:
    """The job of filling these variables again, while all others keep their letters."""
    return Job(tuple((v, letter, letter, True) for v, letter in enumerate(letters) if v not in region))


class Finder(TreeWorker):
    """Stops at each fill, and offers it to the incumbent if there is one."""

    def __init__(self, problem: FillProblem, incumbent: Incumbent | None = None) -> None:
        super().__init__(problem)
        self.problem, self._incumbent = problem, incumbent

    def step(self, budget: Budget) -> bool:
        next(self.solutions(budget, QUANTUM), None)
        return self.is_exhausted

    def solutions(self, budget: Budget, work: int = NEVER, failures: int = NEVER) -> Iterator[list[int]]:
        """Those that so much more work, and so many more failures, reach. `is_exhausted` then says if that is all."""
        until, self.walker.failure_limit = self.work + work, self.walker.failures + failures
        while self._run(budget, until):
            letters = self.problem.solution()
            if self._incumbent is not None:
                self._incumbent.offer(letters)
            yield letters


class Prover(Finder):
    """Proves that there is no fill. It asks for a large share of the effort only while its end is in sight."""

    def __init__(
        self, search: CrossingSearch, incumbent: Incumbent, head_start: int = 0, least_share: float = 0
    ) -> None:
        """The search for a fill has done `head_start` work already."""
        super().__init__(search, incumbent)
        self._search, self._rival_work, self._began = search, head_start, 0
        self._least_share = max(least_share, LEAST_SHARE)

    def begin(self, job: Job) -> None:
        super().begin(job)
        self._began = self.work

    def step(self, budget: Budget) -> bool:
        before = self.work
        super().step(budget)
        done = self._search.progress(self.walker.depth) if self.walker.depth >= 0 else 1.0
        done *= BRANCHING ** -len(self._decisions)
        share = PATIENCE * self._rival_work * done / (1 + self.work - self._began)
        self.share = max(self._least_share, min(share, MOST_SHARE))
        self._rival_work += int((self.work - before) / self.share)
        return self.is_exhausted


class Enumerator(TreeWorker):
    """Counts fills one by one."""

    def __init__(self, problem: FillProblem) -> None:
        super().__init__(problem)
        self.walker.report_from = NEVER

    def step(self, budget: Budget) -> bool:
        try:
            return super().step(budget)
        finally:
            self.tally = getattr(self._problem, "fills", self.walker.found)  # The row search counts mirror images too.
