"""Checks a solution against the rules and the puzzle as it was read. It shares nothing with the solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.errors import VerificationError

if TYPE_CHECKING:
    from puzzlecli.kakuro.model import Puzzle
    from puzzlecli.native.intrinsics import Ints


def verify(puzzle: Puzzle, rows: list[str]) -> None:
    """Raise `VerificationError` unless the rows solve the puzzle."""
    if len(rows) != puzzle.height or {len(row) for row in rows} != {puzzle.width}:
        raise VerificationError("the grid has the wrong size")
    for (x, y), digit in puzzle.givens.items():
        if rows[puzzle.height - y][x - 1] != str(digit):
            raise VerificationError(f"the given digit at ({x},{y}) was changed")
    runs = puzzle.packed_runs()
    grid = ("\n".join(rows) + "\n").encode("ascii", "replace")
    scratch = bytearray(len(grid))
    if not is_solution(runs, len(runs) // 5, puzzle.width, puzzle.height, grid, scratch):
        raise VerificationError("a run is broken, or a block holds a digit")


def is_solution(
    runs: Ints | bytes, count: int, width: int, height: int, grid: Ints | bytes, is_white: Ints | bytearray
) -> bool:
    """`runs` holds x, y, length, direction and total for each. The grid's rows end in line feeds."""
    size = (width + 1) * height
    for place in range(size):
        is_white[place] = 0
    for run in range(count):
        x, y, length = runs[5 * run], runs[5 * run + 1], runs[5 * run + 2]
        first = (height - y) * (width + 1) + x - 1
        stride = 1 if runs[5 * run + 3] == 1 else width + 1
        if first < 0 or first + (length - 1) * stride >= size:
            return False
        if not _run_holds(grid, first, stride, length, runs[5 * run + 4]):
            return False
        for step in range(length):
            is_white[first + step * stride] = 1
    strays = 0
    for place in range(size):
        strays += (is_white[place] == 0) & (grid[place] != ord("."))
    return strays == height  # Only the line feeds.


def _run_holds(grid: Ints | bytes, first: int, stride: int, length: int, total: int) -> bool:
    seen = 0
    added = 0
    for step in range(length):
        digit = grid[first + step * stride] - ord("0")
        if digit < 1 or digit > 9 or seen >> digit & 1:
            return False
        seen |= 1 << digit
        added += digit
    return total == 0 or added == total
