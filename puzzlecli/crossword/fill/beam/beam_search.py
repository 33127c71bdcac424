"""Beam search: fills a region a cell at a time, keeping after each only the partial fills with the best estimates.

Each partial fill chooses its own next cell. Its letters there are *candidates*, ranked by their chances alone, and
only the better ones are made into partial fills and estimated in full. It finds good fills, and proves nothing.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from math import log

    from puzzlecli.crossword.fill.beam.partial_fills import BOUND, ESTIMATE, KEY, TOTALS
    from puzzlecli.crossword.fill.beam.word_sets import NAT
    from puzzlecli.native.intrinsics import clear_items, copy_items, ints_from, longs_from
    from puzzlecli.search.codes import CUT_OFF, FOUND, PAUSED

    SURPLUS = 2  # Candidates that are made for each place in the beam.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.beam.partial_fills import PartialFills
    from puzzlecli.native.intrinsics import Ints


class Beam(Kernel):
    """Answers FOUND with a fill that scores at least `need`, or CUT_OFF. Either way `fills` is left at its last row."""

    def __init__(self, fills: PartialFills, most_width: int, most_bytes: int) -> None:
        Kernel.__init__(self)
        if most_width < 1:
            raise ValueError("no such width")
        self.fills, self._memory, self._most_width = fills, Arena(), most_width
        memory, most_rows = self._memory, SURPLUS * most_width
        most_candidates = most_width * max(SURPLUS, fills.sets.by_length.letters)
        self._row_items = max(most_bytes // 4, 2 * SURPLUS * fills.most_row_size)
        self._rows, self._totals = memory.ints(self._row_items), memory.longs(2 * most_rows * TOTALS)
        self._kept, self._cell_of = memory.ints(most_rows), memory.ints(2 * most_rows)
        self._parents, self._letters = memory.ints(most_candidates), memory.ints(most_candidates)
        self._values, self._scratch = memory.longs(most_candidates), memory.longs(most_candidates)
        self._chosen, self._table = memory.ints(most_rows), memory.ints(2 * most_rows)
        self.need, self.merges = -(2**45), True
        self.width = self.score = self.cells_left = self._candidates = self._next = self._made = self._base = 0
        self._parent, self._is_started, self._is_ready = -1, False, False

    def begin(self, width: int) -> None:
        """Start on the region that `fills` has now. The width is lowered to what there is room for."""
        room = self._row_items // (2 * SURPLUS * max(1, self.fills.row_size))
        self.width, self.cells_left = max(1, min(width, self._most_width, room)), self.fills.cells
        self._is_started, self._is_ready = False, True

    def advance(self, until: int) -> int:
        if not self._is_ready:
            return CUT_OFF
        if not self._is_started:
            self._start()
        while not self.fills.sets.is_full:
            while self._next < self._candidates:
                self.work += self.fills.collect_work()
                if self.work >= until:
                    return PAUSED
                self._make(self._chosen[self._next])
                self._next += 1
            if not (self._made and self.cells_left):
                break
            self._next_level()
        self.work += self.fills.collect_work()
        self._is_ready = False
        if self.fills.sets.is_full:
            return CUT_OFF
        if self._made:
            return self._conclude()
        self._select(max(0, self._parent))  # If the region itself is a dead end, all of its cells are open.
        return CUT_OFF

    def _start(self) -> int:
        self._is_started, self._base, self._next, self._candidates, self._parent = True, 0, 0, 0, -1
        self._select(0)
        self._made = self.fills.start() and self._totals[BOUND] >= self.need
        return 0

    def _row(self, index: int) -> Ints:
        return ints_from(self._rows, index * self.fills.row_size)

    def _select(self, index: int) -> None:
        self.fills.select(self._row(index), longs_from(self._totals, index * TOTALS))

    def _next_level(self) -> None:
        """Keep the best of the rows just made, and choose candidates from them. New rows go in the other half."""
        for index in range(self._made):
            self._values[index] = self._totals[(self._base + index) * TOTALS + ESTIMATE]
        count = 0
        for index in range(self._choose_highest(self._made, self.width, self._kept)):
            parent = self._base + self._kept[index]
            self._select(parent)
            self._cell_of[parent] = self.fills.next_cell()
            others = self.fills.estimate_without(self._cell_of[parent])
            for option in range(self.fills.list_options(self._cell_of[parent])):
                self._parents[count], self._letters[count] = parent, self.fills.options[option]
                self._values[count] = others + cython.cast(cython.int, NAT * log(self.fills.chances[option]))
                count += 1
        self._candidates = self._choose_highest(count, SURPLUS * self.width, self._chosen)
        self._base, self._next, self._made, self._parent = SURPLUS * self.width - self._base, 0, 0, -1
        self.cells_left -= 1
        self.work += count
        clear_items(self._table, 2 * self._candidates)

    def _make(self, candidate: int) -> int:
        parent, child = self._parents[candidate], self._base + self._made
        if parent != self._parent:
            self._parent = parent
            self._select(parent)
            self.fills.place_words()
        self._copy(child, parent)
        self._select(child)
        self.nodes += 1
        is_alive = self.fills.fill(self._cell_of[parent], self._letters[candidate])
        if is_alive and self._totals[child * TOTALS + BOUND] >= self.need and not (self.merges and self._merge(child)):
            self._made += 1
        return 0

    def _copy(self, target: int, source: int) -> None:
        copy_items(self._row(target), self._row(source), self.fills.row_size)
        copy_items(longs_from(self._totals, target * TOTALS), longs_from(self._totals, source * TOTALS), TOTALS)
        self.work += self.fills.row_size >> 7

    def _merge(self, child: int) -> bool:
        """Rows that differ only in finished slots would crowd out the rest, so only the one that scores most stays."""
        key, buckets = self._totals[child * TOTALS + KEY], 2 * self._candidates
        bucket = (key >> 31) * buckets >> 32
        while self._table[bucket]:
            other = self._table[bucket] - 1
            if self._totals[other * TOTALS + KEY] == key:
                if self._totals[child * TOTALS + BOUND] > self._totals[other * TOTALS + BOUND]:
                    self._copy(other, child)
                return True
            bucket = bucket + 1 if bucket + 1 < buckets else 0
        self._table[bucket] = child + 1
        return False

    def _choose_highest(self, count: int, most: int, chosen: Ints) -> int:
        """List in order where the `most` highest of the first `count` values are. Returns how many that is."""
        if count <= most:
            for index in range(count):
                chosen[index] = index
            return count
        least, ties, taken = self._nth_highest(count, most - 1), most, 0
        for index in range(count):
            ties -= self._values[index] > least
        for index in range(count):
            if self._values[index] > least or (ties and self._values[index] == least):
                ties -= self._values[index] == least
                chosen[taken] = index
                taken += 1
        return taken

    def _nth_highest(self, count: int, rank: int) -> int:
        """The value of this rank among the first `count`, by Hoare's selection."""
        values, low, high = self._scratch, 0, count - 1
        copy_items(values, self._values, count)
        while low < high:
            pivot, left, right = values[rank], low, high
            while left <= right:
                while values[left] > pivot:
                    left += 1
                while values[right] < pivot:
                    right -= 1
                if left <= right:
                    values[left], values[right] = values[right], values[left]
                    left, right = left + 1, right - 1
            low, high = left if right < rank else low, right if rank < left else high
        return values[rank]

    def _conclude(self) -> int:
        best = self._base
        for index in range(self._base, self._base + self._made):
            if self._totals[index * TOTALS + BOUND] > self._totals[best * TOTALS + BOUND]:
                best = index
        self._select(best)
        self.score = self._totals[best * TOTALS + BOUND]
        return FOUND
