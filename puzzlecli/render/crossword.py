"""A crossword on a terminal: the numbered grid, a key to its marks, and its entries with their scores."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.render.crossword_board import GIVEN_STYLE, MARKED_STYLE, Board
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import printable

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions, RenderableType, RenderResult

    from puzzlecli.crossword.document import Document

_GUTTER = 3


def crossword_view(
    grid: Grid,
    given: Grid | None = None,
    marked: Collection[Slot | str | int] = frozenset(),
    *,
    scores: Mapping[str, int] | None = None,
    document: Document | None = None,
) -> RenderableType:
    """The grid, with the letters of `given` set apart and the `marked` slots, slot names or cells starred.

    With `scores`, a mapping from lower-case entry to score, the complete entries are listed too.
    A `document` lends its title, circles and shading.
    """
    given_cells = {cell for cell, text in enumerate(given.cells) if text and given.is_white(cell)} if given else set()
    marked_cells = {cell for slot in grid.slots if slot in marked or slot.name in marked for cell in slot.cells}
    marked_cells |= {cell for cell in marked if isinstance(cell, int)}
    circles, shaded = (document.circles, document.shaded) if document else (frozenset[int](), frozenset[int]())
    heading = " - ".join(filter(None, (document.title, document.author))) if document else ""
    return _View(Board(grid, given_cells, marked_cells, circles, shaded), scores, heading)


class _View:
    def __init__(self, board: Board, scores: Mapping[str, int] | None, heading: str) -> None:
        self._board, self._scores, self._heading = board, scores, heading

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if self._heading:
            yield Text(printable(self._heading), "bold")
        picture = self._board.lines(options.max_width, options.ascii_only)
        lists = [lines for down in (False, True) if (lines := self._entries(down))]
        beside = _side_by_side([picture, *lists])
        fits_beside = max(map(len, lists), default=0) <= len(picture) and _width(beside) <= options.max_width
        yield from beside if fits_beside else picture
        if key := list(self._key(options.max_width)):
            yield Text("   ").join(key)
        for heading, *entries in [] if fits_beside else lists:
            yield from (Text(), heading, *_in_columns(entries, options.max_width))

    def _key(self, width: int) -> Iterator[Text]:
        board = self._board
        if board.given:
            yield Text.assemble(("A", GIVEN_STYLE), (" given", "dim"))
        if board.marked:
            yield Text.assemble(("*", MARKED_STYLE), (" marked", "dim"))
        if board.circles:
            yield Text.assemble("( )", (" circled", "dim"))
        if board.shaded:
            yield Text.assemble(": :", (" shaded", "dim"))
        if rebuses := [upper(text) for text in dict.fromkeys(board.grid.cells) if len(text) > 1]:
            yield Text.assemble(("rebus ", "dim"), printable(", ".join(rebuses)))
        if board.shortens_numbers(width):
            yield Text("long numbers show their last digits", "dim")

    def _entries(self, down: bool) -> list[Text]:
        """A heading and a line for each complete entry in this direction; nothing if there are none."""
        grid, scores = self._board.grid, self._scores
        slots = [slot for slot in grid.slots if slot.down == down and grid.is_complete(slot)]
        if scores is None or not slots:
            return []
        words = [grid.pattern(slot) for slot in slots]
        points = [str(scores.get(word, 0)) for word in words]
        number_width, word_width = len(str(slots[-1].number)), max(map(cell_len, words))
        lines = [Text("Down" if down else "Across", "bold")]
        for slot, word, score in zip(slots, words, points, strict=True):
            style = GIVEN_STYLE if self._board.given.issuperset(slot.cells) else ""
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
