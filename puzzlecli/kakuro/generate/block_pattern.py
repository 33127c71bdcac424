"""Anneals a pattern of blocks: half-turn symmetric and connected, with every white cell in two runs.

Its cost favours what published grids have: blocks that are spread out, white cells along every edge, and few wide open
areas, which also are what makes it hard to find totals with one solution.

The white cells are kept as a mask for each row, and again for each column. Both count from 0.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import clear_items, copy_items, lowest_bit, next_random, popcount, random_below

    WIDEST = 30  # So that a row can be shifted within a C int.
    LEAST_WHITE_PERCENT = 55
    SHORT_RUNS_PERCENT = 50  # The same where small sums allow no run longer than LONG_RUN.
    LONG_RUN = 4  # A pattern has a run as long as this, where the size and the sums leave room for one.
    MOST_NEW_BLOCKS = 6  # In one repair.
    SWEEPS = 30  # Changes tried for each pair of cells.
    HEAT = 60  # The greatest rise in cost that is accepted at first.
    FAULT_COST = 40  # For a run of one cell, and for each cell by which a run is too long.
    SHARE_COST = 6  # For each white cell more or fewer than wanted.
    OPEN_COST = 3  # For three by three white cells.
    CLUMP_COST = 10  # For two by two blocks.
    WALL_COST = 8  # For four blocks in a line, or three along an edge.
    THIN_EDGE_COST = 12  # For each white cell by which an edge is short of half.
if TYPE_CHECKING:
    from puzzlecli.kakuro.model import Cell


class BlockPattern:
    def __init__(self, width: int, height: int, white_share: float, longest: int, seed: int) -> None:
        if min(width, height) < 2 or max(width, height) > WIDEST:
            raise ValueError("the size is out of range")
        self._width, self._height, self._longest, self._random = width, height, longest, seed % (1 << 64)
        self._count, self._wanted = width * height, round(white_share * width * height)
        self._memory = Arena()
        self._rows = self._memory.ints(height)
        self._columns = self._memory.ints(width)
        self._reached = self._memory.ints(height + 2)
        self._kept = self._memory.ints(height)
        for y in range(self._height):
            self._rows[y] = (1 << self._width) - 1
        for x in range(self._width):
            self._columns[x] = (1 << self._height) - 1

    def whites(self) -> set[Cell]:
        return {(x + 1, y + 1) for y in range(self._height) for x in range(self._width) if self._rows[y] >> x & 1}

    def draw(self) -> bool:
        """False if the annealing ended on a pattern that breaks a rule."""
        steps = SWEEPS * self._width * self._height // 2
        for step in range(steps):
            x = self._below(self._width)
            y = self._below(self._height)
            allowed = self._below(1 + HEAT * (steps - step) // steps)
            if self._flip(x, y) > allowed or not self._is_connected():
                self._toggle_pair(x, y)
        self._block_lone_cells()
        return self._is_valid()

    def block_one_of(self, cells: list[Cell]) -> bool:
        """Block the cell that spoils the pattern least. False if each of them would break it."""
        copy_items(self._kept, self._rows, self._height)
        before, costs = self._count, []
        for x, y in cells:
            cost = self._flip(x - 1, y - 1) + self._block_lone_cells()
            if before - self._count <= MOST_NEW_BLOCKS and self._is_valid():
                costs.append((cost, x, y))
            self._restore()
        if costs:
            _, x, y = min(costs)
            self._flip(x - 1, y - 1)
            self._block_lone_cells()
        return bool(costs)

    def _restore(self) -> None:
        for y in range(self._height):
            while self._rows[y] != self._kept[y]:
                self._toggle(lowest_bit(self._rows[y] ^ self._kept[y]), y)

    def _block_lone_cells(self) -> int:
        """Blocks every run of one cell, and those that this makes. Returns the rise in cost."""
        rise = y = 0
        while y < self._height:
            beside = (self._rows[y - 1] if y else 0) | (self._rows[y + 1] if y + 1 < self._height else 0)
            lone = _lone(self._rows[y]) | self._rows[y] & ~beside
            if lone:
                rise += self._flip(lowest_bit(lone), y)
            y = 0 if lone else y + 1
        return rise

    def _flip(self, x: int, y: int) -> int:
        """Turns a cell and its symmetric partner from white to block, or back. Returns the rise in cost."""
        rise = self._flip_one(x, y)
        if 2 * x + 1 != self._width or 2 * y + 1 != self._height:
            rise += self._flip_one(self._width - 1 - x, self._height - 1 - y)
        return rise

    def _flip_one(self, x: int, y: int) -> int:
        before = self._cost_around(x, y)
        self._toggle(x, y)
        return self._cost_around(x, y) - before

    def _toggle_pair(self, x: int, y: int) -> None:
        self._toggle(x, y)
        if 2 * x + 1 != self._width or 2 * y + 1 != self._height:
            self._toggle(self._width - 1 - x, self._height - 1 - y)

    def _toggle(self, x: int, y: int) -> None:
        self._rows[y] ^= 1 << x
        self._columns[x] ^= 1 << y
        self._count += 1 if self._rows[y] >> x & 1 else -1

    def _cost_around(self, x: int, y: int) -> int:
        """The part of the cost that this cell can change."""
        cost = SHARE_COST * abs(self._count - self._wanted)
        cost += self._line_cost(self._rows[y], self._width, y == 0 or y == self._height - 1)
        cost += self._line_cost(self._columns[x], self._height, x == 0 or x == self._width - 1)
        for top in range(max(y - 2, 0), min(y + 1, self._height - 2)):
            cost += OPEN_COST * popcount(_starts(self._rows[top] & self._rows[top + 1] & self._rows[top + 2], 3))
        for top in range(max(y - 1, 0), min(y + 1, self._height - 1)):
            blocks = ~(self._rows[top] | self._rows[top + 1]) & (1 << self._width) - 1
            cost += CLUMP_COST * popcount(_starts(blocks, 2))
        return cost

    def _line_cost(self, whites: int, length: int, is_edge: bool) -> int:
        cost = FAULT_COST * popcount(_lone(whites)) + FAULT_COST * popcount(_starts(whites, self._longest + 1))
        cost += WALL_COST * popcount(_starts(~whites & (1 << length) - 1, 3 if is_edge else 4))
        return cost + (THIN_EDGE_COST * max(length // 2 - popcount(whites), 0) if is_edge else 0)

    def _is_valid(self) -> bool:
        longest = 0
        for line in range(self._height + self._width):
            whites = self._rows[line] if line < self._height else self._columns[line - self._height]
            if not whites:
                return False
            while _starts(whites, longest + 1):
                longest += 1
        least = LEAST_WHITE_PERCENT if self._longest > LONG_RUN else SHORT_RUNS_PERCENT
        return (
            min(LONG_RUN, self._longest - 1, max(self._width, self._height)) <= longest <= self._longest
            and 100 * self._count >= least * self._width * self._height
            and self._is_connected()
        )

    def _is_connected(self) -> bool:
        """Floods from the first row. `reached` has an empty row at either end."""
        reached, grown, count = self._reached, self._rows[0], 0
        clear_items(reached, self._height + 2)
        reached[1] = grown & -grown
        while grown:
            grown = 0
            for y in range(1, self._height + 1):
                row = reached[y]
                reached[y] |= self._rows[y - 1] & (row << 1 | row >> 1 | reached[y - 1] | reached[y + 1])
                grown |= row ^ reached[y]
        for y in range(1, self._height + 1):
            count += popcount(reached[y])
        return count == self._count

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)


def _starts(cells: int, length: int) -> int:
    """The cells of a line that begin `length` in a row."""
    for _ in range(1, length):
        cells &= cells >> 1
    return cells


def _lone(cells: int) -> int:
    return cells & ~(cells << 1 | cells >> 1)
