"""Which methods find a fill, the best fill, and the count. No one search wins everywhere, so a few race.

Where two race, the likelier gets two thirds of the work, so the pair costs at most three times the better one.
A method is imported when it first joins, since start-up is most of an easy job.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from puzzlecli.crossword.fill.task import CACHE_BYTES, Task
from puzzlecli.crossword.fill.workers import Enumerator, Finder, Prover
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Method, Worker
from puzzlecli.parallel.tree_workers import Optimiser

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.prefix import BoundBuilder
    from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch
    from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
    from puzzlecli.crossword.fill.rows.row_search import RowSearch

JOIN_DELAY = 300_000  # In this much work, propagation solves most small grids without the row search's tables.
PROOF_DELAY = 500_000  # In this much work most grids are filled, without the proof's tables.
TRIES_DELAY = 20_000_000  # A grid that restarts have not filled by then is hard, and a beam search is likelier to.
TRIES_SHARE, MOST_TRIED_CELLS = 0.7, 1000  # It takes that share from the restarts.
MOST_PROVABLE_SLOTS = 36  # Beyond this, improving the best fill gets most of the work, and its proof little.
PROVABLE_SHARE = 0.25  # Up to that, each method that only improves gets this share, relative to the proof's.
IMPROVING_SHARE = 8  # Beyond it, those methods together get this share.
BEAM_SHARE = 7  # Of those 8, where words score. Regions keep the rest, for differences too small to steer a beam.
BEAM_DELAY = 3_000_000  # Where a proof is likely, it first gets about as long as the beam search takes to set up.


class First(NamedTuple):
    seed: int
    threads: int = 1
    best_words_first: bool = True
    doubt: float = 0  # If a proof is as likely as a fill, it joins at once, and has at least this share.

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        if task.search is FillSearch.PREFIX:
            return [Method("prefix", lambda _: Finder(prefix_search(task), incumbent))]
        from puzzlecli.crossword.fill.propagate import RestartSearch

        rows = _by_rows(task, self.threads, lambda search: Finder(search, incumbent))
        has_beam, beam_delay = not rows and len(task.network.cells) <= MOST_TRIED_CELLS, TRIES_DELAY * task.dailies

        def restarts(thread: int) -> Worker:
            search = RestartSearch(task, incumbent, _thread_seed(self.seed, thread), self.best_words_first)
            if has_beam:
                search.late_work, search.late_share = beam_delay, 1 - TRIES_SHARE
            return search

        def beam(thread: int) -> Worker:
            from puzzlecli.crossword.fill.beam import BeamTries

            return BeamTries(task, incumbent, _thread_seed(self.seed, thread), self.threads, self.best_words_first)

        # A fill that the proof comes upon takes no heed of scores.
        delay = QUANTUM // 2 if self.doubt else PROOF_DELAY * task.dailies
        proof = Method("crossings", lambda _: Prover(crossing_search(task), incumbent, delay, self.doubt), delay=delay)
        tries = [Method("beam", beam, TRIES_SHARE, beam_delay, racing=True)] * has_beam
        return [Method("propagate", restarts, racing=True), *(rows or [proof]), *tries]


class Best(NamedTuple):
    seed: int
    threads: int = 1
    builder: BoundBuilder | None = None  # For the prefix search, if its bound has been begun.

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        """Some prove the best score, and others only improve the incumbent, which has a fill already."""
        if task.search is FillSearch.PREFIX:
            from puzzlecli.crossword.fill.prefix import BoundBuilder

            builder = self.builder or BoundBuilder(task)
            return [Method("prefix", lambda _: Optimiser(builder.best_search(), incumbent))]
        from puzzlecli.crossword.fill.bounds import NeighbourhoodSearch
        from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound

        def regions(thread: int) -> Worker:
            return NeighbourhoodSearch(task, incumbent, _thread_seed(self.seed, thread))

        def beam(thread: int) -> Worker:
            from puzzlecli.crossword.fill.beam import BeamRounds

            return BeamRounds(task, incumbent, _thread_seed(self.seed, thread), self.threads)

        is_provable, by_words = len(task.network.slots) <= MOST_PROVABLE_SLOTS, task.rules.by_words
        regions_share = IMPROVING_SHARE - BEAM_SHARE if by_words else IMPROVING_SHARE
        share, delay = (PROVABLE_SHARE, JOIN_DELAY) if is_provable else (regions_share, 0)
        methods = [
            Method("branch and bound", lambda _: Optimiser(BranchAndBound(task, self.seed), incumbent)),
            Method("regions", regions, share, delay, racing=True),
        ]
        if by_words:
            share, delay = (PROVABLE_SHARE, BEAM_DELAY) if is_provable else (BEAM_SHARE, 0)
            methods.append(Method("beam", beam, share, delay, racing=True))
        return methods + _by_rows(task, self.threads, lambda search: Optimiser(search, incumbent))


class Count(NamedTuple):
    threads: int = 1
    limited: bool = False

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        """Counting by parts gives a poor lower bound until it ends, so another method enumerates fills beside it."""
        if task.search is FillSearch.PREFIX:
            return [Method("prefix", lambda _: Enumerator(prefix_search(task)))]
        from puzzlecli.crossword.fill.count import PartCounter
        from puzzlecli.crossword.fill.count.counter import CountByParts
        from puzzlecli.crossword.fill.propagate.domains import Domains

        def enumerator(thread: int) -> Worker:
            return Enumerator(crossing_search(task, incumbent.letters))

        rows = _by_rows(task, self.threads, Enumerator)
        if task.rules.max_shared is not None or task.rules.no_dupes:  # Any two slots may interact, so no part is apart.
            return [Method("crossings", enumerator), *rows]
        cache_bytes = CACHE_BYTES // self.threads
        parts = Method("parts", lambda _: PartCounter(CountByParts(Domains(task, lazy=True), cache_bytes)))
        return [parts, *(rows or [Method("crossings", enumerator, 1 if self.limited else 0.05, JOIN_DELAY)])]


Question: TypeAlias = First | Best | Count


def prefix_search(task: Task) -> PrefixSearch:
    from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch

    return PrefixSearch(task)


def crossing_search(task: Task, hint: Sequence[int] | None = None) -> CrossingSearch:
    from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
    from puzzlecli.crossword.fill.propagate.domains import Domains

    search = CrossingSearch(Domains(task, lazy=True))
    if hint is not None:
        search.hint(hint)
    return search


def _by_rows(task: Task, threads: int, worker_for: Callable[[RowSearch], Worker]) -> list[Method]:
    """The row search as a method, or nothing if it does not suit the task."""
    from puzzlecli.crossword.fill.rows import row_plan

    if (plan := row_plan(task)) is None:
        return []

    def worker(thread: int) -> Worker:
        from puzzlecli.crossword.fill.rows.row_search import RowSearch

        return worker_for(RowSearch(task, plan, threads))

    return [Method("rows", worker, 2, JOIN_DELAY)]


def _thread_seed(seed: int, thread: int) -> int:
    return seed + thread * 0x9E3779B97F4A7C15
