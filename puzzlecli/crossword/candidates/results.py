"""The results of `candidates`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, ClassVar

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.results import Entry, Fill
from puzzlecli.crossword.formats.record_writer import puzzle_record
from puzzlecli.search.status import Status
from puzzlecli.verbs.results import SearchResult, result_class


@result_class
class Candidate(SearchResult):
    """A word, in upper case, that is proved to lead to a whole fill. Its score is by the objective."""

    slot: str
    word: str
    score: int

    status = Status.SOLVED
    _views = "puzzlecli.crossword.candidates.view"
    _columns: ClassVar[Sequence[str]] = ("slot", "word", "score")

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "slot": self.slot, "word": self.word, "score": self.score}

    def __str__(self) -> str:
        return f"{self.word}\t{self.score}\n"


@result_class
class RankedCandidate(Candidate):
    """A word with the cleanest `fill` that was found for it, which need not be the cleanest there is.

    `weakest` is that fill's lowest entry but for those given, and `weakest_near` the lowest that the word affects.
    """

    fill: Fill
    fill_score: int
    weakest: Entry | None
    weakest_near: Entry | None
    dupes: int
    _source: Document = field(compare=False)

    _columns = ("slot", "word", "score", "fill_score", "weakest", "weakest_score")

    @property
    def document(self) -> Document:
        """The puzzle with this word's fill."""
        return self._source.with_grid(self.fill._grid)

    def to_dict(self) -> dict[str, Any]:
        return {
            **super().to_dict(),
            "fill_score": self.fill_score,
            "weakest": self.weakest and self.weakest._asdict(),
            "weakest_near": self.weakest_near and self.weakest_near._asdict(),
            "dupes": self.dupes,
            "grid": self.fill.rows,
            **puzzle_record(self._source, self.fill._grid),
        }

    def _rows(self) -> Iterable[Mapping[str, object]]:
        weakest = (self.weakest.word, self.weakest.score) if self.weakest else ("", "")
        return [dict(zip(self._columns, (self.slot, self.word, self.score, self.fill_score, *weakest), strict=True))]

    def __str__(self) -> str:
        (row,) = self._rows()
        return "\t".join(map(str, list(row.values())[1:])) + "\n"
