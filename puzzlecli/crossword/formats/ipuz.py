"""Reads and writes `.ipuz`, a JSON format. Its `puzzle` array gives the shape, and its text is HTML.

A puzzle that came from an `.ipuz` is written by editing that file, so that the rest of it stays.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import ONE_LINE_TEXTS, STYLES, Draft, texts_of
from puzzlecli.crossword.formats.markup import from_html, to_html
from puzzlecli.crossword.formats.numbering import DIAGRAMLESS, NumberedClue, count_strays, place_clues, usual_labels
from puzzlecli.crossword.formats.original import Original, original_of
from puzzlecli.crossword.grid import BLOCK, VOID, Slot
from puzzlecli.crossword.references import renumbered
from puzzlecli.crossword.styled import Extra, extras_of, joined, values_of, with_extras
from puzzlecli.errors import InputError
from puzzlecli.text.json_tree import mapping, scalar, sequence, whole_number
from puzzlecli.text.letters import Accents, upper
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import in_rows

_THEME, _GRID_STYLE = "puzzlecli:theme", "puzzlecli:style"  # A colon makes a field an extension.
_STYLES_READ = {"shapebg", "barred", "highlight", "color"}
_WHITE = ("0", "fff", "ffffff")
_FIELDS_READ = {*ONE_LINE_TEXTS, "intro", "notes", "version", "kind", "dimensions", "block", "empty", "styles"}
_FIELDS_READ |= {"puzzle", "solution", "clues", _THEME, _GRID_STYLE}
# A field's key says what it depends on: the letters, the shape, or nothing.
_FIELD_KEYS = {"zones": "shape"} | dict.fromkeys(("saved", "checksum", "answer", "answers", "misses"), "letters")
_CLUE_FIELDS_READ = {"number", "numbers", "label", "clue", "answer", "enumeration", "continued", "cells"}
_DATE = r"(0?[1-9]|1[0-2])/(0?[1-9]|[12][0-9]|3[01])/([0-9]{4})"
_NO_ANSWER = "empty"  # A cell's answer is upper case, so this word is never one.

Place = tuple[str, int]  # A clue's heading, and its index there.


class Layout(NamedTuple):
    """The file as it was, and where each slot is in it."""

    data: dict[str, Any]
    places: dict[str, Place]  # By slot name.
    labels: dict[int, str]  # By cell.


def read_ipuz(data: dict[str, Any], name: str, keep_accents: Accents) -> Document:
    kinds = data.get("kind") or "crossword"
    kinds = [scalar(kind) for kind in (kinds if isinstance(kinds, list) else [kinds])]
    if not any("crossword" in kind.lower() for kind in kinds):
        raise InputError(f"is not a crossword: its kind is {quoted(kinds[0])}", name)
    width, height = (whole_number(data, "dimensions", key, name) for key in ("width", "height"))
    draft = Draft(width, height, name, keep_accents, ".ipuz")
    cells = _CellReader(data, draft)
    labels = cells.read()
    draft.about = {key: _text(data.get(key)) for key in ONE_LINE_TEXTS}
    draft.about["notes"] = joined("\n\n", (_text(data.get(key), lines=True) for key in ("intro", "notes")))
    clues = dict(_clues(data, draft))
    numbered = list(clues.values())
    if cells.hides_blocks or any("diagramless" in kind.lower() for kind in kinds):
        draft.keep(DIAGRAMLESS)
        labels = _real_labels(draft, numbered, labels)
    elif other := next((kind for kind in kinds if "crossword/" in kind.lower()), ""):
        draft.keep(f"its kind, {quoted(other.rpartition('/')[2])}")
    order = list(clues)
    places = {slot: order[index] for slot, index in place_clues(draft, numbered, labels).items()}
    draft.set_design(map(scalar, sequence(data.get(_THEME)) or [data.get(_THEME)]), scalar(data.get(_GRID_STYLE)))
    for key, value in data.items():
        if key not in _FIELDS_READ and not (key == "volatile" and mapping(value).keys() <= {_THEME, _GRID_STYLE}):
            what = f"the {quoted(key)} field" if value not in (None, "", [], {}) else ""
            draft.keep(what, _FIELD_KEYS.get(key, "field"), (key, value))
    return draft.finish(layout=Layout(data, places, {cell: label for label, cell in labels.items()}))


def _text(value: object, lines: bool = False) -> str:
    return from_html(scalar(value), ".ipuz", lines=lines)


def _real_labels(draft: Draft, clues: list[NumberedClue], shown: dict[str, int]) -> dict[str, int]:
    """Chooses the numbering that fits a diagramless puzzle's clues best. If it gives no blocks, none may fit."""
    grid = draft.grid()
    labels = min(usual_labels(grid), shown, key=lambda labels: count_strays(grid, clues, labels))
    return {} if BLOCK not in grid.cells and count_strays(grid, clues, labels) else labels


