"""Draws a pattern of blocks: half-turn symmetric and connected, with every white cell in two runs.

A set of cells is an array with a mask for each row. Rows count from 1, with an empty one at either end.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import clear_items, copy_items, popcount

    WIDEST = 30  # So that a row can be shifted within a C int.
    LEAST_WHITE_PERCENT = 55
    LONG_RUN = 4  # A pattern has at least one run as long as this.
    MOST_NEW_BLOCKS = 6  # In one step.
    MOST_REFUSALS = 60  # Rejected blocks in a row, before the pattern is given up.
if TYPE_CHECKING:
    from random import Random

    from puzzlecli.kakuro.model import Cell
    from puzzlecli.native.intrinsics import Ints


class BlockPattern:
    def __init__(self, width: int, height: int, random: Random) -> None:
        if min(width, height) < 2 or max(width, height) > WIDEST:
            raise ValueError("the size is out of range")
        self._width, self._height, self._random = width, height, random.random
        self._memory = Arena()
        self._whites = self._memory.ints(height + 2)
        self._trial = self._memory.ints(height + 2)
        self._too_long = self._memory.ints(height + 2)
        self._scratch = self._memory.ints(height + 2)
        for y in range(1, self._height + 1):
            self._whites[y] = (1 << self._width) - 1

    def whites(self) -> set[Cell]:
        return {(x + 1, y) for y in range(1, self._height + 1) for x in range(self._width) if self._whites[y] >> x & 1}

    def draw(self, white_share: float, longest: int) -> bool:
        """Add blocks until no run is too long and the share is reached. False if the pattern got stuck."""
        refusals = 0
        while refusals < MOST_REFUSALS:
            is_too_long = self._find_runs(self._whites, longest + 1, self._too_long)
            if not is_too_long and self._count(self._whites) <= white_share * self._width * self._height:
                break
            place = self._one_of(self._too_long if is_too_long else self._whites)
            avoids_squares = not is_too_long or refusals < MOST_REFUSALS // 2
            refusals = (
                0
                if self._block(place % (self._width + 1), place // (self._width + 1) + 1, avoids_squares)
                else refusals + 1
            )
        return not self._find_runs(self._whites, longest + 1, self._too_long)

    def block_one_of(self, cells: list[Cell]) -> bool:
        """False if blocking any of them would break the pattern."""
        shuffled = sorted(cells, key=lambda _: self._random())
        return any(self._block(x - 1, y, avoids_squares) for avoids_squares in (True, False) for x, y in shuffled)

    def _one_of(self, cells: Ints) -> int:
        """A random cell, as row * (width + 1) + column. After 20 misses, it takes the next cell of the set."""
        row, place = self._width + 1, 0
        for _ in range(20):
            place = int(self._random() * (row * self._height - 1))
            if cells[place // row + 1] >> place % row & 1:
                break
        while not cells[place // row + 1] >> place % row & 1:
            place = (place + 1) % (row * self._height)
        return place

    def _block(self, x: int, y: int, avoids_squares: bool) -> bool:
        """Block a cell, its symmetric partner, and any one-cell runs that result, if the pattern stays valid."""
        if not (0 <= x < self._width and 1 <= y <= self._height):
            return False
        copy_items(self._trial, self._whites, self._height + 2)
        self._trial[y] &= ~(1 << x)
        self._trial[self._height + 1 - y] &= ~(1 << self._width - 1 - x)
        while self._drop_lone_cells():
            pass
        left = self._count(self._trial)
        if (
            self._count(self._whites) - left > MOST_NEW_BLOCKS
            or 100 * left < LEAST_WHITE_PERCENT * self._width * self._height
        ):
            return False
        if (
            (avoids_squares and self._adds_block_square())
            or not self._find_runs(self._trial, LONG_RUN, self._scratch)
            or not self._is_connected()
        ):
            return False
        copy_items(self._whites, self._trial, self._height + 2)
        return True

    def _drop_lone_cells(self) -> bool:
        dropped = 0
        for y in range(1, self._height + 1):
            row = self._trial[y]
            self._trial[y] &= (row << 1 | row >> 1) & (self._trial[y - 1] | self._trial[y + 1])
            dropped |= row ^ self._trial[y]
        return dropped != 0

    def _count(self, cells: Ints) -> int:
        count = 0
        for y in range(1, self._height + 1):
            count += popcount(cells[y])
        return count

    def _adds_block_square(self) -> bool:
        for y in range(1, self._height):
            if self._block_squares(self._trial, y) != self._block_squares(self._whites, y):
                return True
        return False

    def _block_squares(self, whites: Ints, y: int) -> int:
        """Two-by-two squares of blocks, which a newspaper has few of except in its corners."""
        blocks = ~(whites[y] | whites[y + 1]) & ((1 << self._width) - 1)
        corners = 1 | 1 << self._width - 2 if y == 1 or y == self._height - 1 else 0
        return blocks & blocks >> 1 & ~corners

    def _find_runs(self, whites: Ints, length: int, found: Ints) -> bool:
        """Put the cells of runs that are at least so long in `found`. False if there are none."""
        every = 0
        clear_items(found, self._height + 2)
        for y in range(1, self._height + 1):
            across = down = whites[y]
            for step in range(1, length):
                across &= across >> 1
                down &= whites[min(y + step, self._height + 1)]
            every |= across | down
            for step in range(length):
                found[y] |= across
                found[min(y + step, self._height)] |= down
                across = (across << 1) & whites[y]
        return every != 0

    def _is_connected(self) -> bool:
        """Connected, and with no empty row or column: by symmetry, it need only touch the first of each."""
        reached, grown, columns = self._scratch, self._trial[1], 0
        clear_items(reached, self._height + 2)
        reached[1] = grown & -grown
        while grown:
            grown = 0
            for y in range(1, self._height + 1):
                row = reached[y]
                reached[y] |= self._trial[y] & (row << 1 | row >> 1 | reached[y - 1] | reached[y + 1])
                grown |= row ^ reached[y]
                columns |= row
        return columns & 1 != 0 and self._count(reached) == self._count(self._trial)
