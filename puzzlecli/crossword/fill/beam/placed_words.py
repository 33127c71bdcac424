"""The rules between entries, for a search that jumps from one partial fill to another instead of backtracking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.native.arena import Arena

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.duplicates import Duplicates
    from puzzlecli.native.intrinsics import Ints


class PlacedWords:
    """A stack of the words that are placed in `duplicates`."""

    def __init__(self, duplicates: Duplicates, slots: int) -> None:
        self.duplicates, self._memory = duplicates, Arena()
        self._stack, self.count, self.work = self._memory.ints(slots), 0, 0

    def push(self, slot: int, word: int) -> bool:
        """Place a word, unless a rule forbids it."""
        self.work += 8 if self.duplicates.checks_roots else 0
        if not self.duplicates.allows(slot, word) or self.duplicates.is_dupe(slot, word):
            return False
        self._place(slot, word)
        return True

    def _place(self, slot: int, word: int) -> None:
        self.duplicates.place(slot, word)
        self._stack[self.count] = slot
        self.count += 1

    def pop_to(self, count: int) -> None:
        while self.count > count:
            self.count -= 1
            self.duplicates.remove(self._stack[self.count])

    def change_to(self, base: int, slots: Ints, indexes: Ints, words: Ints, count: int) -> int:
        """Above the first `base`, hold just these words, which obey the rules. -1 is no word.

        `indexes` says where each slot is in `slots`. The words that stay go back first, so those that many partial
        fills share sink to the bottom and are left alone.
        """
        agreed, height = base, self.count
        while agreed < height and self._agrees(self._stack[agreed], indexes, words):
            agreed += 1
        for level in range(height - 1, agreed - 1, -1):
            slot = self._stack[level]
            if not self._agrees(slot, indexes, words):
                self._stack[level] = -1
            self.duplicates.remove(slot)
        self.count = agreed
        for level in range(agreed, height):
            if self._stack[level] >= 0:
                self._place(self._stack[level], words[indexes[self._stack[level]]])
        for index in range(count):
            if words[index] >= 0 and self.duplicates.placed[slots[index]] < 0:
                self.push(slots[index], words[index])  # Not `_place`, since this also looks up the word's roots.
        self.work += (count >> 4) + ((height - agreed) >> (2 if self.duplicates.only_repeats else 0))
        return 0

    def _agrees(self, slot: int, indexes: Ints, words: Ints) -> bool:
        return self.duplicates.placed[slot] == words[indexes[slot]]
