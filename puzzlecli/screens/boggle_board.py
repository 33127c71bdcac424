"""A Boggle board in play. A path shows without colour: brackets round its tiles, and arrows between them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.message import Message

from puzzlecli.boggle import Board
from puzzlecli.boggle.api import HOLE, Cell, label_of
from puzzlecli.screens.game_panes import Canvas

_ARROWS = dict(zip([(-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)], "←→↑↓↖↗↘↙", strict=True))
_TILE = Style(color="#000000", bgcolor="#ffffff", bold=True)
_LIT = Style(color="#000000", bgcolor="#87ff87", bold=True)
_STUCK = Style(color="#000000", bgcolor="#ffaf87", bold=True)
_ARROW = Style(bold=True)


class BoggleBoard(Canvas):
    """Tiles are three lines high where they fit, else one."""

    @dataclass
    class Clicked(Message):
        cell: Cell

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._tile_height = 1
        self._take(board, [], True)

    @property
    def full_width(self) -> int:
        return self._board.width * self._pitch

    def show(self, board: Board, path: Sequence[Cell], is_whole: bool) -> None:
        self._take(board, path, is_whole)
        self.redraw()

    def _take(self, board: Board, path: Sequence[Cell], is_whole: bool) -> None:
        self._board, self.path, self._lit = board, path, _LIT if is_whole else _STUCK
        self._label_width = max([3, *map(cell_len, board.tiles)])
        self._pitch = self._label_width + 5  # A margin either side, and a gap of three.
        self._gaps: dict[Cell, str] = {}  # By the sums of the two cells' coordinates.
        for (x, y), (next_x, next_y) in pairwise(path):
            gap = x + next_x, y + next_y
            self._gaps[gap] = "╳" if gap in self._gaps else _ARROWS[next_x - x, next_y - y]

    def cell_region(self, cell: Cell) -> Region:
        top = 1 + (self._board.height - cell[1]) * (self._tile_height + 1)
        return Region(1 + (cell[0] - 1) * self._pitch, top, self._label_width + 2, self._tile_height)

    def lay_out(self) -> tuple[Size, Region | None]:
        self._tile_height = 3 if 4 * self._board.height <= self.outer_size.height else 1
        size = Size(self.full_width, self._board.height * (self._tile_height + 1))
        return size, self.cell_region(self.path[-1]).grow((2, self._pitch, 2, self._pitch)) if self.path else None

    def clicked(self, at: Offset) -> None:
        cell = at.x // self._pitch + 1, self._board.height - at.y // (self._tile_height + 1)
        if cell[0] <= self._board.width and cell[1] >= 1 and self.cell_region(cell).contains(*at):
            self.post_message(self.Clicked(cell))

    def line(self, y: int) -> list[Segment]:
        row, line = divmod(y, self._tile_height + 1)
        y, segments = self._board.height - row, [Segment(" ")]
        for x in range(1, self._board.width + 1):
            if line == 0:
                below = self._gaps.get((2 * x, 2 * y + 1), "").center(self._label_width + 2)
                segments.append(Segment(below + self._gaps.get((2 * x + 1, 2 * y + 1), "").center(3), _ARROW))
            else:
                is_middle = line == (self._tile_height + 1) // 2
                arrow = self._gaps.get((2 * x + 1, 2 * y), "") if is_middle else ""
                segments += [self._tile((x, y), is_middle), Segment(arrow.center(3), _ARROW)]
        return segments

    def _tile(self, cell: Cell, has_label: bool) -> Segment:
        tile, is_lit = self._board.tile(*cell), cell in self.path
        if tile == HOLE:
            return Segment(" " * (self._label_width + 2))
        label = label_of(tile) if has_label else ""
        label = set_cell_size(" " * ((self._label_width - cell_len(label)) // 2) + label, self._label_width)
        before, after = "  " if not (is_lit and has_label) else "[]" if cell == self.path[0] else "()"
        return Segment(before + label + after, self._lit if is_lit else _TILE)
