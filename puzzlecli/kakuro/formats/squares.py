"""A puzzle as it is printed: a table of squares, with the clue row on top and the clue column on the left."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from puzzlecli.errors import InputError
from puzzlecli.kakuro.model import ACROSS, DIRECTION_NAMES, DOWN, Cell, Puzzle, PuzzleDraft, lines_of


class Clue(NamedTuple):
    """A black square. A total of 0 is none."""

    down: int = 0
    across: int = 0


Square: TypeAlias = Clue | int  # A white square is its given digit, or 0.


class SquareError(InputError):
    """A fault at a square, counted from 0 at the top left, which the reader turns into a place in its file."""

    def __init__(self, cause: str, row: int, column: int) -> None:
        super().__init__(cause)
        self.square = row, column


def squares_of(puzzle: Puzzle) -> list[list[Square]]:
    table: list[list[Square]] = [[Clue()] * (puzzle.width + 1) for _ in range(puzzle.height + 1)]
    clues: dict[Cell, Clue] = {}
    for run in puzzle.runs:
        place = run.cell(-1)
        clues[place] = clues.get(place, Clue())._replace(**{DIRECTION_NAMES[run.direction]: run.total or 0})
    for (x, y), clue in clues.items():
        table[puzzle.height + 1 - y][x] = clue
    for x, y in puzzle.whites:
        table[puzzle.height + 1 - y][x] = puzzle.givens.get((x, y), 0)
    return table


def puzzle_of(table: list[list[Square]]) -> Puzzle:
    """The table must be a rectangle."""
    height = len(table) - 1
    draft = PuzzleDraft(len(table[0]) - 1, height)
    whites: dict[Cell, int] = {}
    totals: dict[tuple[Cell, int], int] = {}
    for row, squares in enumerate(table):
        for x, square in enumerate(squares):
            place = x, height + 1 - row
            if isinstance(square, Clue):
                totals[place, DOWN], totals[place, ACROSS] = square
            elif row and x:
                whites[place] = square
            else:
                raise SquareError("the top row and the left column hold only clues and blocks", row, x)
    _add_runs(draft, set(whites), totals)
    for cell, digit in whites.items():
        if digit:
            draft.add_given(cell, digit)
    return draft.finished()


def located_puzzle(table: list[list[Square]], line_numbers: list[int], source: str) -> Puzzle:
    """As `puzzle_of`, for rows that were read from these lines of a file."""
    try:
        return puzzle_of(table)
    except SquareError as error:
        row, column = error.square
        raise InputError(f"cell {column + 1}: {error.cause}", source, line_numbers[row]) from None
    except InputError as error:
        raise InputError(error.cause, source, line_numbers[0]) from None


def _add_runs(draft: PuzzleDraft, whites: set[Cell], totals: dict[tuple[Cell, int], int]) -> None:
    covered: set[Cell] = set()
    for line in lines_of(whites):
        x, y = line.cell(-1)
        run = line._replace(total=totals.pop(((x, y), line.direction)) or None)
        # A lone cell needs no run of its own, unless nothing else would make it white.
        if run.length > 1 or run.total or (run.direction == DOWN and run.cell(0) not in covered):
            try:
                draft.add_run(run)
            except InputError as error:
                raise SquareError(error.cause, draft.height + 1 - y, x) from None
            covered.update(run.cells)
    for ((x, y), direction), total in totals.items():
        if total:
            cause = f"the clue {total} {DIRECTION_NAMES[direction]} has no white cell after it"
            raise SquareError(cause, draft.height + 1 - y, x)
