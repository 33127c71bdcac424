"""Keeps print legible where a grid is too large for its paper, by enlarging the paper."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import inf

from puzzlecli.render.drawing import SMALLEST_TEXT, Group, Page, Shape, Text

_LONGEST_SIDE = 14_400  # Of a page in a PDF.


def is_legible(shapes: Iterable[Shape]) -> bool:
    return _smallest_text(shapes) >= SMALLEST_TEXT


def enlarged(pages: Sequence[Page]) -> Sequence[Page]:
    """The same pages if their text is large enough. Otherwise all grow alike, so that the file has one page size."""
    factor = SMALLEST_TEXT / min(_smallest_text(page.shapes) for page in pages)
    if factor <= 1:
        return pages
    factor = max(1, min(factor * 1.001, _LONGEST_SIDE / pages[0].height))  # A little more, as files round numbers.
    return [Page(page.width * factor, page.height * factor, [Group(page.shapes, scale=factor)]) for page in pages]


def enlargement_note(page: Page) -> str:
    size = f"{page.width * 25.4 / 72:.0f} x {page.height * 25.4 / 72:.0f} mm"
    cause = f"a grid does not fit the paper in {SMALLEST_TEXT:.0f}-point type"
    return f"{cause}, so the pages were enlarged to {size}; use larger --paper or a smaller grid"


def _smallest_text(shapes: Iterable[Shape]) -> float:
    smallest = inf
    for shape in shapes:
        if isinstance(shape, Text):
            smallest = min(smallest, shape.size)
        elif isinstance(shape, Group):
            smallest = min(smallest, shape.scale * _smallest_text(shape.shapes))
    return smallest
