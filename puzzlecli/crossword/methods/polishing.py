"""Replaces a first fill's weakest entries, by refilling small regions around them for a counted effort."""

from __future__ import annotations

from collections.abc import Callable

from puzzlecli.crossword.methods.neighbourhoods import NeighbourhoodSearch
from puzzlecli.crossword.rules import shortfall
from puzzlecli.crossword.task import Task
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import Walker

EFFORT_A_POINT = 1200  # Of the weak entries' shortfall. So one weak entry gets some milliseconds.
MOST_EFFORT = 6_000_000  # About a third of a second.


def polish(
    task: Task, found: Incumbent, seed: int, budget: Budget, on_walker: Callable[[str, Walker], None] | None = None
) -> None:
    """Leaves the cleanest fill so far in `found`, even if it is stopped."""
    clean = task.scored_clean()
    best = Incumbent(clean.score)
    best.offer(found.letters or ())
    search = NeighbourhoodSearch(clean, best, seed)
    if on_walker is not None:
        on_walker("regions", search.walker)
    search.begin(Job())
    try:
        while search.work < _effort(task.word_scores(best.letters or ())):
            search.step(budget)
    finally:
        found.letters, found.score = best.letters, task.score(best.letters or ())


def _effort(scores: list[int]) -> int:
    """It shrinks as the fill improves."""
    return min(EFFORT_A_POINT * sum(map(shortfall, scores)), MOST_EFFORT)
