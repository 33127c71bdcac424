"""Reads XWord Info's JSON: a flat `grid` in which `.` is a block, and clues such as `1. Text` in HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import ONE_LINE_TEXTS, Draft
from puzzlecli.crossword.formats.markup import from_html
from puzzlecli.crossword.formats.numbering import DIAGRAMLESS, NumberedClue, place_clues, usual_labels
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.errors import InputError
from puzzlecli.text.json_tree import mapping, scalar, sequence, whole_number
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted, quoted

_FIELDS_READ = {*ONE_LINE_TEXTS, "notepad", "size", "grid", "gridnums", "circles", "shadecircles", "rbars", "bbars"}
_FIELDS_READ |= {"clues", "answers", "uniclue"}
_FIELDS_OF_THE_SITE = {"dow", "hastitle", "valid", "navigate", "target", "admin"}


def read_xwordinfo(data: dict[str, Any], name: str, keep_accents: Accents) -> Document:
    width, height = (whole_number(data, "size", key, name) for key in ("cols", "rows"))
    draft = Draft(width, height, name, keep_accents)
    for cell, text in enumerate(_by_cell(data, "grid", draft)):
        if text == ".":
            draft.cells[cell] = BLOCK
        else:
            draft.write(cell, text)
    is_shading = scalar(data.get("shadecircles")).lower() in ("true", "1")
    (draft.shaded if is_shading else draft.circles).update(_flagged(data, "circles", draft))
    for key, bar in (("rbars", "R"), ("bbars", "B")):
        for cell in _flagged(data, key, draft):
            draft.add_bars(cell, bar)
    draft.about = {key: from_html(scalar(data.get(key))) for key in ONE_LINE_TEXTS}
    draft.about["notes"] = from_html(scalar(data.get("notepad")), lines=True)
    numbers = _by_cell(data, "gridnums", draft) if data.get("gridnums") else []
    labels = {number: cell for cell, number in enumerate(numbers) if number != "0"} or usual_labels(draft.grid())
    place_clues(draft, list(_clues(data, labels, draft)), labels)
    for key, value in data.items():
        if value and key not in _FIELDS_READ | _FIELDS_OF_THE_SITE:
            draft.leave_out(DIAGRAMLESS if value == "diagramless" else f"the {quoted(key)} field")
    return draft.finish()


def _by_cell(data: dict[str, Any], key: str, draft: Draft) -> list[str]:
    values = sequence(data.get(key))
    if len(values) != len(draft.cells) or any(isinstance(value, list | dict) for value in values):
        raise InputError(f'"{key}" must be a flat list of {counted(len(draft.cells), "cell")}', draft.name)
    return [scalar(value) for value in values]


def _flagged(data: dict[str, Any], key: str, draft: Draft) -> list[int]:
    flags = _by_cell(data, key, draft) if data.get(key) else []
    return [cell for cell, flag in enumerate(flags) if flag not in ("", "0", "False")]


def _clues(data: dict[str, Any], labels: dict[str, int], draft: Draft) -> Iterator[NumberedClue]:
    across_starts = {slot.cells[0] for slot in draft.grid().slots if not slot.down}
    for direction, lines in mapping(data.get("clues")).items():
        if direction.lower() not in ("across", "down") or not isinstance(lines, list | None):
            draft.leave_out(f"the clues under {quoted(direction)}")
            continue
        answers = sequence(mapping(data.get("answers")).get(direction))
        for index, line in enumerate(map(scalar, lines or [])):
            if not (clue := re.fullmatch(r"(?s)\s*([0-9]{1,9})\.(.*)", line)):
                raise InputError(f'{quoted(line)} is not a clue such as "1. Text"', draft.name)
            # With `uniclue`, one list has the clues of both directions.
            down = direction.lower() == "down" or bool(data.get("uniclue") and labels.get(clue[1]) not in across_starts)
            answer = scalar(answers[index]) if len(answers) == len(lines or []) else ""
            yield NumberedClue(clue[1], down, from_html(clue[2]), answer)
