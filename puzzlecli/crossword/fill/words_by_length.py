"""The words that a grid can use, grouped by length, with a byte for each letter. Threads share it, read only."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bytes_from, copy_items
if TYPE_CHECKING:
    from collections.abc import Collection

    from puzzlecli.crossword.fill.propagate.slot_sets import LetterIndex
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
        self.letter_index: LetterIndex | None = None  # The first search that needs it builds it.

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

    def copy(self) -> WordsByLength:
        """It has scores of its own, and shares all else."""
        copy = WordsByLength.__new__(WordsByLength)
        copy.letters, copy.longest, copy.count = self.letters, self.longest, self.count
        copy.text, copy.first, copy.text_start = self.text, self.first, self.text_start
        copy.letter_index = self.letter_index
        copy.levels, copy.level_counts, copy._mean, copy._scale = (
            self.levels,
            self.level_counts,
            self._mean,
            self._scale,
        )
        copy._memory, copy.scores = self._memory, self._memory.ints(self.count)
        copy_items(copy.scores, self.scores, self.count)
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
