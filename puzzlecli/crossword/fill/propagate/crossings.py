"""The search that proves that there is no fill: it tries every letter of one crossing, in the grid's tightest part.

A proof must try all letters anyway, so it wants the crossing that leaves the least to search: one whose slots have few
words, and disagree on which letters are likely.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.propagate.letter_shares import LetterShares
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from math import sqrt

    from puzzlecli.native.intrinsics import bit, bytes_from, doubles_from, lowest_bit
    from puzzlecli.search.codes import DEAD

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.propagate.domains import Domains
    from puzzlecli.crossword.fill.propagate.letter_shares import LetterShares
    from puzzlecli.native.intrinsics import Doubles
    from puzzlecli.parallel.portfolio import Decision

MOST_COMPARED = 12  # The crossings whose letters are counted at each node. More cost more than they save.
DENSITY_WEIGHT = 100.0  # A cell whose density is higher by 0.01 is worth e times as many pairs of words.
LENGTH_WEIGHT = 0.2  # The same for each letter of its slots, since a long word constrains more of the grid.
UNCROSSED = 1e100  # The penalty of a cell in only one slot, which is chosen last.
ROUNDS = 30  # Of evening out densities: enough for a load to cross a newspaper's grid.


class CrossingSearch(Filler):
    def __init__(self, domains: Domains) -> None:
        Filler.__init__(self, domains, 0)
        self.max_depth = domains.variables
        self._shares, self._penalties = LetterShares(domains), self._memory.doubles(domains.variables)
        self._set_penalties(slot_densities(domains, self._shares))
        self._most_compared, self._compared = MOST_COMPARED, 0
        self._shortlist, self._costs = self._memory.ints(MOST_COMPARED + 1), self._memory.doubles(MOST_COMPARED + 1)
        self._overlaps = self._memory.doubles(domains.letters)
        self._letters_at = self._memory.bytes((self.max_depth + 1) * domains.letters)  # Each node's, in order.
        # For each node, the share of its tree that is guessed to come before each choice, and then 1.
        self._done_at = self._memory.doubles((self.max_depth + 1) * (domains.letters + 1))

    def refocus(self) -> None:
        """Find the tightest part again, under what is now assumed. No choice may be in force."""
        if self.domains.reset() and self._apply_assumptions() and self.domains.propagate():
            self._shares.count_root()
            self._set_penalties(slot_densities(self.domains, self._shares))

    def _set_penalties(self, densities: list[float]) -> None:
        """A factor for each variable's cost, which is least where the grid is tightest."""
        for variable in range(self.domains.variables):
            place = self.domains.place_of[variable]
            one, other = self.domains.slot_of[place], self.domains.crossing(place)
            self._penalties[variable] = UNCROSSED
            if other >= 0:
                tightness = DENSITY_WEIGHT * min(densities[one], densities[other])
                tightness += LENGTH_WEIGHT * (self.domains.length(one) + self.domains.length(other))
                self._penalties[variable] = math.exp(-min(tightness, 500))  # Never 0.

    def _decision(self, depth: int, choice: int) -> Decision:
        letter = self._letters_at[depth * self.domains.letters + choice]
        return self._variable_at[depth], letter, letter, True

    def snapshot(self, depth: int) -> tuple[list[int], list[tuple[int, int]], bool]:
        """For a trace: the fields of a `network.Snapshot`."""
        letters, chosen, _ = Filler.snapshot(self, depth)
        return letters, chosen, True

    def progress(self, depth: int) -> float:
        """About what share of the tree a walker at this depth has left behind."""
        share = 0.0
        for level in reversed(range(min(depth, self.max_depth) + 1)):
            at = level * (self.domains.letters + 1) + self._choice_at[level]
            share = self._done_at[at] + share * (self._done_at[at + 1] - self._done_at[at])
        return share

    def branch(self, depth: int) -> int:
        """A hinted letter goes first and then the likeliest, in case there is a fill after all."""
        self._variable_at[depth], self._mark_at[depth], self._choice_at[depth] = self._chosen, self.domains.mark, 0
        letters = bytes_from(self._letters_at, depth * self.domains.letters)
        left, count, total = self.domains.masks[self._chosen], 0, self._overlap(self._chosen)
        if self._hints[self._chosen] and left & bit(self._hints[self._chosen] - 1):
            self._overlaps[self._hints[self._chosen] - 1] += total
            total += total
        while left:
            letter, hole = lowest_bit(left), count
            while hole and self._overlaps[letters[hole - 1]] < self._overlaps[letter]:
                letters[hole] = letters[hole - 1]
                hole -= 1
            letters[hole] = letter
            left &= left - 1
            count += 1
        done = doubles_from(self._done_at, depth * (self.domains.letters + 1))
        for choice in range(count):
            done[choice + 1] = done[choice] + self._overlaps[letters[choice]] / total
        return count

    def take(self, depth: int, choice: int) -> int:
        self._letter_at[depth] = self._letters_at[depth * self.domains.letters + choice]
        self._choice_at[depth] = choice
        self.domains.restrict(self._variable_at[depth], bit(self._letter_at[depth]))
        return self._collect_work(self._evaluate(depth + 1) if self.domains.propagate() else DEAD)

    def _choose_variable(self) -> int:
        """A subtree is taken to grow as the fourth root of its crossing's pairs of words, times their overlap."""
        self._make_shortlist()
        best, least = -1, 0.0
        for index in range(self._compared):
            cost = self._overlap(self._shortlist[index])
            cost = cost * cost * cost * cost * self._costs[index]
            if best < 0 or cost < least:
                best, least = self._shortlist[index], cost
        return best

    def _make_shortlist(self) -> None:
        """The undecided cells with the fewest pairs of words, for how loose their part of the grid is."""
        self._compared = 0
        self.work += self.domains.variables >> 4
        for variable in range(self.domains.variables):
            if self.domains.masks[variable] & (self.domains.masks[variable] - 1):
                place = self.domains.place_of[variable]
                cost = self._penalties[variable] * self.domains.estimate(self.domains.slot_of[place])
                if self.domains.crossing(place) >= 0:
                    cost *= self.domains.estimate(self.domains.crossing(place))
                hole = self._compared
                while hole and self._costs[hole - 1] > cost:
                    self._costs[hole], self._shortlist[hole] = self._costs[hole - 1], self._shortlist[hole - 1]
                    hole -= 1
                self._costs[hole], self._shortlist[hole] = cost, variable
                self._compared += self._compared < self._most_compared

    def _overlap(self, variable: int) -> float:
        """How alike the two slots' letters are, up to 1 (Bhattacharyya's coefficient). Notes each letter's part."""
        left, place, total = self.domains.masks[variable], self.domains.place_of[variable], 0.0
        one, other = self._support, doubles_from(self._support, 64)
        self._shares.estimate(place, one)
        self._shares.estimate(max(place, self.domains.mate[place]), other)
        while left:
            letter = lowest_bit(left)
            left &= left - 1
            self._overlaps[letter] = sqrt(one[letter] * other[letter])
            total += self._overlaps[letter]
        return total


