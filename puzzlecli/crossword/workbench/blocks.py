"""Where blocks could be added to a grid without spoiling it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from puzzlecli.crossword.grid import BLOCK, Grid
from puzzlecli.crossword.symmetry import images, misfits
from puzzlecli.crossword.workbench.review import Standards, review


def block_pairs(grid: Grid, cells: Iterable[int]) -> Iterator[tuple[list[int], Grid]]:
    """Each open one of these cells, with its partner if the grid is symmetric, and the grid with blocks there.

    The blocks add no fault that `check` would report, and leave the same entries complete.
    """
    symmetry = next((name for name, broken in misfits(grid).items() if not broken), None)
    partner = images(grid)[symmetry] if symmetry else range(len(grid.cells))
    faults, entries = _faults(grid), _complete_entries(grid)
    for pair in dict.fromkeys(frozenset((cell, partner[cell])) for cell in cells):
        if not any(grid.cells[cell] for cell in pair):
            blocked = grid.changed(pair, BLOCK)
            if _complete_entries(blocked) == entries and not _faults(blocked) - faults:
                yield sorted(pair), blocked


def _complete_entries(grid: Grid) -> set[tuple[int, ...]]:
    return {slot.cells for slot in grid.slots if grid.is_complete(slot)}


def _faults(grid: Grid) -> Counter[str]:
    """The extent of each kind of fault. A grid that lacks symmetry has none to lose."""
    found = review(grid, {}, Standards()).findings
    return Counter({f.check: len(f.slots) + len(f.cells) for f in found if f.is_fault and f.check != "symmetry"})
