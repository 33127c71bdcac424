"""Finds a table's titles, and a header that does not name both of its columns."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from puzzlecli.crossword.clue.line_layouts import (
    BULLET,
    CLUE_HEADERS,
    DELIMITERS,
    NUMBER,
    WORD_HEADERS,
    Columns,
    LineLayout,
    Separated,
    Spaced,
    separator_of,
)
from puzzlecli.text.letters import fold
from puzzlecli.text.rows import Line, unquoted
from puzzlecli.text.titles import Fit, differs_in_case

Split = Callable[[str], tuple[str, str]]

_TITLE_SIGNS = re.compile(
    r"(?i)\b(?:unit|week|chapter|lesson|list|grade|year|module|topic|class|set) #?\d|^(?:title|name|date|topic) *:"
    r"|\w \b(?:vocabulary|vocab|words|crossword|list|terms)$|^(?:vocabulary|spelling|crossword)[ :].*\d"
)


def title_in(titles: Sequence[Line]) -> str:
    """Returns the first title without its marks, for the top of a worksheet."""
    text = unquoted(titles[0].text.strip(DELIMITERS + " ")) if titles else ""
    return " ".join(re.sub(r"(?i)^(#+|title *:)|:$", "", text).split())


def line_fit(line: Line, head: Sequence[Line], layout: LineLayout | None, split: Split) -> Fit:
    """How well one of the table's first lines fits those below it."""
    text = line.text.strip(DELIMITERS + " ")
    below = [other.text for other in head if other.number > line.number]
    entries = [split(other) for other in below]
    word, clue = split(line.text)
    is_like_others = isinstance(layout, Separated) and separator_of(text) == layout.usual
    is_marked = _TITLE_SIGNS.search(text if ":" in text and not is_like_others else word if clue else text)
    if text.startswith("#") or not word or is_marked or (":" in text and _TITLE_SIGNS.match(text)):
        return Fit.NOT_DATA
    if _is_item(text):
        return Fit.DATA
    if all(map(_is_item, below)):
        return Fit.NOT_DATA
    others = "".join(other for other, _ in entries[1:] or entries)
    stands_out = differs_in_case(word, others)
    if isinstance(layout, Spaced):
        return Fit.NOT_DATA if (stands_out and text.istitle()) or _TITLE_SIGNS.search(text) else Fit.PLAUSIBLE
    if clue:
        return Fit.DATA if (is_like_others and not stands_out) or isinstance(layout, Columns) else Fit.PLAUSIBLE
    alone_lacks_clue = all(other for _, other in entries[2:] or entries)
    if text.endswith(":") or (alone_lacks_clue and not word.islower()):
        return Fit.NOT_DATA
    if " " in word and stands_out and len(entries) > 2 and " " not in others:
        return Fit.NOT_DATA
    return Fit.DATA if word.islower() and " " not in word else Fit.PLAUSIBLE


def starts_with_header(head: Sequence[Line], split: Split) -> bool:
    """Whether the first line names one column, as `Words` or `Spanish,Meaning` do, or its capitals set it apart."""
    if len(head) < 3:
        return False
    (word, clue), *rest = (split(line.text) for line in head)
    words, clues = ("".join(column) for column in zip(*rest, strict=True))
    if fold(clue) in CLUE_HEADERS if clue else fold(word) in WORD_HEADERS:
        return differs_in_case(word, words) or word.lower() in ("word", "words") or (word.istitle() and bool(clue))
    return len(rest) > 2 and " " not in clue and word.istitle() and clue.istitle() and (words + clues).islower()


def _is_item(text: str) -> bool:
    return bool(BULLET.match(text) or NUMBER.match(text))
