"""Reads what people hand in: an answer in the exercise's format, or the words that a player wrote down."""

from __future__ import annotations

import re
from typing import NamedTuple

from puzzlecli.errors import InputError
from puzzlecli.text.letters import is_letter, is_word
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, filled_lines, unquoted, unwrapped
from puzzlecli.text.titles import HEAD_LINES, Fit, count_titles, differs_in_case

_COORDINATE = r"[+-]?[0-9]{1,9}"
_WORD_COLUMNS, _OTHER_COLUMNS = ("word", "words"), ("points", "score", "length", "verdict")


class AnswerLine(NamedTuple):
    """`word` is as it was typed, and `path` is in capitals."""

    number: int
    word: str
    x: int
    y: int
    path: str


def read_answer(text: str, name: str) -> list[AnswerLine]:
    """An answer may be empty, since a board may have no words."""
    lines = _uncommented(text)
    parsed = [_answer_line(line) for line in lines]
    titles = count_titles(lines, _answer_fit, name) if any(parsed) else 0
    for line, answer in zip(lines[titles:], parsed[titles:], strict=True):
        if answer is None:
            cause = f"{quoted(line.text)} is not a word, x, y and a path, as in: rain 1 4 SSS"
            raise InputError(cause, name, line.number)
    return list(filter(None, parsed[titles:]))


def _answer_line(line: Line) -> AnswerLine | None:
    fields = _fields(line.text)
    if len(fields) < 3 or not all(re.fullmatch(_COORDINATE, field) for field in fields[1:3]):
        return None
    return AnswerLine(line.number, fields[0], int(fields[1]), int(fields[2]), "".join(fields[3:]).upper())


def _answer_fit(line: Line) -> Fit:
    """A line that has lost a coordinate still has a number before its steps."""
    if (answer := _answer_line(line)) and is_word(answer.word) and not any(map(str.isdigit, answer.path)):
        return Fit.DATA
    return Fit.DOUBTFUL if re.search(r'(?i)[0-9][\s,;"]+[LRUDNESW]+[\s,;"]*$', line.text) else Fit.NOT_DATA


def read_played(text: str, name: str) -> list[str]:
    """Words as they were typed, any number to a line. Bullets, numbering and points are dropped."""
    lines = _uncommented(text)
    top = lines[:HEAD_LINES]
    titles = count_titles(top, lambda line: _played_fit(line, top[top.index(line) + 1 :]), name)
    if not (words := [word for line in lines[titles:] for word in _words(line.text)]):
        raise InputError("has no words", name)
    return words


def _played_fit(line: Line, below: list[Line]) -> Fit:
    words, others = _words(line.text), [_words(other.text) for other in below]
    lowered = [word.lower() for word in words]
    if not words or ":" in line.text or (lowered[0] in _WORD_COLUMNS and set(lowered[1:2]) & set(_OTHER_COLUMNS)):
        return Fit.NOT_DATA
    is_in_other_case = differs_in_case(" ".join(words), "".join(others[-1]))
    if len(_fields(line.text)) > max(len(_fields(other.text)) for other in below) == 1:
        if not all(map(is_word, _fields(line.text))):
            return Fit.NOT_DATA
        return Fit.DOUBTFUL if is_in_other_case else Fit.PLAUSIBLE
    return Fit.PLAUSIBLE if is_in_other_case else Fit.DATA


def _words(text: str) -> list[str]:
    fields = (re.sub(r"^(?:[0-9]+[.)]|[-*•])|\.$", "", field) for field in _fields(text))
    return [field for field in fields if any(map(is_letter, field))]


def _fields(text: str) -> list[str]:
    return [field for field in map(unquoted, re.split(r'[\s,;"|]+', text)) if field]


def _uncommented(text: str) -> list[Line]:
    return [line for line in filled_lines(unwrapped(text)) if _fields(line.text) and not line.text.startswith("#")]
