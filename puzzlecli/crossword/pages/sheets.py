"""Sets blocks one under another, page after page. The worksheet and the manuscript are built from these."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.pages.puzzle_page import grid_shapes
from puzzlecli.render.drawing import Anchor, Group, Page, Shape, Text

_LEADING = 1.35


class Block(NamedTuple):
    """Shapes that stay together, drawn from the origin."""

    shapes: list[Shape]
    height: float
    keeps_with_next: bool = False


class Sheets:
    def __init__(self, paper: tuple[float, float], margin: float) -> None:
        self.pages = [Page(*paper)]
        self.width = paper[0] - 2 * margin
        self._paper, self._margin, self._y = paper, margin, margin

    @property
    def room(self) -> float:
        """The height that is left on the last page."""
        return self._paper[1] - self._margin - self._y

    def turn(self) -> None:
        self.pages.append(Page(*self._paper))
        self._y = self._margin

    def add(self, blocks: Sequence[Block]) -> None:
        for index, block in enumerate(blocks):
            end = index
            while blocks[end].keeps_with_next and end + 1 < len(blocks):
                end += 1
            is_tied = index > 0 and blocks[index - 1].keeps_with_next
            if block.shapes and not is_tied and sum(each.height for each in blocks[index : end + 1]) > self.room + 0.01:
                self.turn()
            self.pages[-1].add(Group(block.shapes, self._margin, self._y))
            self._y += block.height


def lines_block(
    lines: Sequence[str],
    size: float,
    x: float = 0,
    anchor: Anchor = "start",
    *,
    bold: bool = False,
    keeps_with_next: bool = False,
) -> Block:
    texts: list[Shape] = [
        Text(x, size * (1 + _LEADING * row), line, size, anchor, bold) for row, line in enumerate(lines)
    ]
    return Block(texts, size * _LEADING * len(lines), keeps_with_next)


def grid_block(document: Document, cell: float, width: float, blank: bool) -> Block:
    """The numbered grid, centred in `width`."""
    grid = document.grid
    return Block([Group(grid_shapes(document, cell, blank), (width - cell * grid.width) / 2)], cell * grid.height)
