"""The symmetries of a grid's pattern: its white cells, and its bars."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from puzzlecli.crossword.grid import Grid

HALF_TURN = "half-turn"

# Where each takes (x, y), given the last column and the last row.
_Move = Callable[[int, int, int, int], tuple[int, int]]
_OF_ANY_GRID: dict[str, _Move] = {
    HALF_TURN: lambda x, y, right, bottom: (right - x, bottom - y),
    "left-right": lambda x, y, right, bottom: (right - x, y),
    "top-bottom": lambda x, y, right, bottom: (x, bottom - y),
}
_OF_SQUARES: dict[str, _Move] = {
    "quarter-turn": lambda x, y, right, bottom: (bottom - y, x),
    "diagonal": lambda x, y, right, bottom: (y, x),
    "anti-diagonal": lambda x, y, right, bottom: (bottom - y, right - x),
}


def misfits(grid: Grid) -> dict[str, set[int]]:
    """For each symmetry that the grid's size allows, the cells that break it. No cells means that it holds."""
    moves = _OF_ANY_GRID | (_OF_SQUARES if grid.width == grid.height else {})
    return {name: _misfits(grid, move) for name, move in moves.items()}


def _misfits(grid: Grid, move: _Move) -> set[int]:
    cells = range(len(grid.cells))
    places = (move(cell % grid.width, cell // grid.width, grid.width - 1, grid.height - 1) for cell in cells)
    image = [y * grid.width + x for x, y in places]
    if blocks := {cell for cell in cells if not grid.is_white(cell) and grid.is_white(image[cell])}:
        return blocks
    joined = {frozenset(pair) for slot in grid.slots for pair in pairwise(slot.cells)}
    return {min(pair) for pair in {frozenset(image[cell] for cell in pair) for pair in joined} - joined}
