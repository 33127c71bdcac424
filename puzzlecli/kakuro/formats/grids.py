"""Reads and writes text grids: backslash, `.kak` and puzzlekit. They differ only in how a square is spelt."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from puzzlecli.errors import InputError, warn
from puzzlecli.kakuro.formats.squares import Clue, Square, located_puzzle, squares_of
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.text.printable import printable, quoted
from puzzlecli.text.rows import Line, require_rectangle, split_at, unquoted
from puzzlecli.text.titles import Fit

_TOTAL = r"\s*([0-9]{0,4}|-1?)\s*"
_SPLIT_CLUE = re.compile(rf"{_TOTAL}[\\:,]{_TOTAL}")
_KAK_CLUE = re.compile(r"(?=.)(?:C([0-9]{1,4}))?(?:F([0-9]{1,4}))?|F([0-9]{1,4})C([0-9]{1,4})", re.IGNORECASE)
_WHITE = re.compile(r"_*|[.0?]")
_PLAIN_BLOCKS = ("*", "-", "x", "X", "#", "-1")
_FILLED_BLOCK = re.compile(r"#+|x+|X+")
_WORD = re.compile(r"[^\W\d_]{3}")


@lru_cache(maxsize=4096)
def _square(text: str) -> Square | None:
    if _WHITE.fullmatch(text):
        return 0
    if len(text) == 1 and text in "123456789":
        return int(text)
    if text in _PLAIN_BLOCKS or _FILLED_BLOCK.fullmatch(text):
        return Clue()
    if clue := _SPLIT_CLUE.fullmatch(text):
        return Clue(*(int(total) if total.isdigit() else 0 for total in clue.groups()))
    if clue := _KAK_CLUE.fullmatch(text):
        return Clue(int(clue[1] or clue[4] or 0), int(clue[2] or clue[3] or 0))
    return None


def _cells(text: str) -> list[str]:
    """Puzzlekit's commas are part of its clues, and tabs may only be lining columns up."""
    if "|" in text:
        return split_at(text, "|")
    words = [unquoted(word) for word in text.split()]
    has_padded_commas = "," in words and ("\\" in text or ":" in text)
    is_spaced = len(words) > 1 and None not in map(_square, words) and not has_padded_commas
    separator = next((mark for mark in "\t;," if mark in text), None)
    if separator is None or (is_spaced and (separator != "\t" or " " in text)):
        return words
    return split_at(text, separator)


def row_fit(line: Line) -> Fit:
    """A row has a clue or a block, and is mostly squares. If it also has a word, it may be a title."""
    cells = [cell for cell in _cells(line.text) if cell]
    squares = list(map(_square, cells))
    if not any(isinstance(square, Clue) for square in squares):
        return Fit.NOT_DATA
    starts_as_row = isinstance(squares[0], Clue)
    if squares[0] is None and not any(map(is_block, (cell for cell in cells if cell not in ("#", "-1")))):
        return Fit.NOT_DATA  # `Puzzle # 1`.
    if 2 * squares.count(None) >= len(squares) + starts_as_row:
        return Fit.NOT_DATA
    if None not in squares or (starts_as_row and any(_is_row_mark(cell) for cell in cells)):
        return Fit.DATA
    return Fit.DOUBTFUL if _WORD.search(line.text) else Fit.DATA


def _is_row_mark(cell: str) -> bool:
    """Whether it is a square that no title is decorated with, as in `- Monday -` or `* 12 May *`."""
    return _square(cell) is not None and cell not in _PLAIN_BLOCKS and (cell == "0" or not cell.isdigit())


def has_whites(text: str) -> bool:
    """Whether a row has white cells. Empty cells at either end do not count, as they may be a spreadsheet's margin."""
    cells = _cells(text)
    filled = [place for place, cell in enumerate(cells) if cell]
    cells = cells[filled[0] : filled[-1] + 1] if filled else []
    dashes_in_runs = (_square(before) for before, cell in pairwise(cells) if cell == "-")
    return any(isinstance(_square(cell), int) for cell in cells) or any(
        isinstance(clue, Clue) and clue.across for clue in dashes_in_runs
    )


def is_block(cell: str) -> bool:
    return isinstance(_square(cell), Clue)


def is_hash_row(line: Line, top: Line | None) -> bool:
    """Whether a line that starts with `#` is a row and not a comment, below the row `top` or as the top of a grid.

    A commented-out row is one cell too wide. A commented-out top row has another kind of block in its corner.
    """
    cells = _trimmed(_cells(line.text))
    if top is not None and _trimmed(_cells(top.text))[0].startswith("#"):
        return is_block(cells[0]) and not _WORD.search(line.text) and row_fit(line) is Fit.DATA
    if None in map(_square, cells):
        return False
    if top is not None:
        return len(_cells(line.text)) == len(_cells(top.text)) and len(cells) > 2 and set(cells) != {"#"}
    return _is_top_row(line) and (len(cells) > 2 or "\\" in line.text)


