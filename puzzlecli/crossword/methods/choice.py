"""Which methods answer each question. No one search wins everywhere, so the shape of the task picks a few to race.

Where two race, the likelier gets two thirds of the work, so the pair costs at most three times the better one.
"""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.crossword.kernels.filler import Filler
from puzzlecli.crossword.methods.restarts import Restarter
from puzzlecli.crossword.methods.workers import Enumerator, Finder, Optimiser, PartCounter
from puzzlecli.crossword.rules import Search
from puzzlecli.crossword.task import CACHE_BYTES, Task
from puzzlecli.parallel.portfolio import Incumbent, Method, Worker

HEAD_START = 300_000  # Propagation settles most small grids before the row search would have built its tables.
SUSPICION = 20_000_000  # After this much, there may well be no fill, and threads start to share out a proof.
MOST_PROVABLE_SLOTS = 36  # Beyond this, improving the fill gets most of the work, and the proof little.


class First(NamedTuple):
    seed: int
    threads: int = 1
    proving: bool = False  # Threads share out a proof that there is no fill.
    picky: bool = True  # The better words are tried first.

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        if task.search is Search.PREFIX:
            return [Method("prefix", lambda _: Finder(task.prefix_search(), incumbent))]

        def restarter(thread: int) -> Worker:
            return Restarter(task, incumbent, _thread_seed(self.seed, thread), self.picky)

        methods = [Method("propagate", restarter, racing=True)]
        if plan := task.row_plan:
            methods.append(
                Method("rows", lambda _: Finder(task.row_search(plan, self.threads), incumbent), 2, HEAD_START)
            )
        elif self.proving and self.threads > 1:
            methods.append(
                Method("exhaust", lambda _: Finder(Filler(task.domains(), self.seed), incumbent), 2, SUSPICION)
            )
        return methods


class Best(NamedTuple):
    seed: int
    threads: int = 1

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        """The incumbent has a fill already."""
        if task.search is Search.PREFIX:
            return [Method("prefix", lambda _: Optimiser(task.prefix_search(optimising=True), incumbent))]
        from puzzlecli.crossword.kernels.bounder import Bounder
        from puzzlecli.crossword.methods.improver import Improver

        def prover(thread: int) -> Worker:
            return Optimiser(Bounder(task.domains(), self.seed, task.points, task.rules.by_words), incumbent)

        def improver(thread: int) -> Worker:
            return Improver(task, incumbent, _thread_seed(self.seed, thread))

        is_provable = len(task.network.slots) <= MOST_PROVABLE_SLOTS
        methods = [
            Method("branch and bound", prover),
            Method("regions", improver, 0.25 if is_provable else 8, HEAD_START if is_provable else 0, racing=True),
        ]
        if plan := task.row_plan:
            methods.append(
                Method("rows", lambda _: Optimiser(task.row_search(plan, self.threads), incumbent), 2, HEAD_START)
            )
        return methods


class Count(NamedTuple):
    threads: int = 1
    limited: bool = False

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        """Counting by parts has little to show until its end, so another method enumerates from the incumbent."""
        if task.search is Search.PREFIX:
            return [Method("prefix", lambda _: Enumerator(task.prefix_search()))]
        from puzzlecli.crossword.kernels.counter import Counter

        def enumerator(thread: int) -> Worker:
            filler = Filler(task.domains(), 0)
            if incumbent.letters is not None:
                filler.hint(incumbent.letters)
            return Enumerator(filler)

        if task.rules.max_shared is not None:
            return [Method("propagate", enumerator)]
        methods = [Method("parts", lambda _: PartCounter(Counter(task.domains(), CACHE_BYTES // self.threads)))]
        if plan := task.row_plan:
            return [*methods, Method("rows", lambda _: Enumerator(task.row_search(plan, self.threads)), 2, HEAD_START)]
        return [*methods, Method("propagate", enumerator, 1 if self.limited else 0.05, HEAD_START)]


def _thread_seed(seed: int, thread: int) -> int:
    return seed + thread * 0x9E3779B97F4A7C15
