"""Reads `.ipuz`, a JSON format. Its `puzzle` array gives the shape, and its text is HTML."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from puzzlecli.crossword.document import CREDITS, Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.grid import BLOCK, VOID
from puzzlecli.errors import InputError
from puzzlecli.text.printable import counted, quoted

_TAGS = r"(?i)</?(?:a|b|big|br|div|em|font|i|img|p|s|small|span|strike|strong|sub|sup|u)(?:\s[^<>]*)?/?>"
_STYLES_KEPT = {"shapebg", "barred", "highlight", "color"}
_WHITE = ("0", "fff", "ffffff")
_FIELDS_LEFT_OUT = ("explanation", "difficulty", "url", "publication", "annotation", "answer", "answers", "saved")


def read_ipuz(text: str, name: str, keep_accents: bool) -> Document:
    data = _load(text, name)
    draft = Draft(_side(data, "width", name), _side(data, "height", name), name, keep_accents)
    labels = _CellReader(data, draft).read()
    draft.about = {key: _plain(data.get(key), draft) for key in ("title", "author", "copyright", *CREDITS)}
    draft.about["notes"] = "\n\n".join(filter(None, (_plain(data.get(key), draft) for key in ("intro", "notes"))))
    draft.add_numbered_clues(_clues(data, labels, draft))
    for key in _FIELDS_LEFT_OUT:
        if data.get(key):
            draft.leave_out(f'the "{key}" field')
    return draft.finish()


def _load(text: str, name: str) -> dict[str, Any]:
    wrapped = re.fullmatch(r"(?is)(\s*)ipuz\((.*)\);?", text.rstrip())
    try:
        data = json.loads(f"{wrapped[1]}     {wrapped[2]}" if wrapped else text, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"damaged or truncated .ipuz file: {error.msg}", name, error.lineno, error.colno) from None
    except (RecursionError, ValueError):
        raise InputError("its JSON is nested too deeply, or has an enormous number", name) from None
    if not isinstance(data, dict) or "puzzle" not in data:
        raise InputError('is JSON, but not an .ipuz crossword: it has no "puzzle"', name)
    kinds = data.get("kind") or "crossword"
    kinds = [_scalar(kind) for kind in (kinds if isinstance(kinds, list) else [kinds])]
    if not any("crossword" in kind.lower() for kind in kinds):
        raise InputError(f"is not a crossword: its kind is {quoted(kinds[0])}", name)
    return data


def _side(data: dict[str, Any], key: str, name: str) -> int:
    side = _scalar(_mapping(data.get("dimensions")).get(key))
    if not re.fullmatch("[0-9]{1,18}", side):
        raise InputError(f'"dimensions" needs a whole number for "{key}"', name)
    return int(side)


def _scalar(value: object) -> str:
    """Numbers and strings are interchangeable throughout the format."""
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value) if isinstance(value, str | int) else ""


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _plain(value: object, draft: Draft) -> str:
    text, tags = re.subn(_TAGS, "", re.sub(r"(?i)<br ?/?>|</p>", "\n", _scalar(value)))
    if tags:
        draft.leave_out("formatting in the text, such as italics")
    return re.sub(r"&#?\w{1,12};", lambda entity: html.unescape(entity[0]), text)


class _CellReader:
    def __init__(self, data: dict[str, Any], draft: Draft) -> None:
        self._data, self._draft = data, draft
        self._block = _scalar(data.get("block", "#"))
        self._empty = _scalar(data.get("empty", 0))
        self._labels: dict[str, int] = {}
        self._marks: dict[str, int] = {}

    def read(self) -> dict[str, int]:
        """Fill in the draft's cells, and return the cell that each of the file's labels stands in."""
        squares = self._array("puzzle")
        answers = self._array("solution") if self._data.get("solution") else [None] * len(squares)
        for cell, (square, answer) in enumerate(zip(squares, answers, strict=True)):
            self._read_cell(cell, square if isinstance(square, dict) else {"cell": square}, answer)
        return self._marks | self._labels

    def _array(self, key: str) -> list[object]:
        rows, draft = self._data[key], self._draft
        if not isinstance(rows, list) or len(rows) != draft.height:
            raise InputError(f'"{key}" must be a list of {counted(draft.height, "row")}', draft.name)
        for number, row in enumerate(rows, 1):
            if not isinstance(row, list) or len(row) != draft.width:
                raise InputError(
                    f'row {number} of "{key}" must be a list of {counted(draft.width, "cell")}', draft.name
                )
        return [cell for row in rows for cell in row]

    def _read_cell(self, cell: int, square: dict[str, Any], answer: object) -> None:
        label = square.get("cell", self._empty)
        answer = answer.get("value") if isinstance(answer, dict) else answer
        if isinstance(label, list | dict) or isinstance(answer, list | dict):
            raise InputError(f"{self._draft.place(cell)} holds a list where text is expected", self._draft.name)
        if label is None:
            self._draft.cells[cell] = VOID
        elif self._block in (_scalar(label), _scalar(answer) or None):
            self._draft.cells[cell] = BLOCK
        else:
            texts = (_scalar(answer), _scalar(square.get("value")))
            self._draft.write(cell, next((text for text in texts if text not in ("", self._empty)), ""))
            self._labels.setdefault(_scalar(label), cell)
            if texts[1]:
                self._marks.setdefault(texts[1], cell)
                self._draft.leave_out("which letters are shown to the solver")
        self._read_style(cell, square.get("style"))

    def _read_style(self, cell: int, style: object) -> None:
        style = _mapping(_mapping(self._data.get("styles")).get(style) if isinstance(style, str) else style)
        self._draft.add_bars(cell, _scalar(style.get("barred")).upper())
        if style.get("shapebg"):
            self._draft.circles.add(cell)
        if style.get("highlight") or _scalar(style.get("color", 0)).lstrip("#").lower() not in _WHITE:
            self._draft.shaded.add(cell)
        if style.get("color") or style.get("shapebg", "circle") != "circle" or style.keys() - _STYLES_KEPT:
            self._draft.leave_out("cell styles other than circles, bars and plain shading")
        for mark in _mapping(style.get("mark")).values():
            self._marks.setdefault(_scalar(mark), cell)


def _clues(data: dict[str, Any], labels: dict[str, int], draft: Draft) -> Iterator[tuple[int | None, bool, str, str]]:
    starts = {down: [slot.cells[0] for slot in draft.grid().slots if slot.down == down] for down in (False, True)}
    for heading, clues in _mapping(data.get("clues")).items():
        direction = heading.partition(":")[0].strip().lower()
        if direction not in ("across", "down") or not isinstance(clues, list):
            draft.leave_out(f"the clues under {quoted(heading)}")
            continue
        down = direction == "down"
        for index, clue in enumerate(clues):
            label, text = _label_and_text(clue, draft)
            in_order = starts[down][index] if not label and len(clues) == len(starts[down]) else None
            cell = labels.get(re.split(r"[-,/&\s]", label)[0]) if label else in_order
            yield cell, down, label, text


def _label_and_text(clue: object, draft: Draft) -> tuple[str, str]:
    if isinstance(clue, list):
        clue = dict(zip(("number", "clue"), clue, strict=False))
    if not isinstance(clue, dict):
        return "", _plain(clue, draft)
    label = clue.get("number", clue.get("numbers", clue.get("label")))
    text = _plain(clue.get("clue"), draft)
    if text and (enumeration := _scalar(clue.get("enumeration"))):
        text += f" ({enumeration})"
    return ",".join(map(_scalar, label)) if isinstance(label, list) else _scalar(label), text
