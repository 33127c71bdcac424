"""`convert`: a puzzle in another format, or for print."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.kakuro.api.batches import one_by_one
from puzzlecli.kakuro.api.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, open_stream
from puzzlecli.kakuro.api.solving import SolveJob
from puzzlecli.kakuro.formats import PUZZLE_SUFFIXES
from puzzlecli.kakuro.formats.results import Conversion, WriteSettings
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.render.paper import Paper
from puzzlecli.search.status import Status
from puzzlecli.verbs.arguments import require_positive
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import Failure, Formatted, Results, guards_inputs

if TYPE_CHECKING:

    class _Options(TypedDict, total=False):
        timeout: float | None
        to: str | None
        answers: bool | None
        paper: str
        monitor: Monitor | None
        title: str | None
        per_page: int | None


@overload
def convert(puzzle: HeldPuzzle, **options: Unpack[_Options]) -> Conversion: ...  # type: ignore[overload-overlap]
@overload
def convert(puzzle: PuzzleInput, **options: Unpack[_Options]) -> Conversion | Results[Conversion | Failure]: ...  # type: ignore[overload-overlap]
@overload
def convert(puzzle: PuzzleBatch, **options: Unpack[_Options]) -> Results[Conversion | Failure]: ...
@guards_inputs
def convert(
    puzzle: GivenPuzzles,
    *,
    timeout: float | None = None,
    to: str | None = None,
    answers: bool | None = None,
    paper: str = Paper.LETTER,
    monitor: Monitor | None = None,
    title: str | None = None,
    per_page: int | None = None,
) -> Conversion | Results[Conversion | Failure]:
    """A puzzle, or each of a batch, in the format `to`, or in that of the file that it is saved to.

    `answers` adds the solution to an SVG or a PDF; a PDF has it unless this is False. `timeout` limits that search.
    `title` makes a PDF a book, and `per_page` says how many puzzles share a page.
    """
    require_positive(timeout=timeout)
    call = Call.of(monitor)
    settings = WriteSettings.of(to, answers, paper, title, per_page, call)
    job = SolveJob(settings.printing, unique=True, timeout=timeout)

    def converted(puzzle: Puzzle, is_apart: bool = False) -> Conversion:
        solve = partial(job.answer, puzzle, call.budget)
        return Conversion(Status.SOLVED, puzzle.name, puzzle, settings, solve, puzzles, is_apart)

    puzzles = open_stream(puzzle, call)
    if not puzzles.is_batch:
        return converted(puzzles.only())

    def produce(out: Output | None) -> Generator[Conversion | Failure | Formatted, None, None]:
        if out is not None:
            settings.require_suited_to(out)
        try:
            yield from one_by_one(
                puzzles, partial(converted, is_apart=out is None), call, gap=not settings.form.is_one_line
            )
        finally:
            if out is not None:
                puzzles.declare_to(out)

    return Results(produce, PUZZLE_SUFFIXES)
