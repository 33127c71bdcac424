"""Tries to fill something with a limited effort, so that one hard question does not hold up many easy ones.

Effort is counted in steps of a few milliseconds, not timed, so the answers are the same on every machine.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from puzzlecli.crossword.fill.questions import First
from puzzlecli.crossword.fill.task import Task
from puzzlecli.parallel.portfolio import Incumbent, Scheduler
from puzzlecli.parallel.portfolio_threads import run_on_threads
from puzzlecli.search.budget import Budget

FIRST_STEPS = 8  # Enough to fill an ordinary 15x15.
GROWTH = 4  # Each retry starts afresh, so the earlier tries add a third to the last.


class FillAttempt(NamedTuple):
    """It found a fill's `letters`, or `refuted` the task, or did neither before its effort ran out."""

    letters: Sequence[int] | None
    refuted: bool

    @property
    def undecided(self) -> bool:
        return self.letters is None and not self.refuted


def efforts() -> Iterator[int]:
    """The steps to allow each try at one question."""
    return (FIRST_STEPS * GROWTH**retry for retry in count())


def attempt(task: Task, budget: Budget, seed: int, steps: int) -> FillAttempt:
    found = Incumbent(task.score)
    methods = First(seed, best_words_first=False).methods(task, found)
    scheduler = Scheduler(methods, lambda _: found.has_solution(), most_steps=steps)
    run_on_threads(scheduler, 1, budget)
    return FillAttempt(found.letters, found.letters is None and scheduler.exhausted is not None)
