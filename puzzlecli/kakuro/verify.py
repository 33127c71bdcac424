"""`verify`: the faults of someone's answer."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Unpack

from puzzlecli.kakuro import solver
from puzzlecli.kakuro.formats.answers import read_answer
from puzzlecli.kakuro.model import Cell, cell_name, digits_in
from puzzlecli.kakuro.reading import OnePuzzle, open_stream
from puzzlecli.kakuro.verifier import broken_rules
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.printable import joined
from puzzlecli.verbs.declaring import verb
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.options import TimedOptions
from puzzlecli.verbs.verification import Answer, Fault, Judge, Verification, answer_source, no_answer, no_grid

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
    source = answer_source(answer)
    return _Judge(options, puzzle).verify(source)


def judges(options: TimedOptions) -> Callable[[Source], Judge]:
    """For `mark`."""
    return partial(_Judge, options)


class _Judge:
    def __init__(self, options: TimedOptions, puzzle: OnePuzzle) -> None:
        self._call, self._timeout = Call.of(options["monitor"]), options["timeout"]
        self._puzzle = open_stream(puzzle, self._call).alone("verify")

    def solve(self) -> tuple[Status, float]:
        found, seconds = self._found
        return found.status, seconds

    def answer_size(self) -> int:
        return self._puzzle.width * self._puzzle.height

    def verify(self, answer: Source) -> Verification:
        given = self._puzzle
        rows, denies, failure = read_answer(answer, given)
        if not (rows or denies):
            return Verification.of([no_grid(failure)])
        written = digits_in(rows)
        if denies:
            verdict = self._ruling_on_denial()
            if verdict.faults or written.items() <= given.givens.items():  # It may print the unsolved grid too.
                return verdict
        broken = broken_rules(given, rows)
        right, nodes, seconds = self._only_digits if any(cells for _, _, cells in broken) else ({}, 0, 0.0)
        faults = [Fault(kind, text + _correction(cells, written, right)) for kind, text, cells in broken]
        return Verification.of(faults, nodes=nodes, seconds=seconds)

    def _ruling_on_denial(self) -> Verification:
        found, seconds = self._found
        cause = f"the answer says that there is no solution, but there is one: {'/'.join(found.rows or [])}"
        return Verification.of([no_answer(cause)] if found.rows else [], found.status, found.nodes, seconds)

    @cached_property
    def _found(self) -> tuple[solver.KakuroOutcome, float]:
        budget = self._call.budget.child(self._timeout)
        with self._call.searching("solve"):
            return solver.solve(self._puzzle, budget), budget.elapsed

    @cached_property
    def _only_digits(self) -> tuple[dict[Cell, int], int, float]:
        """The digits of the solution, if it is soon proved to be the only one, with the nodes and seconds spent."""
        budget = self._call.budget.child(self._timeout)
        with self._call.searching("solve"):
            rows = solver.only_solution(self._puzzle, budget, SOLUTION_WORK)
        return digits_in(rows or []), budget.nodes, budget.elapsed


def _correction(cells: list[Cell], written: dict[Cell, int], right: dict[Cell, int]) -> str:
    changes = [
        f"{right[cell]} at {cell_name(cell)}" for cell in cells if cell in right and written.get(cell) != right[cell]
    ]
    return f"; the solution has {joined(changes)}" if changes else ""
