"""`solve`: a solution, a proof that it is unique, or a count."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.errors import InputError
from puzzlecli.kakuro import solver
from puzzlecli.kakuro.api import solution_suffixes
from puzzlecli.kakuro.api.batches import BatchJob
from puzzlecli.kakuro.api.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, open_stream
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.results import PrintSettings, Solution
from puzzlecli.render.paper import Paper
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.verbs.arguments import DEFAULT_SEED, chosen, require_positive, thread_count
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure, Formatted, Results, guards_inputs

if TYPE_CHECKING:
    from puzzlecli.kakuro.tracing import SearchListener
    from puzzlecli.verbs.trace import Watcher

    class _Options(TypedDict, total=False):
        unique: bool
        count: bool
        limit: int | None
        timeout: float | None
        seed: int | None
        jobs: int | None
        paper: str
        monitor: Monitor | None
        trace: str | os.PathLike[str] | None
        watch: Watcher | None


@overload
def solve(puzzle: HeldPuzzle, **options: Unpack[_Options]) -> Solution: ...  # type: ignore[overload-overlap]
@overload
def solve(puzzle: PuzzleInput, **options: Unpack[_Options]) -> Solution | Results[Solution | Failure]: ...  # type: ignore[overload-overlap]
@overload
def solve(puzzle: PuzzleBatch, **options: Unpack[_Options]) -> Results[Solution | Failure]: ...
@guards_inputs
def solve(
    puzzle: GivenPuzzles,
    *,
    unique: bool = False,
    count: bool = False,
    limit: int | None = None,
    timeout: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    paper: str = Paper.LETTER,
    monitor: Monitor | None = None,
    trace: str | os.PathLike[str] | None = None,
    watch: Watcher | None = None,
) -> Solution | Results[Solution | Failure]:
    """Solve a puzzle, or each of a batch. If there is no solution, its `conflict` says where to look.

    `unique` proves that there is one solution, or finds two. `count` counts them, up to `limit`.
    The events of the search are written to the file `trace`, and passed to `watch`.
    """
    if unique and count:
        raise InputError("choose one of --unique and --count")
    if limit is not None and not count:
        raise InputError("--limit goes with --count")
    require_positive(limit=limit, timeout=timeout)
    call, threads = Call.of(monitor), thread_count(jobs)
    printing = PrintSettings(chosen(Paper, paper), call)
    job = SolveJob(printing, unique, count, limit, timeout, DEFAULT_SEED if seed is None else seed)
    puzzles = open_stream(puzzle, call)
    call.stats["search"] = "run filtering, balance check, restarts"
    call.stats["puzzles"] = None if puzzles.is_batch else 1
    if trace is not None or watch:
        from puzzlecli.kakuro.api.traces import traced_batch, traced_solution  # Start-up: few calls are traced.

        if not puzzles.is_batch:
            return traced_solution(job, puzzles, trace, watch, call)
        return Results(lambda out: traced_batch(job, puzzles, trace, watch, call), solution_suffixes(count))
    if not puzzles.is_batch:
        with call.searching("solve"):
            return job.answer(puzzles.only(), call.budget, threads)

    def produce(out: Output | None) -> Generator[Solution | Failure | Formatted, None, None]:
        with call.timed("read, solve and write"):
            yield from job.results(puzzles, threads, call, out)

    return Results(produce, solution_suffixes(count))


class SolveJob(BatchJob[Solution]):
    def __init__(
        self,
        printing: PrintSettings,
        unique: bool,
        count: bool = False,
        limit: int | None = None,
        timeout: float | None = None,
        seed: int = DEFAULT_SEED,
    ) -> None:
        self._printing, self._unique, self._count = printing, unique, count
        self._limit, self._timeout, self._seed = limit, timeout, seed
        if count:
            self.group_runs = 0  # Any one count may be long.

    def answer(self, puzzle: Puzzle, budget: Budget, jobs: int = 1, listener: SearchListener | None = None) -> Solution:
        budget = budget.child(self._timeout)
        if self._count:
            from puzzlecli.kakuro.counting import count  # Start-up: only counts load it.

            outcome = count(puzzle, budget, limit=self._limit, jobs=jobs, seed=self._seed, listener=listener)
        else:
            outcome = solver.solve(puzzle, budget, unique=self._unique, seed=self._seed, listener=listener)
        result = Solution(outcome.status, puzzle.name, puzzle, outcome.rows, self._printing, self._unique)
        result._complete(outcome, budget)
        if self._count:
            result.count, result.exact = outcome.solutions, outcome.exact and result.status is outcome.status
        return result

    def bulk_settings(self) -> tuple[bool, bool, int]:
        return self._unique or self._count, False, self._seed

    def bulk_result(self, line: str, name: str | None, rows: list[str], rule: int, effort: int) -> Solution:
        result = Solution(Status.SOLVED, name, line, rows, self._printing, self._unique)
        if self._count:
            result.count, result.exact = 1, self._limit != 1
        return result
