"""`grade`: the hardest rule that a person needs."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.kakuro.batches import BatchJob, Job, T
from puzzlecli.kakuro.formats import BadPuzzle
from puzzlecli.kakuro.model import Difficulty, Puzzle
from puzzlecli.kakuro.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, open_stream
from puzzlecli.kakuro.reasoning import grading
from puzzlecli.kakuro.results import KakuroResult, UnreadPuzzle
from puzzlecli.kakuro.rules import RULE_NAMES
from puzzlecli.render.paper import Paper as Paper
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.verbs.arguments import DEFAULT_SEED, thread_count
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import Jobs, TimedOptions
from puzzlecli.verbs.output import CSV
from puzzlecli.verbs.results import Failure, Results, result_class

if TYPE_CHECKING:
    from rich.console import RenderableType

_COLOURS = {Difficulty.EASY: "green", Difficulty.MEDIUM: "cyan", Difficulty.HARD: "magenta", Difficulty.EXPERT: "red"}


class GradeOptions(TimedOptions, total=False):
    jobs: Jobs


@result_class
class Grade(KakuroResult):
    """`rule` is the hardest that the puzzle needs. Only a puzzle with exactly one solution has a `difficulty`.

    `rating` orders puzzles: from 1 for easy, 2 for medium, 3 for hard and 4 for expert, to 5 if the rules stall.
    """

    difficulty: Difficulty | None
    rule: str | None
    rating: float | None

    _gap = False
    _columns = ("name", "status", "difficulty", "rule", "rating")

    @property
    def stalled(self) -> bool:
        """Whether even the hardest rule cannot finish the puzzle, which is then graded expert."""
        return self.difficulty is not None and self.rule is None

    def to_dict(self) -> dict[str, Any]:
        record = {"name": self.name, "status": self.status, "difficulty": self.difficulty}
        return record | (
            {"rule": self.rule, "stalled": self.stalled, "rating": self.rating} if self else self._cause_fields()
        )

    def __bool__(self) -> bool:
        return self.difficulty is not None

    def __str__(self) -> str:
        return super().__str__() if self.difficulty is None else f"{self.difficulty}\n"

    @property
    def _is_routine(self) -> bool:
        return self.rule is not None

    def _note(self) -> str | None:
        if self.stalled:
            return "the rules stall: this puzzle has one solution, but needs an assumption within another"
        return super()._note()

    def _view(self) -> "RenderableType | None":
        from rich.text import Text  # Rich takes 30 ms to import.

        from puzzlecli.kakuro.views.terminal import conflict_view

        if self.difficulty is None:
            return conflict_view(self)
        why = f"hardest rule: {self.rule}" if self.rule else "the rules stall"
        level = (f"{self.difficulty:<8}", f"bold {_COLOURS[self.difficulty]}")
        return Text.assemble(level, f"{self.rating:.3f}  ", (f"{why:<27}", "dim"), printable(self._title))


@overload
def grade(puzzle: HeldPuzzle, **options: Unpack[GradeOptions]) -> Grade: ...  # type: ignore[overload-overlap]
@overload
def grade(puzzle: PuzzleInput, **options: Unpack[GradeOptions]) -> Grade | Results[Grade | Failure]: ...  # type: ignore[overload-overlap]
@overload
def grade(puzzle: PuzzleBatch, **options: Unpack[GradeOptions]) -> Results[Grade | Failure]: ...
@verb(writes=[CSV])
def grade(puzzle: GivenPuzzles, **options: Unpack[GradeOptions]) -> Grade | Results[Grade | Failure]:
    """Grade puzzles easy, medium, hard or expert.

    The grade is that of the hardest rule that a person needs. Only a puzzle with one solution has one.

    Examples:
    puzzle kakuro grade newspaper
    puzzle kakuro grade many.jsonl --format json
    """
    call, job = Call.of(options["monitor"]), _GradeJob(options["timeout"])
    puzzles = open_stream(puzzle, call)
    if not puzzles.is_batch:
        call.stats["puzzles"] = 1
        with call.timed("grade"):
            return job.answer(puzzles.only(), call.budget)

    return Results(partial(job.results, puzzles, thread_count(options["jobs"]), call), (CSV,))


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

    def spread(
        self, answer: Callable[[Job, Budget], T], jobs: Iterator[Job], cores: int, budget: Budget
    ) -> Generator[T, None, None]:
        """In processes, since the hardest rules are plain Python and hold the GIL."""
        from puzzlecli.parallel.processes import forked_map  # One puzzle need not load pickle.

        return forked_map(answer, jobs, cores, budget)
