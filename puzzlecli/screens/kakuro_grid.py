"""A Kakuro's grid, large or compact."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Set
from itertools import accumulate

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from puzzlecli.kakuro import Puzzle
from puzzlecli.kakuro.formats.squares import Clue, squares_of
from puzzlecli.kakuro.model import ACROSS, Cell
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.screens.styles import BOLD, CURSOR_PAPER, ENTRY_TINT, PAPERS, UNDERLINED, WRONG_TINT
from puzzlecli.screens.widgets import Canvas
from puzzlecli.text.printable import RAISED

TEXT_WIDTH = 5  # Two totals and their diagonal.
_CLUE = Style(color="#eeeeee", bgcolor="#3a3a3a")
_BLOCK = Style(color="#444444", bgcolor="#3a3a3a")
_OWN_TOTAL = _CLUE + Style(color="#ffd75f", bold=True)
_RULE = Style(color="#8a8a8a")
_AXIS = Style(dim=True)


class KakuroCells:
    """Draws the squares of the game as it is now. `wrong` are the digits to mark."""

    def __init__(self, game: KakuroGame, wrong: Set[Cell]) -> None:
        self._game, self._wrong, self._run = game, wrong, set(game.run.cells)
        self._own_totals = {(run.cell(-1), run.direction == ACROSS) for run in game.runs_at(game.cursor)}

    def large(self, cell: Cell, square: Clue | int, line: int) -> list[Segment]:
        """Draws one of a square's two lines, and the rule on its right."""
        if square == Clue():
            text, style = "░" * TEXT_WIDTH, _BLOCK
        elif isinstance(square, Clue):
            text = f"{square.down or '':>2} ╲ " if line else f" ╲ {square.across or '':>2}"
            style = self._total_style(cell, is_across=not line)
        else:
            text, style = self._large_white(cell, line), self._paper(cell)
        style += UNDERLINED if line else None
        if cell == self._game.cursor:
            return [Segment(text + "]", style)]
        is_before_cursor = (cell[0] + 1, cell[1]) == self._game.cursor
        return [Segment(text, style), Segment("[", CURSOR_PAPER) if is_before_cursor else Segment("▕", style + _RULE)]

    def compact(self, cell: Cell, square: Clue | int) -> list[Segment]:
        """Draws a square on one line. The column of clues has no down totals, so it is two characters narrower."""
        if square == Clue():
            return [Segment("░" * (TEXT_WIDTH if cell[0] else TEXT_WIDTH - 2), _BLOCK)]
        if not isinstance(square, Clue):
            return [Segment(self._compact_white(cell), self._paper(cell))]
        down = Segment(f"{square.down or '':>2}" if cell[0] else "", self._total_style(cell, is_across=False))
        across = Segment(f"{square.across or '':<2}", self._total_style(cell, is_across=True))
        return [down, Segment("╲", _CLUE + _RULE), across]

    def _total_style(self, cell: Cell, *, is_across: bool) -> Style:
        return _OWN_TOTAL if (cell, is_across) in self._own_totals else _CLUE

    def _large_white(self, cell: Cell, line: int) -> str:
        digit, marks = self._game.cells[cell]
        if digit:
            return ("" if line else self._digit(cell)).center(TEXT_WIDTH)
        places = range(6, 11) if line else range(1, 6)
        return "".join(str(mark) if mark in marks else " " for mark in places).translate(RAISED)

    def _compact_white(self, cell: Cell) -> str:
        digit, marks = self._game.cells[cell]
        text = self._digit(cell) if digit else short_marks(marks) or ("_" if cell in self._run else "·")
        if cell == self._game.cursor and len(text) <= TEXT_WIDTH - 2:
            return f"[{text.center(TEXT_WIDTH - 2)}]"
        return text.center(TEXT_WIDTH)

    def _digit(self, cell: Cell) -> str:
        before, after = "()" if cell in self._game.puzzle.givens else (" ", " ")
        return f"{before}{self._game.cells[cell].digit}{'!' if cell in self._wrong else after}"

    def _paper(self, cell: Cell) -> Style:
        ink = BOLD if self._game.cells[cell].digit else None
        if cell == self._game.cursor:
            return CURSOR_PAPER + ink
        return (
            PAPERS[sum(cell) % 2]
            + (WRONG_TINT if cell in self._wrong else ENTRY_TINT if cell in self._run else None)
            + ink
        )


