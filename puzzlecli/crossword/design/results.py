"""The result of `design`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from typing import Any

from puzzlecli.crossword.document import DOCUMENTS, Document
from puzzlecli.crossword.fill.results import Fill
from puzzlecli.crossword.grid import BLOCK, Grid
from puzzlecli.crossword.saving import write_fill
from puzzlecli.crossword.solve.results import Solution
from puzzlecli.search.status import Status
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Result, SearchResult, result_class

_VIEWS = "puzzlecli.crossword.design.view"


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
    _start: Document | None = field(default=None, compare=False)  # What `grid` named.
    _looks: float = field(default=0.0, compare=False)  # The lower, the better.
    _is_one_of_several: bool = field(default=False, compare=False)

    _gap = True
    _views = _VIEWS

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

    def _write(self, out: Output) -> None:
        if self._is_one_of_several and out.format is Format.RICH and not out.document:
            out.collector(Gallery).designs.append(self)
        else:
            super()._write(out)

    def _write_document(self, out: Output) -> None:
        assert self._solution is not None
        if self._start is None or out.has_result:
            self._solution._write_document(out)
        else:
            write_fill(out, self._start, self._solution.document, str(self))


@result_class
class Gallery(Result):
    """Collects several designs, to show them side by side on a terminal."""

    designs: list[Design] = field(default_factory=list)

    _views = _VIEWS

    def finish(self, out: Output) -> None:
        out.emit(dict, str, self._view)
