"""`solve` with `trace` or `watch`: the same search, on one thread, with a listener."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import TYPE_CHECKING

from puzzlecli.kakuro.api.batches import one_by_one
from puzzlecli.kakuro.api.reading import PuzzleStream
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.results import Solution
from puzzlecli.kakuro.tracing import SearchListener
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.results import Failure, Formatted
from puzzlecli.verbs.trace import Watcher, tracing

if TYPE_CHECKING:
    from puzzlecli.kakuro.api.solving import SolveJob

TracePath = str | os.PathLike[str] | None


def traced_solution(
    job: SolveJob, puzzles: PuzzleStream, trace: TracePath, watch: Watcher | None, call: Call
) -> Solution:
    puzzle = puzzles.only()
    with tracing(trace, watch, call) as tracer, call.searching("solve"):
        assert tracer is not None
        return job.answer(puzzle, call.budget, listener=SearchListener(tracer, call, puzzle))


def traced_batch(
    job: SolveJob, puzzles: PuzzleStream, trace: TracePath, watch: Watcher | None, call: Call
) -> Generator[Solution | Failure | Formatted, None, None]:
    def answer(puzzle: Puzzle) -> Solution:
        assert tracer is not None
        number = call.stats.get("puzzles", 0)
        assert isinstance(number, int)
        return job.answer(puzzle, call.budget, listener=SearchListener(tracer, call, puzzle, number + 1))

    call.stats["puzzles"] = 0
    with tracing(trace, watch, call) as tracer, call.timed("read, solve and write"):
        yield from one_by_one(puzzles, answer, call, gap=job.gap)
