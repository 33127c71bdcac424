"""Writes `.ipuz`, which holds everything that a document has."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from html import escape

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.text.letters import upper

_DATE = r"(0[1-9]|1[0-2])/(0[1-9]|[12][0-9]|3[01])/[0-9]{4}"


def write_ipuz(document: Document) -> bytes:
    grid = document.grid
    empty = "empty" if "0" in grid.cells else 0  # A cell's answer is upper case, so this word is never one.
    numbers = {slot.cells[0]: slot.number for slot in grid.slots}
    squares = [_square(document, cell, numbers.get(cell, empty)) for cell in range(len(grid.cells))]
    answers = [None if text == VOID else upper(text) or empty for text in grid.cells]
    fields = {
        "version": _json("http://ipuz.org/v2"),
        "kind": _json(["http://ipuz.org/crossword#1"]),
        **{key: _json(_html(text)) for key, text in _about(document).items() if text},
        "dimensions": _json({"width": grid.width, "height": grid.height}),
        "empty": _json(empty),
        "puzzle": _rows(squares, grid.width),
        "solution": _rows(answers, grid.width),
        "clues": f'{{"Across": {_clues(document, down=False)}, "Down": {_clues(document, down=True)}}}',
    }
    return ("{\n" + ",\n".join(f'  "{key}": {value}' for key, value in fields.items()) + "\n}\n").encode()


def ipuz_date(date: str) -> str:
    """The date as month/day/year, the only form that is allowed; empty if it is not clearly a date."""
    if iso := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", date):
        date = f"{iso[2]}/{iso[3]}/{iso[1]}"
    return date if re.fullmatch(_DATE, date) else ""


def _about(document: Document) -> dict[str, str]:
    about = {key: getattr(document, key) for key in ("title", "author", "copyright", "notes")}
    return {**about, **document.credits, "date": ipuz_date(document.credits.get("date", ""))}


def _square(document: Document, cell: int, label: int | str) -> object:
    grid = document.grid
    style = {
        "shapebg": "circle" * (cell in document.circles),
        "highlight": cell in document.shaded,
        "barred": "R" * (cell in grid.bars_right) + "B" * (cell in grid.bars_below),
    }
    content = {BLOCK: BLOCK, VOID: None}.get(grid.cells[cell], label)
    style = {key: value for key, value in style.items() if value}
    return {"cell": content, "style": style} if style else content


def _clues(document: Document, down: bool) -> str:
    slots = [slot for slot in document.grid.slots if slot.down == down]
    return _lines([[slot.number, _html(document.clues.get(slot.name, ""))] for slot in slots])


def _rows(cells: Sequence[object], width: int) -> str:
    return _lines([cells[start : start + width] for start in range(0, len(cells), width)])


def _lines(items: Sequence[object]) -> str:
    """A JSON list with an item a line, so that a person can edit it."""
    return "[" + ",".join(f"\n    {_json(item)}" for item in items) + "\n  ]"


def _html(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