class _CellReader:
    def __init__(self, data: dict[str, Any], draft: Draft) -> None:
        self.hides_blocks = False
        self._data, self._draft = data, draft
        self._block = scalar(data.get("block", "#"))
        self._empty = scalar(data.get("empty", 0))
        self._labels: dict[str, int] = {}
        self._marks: dict[str, int] = {}

    def read(self) -> dict[str, int]:
        """Fill in the draft's cells, and return the cell that each of the file's labels stands in."""
        squares = self._array("puzzle")
        answers = self._array("solution") if self._data.get("solution") else [None] * len(squares)
        for cell, (square, answer) in enumerate(zip(squares, answers, strict=True)):
            self._read_cell(cell, square if isinstance(square, dict) else {"cell": square}, answer)
        return {label: cell for label, cell in (self._marks | self._labels).items() if label not in ("", self._empty)}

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

    def _read_cell(self, cell: int, square: dict[str, Any], solution: object) -> None:
        label, answer = square.get("cell", self._empty), self._answer(solution)
        if isinstance(label, list | dict):
            raise InputError(f"{self._draft.place(cell)} holds a list where text is expected", self._draft.name)
        if label is None:
            self._draft.cells[cell] = VOID
        elif self._block in (scalar(label), answer or None):
            self._draft.cells[cell] = BLOCK
            self.hides_blocks = self.hides_blocks or scalar(label) != self._block
        else:
            texts = (answer, scalar(square.get("value")))
            self._draft.write(cell, next((text for text in texts if text not in ("", self._empty)), ""))
            self._labels.setdefault(scalar(label), cell)
            if texts[1]:
                self._marks.setdefault(texts[1], cell)
                if self._draft.shows(cell, texts[1]):
                    self._draft.given.add(cell)
                else:
                    self._draft.keep("text that is shown in cells")
        if square.keys() - {"cell", "style", "value"} or "style" in mapping(solution):
            self._draft.keep(STYLES)
        self._read_style(cell, square.get("style"))

    def _answer(self, solution: object) -> str:
        """A cell may have a list of answers, or one for each direction. The first is taken."""
        given = [solution]
        if isinstance(solution, dict):
            given = [solution.get("value"), *(value for key, value in solution.items() if key != "style")]
        answers = [text for each in given for one in sequence(each) or [each] if (text := scalar(one))]
        if len(set(answers)) > 1:
            self._draft.keep("a cell's second answer", "letters")
        return answers[0] if answers else ""

    def _read_style(self, cell: int, style: object) -> None:
        style = mapping(mapping(self._data.get("styles")).get(style) if isinstance(style, str) else style)
        self._draft.add_bars(cell, scalar(style.get("barred")).upper())
        if style.get("shapebg"):
            self._draft.circles.add(cell)
        if style.get("highlight") or scalar(style.get("color", 0)).lstrip("#").lower() not in _WHITE:
            self._draft.shaded.add(cell)
        if style.get("color") or style.get("shapebg", "circle") != "circle" or style.keys() - _STYLES_READ:
            self._draft.keep(STYLES)
        for mark in mapping(style.get("mark")).values():
            self._marks.setdefault(scalar(mark), cell)


def _clues(data: dict[str, Any], draft: Draft) -> Iterator[tuple[Place, NumberedClue]]:
    slots = draft.grid().slots
    starts = {down: [slot.cells[0] for slot in slots if slot.down == down] for down in (False, True)}
    for heading, clues in mapping(data.get("clues")).items():
        direction, _, title = heading.lower().partition(":")
        if direction.strip() not in ("across", "down") or not isinstance(clues, list):
            draft.keep(f"the clues under {quoted(heading)}")
            continue
        if title not in ("", direction):
            draft.keep(f"the heading {quoted(heading)}")
        down = direction.strip() == "down"
        for index, entry in enumerate(clues):
            clue = _clue(_clue_fields(entry), down)
            if not clue.label and len(clues) == len(starts[down]):
                clue = clue._replace(cell=starts[down][index])
            yield (heading, index), clue


