"""The crossword grid of the editor and the game. Whatever a colour says, a character or a text style says too."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from puzzlecli.crossword import Grid
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import printable

CELL_WIDTH = 4
# The marks, the gravest first.
WRONG, NO_MATCH, FEW_MATCHES, REVEALED, SELECTED = "!", "×", "?", "*", "~"

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PAPERS = (Style(color="#000000", bgcolor="#ffffff"), Style(color="#000000", bgcolor="#eeeeee"))
_TINTS = {
    WRONG: Style(bgcolor="#ff8787"),
    NO_MATCH: Style(bgcolor="#ffafaf"),
    FEW_MATCHES: Style(bgcolor="#ffd7af"),
    SELECTED: Style(bgcolor="#afffd7"),
}
_SHADED = Style(bgcolor="#bcbcbc")
_ENTRY = Style(bgcolor="#afd7ff")
_CURSOR = Style(color="#005fd7", bgcolor="#ffffff", reverse=True)
_BLOCK = Style(color="#262626", bgcolor="#262626")
_FAINT = Style(color="#6c6c6c")
_INK = Style(bold=True)
_PENCIL = Style(color="#005f87", italic=True)
_UNDERLINED = Style(underline=True)


@dataclass(frozen=True)
class GridPicture:
    """All that the grid shows. Cells are numbered in reading order from 0."""

    grid: Grid
    cursor: int = 0
    down: bool = False
    entry: Set[int] = frozenset()  # The current entry's cells.
    circles: Set[int] = frozenset()
    shaded: Set[int] = frozenset()
    pencilled: Set[int] = frozenset()  # Shown in lower case.
    marks: Mapping[int, str] = field(default_factory=dict)  # One character beside the letter, such as WRONG.

    @cached_property
    def numbers(self) -> dict[int, str]:
        return {slot.cells[0]: str(slot.number) for slot in self.grid.slots}

    def rows_unlike(self, other: GridPicture) -> Collection[int]:
        """At least the rows that the two pictures draw differently."""
        grid, old = self.grid, other.grid
        shapes = [(each.width, each.height, each.bars_right, each.bars_below) for each in (grid, old)]
        if shapes[0] != shapes[1] or self.numbers != other.numbers:
            return range(max(grid.height, old.height))
        cells = {cell for cell, text in enumerate(grid.cells) if text != old.cells[cell]}
        cells |= {self.cursor, other.cursor, *(cell for cell, _ in self.marks.items() ^ other.marks.items())}
        for marked in ("entry", "circles", "shaded", "pencilled"):
            cells |= getattr(self, marked) ^ getattr(other, marked)
        return {cell // grid.width for cell in cells}

    def compact_row(self, y: int) -> list[Segment]:
        """One line a row: a cell is its number's last two digits, its letter and a mark."""
        return [segment for cell in self._row(y) for segment in self._compact(cell)]

    def rule_above(self, y: int) -> list[Segment]:
        """The first of the two lines that a row has where there is room. It holds the numbers."""
        grid, segments = self.grid, []
        for cell in self._row(y):
            if not grid.is_white(cell):
                segments.append(self._solid(cell, is_rule=True))
                continue
            number, paper = self.numbers.get(cell, "")[-3:], self._paper(cell)
            bar = "▀" if cell - grid.width in grid.bars_below else " "
            segments += [
                Segment(number, paper if cell == self.cursor else paper + _FAINT),
                Segment(bar * (3 - len(number)) + ("▐" if cell in grid.bars_right else bar), paper),
            ]
        return segments

    def large_row(self, y: int) -> list[Segment]:
        segments = []
        for cell in self._row(y):
            if not self.grid.is_white(cell):
                segments.append(self._solid(cell))
                continue
            paper, letter, signs = self._paper(cell), self._letter(cell), self._signs(cell)
            before, after = "()" if ")" in signs else (" ", " ")
            rest = [sign for sign in signs if sign != ")"]
            if len(rest) > 1:
                after = rest[1]
            tail = (after + (rest[0] if rest else " "))[cell_len(letter.text) - 1 :]
            segments += [Segment(before, paper), Segment(letter.text, paper + letter.style), Segment(tail, paper)]
        return segments

    def _row(self, y: int) -> range:
        return range(y * self.grid.width, (y + 1) * self.grid.width)

    def _compact(self, cell: int) -> list[Segment]:
        if not self.grid.is_white(cell):
            return [self._solid(cell)]
        paper, letter, signs = self._paper(cell), self._letter(cell), self._signs(cell)
        if cell in self.grid.bars_below:
            paper += _UNDERLINED
        room = CELL_WIDTH - 1 - cell_len(letter.text)
        before = self.numbers.get(cell, "")[-room:].translate(_RAISED)
        if len(before) < room and ")" in signs:
            before += "("
        elif len(before) < room and len(signs) > 1 and signs[1] not in "▸▾":
            before += signs[1]
        return [
            Segment(before.rjust(room), paper if cell == self.cursor else paper + _FAINT),
            Segment(letter.text, paper + letter.style),
            Segment(signs[0] if signs else " ", paper),
        ]

    def _solid(self, cell: int, is_rule: bool = False) -> Segment:
        is_void = self.grid.cells[cell] == VOID
        if cell == self.cursor:
            return Segment("    " if is_rule else "[  ]" if is_void else f"[{BLOCK * 2}]", _CURSOR)
        return Segment(" " * CELL_WIDTH) if is_void else Segment("█" * CELL_WIDTH, _BLOCK)

    def _paper(self, cell: int) -> Style:
        if cell == self.cursor:
            return _CURSOR
        paper = _PAPERS[sum(divmod(cell, self.grid.width)) % 2]
        if cell in self.entry:
            return paper + _ENTRY
        return paper + _TINTS.get(self.marks.get(cell, ""), _SHADED if cell in self.shaded else None)

    def _letter(self, cell: int) -> Segment:
        text, is_cursor = self.grid.cells[cell][:1], cell == self.cursor
        if not text:
            return Segment("_" if cell in self.entry else "·", None if is_cursor else _FAINT)
        text = text if printable(text) == text else "\ufffd"
        text = text if cell_len(text) else f" {text}"  # A vowel sign needs something to sit on.
        line = _UNDERLINED if cell in self.entry else None
        if cell in self.pencilled:
            return Segment(text, line if is_cursor else _PENCIL + line)
        return Segment(upper(text), _INK + line)

    def _signs(self, cell: int) -> list[str]:
        """What stands beside the letter, the most needed first."""
        signs = (
            "▐" * (cell in self.grid.bars_right),
            self.marks.get(cell, ""),
            "+" * (len(self.grid.cells[cell]) > 1),
            ")" * (cell in self.circles),
            ":" * (cell in self.shaded),
            "▸▾"[self.down] * (cell == self.cursor),
        )
        return [sign for sign in signs if sign]


