"""A trie for each column slot, over its open cells only. A node's children lie together, in the order of its mask."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, bytes_from, popcount
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.propagate.domains import Domains


class ColumnTries:
    """`top_value` is the highest value of a word below a node. A leaf's `children` is its word's number."""

    def __init__(self, domains: Domains, columns: Sequence[int], points: Sequence[int], by_words: bool) -> None:
        """The slots' words must be in sorted order, as they are after the first `reset` if duplicates are allowed."""
        self._domains, self._memory, self._by_words = domains, Arena(), by_words
        most = sum([1 + self._domains.sizes[slot] * self._domains.length(slot) for slot in columns])
        self.masks, self.children, self.top_value = (
            self._memory.masks(most),
            self._memory.ints(most),
            self._memory.longs(most),
        )
        self._first_word, self._end_word = self._memory.ints(most), self._memory.ints(most)
        self._points = self._memory.ints_of(points)
        self._size = 0

    def build(self, slot: int) -> int:
        """Build one slot's trie, level by level, and return its root."""
        root = level = self._size
        self._size += 1
        self._end_word[root] = self._domains.sizes[slot]
        for offset in range(self._domains.length(slot)):
            if self._domains.variable[self._domains.first[slot] + offset] < self._domains.variables:
                level_end = self._size
                for node in range(level, level_end):
                    self._add_children(node, slot, offset)
                level = level_end
        for node in range(level, self._size):
            word = self._domains.words(slot)[self._first_word[node]]
            self.children[node] = self._domains.first_number(slot) + word
            self.top_value[node] = self.word_value(slot, word, True)
        for node in range(level - 1, root - 1, -1):
            self.top_value[node] = self.top_value[self.children[node]]
            for child in range(self.children[node], self.children[node] + popcount(self.masks[node])):
                self.top_value[node] = max(self.top_value[node], self.top_value[child])
        return root

    def _add_children(self, node: int, slot: int, offset: int) -> None:
        words, length = self._domains.words(slot), self._domains.length(slot)
        letters = bytes_from(self._domains.text(slot), offset)
        self.children[node] = self._size
        for index in range(self._first_word[node], self._end_word[node]):
            letter = bit(letters[words[index] * length])
            if not self.masks[node] & letter:
                self.masks[node] |= letter
                self._first_word[self._size] = index
                self._size += 1
            self._end_word[self._size - 1] = index + 1

    def word_value(self, slot: int, word: int, crossed_too: bool) -> int:
        """What a word adds to the score. A crossed cell's points count in its column, not in its row."""
        length = self._domains.length(slot)
        value = self._domains.by_length.scores[self._domains.first_number(slot) + word] if self._by_words else 0
        for offset in range(length):
            place = self._domains.first[slot] + offset
            is_open = self._domains.variable[place] < self._domains.variables
            if is_open and (crossed_too or self._domains.mate[place] < 0):
                value += self._points[self._domains.text(slot)[word * length + offset]]
        return value
