"""A cache of sets of words of one length, each with the share of its weight that every letter has in every position.

A word weighs e to the power of `sharpness` times its score. A set leads, by a letter in a position, to the subset that
has it there. Subsets are made when first asked for and equal ones are stored once, so a set is named by one number:
where its record starts in the pool. A record is a header, an entry for each position, their edges, and the words.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from math import exp, log

    from puzzlecli.native.intrinsics import (
        bit,
        bytes_from,
        clear_items,
        copy_items,
        doubles_from,
        ints_from,
        lowest_bit,
        popcount,
        scramble,
        uints_from,
    )

    # The header. WORDS is where they start, BEST the one that scores most, and REST the set without it, once made.
    LENGTH, SIZE, WORDS, LOG_WEIGHT, BEST, BEST_SHARE, REST, HEADER = range(8)
    LOW_LETTERS, HIGH_LETTERS, EDGES, POSITION = range(4)  # A position's entry. An edge is a share and a subset.
    WHOLE = 0x40000000  # A share of 1.
    NAT = 1024  # A natural logarithm of 1.
    MOST_EXPONENT = 200  # Words that are lighter still all weigh the same, so that no sum overflows.
    ITEMS_PER_BUCKET = 16  # The smallest record has more, so the hash table never fills.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.words_by_length import WordsByLength
    from puzzlecli.native.intrinsics import Ints


class WordSets:
    """A method answers 0 in place of a set once the pool `is_full`. No set can then be made until a `reset`."""

    def __init__(self, by_length: WordsByLength, most_bytes: int) -> None:
        """The pool has `most_bytes` beyond what the sets of all words take."""
        self.by_length, self._memory = by_length, Arena()
        whole_sets = sum([self._most_items(n, by_length.size(n)) for n in range(by_length.longest + 1)])
        self._capacity = 1 + whole_sets + min(most_bytes // 4, 2**30)
        self._buckets = self._capacity // ITEMS_PER_BUCKET + 1
        self._pool, self._table = self._memory.uints(self._capacity), self._memory.ints(self._buckets)
        self._weights, self._sums = self._memory.doubles(by_length.count), self._memory.doubles(64)
        self._chosen, self._whole = self._memory.uints(by_length.count + 1), self._memory.ints(by_length.longest + 1)
        self.work = self._used = 0
        self.is_full, self.sharpness = True, 0.0

    def reset(self, sharpness: float) -> None:
        """Forget every set, and weigh the words anew."""
        if not 0 <= sharpness < 1e9:
            raise ValueError("no such sharpness")
        if self._used:
            clear_items(self._table, self._buckets)
        self.sharpness, self._used, self.is_full = sharpness, 1, False
        for length in range(1, self.by_length.longest + 1):
            first, size = self.by_length.first[length], self.by_length.size(length)
            top = self.by_length.top_score(length)
            for word in range(size):
                below = self.sharpness * (1.0 * top - self.by_length.scores[first + word])
                self._weights[first + word] = exp(max(0.0, MOST_EXPONENT - below))
                self._chosen[word] = word
            self._whole[length] = self._intern(length, size) if size else 0

    def scores(self, length: int) -> list[int]:
        """The scores of all words of this length."""
        first = self.by_length.first[max(0, min(length, self.by_length.longest))]
        return [self.by_length.scores[first + word] for word in range(self.by_length.size(length))]

    def whole(self, length: int) -> int:
        """The set of all words of this length, or 0 if there are none."""
        return self._whole[length]

    def field(self, words: int, name: int) -> int:
        return self._pool[words + name]

    def best_score(self, words: int) -> int:
        length = self.field(words, LENGTH)
        return self.by_length.scores[self.by_length.first[length] + self.field(words, BEST)]

    def letters(self, words: int, position: int) -> int:
        """The mask of the letters that the set has in a position."""
        entry = uints_from(self._pool, words + HEADER + POSITION * position)
        return entry[LOW_LETTERS] | entry[HIGH_LETTERS] * bit(32)

    def edges(self, words: int, position: int) -> Ints:
        """An edge for each letter that the set has in a position, in order."""
        return uints_from(self._pool, self._pool[words + HEADER + POSITION * position + EDGES])

    def with_letter(self, words: int, position: int, letter: int) -> int:
        """The subset that has a letter in a position. Some word of the set must have it there."""
        edge = uints_from(self.edges(words, position), 2 * popcount(self.letters(words, position) & (bit(letter) - 1)))
        if not edge[1]:
            length, size, kept = self.field(words, LENGTH), self.field(words, SIZE), 0
            members = uints_from(self._pool, self.field(words, WORDS))
            text = bytes_from(self.by_length.text, self.by_length.text_start[length] + position)
            for index in range(size):
                self._chosen[kept] = members[index]
                kept += text[members[index] * length] == letter
            self.work += size >> 4
            edge[1] = self._intern(length, kept)
        return edge[1]

    def without_best(self, words: int) -> int:
        """The set less the word that scores most. It must have another word."""
        if not self.field(words, REST):
            members, best, kept = uints_from(self._pool, self.field(words, WORDS)), self._pool[words + BEST], 0
            for index in range(self.field(words, SIZE)):
                self._chosen[kept] = members[index]
                kept += members[index] != best
            self._pool[words + REST] = self._intern(self.field(words, LENGTH), kept)
        return self.field(words, REST)

    def _intern(self, length: int, size: int) -> int:
        """The set of the first `size` chosen words."""
        code = length
        for index in range(size):
            code = scramble(code ^ self._chosen[index] * bit(8))
        bucket = (scramble(code) >> 32) * self._buckets >> 32
        self.work += 8 + (size >> 3)
        while self._table[bucket] and not self._is_chosen(self._table[bucket], length, size):
            bucket = bucket + 1 if bucket + 1 < self._buckets else 0
        if not self._table[bucket]:
            if self._used + self._most_items(length, size) > self._capacity:
                self.is_full = True
                return 0
            self._table[bucket] = self._add(length, size)
        return self._table[bucket]

    def _most_items(self, length: int, size: int) -> int:
        return max(ITEMS_PER_BUCKET + 1, HEADER + length * (POSITION + 2 * min(size, 64)) + size)

    def _is_chosen(self, words: int, length: int, size: int) -> bool:
        if self.field(words, LENGTH) != length or self.field(words, SIZE) != size:
            return False
        members = uints_from(self._pool, self.field(words, WORDS))
        for index in range(size):
            if members[index] != self._chosen[index]:
                return False
        return True

    def _add(self, length: int, size: int) -> int:
        words, first = self._used, self.by_length.first[length]
        weights, scores = doubles_from(self._weights, first), ints_from(self.by_length.scores, first)
        best, total = self._chosen[0], 0.0
        for index in range(size):
            total += weights[self._chosen[index]]
            if scores[self._chosen[index]] > scores[best]:
                best = self._chosen[index]
        self._used += HEADER + POSITION * length
        for position in range(length):
            self._add_position(words, length, size, position, WHOLE / total)
        header = uints_from(self._pool, words)
        header[LENGTH], header[SIZE], header[WORDS], header[BEST], header[REST] = length, size, self._used, best, 0
        header[LOG_WEIGHT] = cython.cast(cython.int, NAT * log(total))
        header[BEST_SHARE] = cython.cast(cython.int, WHOLE * (weights[best] / total))
        copy_items(uints_from(self._pool, self._used), self._chosen, size)
        self._used = max(self._used + size, words + ITEMS_PER_BUCKET + 1)
        self.work += 8 + length + (size * length >> 3)
        return words

    def _add_position(self, words: int, length: int, size: int, position: int, scale: float) -> None:
        weights, sums, left = doubles_from(self._weights, self.by_length.first[length]), self._sums, 0
        text = bytes_from(self.by_length.text, self.by_length.text_start[length] + position)
        for index in range(size):
            word = self._chosen[index]
            sums[text[word * length]] += weights[word]
            left |= bit(text[word * length])
        entry = uints_from(self._pool, words + HEADER + POSITION * position)
        entry[LOW_LETTERS], entry[HIGH_LETTERS], entry[EDGES] = left & (bit(32) - 1), left >> 32, self._used
        is_alone = popcount(left) == 1
        while left:
            self._pool[self._used] = max(1, cython.cast(cython.int, scale * sums[lowest_bit(left)]))
            self._pool[self._used + 1] = words if is_alone else 0
            self._used += 2
            sums[lowest_bit(left)] = 0.0
            left &= left - 1
