"""Workers that walk a whole search tree, and so can prove things: they find, optimise or count fills."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import TYPE_CHECKING, TypeAlias

from puzzlecli.parallel.portfolio import QUANTUM, Decision, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND
from puzzlecli.search.walker import NEVER, Walker

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound
    from puzzlecli.crossword.fill.count.counter import CountByParts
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


class TreeWorker(Worker):
    walker: Walker

    def __init__(self, problem: FillProblem | CountByParts) -> None:
        self._problem, self._decisions = problem, Job().decisions
        self.walker, self.is_exhausted = Walker(problem), False

    def begin(self, job: Job) -> None:
        self.walker.restart()
        self._problem.assume(job.decisions)
        self._decisions, self.bound = job

    def step(self, budget: Budget) -> bool:
        self._run(budget, self.work + QUANTUM)
        return self.is_exhausted

    def split(self) -> list[Job]:
        depth = next(filter(self._can_share, self.walker.open_depths()), None)
        if depth is None or (spared := self.walker.give_away(depth)) is None:
            return []
        return [Job((*self._decisions, *more), self.bound) for more in self._problem.sub_jobs(*spared)]

    def unfinished(self) -> list[Job] | None:
        untried = self._untried()
        pieces = (more for path, rest in untried if rest for more in self._jobs_at(path, rest))
        return [Job((*self._decisions, *more), self.bound) for more in pieces] if untried else None

    def _untried(self) -> list[tuple[list[int], range]]:
        return self.walker.untried()

    def _jobs_at(self, path: list[int], choices: range) -> list[list[Decision]]:
        return self._problem.sub_jobs(path, choices)

    def _can_share(self, depth: int) -> bool:
        return True

    def _run(self, budget: Budget, until: int) -> bool:
        """Walks until it has done so much work in all. True if it stops sooner, at a solution."""
        code = budget.run(self.walker, until - self.walker.work)
        self.work, self.is_exhausted = self.walker.work, code == EXHAUSTED
        return code == FOUND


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


class Optimiser(TreeWorker):
    """Looks only for fills that beat the incumbent."""

    def __init__(self, problem: BranchAndBound | RowSearch | PrefixSearch, incumbent: Incumbent) -> None:
        super().__init__(problem)
        self.problem, self._incumbent = problem, incumbent

    def step(self, budget: Budget) -> bool:
        until = self.work + QUANTUM
        while self.work < until:
            self.problem.need = self._incumbent.score + 1
            if self._run(budget, until):
                self._incumbent.offer(self.problem.solution())
            elif self.is_exhausted:
                return True
        self._tighten()
        return False

    def _tighten(self) -> None:
        """All that is left lies below the first node with an untried choice, or below the deepest."""
        if hasattr(self.problem, "bound") and self.walker.depth >= 0:
            self.bound = min(self.bound, self.problem.bound([*self.walker.open_depths(), self.walker.depth][0]))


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
