"""The result of `check`, whose rulings `round` uses too."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from typing import Any, NamedTuple

from puzzlecli.boggle.model import Board, FoundWord
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, printable, quoted
from puzzlecli.verbs.output import Format
from puzzlecli.verbs.results import SearchResult, result_class


class Verdict(StrEnum):
    """The first that applies."""

    REPEATED = "repeated"
    TOO_SHORT = "too short"
    NOT_A_WORD = "not a word"
    NOT_ON_THE_BOARD = "not on the board"
    SHARED = "shared"  # Only in a round: valid, but another player has it too.
    VALID = "valid"


class Ruling(NamedTuple):
    """The verdict on one of a player's words."""

    typed: str
    verdict: Verdict
    found: FoundWord | None = None  # Only for a valid or a shared word.

    @property
    def points(self) -> int:
        return self.found.points if self.found and self.verdict is Verdict.VALID else 0


@result_class
class CheckedWords(SearchResult):
    """A player's words with their verdicts. The status is FAILED unless all are valid."""

    board: Board
    words: list[Ruling]
    _show: str | None = field(default=None, compare=False)

    _views = "puzzlecli.boggle.check.view"
    _columns = ("word", "verdict", "points")

    def __post_init__(self) -> None:
        self.status = Status.SOLVED if all(ruling.found for ruling in self.words) else Status.FAILED

    @property
    def score(self) -> int:
        return sum(ruling.points for ruling in self.words)

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "score": self.score, "words": [ruling_record(each) for each in self.words]}

    @property
    def notes(self) -> list[str]:
        if self._show is None or any(each.found and each.found.word == self._show for each in self.words):
            return [self._summary()]
        return [self._summary(), f"{quoted(self._show)} is not among the valid words, so it is not drawn"]

    def __str__(self) -> str:
        return "".join(f"{printable(ruling.typed)}\t{ruling.verdict}\n" for ruling in self.words)

    def _notes_for(self, format: Format) -> Sequence[str]:
        return self.notes if format is Format.PLAIN else self.notes[1:]

    def _rows(self) -> Iterable[Mapping[str, object]]:
        return map(ruling_record, self.words)

    def _summary(self) -> str:
        valid = sum(ruling.verdict is Verdict.VALID for ruling in self.words)
        return f"{valid:,} of {counted(len(self.words), 'word')} valid, {counted(self.score, 'point')}"


def ruling_record(ruling: Ruling) -> dict[str, Any]:
    place = {"x": found.x, "y": found.y, "path": found.path} if (found := ruling.found) else {}
    return {"word": ruling.typed, "verdict": ruling.verdict, "points": ruling.points, **place}
