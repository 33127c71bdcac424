"""Counts fills without visiting them: independent parts multiply, and each part's count is cached.

Nodes alternate. At an even depth the choices are the parts, and the node's value is their product. At an odd
depth they are one cell's letters, and the value is their sum. `undo` folds a finished child into its parent.

A count may pass 64 bits, so it is kept as its number of 32-bit limbs, and then the limbs, lowest first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.count.parts import Parts
from puzzlecli.crossword.fill.memo import Memo
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, clear_items, copy_items, lowest_bit, popcount, uints_from
    from puzzlecli.search.codes import DEAD, OPEN

if TYPE_CHECKING:
    from collections.abc import Iterable

    from puzzlecli.crossword.fill.propagate.domains import Domains
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.parallel.portfolio import Decision


class CountByParts(Problem):
    """Never reports a solution, so a node is DEAD unless it has more to count. `count` has the answer at the end."""

    def __init__(self, domains: Domains, cache_bytes: int) -> None:
        if not domains.duplicates.only_repeats or domains.duplicates.checks_roots:
            raise ValueError("parts are independent only under no rule but that on repeats")
        Problem.__init__(self, 2 * domains.variables + 2)
        self._domains, self._parts = domains, Parts(domains)
        self._memo = Memo(self._parts.longest_key, cache_bytes)
        memory = self._memory = Arena()
        depths = self.max_depth + 2
        self._assumed = memory.masks(domains.variables)
        self._stride = domains.variables // 5 + 6  # A variable adds at most 6 bits to a count.
        self._values = memory.uints(depths * self._stride)
        self._factor, self._scratch = memory.uints(3), memory.uints(2 * self._stride)
        self._pending, self._pending_end = memory.ints(2 * (depths + domains.slots)), memory.ints(depths)
        self._first, self._end = memory.ints(depths), memory.ints(depths)  # A sum's part.
        self._variable, self._letters, self._mark = memory.ints(depths), memory.masks(depths), memory.longs(depths)
        self._choice, self._opened = memory.ints(depths), memory.bytes(depths)
        self._shared = memory.bytes(depths)  # Some of a sum's fills were given away, so its value is not the part's.

    def assume(self, decisions: Iterable[Decision]) -> None:
        """Each decision must set one letter, so that the cache's keys show it."""
        clear_items(self._assumed, self._domains.variables)
        assign(self._value(0), 0)
        for variable, low, high, inside in decisions:
            if not (inside and 0 <= variable < self._domains.variables and 0 <= low == high < self._domains.letters):
                raise ValueError("not one letter of one variable")
            self._assumed[variable] |= 2**64 - 1 - 2**low

    def can_share(self, depth: int) -> bool:
        """Only a sum can be split, and only within each product's last part: the others are then whole factors."""
        if not (depth & 1 and 0 < depth <= self.max_depth):
            return False
        return all([self._is_last_part(above) for above in range(0, depth, 2)])  # noqa: C419 (no generator in a kernel)

    def _is_last_part(self, depth: int) -> bool:
        return self._pending_start(depth) + 2 * self._choice[depth] + 2 == self._pending_end[depth]

    def sub_jobs(self, path: list[int], dropped: range) -> list[list[Decision]]:
        for depth in range(len(path) + 1):
            self._shared[depth] = 1
        return self.jobs_at(path, dropped)

    def jobs_at(self, path: list[int], choices: range) -> list[list[Decision]]:
        """The same jobs as `sub_jobs` gives, without marking them as given away."""
        above = [self._decision(depth, path[depth]) for depth in range(1, len(path), 2)]
        return [[*above, self._decision(len(path), choice)] for choice in choices]

    def _decision(self, depth: int, choice: int) -> Decision:
        return self._variable[depth], self._letter(depth, choice), self._letter(depth, choice), True

    def snapshot(self, depth: int) -> tuple[list[int], list[tuple[int, int]], bool]:
        """For a trace: the fields of a `network.Snapshot`. To choose a part is to choose no letter."""
        if not 0 <= depth <= self.max_depth:
            raise IndexError("no such depth")
        chosen = [(self._variable[depth], self._letter(depth, self._choice[depth]))] if depth & 1 else []
        return self._domains.decided(), chosen, True

    def count(self, depth: int) -> int:
        """The fills found so far by a walker at this depth: all of them, at -1."""
        below = 0
        for level in reversed(range(min(depth, self.max_depth) + 1)):
            value = as_int(self._value(level))
            below = value + below if level & 1 else value * below if self._is_last_part(level) else 0
        return as_int(self._value(0)) if depth < 0 else below

    def _value(self, depth: int) -> Ints:
        return uints_from(self._values, depth * self._stride)

    def _pending_start(self, depth: int) -> int:
        return self._pending_end[depth - 2] if depth else 0

    def start(self) -> int:
        possible = self._domains.reset()
        for variable in range(self._domains.variables):
            possible = possible and self._domains.restrict(variable, ~self._assumed[variable])
        assign(self._value(0), 0)
        return (
            OPEN if possible and self._domains.propagate() and self._open_product(0, 0, self._domains.slots) else DEAD
        )

    def branch(self, depth: int) -> int:
        self._opened[depth] = self._shared[depth] = 0
        if depth & 1:
            return popcount(self._letters[depth])
        return (self._pending_end[depth] - self._pending_start(depth)) >> 1

    def take(self, depth: int, choice: int) -> int:
        self._choice[depth] = choice
        self._opened[depth] = self._take_letter(depth, choice) if depth & 1 else self._take_part(depth, choice)
        self.work += self._domains.work
        self._domains.work = 0
        return OPEN if self._opened[depth] else DEAD

    def undo(self, depth: int) -> int:
        if depth & 1:
            if self._opened[depth]:
                add(self._value(depth), self._value(depth + 1))
            self._domains.rewind(self._mark[depth])
            return 0
        if self._opened[depth]:
            if not self._shared[depth + 1]:
                self._parts.write_key(self._first[depth + 1], self._end[depth + 1], self._memo.key)
                self._memo.store(self._value(depth + 1))
            multiply(self._value(depth), self._value(depth + 1), self._scratch)
        return self._value(depth)[0] == 0

    def abandon(self) -> None:
        """Call before a restart, so that the sums that it cuts short are not cached."""
        for depth in range(self.max_depth + 2):
            self._shared[depth] = 1

    def _open_product(self, depth: int, first: int, end: int) -> bool:
        """Count the star-shaped parts of a range and queue the others. True if any was queued."""
        assign(self._value(depth), 1)
        self._pending_end[depth] = self._pending_start(depth)
        first = self._parts.skip_decided(first, end)
        while first < end:
            stop = self._parts.gather(first, end)
            if self._parts.is_star(first, stop):
                assign(self._factor, self._parts.count_star())
                multiply(self._value(depth), self._factor, self._scratch)
            else:
                self._queue_part(depth, first, stop)
            first = stop
        return self._pending_end[depth] > self._pending_start(depth)

    def _queue_part(self, depth: int, first: int, end: int) -> None:
        """Small parts go first: one of them may count 0, and only the last can be shared."""
        hole = self._pending_end[depth]
        self._pending_end[depth] += 2
        while hole > self._pending_start(depth) and self._pending[hole - 1] - self._pending[hole - 2] > end - first:
            self._pending[hole], self._pending[hole + 1] = self._pending[hole - 2], self._pending[hole - 1]
            hole -= 2
        self._pending[hole], self._pending[hole + 1] = first, end

    def _take_part(self, depth: int, choice: int) -> bool:
        """True if the part must be searched, since its count is not cached."""
        entry = self._pending_start(depth) + 2 * choice
        first, end = self._pending[entry], self._pending[entry + 1]
        self._parts.write_key(first, end, self._memo.key)
        cached = self._memo.find()
        if cached:
            multiply(self._value(depth), uints_from(self._memo.pool, cached), self._scratch)
            return False
        variable = self._parts.choose_variable(first, end)
        self._first[depth + 1], self._end[depth + 1] = first, end
        self._variable[depth + 1], self._letters[depth + 1] = variable, self._domains.masks[variable]
        self._mark[depth + 1] = self._domains.mark
        assign(self._value(depth + 1), 0)
        return True

    def _take_letter(self, depth: int, choice: int) -> bool:
        """True if the letter leaves parts that must be searched."""
        self._domains.restrict(self._variable[depth], bit(self._letter(depth, choice)))
        if not self._domains.propagate():
            return False
        if self._open_product(depth + 1, self._first[depth], self._end[depth]):
            return True
        add(self._value(depth), self._value(depth + 1))
        return False

    def _letter(self, depth: int, choice: int) -> int:
        left = self._letters[depth]
        for _ in range(choice):
            left &= left - 1
        return lowest_bit(left)


