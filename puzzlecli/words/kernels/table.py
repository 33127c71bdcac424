"""Scored words, packed end to end, so that a list of any size is three arrays and no Python objects.

Word `i` is `text[starts[i] : starts[i + 1] - 1]`, followed by a line feed. The text is UTF-8, whose
byte order is the order of Python's strings, unless `select` has coded it for one alphabet.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import as_bytes, as_ints, bytes_from, bytes_of, copy_items
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

    from puzzlecli.native.intrinsics import Buffer, Ints

CODE_POINTS = 0x200000  # All that four bytes of UTF-8 can spell.
MOST_CODED_LETTERS = 256
SPARE_BYTES = 64  # After the text, so that a vector load may overshoot.


class WordTable:
    def __init__(self, most_words: int, most_bytes: int) -> None:
        """An empty table. `most_bytes` includes a byte to end each word."""
        if not 0 <= most_bytes < 2**31 - SPARE_BYTES:
            raise MemoryError("too much text for a word list")
        self._most_words, self._most_bytes = most_words, most_bytes
        self._memory = Arena()
        self.text = self._memory.bytes(most_bytes + SPARE_BYTES)
        self.starts = self._memory.ints(most_words + 1)
        self.scores = self._memory.ints(most_words + 1)
        self.count = 0
        self.longest = 0  # In bytes.
        self.is_ascii = True

    def borrow(self, starts: Buffer, scores: Buffer, text: Buffer, count: int, longest: int) -> None:
        """Makes these the arrays of a table with no room, without copying or checking them. The text is ASCII."""
        self.starts = as_ints(self._memory.keep(starts))
        self.scores = as_ints(self._memory.keep(scores))
        self.text = as_bytes(self._memory.keep(text))
        self.count, self.longest = count, longest

    def vacancy(self) -> Ints:
        """Where the next word goes. A kernel that writes there must know that it fits."""
        return bytes_from(self.text, self.starts[self.count])

    def close_word(self, size: int, score: int) -> None:
        """Keep the `size` bytes at the vacancy as a word."""
        end = self.starts[self.count] + size
        self.text[end] = 10
        self.scores[self.count] = score
        self.count += 1
        self.starts[self.count] = end + 1
        self.longest = max(self.longest, size)

    def copy_word(self, source: WordTable, index: int) -> None:
        copy_items(self.vacancy(), bytes_from(source.text, source.starts[index]), source.size(index))
        self.close_word(source.size(index), source.scores[index])

    def size(self, index: int) -> int:
        return self.starts[index + 1] - self.starts[index] - 1

    def spell(self, index: int, letters: Ints) -> int:
        """Write a word's code points, and return how many there are."""
        word, size = bytes_from(self.text, self.starts[index]), self.size(index)
        if self.is_ascii:
            for place in range(size):
                letters[place] = word[place]
            return size
        length = 0
        for place in range(size):
            letter = word[place]
            if letter & 0xC0 == 0x80 and length:
                letters[length - 1] = (letters[length - 1] & 0x7FFF) << 6 | letter & 0x3F
            else:
                letters[length] = letter if letter < 0x80 else letter & (0x1F if letter < 0xE0 else 0x0F)
                length += 1
        return length

    def append(self, word: bytes, score: int) -> None:
        if self.count == self._most_words or self.starts[self.count] + len(word) >= self._most_bytes:
            raise OverflowError("the word table is full")
        copy_items(self.vacancy(), as_bytes(word), len(word))
        self.close_word(len(word), score)
        self.is_ascii = self.is_ascii and word.isascii()

    def extend(self, other: WordTable) -> None:
        if self.count + other.count > self._most_words or self.text_size + other.text_size > self._most_bytes:
            raise OverflowError("the word table is full")
        for index in range(other.count):
            self.copy_word(other, index)
        self.is_ascii = self.is_ascii and other.is_ascii

    @property
    def text_size(self) -> int:
        return self.starts[self.count]

    def spelling(self, index: int) -> bytes:
        self._require(index)
        return bytes_of(bytes_from(self.text, self.starts[index]), self.size(index))

    def score(self, index: int) -> int:
        self._require(index)
        return self.scores[index]

    def _require(self, index: int) -> int:
        if not 0 <= index < self.count:
            raise IndexError("no such word")
        return 0

    def all_text(self) -> bytes:
        return bytes_of(self.text, self.starts[self.count])

    def all_scores(self) -> list[int]:
        return [self.scores[index] for index in range(self.count)]

    def alphabet(self) -> str:
        """The letters that the words use, in order."""
        scratch = Arena()
        seen, spelt = scratch.bytes(128 if self.is_ascii else CODE_POINTS), scratch.ints(self.longest + 1)
        highest = 127
        if self.is_ascii:
            text = self.text
            for place in range(self.starts[self.count]):
                seen[text[place] & 127] = 1
        else:
            for index in range(self.count):
                for place in range(self.spell(index, spelt)):
                    seen[spelt[place]] = 1
                    highest = max(highest, spelt[place])
        return "".join([chr(letter) for letter in range(11, highest + 1) if seen[letter]])

    def select(self, lengths: Collection[int] | None, min_score: int, letters: str | None, coded: bool) -> WordTable:
        """The words of these lengths and letters (None is any) that score enough, in the same order.

        If `coded`, each letter becomes one byte: its place in `letters`.
        """
        if coded and (letters is None or len(letters) > MOST_CODED_LETTERS):
            raise ValueError("coding needs an alphabet of at most 256 letters")
        scratch, chosen, most = Arena(), WordTable(self.count, self.starts[self.count]), self.longest
        chosen.is_ascii = self.is_ascii or coded
        allowed, spelt = scratch.bytes(most + 1), scratch.ints(most + 1)
        for wanted in range(most + 1):
            allowed[wanted] = lengths is None or wanted in lengths
        highest = ord(max(letters or "\0"))
        codes = scratch.ints(max(256, highest + 1))
        for wanted in range(len(letters or "")):
            codes[ord((letters or "")[wanted])] = wanted + 1
        for index in range(self.count):
            if (self.is_ascii and not allowed[self.size(index)]) or self.scores[index] < min_score:
                continue
            # A board lacks some letter of nearly every word, and finding that in the bytes is quicker than spelling.
            if letters is None or coded or not self.is_ascii or self._has_codes(index, codes):
                length = self.spell(index, spelt)
                if allowed[length] and (letters is None or self._code(spelt, length, codes, highest, chosen)):
                    if coded:
                        chosen.close_word(length, self.scores[index])
                    else:
                        chosen.copy_word(self, index)
        return chosen

    def _has_codes(self, index: int, codes: Ints) -> bool:
        """Whether each byte of a word has a code."""
        for place in range(self.starts[index], self.starts[index + 1] - 1):
            if not codes[self.text[place]]:
                return False
        return True

    def _code(self, spelt: Ints, length: int, codes: Ints, highest: int, chosen: WordTable) -> bool:
        """Write a word's codes at the vacancy of `chosen`. False if it has a letter without one."""
        target = chosen.vacancy()
        for place in range(length):
            if spelt[place] > highest or not codes[spelt[place]]:
                return False
            target[place] = (codes[spelt[place]] - 1) & 255
        return True

    def without(self, indexes: Iterable[int]) -> WordTable:
        scratch, rest = Arena(), WordTable(self.count, self.starts[self.count])
        rest.is_ascii = self.is_ascii
        dropped = scratch.bytes(self.count + 1)
        for index in indexes:
            self._require(index)
            dropped[index] = 1
        for index in range(self.count):
            if not dropped[index]:
                rest.copy_word(self, index)
        return rest
