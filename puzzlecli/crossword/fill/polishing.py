"""Replaces a first fill's weakest entries, within a counted effort that grows with what they cost."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from puzzlecli.crossword.fill.task import DAILY_CELLS, Task, WordTables
from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE, Objective, clean_value, shortfall
from puzzlecli.parallel.portfolio import Incumbent, OnSearch, announced, run_workers
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Stopped

TOLERATED_COST = shortfall(WEAK_SCORE)  # A fair entry or two seldom repay the set-up, which is a sixth of an easy job.
EFFORT_A_POINT = 1000  # For regions, by the fill's cost. So one weak entry gets some milliseconds.
MOST_EFFORT = 3_000_000  # For regions: about a tenth of a second.
BEAM_COST = 1000  # About ten weak entries. With so many, a beam search does better to fill the whole grid afresh.
BEAM_EFFORT = 6_000_000  # Enough for its first round of whole fills on a newspaper grid.


def cost_of(task: Task, letters: Sequence[int]) -> int:
    return sum(map(shortfall, task.word_scores(letters)))


def polish(task: Task, letters: Sequence[int], seed: int, budget: Budget, on_search: OnSearch | None) -> Sequence[int]:
    """The cleanest fill that it finds. Any fill answers the question, so a stop only ends the polishing."""
    if cost_of(task, letters) <= TOLERATED_COST:
        return letters
    from puzzlecli.crossword.fill.bounds import NeighbourhoodSearch  # Most easy grids need not load it.

    clean = _scored_clean(task)
    best = Incumbent(clean.score, letters)
    goals = [min(top, GOOD_SCORE) for top in clean.top_scores()]  # A list may have no good word of some length.

    def cost() -> int:
        values = map(clean_value, task.word_scores(best.letters or ()))
        return sum(max(0, goal - value) for goal, value in zip(goals, values, strict=True))

    # A small task gets less effort and no beam. A large one spreads its cost over corners, which regions mend.
    size, dailies = min(1, len(task.network.cells) / DAILY_CELLS), task.dailies

    def effort() -> float:
        return dailies * min(EFFORT_A_POINT * cost(), size * MOST_EFFORT)

    with suppress(Stopped):
        if size == 1 and cost() >= BEAM_COST * dailies:
            from puzzlecli.crossword.fill.beam import BeamRounds  # An easy grid need not load it.

            beam = announced("beam", BeamRounds(clean, best, seed), on_search)
            run_workers([beam], budget, until=lambda: beam.work >= BEAM_EFFORT or cost() == 0)
        regions = announced("regions", NeighbourhoodSearch(clean, best, seed), on_search)
        run_workers([regions], budget, until=lambda: regions.work >= effort())
    return best.letters or letters


def _scored_clean(task: Task) -> Task:
    """The same fills under the clean objective's curve. Dupes stay allowed, if they are."""
    if task.rules.objective is Objective.CLEAN:
        return task
    tables = WordTables(task.lexicon, task.network, Objective.CLEAN)
    tables.by_length = task.tables.by_length.rescored(clean_value)
    return task._replace(rules=task.rules._replace(objective=Objective.CLEAN), tables=tables)