def _clue_fields(entry: object) -> dict[str, Any]:
    """A clue is an object, a number and its text, or its text alone."""
    if isinstance(entry, list):
        return dict(zip(("number", "clue"), entry, strict=False))
    return entry if isinstance(entry, dict) else {"clue": entry}


def _clue(fields: dict[str, Any], down: bool) -> NumberedClue:
    label = fields.get("number", fields.get("numbers", fields.get("label")))
    labels = [scalar(part) for part in sequence(label) or [label]]
    links = map(mapping, sequence(fields.get("continued")))
    labels += [scalar(link.get("number")) + scalar(link.get("direction"))[:1] for link in links]
    text = _text(fields.get("clue"))
    if text and (enumeration := scalar(fields.get("enumeration"))):
        text = joined(" ", [text, f"({enumeration})"])
    others = [(key, value) for key, value in fields.items() if key not in _CLUE_FIELDS_READ and value]
    extras = (Extra(".ipuz", f"the {quoted(key)} field of clues", "field", (key, value)) for key, value in others)
    return NumberedClue(",".join(labels), down, with_extras(text, extras), scalar(fields.get("answer")))


def write_ipuz(document: Document) -> bytes:
    original = editable(document)
    data = _fresh(document) if original is None else _edited(document, original)
    _set_design(data, document)
    fields = (f"  {_json(key)}: {_field(key, value)}" for key, value in data.items())
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode(errors="backslashreplace")


def editable(document: Document) -> Original | None:
    """Returns the puzzle's own file, unless it lacks a needed number, or an answer is now its block or empty sign."""
    original = original_of(document, ".ipuz")
    if original is None or any(slot.cells[0] not in original.layout.labels for slot in _changed(document, original)):
        return None
    signs = {scalar(original.layout.data.get("block", "#")), scalar(original.layout.data.get("empty", 0))}
    texts = (upper(document.grid.cells[cell]) for cell in original.changed_cells(document))
    return original if signs.isdisjoint(filter(None, texts)) else None


def ipuz_date(date: str) -> str:
    """Returns the date as month/day/year, the only form that is allowed, or empty text if it is not clearly a date."""
    if iso := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", date):
        date = f"{iso[2]}/{iso[3]}/{iso[1]}"
    parts = re.fullmatch(_DATE, date)
    return f"{parts[1]:0>2}/{parts[2]:0>2}/{parts[3]}" if parts else ""


def _fresh(document: Document) -> dict[str, Any]:
    grid = document.grid
    empty = _NO_ANSWER if "0" in grid.cells else 0
    numbers = {slot.cells[0]: slot.number for slot in grid.slots}
    squares = [_square(document, cell, numbers.get(cell, empty)) for cell in range(len(grid.cells))]
    answers = [None if text == VOID else upper(text) or empty for text in grid.cells]
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{key: to_html(text, ".ipuz") for key, text in _about(document).items() if text},
        **dict(values_of(document.extras, ".ipuz", "field")),
        "dimensions": {"width": grid.width, "height": grid.height},
        "empty": empty,
        "puzzle": in_rows(squares, grid.width),
        "solution": in_rows(answers, grid.width),
        "clues": {
            heading: [_written_clue(document, slot, slot.number) for slot in grid.slots if slot.down == down]
            for down, heading in enumerate(("Across", "Down"))
        },
    }


def _set_design(data: dict[str, Any], document: Document) -> None:
    """Other editors drop an extension from a changed puzzle, unless `volatile` says that it depends on nothing."""
    for key, value in {_THEME: [*map(upper, document.theme)], _GRID_STYLE: document.style}.items():
        if value:
            data[key], data["volatile"] = value, {**mapping(data.get("volatile")), key: ""}
        else:
            data.pop(key, None)


def _edited(document: Document, original: Original) -> dict[str, Any]:
    data: dict[str, Any] = deepcopy(original.layout.data)
    before, after = _about(original.document), _about(document)
    for key in (*ONE_LINE_TEXTS, "notes"):
        if after.get(key) is not before.get(key) and (key != "date" or after[key] != before[key]):
            data[key] = to_html(after.get(key, ""), ".ipuz")
            if key == "notes":
                data.pop("intro", None)
    if original.is_overwritten(document):
        for extra in original.document.extras:
            if extra.key == "letters" and extra.value:
                del data[extra.value[0]]
    _edit_cells(data, document, original)
    _edit_clues(data, document, original)
    return data


