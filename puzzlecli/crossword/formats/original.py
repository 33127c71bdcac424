"""Keeps what a file has beyond its puzzle, so that a writer of the same format can put it back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.styled import Extra, value_of


class Original(NamedTuple):
    """The file that a puzzle was read from, for a writer that edits it."""

    document: Document
    layout: Any  # The reader's own record of the file.
    folded: frozenset[int]  # Cells that lost an accent.

    def changed_cells(self, now: Document) -> list[int]:
        pairs = enumerate(zip(self.document.grid.cells, now.grid.cells, strict=True))
        return [cell for cell, (old, new) in pairs if old != new or cell in self.folded]

    def is_overwritten(self, now: Document) -> bool:
        return overwrites(self.document.grid, now.grid)


def original_of(document: Document, format: str) -> Original | None:
    """Returns the file of this format that the document came from, if only letters and texts have changed since."""

    def shape(each: Document) -> object:
        return each.grid.cleared(), each.circles, each.shaded

    original: Original | None = value_of(document.extras, format, "original")
    return original if original and shape(original.document) == shape(document) else None


def overwrites(old: Grid, new: Grid) -> bool:
    """Whether anything but an open cell has changed."""
    return len(old.cells) != len(new.cells) or any(a and a != b for a, b in zip(old.cells, new.cells, strict=True))


def with_file(
    document: Document, extras: Iterable[tuple[str, str, str, object]], format: str, layout: object, folded: set[int]
) -> Document:
    """Adds these extras to the document and, if there is a `layout`, its `Original`."""
    document = replace(document, extras=tuple(Extra(*extra) for extra in extras))
    if layout is None:
        return document
    original = Extra(format, "", "original", Original(document, layout, frozenset(folded)))
    return replace(document, extras=(*document.extras, original))