def slot_densities(domains: Domains, shares: LetterShares) -> list[float]:
    """Finds the part of a grid that is likeliest to have no fill, which is where a proof is shortest.

    A slot's *freedom* is the logarithm of its number of words. A crossing's *load* is minus the logarithm of the chance
    that its two slots agree. Slots whose crossings' loads add up to more than their freedoms are expected to have no
    fill. So each load is divided between its two slots, to even out every slot's *density*: its load over its freedom.
    The slots whose density stays highest are the tightest set (a densest subgraph).
    """
    memory = Arena()
    parts = memory.doubles(domains.first[domains.slots])  # Each place's part of its crossing's load.
    loads, freedoms = memory.doubles(domains.slots), memory.doubles(domains.slots)
    for place in range(domains.first[domains.slots]):
        if domains.mate[place] >= 0:
            chance = _agreement(shares.at_root(place), shares.at_root(domains.mate[place]), domains.letters)
            parts[place] = -math.log(chance) / 2
            loads[domains.slot_of[place]] += parts[place]
    for slot in range(domains.slots):
        freedoms[slot] = math.log(domains.sizes[slot] + 2)  # Never 0.
    for _ in range(ROUNDS):
        _even_out(domains, parts, loads, freedoms)
    return [loads[slot] / freedoms[slot] for slot in range(domains.slots)]


def _agreement(one: Doubles, other: Doubles, letters: int) -> float:
    agreement = ones = others = 0.0
    for letter in range(letters):
        agreement += one[letter] * other[letter]
        ones, others = ones + one[letter], others + other[letter]
    return max(agreement, 1.0) / max(ones * others, 1.0)


def _even_out(domains: Domains, parts: Doubles, loads: Doubles, freedoms: Doubles) -> None:
    """At each crossing in turn, move load to the slot of lower density."""
    for place in range(domains.first[domains.slots]):
        mate = domains.mate[place]
        if mate > place:
            one, other = domains.slot_of[place], domains.slot_of[mate]
            moved = (loads[one] * freedoms[other] - loads[other] * freedoms[one]) / (freedoms[one] + freedoms[other])
            moved = max(-parts[mate], min(parts[place], moved))
            parts[place], parts[mate] = parts[place] - moved, parts[mate] + moved
            loads[one], loads[other] = loads[one] - moved, loads[other] + moved
