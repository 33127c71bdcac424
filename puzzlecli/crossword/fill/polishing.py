"""Replaces a first fill's weakest entries, within a counted effort that grows with what they cost.

Any fill answers the question, so a stop only ends the polishing.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from puzzlecli.crossword.fill.task import DAILY_CELLS, Task, WordTables
from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE, Objective, Rules, shortfall
from puzzlecli.parallel.portfolio import Incumbent, OnSearch, announced, run_workers
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Stopped

TOLERATED_COST = shortfall(WEAK_SCORE)  # A fair entry or two seldom repay the set-up, which is a sixth of an easy job.
EFFORT_A_POINT = 10_000  # For regions, by the fill's cost. So one weak entry gets some hundredths of a second.
MOST_EFFORT = 3_000_000  # For regions: about a tenth of a second.
BEAM_COST = 400  # About five fair entries. With so many, a beam search does better to fill the whole grid afresh.
BEAM_WIDTH, BEAM_EFFORT = 160, 26_000_000  # Two or three whole fills of a 15x15, which beat many narrower ones.
SOLID_SCORE, SLOPE, STEP = 65, 3, 10


def polish_value(score: int) -> int:
    """Steeper below a solid score, and again below a good one. The clean scale would settle for barely good entries."""
    below_good = STEP + SLOPE * (GOOD_SCORE - score) if score < GOOD_SCORE else 0
    return score - (SLOPE - 1) * max(0, SOLID_SCORE - score) - below_good


class _PolishingRules(Rules):
    def value(self, score: int) -> int:
        return polish_value(score)


def cost_of(task: Task, letters: Sequence[int]) -> int:
    return sum(map(shortfall, task.word_scores(letters)))


def refill_whole(
    task: Task, letters: Sequence[int], seed: int, budget: Budget, on_search: OnSearch | None
) -> Sequence[int]:
    """The best of a beam search's fills, if this one is poor enough. This one may have dupes that the task forbids."""
    # A large grid spreads its cost over corners, which regions mend.
    least_cost = BEAM_COST * task.dailies**2
    if len(task.network.cells) < DAILY_CELLS or cost_of(task, letters) < least_cost:
        return letters
    from puzzlecli.crossword.fill.beam import BeamRounds  # An easy grid need not load it.

    fill = _Polished(task, letters)
    if fill.cost() >= least_cost:
        rounds = BeamRounds(fill.task, fill.best, seed, first_width=BEAM_WIDTH // task.dailies**2)
        beam = announced("beam", rounds, on_search)
        with suppress(Stopped):
            run_workers([beam], budget, until=lambda: beam.work >= BEAM_EFFORT or fill.cost() == 0)
    return fill.letters


def refill_regions(
    task: Task, letters: Sequence[int], seed: int, budget: Budget, on_search: OnSearch | None
) -> Sequence[int]:
    """The fill, mended around its weak entries. A small task gets less effort."""
    if cost_of(task, letters) <= TOLERATED_COST:
        return letters
    from puzzlecli.crossword.fill.bounds import NeighbourhoodSearch  # Most easy grids need not load it.

    fill, most = _Polished(task, letters), MOST_EFFORT * min(1, len(task.network.cells) / DAILY_CELLS)
    regions = announced("regions", NeighbourhoodSearch(fill.task, fill.best, seed), on_search)
    with suppress(Stopped):
        run_workers(
            [regions], budget, until=lambda: regions.work >= task.dailies * min(EFFORT_A_POINT * fill.cost(), most)
        )
    return fill.letters


class _Polished:
    """A fill that searches improve, under a task that has the same fills and scores them by `polish_value`."""

    def __init__(self, task: Task, letters: Sequence[int]) -> None:
        if task.rules.objective is not Objective.CLEAN:
            tables = WordTables(task.lexicon, task.network, Objective.CLEAN)
            tables.by_length = task.tables.by_length.rescored(polish_value)
            task = task._replace(rules=_PolishingRules(*task.rules._replace(objective=Objective.CLEAN)), tables=tables)
        self.task, self.best = task, Incumbent(task.score, letters)
        self._goals = [min(top, task.rules.value(GOOD_SCORE)) for top in task.top_scores()]

    @property
    def letters(self) -> Sequence[int]:
        return self.best.letters or ()

    def cost(self) -> int:
        """That of the entries which could be better. A list may have no good word of some length."""
        scores = zip(self.task.word_scores(self.letters), self._goals, strict=True)
        return sum(shortfall(score) for score, goal in scores if self.task.rules.value(score) < goal)
