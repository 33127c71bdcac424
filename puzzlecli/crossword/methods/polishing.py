"""Replaces a first fill's weakest entries, by refilling small regions around them for a counted effort."""

from __future__ import annotations

import os
from collections.abc import Callable

from puzzlecli.crossword.methods.neighbourhoods import NeighbourhoodSearch
from puzzlecli.crossword.rules import GOOD_SCORE, clean_value
from puzzlecli.crossword.task import Task
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import Walker

EFFORT_A_POINT = int(
    os.environ.get("EP", 500)
)  # For each point that the entries below a good score cost on the clean curve.
MOST_EFFORT = int(os.environ.get("ME", 8_000_000))


def polish(
    task: Task, found: Incumbent, seed: int, budget: Budget, on_walker: Callable[[str, Walker], None] | None = None
) -> None:
    """Leaves the cleanest fill so far in `found`, even if it is stopped."""
    clean = task.scored_clean()
    best = Incumbent(clean.score)
    best.offer(found.letters or ())
    search = NeighbourhoodSearch(clean, best, seed, is_brief=True)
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
    cost = sum(GOOD_SCORE - clean_value(score) for score in scores if score < GOOD_SCORE)
    return min(EFFORT_A_POINT * cost, MOST_EFFORT)
