"""The crossword grid of the editor and the game."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip

from puzzlecli.crossword import Grid
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.screens.styles import BOLD, CURSOR_PAPER, ENTRY_TINT, PAPERS, UNDERLINED, WRONG_TINT
from puzzlecli.screens.widgets import Canvas
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import RAISED, printable

CELL_WIDTH = 4
# The marks, the gravest first.
WRONG, NO_MATCH, FEW_MATCHES, REVEALED, SELECTED, PREVIEWED = "!", "×", "?", "*", "~", "'"

_PAPERS = (PAPERS[0], PAPERS[0] + Style(bgcolor="#eeeeee"))
_TINTS = {
    WRONG: WRONG_TINT,
    NO_MATCH: Style(bgcolor="#ffafaf"),
    FEW_MATCHES: Style(bgcolor="#ffd7af"),
    PREVIEWED: Style(bgcolor="#ffd7ff"),
    SELECTED: Style(bgcolor="#afffd7"),
}
_SHADED = Style(bgcolor="#bcbcbc")
_BLOCK = Style(color="#262626", bgcolor="#262626")
_FAINT = Style(color="#6c6c6c")
_PENCIL = Style(color="#005f87", italic=True)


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
        """Returns the rows that the two pictures draw differently, and perhaps some more."""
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
        """Draws a row as one line. A cell shows its number's last two digits, its letter and a mark."""
        return [segment for cell in self._row(y) for segment in self._compact(cell)]

    def rule_above(self, y: int) -> list[Segment]:
        """Draws the first of a large row's two lines, which holds the numbers."""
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
            paper += UNDERLINED
        room = CELL_WIDTH - 1 - cell_len(letter.text)
        before = self.numbers.get(cell, "")[-room:].translate(RAISED)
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
            return Segment("    " if is_rule else "[  ]" if is_void else f"[{BLOCK * 2}]", CURSOR_PAPER)
        return Segment(" " * CELL_WIDTH) if is_void else Segment("█" * CELL_WIDTH, _BLOCK)

    def _paper(self, cell: int) -> Style:
        if cell == self.cursor:
            return CURSOR_PAPER
        paper = _PAPERS[sum(divmod(cell, self.grid.width)) % 2]
        if cell in self.entry:
            return paper + ENTRY_TINT
        return paper + _TINTS.get(self.marks.get(cell, ""), _SHADED if cell in self.shaded else None)

    def _letter(self, cell: int) -> Segment:
        text, is_cursor = self.grid.cells[cell][:1], cell == self.cursor
        if not text:
            return Segment("_" if cell in self.entry else "·", None if is_cursor else _FAINT)
        text = text if printable(text) == text else "\ufffd"
        text = text if cell_len(text) else f" {text}"  # A vowel sign needs something to sit on.
        line = UNDERLINED if cell in self.entry else None
        if cell in self.pencilled:
            return Segment(text, line if is_cursor else _PENCIL + line)
        return Segment(upper(text), BOLD + line)

    def _signs(self, cell: int) -> list[str]:
        """Returns the signs that stand beside the letter, the most needed first."""
        signs = (
            "▐" * (cell in self.grid.bars_right),
            self.marks.get(cell, ""),
            "+" * (len(self.grid.cells[cell]) > 1),
            ")" * (cell in self.circles),
            ":" * (cell in self.shaded),
            "▸▾"[self.down] * (cell == self.cursor),
        )
        return [sign for sign in signs if sign]


class CrosswordGrid(Canvas):
    """Shows a `GridPicture`. A cell has four columns, and two lines if they fit, or else one: a 15x15 needs 60x15."""

    @dataclass
    class Dragged(Message):
        cell: int

    def __init__(self, picture: GridPicture) -> None:
        super().__init__(id="grid")
        self.picture = picture
        self._row_height = 1

    def show(self, picture: GridPicture) -> None:
        before, self.picture = self.picture, picture
        if picture == before:
            return
        if (picture.grid.width, picture.grid.height) != (before.grid.width, before.grid.height):
            self.redraw()
        elif picture.cursor != before.cursor:
            self.fit()
        for row in picture.rows_unlike(before):  # Drawing is most of a key's time.
            self.refresh_lines(row * self._row_height, self._row_height)

    def lay_out(self) -> tuple[Size, Region]:
        """Follows the cursor and its neighbours."""
        grid, room = self.picture.grid, self.outer_size
        scrollbar = grid.width * CELL_WIDTH > room.width
        self._row_height = height = 2 if 2 * grid.height + scrollbar <= room.height else 1
        y, x = divmod(self.picture.cursor, grid.width)
        cursor = Region(x * CELL_WIDTH, y * height, CELL_WIDTH, height)
        return Size(grid.width * CELL_WIDTH, grid.height * height), cursor.grow((1, CELL_WIDTH, 1, CELL_WIDTH))

    def line(self, y: int) -> Strip:
        picture, (row, line) = self.picture, divmod(y, self._row_height)
        draw = picture.compact_row if self._row_height == 1 else picture.large_row if line else picture.rule_above
        return Strip(draw(row), picture.grid.width * CELL_WIDTH)

    def item_at(self, at: Offset) -> int | None:
        grid, column, row = self.picture.grid, at.x // CELL_WIDTH, at.y // self._row_height
        return row * grid.width + column if column < grid.width and row < grid.height else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button == 1 and (cell := self.item_under(event)) is not None:
            self.post_message(self.Dragged(cell))


def entry_text(texts: Iterable[str]) -> str:
    """Spells an entry's cells, with `_` for an open one and brackets round a rebus."""
    return upper("".join(f"[{text}]" if len(text) > 1 else text or "_" for text in texts))
