"""Runs a search several times under a cap, and sums the runs up.

A *case* is a board. Each of its *trials* is one way to solve it, and becomes one *row* of the table.
"""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from puzzlecli import bundled
from puzzlecli.search.budget import SLICE_SECONDS, Budget
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import printable
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.implementations import Implementation
from puzzlecli.words.sources import Words

WARM_UP_SECONDS = 0.02
_UNITS = {0: "s", -3: "ms", -6: "µs", -9: "ns"}

T = TypeVar("T")


class BenchOptions(NamedTuple):
    """What a puzzle's `benchmarks.cases` is asked for. With neither files nor sizes, it has a series of its own."""

    files: Sequence[str]
    sizes: Sequence[tuple[int, int]]
    dictionary: Words
    impls: Sequence[Implementation]  # Empty for all of them.
    keep_accents: Accents
    seed: int
    best: bool = False  # Time the proof of the best score.
    cap: float = 2.0  # Seconds, for the untimed run that checks a user's class.

    def sources(self, puzzle: str) -> Iterator[tuple[str, Source]]:
        """Each file with its name, which has the folder too where two would be alike."""
        names = [os.path.basename(file) for file in self.files]
        for file, name in zip(self.files, names, strict=True):
            source = bundled.locate(file, bundled.boards(puzzle))
            yield name if file != "-" and names.count(name) == 1 else source.name, source

    def sizes_or(self, sides: Sequence[int]) -> Sequence[tuple[int, int]]:
        return self.sizes if self.files or self.sizes else [(side, side) for side in sides]


def numbered(name: str, boards: Sequence[T]) -> list[tuple[str, T]]:
    """The boards of one file, each with a name of its own."""
    return [(name if len(boards) == 1 else f"{name} #{number}", board) for number, board in enumerate(boards, 1)]


class RunOutcome(NamedTuple):
    status: Status
    nodes: int = 0
    lookups: int | None = None  # None if the search asks no dictionary.


Run: TypeAlias = Callable[[Budget], RunOutcome]


class Trial(NamedTuple):
    search: str
    impl: Implementation | None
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


@result_class
class Row(Result):
    """A run that was stopped has an infinite time, so no summary can pass the cap off as a time achieved."""

    case: Case
    trial: Trial
    outcome: RunOutcome
    times: Sequence[float]
    cap: float

    status = Status.SOLVED  # A capped row is a measurement too, so the exit code is 0.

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
        return self.outcome.status is Status.TIMEOUT

    def to_dict(self) -> dict[str, Any]:
        return {
            "board": self.case.name,
            "impl": self.trial.impl and str(self.trial.impl),
            "search": self.trial.search,
            "status": self.outcome.status,
            "seconds": self.seconds,
            "nodes": self.outcome.nodes,
            "lookups": self.outcome.lookups,
            "fastest": self.fastest,
            "slowest": self.slowest,
            "runs": len(self.times),
            "cap": self.cap if math.isfinite(self.cap) else None,
            "width": self.case.width,
            "height": self.case.height,
        }

    def __str__(self) -> str:
        return "\t".join(map(_field, self.to_dict().values())) + "\n"

    def _write_document(self, out: Output) -> None:
        record = {key: round(value, 6) if isinstance(value, float) else value for key, value in self.to_dict().items()}
        out.write_rows(list(record), [record])


def _field(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}"
    return "-" if value is None else printable(str(value))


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

    def time(self, run: Run, cap: float) -> tuple[RunOutcome, float]:
        budget = Budget(cap, self._check_outer)
        began = perf_counter()
        result = run(budget)
        seconds = perf_counter() - began - self._paused
        self._outer.count(result.nodes)
        return result, math.inf if result.status in (Status.TIMEOUT, Status.INTERRUPTED) else seconds

    def _check_outer(self, budget: Budget) -> None:
        if (began := perf_counter()) >= self._due:
            try:
                self._outer.check()
            finally:
                pause = perf_counter() - began
                self._paused += pause
                budget.deadline += pause
                self._due = began + pause + SLICE_SECONDS / 2


class TimeScale:
    """A log scale, between powers of ten, that holds every run and any cap that was reached."""

    def __init__(self, rows: Sequence[Row]) -> None:
        times = [max(row.cap if math.isinf(seconds) else seconds, 2e-9) for row in rows for seconds in row.times]
        self.powers = range(math.ceil(math.log10(min(times))) - 1, math.ceil(math.log10(max(times))) + 1)

    def share(self, seconds: float) -> float:
        """How far along the scale, from 0 to 1."""
        return max(0.0, math.log10(max(seconds, 1e-9)) - self.powers[0]) / (len(self.powers) - 1)


def power_label(power: int) -> str:
    """`100 ms` for -1."""
    unit = min(0, power // 3 * 3)
    return f"{10 ** (power - unit):,} {_UNITS[unit]}"
