"""Draws a Kakuro grid for print, or as a picture."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from puzzlecli.kakuro.formats.squares import Clue, Square, squares_of
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.render.drawing import BLACK, CAPITAL_HEIGHT, SMALLEST_TEXT, Group, Page, Polyline, Rect, Shape, Text

CELL = 36.0  # In a picture.
SMALLEST_CELL = 15.5  # That holds two sums in the smallest type.
GAP = 24.0  # Between two grids.
_SHADE = "#d4d4d4"  # Light, to spare ink and keep small clues legible.
_ANSWER = "#1a4f9c"


def grid_size(puzzle: Puzzle, cell: float) -> tuple[float, float]:
    return (puzzle.width + 1) * cell, (puzzle.height + 1) * cell


def grid_shapes(
    squares: list[list[Square]],
    solution: list[str] | None,
    cell: float,
    *,
    in_colour: bool = True,
    has_sums: bool = True,
) -> list[Shape]:
    """Draws the grid with its top left corner at the origin."""
    ink = _ANSWER if in_colour else BLACK
    shades: list[Shape] = []
    marks: list[Shape] = []
    for row, line in enumerate(squares):
        for column, square in enumerate(line):
            if isinstance(square, Clue):
                shade, *clues = _clue_shapes(column * cell, row * cell, cell, square)
                shades.append(shade)
                marks += clues * has_sums
            elif square:
                marks.append(_digit(column * cell, row * cell, cell, str(square), True, BLACK))
            elif solution:
                marks.append(_digit(column * cell, row * cell, cell, solution[row - 1][column - 1], False, ink))
    return [*shades, *marks, *_rules(len(squares[0]), len(squares), cell)]


# A book repeats the same few shapes many times over, so they are made once.


@lru_cache(maxsize=8192)
def _digit(x: float, y: float, cell: float, digit: str, is_given: bool, colour: str) -> Text:
    size = max(0.58 * cell, min(SMALLEST_TEXT + 1, 0.7 * cell))
    return Text(x + cell / 2, y + cell / 2, digit, size, "middle", is_given, colour, centred=True)


@lru_cache(maxsize=8192)
def _clue_shapes(x: float, y: float, cell: float, clue: Clue) -> list[Shape]:
    """In a small cell the sums keep their size, and move into their corners to clear the diagonal."""
    size = max(0.36 * cell, SMALLEST_TEXT * min(1, cell / SMALLEST_CELL))
    padding = max(0.07 * cell, 0.12 * cell - 0.8)
    dx, dy = padding + 0.54 * size, padding + CAPITAL_HEIGHT * size / 2
    shapes: list[Shape] = [Rect(x, y, cell, cell, _SHADE, None)]
    if any(clue):
        shapes.append(Polyline(((x, y), (x + cell, y + cell))))
    if clue.across:
        shapes.append(Text(x + cell - dx, y + dy, str(clue.across), size, "middle", centred=True))
    if clue.down:
        shapes.append(Text(x + dx, y + cell - dy, str(clue.down), size, "middle", centred=True))
    return shapes


@lru_cache(maxsize=16)
def _rules(columns: int, rows: int, cell: float) -> list[Shape]:
    width, height, edge = columns * cell, rows * cell, min(2, 0.75 + cell / 30)
    across = [Polyline(((0, row * cell), (width, row * cell))) for row in range(1, rows)]
    down = [Polyline(((column * cell, 0), (column * cell, height))) for column in range(1, columns)]
    return [*across, *down, Rect(0, 0, width, height, stroke_width=edge)]


def picture(puzzle: Puzzle, solutions: Sequence[list[str] | None]) -> Page:
    """Draws the grid side by side, once for each solution. None gives an empty grid."""
    (width, height), border = grid_size(puzzle, CELL), 8.0
    grids = [
        Group(grid_shapes(squares_of(puzzle), rows, CELL), border + at * (width + GAP), border)
        for at, rows in enumerate(solutions)
    ]
    return Page(len(grids) * (width + GAP) - GAP + 2 * border, height + 2 * border, grids)