def assign(number: Ints, value: int) -> None:
    number[0] = 2 if value >> 32 else 1 if value else 0
    number[1], number[2] = value & bit(32) - 1, value >> 32


def add(total: Ints, other: Ints) -> None:
    carry = 0
    for limb in range(1, max(total[0], other[0]) + 1):
        carry += total[limb] if limb <= total[0] else 0
        carry += other[limb] if limb <= other[0] else 0
        total[limb] = carry & bit(32) - 1
        carry >>= 32
    total[0] = max(total[0], other[0])
    if carry:
        total[0] += 1
        total[total[0]] = carry


def multiply(product: Ints, other: Ints, scratch: Ints) -> None:
    clear_items(scratch, product[0] + other[0] + 1)
    for high in range(other[0]):
        carry, factor = 0, other[high + 1]
        for low in range(1, product[0] + 1):
            carry += factor * product[low] + scratch[high + low]
            scratch[high + low] = carry & bit(32) - 1
            carry >>= 32
        scratch[high + product[0] + 1] = carry
    scratch[0] = product[0] + other[0]
    while scratch[0] and not scratch[scratch[0]]:
        scratch[0] -= 1
    copy_items(product, scratch, scratch[0] + 1)


def as_int(number: Ints) -> int:
    value = 0
    for limb in range(number[0]):
        value = value << 32 | number[number[0] - limb]
    return value
