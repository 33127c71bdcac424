"""Draws a crossword a line a row, without rules, for a screen that the large drawing does not fit."""

from __future__ import annotations

from rich.cells import cell_len
from rich.text import Text

from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.crossword.views.grid_drawing import GIVEN_STYLE, MARKED_STYLE, NUMBER_STYLE, GridDrawing
from puzzlecli.text.letters import upper

CELL_WIDTHS = (4, 3, 2)
CIRCLED, SHADED = ")", ":"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def compact_lines(drawing: GridDrawing, cell_width: int, ascii_only: bool) -> list[Text]:
    """A cell is its number, its letter and, in the widest, its mark. A bar below underlines the whole cell."""
    grid = drawing.grid
    wall = Text("|" if ascii_only else "│", "dim")
    rows = [range(start, start + grid.width) for start in range(0, len(grid.cells), grid.width)]
    return [Text.assemble(wall, *(_cell(drawing, cell, cell_width, ascii_only) for cell in row), wall) for row in rows]


def _cell(drawing: GridDrawing, cell: int, width: int, ascii_only: bool) -> Text:
    grid, text = drawing.grid, drawing.grid.cells[cell]
    if text in (BLOCK, VOID):
        filling = (" " if text == VOID else "#" if ascii_only else "█") * width
        return Text.assemble(("*", MARKED_STYLE), filling[1:]) if cell in drawing.marked else Text(filling)
    letter = upper(text[:1]) or ("." if ascii_only else "·")
    letter = letter if cell_len(letter) else f" {letter}"  # A vowel sign needs something to sit on.
    mark = _mark(drawing, cell, ascii_only)
    after = (mark or " ") * (width == CELL_WIDTHS[0])
    room = width - cell_len(letter) - len(after)
    number = drawing.numbers.get(cell, "")[-room:] if room > 1 else ""
    before = Text(number if ascii_only else number.translate(_RAISED), NUMBER_STYLE)
    if mark and not after and room and not (number and mark == "*"):  # A marked cell shows in reverse too.
        before = Text(mark)
    style = MARKED_STYLE if cell in drawing.marked else GIVEN_STYLE if cell in drawing.given else ""
    square = Text.assemble(" " * (room - before.cell_len), before, (letter, style), after)
    if cell in grid.bars_below:
        square.stylize("underline")
    return square


def _mark(drawing: GridDrawing, cell: int, ascii_only: bool) -> str:
    marks = (
        (cell in drawing.grid.bars_right, "|" if ascii_only else "┃"),
        (cell in drawing.marked, "*"),
        (len(drawing.grid.cells[cell]) > 1, "+"),
        (cell in drawing.circles, CIRCLED),
        (cell in drawing.shaded, SHADED),
    )
    return next((mark for applies, mark in marks if applies), "")
