"""Finds a word list's titles and its header."""

from __future__ import annotations

from collections import Counter

from puzzlecli.text.rows import Line
from puzzlecli.text.titles import Fit, count_titles, differs_in_case
from puzzlecli.words.entries import is_number, split_fields
from puzzlecli.words.layouts import SCORE_COLUMNS, WORD_COLUMNS, head_lines

MANY_WORDS = 20  # A phrase above more single words than this is unlikely to be one of them.


def without_headings(data: bytes, name: str, join_phrases: bool, skipped: Counter[str]) -> bytes:
    """The list with its titles and header left blank, so that line numbers hold."""
    lines = head_lines(data)
    titles = count_titles(lines, lambda line: _fit(line, lines[lines.index(line) + 1 :], join_phrases), name)
    has_header = len(lines) > titles + 1 and _is_header(lines[titles].text)
    skipped += Counter({"a title": titles, "a header": int(has_header)})
    end = lines[titles + has_header - 1].number if titles + has_header else 0
    return b"\n" * end + data.split(b"\n", end)[-1] if end else data


def _is_header(text: str) -> bool:
    """Only by its names. `cat;high` is an entry with a bad score, which draws a warning."""
    word, score = split_fields(text.strip().lower())
    return score in SCORE_COLUMNS or (word in WORD_COLUMNS and score[:1].isalpha())


def _fit(line: Line, below: list[Line], join_phrases: bool) -> Fit:
    word, score = split_fields(line.text.strip())
    if is_number(score) or (score and " " not in word):
        return Fit.DATA
    if word.endswith(":") or (" " in word and ":" in word):
        return Fit.NOT_DATA
    if " " not in word and word in (word.lower(), word.upper()):
        return Fit.DATA
    entries = [split_fields(other.text.strip()) for other in below]
    others = "".join(other for other, _ in entries[1:] or entries)  # The first may be a header.
    if " " not in word:
        return Fit.PLAUSIBLE if differs_in_case(word, others) else Fit.DATA
    if all(is_number(points) for _, points in entries[1:4] or entries):
        return Fit.NOT_DATA
    if len(below) <= MANY_WORDS or any(" " in other for other, _ in entries):
        return Fit.PLAUSIBLE
    is_entry = join_phrases and not any(map(str.isdigit, word)) and not differs_in_case(word, others)
    return Fit.DOUBTFUL if is_entry else Fit.NOT_DATA
