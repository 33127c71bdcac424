"""`grade`: the hardest rule that a person needs."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, TypedDict, Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.kakuro.api.batches import BatchItem, BatchJob
from puzzlecli.kakuro.api.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, open_stream
from puzzlecli.kakuro.formats import BadPuzzle, JsonLines
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reasoning import grading
from puzzlecli.kakuro.results import Grade, UnreadPuzzle
from puzzlecli.kakuro.rules import RULE_NAMES
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.verbs.arguments import DEFAULT_SEED, require_positive, thread_count
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.output import CSV, Output
from puzzlecli.verbs.results import Failure, Formatted, Results, guards_inputs

if TYPE_CHECKING:

    class _Options(TypedDict, total=False):
        timeout: float | None
        jobs: int | None
        monitor: Monitor | None


@overload
def grade(puzzle: HeldPuzzle, **options: Unpack[_Options]) -> Grade: ...  # type: ignore[overload-overlap]
@overload
def grade(puzzle: PuzzleInput, **options: Unpack[_Options]) -> Grade | Results[Grade | Failure]: ...  # type: ignore[overload-overlap]
@overload
def grade(puzzle: PuzzleBatch, **options: Unpack[_Options]) -> Results[Grade | Failure]: ...
@guards_inputs
def grade(
    puzzle: GivenPuzzles, *, timeout: float | None = None, jobs: int | None = None, monitor: Monitor | None = None
) -> Grade | Results[Grade | Failure]:
    """Grade a puzzle, or each of a batch, by the hardest rule that a person needs. It must have one solution."""
    require_positive(timeout=timeout)
    call, threads, job = Call.of(monitor), thread_count(jobs), _GradeJob(timeout)
    puzzles = open_stream(puzzle, call)
    if not puzzles.is_batch:
        call.stats["puzzles"] = 1
        with call.timed("grade"):
            return job.answer(puzzles.only(), call.budget)

    def produce(out: Output | None) -> Generator[Grade | Failure | Formatted, None, None]:
        with call.timed("grade"):
            yield from job.results(puzzles, threads, call, out)

    return Results(produce, (CSV,))


class _GradeJob(BatchJob[Grade]):
    gap = False

    def __init__(self, timeout: float | None) -> None:
        self._timeout = timeout

    def answer(self, puzzle: Puzzle, budget: Budget) -> Grade:
        budget = budget.child(self._timeout)
        outcome, difficulty, rule, rating = grading.grade(puzzle, budget)
        result = Grade(outcome.status, puzzle.name, puzzle, difficulty, rule, rating)
        result._complete(outcome, budget)
        return result

    def unread(self, bad: BadPuzzle) -> UnreadPuzzle:
        return UnreadPuzzle.of(bad, {"difficulty": None}, gap=self.gap)

    def bulk_settings(self) -> tuple[bool, bool, int]:
        return False, True, DEFAULT_SEED

    def bulk_result(self, line: str, name: str | None, rows: list[str], rule: int, effort: int) -> Grade:
        return Grade(
            Status.SOLVED,
            name,
            line,
            grading.DIFFICULTY_OF_RULE[rule],
            RULE_NAMES[rule],
            grading.rating_of(rule, effort),
        )

    def map_lines(
        self,
        job: Callable[[JsonLines, Budget], list[BatchItem[Grade]]],
        lines: Iterable[JsonLines],
        jobs: int,
        call: Call,
    ) -> Generator[list[BatchItem[Grade]], None, None]:
        """In processes, since the hardest rules are plain Python and hold the GIL."""
        from puzzlecli.parallel.processes import forked_map  # Start-up: one puzzle need not load pickle.

        return forked_map(job, lines, jobs, call.budget)
