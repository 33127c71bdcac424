"""Finds the word and the score in a table that has other columns, or has them in another order."""

from __future__ import annotations

import csv

from puzzlecli.errors import InputError

_WORD_TITLES = ("word", "words", "answer", "answers", "entry", "entries")
_SCORE_TITLES = ("score", "scores", "rating", "points")


def as_word_and_score(data: bytes, first_line: str, name: str) -> bytes:
    """The list as `word;score` lines, if its header puts them elsewhere. Line numbers stay as they are."""
    separator = max("\t;,", key=first_line.count)
    titles = [title.strip(' "').lower() for title in first_line.split(separator)]
    word = next((index for index, title in enumerate(titles) if title in _WORD_TITLES), None)
    score = next((index for index, title in enumerate(titles) if title in _SCORE_TITLES), None)
    if word is None or (word == 0 and score in (None, 1)) or any(title[:1].isdigit() for title in titles):
        return data
    try:
        rows = (next(csv.reader([line], delimiter=separator)) for line in data.decode().split("\n"))
        return "\n".join(_line(row, word, score) for row in rows).encode()
    except csv.Error as error:
        raise InputError(f"is not a table that can be read: {error}", name) from None


def _line(row: list[str], word: int, score: int | None) -> str:
    if not row or row[0].startswith("#"):
        return ""
    entry, points = (row[index] if index is not None and index < len(row) else "" for index in (word, score))
    return f'"{entry}";{points}' if not points and "," in entry else f"{entry};{points}"
