"""The words that a grid can use, grouped by length, with a byte for each letter. Threads share it, read only."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, bytes_from, copy_items, lowest_bit, masks_from, popcount

    CHUNK = 8  # A row is padded to a multiple of so many blocks, of 64 words each.
    USUAL_SCORES = 128  # A curve is tabulated for these, from 0.
if TYPE_CHECKING:
    from collections.abc import Callable, Collection

    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.words.kernels.table import WordTable


MOST_LETTERS = 64  # A set of letters is one machine word.
LEVELS = 256
LEVELS_PER_DEVIATION = 32


class WordsByLength:
    """Words of length `n` are numbered from `first[n]`, in sorted order; kernels count from 0 within a length.

    A word's *level* is its score on a scale that means the same for any list: 128 is the mean.
    """

    def __init__(self, table: WordTable, alphabet: str, lengths: Collection[int]) -> None:
        """`alphabet` is sorted, and has every letter of the table's words of these lengths."""
        if len(alphabet) > MOST_LETTERS:
            raise ValueError("too many letters")
        self.letters, self.longest = len(alphabet), max(lengths, default=0)
        self._memory, scratch = Arena(), Arena()
        wanted, spelt = scratch.bytes(max(self.longest, table.longest) + 1), scratch.ints(table.longest + 1)
        codes = scratch.bytes(128 if table.is_ascii and alphabet.isascii() else 0x200000)
        for length in lengths:
            wanted[length] = 1
        for code, letter in enumerate(alphabet):
            codes[ord(letter)] = code
        self._measure(table, wanted, spelt)
        self._copy_words(table, wanted, spelt, codes)
        self._set_levels()
        self._letter_index: LetterIndex | None = None

    def _measure(self, table: WordTable, wanted: Ints, spelt: Ints) -> None:
        self.first, self.text_start = self._memory.ints(self.longest + 2), self._memory.ints(self.longest + 2)
        with cython.nogil:  # The editor's keys would otherwise wait for each of these loops.
            for index in range(table.count):
                length = self._length(table, index, spelt)
                if wanted[length]:
                    self.first[length + 1] += 1
        for length in range(self.longest + 1):
            self.text_start[length + 1] = self.text_start[length] + length * self.first[length + 1]
            self.first[length + 1] += self.first[length]
        self.count = self.first[self.longest + 1]

    def _copy_words(self, table: WordTable, wanted: Ints, spelt: Ints, codes: Ints) -> None:
        self.text = self._memory.bytes(self.text_start[self.longest + 1] + 32)  # Spare, as vector loads overshoot.
        self.scores = self._memory.ints(self.count)
        filled = self._memory.ints(self.longest + 1)
        with cython.nogil:
            for index in range(table.count):
                length = self._length(table, index, spelt)
                if wanted[length]:
                    word = filled[length]
                    filled[length] += 1
                    self.scores[self.first[length] + word] = table.scores[index]
                    letters = bytes_from(self.text, self.text_start[length] + word * length)
                    text = bytes_from(table.text, table.starts[index])
                    for place in range(length):
                        letters[place] = codes[text[place] if table.is_ascii else spelt[place]]

    def _length(self, table: WordTable, index: int, spelt: Ints) -> int:
        """Unless the table is ASCII, whose bytes are its letters, this also leaves the word in `spelt`."""
        return table.starts[index + 1] - table.starts[index] - 1 if table.is_ascii else table.spell(index, spelt)

    def _set_levels(self) -> None:
        total = squares = 0.0
        with cython.nogil:
            for word in range(self.count):
                total += self.scores[word]
                squares += 1.0 * self.scores[word] * self.scores[word]
        self._mean = total / max(1, self.count)
        self._scale = LEVELS_PER_DEVIATION / max(0.01, squares / max(1, self.count) - self._mean * self._mean) ** 0.5
        self.levels, counts = self._memory.bytes(self.count), self._memory.ints(LEVELS)
        with cython.nogil:
            for word in range(self.count):
                self.levels[word] = self._level(self.scores[word])
                counts[self.levels[word]] += 1
        self.level_counts = [counts[word] for word in range(LEVELS)]

    def letter_index(self) -> LetterIndex:
        """The first search that asks for the index builds it."""
        if self._letter_index is None:
            self._letter_index = LetterIndex(self)
        return self._letter_index

    def rescored(self, curve: Callable[[int], int]) -> WordsByLength:
        """A copy with every score put through a curve. The words keep their numbers and their levels."""
        copy = WordsByLength.__new__(WordsByLength)
        copy.letters, copy.longest, copy.count = self.letters, self.longest, self.count
        copy.text, copy.first, copy.text_start = self.text, self.first, self.text_start
        copy.levels, copy.level_counts, copy._letter_index = self.levels, self.level_counts, self._letter_index
        copy._mean, copy._scale = self._mean, self._scale
        copy._memory, copy.scores = self._memory, self._memory.ints(self.count)
        copy_items(copy.scores, self.scores, self.count)
        _rescore(curve, copy.scores, copy.count)
        return copy

    def level_of(self, score: int) -> int:
        return self._level(score)

    def _level(self, score: int) -> int:
        return cython.cast(cython.int, max(0.0, min(255.0, 128.5 + (score - self._mean) * self._scale)))

    def size(self, length: int) -> int:
        return self.first[length + 1] - self.first[length] if 0 <= length <= self.longest else 0

    def number_of(self, letters: bytes) -> int:
        """The number of one of the words, which is given by its letters' codes."""
        length = len(letters)
        low, high = 0, self.size(length) - 1
        while low < high:
            middle = (low + high) // 2
            start = self.text_start[length] + middle * length
            if bytes([self.text[start + place] for place in range(length)]) < letters:
                low = middle + 1
            else:
                high = middle
        return self.first[min(length, self.longest)] + low

    def top_score(self, length: int) -> int:
        """The highest score among the words of this length, or 0 if there are none."""
        if not self.size(length):
            return 0
        best = self.scores[self.first[length]]
        for word in range(self.first[length], self.first[length + 1]):
            best = max(best, self.scores[word])
        return best


