"""Which methods find a fill, and which count. No one search wins everywhere, so a few race, by the task's shape.

Where two race, the likelier gets two thirds of the work, so the pair costs at most three times the better one.
Only a first fill's methods are imported at the top, since start-up is most of such a job.
"""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.crossword.fill.propagate.restarts import RestartSearch
from puzzlecli.crossword.fill.task import CACHE_BYTES, Task
from puzzlecli.crossword.fill.workers import Enumerator, Finder, PartCounter
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.parallel.portfolio import Incumbent, Method, Worker

JOIN_DELAY = 300_000  # In this much work, propagation solves most small grids without the row search's tables.
PROOF_DELAY = 500_000  # In this much work most grids are filled, without the proof's tables.


class First(NamedTuple):
    seed: int
    threads: int = 1
    best_words_first: bool = True
    by_prefix: bool = False

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        if self.by_prefix or task.search is FillSearch.PREFIX:
            return [Method("prefix", lambda _: Finder(task.prefix_search(), incumbent))]

        delay = PROOF_DELAY * task.dailies  # A fill that the proof comes upon takes no heed of scores.

        def restarts(thread: int) -> Worker:
            return RestartSearch(task, incumbent, thread_seed(self.seed, thread), self.best_words_first)

        def prover(thread: int) -> Worker:
            from puzzlecli.crossword.fill.propagate.proof import Prover

            return Prover(task, incumbent, delay)

        methods = [Method("propagate", restarts, racing=True)]
        if plan := task.row_plan:
            methods.append(
                Method("rows", lambda _: Finder(task.row_search(plan, self.threads), incumbent), 2, JOIN_DELAY)
            )
        else:
            methods.append(Method("crossings", prover, delay=delay))
        return methods


class Count(NamedTuple):
    threads: int = 1
    limited: bool = False
    by_prefix: bool = False

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        """Counting by parts gives a poor lower bound until it ends, so another method enumerates fills beside it."""
        if self.by_prefix or task.search is FillSearch.PREFIX:
            return [Method("prefix", lambda _: Enumerator(task.prefix_search()))]
        from puzzlecli.crossword.fill.count.counter import CountByParts

        def enumerator(thread: int) -> Worker:
            from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch

            search = CrossingSearch(task.domains(lazy=True))
            if incumbent.letters is not None:
                search.hint(incumbent.letters)
            return Enumerator(search)

        has_parts = task.rules.max_shared is None and not task.rules.no_dupes  # Else any two slots may interact.
        if has_parts:
            cache_bytes = CACHE_BYTES // self.threads
            methods = [Method("parts", lambda _: PartCounter(CountByParts(task.domains(lazy=True), cache_bytes)))]
        else:
            methods = [Method("crossings", enumerator)]
        if plan := task.row_plan:
            return [*methods, Method("rows", lambda _: Enumerator(task.row_search(plan, self.threads)), 2, JOIN_DELAY)]
        if has_parts:
            methods.append(Method("crossings", enumerator, 1 if self.limited else 0.05, JOIN_DELAY))
        return methods


def thread_seed(seed: int, thread: int) -> int:
    return seed + thread * 0x9E3779B97F4A7C15
