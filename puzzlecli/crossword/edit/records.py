"""The editor's state as the JSON of a recovery file."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, cast

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit.history_records import Step, StepEncoder, decoded_steps
from puzzlecli.crossword.edit.state import TEXTS, EditorState, formatting_of, is_same_size
from puzzlecli.crossword.edit.typed_markup import text_of
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.styled import Span
from puzzlecli.text.letters import fold
from puzzlecli.text.state import DAMAGE

VERSION = 2  # Version 1 has no theme, style, italics or history.
_TABLES = ("credits", "clues", "answers", "unplaced")
_STYLES = frozenset(["i", "b", "u", "s", "sup", "sub"])


class Record(NamedTuple):
    state: EditorState
    digest: str  # Of the puzzle's file, when the work on it began or was last saved.
    is_saved: bool
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()


def encoded(record: Record, puzzle: str, steps: StepEncoder) -> dict[str, Any]:
    past, future = steps.encoded(record.state, record.past, record.future)
    about = {"file": puzzle, "digest": record.digest, "saved": record.is_saved}
    return {**about, **fields_of(record.state), "past": past, "future": future}


def fields_of(state: EditorState) -> dict[str, Any]:
    document, grid = state.document, state.grid

    def text(value: str) -> object:
        return [[run.text, sorted(run.styles)] for run in formatting_of(value)] or value

    tables = {key: getattr(document, key) for key in _TABLES} | {"set_aside": state.set_aside}
    return {
        "width": grid.width,
        "cells": grid.cells,
        "course": grid.course,
        "bars_right": sorted(grid.bars_right),
        "bars_below": sorted(grid.bars_below),
        "circles": sorted(document.circles),
        "shaded": sorted(document.shaded),
        "filled": sorted(state.filled),
        "designed": sorted(state.designed),
        "theme": document.theme,
        "style": document.style,
        **{key: text(getattr(document, key)) for key in TEXTS},
        **{key: {name: text(value) for name, value in table.items()} for key, table in tables.items()},
    }


def decoded(data: Mapping[str, Any], on_disk: Document) -> Record:
    """`on_disk` supplies the parts of a file that the editor only carries. A bad record raises one of `DAMAGE`."""
    is_saved, state = _checked(data["saved"], bool), _state(data, on_disk)
    if data["version"] == 1 or is_saved:
        state = _with_letters_of(on_disk, state)
    record = Record(state, _checked(data["digest"], str), is_saved)
    with suppress(*DAMAGE):  # The work is worth having without its history, which version 1 lacks.
        past, future = (decoded_steps(data[key], data, partial(_state, on_disk=on_disk)) for key in ("past", "future"))
        record = record._replace(past=past, future=future)
    return record


def _state(data: Mapping[str, Any], on_disk: Document) -> EditorState:
    cells, width = _texts(data["cells"]), _checked(data["width"], int)
    if (
        not 0 < width <= limits.CROSSWORD_SIDE
        or len(cells) % width
        or not 0 < len(cells) // width <= limits.CROSSWORD_SIDE
    ):
        raise ValueError
    known = [*(getattr(on_disk, key) for key in TEXTS), *on_disk.clues.values(), *on_disk.credits.values()]
    has_styles = data["version"] > 1
    as_in_file = {(text, formatting_of(text) * has_styles): text for text in known}

    def places(key: str) -> frozenset[int]:
        return frozenset(range(len(cells))[_checked(cell, int)] for cell in data[key])

    def text(value: Any, key: str) -> str:
        if isinstance(value, list):
            runs = [Span(_checked(words, str), _STYLES.intersection(styles)) for words, styles in value]
            value = text_of(runs, key)
        return cast("str", as_in_file.get((_checked(value, str), formatting_of(value)), value))

    def table(key: str) -> dict[str, str]:
        return {name: text(value, "clues") for name, value in _checked(data[key], dict).items()}

    grid = Grid(width, len(cells) // width, cells, places("bars_right"), places("bars_below"), bool(data["course"]))
    fields: dict[str, Any] = {key: text(data[key], key) for key in TEXTS} | {key: table(key) for key in _TABLES}
    if has_styles:
        fields |= {"theme": _texts(data["theme"]), "style": _checked(data["style"], str)}
    document = replace(on_disk, grid=grid, circles=places("circles"), shaded=places("shaded"), **fields)
    filled, designed = (
        frozenset(filter(grid.is_white, places("filled"))),
        grid.blocks.intersection(data.get("designed", ())),
    )
    return EditorState(document, filled, table("set_aside"), designed=designed)


def _with_letters_of(on_disk: Document, state: EditorState) -> EditorState:
    """Work that was done with the file's Ñ read as N gets its Ñ back, so that a save does not respell the file."""
    document, grid = state.document, state.grid
    if not is_same_size(grid, on_disk.grid) or any(fold(text) != text for text in set(grid.cells)):
        return state
    cells = (own if fold(own) == text else text for text, own in zip(grid.cells, on_disk.grid.cells, strict=True))
    spelt = {fold(answer): answer for answer in (*on_disk.unplaced, *map(on_disk.answer, on_disk.grid.slots))}
    answers = {name: spelt.get(answer, answer) for name, answer in document.answers.items()}
    unplaced, set_aside = (
        {spelt.get(answer, answer): clue for answer, clue in clues.items()}
        for clues in (document.unplaced, state.set_aside)
    )
    document = replace(document, grid=grid.with_cells(cells), answers=answers, unplaced=unplaced)
    return replace(state, document=document, set_aside=set_aside)


def _texts(values: Any) -> tuple[str, ...]:
    return tuple(_checked(text, str) for text in _checked(values, list))


def _checked(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    if isinstance(value, str):
        value.encode()  # JSON can spell half of a surrogate pair, which no puzzle's file can.
    return value
