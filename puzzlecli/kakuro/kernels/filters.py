"""Narrows the candidates of one run's open cells, by any of the one-run rules of `rules.py`.

A *combination* is a set of different digits with the right size and sum; there are at most twelve.
The exact rule tries each, and keeps the digits that some perfect matching of cells to its digits uses
(Régin's all-different filter, on bit masks).
"""

from __future__ import annotations

from array import array
from itertools import accumulate

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.kakuro.rules import ALL_DIGITS, ARRANGEMENT, BOUNDS, COMBINATION, ONLY_PLACE, PAIR, PARTNER, SUM
    from puzzlecli.native.intrinsics import as_ints, highest_bit, lowest_bit, popcount

    TOTALS = 46


def _tables() -> tuple[array[int], array[int], array[int]]:
    """Every set of digits, ordered by size and sum; where each size and sum starts; and each set with d as 10 - d."""
    groups: list[list[int]] = [[] for _ in range(10 * TOTALS)]
    keys, mirrors = [0], [0]
    for digit in range(1, 10):
        keys += [key + TOTALS + digit for key in keys]
        mirrors += [mirror | 1 << (10 - digit) for mirror in mirrors]
    for half, key in enumerate(keys):
        groups[key].append(2 * half)
    sets = [digits for group in groups for digits in group]
    return array("i", sets), array("i", accumulate(map(len, groups), initial=0)), array("i", mirrors)


_SETS, _STARTS, _MIRRORS = _tables()


