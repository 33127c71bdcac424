"""Workers that walk a whole search tree, and so can prove things. Their jobs can be divided and saved."""

from __future__ import annotations

from typing import Any

from puzzlecli.parallel.portfolio import QUANTUM, Decision, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND
from puzzlecli.search.walker import Walker


class TreeWorker(Worker):
    """Its problem can `assume` a job's decisions, and give the `sub_jobs` of some choices at the end of a path."""

    walker: Walker

    def __init__(self, problem: Any) -> None:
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
        jobs: list[list[Decision]] = self._problem.sub_jobs(path, choices)
        return jobs

    def _can_share(self, depth: int) -> bool:
        return True

    def _run(self, budget: Budget, until: int) -> bool:
        """Walks until it has done so much work in all. True if it stops sooner, at a solution."""
        code = budget.run(self.walker, until - self.walker.work)
        self.work, self.is_exhausted = self.walker.work, code == EXHAUSTED
        return code == FOUND


class Optimiser(TreeWorker):
    """Looks only for solutions that beat the incumbent. Its problem has a `need`, and perhaps a `bound`."""

    def __init__(self, problem: Any, incumbent: Incumbent) -> None:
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
