"""The bundled clues. A line has an answer, its easy clues and its hard ones, between tabs. `|` parts two clues."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import cache

from puzzlecli import bundled
from puzzlecli.words.roots import SortedLines

BANK_NAME = "clues"


class Difficulty(StrEnum):
    EASY = "easy"
    HARD = "hard"


class Bank:
    def __init__(self, data: bytes) -> None:
        self._data, self._lines = data, SortedLines(data, b"\t")

    def answers(self, longest: int) -> set[str]:
        return set(b" ".join(re.findall(rb"\n([a-z]{1,%d}+)\t" % longest, b"\n" + self._data)).decode().split())

    def clues(self, answer: str) -> dict[Difficulty, list[str]]:
        """A lower-case answer's clues. Either list may be empty."""
        fields = (self._lines.rest(answer) or "\t").split("\t")
        return {level: field.split("|") if field else [] for level, field in zip(Difficulty, fields, strict=True)}

    def has(self, answer: str, clue: str) -> bool:
        return any(clue in clues for clues in self.clues(answer).values())


@cache
def bundled_bank() -> Bank:
    return Bank(bundled.clue_bank().read_bytes())


def suitable_answers(longest: int) -> set[str]:
    """Those that a puzzle may have if nobody reads it before a class does."""
    return bundled_bank().answers(longest).difference(bundled.unsuitable_answers().read_text(encoding="utf-8").split())
