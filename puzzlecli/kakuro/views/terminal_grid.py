"""Draws a Kakuro grid in characters: split clue cells, digits or pencil marks, and x and y along the edges.

On a terminal that is too low for the large drawing, a compact one has a line for each row.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style

from puzzlecli.kakuro.formats.squares import Clue, Square
from puzzlecli.kakuro.model import Cell
from puzzlecli.kakuro.rules import ALL_DIGITS, digits_of

_INSIDES = (5, 4, 3)  # Characters across a cell: the widest that fits.
_COMPACT_INSIDE = 5
_MOST_ROWS_AROUND = 20
# Clues set both colours, and the rest avoid yellow and white, so that a light theme reads as well as a dark one.
_DIM = Style(dim=True)
_CLUE = Style(color="grey93", bgcolor="grey30")
_BLOCK = Style(color="grey42", bgcolor="grey30")
_DIGIT = Style(bold=True)
_GIVEN = Style(bold=True, color="cyan")


class _Glyphs(NamedTuple):
    across: str  # Plain, then marked.
    down: str
    diagonal: str
    block: str
    empty: str  # Where no rules set the rows apart.
    junctions: tuple[str, str, str]  # For the top, middle and bottom rules: left, middle and right.


_UNICODE = _Glyphs("─━", "│┃", "╲", "░", "·", ("┌┬┐", "├┼┤", "└┴┘"))
_ASCII = _Glyphs("-=", "|#", "\\", ":", ".", ("+++", "+++", "+++"))


class Marking(NamedTuple):
    """Cells to point at. Neither kind of mark rests on colour."""

    outlined: Set[Cell] = frozenset()
    pointed: Set[Cell] = frozenset()  # A digit there stands in square brackets; a given one is in round ones.
    colour: str = "magenta"


class TerminalGrid:
    """`masks` holds what is known of each white cell. With `around`, a large grid shows only that cell's region.

    `beside` is the text that must stay on the screen with it, a string a paragraph. `copies` such grids share a screen.
    """

    def __init__(
        self,
        squares: list[list[Square]],
        masks: Mapping[Cell, int],
        marking: Marking,
        around: Cell | None = None,
        *,
        beside: Sequence[str] = (),
        copies: int = 1,
    ) -> None:
        self._squares, self._masks, self._marking, self._around = squares, masks, marking, around
        self._beside, self._copies = beside, copies
        self._mark_style = Style(bold=True, color=marking.colour)
        self._margin = len(str(len(squares) - 1)) + 1
        self._glyphs, self._inside = _UNICODE, _INSIDES[0]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self._glyphs = _ASCII if options.ascii_only else _UNICODE
        width, height, room = len(self._squares[0]), len(self._squares), options.max_width - self._margin - 1
        self._inside = next((inside for inside in _INSIDES if width * (inside + 1) <= room), _INSIDES[-1])
        band, lines = max(1, room // (self._inside + 1)), self._lines_on(console, options.max_width)
        is_low = lines is not None and (3 * height + 2) * (1 if self._around else -(-width // band)) > lines
        if self._around is not None:
            columns = max(1, room // (_COMPACT_INSIDE + 1)) if is_low else band
            count = min(max(lines - 1, 5), _MOST_ROWS_AROUND) if lines is not None and is_low else _MOST_ROWS_AROUND
            xs, rows = _window(self._around[0], columns, width), _window(self._around[1] - 1, count, height)
            ys = range(rows.stop, rows.start, -1)
            yield from self._compact(xs, ys, lines or 0) if is_low else self._band(xs, ys)
        elif is_low and (drawn := self._whole_compact(room, lines or 0)) is not None:
            yield from drawn
        else:  # A grid too wide even for narrow cells is cut into bands, one under another.
            for left in range(0, width, band):
                yield from self._band(range(left, min(left + band, width)), range(height, 0, -1))

    def _lines_on(self, console: Console, columns: int) -> int | None:
        """The lines that the grid may take, above the shell's prompt. A file has no such limit."""
        if not console.is_terminal:
            return None
        beside = sum(max(1, len(textwrap.wrap(text, max(columns - 2, 1)))) for text in self._beside)
        return (console.height - 1 - beside) // self._copies

    def _whole_compact(self, room: int, lines: int) -> Iterator[Segment] | None:
        """Draws the whole grid with dividers, else without; failing that, a solution is its digits alone."""
        width, height = len(self._squares[0]), len(self._squares)
        xs, ys = range(width), range(height, 0, -1)
        is_solved = bool(self._masks) and 2 * width <= room
        if is_solved and height + 1 > lines:
            return self._digits_alone()
        if width * (_COMPACT_INSIDE + 1) <= room:
            return self._compact(xs, ys, lines)
        if width * _COMPACT_INSIDE - 4 <= room + 1:
            return self._undivided()
        return self._digits_alone() if is_solved else None

    def _compact(self, xs: range, ys: range, lines: int) -> Iterator[Segment]:
        """A line for each row, with rules between the rows if those fit too."""
        self._inside, is_ruled = _COMPACT_INSIDE, 2 * len(ys) + 2 <= lines
        is_framed = len(ys) + 3 <= lines
        for y in ys:
            if is_ruled or (is_framed and y == ys[0]):
                yield from self._rule(xs, y, self._glyphs.junctions[y != ys[0]])
            yield self._y_label(y)
            for x in xs:
                yield self._edge(self._glyphs.down, 1, (x - 1, y), (x, y))
                yield Segment(*self._one_line((x, y)))
            yield self._edge(self._glyphs.down, 1, (xs[-1], y), (xs.stop, y))
            yield Segment.line()
        if is_framed:
            yield from self._rule(xs, ys[-1] - 1, self._glyphs.junctions[2])
        yield from self._x_labels("".join(f" {x or '':^{_COMPACT_INSIDE}}" for x in xs))

    def _undivided(self) -> Iterator[Segment]:
        """No two totals touch, since an across one has a white cell after it. The outer columns lack one half."""
        last = len(self._squares[0]) - 1
        parts = [slice(2 * (x == 0), 3 if x == last else None) for x in range(last + 1)]
        for y in range(len(self._squares), 0, -1):
            yield self._y_label(y)
            for x, part in enumerate(parts):
                text, style = self._one_line((x, y))
                shown = text[1:4] if x == last and not isinstance(self._squares[-y][x], Clue) else text[part]
                yield Segment(shown, self._reversed_if_outlined((x, y), style))
            yield Segment.line()
        yield from self._x_labels("   " + "".join(f"{x:^{3 if x == last else 5}}" for x in range(1, last + 1)))

    def _digits_alone(self) -> Iterator[Segment]:
        xs = range(1, len(self._squares[0]))
        for y in range(len(self._squares) - 1, 0, -1):
            yield self._y_label(y)
            for x in xs:
                if isinstance(self._squares[-y][x], Clue):
                    yield Segment(self._glyphs.block * 2, _BLOCK)
                else:
                    text, style = self._one_line((x, y))
                    yield Segment(f" {text[2]}", self._reversed_if_outlined((x, y), style))
            yield Segment.line()
        yield from self._x_labels("".join(f"{x if x == 1 or x % 5 == 0 else '':>2}" for x in xs))

    def _reversed_if_outlined(self, cell: Cell, style: Style) -> Style:
        return self._mark_style + Style(reverse=True) if cell in self._marking.outlined else style

    def _one_line(self, cell: Cell) -> tuple[str, Style]:
        """Too many pencil marks for the cell are shown as those that are missing: `no 59`."""
        square, mask = self._squares[-cell[1]][cell[0]], self._masks.get(cell, 0)
        if isinstance(square, Clue):
            if not any(square):
                return self._glyphs.block * _COMPACT_INSIDE, _BLOCK
            return f"{square.down or '':>2}{self._glyphs.diagonal}{square.across or '':<2}", _CLUE
        text, style = self._white(cell, square)
        if _COMPACT_INSIDE < mask.bit_count() < 9:
            missing = "".join(map(str, digits_of(ALL_DIGITS & ~mask)))
            return f"no{' ' * (len(missing) < 3)}{missing}".ljust(_COMPACT_INSIDE), style
        return text.center(_COMPACT_INSIDE) if text else self._glyphs.empty.center(_COMPACT_INSIDE), style

    def _y_label(self, y: int) -> Segment:
        return Segment(f"{y if 0 < y < len(self._squares) else '':>{self._margin - 1}} ", _DIM)

    def _x_labels(self, text: str) -> Iterator[Segment]:
        yield Segment((" " * self._margin + text).rstrip(), _DIM)
        yield Segment.line()

    def _band(self, xs: range, ys: range) -> Iterator[Segment]:
        for y in ys:
            yield from self._rule(xs, y, self._glyphs.junctions[y != ys[0]])
            cells = [self._cell(x, y) for x in xs]
            for line in range(2):
                yield self._y_label(0 if line else y)
                for x, (texts, style) in zip(xs, cells, strict=True):
                    yield self._edge(self._glyphs.down, 1, (x - 1, y), (x, y))
                    yield Segment(texts[line], style)
                yield self._edge(self._glyphs.down, 1, (xs[-1], y), (xs.stop, y))
                yield Segment.line()
        yield from self._rule(xs, ys[-1] - 1, self._glyphs.junctions[2])
        yield from self._x_labels("".join(f" {x or '':^{self._inside}}" for x in xs))

    def _rule(self, xs: range, y: int, junctions: str) -> Iterator[Segment]:
        """The line above row y."""
        yield Segment(" " * self._margin)
        for x in xs:
            yield Segment(junctions[x != xs[0]], _DIM)
            yield self._edge(self._glyphs.across, self._inside, (x, y), (x, y + 1))
        yield Segment(junctions[2], _DIM)
        yield Segment.line()

    def _edge(self, glyphs: str, length: int, one: Cell, other: Cell) -> Segment:
        is_marked = one in self._marking.outlined or other in self._marking.outlined
        return Segment(glyphs[is_marked] * length, self._mark_style if is_marked else _DIM)

    def _cell(self, x: int, y: int) -> tuple[tuple[str, str], Style]:
        square, inside = self._squares[-y][x], self._inside
        if not isinstance(square, Clue):
            text, style = self._white((x, y), square)
            if not text.isdigit() or len(text) == 1:
                return (text.center(inside), " " * inside), style
            text = text if len(text) <= 2 * inside else ""
            cut = 0 if len(text) <= inside else (len(text) + 1) // 2
            return (text[:cut].center(inside), text[cut:].center(inside)), style
        if not any(square):
            return (self._glyphs.block * inside,) * 2, _BLOCK
        slash = " " * (inside == 5) + self._glyphs.diagonal
        room = inside - len(slash)
        return (f"{slash}{square.across or '':>{room}}", f"{square.down or '':<{room}}{slash[::-1]}"), _CLUE

    def _white(self, cell: Cell, given: int) -> tuple[str, Style]:
        digits = str(given) if given else "".join(map(str, digits_of(self._masks.get(cell, 0))))
        is_pointed = cell in self._marking.pointed
        if len(digits) == 1:
            text = f"[{digits}]" if is_pointed else f"({digits})" if given else digits
            return text, self._mark_style if is_pointed else _GIVEN if given else _DIGIT
        return "" if len(digits) == 9 else digits, Style(color=self._marking.colour) if is_pointed else _DIM


def _window(middle: int, size: int, whole: int) -> range:
    start = max(0, min(middle - size // 2, whole - size))
    return range(start, min(start + size, whole))
