"""The result of `design`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from typing import Any

from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.fill.results import Fill
from puzzlecli.crossword.grid import BLOCK, Grid
from puzzlecli.crossword.solve.results import Solution
from puzzlecli.search.status import Status
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import SearchResult, result_class


@result_class
class Design(SearchResult):
    """True if it has a grid. `theme` names the slot of each theme entry, in the order that they were given.

    `pattern` has the blocks and only the theme's letters, ready for `solve` or an editor.
    """

    status: Status
    fill: Fill | None
    theme: list[str]
    pattern: Grid | None
    _solution: Solution | None = field(compare=False)
    _note: str = field(compare=False)

    _views = "puzzlecli.crossword.design.view"

    @property
    def document(self) -> Document | None:
        """The filled puzzle, with its theme, its style, and any clues that came with the theme."""
        return None if self._solution is None else self._solution.document

    def to_dict(self) -> dict[str, Any]:
        if self._solution is None or self.pattern is None:
            return {"status": self.status}
        return {
            **self._solution.to_dict(),
            "status": self.status,
            "theme": self.theme,
            "pattern": self.pattern.rows(),
            "words": len(self.pattern.slots),
            "blocks": self.pattern.cells.count(BLOCK),
        }

    @property
    def notes(self) -> list[str]:
        return [self._note] if self._note else []

    def __bool__(self) -> bool:
        return self.fill is not None

    def __str__(self) -> str:
        return "" if self.fill is None else str(self.fill)

    def _documents(self) -> Collection[str]:
        return DOCUMENTS

    def _write_document(self, out: Output) -> None:
        assert self._solution is not None
        self._solution._write_document(out)
