"""The ways in which a line can hold a word and its clue, and how a table's first lines show which is in use.

One line cannot show its layout: `flood plain` may be a phrase, or a word and its clue. So the first lines vote.
"""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile, zip_longest
from statistics import mean
from typing import NamedTuple, Protocol, TypeVar

from puzzlecli.text.letters import fold
from puzzlecli.text.rows import unquoted
from puzzlecli.words.entries import is_number
from puzzlecli.words.layouts import WORD_COLUMNS

DELIMITERS = "\t;|,"
MOST_ANSWER_WORDS = 6
WORD_HEADERS = frozenset(
    {*WORD_COLUMNS, "term", "terms", "vocabulary", "vocab", "keyword", "keywords", "phrase", "solution", "headword"}
    | {"palabra", "respuesta", "mot", "reponse", "wort", "begriff", "losung", "parola", "palavra", "woord", "слово"}
)
CLUE_HEADERS = frozenset(
    {"clue", "clues", "definition", "definitions", "meaning", "meanings", "hint", "hints", "question", "questions"}
    | {"description", "translation", "gloss", "pista", "definicion", "indice", "hinweis", "frage", "definizione"}
    | {"dica", "определение", "вопрос", "подсказка"}
)
BULLET = re.compile(r"\s*(?:\(?\d{1,4}[.)]+(?!\d)|[-*•·▪◦‣–—](?=\s)|•)[ \t]*")
NUMBER = re.compile(r'\s*"?\d{1,7}\.?"?(?: *[-:,;\t|] *| +)(?=\S)')
# Typed separators, by the name that `separator_of` gives them.
_MARKS = {
    "-": re.compile(r" +(?:[-=]>|-+|→) *|-{1,9} +|-{2,}|[—–]"),
    ":": re.compile(r" *[:：]+ *"),
    "=": re.compile(r" *=+ *"),
    "，": re.compile(r" *[，；] *"),
    " ": re.compile(r" {2,}"),
}
_SEPARATORS = {**{delimiter: re.compile(re.escape(delimiter)) for delimiter in DELIMITERS}, **_MARKS}
_QUOTED_WORD = re.compile(r'\s*"[^"]*"')

T = TypeVar("T")


class LineLayout(Protocol):
    def split(self, text: str) -> tuple[str, str]:
        """A line's word and its clue. Either may be empty."""


class Columns(NamedTuple):
    """A spreadsheet's cells. `clue` is None if there are only words."""

    delimiter: str
    word: int
    clue: int | None
    width: int  # A row with more cells than this has delimiters in its last one.
    is_xd: bool = False  # The xd project's table: quotes are part of a clue, and the clues come from other puzzles.

    def split(self, text: str) -> tuple[str, str]:
        cells = text.split(self.delimiter) if self.is_xd else cells_of(text, self.delimiter)
        last = self.width - 1
        if len(cells) > self.width and self.clue == last:
            cells[last:] = [self.delimiter.join(cells[last:]).rstrip(self.delimiter + " ")]
        cells += [""] * (self.width - len(cells))
        return cells[self.word].strip(), "" if self.clue is None else cells[self.clue].strip()


class Separated(NamedTuple):
    """A word, a separator and a clue. People who type mix separators, so `usual` is only tried first."""

    usual: str
    is_clue_first: bool = False

    def split(self, text: str) -> tuple[str, str]:
        if self.is_clue_first and (places := list(_SEPARATORS[self.usual].finditer(text := text.rstrip(self.usual)))):
            return unquoted(text[places[-1].end() :]), _cell(text[: places[-1].start()], self.usual)
        separator = separator_of(text)
        if separator is None:
            return unquoted(text), ""
        if (found := _find(text, self.usual)) and _is_short(word := text[: found.start()]):
            # The comma of `yes, sir;Reply` is part of the word, and a tab after the usual separator part of the clue.
            separator = self.usual if separator in ", \t" and "\t" not in word else separator
        found = _find(text, separator)
        assert found is not None
        return unquoted(text[: found.start()]), _cell(text[found.end() :], separator)


