"""Finds a word list's entries below its titles and header, and among its other columns."""

from __future__ import annotations

import re
from collections import Counter

from puzzlecli.errors import warn
from puzzlecli.text.rows import Line, split_at, unwrapped
from puzzlecli.text.titles import Fit, count_titles, differs_in_case
from puzzlecli.words.entries import is_number, split_fields

HEAD_BYTES = 4096  # Enough to tell a heading from the lines below it.
MANY_WORDS = 20  # A phrase above more single words than this is unlikely to be one of them.
_WORD_COLUMNS = ("word", "words", "answer", "answers", "entry", "entries")
_SCORE_COLUMNS = ("score", "scores", "rating", "points")


def entry_lines(data: bytes, name: str, join_phrases: bool, skipped: Counter[str]) -> bytes:
    """The list with only entries, each word before its score. Other lines are left blank, so line numbers hold."""
    if b"```" in data[:100] or b"sep=" in data[:100]:
        data = unwrapped(data.decode()).encode()
    data = _in_usual_columns(data)
    lines = _head(data)
    if len(lines) > 1 and lines[0].text.strip().isdigit() and _is_hunspell(data, name):
        warn("read as a Hunspell dictionary: only its stems, so inflections are missing", name)
        return re.sub(rb"(?m)[/\t].*$| \w\w:.*$|\A\s*\d+", b"", data)
    titles = count_titles(lines, lambda line: _fit(line, lines[lines.index(line) + 1 :], join_phrases), name)
    has_header = len(lines) > titles + 1 and _is_header(lines[titles].text)
    skipped += Counter({"a title": titles, "a header": int(has_header)})
    end = lines[titles + has_header - 1].number if titles + has_header else 0
    return b"\n" * end + data.split(b"\n", end)[-1] if end else data


def _head(data: bytes) -> list[Line]:
    lines = enumerate(data[:HEAD_BYTES].decode(errors="ignore").split("\n"), 1)
    return [Line(number, text) for number, text in lines if text.strip(" \t,;") and not text.lstrip().startswith("#")]


def _is_hunspell(data: bytes, name: str) -> bool:
    return name.lower().endswith((".dic", ".dic.gz")) or re.search(rb"[^\s/]/\w", data) is not None


def _is_header(text: str) -> bool:
    """`rain;n/a` is not one: it is an entry with a bad score, which is reported as such."""
    word, score = split_fields(text.strip())
    return " " not in word and score[:1].isalpha() and score.lower() not in ("n/a", "na", "nan", "inf")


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


def _in_usual_columns(data: bytes) -> bytes:
    """Undo a spreadsheet's margin, or a header that puts the word and the score in other columns."""
    lines = _head(data)
    header = lines[0].text if lines else ""
    separator = max("\t;,", key=header.count)
    columns = [column.lower() for column in split_at(header, separator)] if separator in header else []
    word = next((index for index, column in enumerate(columns) if column in _WORD_COLUMNS), None)
    score = next((index for index, column in enumerate(columns) if column in _SCORE_COLUMNS), None)
    is_usual = word is None or (word == 0 and score in (None, 1))
    if word is not None and not is_usual and not any(column[:1].isdigit() for column in columns):
        return "\n".join(_entry(split_at(row, separator), word, score) for row in data.decode().split("\n")).encode()
    has_margin = bool(lines) and all(line.text.startswith((",", ";")) for line in lines)
    return re.sub(rb"(?m)^[,;]+", b"", data) if has_margin else data


def _entry(row: list[str], word: int, score: int | None) -> str:
    if not row or row[0].startswith("#"):
        return ""
    entry, points = (row[index] if index is not None and index < len(row) else "" for index in (word, score))
    return f'"{entry}";{points}' if not points and "," in entry else f"{entry};{points}"