def rows_of_hashes(lines: list[Line], below: Line) -> list[Line]:
    """Picks the lines of `#` that stand right above the row `below`, and are as wide."""
    rows: list[Line] = []
    for line in reversed(lines):
        if line.number == below.number - len(rows) - 1 and len(_cells(line.text)) == len(_cells(below.text)):
            rows.insert(0, line)
    return rows


def _is_top_row(line: Line) -> bool:
    """Whether it has only `#` and clues of one total, and some of those."""
    squares = [_square(cell) for cell in _trimmed(_cells(line.text)) if cell.strip("#")]
    return bool(squares) and all(isinstance(square, Clue) and square.count(0) == 1 for square in squares)


def _trimmed(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell] or [""]


def read_grid(lines: list[Line], size: tuple[int, int] | None, source: str) -> Puzzle:
    """`size` is what a first line said: rows and columns, with the clues."""
    rows = _without_padding([_cells(line.text) for line in lines])
    require_rectangle(lines, [len(row) for row in rows], source)
    table = [_squares(row, line, source) for row, line in zip(rows, lines, strict=True)]
    if size is not None and sorted(size) != sorted((len(rows), len(rows[0]))):
        cause = f"the size is given as {size[0]} by {size[1]}, but the grid is {len(rows)} by {len(rows[0])}"
        raise InputError(cause, source, lines[0].number)
    if len(rows) < 2 or len(rows[0]) < 2:
        raise InputError("a grid needs a row and a column of clues, and white cells", source, lines[0].number)
    if _is_swapped(table):
        warn("the clues have the across total first, so they were read that way", source, lines[0].number)
        table = [[Clue(*reversed(sq)) if isinstance(sq, Clue) else sq for sq in row] for row in table]
    if _dashes_are_white(rows, table):
        for row, squares in zip(rows, table, strict=True):
            squares[:] = [0 if cell == "-" else square for cell, square in zip(row, squares, strict=True)]
    return located_puzzle(table, [line.number for line in lines], source)


def _dashes_are_white(rows: list[list[str]], table: list[list[Square]]) -> bool:
    """Dashes are white cells if none is in the top row or left column, and one is where a run must start."""
    places = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "-"]
    return all(y and x for y, x in places) and any(
        (isinstance(above := table[y - 1][x], Clue) and above.down)
        or (isinstance(left := table[y][x - 1], Clue) and left.across)
        for y, x in places
    )


def _without_padding(rows: list[list[str]]) -> list[list[str]]:
    """An empty cell is white, but the top row and left column have no white cells: there it is a sheet's margin."""
    margin = min(next((place for place, cell in enumerate(row) if cell), 0) for row in rows)
    end = max((place for place, cell in enumerate(rows[0], 1) if cell), default=0)
    return [row[margin:] if any(row[end:]) else row[margin:end] for row in rows]


def _squares(row: list[str], line: Line, source: str) -> list[Square]:
    squares = []
    for number, cell in enumerate(row, 1):
        if (square := _square(cell)) is None:
            cause = f"cell {number}: {quoted(cell)} is not a clue, a block, a digit or an empty cell"
            raise InputError(cause, source, line.number)
        squares.append(square)
    return squares


def _is_swapped(table: list[list[Square]]) -> bool:
    """The top row can hold only down clues, and the left column only across ones."""
    top = [square for square in table[0] if isinstance(square, Clue)]
    left = [row[0] for row in table if isinstance(row[0], Clue)]
    in_place = any(clue.down for clue in top) or any(clue.across for clue in left)
    return not in_place and (any(clue.across for clue in top) or any(clue.down for clue in left))


def _spelt(puzzle: Puzzle, white: str, spell: Callable[[Clue], str]) -> list[list[str]]:
    return [[spell(sq) if isinstance(sq, Clue) else str(sq or white) for sq in row] for row in squares_of(puzzle)]


def backslash_text(puzzle: Puzzle) -> str:
    rows = _spelt(puzzle, "_", lambda clue: f"{clue.down or ''}\\{clue.across or ''}")
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    labels = {"name": puzzle.name, "difficulty": puzzle.difficulty}
    comments = [f"# {key}: {printable(text)}" for key, text in labels.items() if text]
    return "".join(f"{line}\n" for line in [*comments, *lines])


def kak_text(puzzle: Puzzle) -> str:
    def spell(clue: Clue) -> str:
        return "".join(f"{mark}{total}" for mark, total in zip("CF", clue, strict=True) if total) or "*"

    return _sized(_spelt(puzzle, "?", spell), ",")


def puzzlekit_text(puzzle: Puzzle) -> str:
    return _sized(_spelt(puzzle, "0", lambda clue: f"{clue.down or ''},{clue.across or ''}" if any(clue) else "-"), " ")


def _sized(rows: list[list[str]], separator: str) -> str:
    return "".join(separator.join(row) + "\n" for row in [[str(len(rows)), str(len(rows[0]))], *rows])
