"""Reads the JSON record of a crossword verb: its rows, and the keys that `record_writer` adds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from puzzlecli.crossword.document import CREDITS, Document
from puzzlecli.crossword.formats.draft import TEXTS, Draft
from puzzlecli.crossword.formats.markup import from_html
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.crossword.styled import Span, styled
from puzzlecli.errors import InputError
from puzzlecli.text.json_tree import mapping, scalar, sequence
from puzzlecli.text.letters import Accents
from puzzlecli.text.printable import counted, quoted

# A key that only one kind of record has, and what such a record is.
_NO_PUZZLES = {
    "error": "an error",
    "count": "a count",
    "faults": "a check",
    "conflict": "a diagnosis",
    "slot": "one entry",
    "board": "a Boggle board",
    "name": "a Kakuro",
}


def read_record(data: dict[str, Any], name: str, keep_accents: Accents) -> Document:
    rows = _rows(data, name)
    draft = Draft(len(rows[0]), len(rows), name, keep_accents)
    for cell, character in enumerate("".join(rows)):
        if character == BLOCK:
            draft.cells[cell] = BLOCK
        elif character != ".":
            draft.write(cell, character)
    for cell, rebus in zip(_cells(data, "rebuses", draft), sequence(data.get("rebuses")), strict=True):
        draft.write(cell, scalar(rebus.get("text")))
    for cell in _cells(data, "voids", draft):
        draft.cells[cell] = VOID
    for key, side in (("bars_right", "R"), ("bars_below", "B")):
        for cell in _cells(data, key, draft):
            draft.add_bars(cell, side)
    draft.circles, draft.shaded, draft.given = (set(_cells(data, key, draft)) for key in ("circles", "shaded", "given"))
    _read_texts(data, draft)
    draft.set_design(map(scalar, sequence(data.get("theme_entries"))), scalar(data.get("style")))
    return draft.finish(course=data.get("course") is True)


def _rows(data: dict[str, Any], name: str) -> list[str]:
    if "grid" not in data or "name" in data:
        kind = next((f"it is of {kind}" for key, kind in _NO_PUZZLES.items() if key in data), "")
        cause = kind or f"its status is {quoted(scalar(data.get('status')))}"
        error = f": {quoted(scalar(data['error']), 200)}" if "error" in data else ""
        raise InputError(f"this JSON record holds no crossword; {cause}{error}", name)
    rows = sequence(data["grid"])
    if not rows or not all(isinstance(row, str) and len(row) == len(rows[0]) for row in rows):
        raise InputError('"grid" must be a list of rows of one length, such as ["CAT", "O#."]', name)
    return rows


def _cells(data: dict[str, Any], key: str, draft: Draft) -> Iterator[int]:
    for place in sequence(data.get(key)) or filter(None, [data.get(key)]):
        row, column = (mapping(place).get(axis) for axis in ("row", "column"))
        if not (isinstance(data[key], list) and isinstance(row, int) and isinstance(column, int)):
            raise InputError(f'"{key}" must be a list of cells such as {{"row": 1, "column": 1}}', draft.name)
        if not (1 <= row <= draft.height and 1 <= column <= draft.width):
            raise InputError(f'"{key}" has a cell that is outside the grid', draft.name)
        yield (row - 1) * draft.width + column - 1


def _read_texts(data: dict[str, Any], draft: Draft) -> None:
    def text(value: object, lines: bool = False) -> str:
        if html := scalar(mapping(data.get("html")).get(scalar(value))):
            return from_html(html, lines=lines)
        return styled([Span(scalar(value))], lines=lines)

    draft.about = {key: text(data.get(key), lines=key == "notes") for key in (*TEXTS, *CREDITS)}
    clues, slots = mapping(data.get("clues")), {slot.name for slot in draft.grid().slots}
    draft.clues = {slot: text(clue) for slot, clue in clues.items() if slot in slots}
    if strays := len(clues) - len(draft.clues):
        draft.leave_out(f"{counted(strays, 'clue')} that no entry matches")
    for slot, answer in mapping(data.get("answers")).items():
        draft.remember(slot, scalar(answer))
    spare = mapping(data.get("spare_clues")).items()
    draft.unplaced = {draft.as_answer(answer): text(clue) for answer, clue in spare}
