"""Draws a crossword's squares in characters: large, with each number in the rule above its cell, or a line a row."""

from __future__ import annotations

from collections.abc import Set
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from puzzlecli.crossword.grid import BLOCK, VOID, Grid
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import RAISED
from puzzlecli.text.rows import in_rows

GIVEN_STYLE = "bold underline cyan"
MARKED_STYLE = "bold reverse red"
_RULE_STYLE = "dim"
_BAR_STYLE = "bold"
_NUMBER_STYLE = "magenta"  # Yellow is hard to read on a light screen.
_WIDE, _NARROW = 3, 2  # Characters inside a cell.
CELL_WIDTHS = (4, 3, 2)  # Of the compact drawing.
CIRCLED, SHADED = ")", ":"


class _Glyphs(NamedTuple):
    across: str
    down: str
    across_bar: str
    down_bar: str
    block: str
    junctions: str  # By the arms that meet: 1 up, 2 down, 4 left, 8 right.


_UNICODE = _Glyphs("─", "│", "━", "┃", "█", " │││─┘┐┤─└┌├─┴┬┼")
_ASCII = _Glyphs("-", "|", "=", "#", "#", " " + "+" * 15)


class GridDrawing:
    def __init__(self, grid: Grid, given: set[int], marked: Set[int], circles: Set[int], shaded: Set[int]) -> None:
        self.grid, self.given, self.marked, self.circles, self.shaded = grid, given, marked, circles, shaded
        self.numbers = {slot.cells[0]: str(slot.number) for slot in grid.slots}

    def lines(self, width: int, ascii_only: bool) -> list[Text]:
        """A grid that is too wide even for narrow cells is cut into bands, one under another."""
        glyphs, inside = _ASCII if ascii_only else _UNICODE, self._inside(width)
        band = max(1, (width - 1) // (inside + 1))
        lines = []
        for left in range(0, self.grid.width, band):
            columns = range(left, min(left + band, self.grid.width))
            if band < self.grid.width:
                lines.append(Text(f"Columns {columns[0] + 1} to {columns[-1] + 1}", "dim"))
            for y in range(self.grid.height):
                lines += [self._rule(y, columns, inside, glyphs), self._row(y, columns, inside, glyphs)]
            lines.append(self._rule(self.grid.height, columns, inside, glyphs))
        return lines

    def shortens_numbers(self, width: int) -> bool:
        return any(len(number) > self._inside(width) for number in self.numbers.values())

    def _inside(self, width: int) -> int:
        return _WIDE if self.grid.width * (_WIDE + 1) < width else _NARROW

    def _is_drawn(self, x: int, y: int) -> bool:
        grid = self.grid
        return 0 <= x < grid.width and 0 <= y < grid.height and grid.cells[y * grid.width + x] != VOID

    def _rule(self, y: int, columns: range, inside: int, glyphs: _Glyphs) -> Text:
        """The line above row `y`."""
        line = Text()
        for x in columns:
            cell = y * self.grid.width + x
            number = self.numbers.get(cell, "")[-inside:]
            line.append(self._junction(x, y, glyphs), _RULE_STYLE).append(number, _NUMBER_STYLE)
            if cell - self.grid.width in self.grid.bars_below:
                line.append(glyphs.across_bar * (inside - len(number)), _BAR_STYLE)
            else:
                is_drawn = self._is_drawn(x, y) or self._is_drawn(x, y - 1)
                line.append((glyphs.across if is_drawn else " ") * (inside - len(number)), _RULE_STYLE)
        return line.append(self._junction(columns.stop, y, glyphs), _RULE_STYLE)

    def _junction(self, x: int, y: int, glyphs: _Glyphs) -> str:
        nw, ne, sw, se = (self._is_drawn(x + dx, y + dy) for dy in (-1, 0) for dx in (-1, 0))
        return glyphs.junctions[(nw or ne) + 2 * (sw or se) + 4 * (nw or sw) + 8 * (ne or se)]

    def _row(self, y: int, columns: range, inside: int, glyphs: _Glyphs) -> Text:
        line = Text()
        for x in columns:
            line.append(self._wall(x, y, glyphs)).append(self._square(y * self.grid.width + x, inside, glyphs))
        return line.append(self._wall(columns.stop, y, glyphs))

    def _wall(self, x: int, y: int, glyphs: _Glyphs) -> Text:
        """The line on the left of a cell."""
        if x > 0 and y * self.grid.width + x - 1 in self.grid.bars_right:
            return Text(glyphs.down_bar, _BAR_STYLE)
        return Text(glyphs.down if self._is_drawn(x, y) or self._is_drawn(x - 1, y) else " ", _RULE_STYLE)

    def _square(self, cell: int, inside: int, glyphs: _Glyphs) -> Text:
        text = self.grid.cells[cell]
        if text in (BLOCK, VOID):
            return _black_square((glyphs.block if text == BLOCK else " ") * inside, cell in self.marked)
        letters = _shortened(upper(text) or " ", inside)
        room = inside - cell_len(letters)
        before, after = self._sides(cell)
        square = Text(before * (room > 0), MARKED_STYLE if cell in self.marked else "")
        return square.append(letters, GIVEN_STYLE if cell in self.given else "").append(after * (room > 1))

    def _sides(self, cell: int) -> tuple[str, str]:
        """Returns the marks on either side of the letter, which show without colour."""
        for cells, before, after in ((self.marked, "*", "*"), (self.circles, "(", ")"), (self.shaded, ":", ":")):
            if cell in cells:
                return before, after
        return " ", " "


def _shortened(letters: str, width: int) -> str:
    """Keeps as much of a rebus as fits, with `+` for the rest."""
    if cell_len(letters) <= width:
        return _standing(letters)
    while cell_len(letters) >= width:
        letters = letters[:-1]
    return letters + "+"


def _black_square(filling: str, is_marked: bool) -> Text:
    return Text.assemble(("*", MARKED_STYLE), filling[1:]) if is_marked else Text(filling)


def _standing(letters: str) -> str:
    """Gives a lone vowel sign a space to sit on."""
    return letters if cell_len(letters) else f" {letters}"


def compact_lines(drawing: GridDrawing, cell_width: int, ascii_only: bool) -> list[Text]:
    """Draws a line a row, without rules, for a screen that the large drawing does not fit."""
    wall, rows = Text("|" if ascii_only else "│", "dim"), in_rows(range(len(drawing.grid.cells)), drawing.grid.width)
    return [Text.assemble(wall, *(_cell(drawing, cell, cell_width, ascii_only) for cell in row), wall) for row in rows]


def _cell(drawing: GridDrawing, cell: int, width: int, ascii_only: bool) -> Text:
    """A compact cell is its number, its letter and, in the widest, its mark. A bar below underlines it all."""
    grid, text = drawing.grid, drawing.grid.cells[cell]
    if text in (BLOCK, VOID):
        return _black_square((" " if text == VOID else "#" if ascii_only else "█") * width, cell in drawing.marked)
    letter = _standing(upper(text[:1]) or ("." if ascii_only else "·"))
    mark = _mark(drawing, cell, ascii_only)
    after = (mark or " ") * (width == CELL_WIDTHS[0])
    room = width - cell_len(letter) - len(after)
    number = drawing.numbers.get(cell, "")[-room:] if room > 1 else ""
    before = Text(number if ascii_only else number.translate(RAISED), _NUMBER_STYLE)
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
