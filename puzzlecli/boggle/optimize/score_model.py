"""Estimates what a change of one cell does to a board's score, from that cell and its neighbours alone.

The model is linear in the logarithm of the score. It starts with no knowledge, and learns from the boards that are
scored, by normalised least mean squares. It has a weight for:

- each face in each cell, and in any cell with so many neighbours;
- the first, second, third... copy of each face;
- each pair of neighbouring faces, and its first, second, third... copy, since a word counts only once.
"""

from __future__ import annotations

from itertools import accumulate, product
from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import clear_items, copy_items

    PAIR_COPIES = 8  # Later copies of a pair share the last weight.
    SHARED_RATE = 4  # The two weights of a face that hold all over the board learn this much faster than the rest.
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class ScoreModel:
    """Holds the weights and the board. Cell `c`'s neighbours are `neighbours[first[c] : first[c + 1]]`."""

    def __init__(self, face_count: int, width: int, height: int) -> None:
        self._faces, self._size = face_count, width * height
        self._memory = memory = Arena()
        around = _neighbours(width, height)
        self.neighbours = memory.ints_of([other for others in around for other in others])
        self.first = memory.ints_of(accumulate([0, *map(len, around)]))
        self.cells = memory.ints(self._size)
        pairs = face_count * face_count
        self._face_counts, self._pair_counts = memory.ints(face_count), memory.ints(pairs)
        self._by_cell, self._by_degree = memory.doubles(self._size * face_count), memory.doubles(9 * face_count)
        self._by_copy = memory.doubles(self._size * face_count)
        self._by_pair, self._by_pair_copy = memory.doubles(pairs), memory.doubles(pairs * PAIR_COPIES)

    def lay(self, cells: Ints) -> None:
        """Take another board, and keep what has been learnt."""
        copy_items(self.cells, cells, self._size)
        clear_items(self._face_counts, self._faces)
        clear_items(self._pair_counts, self._faces * self._faces)
        for cell in range(self._size):
            self._face_counts[cells[cell]] += 1
            for index in range(self.first[cell], self.first[cell + 1]):
                if self.neighbours[index] < cell:
                    self._pair_counts[self._pair(cells[cell], cells[self.neighbours[index]])] += 1

    def degree(self, cell: int) -> int:
        return self.first[cell + 1] - self.first[cell]

    def norm(self, cell: int) -> int:
        """About how far a `correction` of 1 at this cell moves the estimate."""
        return 2 * (1 + 2 * SHARED_RATE + 2 * self.degree(cell))

    def put(self, cell: int, face: int, correction: float) -> float:
        """Change a cell, and return the estimated gain. A correction raises later estimates of such a change."""
        lost = self._count(cell, -1, -correction)
        self.cells[cell] = face
        return self._count(cell, 1, correction) - lost

    def _pair(self, one: int, other: int) -> int:
        return min(one, other) * self._faces + max(one, other)

    def _count(self, cell: int, change: int, correction: float) -> float:
        """Count the cell's face in (1) or out (-1). Returns the sum of its weights, and then corrects them."""
        face, is_added = self.cells[cell], change > 0
        self._face_counts[face] += change
        in_cell, at_degree = cell * self._faces + face, self.degree(cell) * self._faces + face
        copy = (self._face_counts[face] - is_added) * self._faces + face
        total = self._by_cell[in_cell] + self._by_degree[at_degree] + self._by_copy[copy]
        if correction:
            self._by_cell[in_cell] += correction
            self._by_degree[at_degree] += SHARED_RATE * correction
            self._by_copy[copy] += SHARED_RATE * correction
        for index in range(self.first[cell], self.first[cell + 1]):
            pair = self._pair(face, self.cells[self.neighbours[index]])
            self._pair_counts[pair] += change
            copy = pair * PAIR_COPIES + min(self._pair_counts[pair] - is_added, PAIR_COPIES - 1)
            total += self._by_pair[pair] + self._by_pair_copy[copy]
            if correction:
                self._by_pair[pair] += correction
                self._by_pair_copy[copy] += correction
        return total


def _neighbours(width: int, height: int) -> list[list[int]]:
    steps = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
    return [
        [(y + dy) * width + x + dx for dy, dx in steps if 0 <= x + dx < width and 0 <= y + dy < height]
        for y, x in product(range(height), range(width))
    ]
