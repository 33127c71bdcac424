"""The results of the verbs of `puzzle dict`."""

from __future__ import annotations

from collections import Counter
from dataclasses import field
from typing import Any

from puzzlecli import bundled
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable, quoted
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.words.dlb_nodes import TreeNode, drawing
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
    pattern: str | None
    matches: int
    words: dict[str, int]
    anagram: str | None = None

    _views = _VIEWS
    _columns = ("word", "score")

    def to_dict(self) -> dict[str, Any]:
        anagram = {} if self.anagram is None else {"anagram": self.anagram}
        return {
            "status": self.status,
            "pattern": self.pattern,
            **anagram,
            "matches": self.matches,
            "words": self._rows(),
        }

    def _rows(self) -> list[dict[str, object]]:
        return [{"word": word, "score": score} for word, score in self.words.items()]

    @property
    def notes(self) -> list[str]:
        tests = {"fits": self.pattern, "is made of": self.anagram}
        return (
            []
            if self
            else ["no word " + " and ".join(f"{test} {quoted(text)}" for test, text in tests.items() if text)]
        )

    def __bool__(self) -> bool:
        return self.matches > 0

    def __str__(self) -> str:
        return "".join(f"{word}\t{score}\n" for word, score in self.words.items())


@result_class
class ListEdit(Result):
    """A change to a personal list. `score` is None for a ban, and `before` if the list did not have the word."""

    file: str
    word: str
    score: int | None
    before: int | None

    status = Status.SOLVED

    def to_dict(self) -> dict[str, Any]:
        change = {"score": self.score, "banned": self.score is None, "before": self.before}
        return {"status": self.status, "file": self.file, "word": self.word, **change}

    def __str__(self) -> str:
        return f"{self.word}\t{'banned' if self.score is None else self.score}\n"


@result_class
class Tree(Result):
    """Nodes of a DLB: that of the prefix, and then each before its child and its sibling."""

    status: Status
    prefix: str
    nodes: list[TreeNode]

    _views = _VIEWS

    @property
    def is_whole(self) -> bool:
        """Whether no level was left out."""
        return {node.child for node in self.nodes} <= {None, *(node.prefix for node in self.nodes)}

    def to_dict(self) -> dict[str, Any]:
        nodes = [{"character": node.prefix[-1:], **node._asdict()} for node in self.nodes]
        return {"status": self.status, "prefix": self.prefix, "whole": self.is_whole, "nodes": nodes}

    @property
    def notes(self) -> list[str]:
        if not self:
            return [f"no word starts with {quoted(self.prefix)}"]
        return [] if self.is_whole else ["deeper nodes are left out; give a longer prefix, or --depth"]

    def __bool__(self) -> bool:
        return bool(self.nodes)

    def __str__(self) -> str:
        return "".join(f"{line}\n" for line in drawing(self.nodes, ascii_only=True)) if self else ""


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
