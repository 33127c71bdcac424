"""Bit sets for the slots that have many words, which are then filtered hundreds at a time.

`set_intrinsics.py` describes blocks, chunks, rows and sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.crossword.fill.propagate.set_intrinsics import list_set, mark_levels, narrow_set
    from puzzlecli.crossword.fill.words_by_length import CHUNK
    from puzzlecli.native.intrinsics import bit, bytes_from, copy_items, lowest_bit, masks_from, popcount
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.words_by_length import WordsByLength
    from puzzlecli.native.intrinsics import Ints


class SlotSets:
    """One search's sets, on a stack. A *record* is the masks that a slot's words last passed, and then their set.

    A record never changes, so undoing only restores where a slot's record is. That is -1 for a slot that has a list.
    """

    def __init__(self, by_length: WordsByLength, lengths: Sequence[int], most_listed: int) -> None:
        self._by_length, self._index, self._memory = by_length, by_length.letter_index(), Arena()
        self._lengths, self.at = self._memory.ints_of(lengths), self._memory.longs(len(lengths))
        blocks = max([self._index.blocks[length] for length in range(by_length.longest + 1)])
        self._largest = by_length.longest + 1 + (blocks // CHUNK + 1) * (CHUNK + 1)
        self._top, self._capacity = 0, 4 * (len(lengths) + 1) * self._largest
        self._stack = self._memory.masks(self._capacity)
        self._terms = self._memory.longs(by_length.longest * (by_length.letters + 2) + 4)
        self._scratch = self._memory.masks(2 * blocks + 2)
        self.last_work = 0  # Of making the latest record.
        wholes = {n: self._push_whole(n) if by_length.size(n) > most_listed else -1 for n in set(lengths)}
        for slot in range(len(lengths)):
            self.at[slot] = wholes[lengths[slot]]

    def _push_whole(self, length: int) -> int:
        start, left = self._top, self._by_length.first[length + 1] - self._by_length.first[length]
        for place in range(length):
            self._stack[start + place] = (bit(self._by_length.letters - 1) - 1) * 2 + 1
        self._top += length + 1
        for chunk in range(self._index.blocks[length] // CHUNK):
            self._stack[self._top] = chunk * CHUNK
            for block in range(CHUNK):
                self._stack[self._top + 1 + block] = (bit(min(left, 64) - 1) - 1) * 2 + 1 if left > 0 else 0
                left -= 64
            self._top += CHUNK + 1
        self._stack[start + length] = self._top - start - length
        return start

    def frequency(self, letters: int) -> int:
        """How common these letters are in all, out of about 16,384."""
        total, table = 0, self._index.frequencies
        for byte in range(4):
            total += table[256 * byte + ((letters >> 8 * byte) & 255)]
        if letters >> 32:
            for byte in range(4, 8):
                total += table[256 * byte + ((letters >> 8 * byte) & 255)]
        return total

    def narrow(self, slot: int, masks: Ints) -> int:
        """Give the slot a new record, of the words that fit these masks. Returns how many do."""
        length, end = self._lengths[slot], 0
        for place in range(length):
            kept, lost = masks[place], self._stack[self.at[slot] + place] & ~masks[place]
            if lost:
                letters = lost if popcount(lost) < popcount(kept) else kept
                self._terms[end], self._terms[end + 1] = popcount(letters), -1 if letters == lost else 0
                end += 2
                while letters:
                    row = place * self._by_length.letters + lowest_bit(letters)
                    self._terms[end] = row * self._index.blocks[length]
                    letters &= letters - 1
                    end += 1
        self._terms[end] = 0
        self.last_work = 5 + ((8 + end) * self._stack[self.at[slot] + length] >> 8)
        return self._push(slot, masks, masks_from(self._index.rows, self._index.start[length]))

    def keep_levels(self, slot: int, floor: int) -> int:
        """Give the slot a new record, of its words at this level or above. Returns how many they are."""
        length = self._lengths[slot]
        first, end = self._by_length.first[length], self._by_length.first[length + 1]
        mark_levels(bytes_from(self._by_length.levels, first), end - first, floor, self._scratch)
        self._terms[0], self._terms[1], self._terms[2], self._terms[3] = 1, 0, 0, 0
        self.last_work = self._index.blocks[length] >> 1
        return self._push(slot, masks_from(self._stack, self.at[slot]), self._scratch)

    def _push(self, slot: int, masks: Ints, table: Ints) -> int:
        if self._top + self._largest > self._capacity:
            with cython.gil:
                self._grow()
        length = self._lengths[slot]
        copy_items(masks_from(self._stack, self._top), masks, length)
        source, target = masks_from(self._stack, self.at[slot] + length), masks_from(self._stack, self._top + length)
        size = narrow_set(source, target, table, self._terms)
        self.at[slot] = self._top
        self._top += length + target[0]
        return size

    def _grow(self) -> int:
        longer = self._memory.masks(4 * self._capacity)
        copy_items(longer, self._stack, self._top)
        self._stack, self._capacity = longer, 4 * self._capacity
        return 0

    def list_words(self, slot: int, words: Ints) -> None:
        list_set(masks_from(self._stack, self.at[slot] + self._lengths[slot]), words, self._scratch)

    def drop(self, slot: int, before: int) -> None:
        """The slot has a list from now on. Its record is freed, if it is newer than the one at `before`."""
        self.restore(slot, before)
        self.at[slot] = -1

    def restore(self, slot: int, before: int) -> None:
        """Go back to an earlier record. Records are given up in the reverse order of their making."""
        if self.at[slot] > before:
            self._top = self.at[slot]
        self.at[slot] = before
