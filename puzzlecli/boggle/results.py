"""The results of the verbs of `puzzle boggle`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlecli.boggle.api import SHEET_SUFFIXES, SOLUTION_SUFFIXES
from puzzlecli.boggle.model import BASIC, Board, FoundWord, Rules
from puzzlecli.render.paper import Paper
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, printable, quoted
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, SearchResult, result_class

if TYPE_CHECKING:
    from puzzlecli.words.wordlist import WordList

_VIEWS = "puzzlecli.boggle.views.terminal"


class SheetStyle(NamedTuple):
    """How boards are printed. The sheets state the rules."""

    rules: Rules = BASIC.for_players()
    title: str = "Boggle"
    per_page: int = 1
    paper: Paper = Paper.LETTER


@result_class
class Solution(SearchResult):
    """The words on a board. Unless the status is SOLVED, the board may have more words than these."""

    status: Status
    board: Board
    words: list[FoundWord]
    score: int
    lookups: int = field(default=0, compare=False, repr=False)  # Questions put to the dictionary, a letter each.
    _show: str | None = field(default=None, compare=False, repr=False)
    _style: SheetStyle = field(default=SheetStyle(), compare=False, repr=False)
    _rare: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    _in_batch: bool = field(default=False, compare=False, repr=False)

    _views = _VIEWS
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
        return "".join([word.line + "\n" for word in self.words])

    def _documents(self) -> Collection[str]:
        return SOLUTION_SUFFIXES

    def _write_document(self, out: Output) -> None:
        if out.document == CSV:
            rows = ({"board": self.board, **word._asdict()} for word in self.words)
            out.write_rows([*["board"] * self._in_batch, "word", "x", "y", "path"], rows)
            return
        from puzzlecli.boggle.api.printing import print_solution  # Most runs print nothing.

        print_solution(self, self._style, out)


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
    _show: str | None = field(default=None, compare=False, repr=False)

    _views = _VIEWS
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


@result_class
class BoardScore(SearchResult):
    """How many words a board has, and their points. `board` is its one-line form, as it was given."""

    board: str
    words: int
    score: int

    status = Status.SOLVED
    _columns = ("board", "words", "score")

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "board": self.board, "words": self.words, "score": self.score}

    def __str__(self) -> str:
        return f"{self.board}\t{self.words}\t{self.score}\n"

    def _write(self, out: Output) -> None:
        if out.format is Format.RICH and not out.document:
            out.write(score_columns(str(self), heading=not out.has_result))
        else:
            super()._write(out)


def score_columns(plain: str, heading: bool) -> str:
    """The plain lines of `score`, as a terminal shows them. They are laid out here, since Rich is slow in bulk."""
    rows = [["Board", "Words", "Points"]] * heading + [line.split("\t") for line in plain.splitlines()]
    return "".join(f"{words:>7} {points:>8}  {board}\n" for board, words, points in rows)


@result_class
class GeneratedBoard(SearchResult):
    """A new board, in one-line form. One of more than 2,500 cells is not scored.

    `seed` gives the same boards again. `nodes` and `seconds` are those of the call so far.
    """

    board: str
    width: int
    height: int
    words: int | None
    score: int | None
    seed: int
    _printing: tuple[WordList, Rules, SheetStyle] | None = field(default=None, compare=False, repr=False, kw_only=True)

    status = Status.SOLVED
    _views = _VIEWS

    def to_dict(self) -> dict[str, Any]:
        totals = {} if self.words is None else {"words": self.words, "score": self.score}
        return {"status": self.status, "board": self.board, "width": self.width, "height": self.height, **totals}

    def __str__(self) -> str:
        return self.board + "\n"

    def _documents(self) -> Collection[str]:
        return SHEET_SUFFIXES if self._printing else ()

    def _write_document(self, out: Output) -> None:
        from puzzlecli.boggle.api.printing import print_new_board, require_printable  # Most runs print nothing.

        assert self._printing is not None
        require_printable(self.width, self.height, 0)
        print_new_board(self, self._printing[2], out)


@result_class
class BestBoard(GeneratedBoard):
    """The best board that `optimize` found, which is never proved to be the best."""

    words: int
    score: int
    _stop_at: int | None = field(default=None, compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {**super().to_dict(), "optimal": False}

    @property
    def notes(self) -> list[str]:
        return [f"best found: {counted(self.score, 'point')}{self._shortfall()}; a better board is not ruled out"]

    def __str__(self) -> str:
        return str(BoardScore(self.board, self.words, self.score))

    def _notes_for(self, format: Format) -> Sequence[str]:
        return self.notes if format is Format.PLAIN else ()

    def _shortfall(self) -> str:
        return f", short of {self._stop_at:,}" if self._stop_at is not None and self.score < self._stop_at else ""
