"""Arranges a numbered grid with its key, entries and text. On a terminal, the grid is what stays visible."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.views.grid_drawing import (
    CELL_WIDTHS,
    CIRCLED,
    GIVEN_STYLE,
    MARKED_STYLE,
    SHADED,
    GridDrawing,
    compact_lines,
)
from puzzlecli.render.console import literal
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import printable

_GUTTER = 3
_SPARE_LINES = 2  # For the prompt, and the command or a note.
_NARROWEST_TEXT = 28


def crossword_view(
    grid: Grid,
    given: Grid | None = None,
    marked: Collection[Slot | str | int] = frozenset(),
    *,
    mark: str = "marked",
    scores: Mapping[str, str] | None = None,
    document: Document | None = None,
    text: Sequence[RenderableType] = (),
    verdict: Text | None = None,
) -> RenderableType:
    """Draws the grid, with the letters of `given` set apart and the `marked` slots, slot names or cells starred.

    The key says that a star means `mark`.
    With `scores`, a mapping from lower-case entry to score, the complete entries are listed too.
    A `document` supplies the title, circles and shading. The `text` goes where there is room, and the `verdict` last.
    """
    given_cells = {cell for cell, held in enumerate(given.cells) if held and given.is_white(cell)} if given else set()
    marked_cells = {cell for slot in grid.slots if slot in marked or slot.name in marked for cell in slot.cells}
    marked_cells |= {cell for cell in marked if isinstance(cell, int)}
    circles, shaded = (document.circles, document.shaded) if document else (frozenset[int](), frozenset[int]())
    heading = " - ".join(filter(None, (document.title, document.author))) if document else ""
    drawing = GridDrawing(grid, given_cells, marked_cells, circles, shaded)
    return _GridView(drawing, scores, heading, text, verdict, mark)


def entry_table(rows: Iterable[tuple[str, str, Text]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(overflow="fold", max_width=30)
    table.add_column(overflow="fold")
    for slot, word, clue in rows:
        table.add_row(slot, literal(word, "bold"), clue)
    return table


class _GridView:
    """`text` goes below the grid, or else beside or above it. The `verdict` is one line, and always comes last."""

    def __init__(
        self,
        drawing: GridDrawing,
        scores: Mapping[str, str] | None,
        heading: str,
        text: Sequence[RenderableType] = (),
        verdict: Text | None = None,
        mark: str = "marked",
    ) -> None:
        self._drawing, self._scores, self._text, self._mark = drawing, scores, text, mark
        self._heading = [Text(printable(heading), "bold")] if heading else []
        self._verdict = [] if verdict is None else [verdict]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.max_width, console.height - _SPARE_LINES
        large = self._drawing.lines(width, options.ascii_only)
        whole = self._in_full(large, self._key(width, is_large=True), width)
        if not console.is_terminal or len(_lines(console, whole, width)) <= height:
            yield from whole
            return
        pictures = [(large, self._key(width, is_large=True))] + [
            (compact_lines(self._drawing, cell, options.ascii_only), self._key(width, is_large=False))
            for cell in self._cell_widths(width)
        ]
        fitting = [(picture, key) for picture, key in pictures if len([*picture, *key, *self._verdict]) <= height]
        for picture, key in fitting if self._text else ():
            for layout in (self._in_full(picture, key, width), self._beside(console, picture, key, width)):
                if layout and len(_lines(console, layout, width)) <= height:
                    yield from layout
                    return
        picture, key = (fitting or pictures[1:] or pictures)[0]
        above = [*self._lists_in_columns(width), *([Text(), *self._text] if self._text else [])][1:]
        yield from (*above, *[Text()] * bool(above), *self._heading, *picture, *key, *self._verdict)

    def _cell_widths(self, width: int) -> list[int]:
        """Only the widest cells have room for a bar on their right."""
        grid = self._drawing.grid
        return [cell for cell in CELL_WIDTHS[: 1 if grid.bars_right else None] if grid.width * cell + 2 <= width]

    def _in_full(self, picture: list[Text], key: list[Text], width: int) -> list[RenderableType]:
        lists = [lines for down in (False, True) if (lines := self._entries(down))]
        beside = _side_by_side([picture, *lists])
        fits_beside = max(map(len, lists), default=0) <= len(picture) and _width(beside) <= width
        body = [*beside, *key] if fits_beside else [*picture, *key, *self._lists_in_columns(width)]
        below = [part for parts in (self._text, self._verdict) if parts for part in (Text(), *parts)]
        return [*self._heading, *body, *below]

    def _beside(self, console: Console, picture: list[Text], key: list[Text], width: int) -> list[RenderableType]:
        if (room := width - _width(picture) - _GUTTER) < _NARROWEST_TEXT:
            return []
        text = _lines(console, [*self._text, *self._lists_in_columns(room)], room)
        return [*self._heading, *_side_by_side([picture, text]), *key, *self._verdict]

    def _lists_in_columns(self, width: int) -> Iterator[Text]:
        for down in (False, True):
            if lines := self._entries(down):
                yield from (Text(), lines[0], *_in_columns(lines[1:], width))

    def _key(self, width: int, is_large: bool) -> list[Text]:
        """A line that explains the marks, if there are any."""
        drawing, parts = self._drawing, []
        if drawing.given:
            parts.append(Text.assemble(("A", GIVEN_STYLE), (" given", "dim")))
        if drawing.marked:
            parts.append(Text.assemble(("*", MARKED_STYLE), (f" {self._mark}", "dim")))
        if drawing.circles:
            parts.append(Text.assemble("( )" if is_large else CIRCLED, (" circled", "dim")))
        if drawing.shaded:
            parts.append(Text.assemble(": :" if is_large else SHADED, (" shaded", "dim")))
        if rebuses := [upper(text) for text in dict.fromkeys(drawing.grid.cells) if len(text) > 1]:
            parts.append(Text.assemble(("rebus ", "dim"), printable(", ".join(rebuses))))
        if drawing.shortens_numbers(width if is_large else 0):
            parts.append(Text("long numbers show their last digits", "dim"))
        return [Text("   ").join(parts)] if parts else []

    def _entries(self, down: bool) -> list[Text]:
        """A heading and a line for each complete entry in this direction; nothing if there are none."""
        grid, scores = self._drawing.grid, self._scores
        slots = [slot for slot in grid.slots if slot.down == down and grid.is_complete(slot)]
        if scores is None or not slots:
            return []
        words = [grid.pattern(slot) for slot in slots]
        points = [scores.get(word, "") for word in words]
        number_width, word_width = len(str(slots[-1].number)), max(map(cell_len, words))
        lines = [Text("Down" if down else "Across", "bold")]
        for slot, word, score in zip(slots, words, points, strict=True):
            style = GIVEN_STYLE if self._drawing.given.issuperset(slot.cells) else ""
            padding = " " * (word_width - cell_len(word) + max(map(len, points)) - len(score) + 1)
            number = f"{slot.number:>{number_width}} "
            lines.append(Text.assemble((number, "dim"), (printable(upper(word)), style), padding, (score, "green")))
        return lines


def _width(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def _side_by_side(columns: list[list[Text]]) -> list[Text]:
    lines = [Text() for _ in range(max(map(len, columns)))]
    left = 0
    for column in columns:
        for line, part in zip(lines, column, strict=False):
            line.append(" " * (left - line.cell_len)).append(part)
        left += _width(column) + _GUTTER
    return lines


def _in_columns(lines: list[Text], width: int) -> list[Text]:
    columns = max(1, (width + _GUTTER) // (_width(lines) + _GUTTER))
    height = -(-len(lines) // columns)
    return _side_by_side([lines[start : start + height] for start in range(0, len(lines), height)])


def _lines(console: Console, parts: Sequence[RenderableType], width: int) -> list[Text]:
    rendered = console.render_lines(Group(*parts), console.options.update_width(width), pad=False)
    return [Text.assemble(*((segment.text, segment.style or "") for segment in line)) for line in rendered]
