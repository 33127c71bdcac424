"""`verify`: the faults of someone's answer."""

from typing import Unpack

from puzzlecli.kakuro import solver
from puzzlecli.kakuro.formats.answers import read_answer
from puzzlecli.kakuro.model import Cell, Puzzle, cell_name, digits_in
from puzzlecli.kakuro.reading import OnePuzzle, open_stream
from puzzlecli.kakuro.verifier import broken_rules
from puzzlecli.text.printable import joined
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import TimedOptions
from puzzlecli.verbs.verification import Answer, Fault, Verification, answer_source, no_answer, no_grid

SOLUTION_WORK = 5_000_000  # A fraction of a second: the right digits are a courtesy, and the verdict never waits.


@verb()
def verify(puzzle: OnePuzzle, answer: Answer, **options: Unpack[TimedOptions]) -> Verification:
    """Judge an answer by the rules, and say where each fault is.

    Any solution passes, and so does "No solution" once that is proved. An empty answer is a fault. If the puzzle has
    just one solution, a fault also names the right digits.

    Examples:
    puzzle kakuro verify answer.txt --constraints mine.json
    puzzle kakuro sample | puzzle kakuro verify - --constraints sample
    """
    call, timeout, source = Call.of(options["monitor"]), options["timeout"], answer_source(answer)
    given = open_stream(puzzle, call).alone("verify")
    rows, denies, failure = read_answer(source, given)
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


def _correction(cells: list[Cell], written: dict[Cell, int], right: dict[Cell, int]) -> str:
    changes = [
        f"{right[cell]} at {cell_name(cell)}" for cell in cells if cell in right and written.get(cell) != right[cell]
    ]
    return f"; the solution has {joined(changes)}" if changes else ""
