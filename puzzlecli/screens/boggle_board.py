"""A Boggle board in play. A path shows without colour: brackets round its tiles, and arrows between them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from puzzlecli.boggle import Board
from puzzlecli.boggle.model import HOLE, label_of
from puzzlecli.boggle.play.game import Cell
from puzzlecli.screens.styles import BOLD, PAPERS
from puzzlecli.screens.widgets import Canvas

_ARROWS = dict(zip([(-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)], "←→↑↓↖↗↘↙", strict=True))
_LIT = Style(bgcolor="#87ff87")
_STUCK = Style(bgcolor="#ffaf87")


class TileLayout(NamedTuple):
    """A tile's size, and that of the gaps to its right and above it. With no gaps, a tile holds its own arrow."""

    width: int
    height: int
    gap_width: int = 0
    gap_height: int = 0

    @classmethod
    def fitting(cls, board: Board, room: Size) -> TileLayout:
        """Chooses the largest layout that shows the whole board, or else the smallest, where a 15x15 takes 60x15."""
        label = max([2, *map(cell_len, board.tiles)])
        spaced = (cls(max(label, 3) + 2, height, 3, 1) for height in (3, 1))
        return next(
            (each for each in spaced if room.region.contains_region(each.size(board).region)), cls(label + 2, 1)
        )

    @property
    def pitch(self) -> Size:
        return Size(self.width + self.gap_width, self.height + self.gap_height)

    def size(self, board: Board) -> Size:
        return Size(board.width * self.pitch.width, board.height * self.pitch.height)


class BoggleBoard(Canvas):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board, self._tiles, self._lit = board, TileLayout.fitting(board, Size(0, 0)), _LIT
        self._path: Sequence[Cell] = ()
        self._onward: dict[Cell, str] = {}  # The arrow out of each tile.
        self._between: dict[Cell, str] = {}  # The arrow in each gap, by the sums of its two cells' coordinates.

    def show(self, board: Board, tiles: TileLayout, path: Sequence[Cell], is_whole: bool) -> None:
        self._board, self._tiles, self._path, self._lit = board, tiles, path, _LIT if is_whole else _STUCK
        self._onward, self._between = {}, {}
        for (x, y), (next_x, next_y) in pairwise(path):
            gap = x + next_x, y + next_y
            self._onward[x, y] = _ARROWS[next_x - x, next_y - y]
            self._between[gap] = "╳" if gap in self._between else self._onward[x, y]
        self.redraw()

    def _region(self, cell: Cell) -> Region:
        tiles = self._tiles
        left, top = (cell[0] - 1) * tiles.pitch.width, (self._board.height - cell[1]) * tiles.pitch.height
        return Region(left + tiles.gap_height, top + tiles.gap_height, tiles.width, tiles.height)

    def lay_out(self) -> tuple[Size, Region | None]:
        """Follows the path's last tile, and those that could come next."""
        width, height = self._tiles.pitch
        around = self._region(self._path[-1]).grow((height, width, height, width)) if self._path else None
        return self._tiles.size(self._board), around

    def item_at(self, at: Offset) -> Cell | None:
        cell = at.x // self._tiles.pitch.width + 1, self._board.height - at.y // self._tiles.pitch.height
        return cell if cell[0] <= self._board.width and cell[1] >= 1 and self._region(cell).contains(*at) else None

    def line(self, y: int) -> Strip:
        tiles, columns = self._tiles, range(1, self._board.width + 1)
        row, line = divmod(y, tiles.pitch.height)
        y, segments = self._board.height - row, [Segment(" ")]
        if not tiles.gap_width:
            return Strip(self._tile((x, y), True) for x in columns)
        for x in columns:
            if line == 0:
                above = self._between.get((2 * x, 2 * y + 1), "").center(tiles.width)
                corner = self._between.get((2 * x + 1, 2 * y + 1), "").center(tiles.gap_width)
                segments.append(Segment(above + corner, BOLD))
            else:
                is_middle = line == (tiles.height + 1) // 2
                arrow = self._between.get((2 * x + 1, 2 * y), "") if is_middle else ""
                segments += [self._tile((x, y), is_middle), Segment(arrow.center(tiles.gap_width), BOLD)]
        return Strip(segments)

    def _tile(self, cell: Cell, has_label: bool) -> Segment:
        tile, is_lit, room = self._board.tile(*cell), cell in self._path, self._tiles.width - 2
        if tile == HOLE:
            return Segment(" " * self._tiles.width)
        label, is_packed = label_of(tile) if has_label else "", not self._tiles.gap_width
        label = set_cell_size(" " * ((room - cell_len(label)) // 2) + label, room)
        before, after = (
            (" ", " ") if not (is_lit and has_label) else ("[", "]") if cell == self._path[0] else ("(", ")")
        )
        after = self._onward.get(cell, after) if is_packed else after
        return Segment(
            before + label + after, PAPERS[is_packed * sum(cell) % 2] + BOLD + (self._lit if is_lit else None)
        )
