"""The layout of each record that is written in bulk.

It is learnt from the result's own `to_dict` or `str`, by writing a sample whose fields hold marker values.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from puzzlecli.boggle.model import Board, FoundWord
from puzzlecli.boggle.results import BoardScore, GeneratedBoard, Solution
from puzzlecli.search.status import Status
from puzzlecli.verbs.results import Result

_FIELDS = ("board", "width", "height", "words", "score", "word", "x", "y", "path", "points")
_MARKERS: Mapping[str, int] = {name: 77700 + number for number, name in enumerate(_FIELDS)}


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


def score_template(as_json: bool) -> Template:
    return _template(_text(BoardScore(str(_MARKERS["board"]), _MARKERS["words"], _MARKERS["score"]), as_json))


def solution_templates(as_json: bool) -> SolutionTemplates:
    """The parts are told apart by comparing the records of no word, one word and two."""
    board = Board(_MARKERS["width"], _MARKERS["height"], str(_MARKERS["board"]))
    word = FoundWord(str(_MARKERS["word"]), _MARKERS["x"], _MARKERS["y"], str(_MARKERS["path"]), _MARKERS["points"])
    none, one, two = (_text(Solution(Status.SOLVED, board, [word] * n, _MARKERS["score"]), as_json) for n in range(3))
    head = none[: next((place for place, mark in enumerate(none) if mark != one[place]), len(none))]
    tail = none.removeprefix(head)
    first, both = (text.removeprefix(head).removesuffix(tail) for text in (one, two))
    return SolutionTemplates(*map(_template, (head if as_json else "\n" + head, first, both.removeprefix(first), tail)))


def generated_template(width: int, height: int) -> str:
    """The JSON record, for `str.format` with a board, its words and its points."""
    size, totals = (_MARKERS["width"], _MARKERS["height"]), (_MARKERS["words"], _MARKERS["score"])
    sample = GeneratedBoard(str(_MARKERS["board"]), *size, *totals, seed=0)
    literals, fields = _template(_text(sample, as_json=True).replace("{", "{{").replace("}", "}}"))
    values = {"board": "{0}", "words": "{1}", "score": "{2}", "width": str(width), "height": str(height)}
    return literals[0] + "".join(values[field] + literal for field, literal in zip(fields, literals[1:], strict=True))


def _text(sample: Result, as_json: bool) -> str:
    return json.dumps(sample.to_dict()) + "\n" if as_json else str(sample)


def _template(text: str) -> Template:
    names = {str(marker): name for name, marker in _MARKERS.items()}
    parts = re.split(f"({'|'.join(names)})", text)
    return Template(parts[::2], [names[marker] for marker in parts[1::2]])
