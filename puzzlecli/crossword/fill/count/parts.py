"""Splits undecided slots into parts that can be counted apart.

Two slots are in one part if they cross at an undecided cell or, where repeats are forbidden, might take the same
word. A part is a range of `order`, which is only ever permuted within the range that is being split.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bytes_from, clear_items, lowest_bit, masks_from
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.propagate.domains import Domains
    from puzzlecli.native.intrinsics import Ints


class Parts:
    def __init__(self, domains: Domains) -> None:
        self._domains, self._memory = domains, Arena()
        self.order = self._memory.ints_of(range(domains.slots))
        self.longest_key = self._domains.first[domains.slots] + domains.slots * (domains.slots + 2)
        self._gathered = self._memory.bytes(domains.slots)
        self._tallies = self._memory.masks(64 * domains.longest)
        self._leaf_offsets = self._memory.ints(domains.longest)
        self._hub = self._hub_links = self._links = 0  # Of the part that was gathered last.
        self._coupled = False

    def _neighbour(self, place: int) -> int:
        """The slot that crosses here if the cell is undecided, else -1."""
        mask = self._domains.masks[self._domains.variable[place]]
        return self._domains.crossing(place) if mask & (mask - 1) else -1

    def skip_decided(self, first: int, end: int) -> int:
        """Move the decided slots to the front, and return where the others start."""
        for index in range(first, end):
            self._gathered[self.order[index]] = 0
            if self._domains.sizes[self.order[index]] == 1:
                self.order[index], self.order[first] = self.order[first], self.order[index]
                first += 1
        return first

    def gather(self, first: int, end: int) -> int:
        """Move the part of the slot at `first` to the front, and return where it ends."""
        self._hub_links, self._links, self._coupled = -1, 0, False
        index, stop = first, self._pull(self.order[first], first)
        while index < stop:
            stop = self._pull_neighbours(self.order[index], stop, end)
            index += 1
        self._domains.work += 2 * (stop - first)
        return stop

    def _pull_neighbours(self, slot: int, stop: int, end: int) -> int:
        links = 0
        for place in range(self._domains.first[slot], self._domains.first[slot + 1]):
            if self._neighbour(place) >= 0:
                links += 1
                stop = self._pull(self._neighbour(place), stop)
        self._links += links
        if links > self._hub_links:
            self._hub, self._hub_links = slot, links
        if self._domains.duplicates.active:
            for index in range(end):
                if self.order[index] != slot and self._could_repeat(slot, self.order[index]):
                    self._coupled = True
                    stop = self._pull(self.order[index], stop) if index >= stop else stop
        return stop

    def _pull(self, slot: int, stop: int) -> int:
        if self._gathered[slot]:
            return stop
        self._gathered[slot] = 1
        index = stop
        while self.order[index] != slot:
            index += 1
        self.order[index], self.order[stop] = self.order[stop], slot
        return stop + 1

    def _could_repeat(self, one: int, other: int) -> bool:
        if self._domains.length(one) != self._domains.length(other) or self._domains.sizes[other] == 1:
            return False
        for offset in range(self._domains.length(one)):
            mask = self._domains.masks[self._domains.variable[self._domains.first[one] + offset]]
            if not mask & self._domains.masks[self._domains.variable[self._domains.first[other] + offset]]:
                return False
        return True

    def is_star(self, first: int, end: int) -> bool:
        """Whether the last part is one slot and others that cross only it, with a count that fits 64 bits."""
        if self._coupled or self._hub_links != end - first - 1 or self._links != 2 * self._hub_links:
            return False
        most = 1.0
        for index in range(first, end):
            most *= self._domains.sizes[self.order[index]]
        return most < 1e19

    def count_star(self) -> int:
        """The sum, over the hub's words, of the product of the words that each crossing slot then has."""
        hub, leaves, total = self._hub, 0, 0
        words, length = self._domains.words(hub), self._domains.length(hub)
        if self._hub_links == 0 and not self._domains.duplicates.active:
            return self._domains.sizes[hub]
        for offset in range(length):
            place = self._domains.first[hub] + offset
            if self._neighbour(place) >= 0:
                self._tally_leaf(self._domains.mate[place], masks_from(self._tallies, 64 * leaves))
                self._leaf_offsets[leaves] = offset
                leaves += 1
        for index in range(self._domains.sizes[hub]):
            letters = bytes_from(self._domains.text(hub), words[index] * length)
            ways = 1 if self._allows(hub, words[index]) else 0
            for leaf in range(leaves):
                ways *= self._tallies[64 * leaf + letters[self._leaf_offsets[leaf]]]
            total += ways
        self._domains.work += self._domains.sizes[hub] >> 3
        return total

    def _tally_leaf(self, place: int, tally: Ints) -> None:
        slot = self._domains.slot_of[place]
        words, length = self._domains.words(slot), self._domains.length(slot)
        letters = bytes_from(self._domains.text(slot), place - self._domains.first[slot])
        clear_items(tally, self._domains.letters)
        for index in range(self._domains.sizes[slot]):
            tally[letters[words[index] * length]] += self._allows(slot, words[index])
        self._domains.work += 1 + (self._domains.sizes[slot] >> 4)

    def _allows(self, slot: int, word: int) -> bool:
        return not self._domains.duplicates.active or self._domains.duplicates.allows(slot, word)

    def write_key(self, first: int, end: int, key: Ints) -> None:
        """All that a part's count depends on: its slots, their decided letters, and the placed words that fit them."""
        self._sort(first, end)
        size = 0
        for index in range(first, end):
            slot = self.order[index]
            key[size + 1] = 2 * slot
            size = self._write_letters(slot, key, size + 1)
            for other in range(self._domains.slots if self._domains.duplicates.active else 0):
                word = self._domains.duplicates.placed[other]
                same_length = word >= 0 and self._domains.length(other) == self._domains.length(slot)
                if same_length and self._fits_decided(slot, word):
                    size += 1
                    key[size] = 2 * word + 1
        key[0] = size
        self._domains.work += 4 + size

    def _sort(self, first: int, end: int) -> None:
        for index in range(first + 1, end):
            slot, hole = self.order[index], index
            while hole > first and self.order[hole - 1] > slot:
                self.order[hole] = self.order[hole - 1]
                hole -= 1
            self.order[hole] = slot

    def _write_letters(self, slot: int, key: Ints, size: int) -> int:
        packed = 0
        for offset in range(self._domains.length(slot)):
            mask = self._domains.masks[self._domains.variable[self._domains.first[slot] + offset]]
            code = 255 if mask & (mask - 1) else lowest_bit(mask)
            packed = packed << 8 | code
            if offset & 3 == 3 or offset + 1 == self._domains.length(slot):
                size += 1
                key[size], packed = packed, 0
        return size

    def _fits_decided(self, slot: int, word: int) -> bool:
        letters = bytes_from(self._domains.text(slot), word * self._domains.length(slot))
        for offset in range(self._domains.length(slot)):
            mask = self._domains.masks[self._domains.variable[self._domains.first[slot] + offset]]
            if not mask & (mask - 1) and lowest_bit(mask) != letters[offset]:
                return False
        return True

    def choose_variable(self, first: int, end: int) -> int:
        """A crossing of two slots that have few words and many other crossings."""
        best, least = -1, 1e300
        for index in range(first, end):
            slot = self.order[index]
            for place in range(self._domains.first[slot], self._domains.first[slot + 1]):
                variable, other = self._domains.variable[place], self._neighbour(place)
                if self._domains.masks[variable] & (self._domains.masks[variable] - 1):
                    size = 1.0 * self._domains.sizes[slot]
                    if other < 0:
                        size *= 1e30
                    else:
                        size *= self._domains.sizes[other]
                        links = self._degree(slot) * self._degree(other)
                        size /= links * links
                    if size < least:
                        best, least = variable, size
        return best

    def _degree(self, slot: int) -> int:
        links = 0
        for place in range(self._domains.first[slot], self._domains.first[slot + 1]):
            links += self._neighbour(place) >= 0
        return links
