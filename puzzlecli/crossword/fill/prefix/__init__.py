"""The exercise's search: cell by cell, asking the dictionary about each prefix."""

from __future__ import annotations

from threading import Lock

from puzzlecli.crossword.fill.prefix.best_prefix import BestPrefixSearch
from puzzlecli.crossword.fill.prefix.completions import CompletionBounds, Completions
from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch
from puzzlecli.crossword.fill.task import Task
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, EXHAUSTED
from puzzlecli.search.walker import NEVER

MOST_PREFIXES = 4_000_000  # Summed over the slots. A grid with more is searched under the simple bound.
ROUNDS = 30  # Of message passing. More tighten the bound little.


class BoundBuilder:
    """Builds the best-completion bound once, for all the threads that look for a task's best fill."""

    def __init__(self, task: Task) -> None:
        self._task, self._lock = task, Lock()
        self.completions = Completions(task, MOST_PREFIXES)
        self.bounds: CompletionBounds | None = None  # It stays None if there are too many prefixes.

    def __reduce__(self) -> tuple[object, tuple[()]]:
        """A cluster's worker is sent None in its place, and builds its own."""
        return type(None), ()

    @property
    def work(self) -> int:
        return self.completions.work + (self.bounds.work if self.bounds else 0)

    def build(self, budget: Budget, work: int = NEVER) -> bool:
        """False if it needs more than this much work in all. It can then be called again."""
        with self._lock:
            code = budget.run(self.completions, work - self.work)
            if code != EXHAUSTED:
                return code == CUT_OFF
            task = self._task
            self.bounds = self.bounds or CompletionBounds(task.network, self.completions, task.points, ROUNDS)
            return budget.run(self.bounds, work - self.work) == EXHAUSTED

    def first_search(self) -> PrefixSearch | None:
        """A quicker way to the plain search's first fill, if the bound has been built."""
        return None if self.bounds is None else BestPrefixSearch(self._task, self.bounds, in_order=True)

    def best_search(self) -> PrefixSearch:
        """A new search for the best fill, under this bound if there is one."""
        self.build(Budget())
        if self.bounds is None:
            return PrefixSearch(self._task, optimising=True)
        return BestPrefixSearch(self._task, self.bounds)
