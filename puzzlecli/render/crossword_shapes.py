"""A crossword's grid as vector shapes."""

from __future__ import annotations

from collections.abc import Iterator

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, VOID, Grid
from puzzlecli.render.drawing import BLACK, WHITE, Circle, Line, Rect, Shape, Text
from puzzlecli.render.typeface import fitted_size, text_width
from puzzlecli.text.letters import upper

_SHADE = "#d9d9d9"
_CIRCLE = "#666666"
# As shares of a cell's side.
_RULE, _EDGE, _BAR = 0.02, 0.05, 0.11
_NUMBER_SIZE, _LETTER_SIZE = 0.27, 0.56


def grid_shapes(document: Document, side: float, blank: bool) -> list[Shape]:
    """The grid with its top left corner at the origin, in cells `side` wide."""
    grid = document.grid
    corners = [(cell % grid.width * side, cell // grid.width * side) for cell in range(len(grid.cells))]
    shapes: list[Shape] = []
    for cell, (x, y) in enumerate(corners):
        if grid.cells[cell] != VOID:
            fill = BLACK if grid.cells[cell] == BLOCK else _SHADE if cell in document.shaded else None
            shapes.append(Rect(x, y, side, side, fill, BLACK, side * _RULE))
        if cell in document.circles:
            shapes.append(Circle(x + side / 2, y + side / 2, side * 0.48, None, _CIRCLE, side * _RULE))
    shapes += _edges(grid, side)
    for cell, number in sorted({slot.cells[0]: slot.number for slot in grid.slots}.items()):
        shapes += _number(number, *corners[cell], side, _backing(document, cell))
    for cell, (x, y) in enumerate(corners):
        if not blank and grid.cells[cell] and grid.is_white(cell):
            shapes.append(_answer(upper(grid.cells[cell]), x, y, side))
    return shapes


def _backing(document: Document, cell: int) -> str | None:
    """The colour that hides a circle where it would run through the cell's number."""
    return None if cell not in document.circles else _SHADE if cell in document.shaded else WHITE


def _number(number: int, x: float, y: float, side: float, backing: str | None) -> Iterator[Shape]:
    size, inset = side * _NUMBER_SIZE, side * 0.07
    if backing:
        yield Rect(x + inset * 0.8, y + inset * 0.4, text_width(str(number), size) + inset / 2, size, backing, None)
    yield Text(x + inset, y + side * 0.28, str(number), size)


def _answer(text: str, x: float, y: float, side: float) -> Text:
    return Text(
        x + side / 2, y + side * 0.6, text, fitted_size(text, side * 0.86, side * _LETTER_SIZE), "middle", centred=True
    )


def _edges(grid: Grid, side: float) -> Iterator[Line]:
    """The bars, and a firm line wherever the puzzle ends."""

    def is_drawn(x: int, y: int) -> bool:
        return 0 <= x < grid.width and 0 <= y < grid.height and grid.cells[y * grid.width + x] != VOID

    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            for dx, dy, bars in ((1, 0, grid.bars_right), (0, 1, grid.bars_below)):
                here, before = is_drawn(x, y), is_drawn(x - dx, y - dy)
                is_bar = here and before and (y - dy) * grid.width + x - dx in bars
                if is_bar or here != before:
                    weight = side * (_BAR if is_bar else _EDGE)
                    overshoot = 0 if is_bar else weight / 2  # Closes the corners.
                    start = (x * side - dy * overshoot, y * side - dx * overshoot)
                    end = (x * side + dy * (side + overshoot), y * side + dx * (side + overshoot))
                    yield Line([start, end], BLACK, weight)
