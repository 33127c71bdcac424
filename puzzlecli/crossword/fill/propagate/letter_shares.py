"""How a slot's words are divided among the letters at one of its places. It guides searches, and prunes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.propagate.filler import Support
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bytes_from, clear_items, doubles_from, lowest_bit

    MOST_COUNTED = 1000  # A slot with more words is taken to have its letters in the proportions that it began with.
    FEWEST_PAIRS = 1000  # A crossing with fewer pairs of words is soon exhausted, in any order.
    MOST_WEIGHED = 2000  # A longer list is sampled.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.propagate.domains import Domains
    from puzzlecli.native.intrinsics import Doubles


class LetterShares:
    def __init__(self, domains: Domains) -> None:
        """This resets the domains."""
        self._domains, self._memory = domains, Arena()
        places = self._domains.first[self._domains.slots]
        self._at_root, self._counts = self._memory.doubles(places * domains.letters), self._memory.ints(64)
        if self._domains.reset():
            self.count_root()

    def count_root(self) -> None:
        """Take the domains as they are now for the root."""
        for place in range(self._domains.first[self._domains.slots]):
            self._count(place)
            for letter in range(self._domains.letters):
                self.at_root(place)[letter] = self._counts[letter]

    def _count(self, place: int) -> None:
        slot = self._domains.slot_of[place]
        words, length, size = self._domains.words(slot), self._domains.length(slot), self._domains.sizes[slot]
        letters, counts = bytes_from(self._domains.text(slot), place - self._domains.first[slot]), self._counts
        clear_items(counts, self._domains.letters)
        index, stride = 0, 1 + (size - 1) // MOST_COUNTED
        while index < size:
            counts[letters[words[index] * length]] += 1
            index += stride

    def at_root(self, place: int) -> Doubles:
        """Each letter's count in a sample of the words that the slot had at the root."""
        return doubles_from(self._at_root, place * self._domains.letters)

    def estimate(self, place: int, shares: Doubles) -> None:
        """Write a share for each letter that is left to the place. None is 0, and they add up to 1."""
        size = self._domains.sizes[self._domains.slot_of[place]]
        if size <= MOST_COUNTED:
            self._count(place)
            self._domains.work += size >> 5
        self._domains.work += 2
        left = mask = self._domains.masks[self._domains.variable[place]]
        total = 0.0
        while left:
            letter = lowest_bit(left)
            left &= left - 1
            shares[letter] = max(0.25, self._counts[letter] if size <= MOST_COUNTED else self.at_root(place)[letter])
            total += shares[letter]
        total = 1.0 / total
        while mask:
            shares[lowest_bit(mask)] *= total
            mask &= mask - 1


class Lookahead(Support):
    """A dearer choice of letter, for hard grids: a word counts by how well it suits the slots that cross it.

    That is one step of belief propagation. It estimates the fills that a letter leaves, where `Support` counts words.
    """

    def __init__(self, domains: Domains) -> None:
        """This resets the domains."""
        Support.__init__(self, domains)
        self._shares, self._memory = LetterShares(domains), Arena()
        self._factors, self._offsets = self._memory.doubles(64 * domains.longest), self._memory.ints(domains.longest)

    def weigh(self, place: int, level_weights: Doubles, support: Doubles) -> None:
        slot, other = self._domains.slot_of[place], self._domains.crossing(place)
        if other < 0 or self._domains.estimate(slot) * self._domains.estimate(other) < FEWEST_PAIRS:
            Support.weigh(self, place, level_weights, support)
            return
        crossings = self._find_factors(slot, place)
        words, length, text = self._domains.words(slot), self._domains.length(slot), self._domains.text(slot)
        levels = bytes_from(self._domains.by_length.levels, self._domains.first_number(slot))
        clear_items(support, self._domains.letters)
        index, stride, total = 0, 1 + self._domains.sizes[slot] // MOST_WEIGHED, 0.0
        while index < self._domains.sizes[slot]:
            letters, weight = bytes_from(text, words[index] * length), level_weights[levels[words[index]]]
            for crossing in range(crossings):
                weight *= self._factors[64 * crossing + letters[self._offsets[crossing]]]
            support[letters[place - self._domains.first[slot]]] += weight
            total += weight
            index += stride
        for letter in range(self._domains.letters):
            support[letter] += 1e-4 * total  # The sample may have missed it.
        self._domains.work += 2 + (self._domains.sizes[slot] // stride >> 3)

    def _find_factors(self, slot: int, skipped: int) -> int:
        """Note the shares of the letters in each slot that crosses at an undecided cell. Returns how many do."""
        crossings = 0
        for place in range(self._domains.first[slot], self._domains.first[slot + 1]):
            mask = self._domains.masks[self._domains.variable[place]]
            if place != skipped and self._domains.mate[place] >= 0 and mask & (mask - 1):
                factors = doubles_from(self._factors, 64 * crossings)
                clear_items(factors, self._domains.letters)
                self._shares.estimate(self._domains.mate[place], factors)
                self._offsets[crossings] = place - self._domains.first[slot]
                crossings += 1
        return crossings
