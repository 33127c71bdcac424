"""The result of `generate`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from typing import Any

from puzzlecli.crossword.clue.results import Cluing
from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.pages.book import book_pages
from puzzlecli.crossword.saving import as_printed, write_pages
from puzzlecli.render.page_style import PageStyle
from puzzlecli.search.status import Status
from puzzlecli.verbs.output import PDF, Output
from puzzlecli.verbs.results import result_class

SUFFIXES = tuple(suffix for suffix in DOCUMENTS if suffix != ".txt")  # A text grid would lose the clues.


@result_class
class GeneratedPuzzle(Cluing):
    """A new puzzle, in which every entry has a clue, and the `seed` of its series."""

    seed: int
    _style: PageStyle = field(compare=False)
    _is_in_series: bool = field(compare=False)

    _views = "puzzlecli.crossword.generate.view"

    def to_dict(self) -> dict[str, Any]:
        return {**super().to_dict(), "seed": self.seed}

    @property
    def notes(self) -> list[str]:
        return ["interrupted: this is the best design so far"] if self.status is Status.INTERRUPTED else []

    def _documents(self) -> Collection[str]:
        return SUFFIXES

    def _require_suited(self, suffix: str | None) -> None:
        """Any format will do: the layout is only how it looks if it is printed."""

    def _write(self, out: Output) -> None:
        if self._is_in_series and self._suffix_for(out) == PDF:
            out.collector(lambda: _Book(self._style)).documents.append(self.document)
        else:
            super()._write(out)


class _Book:
    """Collects the puzzles of a PDF, and lays it out once it has them all."""

    def __init__(self, style: PageStyle) -> None:
        self.documents: list[Document] = []
        self._style = style

    def finish(self, out: Output) -> None:
        pages = book_pages([*map(as_printed, self.documents)], self._style)
        write_pages(out, pages, self.documents[0])