class LetterIndex:
    """For each length, place and letter, a *row* of bits: the words that have that letter there."""

    def __init__(self, by_length: WordsByLength) -> None:
        memory = self._memory = Arena()
        self.blocks, self.start = memory.ints(by_length.longest + 1), memory.longs(by_length.longest + 2)
        for length in range(by_length.longest + 1):
            self.blocks[length] = (by_length.size(length) + 64 * CHUNK - 1) // (64 * CHUNK) * CHUNK
            self.start[length + 1] = self.start[length] + self.blocks[length] * length * by_length.letters
        self.rows = memory.masks(self.start[by_length.longest + 1])
        block, uses = memory.masks(by_length.longest * by_length.letters), memory.longs(64)
        for length in range(by_length.longest + 1):
            self._mark_words(by_length, length, block, uses)
        # How common any set of letters is, looked up a byte of its mask at a time. No letter counts as 0.
        self.frequencies = memory.ints(8 * 256)
        total = 1 + sum([length * by_length.size(length) for length in range(by_length.longest + 1)])
        for entry in range(8 * 256):
            if entry & 255:
                count = uses[8 * (entry >> 8) + lowest_bit(entry)]
                share = 1 + 16384 * count // total
                self.frequencies[entry] = self.frequencies[entry & (entry - 1)] + share

    def _mark_words(self, by_length: WordsByLength, length: int, block: Ints, uses: Ints) -> None:
        """A block of every row is gathered first, since the rows lie too far apart for the cache."""
        letters, words = by_length.letters, by_length.first[length + 1] - by_length.first[length]
        rows = masks_from(self.rows, self.start[length])
        with cython.nogil:  # The editor's keys would otherwise wait for it.
            for first in range(0, words, 64):
                text = bytes_from(by_length.text, by_length.text_start[length] + first * length)
                for word in range(min(64, words - first)):
                    for place in range(length):
                        block[place * letters + text[word * length + place]] |= bit(word)
                for place in range(length):
                    for letter in range(letters):
                        row = place * letters + letter
                        rows[row * self.blocks[length] + first // 64] = block[row]
                        uses[letter] += popcount(block[row])
                        block[row] = 0


def rescored_table(table: WordTable, curve: Callable[[int], int]) -> WordTable:
    """A copy of a table with every score put through a curve."""
    copy = table.without(())
    _rescore(curve, copy.scores, copy.count)
    return copy


def _rescore(curve: Callable[[int], int], scores: Ints, count: int) -> int:
    scratch = Arena()
    usual = scratch.ints_of(map(curve, range(USUAL_SCORES)))
    for word in range(count):
        if 0 <= scores[word] < USUAL_SCORES:
            scores[word] = usual[scores[word]]
        else:
            scores[word] = curve(scores[word])
    return 0
