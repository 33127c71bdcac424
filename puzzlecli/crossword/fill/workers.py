"""Workers that walk a whole search tree, and so can prove things: they find, optimise or count fills."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from puzzlecli.parallel.portfolio import QUANTUM, Decision, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND
from puzzlecli.search.walker import NEVER, Walker

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound
    from puzzlecli.crossword.fill.count.counter import CountByParts
    from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch
    from puzzlecli.crossword.fill.propagate.filler import Filler
    from puzzlecli.crossword.fill.rows.row_search import RowSearch

Scoring: TypeAlias = "BranchAndBound | RowSearch | PrefixSearch"


class TreeWorker(Worker):
    def __init__(self, problem: Filler | Scoring | CountByParts) -> None:
        self._problem, self._decisions = problem, Job().decisions
        self.walker = Walker(problem)

    def begin(self, job: Job) -> None:
        self.walker.restart()
        self._problem.assume(job.decisions)
        self._decisions, self.bound = job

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

    def _run(self, budget: Budget, until: int) -> int:
        code = budget.run(self.walker, until - self.walker.work)
        self.work = self.walker.work
        return code


class Finder(TreeWorker):
    """Stops at the first fill."""

    def __init__(self, problem: Filler | Scoring, incumbent: Incumbent) -> None:
        super().__init__(problem)
        self.problem, self._incumbent = problem, incumbent

    def step(self, budget: Budget) -> bool:
        code = self._run(budget, self.work + QUANTUM)
        if code == FOUND:
            self._incumbent.offer(self.problem.solution())
        return code == EXHAUSTED


class Optimiser(TreeWorker):
    """Looks only for fills that beat the incumbent."""

    def __init__(self, problem: Scoring, incumbent: Incumbent) -> None:
        super().__init__(problem)
        self.problem, self._incumbent = problem, incumbent

    def step(self, budget: Budget) -> bool:
        until = self.work + QUANTUM
        while self.work < until:
            self.problem.need = self._incumbent.score + 1
            code = self._run(budget, until)
            if code == EXHAUSTED:
                return True
            if code == FOUND:
                self._incumbent.offer(self.problem.solution())
        self._tighten()
        return False

    def _tighten(self) -> None:
        """All that is left lies below the first node with an untried choice, or below the deepest."""
        if hasattr(self.problem, "bound") and self.walker.depth >= 0:
            self.bound = min(self.bound, self.problem.bound([*self.walker.open_depths(), self.walker.depth][0]))


class Enumerator(TreeWorker):
    """Counts fills one by one."""

    def __init__(self, problem: Filler | Scoring) -> None:
        super().__init__(problem)
        self.problem = problem
        self.walker.report_from = NEVER

    def step(self, budget: Budget) -> bool:
        try:
            return self._run(budget, self.work + QUANTUM) == EXHAUSTED
        finally:
            self.tally = getattr(self.problem, "fills", self.walker.found)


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
            return self._run(budget, self.work + QUANTUM) == EXHAUSTED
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
