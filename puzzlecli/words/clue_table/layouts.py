"""The ways in which a line can hold a word and its clue."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from puzzlecli.text.rows import unquoted

DELIMITERS = "\t;|,"
MOST_ANSWER_WORDS = 6
SEPARATORS = {
    **{delimiter: re.compile(re.escape(delimiter)) for delimiter in "\t;|"},
    ",": re.compile(r",(?![\d, -]{0,20}\d\))"),  # Not that of lengths, such as (4,6).
    "-": re.compile(r" +(?:[-=]>|-+(?![A-Z]+[],])|→) *|-{1,9} +|-{2,}|[—–]"),  # Not that of Scrabble's [n -S].
    ":": re.compile(r" *(?:(?<!\d)[:：]+|[:：]+(?!\d)) *"),
    "=": re.compile(r" *=+ *"),
    "，": re.compile(r" *[，；] *"),
    " ": re.compile(r" {2,}"),
}
SMALL_WORDS = frozenset({"a", "an", "the", "to", "of", "in", "it", "this", "they", "you", "what", "which", "who"})
_QUOTED_WORD = re.compile(r'\s*"[^"]*"')


class Reading(NamedTuple):
    word: str
    clue: str = ""
    separator: str = ""  # Its name in SEPARATORS, if one parts them.


class Columns(NamedTuple):
    """A spreadsheet's cells. `clue` is None if there are only words."""

    delimiter: str
    word: int
    clue: int | None
    width: int  # A row with more cells than this has delimiters in its last one.
    is_xd: bool = False  # The xd project's table: quotes are part of a clue, and the clues come from other puzzles.

    def read(self, text: str) -> Reading:
        cells = text.split(self.delimiter) if self.is_xd else cells_of(text, self.delimiter)
        last = self.width - 1
        if len(cells) > self.width and self.clue == last:
            cells[last:] = [self.delimiter.join(cells[last:]).rstrip(self.delimiter + " ")]
        cells += [""] * (self.width - len(cells))
        return Reading(cells[self.word].strip(), "" if self.clue is None else cells[self.clue].strip(), self.delimiter)


class Separated(NamedTuple):
    """A word, a separator and a clue. People who type mix separators, so `usual` is only tried first."""

    usual: str
    is_clue_first: bool = False

    def read(self, text: str) -> Reading:
        text = text if self.usual == "\t" else text.lstrip("\t ")
        found, separator = find(text, self.usual), separator_of(text)
        if self.is_clue_first and (mark := self.usual if found else separator):
            *_, last = SEPARATORS[mark].finditer(text)
            if mark in DELIMITERS and len(cells := cells_of(text.rstrip(mark + " "), mark)) > 1:
                return Reading(unquoted(cells[-1]), mark.join(cells[:-1]).strip(), mark)
            return Reading(unquoted(text[last.end() :]), text[: last.start()].strip(), mark)
        if separator is None:
            return Reading(unquoted(text))
        # The comma of `yes, sir;Reply` is part of the word, and a tab after the usual separator part of the clue.
        word = text[: found.start()] if found else "\t"
        is_exported = found and self.usual in DELIMITERS and re.match(r"[^\s\d]", text[found.end() :])
        if (is_exported or separator in ", \t") and "\t" not in word and len(word.split()) <= MOST_ANSWER_WORDS:
            separator = self.usual
        found = find(text, separator)
        assert found is not None
        clue = text[found.end() :].strip()
        if separator in DELIMITERS:
            clue = separator.join(cells_of(clue.strip(separator + " "), separator))
        return Reading(unquoted(text[: found.start()]), clue, separator)


class Spaced(NamedTuple):
    """A word, a space and its clue. `boundary` counts the words of the answer, or gives 0 if nothing shows its end."""

    boundary: Callable[[Sequence[str]], int]

    def read(self, text: str) -> Reading:
        if (found := find(text, separator_of(text))) and " " not in text[: found.start()]:
            return Separated(" ").read(text)
        words = text.split()
        length = self.boundary(words) or 1
        return Reading(" ".join(words[:length]), " ".join(words[length:]))


def capitals_end(words: Sequence[str]) -> int:
    """`ICE CREAM cold treat`"""
    length = len(list(takewhile(lambda word: len(word) > 1 and word.isupper(), words[:-1])))
    return 0 if " ".join(words).isupper() else length


def capital_begins(words: Sequence[str]) -> int:
    """`ice cream Cold treat`"""
    length = next((n for n, word in enumerate(words[1:4], 1) if word.lstrip("\"'“‘(")[:1].isupper()), 0)
    is_sentence = length and (words[0].islower() or "".join(words[length + 1 : length + 2]).islower())
    return length if is_sentence and words[length - 1].lower() not in SMALL_WORDS else 0


def script_changes(words: Sequence[str]) -> int:
    """`белый медведь polar bear`"""
    is_latin = [min(filter(str.isalpha, word), default="a") < "\u0250" for word in words[:4]]
    return next((n for n, each in enumerate(is_latin) if each != is_latin[0] and words[n][0].isalpha()), 0)


def article_follows(words: Sequence[str]) -> int:
    """`cat a small pet`"""
    return int(len(words) > 2 and words[1].lower() in ("a", "an", "to"))


class Matched(NamedTuple):
    """A line that the pattern does not match is a bare word."""

    pattern: str

    def read(self, text: str) -> Reading:
        found = re.match(self.pattern, text)
        return Reading(found["word"], found["clue"]) if found else Reading(unquoted(text.strip(DELIMITERS + " ")))


BARE = Matched("(?!)")
HYPHENATED = Matched(r"(?P<word>\w{3,})(?:[-/]| / )(?P<clue>\S.*)")  # `cat-a small pet`
FIXED_WIDTH = Matched(r"(?P<word>[A-Z]+) *\d +\d{4} [\w ]{3} (?P<clue>.*)")  # With a difficulty, year and publisher.
ANSWER_LAST = (
    Matched(r"(?P<clue>[A-Z][a-z']* .*[^A-Z ,;:=–—|-]) (?P<word>[A-Z][A-Z -]{1,40}[A-Z])$"),  # `A small pet CAT`
    Matched(r"(?P<clue>[A-Z][a-z']* [a-z][^\t,;:=–—|]*) \((?P<word>[^\W\d]{3,}(?: \w+)?)\)$"),  # `A small pet (cat)`
)

Layout = Columns | Separated | Spaced | Matched


def cells_of(text: str, delimiter: str) -> list[str]:
    """Quotes that are not a spreadsheet's, as in `"Hi," she said`, stay in the cell."""
    if '"' in text:
        try:
            return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return text.split(delimiter)


def separator_of(text: str) -> str | None:
    """A tab if the line has one outside a quoted cell, or else its first separator."""
    if "\t" in text and not re.search(r'[,;]"', text[: text.index("\t")]):
        return "\t"
    start = word.end() if (word := _QUOTED_WORD.match(text)) else 0
    found = [(m.start(), -m.end(), name) for name, pattern in SEPARATORS.items() if (m := pattern.search(text, start))]
    return min(found)[2] if found else None


def find(text: str, separator: str | None) -> re.Match[str] | None:
    """The first such separator that is not inside a quoted word."""
    start = found.end() if (found := _QUOTED_WORD.match(text)) else 0
    return None if separator is None else SEPARATORS[separator].search(text, start)
