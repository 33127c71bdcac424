"""Search by whole rows, for wide-open grids."""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.rules import FillSearch

MOST_CELLS = 150


class RowPlan(NamedTuple):
    """How to fill a wide-open grid a whole row at a time. "Rows" may be the down slots."""

    rows: list[int]
    columns: list[int]
    mirrored: tuple[int, int] | None = None  # Two variables that swap when a symmetric grid is transposed.


def row_plan(task: Task) -> RowPlan | None:
    """None unless the grid is small, no line of it is broken into two slots, and the rules allow this search."""
    if task.search is not FillSearch.AUTO or task.rules.max_shared is not None:
        return None
    network, width = task.network, task.network.grid.width
    across = {slot.cells[0] // width: index for index, slot in enumerate(network.slots) if not slot.down}
    down = {slot.cells[0] % width: index for index, slot in enumerate(network.slots) if slot.down}
    if len(network.cells) > MOST_CELLS or len(across) + len(down) < len(network.slots):
        return None
    lines = [[by_line[line] for line in sorted(by_line)] for by_line in (across, down)]
    for rows, columns in sorted([lines, lines[::-1]], key=lambda pair: len(pair[0])):
        covered = sum(len(network.open_variables[row]) for row in rows) == len(network.cells)
        if covered and rows and all(network.neighbours(row) for row in rows):
            return RowPlan(rows, columns, network.mirrored() if rows is lines[0] else None)
    return None
