"""Lays content out over pages: blocks that flow down columns, or boxes of one size in rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from puzzlecli.render.drawing import Group, Page, Point, Shape
from puzzlecli.render.legibility import enlarged, enlargement_note


class Block(NamedTuple):
    """Shapes that stay together, drawn from the origin."""

    shapes: list[Shape]
    height: float
    keeps_with_next: bool = False


class Flow:
    """Pages that are filled from the top. There is none until `new_page` is called.

    A bound book gives its margins at the spine and at the edge as `sides`. Its odd pages are on the right.
    """

    def __init__(self, paper: tuple[float, float], margin: float, sides: tuple[float, float] | None = None) -> None:
        self.pages: list[Page] = []
        self._paper, self._margin, self._sides = paper, margin, sides or (margin, margin)
        self.width, self.bottom = paper[0] - sum(self._sides), paper[1] - margin
        self.x = self.y = margin  # Where the next block goes.
        self._offsets = [0.0]  # Of the columns, from the left margin.
        self._unused: list[Point] = []  # Where each further column of this page starts.

    @property
    def room(self) -> float:
        """The height that is left in this column."""
        return self.bottom - self.y

    def left_of(self, page_number: int) -> float:
        return self._sides[0] if page_number % 2 else self._sides[1]

    def new_page(self) -> None:
        self.pages.append(Page(*self._paper))
        self._start_columns([self._margin] * len(self._offsets))

    def split(self, tops: Sequence[float], pitch: float) -> None:
        """Goes on in columns `pitch` apart, which start at `tops` on this page and at the margin on later ones."""
        self._offsets = [number * pitch for number in range(len(tops))]
        self._start_columns(tops)

    def _start_columns(self, tops: Sequence[float]) -> None:
        left = self.left_of(len(self.pages))
        (self.x, self.y), *self._unused = ((left + x, y) for x, y in zip(self._offsets, tops, strict=True))

    def draw(self, *shapes: Shape) -> None:
        """Adds shapes to this page at their own coordinates. They take up no room."""
        self.pages[-1].add(*shapes)

    def place(self, block: Block) -> None:
        """Sets a block below the last one, whether or not it fits."""
        self.draw(Group(block.shapes, self.x, self.y))
        self.y += block.height

    def add(self, blocks: Sequence[Block]) -> None:
        """Sets the blocks one under another, column after column. A block with no shapes is a gap, and always fits."""
        start = 0
        for end, last in enumerate(blocks, 1):
            if not last.keeps_with_next or end == len(blocks):
                together, start = blocks[start:end], end
                if together[0].shapes:
                    self._make_room(sum(block.height for block in together))
                for block in together:
                    self.place(block)

    def _make_room(self, height: float) -> None:
        while self.y + height > self.bottom:
            if not self._unused:
                self.new_page()
                return
            self.x, self.y = self._unused.pop(0)

    def box_size(self, columns: int, rows: int, gap: float) -> tuple[float, float]:
        """Divides the rest of this page into boxes, with `gap` between columns and half of it below each row."""
        return (self.width + gap) / columns - gap, self.room / rows - gap / 2

    def box_corners(self, columns: int, rows: int, gap: float) -> list[Point]:
        """Returns the top left corner of each box of `box_size`, in reading order."""
        width, height = self.box_size(columns, rows, gap)
        return [
            (self.x + column * (width + gap), self.y + row * (height + gap / 2))
            for row in range(rows)
            for column in range(columns)
        ]


def one_picture(pages: Sequence[Page]) -> Page:
    """Puts the pages one under another, since an SVG has only one."""
    if len(pages) == 1:
        return pages[0]
    width, height = pages[0].width, pages[0].height
    return Page(width, height * len(pages), [Group(page.shapes, 0, height * n) for n, page in enumerate(pages)])


def printed(
    pages: Sequence[Page], suffix: str, title: str, author: str = "", note: Callable[[str], None] | None = None
) -> tuple[bytes, str]:
    """Makes an `.svg` or a `.pdf` of the pages. It also returns the characters that came out as boxes.

    `note` is told if a PDF's pages had to be larger than their paper.
    """
    legible = enlarged(pages)
    if suffix == ".svg":
        from puzzlecli.render.svg import svg_bytes  # Each of the two writers is slow to import.

        return svg_bytes(one_picture(legible), title), ""
    from puzzlecli.render.pdf import pdf_bytes, unprintable

    if note is not None and legible is not pages:
        note(enlargement_note(legible[0]))
    return pdf_bytes(legible, title, author), unprintable(pages)
