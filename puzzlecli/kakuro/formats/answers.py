"""A grid of digits as `solve` prints it: someone's answer, or a player's grid so far."""

from __future__ import annotations

import json
import re
from itertools import takewhile
from operator import not_

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats.json_form import TOO_DEEP, is_nested_past
from puzzlecli.kakuro.formats.json_text import decode_value
from puzzlecli.kakuro.model import BLOCK, EMPTY, Puzzle
from puzzlecli.text.files import Source
from puzzlecli.text.rows import Line, filled_lines, split_cells, unquoted, unwrapped
from puzzlecli.text.titles import Fit, count_titles

_SPELLINGS = {**dict.fromkeys("#xX-", BLOCK), **dict.fromkeys("_?0", EMPTY)}
_LETTERS = re.compile(r"[^\W\d_xX]")
_DATE = re.compile(r"\d{4}([/.-])\d\d?\1\d\d?|\d\d?([/.-])\d\d?\2\d{4}")


def read_answer(source: Source, puzzle: Puzzle) -> list[str]:
    """The rows, with a character for each cell. Whether they suit the puzzle is the verifier's to say."""
    text = unwrapped(source.read_text(limits.KAKURO_ANSWER_BYTES))
    if text.lstrip().startswith("{"):
        return _rows_of_record(text, source.name)
    lines = filled_lines(text)
    if not lines:
        raise InputError("is empty; it should hold a grid as solve prints it", source.name)
    if len(lines) > puzzle.height:  # Otherwise each line is a row, however mistyped.
        lines = lines[count_titles(lines, lambda line: _fit(line, puzzle.width), source.name) :]
    table = [_cells(line.text, puzzle.width) for line in lines]
    if all(len(cells) > puzzle.width for cells in table):
        table = _without_margins(table, puzzle.width)
    whites = puzzle.whites
    return [
        "".join(_mark(cell, (x, len(table) - row) in whites) for x, cell in enumerate(cells, 1))
        for row, cells in enumerate(table)
    ]


def _fit(line: Line, width: int) -> Fit:
    letters = len(_LETTERS.findall(line.text))
    if letters > 2:
        return Fit.NOT_DATA
    if _DATE.fullmatch(line.text):
        return Fit.PLAUSIBLE if len(line.text) == width else Fit.NOT_DATA
    return Fit.DOUBTFUL if letters else Fit.DATA if len(_cells(line.text, width)) == width else Fit.PLAUSIBLE


def _cells(text: str, width: int) -> list[str]:
    """A whole row may stand in one cell of a sheet, or be followed by stray separators."""
    cells = split_cells(text.replace("|", ",")) or [unquoted(text)]
    filled = [cell for cell in cells if cell]
    return list(filled[0]) if len(filled) == 1 and (len(cells) == 1 or len(filled[0]) == width > 1) else cells


def _without_margins(table: list[list[str]], width: int) -> list[list[str]]:
    """A sheet's empty columns, from the right first."""
    for end in (-1, 0):
        excess = min(map(len, table)) - width
        spare = min(len(list(takewhile(not_, reversed(cells) if end else cells))) for cells in table)
        count = min(excess, spare)
        table = [cells[: len(cells) - count] if end else cells[count:] for cells in table]
    return table


def _mark(cell: str, is_white: bool) -> str:
    """A sheet's empty cell is whichever the puzzle has there. No cell has several characters."""
    if not cell:
        return EMPTY if is_white else BLOCK
    return _SPELLINGS.get(cell, cell) if len(cell) == 1 else "\N{HORIZONTAL ELLIPSIS}"


def _rows_of_record(text: str, name: str) -> list[str]:
    try:
        record = decode_value(text.lstrip(), 0)[0]
    except json.JSONDecodeError as error:
        raise InputError(f"broken JSON: {error.msg[0].lower()}{error.msg[1:]}", name) from None
    if is_nested_past(record, limits.NESTING):
        raise InputError(f"the JSON is {TOO_DEEP}", name)
    rows = record.get("grid")
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise InputError('is not a grid of digits, nor the JSON of solve with its "grid"', name)
    return rows
