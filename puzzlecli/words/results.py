"""The results of the verbs of `puzzle dict`."""

from __future__ import annotations

from collections import Counter
from dataclasses import field
from typing import Any

from puzzlecli import bundled
from puzzlecli.results import Result, result_class
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable, quoted
from puzzlecli.words.interface import Match

_VIEWS = "puzzlecli.words.views"
_MOST_BANDS = 16


@result_class
class Lookup(Result):
    """The answer of `search_prefix` for one text."""

    text: str
    match: Match
    _width: int = field(default=0, repr=False, compare=False)  # Of the longest text, so that views line up.

    status = Status.SOLVED
    _views = _VIEWS

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "text": self.text, "match": self.match.value}

    def __str__(self) -> str:
        return f"{printable(self.text)}\t{self.match.value}\n"


@result_class
class Matches(Result):
    """`words` maps the words that fit to their scores, up to the limit. `matches` counts them all."""

    status: Status
    pattern: str
    matches: int
    words: dict[str, int]

    _views = _VIEWS

    def to_dict(self) -> dict[str, Any]:
        words = [{"word": word, "score": score} for word, score in self.words.items()]
        return {"status": self.status, "pattern": self.pattern, "matches": self.matches, "words": words}

    @property
    def notes(self) -> list[str]:
        return [] if self else [f"no word fits {quoted(self.pattern)}"]

    def __bool__(self) -> bool:
        return self.matches > 0

    def __str__(self) -> str:
        return "".join(f"{word}\t{score}\n" for word, score in self.words.items())


@result_class
class ListSummary(Result):
    """How many words have each length and each score, and how many lines were skipped for each reason."""

    lists: list[str]
    words: int
    alphabet: str
    lengths: dict[int, int]
    scores: dict[int, int]
    skipped: dict[str, int]

    status = Status.SOLVED
    _views = _VIEWS

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "lists": self.lists,
            "words": self.words,
            "alphabet": self.alphabet,
            "lengths": {str(length): words for length, words in self.lengths.items()},
            "scores": {str(score): words for score, words in self.scores.items()},
            "skipped": self.skipped,
            "bundled": {name: str(path) for name, path in bundled.word_lists().items()},
        }

    def __str__(self) -> str:
        rows: list[tuple[object, ...]] = [
            *(("list", printable(name)) for name in self.lists),
            ("words", self.words),
            ("alphabet", self.alphabet),
            *(("length", *row) for row in self.lengths.items()),
            *(("score", *row) for row in self._score_bands().items()),
            *(("skipped", *row) for row in self.skipped.items()),
            *(("bundled", *row) for row in bundled.WORD_LISTS.items()),
        ]
        return "".join("\t".join(map(str, row)) + "\n" for row in rows)

    def _score_bands(self) -> dict[str, int]:
        """Each score alone if there are few, else scores by tens, or by hundreds and so on."""
        step = 1
        while len({score // step for score in self.scores}) > _MOST_BANDS:
            step *= 10
        bands: Counter[str] = Counter()
        for score, words in self.scores.items():
            low = score // step * step
            bands[str(low) if step == 1 else f"{low}{' to ' if low < 0 else '-'}{low + step - 1}"] += words
        return bands
