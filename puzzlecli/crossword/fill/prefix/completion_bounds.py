"""The best-completion bound: for each slot and prefix, the most that the rest of a word can add.

A cell's points are divided between its two slots, letter by letter, so the slots' figures add up to a bound on a fill.
Any division is sound, and three are kept. Two give all of the points to the across slot, or to the down slot. The third
is tuned by message passing (MPLP), so that a letter is worth little to one slot if it leaves the other only poor words.
It is the tightest while few cells are filled. Figures are whole numbers of 1/UNIT points.
"""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.crossword.fill.prefix.completions import AHEAD, FIELDS, LETTER, PARENT, PLACE, SCORE
    from puzzlecli.native.intrinsics import longs_from
    from puzzlecli.search.codes import EXHAUSTED, PAUSED

    UNIT = 256
    TUNED, ACROSS, DOWN, DIVISIONS, TUNING = range(5)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.network import Network
    from puzzlecli.crossword.fill.prefix.completions import Completions
    from puzzlecli.native.intrinsics import Ints

NONE = -(1 << 60)  # The figure of a prefix or a letter that is in no fill.


class CompletionBounds(Kernel):
    """Takes finished `completions`. Each slot sends messages `rounds` times, and then gets its figures."""

    def __init__(self, network: Network, completions: Completions, points: Sequence[int], rounds: int) -> None:
        Kernel.__init__(self)
        self.completions = completions
        memory = self._memory = Arena()
        self._variables, self._slots, self._letters = len(network.cells), len(network.slots), len(points)
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._mate, self._points = memory.ints_of(network.mate), memory.ints_of(points)
        self._open_cells = memory.ints_of(map(len, network.open_variables))
        sizes = [self.completions.size[slot] for slot in range(self._slots)]
        self._start = memory.longs(self._slots + 1)  # Of each slot's figures.
        for index, end in enumerate(accumulate(sizes), 1):
            self._start[index] = DIVISIONS * end
        self._best, self._so_far = memory.longs(DIVISIONS * sum(sizes)), memory.longs(max(sizes, default=0))
        self._messages = memory.longs(len(network.variable) * self._letters)  # By place and letter.
        table = max(network.lengths, default=0) * self._letters  # By letter and place in one slot.
        self._worth, self._most_with = memory.longs(table), memory.longs(table)
        self._turn, self._turns = 0, rounds * self._slots

    def advance(self, until: int) -> int:
        while self._turn < self._turns + self._slots:
            if self.work >= until:
                return PAUSED
            slot = self._turn % self._slots
            if self._turn < self._turns:
                self._weigh(slot, TUNING)
                self._complete(slot, TUNED)
                self._send(slot)
            else:
                for division in range(DIVISIONS):
                    self._weigh(slot, division)
                    self._complete(slot, division)
            self._turn += 1
            self.work += 1 + self.completions.size[slot] // 4
        return EXHAUSTED

    def best(self, slot: int, prefix: int) -> Ints:
        """A figure for each division."""
        return longs_from(self._best, self._start[slot] + DIVISIONS * (prefix - self.completions.root[slot]))

    def _weigh(self, slot: int, division: int) -> None:
        """Each letter's worth at each place: the slot's part, or in tuning all, with the crossing slot's message."""
        for place in range(self._first[slot], self._first[slot + 1]):
            mate = self._mate[place]
            for letter in range(self._letters):
                worth = self._points[letter]
                worth *= UNIT
                own = self._messages[place * self._letters + letter]
                other = self._messages[mate * self._letters + letter] if mate >= 0 else 0
                if own == NONE or other == NONE:
                    worth = NONE
                elif division == TUNING or mate < 0:
                    worth += other
                elif division != TUNED:
                    worth *= (place < mate) == (division == ACROSS)
                elif place < mate:
                    worth = (worth + other - own) >> 1
                else:
                    worth -= (worth + own - other) >> 1
                self._worth[(place - self._first[slot]) * self._letters + letter] = worth

    def _complete(self, slot: int, division: int) -> None:
        """The figures, from the words back to the empty prefix."""
        root, size = self.completions.root[slot], self.completions.size[slot]
        best = longs_from(self._best, self._start[slot] + division)
        prefixes = longs_from(self.completions.prefixes, FIELDS * root)
        for prefix in range(size):
            is_word = not self.completions.next_letters[AHEAD * (root + prefix)]
            best[DIVISIONS * prefix] = prefixes[FIELDS * prefix + SCORE] * UNIT if prefix and is_word else NONE
        for prefix in range(size - 1, 0, -1):
            at = FIELDS * prefix
            worth = self._worth[prefixes[at + PLACE] * self._letters + prefixes[at + LETTER]]
            if worth != NONE and best[DIVISIONS * prefix] != NONE:
                parent = DIVISIONS * (prefixes[at + PARENT] - root)
                best[parent] = max(best[parent], worth + best[DIVISIONS * prefix])

    def _send(self, slot: int) -> None:
        """Tell each cell an equal part of what the slot's best word with each letter there is worth."""
        root, first = self.completions.root[slot], self._first[slot]
        best = longs_from(self._best, self._start[slot])
        prefixes = longs_from(self.completions.prefixes, FIELDS * root)
        for item in range((self._first[slot + 1] - first) * self._letters):
            self._most_with[item] = NONE
        for prefix in range(1, self.completions.size[slot]):
            at = FIELDS * prefix
            where, before = prefixes[at + PLACE] * self._letters + prefixes[at + LETTER], prefixes[at + PARENT] - root
            if self._so_far[before] == NONE or self._worth[where] == NONE or best[DIVISIONS * prefix] == NONE:
                self._so_far[prefix] = NONE
            else:
                self._so_far[prefix] = self._so_far[before] + self._worth[where]
                self._most_with[where] = max(self._most_with[where], self._so_far[prefix] + best[DIVISIONS * prefix])
        for item in range((self._first[slot + 1] - first) * self._letters):
            most = self._most_with[item]
            message = NONE if most == NONE else _floor_part(most, self._open_cells[slot]) - self._worth[item]
            self._messages[first * self._letters + item] = message


def _floor_part(whole: int, parts: int) -> int:
    """C and Python round a negative quotient differently."""
    return whole // parts if whole >= 0 else -((parts - 1 - whole) // parts)
