"""A set of a board's places that takes one step at a time, 64 places in each operation."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, masks_from
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
    from puzzlecli.native.intrinsics import Ints


class Frontier:
    """Its `places` are bits, of which all outside the blocks from `low` to before `high` are 0."""

    def __init__(self, grid: PaddedGrid) -> None:
        self._grid, self._memory = grid, Arena()
        self.blocks, self.low, self.high = (self._grid.size + 63) // 64, 0, 0
        self._jump, self._shift = divmod(self._grid.stride, 64)  # From one column to the next.
        margin = self._jump + 2
        self.places = masks_from(self._memory.masks(self.blocks + 2), 1)
        self._columns = masks_from(self._memory.masks(self.blocks + 2 * margin), margin)
        self._vertical, self.long_tiles = self._memory.masks(self.blocks), self._memory.masks(self.blocks)
        for place in range(self._grid.size):
            if self._grid.faces.singles <= self._grid.cells[place] < self._grid.faces.count:
                self.long_tiles[place >> 6] |= bit(place & 63)

    def begin_at(self, place: int) -> None:
        for block in range(self.low, self.high):
            self.places[block] = 0
        self.low, self.high = place >> 6, (place >> 6) + 1
        self.places[self.low] = bit(place & 63)

    def begin_with(self, places: Ints) -> None:
        self.low, self.high = 0, self.blocks
        for block in range(self.blocks):
            self.places[block] = places[block]

    def step(self, allowed: Ints, also_allowed: Ints, free: Ints) -> bool:
        """Moves to the neighbours that are in all three sets. A long tile is its own neighbour. False if none is."""
        places, columns, jump, shift = self.places, self._columns, self._jump, self._shift
        first, end = max(0, self.low - 1), min(self.blocks, self.high + 1)
        for block in range(first, end):
            here = places[block]
            above = (here & (bit(63) - 1)) << 1 | places[block - 1] >> 63
            below = here >> 1 | (places[block + 1] & 1) << 63
            self._vertical[block], columns[block] = above | below | here & self.long_tiles[block], above | below | here
        self.low = self.high = 0
        for block in range(max(0, first - jump - 1), min(self.blocks, end + jump + 1)):
            near = self._vertical[block] | columns[block + jump] >> shift | columns[block - jump - 1] >> 1 >> 63 - shift
            near |= (columns[block - jump] & ((bit(63 - shift) - 1) * 2 + 1)) << shift
            near |= (columns[block + jump + 1] & (bit(shift) - 1)) << 1 << 63 - shift
            places[block] = near & allowed[block] & also_allowed[block] & free[block]
            if places[block]:
                self.low, self.high = self.low if self.high else block, block + 1
        for block in range(first, end):
            self._vertical[block] = columns[block] = 0
        return self.high > 0
