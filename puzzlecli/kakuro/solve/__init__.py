"""`solve`: a solution, a proof that it is unique, or a count."""

from collections.abc import Collection, Generator
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Any, Unpack, cast, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.errors import InputError
from puzzlecli.kakuro import solver
from puzzlecli.kakuro.batches import BatchJob, one_by_one
from puzzlecli.kakuro.formats import PRINT_SUFFIXES
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, PuzzleStream, open_stream
from puzzlecli.kakuro.results import KakuroResult, PrintSettings, grid_text
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.verbs.arguments import fixed_seed, thread_count
from puzzlecli.verbs.batches import Answer
from puzzlecli.verbs.declaring import Option, verb, with_defaults
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import CallOptions, PageOptions, SearchOptions, TraceOptions, page_style, require_pages
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, Formatted, Results, result_class

if TYPE_CHECKING:
    from puzzlecli.kakuro.solve.tracing import SearchListener


class SolveOptions(CallOptions, SearchOptions, PageOptions, TraceOptions, total=False):
    unique: Annotated[bool, Option("Prove that there is one solution, or show two.", default=False)]
    count: Annotated[bool, Option("Count the solutions.", default=False)]
    limit: Annotated[int | None, Option("Stop counting at N solutions.", "N", least=1)]


@result_class
class Solution(KakuroResult):
    """`grid` is a verified solution, or None. With a grid the result is true, even if that is not `unique`.

    After a count, `count` is the number of solutions if `exact`, and else a lower bound.
    """

    grid: list[str] | None
    _printing: PrintSettings = field(compare=False)
    _asks_unique: bool
    count: int | None = None
    exact: bool | None = None

    _views = "puzzlecli.kakuro.solve.view"

    @property
    def unique(self) -> bool | None:
        """None unless that was asked, and the search finished."""
        return self.status is Status.SOLVED if self._asks_unique and self.status not in STOP_NOTES else None

    def to_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {"name": self.name, "status": self.status, "grid": self.grid}
        if self.count is not None:
            record.update(count=self.count, exact=self.exact)
        elif self._asks_unique:
            record["unique"] = self.unique
        return record if self.status is Status.SOLVED else record | self._cause_fields()

    def __bool__(self) -> bool:
        return self.grid is not None

    def __str__(self) -> str:
        if self.count is not None:
            return f"{self.status if self._number and self.status in STOP_NOTES else self.count}\n"
        if self.grid is None or (self._number and self.status is not Status.SOLVED):
            return super().__str__()
        return grid_text(self.grid) + "\n" + grid_text(self.other) if self.other else grid_text(self.grid)

    def _note(self) -> str | None:
        if self.status in STOP_NOTES and self.count is not None:
            return f"{self._cause()}; the count is unproved, a lower bound"
        if self.status in STOP_NOTES and self.grid is not None:
            return f"{self._cause()}; that this is the only solution is unproved"
        if self.status is Status.SOLVED and self.exact is False and not self._number:
            return "stopped at --limit; there may be more"
        return super()._note()

    def _documents(self) -> Collection[str]:
        return PRINT_SUFFIXES if self.count is None else ()

    def _write(self, out: Output) -> None:
        require_pages(self._printing.style, out.document)
        if self.count is None:
            super()._write(out)
        else:  # Zero is a count too.
            out.emit(self.to_dict, self.__str__, self._view, gap=True)

    def _write_document(self, out: Output) -> None:
        self._printing.add(out, self.puzzle, None if self._printing.style.answers is False else self.grid, solved=True)


@overload
def solve(puzzle: HeldPuzzle, **options: Unpack[SolveOptions]) -> Solution: ...  # type: ignore[overload-overlap]
@overload
def solve(puzzle: PuzzleInput, **options: Unpack[SolveOptions]) -> Solution | Results[Solution | Failure]: ...  # type: ignore[overload-overlap]
@overload
def solve(puzzle: PuzzleBatch, **options: Unpack[SolveOptions]) -> Results[Solution | Failure]: ...
@verb(writes=lambda options: () if options["count"] else PRINT_SUFFIXES)
def solve(puzzle: GivenPuzzles, **options: Unpack[SolveOptions]) -> Solution | Results[Solution | Failure]:
    """Solve a puzzle, or a batch.

    If there is no solution, it says where to look.

    Examples:
    puzzle kakuro newspaper
    puzzle kakuro mine.kak --unique
    puzzle kakuro open --watch
    puzzle kakuro many.jsonl --format json
    puzzle kakuro newspaper -o answer.svg
    """
    if options["unique"] and options["count"]:
        raise InputError("choose one of --unique and --count")
    if options["limit"] is not None and not options["count"]:
        raise InputError("--limit goes with --count")
    call, cores, documents = (
        Call.of(options["monitor"]),
        thread_count(options["jobs"]),
        () if options["count"] else PRINT_SUFFIXES,
    )
    style = page_style(options)
    job, puzzles = SolveJob(options, PrintSettings(style, call)), open_stream(puzzle, call)
    call.stats["search"] = "run filtering, balance check, restarts"
    call.stats["puzzles"] = 0 if puzzles.is_batch else 1
    if options["trace"] is not None or options["watch"]:
        if puzzles.is_batch:
            return Results(lambda _: _traced(job, puzzles, options, call), documents)
        (solution,) = _traced(job, puzzles, options, call)
        return cast(Solution, solution)

    def produce(out: Output | None) -> Generator[Solution | Failure | Formatted, None, None]:
        if out is not None:
            require_pages(style, out.document)
        yield from job.results(puzzles, cores, call, out)

    if puzzles.is_batch:
        return Results(produce, documents)
    with call.searching("solve"):
        return job.answer(puzzles.only(), call.budget, cores)


def _traced(
    job: "SolveJob", puzzles: PuzzleStream, options: SolveOptions, call: Call
) -> Generator[Answer[Solution], None, None]:
    """The same search, on one thread, with a listener."""
    from puzzlecli.kakuro.solve.tracing import SearchListener  # Few calls are traced.
    from puzzlecli.verbs.trace import tracing

    def answer(puzzle: Puzzle, *number: int) -> Solution:
        assert tracer is not None
        with call.searching("solve"):
            return job.answer(puzzle, call.budget, listener=SearchListener(tracer, call, puzzle, *number))

    with tracing(options["trace"], options["watch"], call) as tracer:
        if puzzles.is_batch:
            yield from one_by_one(
                puzzles, lambda each: answer(each, cast(int, call.stats["puzzles"]) + 1), call, gap=True
            )
        else:
            yield answer(puzzles.only())


class SolveJob(BatchJob[Solution]):
    def __init__(self, given: SolveOptions, printing: PrintSettings) -> None:
        options = with_defaults(SolveOptions, given)
        self._printing, self._unique, self._count = printing, options["unique"], options["count"]
        self._limit, self._timeout = options["limit"], options["timeout"]
        self._seed = fixed_seed(options["seed"])
        if self._count:
            self.group_runs = 0  # Any one count may be long.

    def answer(
        self, puzzle: Puzzle, budget: Budget, jobs: int = 1, listener: "SearchListener | None" = None
    ) -> Solution:
        budget = budget.child(self._timeout)
        if self._count:
            from puzzlecli.kakuro.solve.counting import count  # Start-up: only counts load it.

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
