"""The events of a search, for `--trace` and `--watch`. Each puzzle turns the walker's events into its own terms."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, TypeAlias

from puzzlecli import limits
from puzzlecli.search.status import Status
from puzzlecli.text.files import files_read
from puzzlecli.text.printable import json_line
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Result, result_class

EventName: TypeAlias = Literal["take", "undo", "found"]


@result_class
class TraceEvent(Result):
    """A choice that was made or taken back, or a solution. `details` are in the puzzle's own terms.

    `rich.print` draws the board as the search had it then.
    """

    event: EventName
    depth: int
    details: dict[str, Any]

    status = Status.SOLVED

    def to_dict(self) -> dict[str, Any]:
        return {"event": self.event, "depth": self.depth, **self.details}

    def __str__(self) -> str:
        return " ".join([self.event, *(f"{key}={value}" for key, value in self.details.items())]) + "\n"


Watcher: TypeAlias = Callable[[TraceEvent], object]


class Tracer:
    """Passes events to a trace file and to a watcher, up to the limit."""

    def __init__(self, file: Output | None, watch: Watcher | None, call: Call) -> None:
        self._file, self._watch, self._call = file, watch, call
        self._events = 0

    def emit(self, event: TraceEvent) -> bool:
        """False once no more are wanted: the search then drops its listener, and runs on at full speed."""
        if self._events >= limits.TRACE_EVENTS:
            if self._events == limits.TRACE_EVENTS:
                self._events += 1
                self._call.note(f"the trace stops at its limit of {limits.TRACE_EVENTS:,} events; the search goes on")
            return False
        self._events += 1
        if self._file is not None:
            self._file.write(json_line(event.to_dict()))
        if self._watch is not None and self._watch(event) is False:
            self._watch = None
        self._call.budget.check()  # A watcher may be slow, and a slice holds many events.
        return self._file is not None or self._watch is not None


@contextmanager
def tracing(trace: str | os.PathLike[str] | None, watch: Watcher | None, call: Call) -> Iterator[Tracer | None]:
    """None if neither is wanted. A search that is stopped keeps its trace; one that raises an error does not."""
    if trace is None:
        yield None if watch is None else Tracer(None, watch, call)
        return
    with Output(os.fsdecode(trace), None) as file:
        file.inputs = files_read()  # It grows as a batch is read.
        file.write("")
        yield Tracer(file, watch, call)
