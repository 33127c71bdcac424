"""The worker that proves that there is no fill. It takes much of the effort only while its end is in sight."""

from __future__ import annotations

from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.workers import TreeWorker
from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND

LEAST_SHARE, MOST_SHARE = 0.05, 8.0  # Of work, for each unit that the search for a fill gets.
PATIENCE = 100  # The shares are equal when the proof needs this many times the work that has failed to find a fill.
BRANCHING = 8  # A job is guessed to be this many times smaller than the whole proof, for each of its decisions.


class Prover(TreeWorker):
    """Its `work` is what it has done over the share that it deserved, which is how it steers the scheduler."""

    def __init__(self, task: Task, incumbent: Incumbent, head_start: int = 0) -> None:
        """The search for a fill has done `head_start` work already."""
        self._search = CrossingSearch(task.domains(lazy=True))
        super().__init__(self._search)
        self._incumbent, self._head_start, self._began = incumbent, head_start, 0

    def begin(self, job: Job) -> None:
        super().begin(job)
        self._began = self.walker.work

    def step(self, budget: Budget) -> bool:
        before = self.walker.work
        code = budget.run(self.walker, QUANTUM)
        if code == FOUND:
            self._incumbent.offer(self._search.solution())
        self.work += int((self.walker.work - before) / self._share())
        return code == EXHAUSTED

    def _share(self) -> float:
        done = self._search.progress(self.walker.depth) if self.walker.depth >= 0 else 1.0
        done *= BRANCHING ** -len(self._decisions)
        share = PATIENCE * (self._head_start + self.work) * done / (1 + self.walker.work - self._began)
        return max(LEAST_SHARE, min(share, MOST_SHARE))
