"""With `--impl` named, the prefix search has a turn of its own before the other methods.

The turn is counted in work and runs on one thread, so it ends at the same node on every machine.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from puzzlecli.crossword.fill.task import Task
from puzzlecli.parallel.portfolio import QUANTUM, Method, Scheduler
from puzzlecli.parallel.portfolio_threads import run_on_threads
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import NEVER
from puzzlecli.words.interface import Impl

EFFORT = 40_000_000  # A second or two in a tree, or 200,000 calls of `search_prefix`.
WORDS_A_CALL = 1000  # The unordered list passes this many words in the time that is counted for one call.


class PrefixTurn:
    """Without `on_end`, or if the task does not start by prefix, there is no turn."""

    def __init__(self, task: Task, on_end: Callable[[], None] | None) -> None:
        self._on_end = on_end if task.starts_by_prefix else None
        self.effort = EFFORT if self.is_open else NEVER  # What is left.
        if self.is_open and task.lexicon.impl is Impl.LIST:
            self.effort //= 1 + len(task.lexicon.listed.select(lengths=task.lengths)) // WORDS_A_CALL

    @property
    def is_open(self) -> bool:
        return self._on_end is not None

    def end(self) -> None:
        on_end, self._on_end = self._on_end, None
        if on_end is not None:
            on_end()

    def run(self, methods: Sequence[Method], after_step: Callable[[Scheduler], bool], budget: Budget) -> bool:
        """False if the effort ran out before the question was answered."""
        is_enough = False

        def is_over(scheduler: Scheduler) -> bool:
            nonlocal is_enough
            is_enough, self.effort = after_step(scheduler), self.effort - QUANTUM
            return is_enough or self.effort <= 0

        scheduler = Scheduler(methods, is_over)
        run_on_threads(scheduler, 1, budget)
        return is_enough or scheduler.exhausted is not None
