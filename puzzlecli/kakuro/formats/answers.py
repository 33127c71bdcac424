"""Reads a grid of digits as `solve` prints it: someone's answer, or a player's grid so far."""

from __future__ import annotations

import re
from itertools import takewhile
from operator import not_
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats.grids import is_block
from puzzlecli.kakuro.model import BLOCK, EMPTY, Puzzle
from puzzlecli.text.files import Source
from puzzlecli.text.rows import Line, fields_of
from puzzlecli.text.titles import Fit
from puzzlecli.text.transcripts import SEVERAL, read_transcript

_SPELLINGS = {**dict.fromkeys("#xX-", BLOCK), **dict.fromkeys("_?0", EMPTY)}
_DIGITS = frozenset("123456789")
_LETTERS = re.compile(r"[^\W\d_xX]")
_DATE = re.compile(r"\d{4}([/.-])\d\d?\1\d\d?|\d\d?([/.-])\d\d?\2\d{4}")


class Answer(NamedTuple):
    """The `rows` have a character for each cell. Whether they suit the puzzle is the verifier's to say."""

    rows: list[str]
    denies: bool  # It says that there is no solution.
    failure: str | None


def read_answer(source: Source, puzzle: Puzzle) -> Answer:
    lines, record, denies, failure = read_transcript(
        source.read_text(limits.KAKURO_ANSWER_BYTES),
        source.name,
        lambda lines: _fits(lines, puzzle.width),
        [puzzle.rows(puzzle.givens)],
    )
    if record is None:
        return Answer(_rows(lines, puzzle, source.name) if lines else [], denies, failure)
    rows = record.get("grid") or []
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise InputError('its "grid" is not a list of rows, as in the JSON of solve', source.name)
    return Answer(rows, denies, failure)


def _fits(lines: list[Line], width: int) -> list[Fit]:
    """A line of dashes is a row of blocks if it is as wide as the rows with digits, which may have a border."""
    table = [_cells(line.text, width) for line in lines]
    widths = [len(cells) for cells in table if 0 <= len(cells) - width <= 2 and not _DIGITS.isdisjoint(cells)]
    usual = max(sorted(set(widths), reverse=True), key=widths.count, default=width)
    return [_fit(line.text, cells, width, usual) for line, cells in zip(lines, table, strict=True)]


def _fit(text: str, cells: list[str], width: int, usual: int) -> Fit:
    letters = len(_LETTERS.findall(text))
    if len(cells) in (width, usual) and not letters and (len(text) == width or not _DATE.fullmatch(text)):
        return Fit.DATA
    if len(cells) >= width and all(len(cell) < 2 or is_block(cell) for cell in cells) and any(map(is_block, cells)):
        letters = len(_LETTERS.findall("".join(cell for cell in cells if not is_block(cell))))  # A clue may be C3F13.
    is_label = letters and text[0].isalpha() and len(cells) != width
    return Fit.NOT_DATA if letters > 2 or is_label or _DATE.fullmatch(text) else Fit.PLAUSIBLE


def _rows(lines: list[Line], puzzle: Puzzle, name: str) -> list[str]:
    width, height, whites = puzzle.width, puzzle.height, puzzle.whites
    if len(lines) > height and _is_size(lines[0].text, puzzle):
        lines = lines[1:]
    if 1 < height <= len(lines) // 2 and lines[height].number - lines[0].number == height + 1:
        raise InputError(SEVERAL, name, lines[height].number)
    table = [_cells(line.text, width) for line in lines]
    if is_bordered := all(len(cells) > width for cells in table):
        table = _without_border(_without_margins(table, width), width, height)
    return [
        "".join(_mark(cell, (x, len(table) - row) in whites, is_bordered) for x, cell in enumerate(cells, 1))
        for row, cells in enumerate(table)
    ]


def _is_size(text: str, puzzle: Puzzle) -> bool:
    """Whether it gives the rows and columns, with or without the border."""
    size = re.fullmatch(r"\W*([0-9]{1,3})[\W×xX]+([0-9]{1,3})\W*", text)
    sides = sorted((puzzle.width, puzzle.height))
    return size is not None and sorted(map(int, size.groups())) in (sides, [side + 1 for side in sides])


def _cells(text: str, width: int) -> list[str]:
    """A whole row may stand in one cell of a sheet, or be followed by stray separators."""
    words = text.split()
    is_spaced = len(words) > width and "," not in words and not all(word.endswith(",") for word in words[:-1])
    if is_spaced and "," in text and all(len(word) == 1 or is_block(word) for word in words):
        return words  # The commas belong to clues, as in puzzlekit's `3,13`.
    cells = fields_of(text.replace("|", ","))
    filled = [cell for cell in cells if cell]
    return list(filled[0]) if len(filled) == 1 and (len(cells) == 1 or len(filled[0]) == width > 1) else cells


def _without_border(table: list[list[str]], width: int, height: int) -> list[list[str]]:
    """Drops the clue row and column, and any frame at the right and below, if they hold no digit."""
    for end in (0, -1):
        inner = slice(None, -1) if end else slice(1, None)
        if all(len(cells) > width and cells[end] not in _DIGITS for cells in table):
            table = [cells[inner] for cells in table]
        if len(table) > height and _DIGITS.isdisjoint(table[end]):
            table = table[inner]
    return table


def _without_margins(table: list[list[str]], width: int) -> list[list[str]]:
    """Drops a spreadsheet's empty columns, from the right first."""
    for end in (-1, 0):
        excess = min(map(len, table)) - width
        spare = min(len(list(takewhile(not_, reversed(cells) if end else cells))) for cells in table)
        count = min(excess, spare)
        table = [cells[: len(cells) - count] if end else cells[count:] for cells in table]
    return table


def _mark(cell: str, is_white: bool, is_bordered: bool) -> str:
    """A blank or a 0 is a block where the puzzle has one. A block may show its clue, or be `*` as in a .kak grid."""
    if not is_white and (cell in ("", "0") or is_block(cell)) and (is_bordered or cell != EMPTY):
        return BLOCK
    return _SPELLINGS.get(cell, cell or EMPTY) if len(cell) <= 1 else "\N{HORIZONTAL ELLIPSIS}"
