"""Replaces a first fill's weakest entries, within a counted effort that grows with what they cost."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from puzzlecli.crossword.fill.task import DAILY_CELLS, Task
from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE, clean_value, shortfall
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import Walker

TOLERATED_COST = shortfall(WEAK_SCORE)  # A fair entry or two seldom repay the set-up, which is a sixth of an easy job.
EFFORT_A_POINT = 1000  # For regions, by the fill's cost. So one weak entry gets some milliseconds.
MOST_EFFORT = 3_000_000  # For regions: about a tenth of a second.
BEAM_COST = 1000  # About ten weak entries. With so many, a beam search does better to fill the whole grid afresh.
BEAM_EFFORT = 6_000_000  # Enough for its first round of whole fills on a newspaper grid.


def cost_of(task: Task, letters: Sequence[int]) -> int:
    return sum(map(shortfall, task.word_scores(letters)))


def polish(
    task: Task, found: Incumbent, seed: int, budget: Budget, on_walker: Callable[[str, Walker], None] | None = None
) -> None:
    """Leaves the cleanest fill so far in `found`, even if it is stopped."""
    if cost_of(task, found.letters or ()) <= TOLERATED_COST:
        return
    from puzzlecli.crossword.fill.bounds.neighbourhoods import NeighbourhoodSearch  # Most easy grids need not load it.

    clean = task.scored_clean()
    best = Incumbent(clean.score)
    best.offer(found.letters or ())
    goals = [min(top, GOOD_SCORE) for top in clean.top_scores()]  # A list may have no good word of some length.

    def cost() -> int:
        values = map(clean_value, task.word_scores(best.letters or ()))
        return sum(max(0, goal - value) for goal, value in zip(goals, values, strict=True))

    # A small task gets less effort and no beam. A large one spreads its cost over corners, which regions mend.
    size, dailies = min(1, len(task.network.cells) / DAILY_CELLS), task.dailies
    try:
        if size == 1 and cost() >= BEAM_COST * dailies:
            from puzzlecli.crossword.fill.beam.beam_rounds import BeamRounds  # An easy grid need not load it.

            beam = BeamRounds(clean, best, seed)
            if on_walker is not None:
                on_walker("beam", beam.walker)
            while beam.work < BEAM_EFFORT and cost() > 0:
                beam.step(budget)
        search = NeighbourhoodSearch(clean, best, seed)
        if on_walker is not None:
            on_walker("regions", search.walker)
        search.begin(Job())
        while search.work < dailies * min(EFFORT_A_POINT * cost(), size * MOST_EFFORT):
            search.step(budget)
    finally:
        found.letters, found.score = best.letters, task.score(best.letters or ())
