"""The layout of each record that is written in bulk.

It is learnt from the result's own `to_dict` or `str`, by writing a sample whose fields hold marker values.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from puzzlecli.boggle.model import Board, FoundWord
from puzzlecli.boggle.results import Solution
from puzzlecli.search.status import Status
from puzzlecli.text.printable import json_line
from puzzlecli.verbs.results import Result

_FIELDS = ("board", "width", "height", "words", "score", "word", "x", "y", "path", "points")
MARKERS: Mapping[str, int] = {name: 77700 + number for number, name in enumerate(_FIELDS)}


class Template(NamedTuple):
    """Field `n` lies between literals `n` and `n + 1`."""

    literals: list[str]
    fields: list[str]


class SolutionTemplates(NamedTuple):
    """In plain output, `head` starts with the blank line that parts two records."""

    head: Template
    first_word: Template
    next_word: Template
    tail: Template


def solution_templates(as_json: bool) -> SolutionTemplates:
    """The parts are told apart by comparing the records of no word, one word and two."""
    board = Board(MARKERS["width"], MARKERS["height"], str(MARKERS["board"]))
    word = FoundWord(str(MARKERS["word"]), MARKERS["x"], MARKERS["y"], str(MARKERS["path"]), MARKERS["points"])
    none, one, two = (
        record_text(Solution(Status.SOLVED, board, [word] * n, MARKERS["score"]), as_json) for n in range(3)
    )
    head = none[: next((place for place, mark in enumerate(none) if mark != one[place]), len(none))]
    tail = none.removeprefix(head)
    first, both = (text.removeprefix(head).removesuffix(tail) for text in (one, two))
    return SolutionTemplates(
        *map(template_of, (head if as_json else "\n" + head, first, both.removeprefix(first), tail))
    )


def record_text(sample: Result, as_json: bool) -> str:
    return json_line(sample.to_dict()) if as_json else str(sample)


def template_of(text: str) -> Template:
    names = {str(marker): name for name, marker in MARKERS.items()}
    parts = re.split(f"({'|'.join(names)})", text)
    return Template(parts[::2], [names[marker] for marker in parts[1::2]])
