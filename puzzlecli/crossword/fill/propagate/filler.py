"""Search with propagation: picks the cell that is likeliest to fail, and tries it with and then without one letter."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from math import sqrt

    from puzzlecli.native.intrinsics import (
        bit,
        bytes_from,
        clear_items,
        doubles_from,
        lowest_bit,
        next_random,
        random_below,
        scramble,
    )
    from puzzlecli.search.codes import DEAD, FOUND, OPEN
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from puzzlecli.crossword.fill.propagate.domains import Domains
    from puzzlecli.native.intrinsics import Doubles
    from puzzlecli.parallel.portfolio import Decision


class Support:
    """Weighs a place's letters for the filler's choice: by the slot's words that have each, and their levels."""

    def __init__(self, domains: Domains) -> None:
        self._domains = domains

    def weigh(self, place: int, level_weights: Doubles, support: Doubles) -> None:
        slot = self._domains.slot_of[place]
        words, length = self._domains.words(slot), self._domains.length(slot)
        letters = bytes_from(self._domains.text(slot), place - self._domains.first[slot])
        levels = bytes_from(self._domains.by_length.levels, self._domains.first_number(slot))
        clear_items(support, self._domains.letters)
        for index in range(self._domains.sizes[slot]):
            support[letters[words[index] * length]] += level_weights[levels[words[index]]]
        self._domains.work += 2 + (self._domains.sizes[slot] >> 4)


