"""Branch and bound over all boards. A node's list has the terms that agree with the tiles so far, less those cells.

To give the next cell a tile is to merge that tile's segment with the segment of the terms that avoid the cell. The
lists for the first two cells would be too large, so their segments are made as they are needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.scorer import Scorer
from puzzlecli.boggle.optimize.proof.first_cells import FirstCells
from puzzlecli.boggle.optimize.proof.terms import TermList
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.boggle.optimize.proof.term_intrinsics import MOST_POINTS, POINT_BITS, merge_terms
    from puzzlecli.native.intrinsics import bit, ints_from, longs_from, masks_from
    from puzzlecli.search.codes import DEAD, FOUND, OPEN, PAUSED

    DIGITS = 32
    UNREACHED = -0x100000  # The bound of a segment that was left out.
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from puzzlecli.boggle.optimize.proof.first_cells import Shelf
    from puzzlecli.boggle.optimize.proof.task import ProofTask
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.parallel.portfolio import Decision


class BoardSearch(Problem):
    """Finds the boards that score at least `need`. Each depth's variable is a cell, and its values are digits."""

    def __init__(self, task: ProofTask, shelf: Shelf) -> None:
        Problem.__init__(self, max(4, task.size))  # A smaller board gets cells that no path uses.
        memory, depths = Arena(), self.max_depth
        self._memory, self._first_cells, self._scorer = memory, FirstCells(shelf), Scorer(task.trie, depths)
        self.need, self._width, self._height, self._tiles = 0, task.width, task.height, len(task.tiles)
        self._cell_at, self._cells = memory.ints_of(task.order.cells), memory.ints(depths)
        self._face_of = memory.ints_of([0, *map(task.trie.faces.number, task.tiles)])
        self._capped = memory.ints_of([*[sum([1 << later for later in each]) for each in task.order.capped()], 0, 0, 0])
        self._low, self._high, self._digit = memory.ints(depths), memory.ints(depths), memory.ints(depths)
        # The lists lie end to end. For each depth: each segment's start, its bound, and the bounds of its parts.
        self._stack, self._starts = TermList(), memory.longs(DIGITS * (depths + 1))
        self._bounds, self._part_bounds = memory.ints(DIGITS * depths), memory.ints(DIGITS * DIGITS * depths)
        # The lists down to this depth are those of these digits, and a job that begins with them need not start over.
        self._built, self._built_for = 0, memory.ints(depths)
        self._one = self._other = TermList()  # The first two cells' segments.
        self._kept_one, self._kept_other = TermList(), TermList()
        self._making: Iterator[int] = iter(())
        self.assume([])

    def assume(self, decisions: Iterable[Decision]) -> None:
        for depth in range(self.max_depth):
            self._low[depth], self._high[depth] = 1, self._tiles if depth < self._width * self._height else 1
        for depth, low, high, inside in decisions:
            if not (inside and 0 <= depth < self.max_depth):
                raise ValueError("not a range of one cell's tiles")
            self._low[depth], self._high[depth] = max(low, self._low[depth]), min(high, self._high[depth])

    def sub_jobs(self, path: list[int], dropped: range) -> list[list[Decision]]:
        spans = [*[(choice, choice) for choice in path], (dropped.start, dropped.stop - 1)]
        return [[(at, self._low[at] + low, self._low[at] + high, True) for at, (low, high) in enumerate(spans)]]

    def solution(self) -> list[int]:
        return [self._digit[depth] for depth in range(self._width * self._height)]

    def start(self) -> int:
        return OPEN

    def branch(self, depth: int) -> int:
        return max(0, min(self._high[depth], self._cap(depth, 0, depth)) - self._low[depth] + 1)

    def take(self, depth: int, choice: int) -> int:
        digit = self._digit[depth] = self._low[depth] + choice
        if depth >= 2:
            if self._bounds[DIGITS * depth] + self._bounds[DIGITS * depth + digit] < min(self.need, MOST_POINTS):
                return DEAD
            if depth + 1 == self.max_depth:
                return FOUND if self._points() >= self.need else DEAD
        if self._built <= depth or self._built_for[depth] != digit:
            self._built, self._built_for[depth] = depth, digit
            if depth == 1:
                with cython.gil:
                    self._making = self._first_cells.make(self._digit[0], digit)
                return PAUSED
            if depth:
                self._descend(depth)
            self._built = depth + 1
        return OPEN

    def resume(self) -> int:
        with cython.gil:
            work = self._make_some()
        self.work += work
        if work:
            return PAUSED
        self._stack.size = 0
        self._stack.reserve(2 * (self._one.size + self._other.size))  # To move it later would take twice the memory.
        self._merge(1, self._one.terms, self._one.size, self._other.terms, self._other.size, 0)
        self._built = 2
        return OPEN

    def _make_some(self) -> int:
        """Returns the work done; or 0, once the two lists are there."""
        work = next(self._making, 0)
        if not work:
            self._one, self._other = self._first_cells.avoiding, self._first_cells.using
        return work

    def undo(self, depth: int) -> int:
        return 0

    def _descend(self, depth: int) -> int:
        starts, digit = longs_from(self._starts, DIGITS * depth), self._digit[depth]
        if depth + 2 == self.max_depth:  # Each part is one term, so there is nothing to merge.
            for following in range(self._tiles + 1):
                self._bounds[DIGITS * (depth + 1) + following] = self._unmerged_bound(depth, following)
            return 0
        ones, others = starts[1] - starts[0], starts[digit + 1] - starts[digit]
        self._stack.size = starts[DIGITS] = starts[self._tiles + 1] + 1
        self._stack.reserve(self._stack.size + ones + others)
        one, other = masks_from(self._stack.terms, starts[0]), masks_from(self._stack.terms, starts[digit])
        return self._merge(depth, one, ones, other, others, bit(self._shift(depth)) * digit)

    def _unmerged_bound(self, depth: int, following: int) -> int:
        """Of a segment of the next list, before it is made."""
        bounds = ints_from(self._part_bounds, DIGITS * DIGITS * depth + following)
        return bounds[0] + bounds[DIGITS * self._digit[depth]] if depth >= 2 else MOST_POINTS

    def _merge(self, depth: int, one: Ints, ones: int, other: Ints, others: int, offset: int) -> int:
        """Makes the next depth's list, without the segments that cannot be needed or the terms that break symmetry."""
        starts, bounds = longs_from(self._starts, DIGITS * (depth + 1)), ints_from(self._bounds, DIGITS * (depth + 1))
        shift, room, cap = self._shift(depth + 1), self._room(depth), self._cap(depth + 1, 0, depth + 1)
        for digit in range(self._tiles + 1):
            starts[digit + 1], bounds[digit] = starts[digit], UNREACHED
            if digit and (digit > cap or bounds[0] + self._unmerged_bound(depth, digit) < min(self.need, MOST_POINTS)):
                continue
            base, parts = bit(shift) * digit, ints_from(self._part_bounds, DIGITS * (DIGITS * (depth + 1) + digit))
            first = self._part(one, ones, base, shift, room, self._kept_one)
            second = self._part(other, others, base + offset, shift, room, self._kept_other)
            size = merge_terms(
                first, second, offset, base, shift - 5, masks_from(self._stack.terms, starts[digit]), parts
            )
            starts[digit + 1], most = starts[digit] + size, 0
            for following in range(1, self._tiles + 1):
                most = max(most, parts[following])
            bounds[digit] = parts[0] + most
            self.work += 8 + (size >> 3)
        return 0

    def _part(self, terms: Ints, size: int, base: int, shift: int, room: int, spare: TermList) -> Ints:
        """The terms that have the digits of `base` from this shift up, and that are within the `room`."""
        first = _first_from(terms, size, base)
        if not room:
            return masks_from(terms, first)
        return spare.keep_under(masks_from(terms, first), _first_from(terms, size, base + bit(shift)) - first, room)

    def _room(self, depth: int) -> int:
        """For each cell after the next that this depth caps, a digit that overflows if one above the cap is added."""
        room = 0
        for later in range(depth + 2, self.max_depth if self._capped[depth] or depth == 1 else 0):
            cap = self._cap(later, depth if depth > 1 else 0, depth + 1)
            room |= bit(self._shift(later)) * (31 - cap) * (cap < self._tiles)
        return room

    def _cap(self, depth: int, first: int, end: int) -> int:
        """The highest digit that symmetry allows at a depth, by the digits of some earlier ones."""
        cap = self._tiles
        for earlier in range(first, end):
            if self._capped[earlier] >> depth & 1:
                cap = min(cap, self._digit[earlier])
        return cap

    def _shift(self, depth: int) -> int:
        return POINT_BITS + 5 * (self.max_depth - 1 - depth)

    def _points(self) -> int:
        """The bound counts a word once for each set of cells that spells it, so a board that passes is scored."""
        for depth in range(self._width * self._height):
            self._cells[self._cell_at[depth]] = self._face_of[self._digit[depth]]
        if not self._scorer.score(self._cells, self._width, self._height, False):
            with cython.gil:
                raise OverflowError("a board has too many paths to be scored")
        self.work += 100
        return self._scorer.points


def _first_from(terms: Ints, size: int, least: int) -> int:
    """The index of the first of some sorted terms that is at least this."""
    first = 0
    while size:
        half = size >> 1
        if terms[first + half] < least:
            first, size = first + half + 1, size - half - 1
        else:
            size = half
    return first
