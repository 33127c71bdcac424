"""The words on a board, which is what `solve` gives and the other verbs build on."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from typing import Any, NamedTuple

from puzzlecli.boggle.kernels.word_records import lines_of
from puzzlecli.boggle.model import BASIC, Board, FoundWord, Rules
from puzzlecli.render.page_style import PageStyle
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, quoted
from puzzlecli.verbs.options import require_pages
from puzzlecli.verbs.output import CSV, PDF, SVG, Output
from puzzlecli.verbs.results import STOP_NOTES, SearchResult, result_class

SHEET_SUFFIXES = (PDF, SVG)
SOLUTION_SUFFIXES = (*SHEET_SUFFIXES, CSV)


class SheetStyle(NamedTuple):
    """How boards are printed. The sheets state the rules."""

    rules: Rules = BASIC.for_players()
    per_page: int = 1
    page: PageStyle = PageStyle()


@result_class
class Solution(SearchResult):
    """The words on a board. Unless the status is SOLVED, the board may have more words than these."""

    status: Status
    board: Board
    words: list[FoundWord]
    score: int
    lookups: int = field(default=0, compare=False)  # Questions put to the dictionary, a letter each.
    _show: str | None = field(default=None, compare=False)
    _style: SheetStyle = field(default=SheetStyle(), compare=False)
    _rare: frozenset[str] = field(default=frozenset(), compare=False)

    _views = "puzzlecli.boggle.solve.view"
    _gap = True

    def to_dict(self) -> dict[str, Any]:
        size = {"board": str(self.board), "width": self.board.width, "height": self.board.height}
        return {"status": self.status, **size, "score": self.score, "words": [word._asdict() for word in self.words]}

    @property
    def notes(self) -> list[str]:
        if self.status is not Status.SOLVED:
            found = counted(len(self.words), "word")
            return [f"{STOP_NOTES[self.status]} after {found}; the list is not proved complete"]
        if self._show is not None and all(word.word != self._show for word in self.words):
            return [f"{quoted(self._show)} is not among the words; `puzzle boggle check` says why"]
        return []

    def __str__(self) -> str:
        return lines_of(self.words)

    @property
    def _headline(self) -> str:
        return f"{self.status}, {counted(len(self.words), 'word')}, {counted(self.score, 'point')}"

    def _documents(self) -> Collection[str]:
        return SOLUTION_SUFFIXES

    def _write(self, out: Output) -> None:
        require_pages(self._style.page, out.document)
        super()._write(out)

    def _write_document(self, out: Output) -> None:
        if out.document == CSV:
            rows = ({"board": self.board, **word._asdict()} for word in self.words)
            out.write_rows([*["board"] * bool(self._number), "word", "x", "y", "path"], rows)
            return
        from puzzlecli.boggle.pages.sheets import print_solution  # Most runs print nothing.

        print_solution(self, self._style, out)