class Filler(Problem):
    def __init__(self, domains: Domains, seed: int) -> None:
        Problem.__init__(self, domains.variables * domains.letters)
        self.domains, self._memory = domains, Arena()
        self.support: Support = Support(domains)
        self.noise, self.long_tailed = 0.0, False
        self.reseed(seed)
        self._assumed = self._memory.masks(domains.variables)  # Letters that the sub-job rules out.
        self._floors = self._memory.ints(domains.slots)
        self._hints = self._memory.ints(domains.variables)  # One more than the letter to try first.
        self._saved = self._memory.ints(domains.variables)  # The same, from an earlier run. It comes before a hint.
        self._level_weights, self._support = self._memory.doubles(256), self._memory.doubles(2 * 64)
        self._variable_at = self._memory.ints(self.max_depth + 1)
        self._letter_at = self._memory.ints(self.max_depth + 1)
        self._mark_at = self._memory.longs(self.max_depth + 1)
        self._choice_at = self._memory.ints(self.max_depth + 1)
        self._chosen = 0
        self.set_level_weights([1.0] * 256)

    def reseed(self, seed: int) -> None:
        self._random = scramble(seed % 2**64)

    def assume(self, decisions: Iterable[Decision]) -> None:
        """From the next start, search only where these hold."""
        clear_items(self._assumed, self.domains.variables)
        for variable, low, high, inside in decisions:
            if not (0 <= variable < self.domains.variables and 0 <= low <= high < self.domains.letters):
                raise ValueError("no such variable or letter")
            letters = 2 ** (high + 1) - 2**low
            self._assumed[variable] |= 2**64 - 1 - letters if inside else letters

    def set_floors(self, levels: Sequence[int]) -> None:
        """From the next start, leave out each slot's words below a level. Such a search proves nothing."""
        for slot in range(self.domains.slots):
            self._floors[slot] = levels[slot]

    def set_level_weights(self, weights: Sequence[float]) -> None:
        """How much a word of each level counts in the choice of a letter."""
        for level in range(256):
            self._level_weights[level] = weights[level]

    def hint(self, letters: Sequence[int]) -> None:
        """Try these letters first wherever they are possible; -1 is no hint."""
        for variable in range(self.domains.variables):
            self._hints[variable] = max(0, min(letters[variable] + 1, self.domains.letters))

    def save_finished_areas(self) -> None:
        """Try these letters first from now on: those of each slot that is decided, with all that cross it."""
        for slot in range(self.domains.slots):
            if self._is_finished(slot):
                for place in range(self.domains.first[slot], self.domains.first[slot + 1]):
                    variable = self.domains.variable[place]
                    if variable < self.domains.variables:
                        self._saved[variable] = lowest_bit(self.domains.masks[variable]) + 1

    def _is_finished(self, slot: int) -> bool:
        for place in range(self.domains.first[slot], self.domains.first[slot + 1]):
            if self.domains.crossing(place) >= 0 and self.domains.sizes[self.domains.crossing(place)] > 1:
                return False
        return self.domains.sizes[slot] == 1

    def saved_letters(self) -> list[int]:
        """Each variable's letter in the saved areas, or else its hint, or else -1."""
        return [(self._saved[v] if self._saved[v] else self._hints[v]) - 1 for v in range(self.domains.variables)]

    def forget_saved_areas(self) -> None:
        clear_items(self._saved, self.domains.variables)

    def solution(self) -> list[int]:
        return self.domains.solution()

    def sub_jobs(self, path: list[int], dropped: range) -> list[list[Decision]]:
        return [[self._decision(*step) for step in enumerate([*path, choice])] for choice in dropped]

    def _decision(self, depth: int, choice: int) -> Decision:
        return self._variable_at[depth], self._letter_at[depth], self._letter_at[depth], choice == 0

    def snapshot(self, depth: int) -> tuple[list[int], list[tuple[int, int]], bool]:
        """For a trace: the fields of a `network.Snapshot`."""
        if not 0 <= depth <= self.max_depth:
            raise IndexError("no such depth")
        return self.domains.decided(), [(self._variable_at[depth], self._letter_at[depth])], self._choice_at[depth] == 0

    def start(self) -> int:
        possible = self.domains.reset() and self._apply_assumptions() and self.domains.propagate()
        return self._collect_work(self._evaluate(0) if possible else DEAD)

    def branch(self, depth: int) -> int:
        self._variable_at[depth] = self._chosen
        self._letter_at[depth] = self._choose_letter(self._chosen)
        self._mark_at[depth] = self.domains.mark
        return 2

    def take(self, depth: int, choice: int) -> int:
        letter, self._choice_at[depth] = bit(self._letter_at[depth]), choice
        self.domains.restrict(self._variable_at[depth], ~letter if choice else letter)
        return self._collect_work(self._evaluate(depth + 1) if self.domains.propagate() else DEAD)

    def undo(self, depth: int) -> int:
        self.domains.rewind(self._mark_at[depth])
        return 0

    def _apply_assumptions(self) -> bool:
        for variable in range(self.domains.variables):
            if not self.domains.restrict(variable, ~self._assumed[variable]):
                return False
        for slot in range(self.domains.slots):
            self.domains.keep_if_spelt(slot)
            if self._floors[slot]:
                self.domains.keep_levels(slot, self._floors[slot])
        return True

    def _evaluate(self, depth: int) -> int:
        """The state of a node at which propagation has succeeded."""
        self._chosen = self._choose_variable()
        return FOUND if self._chosen < 0 else OPEN

    def _collect_work(self, state: int) -> int:
        self.work += self.domains.work
        self.domains.work = 0
        return state

    def _choose_variable(self) -> int:
        """The undecided cell whose two slots have the fewest words relative to their failure weights (dom/wdeg)."""
        best, least = -1, 1e300
        self.work += self.domains.variables >> 4
        for variable in range(self.domains.variables):
            if self.domains.masks[variable] & (self.domains.masks[variable] - 1):
                place = self.domains.place_of[variable]
                one, other = self.domains.slot_of[place], self.domains.crossing(place)
                size, weight = self.domains.estimate(one), self.domains.weights[one]
                if other < 0:
                    size *= 1e30  # An uncrossed cell is chosen last.
                else:
                    size, weight = size * self.domains.estimate(other), weight + self.domains.weights[other]
                if size < least * weight * weight * weight:
                    best, least = variable, size / (weight * weight * weight)
        return best

    def _choose_letter(self, variable: int) -> int:
        """The letter that leaves the most words in both slots, each weighted by its level."""
        left, place = self.domains.masks[variable], self.domains.place_of[variable]
        first = self._saved[variable] if self._saved[variable] else self._hints[variable]
        if first and left & bit(first - 1):
            return first - 1
        one, other = self._support, doubles_from(self._support, 64)
        self.support.weigh(place, self._level_weights, one)
        self.support.weigh(max(place, self.domains.mate[place]), self._level_weights, other)
        best, most = 0, -1.0
        while left:
            letter = lowest_bit(left)
            left &= left - 1
            weight = one[letter] * other[letter] * self._random_factor()
            if weight > most:
                best, most = letter, weight
        return best

    def _random_factor(self) -> float:
        """From 1 to 1 + `noise`. With a long tail, any letter comes first in some one of many runs."""
        self._random = next_random(self._random)
        draw = random_below(self._random, 1 << 20) / 1048576.0
        return 1.0 / sqrt(sqrt(1.0 - draw)) if self.long_tailed else 1.0 + self.noise * draw
