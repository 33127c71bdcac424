"""A Boggle board on a terminal, with a word's path drawn in arrows between the tiles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from puzzlecli.boggle.model import HOLE, Board, FoundWord
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

MOST_ROWS = 24  # A larger board is cut down to the part around the path.
FRAME_WIDTH = 4
PATH_STYLE = "bold green"
_ARROWS = dict(zip("LRUDNESWX", "←→↑↓↖↗↘↙╳", strict=True))
_ASCII_ARROWS = dict(zip("LRUDNESWX", "<>^v\\/\\/X", strict=True))


class BoardView:
    """The word's first tile is in brackets, so that the path can be followed without colour."""

    def __init__(self, board: Board, word: FoundWord | None = None) -> None:
        self._board = board
        self._path = word.cells if word else []
        self._on_path = set(self._path)
        self._tile_width = max([1, *(cell_len(tile) for tile in board.tiles)])
        self._gaps: dict[tuple[int, int], str] = {}  # By the sums of the two cells' coordinates.
        for ((x, y), (next_x, next_y)), step in zip(pairwise(self._path), word.path if word else "", strict=True):
            gap = x + next_x, y + next_y
            self._gaps[gap] = "X" if gap in self._gaps else step

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        width = len(self._columns(options)) * (self._tile_width + 3) - 1 + FRAME_WIDTH
        return Measurement(width, width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns, rows = self._columns(options), _window(self._board.height, MOST_ROWS, [y for _, y in self._path])
        arrows, lines = _ASCII_ARROWS if options.ascii_only else _ARROWS, []
        for y in reversed(rows):
            lines.append(self._tile_line(y, columns, arrows))
            if y > rows[0]:
                lines.append(self._gap_line(y, columns, arrows))
        picture = Text("\n", no_wrap=True, overflow="crop").join(lines)
        yield Panel(picture, box.ROUNDED, expand=False, border_style="dim")
        if (len(columns), len(rows)) != (self._board.width, self._board.height):
            yield Text(f"Showing x {columns[0]}-{columns[-1]} and y {rows[0]}-{rows[-1]}.", "dim")

    def _columns(self, options: ConsoleOptions) -> range:
        fitting = max(1, (options.max_width - FRAME_WIDTH + 1) // (self._tile_width + 3))
        return _window(self._board.width, fitting, [x for x, _ in self._path])

    def _tile_line(self, y: int, columns: range, arrows: dict[str, str]) -> Text:
        line = Text()
        for x in columns:
            tile = self._board.tile(x, y)
            label = " " if tile == HOLE else upper(tile[0]) + tile[1:]
            framed = f"[{label}]" if self._path[:1] == [(x, y)] else f" {label} "
            line.append(framed, PATH_STYLE + " reverse" if (x, y) in self._on_path else "")
            line.append(" " * (self._tile_width - cell_len(label)))
            if x < columns[-1]:
                line.append(self._arrow(2 * x + 1, 2 * y, arrows), PATH_STYLE)
        return line

    def _gap_line(self, y: int, columns: range, arrows: dict[str, str]) -> Text:
        """What lies between this row and the one below."""
        line = ""
        for x in columns:
            below, corner = self._arrow(2 * x, 2 * y - 1, arrows), self._arrow(2 * x + 1, 2 * y - 1, arrows)
            line += f" {below}{' ' * self._tile_width}{corner}"
        return Text(line[:-1], PATH_STYLE)

    def _arrow(self, x_sum: int, y_sum: int, arrows: dict[str, str]) -> str:
        return arrows.get(self._gaps.get((x_sum, y_sum), ""), " ")


def _window(size: int, most: int, wanted: Sequence[int]) -> range:
    """At most `most` of the coordinates from 1 to `size`, around those that are wanted."""
    low, high = min(wanted, default=1), max(wanted, default=1)
    middle = (low + high + 1) // 2 if high - low < most else wanted[0]
    first = max(1, min(middle - most // 2, size - most + 1))
    return range(first, min(size, first + most - 1) + 1)


class Captioned:
    """A board with lines of text beside it, or above it where there is no room."""

    def __init__(self, board: BoardView, caption: Iterable[Text]) -> None:
        self._board, self._caption = board, Text("\n").join(caption)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = console.measure(self._board, options=options).maximum
        if options.max_width - width < 34:
            yield self._caption
            yield self._board
            return
        table = Table.grid(padding=(0, 2))
        table.add_column(width=width)
        table.add_column(overflow="fold")
        table.add_row(self._board, Text("\n") + self._caption)
        yield table


def totals(words: int, points: int) -> Text:
    return Text(f"{counted(words, 'word')}, {counted(points, 'point')}", "bold")
