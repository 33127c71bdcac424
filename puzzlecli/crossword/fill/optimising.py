"""Which methods look for the best fill: some prove, and others only improve the incumbent."""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.crossword.fill.choice import JOIN_DELAY, thread_seed
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.workers import Optimiser
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.parallel.portfolio import Incumbent, Method, Worker

MOST_PROVABLE_SLOTS = 36  # Beyond this, improving the fill gets most of the work, and the proof little.
PROVABLE_SHARE = 0.25  # Up to that, of each method that only improves, relative to the proof's.
IMPROVING_SHARE = 8  # Beyond it, of those methods together.
BEAM_SHARE = 7  # Of those 8, where words score. Regions keep the rest, for differences too small to steer a beam.
BEAM_DELAY = 3_000_000  # Where a proof is likely, it first gets about as long as the beam search takes to set up.


class Best(NamedTuple):
    seed: int
    threads: int = 1
    by_prefix: bool = False

    def methods(self, task: Task, incumbent: Incumbent) -> list[Method]:
        """The incumbent has a fill already."""
        if self.by_prefix or task.search is FillSearch.PREFIX:
            return [Method("prefix", lambda _: Optimiser(task.prefix_search(optimising=True), incumbent))]
        from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound
        from puzzlecli.crossword.fill.bounds.neighbourhoods import NeighbourhoodSearch

        def prover(thread: int) -> Worker:
            return Optimiser(BranchAndBound(task.domains(), self.seed, task.points, task.rules.by_words), incumbent)

        def neighbourhoods(thread: int) -> Worker:
            return NeighbourhoodSearch(task, incumbent, thread_seed(self.seed, thread))

        def beam(thread: int) -> Worker:
            from puzzlecli.crossword.fill.beam.beam_rounds import BeamRounds  # Many a proof ends before this joins.

            return BeamRounds(task, incumbent, thread_seed(self.seed, thread), self.threads)

        is_provable, by_words = len(task.network.slots) <= MOST_PROVABLE_SLOTS, task.rules.by_words
        regions_share = IMPROVING_SHARE - BEAM_SHARE if by_words else IMPROVING_SHARE
        share, delay = (PROVABLE_SHARE, JOIN_DELAY) if is_provable else (regions_share, 0)
        methods = [Method("branch and bound", prover), Method("regions", neighbourhoods, share, delay, racing=True)]
        if by_words:
            share, delay = (PROVABLE_SHARE, BEAM_DELAY) if is_provable else (BEAM_SHARE, 0)
            methods.append(Method("beam", beam, share, delay, racing=True))
        if plan := task.row_plan:
            methods.append(
                Method("rows", lambda _: Optimiser(task.row_search(plan, self.threads), incumbent), 2, JOIN_DELAY)
            )
        return methods