class CrosswordGrid(ScrollView, can_focus=False, inherit_bindings=False):
    """Four columns a cell, and two lines a row if they fit, else one: a 15x15 needs 60x15. It scrolls to the cursor.

    Keys are the app's business.
    """

    DEFAULT_CSS = "CrosswordGrid { width: 1fr; height: 1fr; overflow: auto auto; scrollbar-size: 1 1; }"

    @dataclass
    class Clicked(Message):
        cell: int
        button: int  # 1 is the left, and 3 the right.

    @dataclass
    class Dragged(Message):
        cell: int

    def __init__(self, picture: GridPicture, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.picture = picture
        self._row_height = 1

    def show(self, picture: GridPicture) -> None:
        before, self.picture = self.picture, picture
        if picture == before:
            return
        if (picture.grid.width, picture.grid.height) != (before.grid.width, before.grid.height):
            self._fit()
            self.refresh()
        elif picture.cursor != before.cursor:
            self._fit()
        for row in picture.rows_unlike(before):  # Drawing is most of a key's time.
            self.refresh_lines(row * self._row_height, self._row_height)

    def cell_region(self, cell: int) -> Region:
        """Where a cell is drawn, before scrolling."""
        y, x = divmod(cell, self.picture.grid.width)
        return Region(x * CELL_WIDTH, y * self._row_height, CELL_WIDTH, self._row_height)

    def on_resize(self) -> None:
        self._fit()
        self.call_after_refresh(self._fit)  # The scrollbars have taken their room by then.

    def _fit(self) -> None:
        grid = self.picture.grid
        has_room = 2 * grid.height + (grid.width * CELL_WIDTH > self.outer_size.width) <= self.outer_size.height
        if self._row_height != (height := 2 if has_room else 1):
            self._row_height = height
            self.refresh()
        self.virtual_size = Size(grid.width * CELL_WIDTH, grid.height * self._row_height)
        around = self.cell_region(self.picture.cursor).grow((1, CELL_WIDTH, 1, CELL_WIDTH))
        self.scroll_to_region(around.intersection(self.virtual_size.region), animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        picture, (row, line) = self.picture, divmod(top + y, self._row_height)
        if row >= picture.grid.height:
            return Strip.blank(self.size.width, self.rich_style)
        draw = picture.compact_row if self._row_height == 1 else picture.large_row if line else picture.rule_above
        style, strip = self.rich_style, Strip(draw(row), picture.grid.width * CELL_WIDTH)
        return strip.crop_extend(left, left + self.size.width, style).apply_style(style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (cell := self._cell_at(event)) is not None:
            self.post_message(self.Clicked(cell, event.button))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button == 1 and (cell := self._cell_at(event)) is not None:
            self.post_message(self.Dragged(cell))

    def _cell_at(self, event: events.MouseEvent) -> int | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        grid, (x, y) = self.picture.grid, offset + self.scroll_offset
        column, row = x // CELL_WIDTH, y // self._row_height
        return row * grid.width + column if column < grid.width and row < grid.height else None