def _edit_cells(data: dict[str, Any], document: Document, original: Original) -> None:
    grid, empty, changed = document.grid, data.get("empty", 0), original.changed_cells(document)
    if changed and not data.get("solution"):
        signs = {VOID: None, BLOCK: data.get("block", "#")}
        data["solution"] = in_rows([signs.get(text, upper(text) or empty) for text in grid.cells], grid.width)
    for cell in changed:
        (y, x), text = divmod(cell, grid.width), upper(grid.cells[cell])
        style = mapping(data["solution"][y][x]).get("style")
        data["solution"][y][x] = {"value": text or empty, "style": style} if style else text or empty
        if mapping(data["puzzle"][y][x]).pop("value", None) and text:
            data["puzzle"][y][x]["value"] = text


def _changed(document: Document, original: Original) -> list[Slot]:
    """Lists the slots whose clue or answer differs from the file's."""
    before = original.document
    return [
        slot
        for slot in document.grid.slots
        if document.clues.get(slot.name) is not before.clues.get(slot.name)
        or document.answer(slot) != before.answer(slot)
        or (slot.name in document.answers and slot.name not in before.answers)
    ]


def _edit_clues(data: dict[str, Any], document: Document, original: Original) -> None:
    layout: Layout = original.layout
    lists = mapping(data.get("clues"))
    labelled = (slot for slot in document.grid.slots if slot.cells[0] in layout.labels)
    names = {slot.name: layout.labels[slot.cells[0]] + slot.name[-1] for slot in labelled}
    clues = {slot: renumbered(clue, names, names.__getitem__) for slot, clue in document.clues.items()}
    in_own_numbers = replace(document, clues=clues)
    for slot in _changed(document, original):
        place, label = layout.places.get(slot.name), layout.labels[slot.cells[0]]
        entry = _written_clue(in_own_numbers, slot, int(label) if re.fullmatch("[1-9][0-9]{0,8}", label) else label)
        if document.clues.get(slot.name) is original.document.clues.get(slot.name):
            fields = _clue_fields(lists[place[0]][place[1]]) if place else {}
            if "answer" not in fields and slot.name not in document.answers:
                continue
            entry = {**fields, "answer": upper(document.answer(slot))} if fields else entry
        if place:
            lists[place[0]][place[1]] = entry
        elif slot.name in document.clues or slot.name in document.answers:
            direction = "Down" if slot.down else "Across"
            heading = next((key for key in lists if key.partition(":")[0].title() == direction), direction)
            lists[heading] = [*(lists[heading] if isinstance(lists.get(heading), list) else []), entry]
            data["clues"] = lists


def _about(document: Document) -> dict[str, str]:
    return {**texts_of(document), "date": ipuz_date(document.credits.get("date", ""))}


def _square(document: Document, cell: int, label: int | str) -> object:
    grid = document.grid
    style = {
        "shapebg": "circle" * (cell in document.circles),
        "highlight": cell in document.shaded,
        "barred": "R" * (cell in grid.bars_right) + "B" * (cell in grid.bars_below),
    }
    content = {BLOCK: BLOCK, VOID: None}.get(grid.cells[cell], label)
    style = {key: value for key, value in style.items() if value}
    value = upper(grid.cells[cell]) if cell in document.given and grid.is_white(cell) else ""
    more = {key: field for key, field in (("style", style), ("value", value)) if field}
    return {"cell": content, **more} if more else content


def _written_clue(document: Document, slot: Slot, label: int | str) -> object:
    clue = document.clues.get(slot.name, "")
    fields = dict(values_of(extras_of(clue), ".ipuz", "field"))
    if slot.name in document.answers:
        fields["answer"] = upper(document.answers[slot.name])
    text = to_html(clue, ".ipuz")
    return {"number": label, "clue": text, **fields} if fields else [label, text]


def _field(key: str, value: object) -> str:
    """Rows and clues are a line each, so that a person can edit them."""
    if key == "clues" and isinstance(value, dict):
        return "{" + ", ".join(f"{_json(heading)}: {_lines(clues)}" for heading, clues in value.items()) + "}"
    return _lines(value) if key in ("puzzle", "solution", "saved") else _json(value)


def _lines(items: object) -> str:
    if not isinstance(items, list):
        return _json(items)
    return "[" + ",".join(f"\n    {_json(item)}" for item in items) + "\n  ]"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