def short_marks(marks: Set[int]) -> str:
    """Fits marks into five characters: as they are, as a span like `³⁻⁹`, or as the missing ones, like `no⁵⁷`."""
    if len(marks) <= TEXT_WIDTH:
        text = "".join(map(str, sorted(marks)))
    elif max(marks) - min(marks) + 1 == len(marks):
        text = f"{min(marks)}-{max(marks)}"
    else:
        text = "no" + "".join(str(digit) for digit in range(1, 10) if digit not in marks)
    return text.translate(RAISED)


class KakuroLayout:
    """Where the squares go. With its clues and axes, a large 9x9 fits into 80x24, and so does a compact 15x15."""

    def __init__(self, puzzle: Puzzle, is_compact: bool) -> None:
        self.is_compact, self.row_height = is_compact, 1 if is_compact else 2
        self.margin = len(str(puzzle.height)) + (not is_compact)
        widths = [TEXT_WIDTH - 2, *[TEXT_WIDTH] * puzzle.width] if is_compact else [TEXT_WIDTH + 1] * (puzzle.width + 1)
        self.starts = [0, *accumulate(widths)]  # Of each column, and then the end; without the margin.
        self.size = Size(self.margin + self.starts[-1], 1 + (puzzle.height + 1) * self.row_height)


class KakuroGrid(Canvas):
    """Shows only whole columns, since half of a total reads as another. The axes stay in view, since hints use them."""

    # A compact 15x15 leaves no room for a scrollbar, and the axes show the position.
    DEFAULT_CSS = "KakuroGrid.compact { scrollbar-size: 0 0; }"

    def __init__(self, game: KakuroGame, layout: KakuroLayout) -> None:
        super().__init__(id="grid")
        self._game, self._squares = game, squares_of(game.puzzle)
        self._places, self._cells = layout, KakuroCells(game, frozenset())

    def show(self, game: KakuroGame, wrong: Set[Cell], layout: KakuroLayout) -> None:
        if game is not self._game:
            self._game, self._squares = game, squares_of(game.puzzle)
        self._places, self._cells = layout, KakuroCells(game, wrong)
        self.set_class(layout.is_compact, "compact")
        self.redraw()

    def lay_out(self) -> tuple[Size, Region]:
        """Follows the cursor and its neighbours, with room for the axes."""
        (x, y), places = self._game.cursor, self._places
        left, right = places.starts[x - 1], places.margin + places.starts[min(x + 2, len(places.starts) - 1)]
        top = (len(self._squares) - y - 1) * places.row_height
        return places.size, Region(left, top, right - left, 1 + 3 * places.row_height)

    def _columns(self) -> range:
        starts = self._places.starts
        first = min(bisect_left(starts, self.scroll_offset.x), len(starts) - 1)
        room = self.scrollable_content_region.width - self._places.margin
        return range(first, bisect_right(starts, starts[first] + room) - 1)

    def item_at(self, at: Offset) -> Cell | None:
        places, columns = self._places, self._columns()
        x = bisect_right(places.starts, at.x - self.scroll_offset.x - places.margin + places.starts[columns.start]) - 1
        is_square = x in columns and at.y > self.scroll_offset.y
        return (x, len(self._squares) - (at.y - 1) // places.row_height) if is_square else None

    def line(self, y: int) -> Strip:
        places, (left, top) = self._places, self.scroll_offset
        row, line = divmod(y - 1, places.row_height)
        label = str(len(self._squares) - row) if y > top and row and not line else ""
        segments = [Segment(" " * left + label.ljust(places.margin), _AXIS)]  # Scrolling crops the spaces.
        for x in self._columns():
            if y == top:
                width = places.starts[x + 1] - places.starts[x]
                segments.append(Segment(f"{x or '':^{min(width, TEXT_WIDTH)}}".ljust(width), _AXIS))
                continue
            cell, square = (x, len(self._squares) - row), self._squares[row][x]
            segments += (
                self._cells.compact(cell, square) if places.is_compact else self._cells.large(cell, square, line)
            )
        return Strip(segments)
