"""Reads what people hand in: an answer in the exercise's format, or the words that a player wrote down."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from puzzlecli.errors import InputError
from puzzlecli.text.letters import is_letter, is_word
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, filled_lines, unquoted, unwrapped
from puzzlecli.text.titles import HEAD_LINES, Fit, count_titles, differs_in_case, is_set_apart
from puzzlecli.text.transcripts import SOLUTIONS, Transcript, read_transcript, unpacked

_COORDINATE = r"[+-]?[0-9]{1,9}"
_STEPS_AT_END = r"[0-9][^\w]{1,9}(?:[LRUDNESW]+|(?![nu]s\b)[lrudnesw]{2,})\W*$"  # But `5 s` and `5 ns` are timings.
_WORD_COLUMNS, _OTHER_COLUMNS = ("word", "words"), ("points", "score", "length", "verdict")
_HEADINGS = ("name", "player", "team", "date", "title")  # What follows one of these labels was not played.
_NO_WORDS = "[]"


class AnswerLine(NamedTuple):
    """`word` is as it was typed, and `path` is in capitals. A word that stands alone has no `start`."""

    place: str  # Such as `line 3`.
    word: str
    start: tuple[int, int] | None = None
    path: str = ""


def read_answer(text: str, name: str, board_rows: list[str]) -> tuple[list[AnswerLine], Transcript]:
    """Returns the answer's entries, and what else was printed. A printed `[]` says that there are no words."""
    said = read_transcript(text, name, _fits, [board_rows], f"words?|{SOLUTIONS}")
    if said.record is not None:
        words = said.record.get("words")
        return _recorded(words or [], name), said._replace(denies=said.denies or words == [])
    lines = [line for line in said.lines if line.text != _NO_WORDS]
    is_list = len({line.number for line in lines}) < len(lines)
    entries = []
    for index, line in enumerate(lines, 1):
        if (entry := _entry(line.text)) is None:
            cause = f"{quoted(line.text)} is not a word, x, y and a path, as in: rain 1 4 SSS"
            raise InputError(cause, name, line.number)
        entries.append(entry._replace(place=f"item {index}" if is_list else f"line {line.number}"))
    return entries, said._replace(denies=said.denies or (bool(said.lines) and not lines))


def _recorded(words: Any, name: str) -> list[AnswerLine]:
    entries = []
    for index, item in enumerate(words if isinstance(words, list) else [None], 1):
        match item:
            case {"word": str(word), "x": int(x), "y": int(y), "path": str(path)} if max(abs(x), abs(y)) < 10**9:
                entries.append(AnswerLine(f"item {index}", word, (x, y), path.upper()))
            case _:
                raise InputError('each of its "words" needs a word, x, y and path, as in the JSON of solve', name)
    return entries


def _entry(text: str) -> AnswerLine | None:
    fields = _fields(text)
    if len(fields) == 1 and is_word(fields[0]):
        return AnswerLine("", fields[0])
    if len(fields) < 3 or not all(re.fullmatch(_COORDINATE, field) for field in fields[1:3]):
        return None
    return AnswerLine("", fields[0], (int(fields[1]), int(fields[2])), "".join(fields[3:]).upper())


def _fits(lines: list[Line]) -> list[Fit]:
    """Judges each line. A word that has lost some of its path is told from a remark by having the others' case."""
    entries = [_entry(line.text) for line in lines]
    whole = [
        bool(each and each.start and is_word(each.word) and not any(map(str.isdigit, each.path))) for each in entries
    ]
    words = [entry.word for entry, is_whole in zip(entries, whole, strict=True) if entry and is_whole]

    def fit(index: int, text: str) -> Fit:
        first, *rest = _fields(text) or [""]
        is_like_words = first in (first.lower(), first.upper()) or (bool(words) and words[-1].istitle())
        if text.startswith("#") or not (first or text == _NO_WORDS):
            return Fit.NOT_DATA
        if whole[index] or (words and is_like_words and is_word(first) and not rest):
            return Fit.DATA
        if not rest:
            is_heading = first.endswith((":", "!", ".")) or not (text == _NO_WORDS or any(map(is_letter, first)))
            is_title = not is_like_words and index == 0 and len(lines) > 1 and is_set_apart(lines[:3])
            return Fit.NOT_DATA if is_heading or is_title else Fit.PLAUSIBLE
        is_damaged = is_like_words and is_word(first) and re.fullmatch(r"[-+0-9 ]*[LRUDNESW ]*", " ".join(rest))
        return Fit.PLAUSIBLE if is_damaged or re.search(_STEPS_AT_END, text) else Fit.NOT_DATA

    return [fit(index, line.text) for index, line in enumerate(lines)]


def read_played(text: str, name: str) -> list[str]:
    """Reads words as they were typed, any number to a line. Labels, bullets, numbering and points are dropped."""
    lines = [line for line in unpacked(filled_lines(unwrapped(text))) if _fields(line.text) and line.text[0] != "#"]
    top = lines[:HEAD_LINES]
    titles = count_titles(top, lambda line: Fit.NOT_DATA if _is_title(line.text, top[-1].text) else Fit.DATA, name)
    if not (words := [word for line in lines[titles:] for word in _words(_unlabelled(line.text))]):
        raise InputError("has no words", name)
    return words


def _is_title(text: str, below: str) -> bool:
    """A line of nothing but words is never a title, wherever it stands: a skipped word would cost its player."""
    played, lowered = _unlabelled(text), [word.lower() for word in _words(text)]
    words, fields = _words(played), _fields(played)
    if not words or (lowered[0] in _WORD_COLUMNS and set(lowered[1:2]) & set(_OTHER_COLUMNS)):
        return True
    if ":" in text and lowered[0].rstrip(":") in _HEADINGS:
        return True
    has_points = all(map(is_word, fields[::2])) and all(map(str.isdigit, fields[1::2]))
    has_others = any(not is_word(field) for field in [*words, *filter(str.isdigit, fields)])
    return has_others and not has_points and differs_in_case(text, "".join(_words(below)))


def _unlabelled(text: str) -> str:
    """`Red: rain silk` has a label, but `rain: 1` is a word and its points."""
    label, colon, rest = text.partition(":")
    if not colon or (rest.strip().isdigit() and is_word(label.strip())):
        return text.replace(":", " ")
    return rest


def _words(text: str) -> list[str]:
    fields = (re.sub(r"^(?:[0-9]+[.)]|[-*•])|[.!]$", "", field) for field in _fields(text))
    return [field for field in fields if any(map(is_letter, field))]


def _fields(text: str) -> list[str]:
    return [field for field in map(unquoted, re.split(r'[\s,;"|]+', text)) if field]
