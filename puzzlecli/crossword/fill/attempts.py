"""Tries to fill something with a limited effort, so that one hard question does not hold up many easy ones.

Effort is counted in steps of a few milliseconds, not timed, so the answers are the same on every machine.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from puzzlecli.crossword.fill.questions import First
from puzzlecli.crossword.fill.task import Task
from puzzlecli.parallel.portfolio import QUANTUM, OnSearch, Scheduler, Traceable, announcing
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


class SearchLog:
    """An `OnSearch` that can say afterwards what the searches cost, and where they failed."""

    def __init__(self) -> None:
        self._searches: list[Traceable] = []

    def __call__(self, method: str, search: Traceable) -> None:
        self._searches.append(search)

    def steps(self) -> int:
        return sum(getattr(search.problem, "work", 0) for search in self._searches) // QUANTUM

    def blame(self) -> list[float]:
        """Each slot's part in the failures. It is empty if no search kept count."""
        problems = (search.problem for search in self._searches)
        parts = [problem.domains.blame() for problem in problems if hasattr(problem, "domains")]
        return [sum(slot) for slot in zip(*parts, strict=True)]


def efforts(first: int = FIRST_STEPS) -> Iterator[int]:
    """The steps to allow each try at one question."""
    return (first * GROWTH**retry for retry in count())


def attempt(
    task: Task, budget: Budget, seed: int, steps: int, *, doubt: float = 0, on_search: OnSearch | None = None
) -> FillAttempt:
    """`doubt` is the least share of the proof, for each unit that the search for a fill gets."""
    found = task.incumbent()
    methods = First(seed, best_words_first=False, doubt=doubt).methods(task, found)
    scheduler = Scheduler(announcing(methods, on_search), lambda _: found.has_solution(), most_steps=steps)
    run_on_threads(scheduler, 1, budget)
    return FillAttempt(found.letters, found.letters is None and scheduler.exhausted is not None)