class RunFilter:
    """Fill in `masks` and call `load`. Each rule then narrows `masks`, and leaves one empty if the run fails."""

    def __init__(self) -> None:
        self._sets, self._starts, self._mirrors = as_ints(_SETS), as_ints(_STARTS), as_ints(_MIRRORS)
        self._memory = Arena()
        self.masks = self._memory.ints(9)
        self._kept = self._memory.ints(9)
        self._part = self._memory.ints(9)  # Each cell's candidates within the current combination.
        self._holder = self._memory.ints(10)  # The cell that each digit is matched to.
        self._reach = self._memory.ints(10)
        self._count = self._left = self._placed = self._begin = self._end = self._free = self._tried = 0

    def load(self, count: int, left: int, placed: int) -> None:
        """`count` open cells must make `left`, or anything if that is 0, without the `placed` digits."""
        self._count, self._left, self._placed = count, left, placed
        self._begin = self._starts[count * TOTALS + left]
        self._end = self._starts[count * TOTALS + (left + 1 if left else TOTALS)]
        for cell in range(count):
            self.masks[cell] &= ~placed

    def apply(self, rule: int) -> None:
        if rule == SUM or self._count == 1:
            self._by_sum()
        elif self._count == 2 and self._left:
            self._by_partner()  # This is exact, so no later rule has anything to add.
        elif rule == BOUNDS:
            self._by_bounds()
        elif rule == COMBINATION:
            self._by_combination()
        elif rule == ONLY_PLACE:
            self._by_only_place()
        elif rule == PAIR:
            self._by_pair()
        elif rule == ARRANGEMENT:
            self._by_arrangement()

    def apply_up_to(self, rule: int) -> None:
        if rule == ARRANGEMENT or rule == SUM or (self._count <= 2 and self._left):
            self.apply(rule)
            return
        self._by_sum()
        for earlier in range(PARTNER + 1, rule + 1):
            self.apply(earlier)

    def _keep_only(self, digits: int) -> None:
        for cell in range(self._count):
            self.masks[cell] &= digits

    def _by_sum(self) -> None:
        possible = 0
        for index in range(self._begin, self._end):
            possible |= 0 if self._sets[index] & self._placed else self._sets[index]
        self._keep_only(possible)

    def _by_partner(self) -> None:
        if self._left % 2 == 0 and self._left < 20:
            self._keep_only(~(1 << self._left // 2))
        self.masks[0] &= self._complements(self.masks[1])
        self.masks[1] &= self._complements(self.masks[0])

    def _complements(self, digits: int) -> int:
        return (self._mirrors[digits >> 1] << self._left) >> 10 if self._left < 20 else 0

    def _by_bounds(self) -> None:
        least = most = 0
        for cell in range(self._count):
            if not self.masks[cell] or not self._left:
                return
            least += lowest_bit(self.masks[cell])
            most += highest_bit(self.masks[cell])
        for cell in range(self._count):
            low = max(self._left - most + highest_bit(self.masks[cell]), 1)
            high = min(self._left - least + lowest_bit(self.masks[cell]), 9)
            self.masks[cell] &= (2 << high) - (1 << low) if low <= high else 0

    def _fits(self, combination: int) -> bool:
        """Whether each cell can take one of the digits, and each digit has a cell. Sets `_part`."""
        covered = 0
        for cell in range(self._count):
            self._part[cell] = self.masks[cell] & combination
            if not self._part[cell]:
                return False
            covered |= self._part[cell]
        return covered == combination

    def _by_combination(self) -> None:
        possible = 0
        for index in range(self._begin, self._end):
            if self._sets[index] & ~possible and self._fits(self._sets[index]):
                possible |= self._sets[index]
        self._keep_only(possible)

    def _by_only_place(self) -> None:
        once = twice = 0
        for cell in range(self._count):
            twice |= once & self.masks[cell]
            once |= self.masks[cell]
        needed = once & ~twice & ALL_DIGITS
        for index in range(self._begin, self._end):
            if needed & ~self._sets[index] and self._fits(self._sets[index]):
                needed &= self._sets[index]
        for cell in range(self._count):
            if own := self.masks[cell] & needed:
                self.masks[cell] = 0 if own & (own - 1) else own

    def _by_pair(self) -> None:
        for second in range(self._count):
            pair = self.masks[second]
            for first in range(second):
                if self.masks[first] == pair and popcount(pair) == 2:
                    self._keep_only(~pair)
                    self.masks[first] = self.masks[second] = pair

    def _by_arrangement(self) -> None:
        available = 0
        for cell in range(self._count):
            available |= self.masks[cell]
            self._kept[cell] = 0
        unproved = available
        for index in range(self._begin, self._end):
            combination = self._sets[index]
            if not combination & ~available and combination & unproved and self._fits(combination):
                self._keep_matchings(combination)
                unproved = 0
                for cell in range(self._count):
                    unproved |= self.masks[cell] & ~self._kept[cell]
        for cell in range(self._count):
            self.masks[cell] = self._kept[cell]

    def _keep_matchings(self, combination: int) -> None:
        """Add to `_kept` what each cell holds in some arrangement of the combination."""
        fewest = self._count
        for cell in range(self._count):
            fewest = min(fewest, popcount(self._part[cell]))
        if fewest >= self._count - 1 and self._all_candidates_match(combination):
            for cell in range(self._count):
                self._kept[cell] |= self._part[cell]
        elif self._match(combination):
            self._keep_cycles(combination)

    def _all_candidates_match(self, combination: int) -> bool:
        """A quick test for cells that each lack at most one digit of the combination.

        Every candidate is then in some matching, unless all the cells but one lack the same digit.
        """
        lacking = lacked = 0
        for cell in range(self._count):
            lacking += self._part[cell] != combination
            lacked |= combination & ~self._part[cell]
        return lacking - popcount(lacked) < self._count - 2

    def _match(self, combination: int) -> bool:
        self._free = combination
        for cell in range(self._count):
            self._tried = 0
            if not self._augment(cell):
                return False
        return True

    def _augment(self, cell: int) -> bool:
        """Match the cell to a digit along an augmenting path."""
        if vacant := self._part[cell] & self._free:
            self._holder[lowest_bit(vacant)] = cell
            self._free &= ~(vacant & -vacant)
            return True
        while taken := self._part[cell] & ~self._tried:
            digit = lowest_bit(taken)
            self._tried |= 1 << digit
            if self._augment(self._holder[digit]):
                self._holder[digit] = cell
                return True
        return False

    def _keep_cycles(self, combination: int) -> None:
        """A cell can swap its digit for another exactly when a chain of such swaps leads back to it."""
        rest = combination
        for index in range(self._count):
            self._reach[index] = self._part[self._holder[lowest_bit(rest)]]
            rest &= rest - 1
        rest = combination
        for via in range(self._count):
            digit, onward = lowest_bit(rest), self._reach[via]
            for index in range(self._count):
                self._reach[index] |= onward & -(self._reach[index] >> digit & 1)
            rest &= rest - 1
        rest = combination
        for _ in range(self._count):
            digit = lowest_bit(rest)
            cell = self._holder[digit]
            self._kept[cell] |= self._part[cell] & self._leading_to(digit, combination)
            rest &= rest - 1

    def _leading_to(self, digit: int, combination: int) -> int:
        sources = 0
        for index in range(self._count):
            sources |= combination & -combination & -(self._reach[index] >> digit & 1)
            combination &= combination - 1
        return sources
