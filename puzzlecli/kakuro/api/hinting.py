"""`hint` and `combos`: help for a player who is stuck."""

from __future__ import annotations

from collections.abc import Iterable

from puzzlecli.errors import InputError, VerificationError
from puzzlecli.kakuro import solver
from puzzlecli.kakuro.api.reading import OnePuzzle, open_stream
from puzzlecli.kakuro.api.verifying import SOLUTION_WORK, puzzle_and_answer
from puzzlecli.kakuro.diagnosis import ClueConflict, blame_digits
from puzzlecli.kakuro.model import LONGEST_RUN, Cell, Puzzle, digits_in, impossible_total
from puzzlecli.kakuro.reasoning.hints import easiest_digit, searched_digit
from puzzlecli.kakuro.reasoning.results import Combinations, Hint
from puzzlecli.kakuro.reasoning.sentences import combinations_of
from puzzlecli.kakuro.rules import digits_of
from puzzlecli.kakuro.verifier import shape_faults
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import joined
from puzzlecli.verbs.arguments import require_positive
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.results import guards_inputs
from puzzlecli.verbs.verification import AnswerInput, answer_source


@guards_inputs
def hint(
    puzzle: OnePuzzle,
    *,
    filled: AnswerInput | None = None,
    timeout: float | None = None,
    monitor: Monitor | None = None,
) -> Hint:
    """The easiest next digit, with only the steps that lead to it. A wrong digit is pointed out first.

    `filled` is the player's grid, a Path or its text, as `solve` prints it and with `*` for an empty cell.
    """
    require_positive(timeout=timeout)
    call = Call.of(monitor)
    if filled is None:
        given, entered = open_stream(puzzle, call).alone("hint"), {}
    else:
        source = answer_source(filled, "filled")
        given, (rows, _, _) = puzzle_and_answer(puzzle, source, "hint", call)
        if not rows:
            raise InputError("has no grid; it should hold one as solve prints it", source.name)
        if faults := shape_faults(given, rows):
            raise InputError(f"is not this puzzle's grid: {faults[0][1]}", source.name)
        entered = digits_in(rows)
    budget, begun = call.budget.child(timeout), given._replace(givens={**given.givens, **entered})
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


def combos(
    sum: int,
    length: int,
    *,
    with_: int | Iterable[int] | None = None,
    without: int | Iterable[int] | None = None,
    monitor: Monitor | None = None,
) -> Combinations:
    """The sets of `length` different digits that make `sum`, with all the digits `with_` and none of `without`."""
    if not (isinstance(sum, int) and isinstance(length, int)):
        raise InputError(f"the sum and the length must be whole numbers, not {sum!r} and {length!r}")
    if not 1 <= length <= LONGEST_RUN:
        raise InputError(f"a run has 1 to {LONGEST_RUN} cells, not {length}; the sum comes first, then the length")
    if cause := impossible_total(length, sum):
        raise InputError(cause)
    needed, barred = _mask(with_, "--with"), _mask(without, "--without")
    if needed & barred:
        raise InputError(f"both --with and --without name {joined(digits_of(needed & barred))}")
    found = [tuple(digits_of(mask)) for mask in combinations_of(length, sum, barred) if mask & needed == needed]
    conditions = [f"{word} {joined(digits_of(mask))}" for word, mask in (("with", needed), ("without", barred)) if mask]
    return Combinations(Status.SOLVED if found else Status.NO_SOLUTION, sum, length, found, ", ".join(conditions))


def _mask(digits: int | Iterable[int] | None, option: str) -> int:
    mask = 0
    for digit in digits if isinstance(digits, Iterable) else [] if digits is None else [digits]:
        if not (isinstance(digit, int) and 1 <= digit <= 9):
            raise InputError(f"{digit!r} is not a digit from 1 to 9; repeat the option for several", option)
        mask |= 1 << digit
    return mask
