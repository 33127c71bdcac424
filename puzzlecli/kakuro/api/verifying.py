"""`verify`: the faults of someone's answer."""

from __future__ import annotations

from puzzlecli.errors import InputError
from puzzlecli.kakuro import solver
from puzzlecli.kakuro.api.reading import OnePuzzle, open_stream
from puzzlecli.kakuro.formats.answers import Answer, read_answer
from puzzlecli.kakuro.model import Cell, Puzzle, cell_name, digits_in
from puzzlecli.kakuro.verifier import broken_rules
from puzzlecli.text.files import Source
from puzzlecli.text.printable import joined
from puzzlecli.verbs.arguments import require_positive
from puzzlecli.verbs.monitor import Call, Monitor
from puzzlecli.verbs.results import guards_inputs
from puzzlecli.verbs.verification import AnswerInput, Fault, Verification, answer_source, no_answer, no_grid

SOLUTION_WORK = 5_000_000  # A fraction of a second: the right digits are a courtesy, and the verdict never waits.


@guards_inputs
def verify(
    puzzle: OnePuzzle, answer: AnswerInput, *, timeout: float | None = None, monitor: Monitor | None = None
) -> Verification:
    """Check an answer against the rules. Any solution passes, and so does "No solution" once that is proved.

    The answer is a Path, its text, or a result of `solve`. If the puzzle has just one solution, a fault also names the
    right digits. `timeout` limits the search for those, and the proof.
    """
    require_positive(timeout=timeout)
    call = Call.of(monitor)
    given, (rows, denies, failure) = puzzle_and_answer(puzzle, answer_source(answer), "verify", call)
    if not (rows or denies):
        return Verification.of([no_grid(failure)])
    if denies:
        verdict = _ruling_on_denial(given, timeout, call)
        if verdict.faults or digits_in(rows).items() <= given.givens.items():  # It may print the unsolved grid too.
            return verdict
    broken = broken_rules(given, rows)
    budget, right = call.budget.child(timeout), dict[Cell, int]()
    if any(cells for _, _, cells in broken):
        with call.searching("solve"):
            right = digits_in(solver.only_solution(given, budget, SOLUTION_WORK) or [])
    written = digits_in(rows)
    faults = [Fault(kind, text + _correction(cells, written, right)) for kind, text, cells in broken]
    return Verification.of(faults, nodes=budget.nodes, seconds=budget.elapsed)


def _ruling_on_denial(puzzle: Puzzle, timeout: float | None, call: Call) -> Verification:
    budget = call.budget.child(timeout)
    with call.searching("solve"):
        found = solver.solve(puzzle, budget)
    cause = f"the answer says that there is no solution, but there is one: {'/'.join(found.rows or [])}"
    return Verification.of([no_answer(cause)] if found.rows else [], found.status, budget.nodes, budget.elapsed)


def puzzle_and_answer(puzzle: OnePuzzle, grid: Source, verb: str, call: Call) -> tuple[Puzzle, Answer]:
    if isinstance(puzzle, Source) and puzzle.path == grid.path == "-":
        raise InputError("stdin cannot hold both the puzzle and the grid of digits; name the puzzle with --constraints")
    given = open_stream(puzzle, call).alone(verb)
    return given, read_answer(grid, given)


def _correction(cells: list[Cell], written: dict[Cell, int], right: dict[Cell, int]) -> str:
    changes = [
        f"{right[cell]} at {cell_name(cell)}" for cell in cells if cell in right and written.get(cell) != right[cell]
    ]
    return f"; the solution has {joined(changes)}" if changes else ""
