"""The symmetries of a grid's pattern: its white cells, and its bars."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise, starmap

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


def images(grid: Grid) -> dict[str, list[int]]:
    """For each symmetry that the grid's size allows, the cell that it takes each cell to."""
    moves = _OF_ANY_GRID | (_OF_SQUARES if grid.width == grid.height else {})
    points = [(x, y, grid.width - 1, grid.height - 1) for y in range(grid.height) for x in range(grid.width)]
    return {name: [y * grid.width + x for x, y in starmap(move, points)] for name, move in moves.items()}


def misfits(grid: Grid) -> dict[str, set[int]]:
    """For each symmetry that the grid's size allows, the cells that break it. No cells means that it holds."""
    return {name: _misfits(grid, image) for name, image in images(grid).items()}


def _misfits(grid: Grid, image: list[int]) -> set[int]:
    if blocks := {cell for cell, other in enumerate(image) if not grid.is_white(cell) and grid.is_white(other)}:
        return blocks
    joined = {frozenset(pair) for slot in grid.slots for pair in pairwise(slot.cells)}
    return {min(pair) for pair in {frozenset(image[cell] for cell in pair) for pair in joined} - joined}
