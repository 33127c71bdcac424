"""Grids as text: course boards (`+` open, `-` block) and plain grids (`.` open, `#` block).

Anything but a single letter goes in brackets, as in `[star]` and `[7]`.
"""

from __future__ import annotations

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.formats.text_rows import BLOCKS, OPENS, Row, find_rows
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.errors import InputError
from puzzlecli.text.letters import is_letter, upper
from puzzlecli.text.printable import quoted

_COURSE_SYMBOLS = frozenset("+-")
_SYMBOLS = frozenset(OPENS + BLOCKS)
_RESERVED = frozenset("[],;\"'")


def parse_text_grid(text: str, name: str, *, keep_accents: bool = False) -> Grid:
    return read_text(text, name, keep_accents).grid


def read_text(text: str, name: str, keep_accents: bool) -> Document:
    size, rows = find_rows(text, name)
    draft = Draft(len(rows[0].cells), len(rows), name, keep_accents)
    for y, row in enumerate(rows):
        for x, token in enumerate(row.cells):
            if token in _SYMBOLS:
                draft.cells[y * draft.width + x] = BLOCK if token in BLOCKS else OPEN
            else:
                draft.write(y * draft.width + x, _answer(token, name, row.number, x + 1))
    return draft.finish(course=_is_course(rows, size, name))


def _answer(token: str, name: str, line: int, column: int) -> str:
    if len(token) == 1 and is_letter(token):
        return token
    if len(token) > 2 and token[0] == "[" and token[-1] == "]":
        return token[1:-1]
    if len(token) > 1 and token.isalpha():
        raise InputError(f"{quoted(token)} is in one cell; a rebus goes in brackets", name, line, column)
    hint = "use . or + for an open cell, # or - for a block, and brackets for a rebus"
    raise InputError(f"{f'unknown symbol {quoted(token)}' if token else 'an empty cell'}; {hint}", name, line, column)


def _is_course(rows: list[Row], size: tuple[int, ...], name: str) -> bool:
    symbols = {token for row in rows for token in row.cells} & _SYMBOLS
    if "-" in symbols and (others := symbols - _COURSE_SYMBOLS):
        # Some programs write `-` for an open cell and `.` for a block: the very opposite.
        row = next(row for row in rows if "-" in row.cells)
        cause = f'"-" and "{min(others)}" are in one grid, so it is unclear which are blocks; use + and -, or . and #'
        raise InputError(cause, name, row.number, row.cells.index("-") + 1)
    return symbols <= _COURSE_SYMBOLS if symbols else len(size) == 1


def grid_text(grid: Grid) -> str:
    """The rows in upper case, in the grid's own symbols. Bars are left out, and a void is a block."""
    open_cell, block = "+-" if grid.course else ".#"
    symbols = {OPEN: open_cell, BLOCK: block, VOID: block}
    tokens = [symbols.get(text) or (_token(text) if can_spell(text) else open_cell) for text in grid.cells]
    return "".join("".join(tokens[start : start + grid.width]) + "\n" for start in range(0, len(tokens), grid.width))


def board_text(grid: Grid) -> str:
    """As `grid_text`, under the line with N that a course board starts with."""
    return (f"{grid.height}\n" if grid.course and grid.width == grid.height else "") + grid_text(grid)


def can_spell(text: str) -> bool:
    return _RESERVED.isdisjoint(text)


def _token(text: str) -> str:
    return upper(text) if len(text) == 1 and text.isalpha() else f"[{upper(text)}]"
