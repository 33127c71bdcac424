"""How many words fit a slot that theme entries cross, and which letters they put in each of its cells."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from math import log, sqrt

    from puzzlecli.native.intrinsics import (
        bit,
        bytes_from,
        clear_items,
        doubles_from,
        lowest_bit,
        masks_from,
        popcount,
        scramble,
    )

    TABLE_SIZE = 0x10000
    MOST_ROWS = 0x10000  # A row has each letter's share of one cell of one slot.
    ROWS_PER_GRID = 4096  # More than the slots of one grid can add.
    PAIRS = 0x4000
    DISJOINT = -7  # Just below ln(0.001).
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.words_by_length import WordsByLength
    from puzzlecli.native.intrinsics import Doubles, Ints


class SlotMatches:
    """A cache of slots, by a 64-bit hash. A collision would only mislead the annealer, since a fill decides."""

    def __init__(self, words: WordsByLength, spellings: Sequence[Sequence[int]]) -> None:
        """`spellings` has each symbol's letters: several for a rebus."""
        self._words, self._index, self._memory = words, words.letter_index(), Arena()
        self._letters = words.letters
        codes = [letter for spelling in spellings for letter in spelling]
        if min(codes, default=0) < 0 or max(codes, default=-1) >= self._letters:
            raise ValueError("no such letter")
        self._spelling = self._memory.ints_of([*codes, 0])
        self._first = self._memory.ints_of([0, *accumulate(map(len, spellings))])
        self._places = self._memory.ints(64)  # Where each cell of the slot in hand starts in its words.
        self._matching = self._memory.masks(words.count // 64 + 1)
        self._keys, self._shares = self._memory.masks(TABLE_SIZE), self._memory.doubles(MOST_ROWS * self._letters)
        self.counts, self.first_row = self._memory.ints(TABLE_SIZE), self._memory.ints(TABLE_SIZE)
        self.freedom = self._memory.doubles(TABLE_SIZE)  # ln(matches), shared among the open cells.
        self.scarcity = self._memory.doubles(TABLE_SIZE)  # 1 / sqrt(matches).
        self._pairs, self._agreements = self._memory.masks(PAIRS), self._memory.doubles(PAIRS)
        self._rows = self._slots = self.work = 0

    def make_room(self) -> bool:
        """Call before each grid. A cache that is nearly full is emptied, and then it returns True."""
        if self._rows + ROWS_PER_GRID < MOST_ROWS and 2 * self._slots < TABLE_SIZE:
            return False
        clear_items(self._keys, TABLE_SIZE)
        clear_items(self._pairs, PAIRS)
        self._rows = self._slots = 0
        return True

    def find(self, cells: int, given: int, symbols: Ints, step: int) -> int:
        """The index of a slot's figures. Where `given` has bit `n`, its cell `n` holds `symbols[n * step]`."""
        key, rest = scramble((given << 6) + cells), given
        while rest:
            key = scramble(key ^ (symbols[lowest_bit(rest) * step] + 1))
            rest &= rest - 1
        key |= 1
        index = (key >> 8) % TABLE_SIZE
        while self._keys[index] != key:
            if self._keys[index]:
                index = (index + 1) % TABLE_SIZE
            else:
                self._keys[index] = key
                self._add(index, cells, given, symbols, step)
        return index

    def _add(self, index: int, cells: int, given: int, symbols: Ints, step: int) -> None:
        length = count = 0
        for offset in range(cells):
            self._places[offset] = length
            if (given >> offset) & 1:
                length += self._first[symbols[offset * step] + 1] - self._first[symbols[offset * step]]
            else:
                length += 1
        if self._words.size(length):
            self._match(length, cells, given, symbols, step)
            count = self._tally(length, cells, doubles_from(self._shares, self._rows * self._letters))
        self._slots += 1
        self.counts[index], self.first_row[index] = count, self._rows
        if count:
            self._rows += cells
            self.freedom[index] = log(count) / max(1, cells - popcount(given))
            self.scarcity[index] = 1.0 / sqrt(count)

    def _match(self, length: int, cells: int, given: int, symbols: Ints, step: int) -> None:
        blocks = (self._words.size(length) + 63) >> 6
        for block in range(blocks):
            self._matching[block] = bit(63) | (bit(63) - 1)
        if self._words.size(length) & 63:
            self._matching[blocks - 1] = bit(self._words.size(length) & 63) - 1
        for offset in range(cells):
            if (given >> offset) & 1:
                first = self._first[symbols[offset * step]]
                for place in range(self._first[symbols[offset * step] + 1] - first):
                    row = (self._places[offset] + place) * self._letters + self._spelling[first + place]
                    having = masks_from(self._index.rows, self._index.start[length] + row * self._index.blocks[length])
                    for block in range(blocks):
                        self._matching[block] &= having[block]
        self.work += blocks >> 3

    def _tally(self, length: int, cells: int, shares: Doubles) -> int:
        clear_items(shares, cells * self._letters)
        count = 0
        for block in range((self._words.size(length) + 63) >> 6):
            left = self._matching[block]
            while left:
                word = 64 * block + lowest_bit(left)
                text = bytes_from(self._words.text, self._words.text_start[length] + word * length)
                left &= left - 1
                count += 1
                for offset in range(cells):
                    shares[offset * self._letters + text[self._places[offset]]] += 1.0
        for offset in range(cells * self._letters if count else 0):
            shares[offset] /= count
        self.work += (count * cells >> 4) + cells
        return count

    def agreement(self, row: int, other: int) -> float:
        """ln(0.001 + the chance that random matches of two slots agree where they cross), or DISJOINT if none do."""
        pair = bit(32) + row * bit(16) + other
        index = scramble(pair) % PAIRS
        if self._pairs[index] != pair:
            chance = 0.0
            for letter in range(self._letters):
                chance += self._shares[row * self._letters + letter] * self._shares[other * self._letters + letter]
            self._pairs[index], self._agreements[index] = pair, log(0.001 + chance) if chance else DISJOINT
        return self._agreements[index]
