"""The exercise's `Kakuro` class."""

from __future__ import annotations

from operator import index

from puzzlecli.errors import InputError, NotReadyError
from puzzlecli.kakuro.model import Puzzle, PuzzleDraft, Run
from puzzlecli.kakuro.solver import solve
from puzzlecli.search.budget import Budget
from puzzlecli.verbs.arguments import DEFAULT_SEED


class Kakuro:
    """A Kakuro grid, built up one run at a time. The lower-left cell is (1, 1).

    >>> grid = Kakuro(2, 1)
    >>> grid.add_constraint(1, 1, 2, 1, 4), grid.add_constraint(1, 1, 1, 2, 3)
    (True, True)
    >>> grid.solve(), str(grid)
    (True, '31\\n')
    """

    def __init__(self, width: int, height: int) -> None:
        """The size leaves out the clue row and column. Raises `InputError` unless each side is from 1 to 200."""
        self._draft = PuzzleDraft(_whole(width), _whole(height))
        self._solution: list[str] | None = None
        self._refusal: str | None = None

    @property
    def refusal(self) -> str | None:
        """Why the last call of `add_constraint` returned False; None if it did not."""
        return self._refusal

    def add_constraint(self, x: int, y: int, length: int, direction: int, sum: int | None) -> bool:
        """Add a run from (x, y): direction 1 goes right, and 2 goes down. A sum of None is a blank clue.

        False, changing nothing, if the run leaves the grid, overlaps or touches a run in its line, has
        a bad direction or length, or has a sum that its length cannot make. A run that is added clears
        any earlier solution.
        """
        try:
            total = None if sum is None else _whole(sum)
            self._draft.add_run(Run(_whole(x), _whole(y), _whole(length), _whole(direction), total))
        except InputError as error:
            self._refusal = str(error)
            return False
        self._solution = self._refusal = None
        return True

    def ready_to_solve(self) -> bool:
        """False while there is no run, or some line of two or more white cells is not exactly one clued run."""
        try:
            self._draft.finished()
        except InputError:
            return False
        return True

    def solve(self) -> bool:
        """True, and the digits stay in the grid; or False, proved, and the grid is unchanged.

        Raises `NotReadyError`, with the reason, unless `ready_to_solve()`.
        """
        try:
            puzzle = self._draft.finished()
        except InputError as error:
            raise NotReadyError(str(error)) from None
        self._solution = solve(puzzle, Budget(), seed=DEFAULT_SEED).rows
        return self._solution is not None

    def print(self) -> str:
        """The rows, top first, each ending in a line feed: `.` a block, `*` an empty cell, else the digit."""
        draft = self._draft
        rows = self._solution or Puzzle(draft.width, draft.height, tuple(draft.runs)).rows({})
        return "".join(row + "\n" for row in rows)

    def __str__(self) -> str:
        return self.print()


def _whole(value: int) -> int:
    try:
        return index(value)
    except TypeError:
        raise InputError(f"{value!r} is not a whole number") from None
