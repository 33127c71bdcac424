"""Turns rows of text into a board."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from puzzlecli import limits
from puzzlecli.boggle.model import FIRST_LONG_TILE, HOLE, WILDCARD, Board
from puzzlecli.errors import InputError
from puzzlecli.text.letters import Accents, fold, is_word
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, as_typed, require_rectangle, split_cells, unquoted

_TILE = r"\[[^][]*\]|."
_TILE_OR_QU = r"[qQ][uU]|" + _TILE
_NOT_A_RECORD = 'JSON needs a record on each line, with a "board" as `generate` writes it'
_TOTALS = r"\t[0-9]+\t[0-9]+$"


class _Cells(dict[str, str]):
    """Maps a tile as it was typed to its character in `Board.cells`."""

    def __init__(self, q_is_qu: bool, keep_accents: Accents) -> None:
        self._q_is_qu, self._keep_accents = q_is_qu, keep_accents
        self.long_tiles: dict[str, str] = {}

    def __missing__(self, typed: str) -> str:
        tile = fold(typed[1:-1] if typed.startswith("[") and typed.endswith("]") else typed, self._keep_accents)
        if tile not in (HOLE, WILDCARD) and not is_word(tile):
            raise KeyError(typed)
        if tile == "q" and self._q_is_qu:
            tile = "qu"
        self[typed] = tile if len(tile) == 1 else self._long_tile_cell(tile)
        return self[typed]

    def _long_tile_cell(self, tile: str) -> str:
        if len(tile) > limits.BOGGLE_TILE_LETTERS:
            raise ValueError(f"a tile has more than the limit of {limits.BOGGLE_TILE_LETTERS} letters")
        if tile not in self.long_tiles and len(self.long_tiles) == limits.BOGGLE_LONG_TILES:
            raise ValueError(f"more than the limit of {limits.BOGGLE_LONG_TILES:,} different tiles of several letters")
        return self.long_tiles.setdefault(tile, chr(FIRST_LONG_TILE + len(self.long_tiles)))


def set_apart(text: str) -> list[str] | None:
    """Returns a row's tiles if something sets them apart, without a spreadsheet's padding on the right."""
    tiles = split_cells(text)
    while tiles and not tiles[-1]:
        tiles.pop()
    return tiles


def bare_board(line: str) -> str:
    """Strips a one-line board of padding, quotes, the totals that `score` prints after it, or its JSON record."""
    text = _trimmed(line)
    if text.startswith("{") and (value := re.search(r'"board"\s*:\s*("(?:[^"\\]|\\.)*+")', text)):
        import json  # Most boards are not records.

        with suppress(ValueError):
            return str(json.loads(value[1]))
    return unquoted(re.sub(_TOTALS, "", text) if "\t" in text else text)


def is_record(line: str) -> bool:
    """Whether a verb printed this line, which is then a whole board even if it has no slashes."""
    text = _trimmed(line)
    return text.startswith('{"') or ("\t" in text and re.match(r"[^\s0-9]+" + _TOTALS, text) is not None)


def is_json(line: str) -> bool:
    """Whether a line is any part of some JSON."""
    if not line.lstrip().startswith(tuple('{}[]"')):  # Compiling the pattern would slow start-up.
        return False
    return re.match(r'\s*(?:[{}]|\[\s*(?:\{|$)|\],?$|"\w+":)', line) is not None


def _trimmed(line: str) -> str:
    return as_typed(line).strip(" \t\r\n,;")


class BoardParser:
    """Reads boards from one source, whose name goes into the errors."""

    def __init__(self, name: str, q_is_qu: bool = False, keep_accents: Accents = False) -> None:
        self.name, self.q_is_qu, self._keep_accents = name, q_is_qu, keep_accents

    def rows(self, lines: Sequence[Line], one_column: bool = False) -> Board:
        """Reads a board that has a row on each line. With `one_column`, each line is a single tile."""
        if lines and is_json(lines[0].text):
            raise InputError(_NOT_A_RECORD, self.name, lines[0].number)
        cells = _Cells(self.q_is_qu, self._keep_accents)
        rows = self._coded(lines, cells, r".+" if one_column else _TILE)
        if self.q_is_qu and len(set(map(len, rows))) > 1:
            joined = self._coded(lines, cells, _TILE_OR_QU)  # `Qu` typed among single letters.
            rows = joined if len(set(map(len, joined))) == 1 else rows
        require_rectangle(list(lines), [len(row) for row in rows], self.name)
        if not rows or not rows[0]:
            raise InputError("has no board", self.name, lines[0].number if lines else None)
        return Board(len(rows[0]), len(rows), "".join(rows), tuple(cells.long_tiles))

    def line(self, text: str, number: int = 0, squares: bool = True) -> Board:
        """Reads a board on one line: rows joined by slashes or, with `squares`, a square without them."""
        text, squares = bare_board(text), squares or is_record(text)
        try:
            if is_json(text):
                raise InputError(_NOT_A_RECORD)
            if "/" in text:
                return self.rows([Line(n, row.strip()) for n, row in enumerate(text.removesuffix("/").split("/"), 1)])
            if not squares:
                raise InputError("this board has no slashes between its rows, as the others have")
            return self._square(Line(0, text))
        except InputError as error:
            cause = f"row {error.line}: {error.cause}" if error.line else error.cause
            raise InputError(cause, self.name, number or None) from None

    def is_board(self, text: str) -> bool:
        with suppress(InputError):
            return bool(self.line(text))
        return False

    def _square(self, line: Line) -> Board:
        cells = _Cells(self.q_is_qu, self._keep_accents)
        if any(len(tile) > 2 and "[" not in tile for tile in set_apart(line.text.strip()) or ()) and " " in line.text:
            raise InputError("join the rows with slashes, as in ab/cd")
        (row,) = self._coded([line], cells, _TILE)
        size = len(row)
        if math.isqrt(size) ** 2 != size and self.q_is_qu:
            (row,) = self._coded([line], cells, _TILE_OR_QU)
        if not row:
            raise InputError("has no board")
        side = math.isqrt(len(row))
        if side * side != len(row):
            raise InputError(f"{counted(size, 'tile')} do not make a square; join the rows with slashes, as in abc/def")
        return Board(side, side, row, tuple(cells.long_tiles))

    def _coded(self, lines: Sequence[Line], cells: _Cells, pattern: str) -> list[str]:
        margin = min((_margin(line.text) for line in lines), default=0)
        rows, total = [], 0
        for line in lines:
            if len(line.text) > 4 * limits.BOGGLE_CELLS:
                raise self._too_large(line)
            rows.append(self._row(line, _typed_tiles(line.text, margin, pattern), cells))
            total += len(rows[-1])
            if total > limits.BOGGLE_CELLS:
                raise self._too_large(line)
        return rows

    def _too_large(self, line: Line) -> InputError:
        return InputError(f"the board has more than the limit of {limits.BOGGLE_CELLS:,} cells", self.name, line.number)

    def _row(self, line: Line, tiles: Sequence[str], cells: _Cells) -> str:
        try:
            return "".join(map(cells.__getitem__, tiles))
        except KeyError as error:
            (tile,) = error.args
            if not tile:
                raise InputError(f"an empty cell; write {HOLE} for a hole", self.name, line.number) from None
            cause = (
                f"{quoted(tile)} is not a tile; use letters, [th] for several, {HOLE} for a hole, {WILDCARD} for any"
            )
            raise InputError(cause, self.name, line.number, line.text.find(tile) + 1) from None
        except ValueError as error:
            raise InputError(str(error), self.name, line.number) from None


def _margin(text: str) -> int:
    """How many empty cells a row starts with."""
    padding = text[: len(text) - len(text.lstrip(" \t,;"))]
    return len(padding.replace(" ", ""))


def _typed_tiles(text: str, margin: int, pattern: str) -> Sequence[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    tiles = set_apart(text)
    if tiles is None:
        text = unquoted(text)
        return text if pattern is _TILE and "[" not in text else re.findall(pattern, text, re.DOTALL)
    if len(tiles) == margin + 1:  # A whole row in one cell of a spreadsheet.
        return set_apart(tiles[-1]) or re.findall(pattern, tiles[-1], re.DOTALL)
    return tiles[margin:]
