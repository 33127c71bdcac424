"""A Kakuro in play. Whatever a colour says, a character says too."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import dataclass

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from puzzlecli.kakuro.api import ACROSS, Cell, Clue, KakuroGame, squares_of
from puzzlecli.screens.game_panes import Canvas

CELL_WIDTH, CELL_HEIGHT = 6, 2  # Five columns and a rule, which a 9x9 with its clues and axes fits into 80x24.
_RAISED = str.maketrans("123456789", "¹²³⁴⁵⁶⁷⁸⁹")
_PAPERS = (Style(color="#000000", bgcolor="#ffffff"), Style(color="#000000", bgcolor="#e4e4e4"))
_RUN = Style(bgcolor="#afd7ff")
_WRONG = Style(bgcolor="#ff8787")
_CURSOR = Style(color="#005fd7", bgcolor="#ffffff", reverse=True)
_CLUE = Style(color="#eeeeee", bgcolor="#3a3a3a")
_BLOCK = Style(color="#444444", bgcolor="#3a3a3a")
_OWN_CLUE = Style(color="#ffd75f", bold=True)
_RULE = Style(color="#8a8a8a")
_AXIS = Style(dim=True)


class KakuroGrid(Canvas):
    """The axes stay in view, since hints name cells by them."""

    @dataclass
    class Clicked(Message):
        cell: Cell

    def __init__(self, game: KakuroGame) -> None:
        super().__init__()
        self._game, self._squares = game, squares_of(game.puzzle)
        self._wrong: Set[Cell] = frozenset()
        self._run: Set[Cell] = frozenset()

    @property
    def full_width(self) -> int:
        return self._margin + len(self._squares[0]) * CELL_WIDTH

    @property
    def _margin(self) -> int:
        return len(str(self._game.puzzle.height)) + 1

    def show(self, game: KakuroGame, wrong: Set[Cell]) -> None:
        if game is not self._game:
            self._game, self._squares = game, squares_of(game.puzzle)
        self._wrong, self._run = wrong, set(game.run.cells)
        self.redraw()

    def cell_region(self, cell: Cell) -> Region:
        row = len(self._squares) - cell[1]
        return Region(self._margin + cell[0] * CELL_WIDTH, 1 + row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)

    def lay_out(self) -> tuple[Size, Region]:
        around = self.cell_region(self._game.cursor).grow((CELL_HEIGHT + 1, 0, 0, CELL_WIDTH + self._margin))
        return Size(self.full_width, 1 + len(self._squares) * CELL_HEIGHT), around

    def clicked(self, at: Offset) -> None:
        if at.x - self.scroll_offset.x >= self._margin and at.y > self.scroll_offset.y:
            x, row = (at.x - self._margin) // CELL_WIDTH, (at.y - 1) // CELL_HEIGHT
            self.post_message(self.Clicked((x, len(self._squares) - row)))

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        row, line = divmod(top + y - 1, CELL_HEIGHT)
        first, skipped = divmod(left, CELL_WIDTH)
        columns = range(first, min(first + self.size.width // CELL_WIDTH + 2, len(self._squares[0])))
        label, segments = "", []
        if y == 0:
            segments = [Segment(f"{x or '':^5} ", _AXIS) for x in columns]
        elif row < len(self._squares):
            label = str(len(self._squares) - row) if row and not line else ""
            segments = [segment for x in columns for segment in self._square(x, row, line)]
        strip = Strip.join([Strip([Segment(label.ljust(self._margin), _AXIS)]), Strip(segments).crop(skipped)])
        return strip.apply_style(self.rich_style).crop_extend(0, self.size.width, self.rich_style)

    def _square(self, x: int, row: int, line: int) -> list[Segment]:
        cell, square, game = (x, len(self._squares) - row), self._squares[row][x], self._game
        if isinstance(square, Clue):
            text, style = self._clue(cell, square, line)
        else:
            text, style = self._white(cell, line), self._paper(cell)
            style += Style(bold=bool(game.cells[cell].digit))
        style += Style(underline=bool(line))
        if cell == game.cursor:
            return [Segment(text, style), Segment("]", style)]
        if (x + 1, cell[1]) == game.cursor:
            return [Segment(text, style), Segment("[", _CURSOR)]
        return [Segment(text, style), Segment("▕", style + _RULE)]

    def _clue(self, cell: Cell, clue: Clue, line: int) -> tuple[str, Style]:
        if clue == Clue():
            return "░" * (CELL_WIDTH - 1), _BLOCK
        own = [run for run in self._game.runs_at(self._game.cursor) if run.cell(-1) == cell]
        is_own = any((run.direction != ACROSS) == bool(line) for run in own)
        text = f"{clue.down or '':>2} ╲ " if line else f" ╲ {clue.across or '':>2}"
        return text, _CLUE + _OWN_CLUE if is_own else _CLUE

    def _white(self, cell: Cell, line: int) -> str:
        digit, marks = self._game.cells[cell]
        if not digit:
            places = range(6, 11) if line else range(1, 6)
            return "".join(str(mark) if mark in marks else " " for mark in places).translate(_RAISED)
        if line:
            return "given" if cell in self._game.puzzle.givens else " " * 5
        return f"  {digit}{'!' if cell in self._wrong else ' '} "

    def _paper(self, cell: Cell) -> Style:
        if cell == self._game.cursor:
            return _CURSOR
        return _PAPERS[sum(cell) % 2] + (_WRONG if cell in self._wrong else _RUN if cell in self._run else None)