class Spaced(NamedTuple):
    """A word, a space and its clue. Capitals may show where a phrase ends."""

    words_in_capitals: bool
    clues_capitalised: bool

    def split(self, text: str) -> tuple[str, str]:
        if (found := _find(text, separator_of(text))) and " " not in text[: found.start()]:
            return Separated(" ").split(text)
        words, length = text.split(), 1
        if self.words_in_capitals:
            length = len(list(takewhile(lambda word: len(word) > 1 and word.isupper(), words[:-1]))) or 1
        elif self.clues_capitalised and words[0].islower():
            length = next((index for index, word in enumerate(words[:4]) if word[0].isupper()), 1)
        return " ".join(words[:length]), " ".join(words[length:])


class Hyphenated:
    """A word and its clue with nothing but a hyphen between them, as in `cat-a small pet`."""

    @staticmethod
    def fits(text: str) -> bool:
        return re.match(r"\w{3,}-\S+ \S", text) is not None

    def split(self, text: str) -> tuple[str, str]:
        word, _, clue = text.partition("-")
        return word, clue


def cells_of(text: str, delimiter: str) -> list[str]:
    """Quotes that are not a spreadsheet's, as in `"Hi," she said`, stay in the cell."""
    if '"' in text:
        try:
            return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return text.split(delimiter)


def separator_of(text: str) -> str | None:
    """Returns a tab if the line has one outside a quoted cell, or else its first separator."""
    if "\t" in text and not re.search(r'[,;]"', text[: text.index("\t")]):
        return "\t"
    found = [(match.start(), -match.end(), name) for name in _SEPARATORS if (match := _find(text, name))]
    return min(found)[2] if found else None


def usual_separator(lines: Sequence[str]) -> str | None:
    """Returns the commonest separator, or None if so many long lines lack one that it is only punctuation."""
    separators = [separator_of(text) for text in lines]
    votes = Counter(filter(None, separators))
    without = sum(not separator and len(text.split()) > 2 for text, separator in zip(lines, separators, strict=True))
    if not votes or 2 * without > votes.total():
        return None
    # A comma may come first by chance, inside a phrase or a leading clue.
    usual = max(votes, key=votes.__getitem__)
    others = (other for other in votes if other != "," and all(_find(text, other) for text in lines))
    return next(others, usual) if usual == "," and not all(separator == "," for separator in separators) else usual


def header_layout(text: str) -> LineLayout | None:
    """The layout that a header such as `Word,Clue` names."""
    separator = next((delimiter for delimiter in DELIMITERS if delimiter in text), None) or separator_of(text)
    if separator is None:
        return None
    cells = cells_of(text, separator) if separator in DELIMITERS else _SEPARATORS[separator].split(text)
    names = [re.findall(r"\w+", fold(cell)) for cell in cells]
    word, clue = (_column_named(names, known) for known in (WORD_HEADERS, CLUE_HEADERS))
    if word is None or clue is None or word == clue:
        return None
    width = max(index for index, cell in enumerate(cells) if cell.strip()) + 1
    if width == 2:
        return Separated(separator, clue < word)
    return Columns(separator, word, clue, width, ["pubid"] in names) if separator in DELIMITERS else None


