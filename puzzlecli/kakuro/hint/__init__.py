"""`hint`: the next digit for a player who is stuck."""

from dataclasses import field
from typing import Annotated, Any, Unpack

from puzzlecli.errors import InputError, VerificationError
from puzzlecli.kakuro import solver
from puzzlecli.kakuro.diagnosis import ClueConflict, blame_digits
from puzzlecli.kakuro.explain import FINISHED, step_records
from puzzlecli.kakuro.formats.answers import read_answer
from puzzlecli.kakuro.hint.easiest_digit import easiest_digit, searched_digit
from puzzlecli.kakuro.model import Cell, Puzzle, cell_name, digits_in
from puzzlecli.kakuro.reading import OnePuzzle, open_stream
from puzzlecli.kakuro.reasoning.explaining import Step
from puzzlecli.kakuro.results import KakuroResult, grid_text
from puzzlecli.kakuro.verifier import shape_faults
from puzzlecli.kakuro.verify import SOLUTION_WORK
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.files import Source
from puzzlecli.verbs.declaring import Option, verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import TimedOptions
from puzzlecli.verbs.results import result_class
from puzzlecli.verbs.verification import AnswerInput, answer_source


@result_class
class Hint(KakuroResult):
    """The `digit` for the cell (`x`, `y`), the `steps` that lead to it, and the player's `grid` with it.

    A finished grid has no digit. With a wrong one, `conflict` names it. `puzzle` has the player's digits as givens.
    """

    x: int | None = None
    y: int | None = None
    digit: int | None = None
    steps: list[Step] = field(default_factory=list)
    grid: list[str] | None = None

    _views = "puzzlecli.kakuro.hint.view"

    def to_dict(self) -> dict[str, Any]:
        record = {"name": self.name, "status": self.status, "x": self.x, "y": self.y, "digit": self.digit}
        return record | {"steps": step_records(self.steps), "grid": self.grid} | self._cause_fields()

    def __bool__(self) -> bool:
        return self.grid is not None

    def __str__(self) -> str:
        steps = "".join(f"{number}. {step.text}\n" for number, step in enumerate(self.steps, 1))
        return steps + (f"{self._verdict}\n" if self.steps else "") + (grid_text(self.grid) if self.grid else "")

    @property
    def _verdict(self) -> str:
        return f"Write {self.digit} at {cell_name((self.x or 0, self.y or 0))}."

    def _note(self) -> str | None:
        if self.conflict is not None and self.conflict.digits:
            return self.conflict.reason
        return FINISHED if self and not self.steps else super()._note()


@verb()
def hint(
    puzzle: OnePuzzle,
    *,
    filled: Annotated[
        AnswerInput | None,
        Option("Your grid so far, as solve prints it, with * for empty; or - for stdin.", "FILE", parse=Source.file),
    ] = None,
    **options: Unpack[TimedOptions],
) -> Hint:
    """Give the easiest next digit, with the steps that lead to it.

    A wrong digit is pointed out first.

    Examples:
    puzzle kakuro hint newspaper
    puzzle kakuro hint mine.kak --filled so-far.txt
    """
    call = Call.of(options["monitor"])
    given, entered = open_stream(puzzle, call).alone("hint"), {}
    if filled is not None:
        source = answer_source(filled, "filled")
        rows = read_answer(source, given)[0]
        if not rows:
            raise InputError("has no grid; it should hold one as solve prints it", source.name)
        if faults := shape_faults(given, rows):
            raise InputError(f"is not this puzzle's grid: {faults[0][1]}", source.name)
        entered = digits_in(rows)
    budget, begun = call.budget.child(options["timeout"]), given._replace(givens={**given.givens, **entered})
    with call.searching("hint"):
        if conflict := _wrong_entries(given, entered, budget):
            return Hint(
                Status.NO_SOLUTION, given.name, begun, conflict=conflict, nodes=budget.nodes, seconds=budget.elapsed
            )
        return _next_digit(begun, budget)


def _wrong_entries(puzzle: Puzzle, entered: dict[Cell, int], budget: Budget) -> ClueConflict | None:
    """Those that differ from a given digit or from the only solution. The setter's digits are never blamed."""
    for cell, digit in puzzle.givens.items():
        if entered.get(cell, digit) != digit:
            conflict = blame_digits(entered, [cell])
            return conflict._replace(reason=f"{conflict.reason}: the puzzle gives {digit} there")
    right = digits_in(solver.only_solution(puzzle, budget, SOLUTION_WORK) or []) if entered else {}
    wrong = [cell for cell, digit in entered.items() if right.get(cell, digit) != digit]
    return blame_digits(entered, sorted(wrong, key=lambda cell: (-cell[1], cell[0]))) if wrong else None


def _next_digit(puzzle: Puzzle, budget: Budget) -> Hint:
    outcome = solver.solve(puzzle, budget, unique=True)
    result, solution = Hint(outcome.status, puzzle.name, puzzle), digits_in(outcome.rows or [])
    if outcome.status in (Status.SOLVED, Status.MULTIPLE) and len(solution) > len(puzzle.givens):
        try:
            deduced = easiest_digit(puzzle, budget)
        except Stopped as stop:
            return Hint(stop.status, puzzle.name, puzzle, nodes=budget.nodes, seconds=budget.elapsed)
        cell, result.digit, result.steps = deduced or searched_digit(puzzle, solution, outcome.other is None)
        if solution[cell] != result.digit:
            raise VerificationError("a hint differs from the solution")
        (result.x, result.y), result.grid = cell, puzzle.rows({**puzzle.givens, cell: solution[cell]})
        if deduced:  # Every solution has this digit.
            result.status, outcome = Status.SOLVED, outcome._replace(status=Status.SOLVED)
    elif outcome.status is Status.SOLVED:
        result.grid = outcome.rows
    result._complete(outcome, budget)
    return result
