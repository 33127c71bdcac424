"""Checks a word's path against the board as it was read. It shares nothing with the searches, not even the steps."""

from __future__ import annotations

from array import array
from enum import StrEnum
from itertools import accumulate
from typing import TYPE_CHECKING, Any

import cython

from puzzlecli.errors import VerificationError

if not cython.compiled:
    LEGAL, NOT_A_STEP, OFF_THE_BOARD, ON_A_HOLE, CELL_REUSED, MISSPELT = range(6)
    LONG_TILE = 0xF0000  # A cell from here up is the number of a tile of several letters, as in `Board.cells`.
if TYPE_CHECKING:
    from collections.abc import Iterable

    from puzzlecli.boggle.model import Board, FoundWord
    from puzzlecli.native.intrinsics import Ints


class PathFault(StrEnum):
    """In the order of the codes of `check_path`, after LEGAL."""

    NOT_A_STEP = "has a step that is not one of L, R, U, D, N, E, S and W"
    OFF_THE_BOARD = "leaves the board"
    ON_A_HOLE = "crosses a hole"
    CELL_REUSED = "uses a cell twice"
    MISSPELT = "does not spell the word"


def verify(board: Board, words: Iterable[FoundWord]) -> None:
    """Raise `VerificationError` unless each word's path is legal and spells it."""
    verifier = PathVerifier(board)
    for word, x, y, path, _ in words:
        if fault := verifier.fault(word, x, y, path):
            raise VerificationError(f"the path of {word!r} {fault}")


class PathVerifier:
    """Rules on any number of paths on one board."""

    def __init__(self, board: Board) -> None:
        if min(board.width, board.height) < 1 or board.width * board.height != len(board.cells):
            raise ValueError("the board's size and its cells disagree")
        self._width, self._height, self._paths = board.width, board.height, 0
        self._cells, self._letters = _code_points(board.cells), _code_points("".join(board.long_tiles))
        self._starts = array("i", accumulate([0, *map(len, board.long_tiles)])).tobytes()
        self._visits = bytearray(4 * len(board.cells))
        cells = _ints(self._cells, 1)
        for cell in range(self._width * self._height):
            if cells[cell] >= LONG_TILE and cells[cell] - LONG_TILE >= len(board.long_tiles):
                raise ValueError("the board lacks one of its tiles")

    def fault(self, word: str, x: int, y: int, path: str) -> PathFault | None:
        """The first thing that is wrong with a path, if anything. The word is in lower case, as the board is."""
        if not (1 <= x <= self._width and 1 <= y <= self._height):  # Here, since they may be too large for C.
            return PathFault.OFF_THE_BOARD
        self._paths += 1
        answer = _code_points(word + path)
        code = check_path(
            _ints(self._cells, 1), self._width, self._height, _ints(self._letters, 1), _ints(self._starts, 0),
            x, y, _ints(answer, 1), len(word), len(path), _ints(self._visits, 0), self._paths,
        )  # fmt: skip
        return None if code == LEGAL else list(PathFault)[code - 1]


def check_path(
    cells: Ints, width: int, height: int, letters: Ints, starts: Ints,
    x: int, y: int, answer: Ints, length: int, steps: int, visits: Ints, mark: int,
) -> int:  # fmt: skip
    """LEGAL, or the first fault. `answer` holds the word's letters and then the steps, as code points.

    `cells` is in reading order, and long tile `n` spells `letters[starts[n] : starts[n + 1]]`.
    Each cell on the path gets `mark` in `visits`, where no cell may have it yet.
    """
    spelt = taken = 0
    while 1 <= x <= width and 1 <= y <= height:
        cell = (height - y) * width + x - 1
        if cells[cell] == ord("#"):
            return ON_A_HOLE
        if visits[cell] == mark:
            return CELL_REUSED
        visits[cell] = mark
        spelt = _spelt_after(cells[cell], letters, starts, answer, spelt, length)
        if spelt < 0 or taken == steps:
            return LEGAL if spelt == length else MISSPELT
        step = answer[length + taken]
        right = (step == ord("R")) + (step == ord("E")) + (step == ord("S"))
        left = (step == ord("L")) + (step == ord("N")) + (step == ord("W"))
        up = (step == ord("U")) + (step == ord("N")) + (step == ord("E"))
        down = (step == ord("D")) + (step == ord("S")) + (step == ord("W"))
        if not right | left | up | down:
            return NOT_A_STEP
        x, y, taken = x + right - left, y + up - down, taken + 1
    return OFF_THE_BOARD


def _spelt_after(tile: int, letters: Ints, starts: Ints, word: Ints, spelt: int, length: int) -> int:
    """How many of the word's letters are spelt once this tile is added; -1 if it does not come next."""
    if tile < LONG_TILE:
        return spelt + 1 if spelt < length and (tile == word[spelt] or tile == ord("?")) else -1
    for index in range(starts[tile - LONG_TILE], starts[tile - LONG_TILE + 1]):
        if spelt == length or letters[index] != word[spelt]:
            return -1
        spelt += 1
    return spelt


def _code_points(text: str) -> bytes:
    """Four bytes each, in this machine's order, after a byte-order mark."""
    return text.encode("utf-32", "surrogatepass")


def _ints(data: bytes | bytearray, skipped: int) -> Any:
    if cython.compiled:
        return cython.cast(cython.p_int, cython.cast(cython.p_char, data)) + skipped  # type: ignore[operator]
    else:  # noqa: RET505  Cython drops only a branch that it knows to be dead.
        return memoryview(data).cast("i")[skipped:]