def column_layout(lines: Sequence[str], delimiter: str) -> Columns | None:
    """Guesses the columns of rows with three or more cells: the words are the first text, and the clues the longest."""
    rows = [cells_of(text, delimiter) for text in lines if delimiter in text]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    if width < 3:
        return None
    if mostly(rows, lambda row: len(row) == 4 and re.fullmatch(r"[a-z]+\t\d{0,4}\t[^a-z]*", "\t".join(row[:3]))):
        return Columns(delimiter, 2, 3, 4, is_xd=delimiter == "\t")
    columns = [[cell.strip() for cell in column] for column in zip_longest(*rows, fillvalue="")][:width]
    texts = [index for index, column in enumerate(columns) if not mostly(column, _is_no_text)]
    is_prose = delimiter != "\t" and any(cell.startswith(" ") for row in rows for cell in row[2:])
    if not texts or (texts[:2] == [0, 1] and (is_prose or len(texts) == 2)):
        return None
    if texts == [0] and mostly(columns[2], lambda cell: not cell):
        return None
    if len(texts) == 2 and _looks_reversed(list(zip(columns[texts[0]], columns[texts[1]], strict=True))):
        return Columns(delimiter, texts[1], texts[0], width)
    clue = max(texts[1:], key=lambda index: sum(map(len, columns[index])), default=None)
    if is_prose and len(texts) > 1:
        return Columns(delimiter, texts[0], texts[1], texts[1] + 1)
    return Columns(delimiter, texts[0], clue, width)


def has_clues_first(lines: Sequence[str], separator: str) -> bool:
    starts_long = mostly(lines, lambda text: " " in Separated(separator).split(text)[0])
    return starts_long and _looks_reversed([Separated(separator, True).split(text)[::-1] for text in lines])


def is_punctuation(separator: str, lines: Sequence[str], spaced: Spaced) -> bool:
    """Whether what looked like a separator is only part of the clues, as in `cat a small, furry pet`."""
    starts = [Separated(separator).split(text)[0] for text in lines]
    if separator == "\t" or has_clues_first(lines, separator) or not mostly(starts, lambda start: " " in start):
        return False
    return spaced_layout(starts) == spaced and (any(spaced) or not all(_find(text, separator) for text in lines))


def _looks_reversed(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether the clues seem to come first."""
    counts = [(len(first.split()), len(second.split())) for first, second in pairs if second]
    if not counts or mean(first for first, _ in counts) < 2.5:
        return False
    return mostly(counts, lambda count: count[0] > count[1]) and mean(second for _, second in counts) < 1.5


def spaced_layout(lines: Sequence[str]) -> Spaced | None:
    """Returns None if the lines read better as bare words and phrases."""
    rows = [text.split() for text in lines]
    clued = [words for words in rows if len(words) > 1]
    if 2 * len(clued) <= len(rows):
        return None
    capitals = mostly(clued, lambda words: words[0].isupper() and len(words[0]) > 1 and not " ".join(words).isupper())
    capitalised = mostly(clued, lambda words: words[0].islower() and any(word[0].isupper() for word in words[1:4]))
    are_names = mostly(clued, lambda words: words[0].istitle() and words[-1].istitle())
    are_long = mean(map(len, clued)) >= (4.5 if are_names else 3.4)
    has_articles = mostly(clued, lambda words: len(words) > 2 and words[1].lower() in ("a", "an", "to"))
    return Spaced(capitals, capitalised) if capitals or capitalised or are_long or has_articles else None


def mostly(items: Sequence[T], test: Callable[[T], object]) -> bool:
    return sum(1 for item in items if test(item)) > 0.65 * len(items)


def _find(text: str, separator: str | None) -> re.Match[str] | None:
    """The first such separator that is not inside a quoted word."""
    start = found.end() if (found := _QUOTED_WORD.match(text)) else 0
    return None if separator is None else _SEPARATORS[separator].search(text, start)


def _cell(text: str, separator: str) -> str:
    if separator not in DELIMITERS:
        return text.strip()
    return separator.join(cells_of(text.strip(separator + " "), separator))


def _is_short(text: str) -> bool:
    return len(text.split()) <= MOST_ANSWER_WORDS


def _is_no_text(cell: str) -> bool:
    return not cell or is_number(cell.rstrip(".)"))


def _column_named(names: list[list[str]], known: frozenset[str]) -> int | None:
    """`Spelling word` names a column as `word` does, but an exact name wins."""
    found = [(len(words), index) for index, words in enumerate(names) if len(words) < 3 and known.intersection(words)]
    return min(found)[1] if found else None
