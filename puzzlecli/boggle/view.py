"""A Boggle board on a terminal, with its axes, and a word's path drawn in arrows between the tiles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from puzzlecli.boggle.model import HOLE, Board, FoundWord, label_of
from puzzlecli.boggle.results import Solution
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

FILE_LINES = 53  # Stands in for the screen's height where there is no screen: 24 rows with arrows.
SPARE_LINES = 3  # For a note and the prompt.
CAPTION_WIDTH = 34
MOST_STEPS_SHOWN = 30
PATH_STYLE = "bold green"
_ARROWS = dict(zip("LRUDNESWX", "←→↑↓↖↗↘↙╳", strict=True))
_ASCII_ARROWS = dict(zip("LRUDNESWX", "<>^v\\/\\/X", strict=True))


class _Layout(NamedTuple):
    """The part of the board that is drawn. A compact drawing has no frame, and no room for arrows."""

    columns: range
    rows: range
    is_compact: bool
    margin: int  # Up to the first tile.
    pitch: int

    @property
    def width(self) -> int:
        return self.margin + len(self.columns) * self.pitch + (0 if self.is_compact else 1)


class BoardView:
    """The word's first tile is in brackets, so that the path can be followed without colour.

    A board that would not fit the screen is drawn compactly, with the rest of the path in parentheses. One that still
    would not is cut down to the part around the path.
    """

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
        width = self._layout(console).width
        return Measurement(width, width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        layout = self._layout(console)
        columns, rows = layout.columns, layout.rows
        if layout.is_compact:
            lines = [self._y_label(y) + self._compact_line(y, layout) for y in reversed(rows)]
        else:
            lines = self._framed(layout, options)
        yield Text("\n", no_wrap=True, overflow="crop").join([*lines, self._x_labels(layout)])
        if (len(columns), len(rows)) != (self._board.width, self._board.height):
            yield Text(f"Showing x {columns[0]}-{columns[-1]} and y {rows[0]}-{rows[-1]}.", "dim")

    def _layout(self, console: Console) -> _Layout:
        board, label = self._board, len(self._y_label(None))
        lines = screen_lines(console)
        xs, ys = [x for x, _ in self._path], [y for _, y in self._path]
        whole = _Layout(range(1, board.width + 1), range(1, board.height + 1), False, label + 2, self._tile_width + 3)
        if whole.width <= console.width and 2 * board.height + 2 <= lines:
            return whole
        if not console.is_terminal:
            columns = _window(board.width, max(1, (console.width - label - 3) // whole.pitch), xs)
            return whole._replace(columns=columns, rows=_window(board.height, (lines - 2) // 2, ys))
        pitch = self._tile_width + 2
        if label + board.width * pitch > console.width:
            pitch = max(3, pitch - 1)  # A few Qu tiles should not cost the board a column.
        columns = _window(board.width, max(1, (console.width - label) // pitch), xs)
        return _Layout(columns, _window(board.height, lines - 1, ys), True, label, pitch)

    def _framed(self, layout: _Layout, options: ConsoleOptions) -> list[Text]:
        arrows, frame = _ASCII_ARROWS if options.ascii_only else _ARROWS, box.ROUNDED.substitute(options)
        inside, blank = [len(layout.columns) * layout.pitch + 1], self._y_label(None)
        left, right = Text(frame.mid_left + " ", "dim"), Text(" " + frame.mid_right, "dim")
        lines = [Text.assemble(blank, (frame.get_top(inside), "dim"))]
        for y in reversed(layout.rows):
            lines.append(Text.assemble(self._y_label(y), left, self._tile_line(y, layout.columns, arrows), right))
            if y > layout.rows[0]:
                lines.append(Text.assemble(blank, left, self._gap_line(y, layout.columns, arrows), right))
        return [*lines, Text.assemble(blank, (frame.get_bottom(inside), "dim"))]

    def _y_label(self, y: int | None) -> Text:
        return Text.assemble((f"{y or '':>{len(str(self._board.height))}} ", "dim"))

    def _x_labels(self, layout: _Layout) -> Text:
        """Each label ends under its tile's first letter. Where labels would touch, only some are given."""
        line, every = "", 1 if len(str(layout.columns[-1])) < layout.pitch else 5
        for place, x in enumerate(layout.columns):
            if x % every == 0:
                line += str(x).rjust(layout.margin + place * layout.pitch + 2 - len(line))
        return Text(line, "dim")

    def _tile(self, x: int, y: int, width: int, path_marks: str) -> Text:
        """A tile that is too narrow loses its closing mark."""
        tile, is_on_path = self._board.tile(x, y), (x, y) in self._on_path
        marks = "[]" if self._path[:1] == [(x, y)] else path_marks if is_on_path else "  "
        label = marks[0] + (" " if tile == HOLE else label_of(tile)) + marks[1]
        drawn = Text.assemble((label, PATH_STYLE + " reverse" if is_on_path else ""))
        drawn.truncate(width, overflow="crop", pad=True)
        return drawn

    def _compact_line(self, y: int, layout: _Layout) -> Text:
        return Text().join(self._tile(x, y, layout.pitch, "()") for x in layout.columns)

    def _tile_line(self, y: int, columns: range, arrows: dict[str, str]) -> Text:
        line = Text()
        for x in columns:
            line.append(self._tile(x, y, self._tile_width + 2, "  "))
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


def screen_lines(console: Console) -> int:
    """How many lines a view may take and still be seen whole."""
    return max(2, (console.height if console.is_terminal else FILE_LINES) - SPARE_LINES)


def _window(size: int, most: int, wanted: Sequence[int]) -> range:
    """At most `most` of the coordinates from 1 to `size`, around those that are wanted."""
    low, high = min(wanted, default=1), max(wanted, default=1)
    middle = (low + high + 1) // 2 if high - low < most else wanted[0]
    first = max(1, min(middle - most // 2, size - most + 1))
    return range(first, min(size, first + most - 1) + 1)


class Captioned:
    """A board with lines of text beside it, or above it where there is no room."""

    def __init__(self, board: BoardView, caption: Iterable[Text]) -> None:
        self._board, self._caption = board, list(caption)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = console.measure(self._board, options=options).maximum
        if options.max_width - width < CAPTION_WIDTH:
            yield Text(".  ").join(line for line in self._caption if line)
            yield self._board
            return
        table = Table.grid(padding=(0, 2))
        table.add_column(width=width)
        table.add_column(overflow="fold")
        table.add_row(self._board, Text("\n").join([Text(), *self._caption]))
        yield table


def totals(words: int, points: int) -> Text:
    return Text(f"{counted(words, 'word')}, {counted(points, 'point')}", "bold")


def rarity_line(solution: Solution) -> list[Text]:
    rare = len(solution._rare)
    return [Text(f"{len(solution.words) - rare:,} familiar and {rare:,} rare")] if rare else []


def about(word: FoundWord | None, label: str) -> list[Text]:
    """The lines of a caption that say which path is drawn."""
    if word is None:
        return []
    name = Text.assemble(label, (upper(word.word), PATH_STYLE), f", {counted(word.points, 'point')}")
    steps = " ".join(word.path[:MOST_STEPS_SHOWN]) + " ..." * (len(word.path) > MOST_STEPS_SHOWN)
    return [Text(), name, Text(f"From ({word.x}, {word.y}), steps {steps or 'none'}", "dim")]
