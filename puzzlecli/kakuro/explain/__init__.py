"""`explain`: a person's deductions, in order."""

from collections.abc import Iterator
from typing import Annotated, Any, Unpack, overload

from puzzlecli.bundled import PuzzleInput
from puzzlecli.kakuro.batches import one_by_one
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reading import GivenPuzzles, HeldPuzzle, PuzzleBatch, open_stream
from puzzlecli.kakuro.reasoning import explaining
from puzzlecli.kakuro.reasoning.explaining import Step, Worksheet
from puzzlecli.kakuro.results import KakuroResult, grid_text
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import TimedOptions
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Failure, Result, Results, result_class

FINISHED = "every cell is filled in, and right"
MOST_PLAIN_SQUARES = 2500  # Past this, a grid for every step of an explanation would be gigabytes.


def step_records(steps: list[Step]) -> list[dict[str, Any]]:
    return [
        {
            "rule": step.rule,
            "text": step.text,
            "removed": [{"x": x, "y": y, "digits": digits} for (x, y), digits in step.removed.items()],
        }
        for step in steps
    ]


@result_class
class Explanation(KakuroResult):
    """`grid` has the digits that the `steps` decide. It is None if no solution was found."""

    steps: list[Step]
    grid: list[str] | None
    _is_brief: bool

    _views = "puzzlecli.kakuro.explain.view"

    def to_dict(self) -> dict[str, Any]:
        record = {"name": self.name, "status": self.status, "steps": step_records(self.steps), "grid": self.grid}
        return record if self else record | self._cause_fields()

    def __bool__(self) -> bool:
        return self.grid is not None

    def __str__(self) -> str:
        if not self.steps:
            return super().__str__() if self.grid is None else grid_text(self.grid)
        return ("" if self._is_brief_in(Format.PLAIN) else "\n").join(map(str, self._shown_steps(Format.PLAIN)))

    def _note(self) -> str | None:
        if not self:
            return super()._note()
        if self.status is Status.FAILED:
            return "the rules stall before the end: this puzzle needs an assumption within another"
        if self.status is Status.MULTIPLE:
            return f"the rules cannot decide every cell, since there is {self._cause()}"
        if self.status is not Status.SOLVED:
            return f"{self._cause()} after {counted(len(self.steps), 'step')}"
        return None if self.steps else FINISHED

    def _is_brief_in(self, format: Format) -> bool:
        is_large = self.puzzle.width * self.puzzle.height > MOST_PLAIN_SQUARES
        return self._is_brief or (format is Format.PLAIN and is_large)

    def _shown_steps(self, format: Format) -> Iterator["ShownStep"]:
        """They share one worksheet, so each must be drawn before the next is asked for."""
        sheet, is_brief = Worksheet(self.puzzle), self._is_brief_in(format)
        for number, step in enumerate(self.steps, 1):
            sheet.apply(step)
            yield ShownStep(number, step, sheet if not is_brief or number == len(self.steps) else None)

    def _write(self, out: Output) -> None:
        """A step at a time, since the whole text may be very long."""
        if out.format is Format.JSON or not self.steps:
            super()._write(out)
            return
        for shown in self._shown_steps(out.format):
            out.emit(dict, shown.__str__, shown._view, gap=shown.number == 1 or not self._is_brief_in(out.format))


class ShownStep(Result):
    """One step of an explanation's text or view, with the worksheet after it if that is drawn."""

    _views = Explanation._views

    def __init__(self, number: int, step: Step, sheet: Worksheet | None) -> None:
        self.number, self.step, self.sheet = number, step, sheet

    def __str__(self) -> str:
        return f"{self.number}. {self.step.text}\n" + ("" if self.sheet is None else grid_text(self.sheet.rows()))


class ExplainOptions(TimedOptions, total=False):
    steps: Annotated[int | None, Option("Stop after N steps.", "N", least=1)]
    brief: Annotated[bool, Option("Draw the grid only after the last step.", default=False)]


@overload
def explain(puzzle: HeldPuzzle, **options: Unpack[ExplainOptions]) -> Explanation: ...  # type: ignore[overload-overlap]
@overload
def explain(puzzle: PuzzleInput, **options: Unpack[ExplainOptions]) -> Explanation | Results[Explanation | Failure]: ...  # type: ignore[overload-overlap]
@overload
def explain(puzzle: PuzzleBatch, **options: Unpack[ExplainOptions]) -> Results[Explanation | Failure]: ...
@verb()
def explain(puzzle: GivenPuzzles, **options: Unpack[ExplainOptions]) -> Explanation | Results[Explanation | Failure]:
    """Solve a puzzle as a person would, a deduction at a time.

    In a part-filled grid, it points out a wrong digit.

    Examples:
    puzzle kakuro explain sample
    puzzle kakuro explain half-done.txt --steps 1
    puzzle kakuro explain newspaper --brief
    """
    call = Call.of(options["monitor"])

    def explained(puzzle: Puzzle) -> Explanation:
        budget = call.budget.child(options["timeout"])
        with call.searching("explain"):
            outcome, found = explaining.explain(puzzle, budget, options["steps"])
            sheet = Worksheet(puzzle)
            for step in found:
                sheet.apply(step)
            grid = sheet.rows() if outcome.rows else None
            result = Explanation(outcome.status, puzzle.name, puzzle, found, grid, options["brief"])
            result._complete(outcome, budget)
        return result

    puzzles = open_stream(puzzle, call)
    if not puzzles.is_batch:
        call.stats["puzzles"] = 1
        return explained(puzzles.only())
    return Results(lambda out: one_by_one(puzzles, explained, call, gap=True))
