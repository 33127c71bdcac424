"""The fast part of reading a word list: takes the plain lines, and sorts the words."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.words.table import WordTable

if not cython.compiled:
    from puzzlecli.native.intrinsics import as_bytes, bytes_from, masks_from

    LINE_FEED = 10
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class Scanner:
    """Moves lines like `word`, `word;50` or `word;50;anything` into a table, and hands back all others.

    Every byte beyond ASCII is taken to be part of a lower-case letter.
    """

    def __init__(self, data: bytes, unscored: int, most_letters: int) -> None:
        self._data = data if data.endswith(b"\n") else data + b"\n"  # So no loop needs to look for the end.
        self._bytes = as_bytes(self._data)
        self._end = len(self._data)
        self._unscored, self._most_letters = unscored, most_letters
        self.position = 0
        self.table = WordTable(self._end // 2, self._end)
        self.table.is_ascii = data.isascii()

    def next_irregular_line(self) -> bytes | None:
        """Take plain lines up to one that is not, and return that. None at the end."""
        while self.position < self._end:
            if not self._take_plain_line():
                start = self.position
                self.position = self._line_end(start) + 1
                return self._data[start : self.position - 1]
        return None

    def _take_plain_line(self) -> bool:
        line, word = bytes_from(self._bytes, self.position), self.table.vacancy()
        size = 0
        while 97 <= (byte := line[size] | 32) <= 122 or byte > 127:
            word[size] = line[size] if byte > 127 else byte
            size += 1
        if size > self._most_letters:
            return False
        if line[size] == LINE_FEED:
            if size:
                self.table.close_word(size, self._unscored)
            self.position += size + 1
            return True
        return size > 0 and self._take_score(size, self.position + size)

    def _take_score(self, size: int, place: int) -> bool:
        separator, first, score = self._bytes[place], place + 1, 0
        if separator != ord(";") and separator != ord(",") and separator != ord("\t"):
            return False
        place = first
        while ord("0") <= self._bytes[place] <= ord("9") and place < first + 6:
            score = 10 * score + self._bytes[place] - ord("0")
            place += 1
        if place == first or (self._bytes[place] != LINE_FEED and self._bytes[place] != separator):
            return False
        self.table.close_word(size, score)
        self.position = self._line_end(place) + 1
        return True

    def _line_end(self, place: int) -> int:
        while self._bytes[place] != LINE_FEED:
            place += 1
        return place


def sorted_table(table: WordTable) -> WordTable:
    """The words in order, each once, with the last score that it was given. A stable merge sort."""
    if _is_sorted(table):
        return table
    count, scratch = table.count, Arena()
    keys, spare = scratch.masks(count), scratch.masks(count)
    for index in range(count):
        keys[index] = _key(table, index)
    width = 1
    while width < count:
        first = 0
        while first < count:
            middle, end = min(width, count - first), min(2 * width, count - first)
            _merge(table, masks_from(keys, first), masks_from(spare, first), middle, end)
            first += 2 * width
        keys, spare = spare, keys
        width *= 2
    ordered = WordTable(count, table.starts[count])
    ordered.is_ascii = table.is_ascii
    for index in range(count):
        if index + 1 == count or _compare(table, _index(keys[index]), _index(keys[index + 1])):
            ordered.copy_word(table, _index(keys[index]))
    return ordered


def _is_sorted(table: WordTable) -> bool:
    for index in range(1, table.count):
        if _compare(table, index - 1, index) >= 0:
            return False
    return True


def _compare(table: WordTable, one: int, other: int) -> int:
    """A word's line feed sorts below any letter, so a prefix comes first."""
    left, right = bytes_from(table.text, table.starts[one]), bytes_from(table.text, table.starts[other])
    place = 0
    while left[place] == right[place] and left[place] != LINE_FEED:
        place += 1
    return left[place] - right[place]


def _key(table: WordTable, index: int) -> int:
    """A word's first four bytes above its index, which settles most comparisons without a look at the text."""
    key = 0
    for place in range(4):
        key = key << 8 | (table.text[table.starts[index] + place] if place < table.size(index) else 0)
    return key << 32 | index


def _index(key: int) -> int:
    return key & 0x7FFFFFFF


def _precedes(table: WordTable, one: int, other: int) -> bool:
    if (one ^ other) >> 32:
        return one < other
    return _compare(table, _index(one), _index(other)) < 0


def _merge(table: WordTable, source: Ints, target: Ints, middle: int, end: int) -> None:
    left, right = 0, middle
    ordered = middle == end or not _precedes(table, source[middle], source[middle - 1])
    for place in range(end):
        if left == middle or (not ordered and right < end and _precedes(table, source[right], source[left])):
            target[place] = source[right]
            right += 1
        else:
            target[place] = source[left]
            left += 1
