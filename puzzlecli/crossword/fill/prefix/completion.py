"""Builds the best-completion bound, in two stages that can each be paused."""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING

from puzzlecli.crossword.fill.prefix.completions import CompletionBounds, Completions
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, EXHAUSTED
from puzzlecli.search.walker import NEVER

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.task import Task

MOST_PREFIXES = 4_000_000  # Summed over the slots. A grid with more is searched under the simple bound.
ROUNDS = 30  # Of message passing. More tighten the bound little.


class BoundBuilder:
    def __init__(self, task: Task) -> None:
        self._task, self._lock = task, Lock()
        scorer = task.finished_entries(False, [0] * len(task.patterns))
        self.completions = Completions(task.network, task.stepper, scorer, MOST_PREFIXES)
        self._bounds: CompletionBounds | None = None

    @property
    def work(self) -> int:
        return self.completions.work + (self._bounds.work if self._bounds else 0)

    def build(self, budget: Budget, work: int = NEVER) -> bool:
        """False if it needs more than this much work in all."""
        with self._lock:
            code = budget.run(self.completions, work - self.work)
            if code != EXHAUSTED:
                return code == CUT_OFF
            task = self._task
            self._bounds = self._bounds or CompletionBounds(task.network, self.completions, task.points, ROUNDS)
            return budget.run(self._bounds, work - self.work) == EXHAUSTED

    def bounds(self) -> CompletionBounds | None:
        """None if there are too many prefixes."""
        self.build(Budget())
        return self._bounds
