"""The fast part of reading a word list: takes the plain lines, and sorts the words."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.words.kernels.table import WordTable

if not cython.compiled:
    from puzzlecli.native.intrinsics import as_bytes, bit, bytes_from, clear_items, masks_from, prefetch

    LINE_FEED = 10
    FEW_KEYS = 64  # Fewer are sorted sooner by insertion than a radix sort can set up its counts.
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class ListScanner:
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
    """The words in order, each once, with the last score that it was given.

    A *key* is four bytes of a word above its index. Keys are sorted as numbers, and each run that ties is sorted again
    by its next four bytes. So a word's text is fetched a few times, and not for every comparison.
    """
    if _is_sorted(table):
        return table
    count, scratch = table.count, Arena()
    keys, spare = scratch.masks(count), scratch.masks(count)
    pending, places = scratch.ints(2 * count), scratch.ints(257)
    for index in range(count):
        keys[index] = index
    pending[0], pending[1], pending[2], top = 0, count, 0, 3  # Runs to sort: first, end, bytes known to tie.
    while top:
        top -= 3
        first, end, tied = pending[top], pending[top + 1], pending[top + 2]
        for index in range(first, end):
            _fetch_ahead(table, keys, index)
            keys[index] = _key(table, _index(keys[index]), tied)
        if end - first < FEW_KEYS:
            _sort_by_insertion(masks_from(keys, first), end - first)
        else:
            _sort_by_radix(masks_from(keys, first), spare, end - first, places)
        for index in range(first + 1, end + 1):
            if index == end or (keys[index] ^ keys[first]) >> 32:
                if index - first > 1 and keys[first] >> 32 & 255:
                    pending[top], pending[top + 1], pending[top + 2] = first, index, tied + 4
                    top += 3
                else:
                    clear_items(masks_from(keys, first), index - first - 1)  # All one word: only the last stays.
                    keys[index - 1] |= bit(63)
                first = index
    return _gathered(table, keys)


def _gathered(table: WordTable, keys: Ints) -> WordTable:
    ordered = WordTable(table.count, table.starts[table.count])
    ordered.is_ascii = table.is_ascii
    for index in range(table.count):
        _fetch_ahead(table, keys, index)
        if keys[index]:
            ordered.copy_word(table, _index(keys[index]))
    return ordered


def _fetch_ahead(table: WordTable, keys: Ints, place: int) -> None:
    """The words of a long shuffled list lie all over memory, and waiting for them would be most of the sort."""
    if place + 16 < table.count:
        prefetch(table.starts, _index(keys[place + 16]))
        prefetch(table.scores, _index(keys[place + 16]))
        prefetch(table.text, table.starts[_index(keys[place + 8])])


def _is_sorted(table: WordTable) -> bool:
    """A word's line feed sorts below any letter, so a prefix comes first."""
    for index in range(1, table.count):
        left, right = bytes_from(table.text, table.starts[index - 1]), bytes_from(table.text, table.starts[index])
        place = 0
        while left[place] == right[place] and left[place] != LINE_FEED:
            place += 1
        if left[place] >= right[place]:
            return False
    return True


def _key(table: WordTable, index: int, start: int) -> int:
    key = 0
    for place in range(start, start + 4):
        key = key << 8 | (table.text[table.starts[index] + place] if place < table.size(index) else 0)
    return key << 32 | index


def _index(key: int) -> int:
    return key & 0x7FFFFFFF


def _sort_by_insertion(keys: Ints, count: int) -> None:
    for place in range(1, count):
        key = keys[place]
        while place and keys[place - 1] > key:
            keys[place] = keys[place - 1]
            place -= 1
        keys[place] = key


def _sort_by_radix(keys: Ints, spare: Ints, count: int, places: Ints) -> None:
    """A stable pass for each of the four bytes, the last first. After an even number, the keys are back in place."""
    for shift in range(32, 64, 8):
        clear_items(places, 257)
        for index in range(count):
            places[(keys[index] >> shift & 255) + 1] += 1
        for index in range(256):
            places[index + 1] += places[index]
        for index in range(count):
            byte = keys[index] >> shift & 255
            spare[places[byte]] = keys[index]
            places[byte] += 1
        keys, spare = spare, keys
