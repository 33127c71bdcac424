"""Runs a search several times under a cap, and sums the runs up.

A *case* is a board. Each of its *trials* is one way to solve it, and becomes one *row* of the table.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from statistics import median
from time import perf_counter
from typing import NamedTuple, TypeAlias

from puzzlecli.search.budget import SLICE_SECONDS, Budget
from puzzlecli.search.status import Status
from puzzlecli.words.interface import Impl

WARM_UP_SECONDS = 0.02


class Result(NamedTuple):
    status: Status
    nodes: int = 0
    lookups: int | None = None  # None if the search asks no dictionary.


Run: TypeAlias = Callable[[Budget], Result]


class Trial(NamedTuple):
    search: str
    impl: Impl | None
    prepare: Callable[[], Run]  # Does all the building, which is not timed.

    @property
    def label(self) -> str:
        return str(self.impl or self.search)


class Case(NamedTuple):
    name: str
    width: int
    height: int
    trials: Sequence[Trial]

    @property
    def size(self) -> str:
        return f"{self.width}x{self.height}"


class Row(NamedTuple):
    """A run that was stopped has an infinite time, so no summary can pass the cap off as a time achieved."""

    case: Case
    trial: Trial
    result: Result
    times: Sequence[float]
    cap: float

    @property
    def seconds(self) -> float | None:
        """The median, unless it lies beyond the cap."""
        return _achieved(median(self.times))

    @property
    def fastest(self) -> float | None:
        return _achieved(min(self.times))

    @property
    def slowest(self) -> float | None:
        return _achieved(max(self.times))

    @property
    def is_capped(self) -> bool:
        return self.result.status is Status.TIMEOUT

    def record(self) -> dict[str, object]:
        return {
            "board": self.case.name,
            "impl": self.trial.impl,
            "search": self.trial.search,
            "status": self.result.status,
            "seconds": self.seconds,
            "nodes": self.result.nodes,
            "lookups": self.result.lookups,
            "fastest": self.fastest,
            "slowest": self.slowest,
            "runs": len(self.times),
            "cap": self.cap if math.isfinite(self.cap) else None,
            "width": self.case.width,
            "height": self.case.height,
        }


def _achieved(seconds: float) -> float | None:
    return round(seconds, 9) if math.isfinite(seconds) else None


def measure(case: Case, trial: Trial, runs: int, cap: float, outer: Budget) -> Row:
    """Up to `runs` runs, and no more once half of them are capped. Cancelling `outer` gives a row without a time."""
    run = trial.prepare()
    result, _ = _Stopwatch(outer).time(run, min(cap, WARM_UP_SECONDS))  # Imports and cold caches are not the search.
    times: list[float] = []
    finished, capped = result, 0
    while result.status is not Status.INTERRUPTED and len(times) < runs:
        result, seconds = _Stopwatch(outer).time(run, cap)
        times.append(seconds)
        if result.status is not Status.TIMEOUT:
            finished = result
        elif 2 * (capped := capped + 1) >= len(times):
            return Row(case, trial, result, times, cap)
    if result.status is Status.INTERRUPTED:
        return Row(case, trial, result, [math.inf], cap)
    return Row(case, trial, finished, times, cap)


class _Stopwatch:
    """Times one run. It stands still, and so does the cap, while the outer budget draws its progress."""

    def __init__(self, outer: Budget) -> None:
        self._outer = outer
        self._paused = self._due = 0.0

    def time(self, run: Run, cap: float) -> tuple[Result, float]:
        budget = Budget(cap, self._attend)
        began = perf_counter()
        result = run(budget)
        seconds = perf_counter() - began - self._paused
        self._outer.count(result.nodes)
        return result, math.inf if result.status in (Status.TIMEOUT, Status.INTERRUPTED) else seconds

    def _attend(self, budget: Budget) -> None:
        if (began := perf_counter()) >= self._due:
            try:
                self._outer.check()
            finally:
                pause = perf_counter() - began
                self._paused += pause
                budget.deadline += pause
                self._due = began + pause + SLICE_SECONDS / 2
