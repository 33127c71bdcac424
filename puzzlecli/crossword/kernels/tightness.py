"""Finds the part of a grid that is likeliest to have no fill, where a proof is shortest.

A slot's *freedom* is the logarithm of its number of words. A crossing's *load* is minus that of the chance that its
two slots agree. Some slots whose crossings' loads add up to more than their freedoms are expected to have no fill. So
each load is shared between its two slots, as evenly for their freedoms as can be. The slots that still carry most for
their freedom, their *density*, are the tightest set (a densest subgraph).
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bytes_from, clear_items, doubles_from, lowest_bit

    MOST_SAMPLED = 64  # Of a slot's words, for the shares of its letters.
if TYPE_CHECKING:
    from puzzlecli.crossword.kernels.domains import Domains
    from puzzlecli.native.intrinsics import Doubles

import os
MCO, MSA = 1000, 256
ROUNDS = 30  # Of evening out the loads.
DENSITY_WEIGHT = float(os.environ.get("KD", 40))
LENGTH_WEIGHT = float(os.environ.get("KL", 0.2))
UNCROSSED = 1e100  # The penalty of a cell in only one slot, which is chosen last.


class Tightness:
    """`penalties` has a factor for each variable, which is least where the grid is tightest."""

    def __init__(self, domains: Domains) -> None:
        self._domains, self._memory = domains, Arena()
        self.most_counted, self.most_sampled = MCO, MSA
        self._at_root = self._memory.doubles(self._domains.first[domains.slots] * domains.letters)  # Each place's counts.
        self.penalties = self._memory.doubles(domains.variables)
        if self._domains.reset():
            self._set_penalties()

    def _set_penalties(self) -> None:
        domains = self._domains
        for place in range(domains.first[domains.slots]):
            stride = 1 + domains.sizes[domains.slot_of[place]] // (16 * MOST_SAMPLED)
            self._count_letters(place, stride, doubles_from(self._at_root, place * domains.letters))
        densities = self._densities()
        for variable in range(domains.variables):
            one, other = domains.slot_of[domains.place_of[variable]], domains.crossing(domains.place_of[variable])
            self.penalties[variable] = UNCROSSED
            if other >= 0:
                tightness = DENSITY_WEIGHT * min(densities[one], densities[other])
                tightness += LENGTH_WEIGHT * (domains.length(one) + domains.length(other))
                self.penalties[variable] = math.exp(-min(tightness, 200))

    def _count_letters(self, place: int, stride: int, counts: Doubles) -> None:
        slot = self._domains.slot_of[place]
        words, length = self._domains.words(slot), self._domains.length(slot)
        letters = bytes_from(self._domains.text(slot), place - self._domains.first[slot])
        clear_items(counts, self._domains.letters)
        index = 0
        while index < self._domains.sizes[slot]:
            counts[letters[words[index] * length]] += 1.0
            index += stride

    def sample_letters(self, place: int, shares: Doubles) -> None:
        """About what share of its slot's words have each of a place's letters. None is 0."""
        slot, mask = self._domains.slot_of[place], self._domains.masks[self._domains.variable[place]]
        counts = doubles_from(self._at_root, place * self._domains.letters)
        if self._domains.sizes[slot] <= self.most_counted:
            counts = shares
            self._count_letters(place, 1 + self._domains.sizes[slot] // self.most_sampled, counts)
        self._domains.work += 3
        left, total = mask, 0.0
        while left:
            letter = lowest_bit(left)
            left &= left - 1
            shares[letter] = max(counts[letter], 0.25)
            total += shares[letter]
        total = 1.0 / total
        while mask:
            shares[lowest_bit(mask)] *= total
            mask &= mask - 1

    def _densities(self) -> list[float]:
        domains, scratch = self._domains, Arena()
        parts = scratch.doubles(domains.first[domains.slots])  # Each place's part of its crossing's load.
        loads, freedoms = scratch.doubles(domains.slots), scratch.doubles(domains.slots)
        for place in range(domains.first[domains.slots]):
            mate = domains.mate[place]
            if mate >= 0:
                one = doubles_from(self._at_root, place * domains.letters)
                other = doubles_from(self._at_root, mate * domains.letters)
                agreement = ones = others = 0.0
                for letter in range(domains.letters):
                    agreement += one[letter] * other[letter]
                    ones, others = ones + one[letter], others + other[letter]
                parts[place] = math.log(ones * others / max(agreement, 1.0)) / 2
                loads[domains.slot_of[place]] += parts[place]
        for slot in range(domains.slots):
            freedoms[slot] = math.log(domains.sizes[slot] + 1)
        for _ in range(ROUNDS):
            self._level(parts, loads, freedoms)
        return [loads[slot] / freedoms[slot] for slot in range(domains.slots)]

    def _level(self, parts: Doubles, loads: Doubles, freedoms: Doubles) -> None:
        """At each crossing in turn, move load to the slot of lower density."""
        for place in range(self._domains.first[self._domains.slots]):
            mate = self._domains.mate[place]
            if mate > place:
                one, other = self._domains.slot_of[place], self._domains.slot_of[mate]
                moved = (loads[one] * freedoms[other] - loads[other] * freedoms[one]) / (freedoms[one] + freedoms[other])
                moved = max(-parts[mate], min(parts[place], moved))
                parts[place], parts[mate] = parts[place] - moved, parts[mate] + moved
                loads[one], loads[other] = loads[one] - moved, loads[other] + moved
