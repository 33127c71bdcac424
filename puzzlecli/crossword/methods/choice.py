"""Which methods answer each question. No one search wins everywhere, so the shape of the task picks a few to race.

Where two race, the likelier gets two thirds of the work, so the pair costs at most three times the better one.
"""

from __future__ import annotations

from puzzlecli.crossword.kernels.filler import Filler
from puzzlecli.crossword.methods.restarts import Restarter
from puzzlecli.crossword.methods.workers import Enumerator, Finder, Incumbent, Optimiser, PartCounter
from puzzlecli.crossword.rules import Search
from puzzlecli.crossword.task import CACHE_BYTES, Task
from puzzlecli.search.portfolio import Method, Worker

HEAD_START = 300_000  # Propagation settles most small grids before the row search would have built its tables.
SUSPICION = 20_000_000  # After this much, there may well be no fill, and threads start to share out a proof.
MOST_PROVABLE_SLOTS = 36


def _thread_seed(seed: int, thread: int) -> int:
    return seed + thread * 0x9E3779B97F4A7C15


def for_first(
    task: Task, incumbent: Incumbent, seed: int, threads: int, *, proving: bool = False, picky: bool = True
) -> list[Method]:
    """With `picky`, the better words are tried first. With `proving`, threads share out a proof that there is none."""
    if task.search is Search.PREFIX:
        return [Method("prefix", lambda _: Finder(task.prefix_search(), incumbent))]
    methods = [Method("propagate", lambda n: Restarter(task, incumbent, _thread_seed(seed, n), picky), racing=True)]
    if plan := task.row_plan:
        methods.append(Method("rows", lambda _: Finder(task.row_search(plan, threads), incumbent), 2, HEAD_START))
    elif proving and threads > 1:
        methods.append(Method("exhaust", lambda _: Finder(Filler(task.domains(), seed), incumbent), 2, SUSPICION))
    return methods


def for_best(task: Task, incumbent: Incumbent, seed: int, threads: int) -> list[Method]:
    """The incumbent has a fill already."""
    if task.search is Search.PREFIX:
        return [Method("prefix", lambda _: Optimiser(task.prefix_search(optimising=True), incumbent))]
    from puzzlecli.crossword.kernels.bounder import Bounder
    from puzzlecli.crossword.methods.improver import Improver

    def prover(thread: int) -> Worker:
        return Optimiser(Bounder(task.domains(), seed, task.points, task.rules.by_words), incumbent)

    def improver(thread: int) -> Worker:
        return Improver(task, incumbent, _thread_seed(seed, thread))

    is_provable = len(task.network.slots) <= MOST_PROVABLE_SLOTS
    methods = [
        Method("branch and bound", prover),
        Method("regions", improver, 0.25 if is_provable else 8, HEAD_START if is_provable else 0, racing=True),
    ]
    if plan := task.row_plan:
        methods.append(Method("rows", lambda _: Optimiser(task.row_search(plan, threads), incumbent), 2, HEAD_START))
    return methods


def for_count(task: Task, known: Incumbent, threads: int, limited: bool) -> list[Method]:
    """`known` has a fill to start from. Counting by parts has little to show until its end, so one also enumerates."""
    if task.search is Search.PREFIX:
        return [Method("prefix", lambda _: Enumerator(task.prefix_search()))]
    from puzzlecli.crossword.kernels.counter import Counter

    def enumerator(thread: int) -> Worker:
        filler = Filler(task.domains(), 0)
        if known.letters is not None:
            filler.hint(known.letters)
        return Enumerator(filler)

    if task.rules.max_shared is not None:
        return [Method("propagate", enumerator)]
    methods = [Method("parts", lambda _: PartCounter(Counter(task.domains(), CACHE_BYTES // threads)))]
    if plan := task.row_plan:
        return [*methods, Method("rows", lambda _: Enumerator(task.row_search(plan, threads)), 2, HEAD_START)]
    return [*methods, Method("propagate", enumerator, 1 if limited else 0.05, HEAD_START)]
