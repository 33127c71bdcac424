"""How a caller follows a running call, and stops it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import perf_counter
from typing import NamedTuple

from puzzlecli.search.budget import Budget

PROGRESS_SECONDS = 0.1


class Progress(NamedTuple):
    """How far a call has got. `facts` are the verb's own, such as `{"best": 61, "bound": 70}`."""

    seconds: float
    nodes: int
    facts: Mapping[str, object]


class Monitor:
    """Pass one as any function's `monitor`. The callbacks may run on the search's own threads.

    `on_progress` is called about ten times a second while a search runs. `on_note` gets the remarks that the command
    prints on stderr before its result, such as a fresh seed. An exception from either ends the call.
    """

    def __init__(
        self, on_progress: Callable[[Progress], None] | None = None, on_note: Callable[[str], None] | None = None
    ) -> None:
        self._call = Call(on_progress, on_note)

    def cancel(self) -> None:
        """Stop the call, from any thread. It gives its best so far, with the status `interrupted`.

        The monitor stays cancelled, so use a new one for the next call.
        """
        self._call.budget.cancel()

    @property
    def seconds(self) -> dict[str, float]:
        """The time spent in each stage so far, and in all since the monitor was made."""
        return {**self._call.seconds, "total": self._call.budget.elapsed}

    @property
    def stats(self) -> dict[str, object]:
        """The rest of what `--stats` prints: nodes, counts, and the search and dictionary that ran."""
        stats = {**self._call.stats, "nodes": self._call.stats.get("nodes", self._call.budget.nodes)}
        return {label: value for label, value in stats.items() if value is not None}


class Call:
    """The library's side of a monitor."""

    def __init__(
        self, on_progress: Callable[[Progress], None] | None = None, on_note: Callable[[str], None] | None = None
    ) -> None:
        self.budget = Budget(watcher=self._watch)  # Has no time limit: give each search a child of it.
        self.stats: dict[str, object] = {}
        self.seconds: dict[str, float] = {}
        self.is_searching = False
        self._on_progress, self._on_note = on_progress, on_note
        self._progress_due = perf_counter() + PROGRESS_SECONDS
        self._late_note: tuple[float, str] | None = None

    @classmethod
    def of(cls, monitor: Monitor | None) -> Call:
        return cls() if monitor is None else monitor._call

    def note(self, message: str) -> None:
        if self._on_note is not None:
            self._on_note(message)

    def note_after(self, seconds: float, message: str) -> None:
        """A note that is worth making only if a search is still going then."""
        self._late_note = (perf_counter() + seconds, message)

    @contextmanager
    def timed(self, stage: str) -> Iterator[None]:
        """Add the block's time to a stage of `--stats`."""
        began = perf_counter()
        try:
            yield
        finally:
            self.seconds[stage] = self.seconds.get(stage, 0.0) + perf_counter() - began

    @contextmanager
    def searching(self, stage: str = "search") -> Iterator[None]:
        """A timed stage that checks its budget often and never waits for input.

        Within it the command turns Ctrl-C into `cancel`, so that the search can give its best so far.
        """
        before, self.is_searching = self.is_searching, True
        try:
            with self.timed(stage):
                yield
        finally:
            self.is_searching = before

    def _watch(self, budget: Budget) -> None:
        if (now := perf_counter()) >= self._progress_due:
            self._progress_due = now + PROGRESS_SECONDS
            if (late := self._late_note) and now >= late[0]:
                self._late_note = None
                self.note(late[1])
            if self._on_progress is not None:
                self._on_progress(Progress(budget.elapsed, budget.nodes, dict(budget.facts)))
