"""A Kakuro's grid, between axes that stay in view, since hints name cells by them."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Set
from dataclasses import dataclass
from itertools import accumulate

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from puzzlecli.kakuro import Puzzle
from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Cell
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.screens.game_panes import Canvas
from puzzlecli.screens.kakuro_cells import TEXT_WIDTH, KakuroCells

_AXIS = Style(dim=True)


class KakuroLayout:
    """Where the squares go. With its clues and axes, a large 9x9 fits into 80x24, and so does a compact 15x15."""

    def __init__(self, puzzle: Puzzle, is_compact: bool) -> None:
        self.is_compact, self.row_height = is_compact, 1 if is_compact else 2
        self.margin = len(str(puzzle.height)) + (not is_compact)
        widths = [TEXT_WIDTH - 2, *[TEXT_WIDTH] * puzzle.width] if is_compact else [TEXT_WIDTH + 1] * (puzzle.width + 1)
        self.starts = [0, *accumulate(widths)]  # Of each column, and then the end; without the margin.
        self.size = Size(self.margin + self.starts[-1], 1 + (puzzle.height + 1) * self.row_height)


class KakuroGrid(Canvas):
    """It shows only whole columns, since half of a total reads as another total."""

    # A compact 15x15 leaves no room for a scrollbar, and the axes show the position.
    DEFAULT_CSS = "KakuroGrid.compact { scrollbar-size: 0 0; }"

    @dataclass
    class Clicked(Message):
        cell: Cell

    def __init__(self, game: KakuroGame, layout: KakuroLayout) -> None:
        super().__init__()
        self._game, self._squares = game, squares_of(game.puzzle)
        self._places, self._cells = layout, KakuroCells(game, frozenset())

    def show(self, game: KakuroGame, wrong: Set[Cell], layout: KakuroLayout) -> None:
        if game is not self._game:
            self._game, self._squares = game, squares_of(game.puzzle)
        self._places, self._cells = layout, KakuroCells(game, wrong)
        self.set_class(layout.is_compact, "compact")
        self.redraw()

    def lay_out(self) -> tuple[Size, Region]:
        """The cursor, its neighbours, and what the axes cover."""
        (x, y), places = self._game.cursor, self._places
        left, right = places.starts[x - 1], places.margin + places.starts[min(x + 2, len(places.starts) - 1)]
        top = (len(self._squares) - y - 1) * places.row_height
        return places.size, Region(left, top, right - left, 1 + 3 * places.row_height)

    def _columns(self) -> range:
        starts = self._places.starts
        first = min(bisect_left(starts, self.scroll_offset.x), len(starts) - 1)
        room = self.scrollable_content_region.width - self._places.margin
        return range(first, bisect_right(starts, starts[first] + room) - 1)

    def clicked(self, at: Offset) -> None:
        places, columns = self._places, self._columns()
        x = bisect_right(places.starts, at.x - self.scroll_offset.x - places.margin + places.starts[columns.start]) - 1
        if x in columns and at.y > self.scroll_offset.y:
            self.post_message(self.Clicked((x, len(self._squares) - (at.y - 1) // places.row_height)))

    def render_line(self, y: int) -> Strip:
        places, label = self._places, ""
        row, line = divmod(self.scroll_offset.y + y - 1, places.row_height)
        segments: list[Segment] = []
        for x in self._columns() if y == 0 or row < len(self._squares) else ():
            if y == 0:
                width = places.starts[x + 1] - places.starts[x]
                segments.append(Segment(f"{x or '':^{min(width, TEXT_WIDTH)}}".ljust(width), _AXIS))
                continue
            cell, square = (x, len(self._squares) - row), self._squares[row][x]
            label = str(cell[1]) if row and not line else ""
            segments += (
                self._cells.compact(cell, square) if places.is_compact else self._cells.large(cell, square, line)
            )
        strip = Strip([Segment(label.ljust(places.margin), _AXIS), *segments])
        return strip.apply_style(self.rich_style).crop_extend(0, self.size.width, self.rich_style)
