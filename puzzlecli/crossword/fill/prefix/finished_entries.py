"""For the prefix search: what a finished entry scores, and whether it clashes with an earlier one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.native.arena import Arena

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.entry_roots import EntryRoots
    from puzzlecli.crossword.fill.network import Network
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.words.kernels.table import WordTable


class FinishedEntries:
    """Cells are filled in order, so slots are finished in the order of their last variables, across before down."""

    def __init__(self, network: Network, repeats: bool, max_shared: int | None, roots: EntryRoots | None) -> None:
        memory = self._memory = Arena()
        self._roots = roots
        self._slots, self._distinct = len(network.slots), not repeats
        self._run = 0 if max_shared is None else min(max_shared, len(network.variable)) + 1
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._code_points = memory.ints_of([ord(letter) for letter in network.alphabet])
        self.last_variable = memory.ints_of(map(max, network.open_variables))
        self._text = memory.ints(len(network.variable))
        self._scored: WordTable | None = None
        self.top_total = 0

    def score_by(self, table: WordTable, tops: list[int], unlisted: int) -> None:
        """Take scores from a table. `tops` is the most that each slot can score."""
        self._scored, self._unlisted, self.top_total = table, unlisted, sum(tops)
        self._tops, self._spelt = self._memory.ints_of(tops), self._memory.ints(table.longest + 1)

    def close(self, slot: int, letters: Ints) -> int:
        """Note a slot's entry. Returns a slot that it clashes with, itself if that is a given entry, or -1."""
        for place in range(self._first[slot], self._first[slot + 1]):
            self._text[place] = self._code_points[letters[self._variable[place]]]
        if self._roots is not None:
            for place in range(self._first[slot], self._first[slot + 1]):
                self._roots.spell(place - self._first[slot], letters[self._variable[place]])
            if not self._roots.assign(slot, self._first[slot + 1] - self._first[slot]):
                return slot
        for other in range(self._slots if self._distinct or self._run or self._roots is not None else 0):
            lead = self.last_variable[slot] - self.last_variable[other]
            if (lead > 0 or (lead == 0 and other < slot)) and self._clash(slot, other):
                return other
        return -1

    def _clash(self, one: int, other: int) -> bool:
        length = self._first[one + 1] - self._first[one]
        alike = self._distinct and length == self._first[other + 1] - self._first[other]
        if alike and self._same(self._first[one], self._first[other], length):
            return True
        if self._roots is not None and self._roots.are_dupes(one, other):
            return True
        if self._run:
            for start in range(self._first[one], self._first[one + 1] - self._run + 1):
                for other_start in range(self._first[other], self._first[other + 1] - self._run + 1):
                    if self._same(start, other_start, self._run):
                        return True
        return False

    def _same(self, one: int, other: int, count: int) -> bool:
        for offset in range(count):
            if self._text[one + offset] != self._text[other + offset]:
                return False
        return True

    def shortfall(self, slot: int) -> int:
        """How much less a closed slot's entry scores than the slot might have."""
        if self._scored is None:
            return 0
        low, high = 0, self._scored.count
        while low < high:
            middle = (low + high) >> 1
            order = self._compare(middle, slot)
            if order == 0:
                return self._tops[slot] - self._scored.scores[middle]
            if order < 0:
                low = middle + 1
            else:
                high = middle
        return self._tops[slot] - self._unlisted

    def _compare(self, word: int, slot: int) -> int:
        size = self._scored.spell(word, self._spelt)  # type: ignore[union-attr]
        length = self._first[slot + 1] - self._first[slot]
        for offset in range(min(size, length)):
            if self._spelt[offset] != self._text[self._first[slot] + offset]:
                return self._spelt[offset] - self._text[self._first[slot] + offset]
        return size - length
