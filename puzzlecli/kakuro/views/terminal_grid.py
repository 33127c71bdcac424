"""Draws a Kakuro grid in characters: split clue cells, digits or pencil marks, and x and y along the edges."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style

from puzzlecli.kakuro.formats.squares import Clue, Square
from puzzlecli.kakuro.model import Cell
from puzzlecli.kakuro.rules import digits_of

_INSIDES = (5, 4, 3)  # Characters across a cell: the widest that fits.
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
    junctions: tuple[str, str, str]  # For the top, middle and bottom rules: left, middle and right.


_UNICODE = _Glyphs("─━", "│┃", "╲", "░", ("┌┬┐", "├┼┤", "└┴┘"))
_ASCII = _Glyphs("-=", "|#", "\\", ":", ("+++", "+++", "+++"))


class Marking(NamedTuple):
    """Cells to point at. Neither kind of mark rests on colour."""

    outlined: Set[Cell] = frozenset()
    pointed: Set[Cell] = frozenset()  # A digit there stands in square brackets; a given one is in round ones.
    colour: str = "yellow"


class TerminalGrid:
    """`masks` holds what is known of each white cell. With `around`, a large grid shows only that cell's region."""

    def __init__(
        self, squares: list[list[Square]], masks: Mapping[Cell, int], marking: Marking, around: Cell | None = None
    ) -> None:
        self._squares, self._masks, self._marking, self._around = squares, masks, marking, around
        self._mark_style = Style(bold=True, color=marking.colour)
        self._margin = len(str(len(squares) - 1)) + 1
        self._glyphs, self._inside = _UNICODE, _INSIDES[0]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        """A grid too wide even for narrow cells is cut into bands, one under another."""
        width, room = len(self._squares[0]), options.max_width - self._margin - 1
        self._glyphs = _ASCII if options.ascii_only else _UNICODE
        self._inside = next((inside for inside in _INSIDES if width * (inside + 1) <= room), _INSIDES[-1])
        band, height = max(1, room // (self._inside + 1)), len(self._squares)
        if self._around is None:
            for left in range(0, width, band):
                yield from self._band(range(left, min(left + band, width)), range(height, 0, -1))
        else:
            rows = _window(self._around[1] - 1, 20, height)
            yield from self._band(_window(self._around[0], band, width), range(rows.stop, rows.start, -1))

    def _band(self, xs: range, ys: range) -> Iterator[Segment]:
        for y in ys:
            yield from self._rule(xs, y, self._glyphs.junctions[y != ys[0]])
            cells = [self._cell(x, y) for x in xs]
            for line in range(2):
                label = str(y) if line == 0 and y < len(self._squares) else ""
                yield Segment(f"{label:>{self._margin - 1}} ", _DIM)
                for x, (texts, style) in zip(xs, cells, strict=True):
                    yield self._edge(self._glyphs.down, 1, (x - 1, y), (x, y))
                    yield Segment(texts[line], style)
                yield self._edge(self._glyphs.down, 1, (xs[-1], y), (xs.stop, y))
                yield Segment.line()
        yield from self._rule(xs, ys[-1] - 1, self._glyphs.junctions[2])
        yield Segment((" " * self._margin + "".join(f" {x or '':^{self._inside}}" for x in xs)).rstrip(), _DIM)
        yield Segment.line()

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
            return self._white((x, y), square)
        if not any(square):
            return (self._glyphs.block * inside,) * 2, _BLOCK
        slash = " " * (inside == 5) + self._glyphs.diagonal
        room = inside - len(slash)
        return (f"{slash}{square.across or '':>{room}}", f"{square.down or '':<{room}}{slash[::-1]}"), _CLUE

    def _white(self, cell: Cell, given: int) -> tuple[tuple[str, str], Style]:
        digits = str(given) if given else "".join(map(str, digits_of(self._masks.get(cell, 0))))
        is_pointed, inside = cell in self._marking.pointed, self._inside
        if len(digits) == 1:
            text = f"[{digits}]" if is_pointed else f"({digits})" if given else digits
            return (text.center(inside), " " * inside), self._mark_style if is_pointed else _GIVEN if given else _DIGIT
        if len(digits) == 9 or len(digits) > 2 * inside:
            digits = ""
        cut = 0 if len(digits) <= inside else (len(digits) + 1) // 2
        top, bottom = digits[:cut], digits[cut:]
        return (top.center(inside), bottom.center(inside)), Style(color=self._marking.colour) if is_pointed else _DIM


def _window(middle: int, size: int, whole: int) -> range:
    start = max(0, min(middle - size // 2, whole - size))
    return range(start, min(start + size, whole))
