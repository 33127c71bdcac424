"""Draws a Kakuro grid for print, or as a picture."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from puzzlecli.kakuro.formats.squares import Clue, Square, squares_of
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.render.drawing import BLACK, Group, Page, Polyline, Rect, Shape, Text

CELL = 36.0
GAP = 24.0  # Between two grids.
_SHADE = "#d4d4d4"  # Light, to spare ink and keep small clues legible.
_ANSWER = "#1a4f9c"


def grid_size(puzzle: Puzzle) -> tuple[float, float]:
    return (puzzle.width + 1) * CELL, (puzzle.height + 1) * CELL


def grid_shapes(squares: list[list[Square]], solution: list[str] | None, *, in_colour: bool = True) -> list[Shape]:
    """Draws the grid with its top left corner at the origin."""
    ink = _ANSWER if in_colour else BLACK
    shades: list[Shape] = []
    marks: list[Shape] = []
    for row, line in enumerate(squares):
        for column, square in enumerate(line):
            if isinstance(square, Clue):
                shade, *clues = _clue_shapes(column, row, square)
                shades.append(shade)
                marks += clues
            elif square:
                marks.append(_digit(column, row, str(square), True, BLACK))
            elif solution:
                marks.append(_digit(column, row, solution[row - 1][column - 1], False, ink))
    return [*shades, *marks, *_rules(len(squares[0]), len(squares))]


# A book repeats the same few shapes many times over, so they are made once.


@lru_cache(maxsize=8192)
def _digit(column: int, row: int, digit: str, is_given: bool, colour: str) -> Text:
    return Text((column + 0.5) * CELL, (row + 0.5) * CELL, digit, 21, "middle", is_given, colour, centred=True)


@lru_cache(maxsize=8192)
def _clue_shapes(column: int, row: int, clue: Clue) -> list[Shape]:
    x, y = column * CELL, row * CELL
    shapes: list[Shape] = [Rect(x, y, CELL, CELL, _SHADE, None)]
    if any(clue):
        shapes.append(Polyline(((x, y), (x + CELL, y + CELL))))
    if clue.across:
        shapes.append(Text(x + 0.71 * CELL, y + 0.27 * CELL, str(clue.across), 12.5, "middle", centred=True))
    if clue.down:
        shapes.append(Text(x + 0.29 * CELL, y + 0.73 * CELL, str(clue.down), 12.5, "middle", centred=True))
    return shapes


@lru_cache(maxsize=16)
def _rules(columns: int, rows: int) -> list[Shape]:
    width, height = columns * CELL, rows * CELL
    across = [Polyline(((0, row * CELL), (width, row * CELL))) for row in range(1, rows)]
    down = [Polyline(((column * CELL, 0), (column * CELL, height))) for column in range(1, columns)]
    return [*across, *down, Rect(0, 0, width, height, stroke_width=2)]


def picture(puzzle: Puzzle, solutions: Sequence[list[str] | None]) -> Page:
    """Draws the grid side by side, once for each solution. None gives an empty grid."""
    (width, height), border = grid_size(puzzle), 8.0
    grids = [
        Group(grid_shapes(squares_of(puzzle), rows), border + at * (width + GAP), border)
        for at, rows in enumerate(solutions)
    ]
    return Page(len(grids) * (width + GAP) - GAP + 2 * border, height + 2 * border, grids)
