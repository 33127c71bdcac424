"""The words found on one board, kept and sorted without the GIL."""

from __future__ import annotations

import cython

from puzzlecli.boggle import model
from puzzlecli.boggle.kernels.int_buffer import IntBuffer
from puzzlecli.boggle.model import FoundWord
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import copy_items, ints_from

    # A record's fields. Its letters come last, and then its steps.
    RANK, POINTS, X, Y, LENGTH, STEPS, LETTERS = range(7)


class WordRecords:
    """A search spells a word on `word` and its steps on `path`, then calls `keep`."""

    def __init__(self, rules: model.Rules, order: model.SortKey) -> None:
        self.word, self.path = IntBuffer(), IntBuffer()
        self.records, self.starts, self._spare = IntBuffer(), IntBuffer(), IntBuffer()
        self.points = 0
        self.shortest, self._rate = rules.shortest, rules.long_word_rate
        self._memory = Arena()
        self._table, self._table_size = self._memory.ints_of(model.POINTS), len(model.POINTS)
        self._by_length, self._by_points = order is model.SortKey.LENGTH, order is model.SortKey.POINTS

    def clear(self) -> None:
        self.records.size = self.starts.size = self.points = 0

    def keep(self, x: int, y: int) -> int:
        length = self.word.size
        if length >= self.shortest:
            points = self._points(length)
            self.points += points
            self.starts.put(self.records.size)
            self.records.reserve(LETTERS)
            record = ints_from(self.records.items, self.records.size)
            record[RANK] = length if self._by_length else points if self._by_points else 0
            record[POINTS], record[X], record[Y], record[LENGTH], record[STEPS] = points, x, y, length, self.path.size
            self.records.size += LETTERS
            self.records.put_buffer(self.word)
            self.records.put_buffer(self.path)
        self.word.size = self.path.size = 0
        return 0

    def _points(self, length: int) -> int:
        if length < self._table_size:
            return self._table[length]
        return self._rate * length if self._rate else self._table[self._table_size - 1]

    def sort(self) -> int:
        """A merge sort of `starts`."""
        count, width = self.starts.size, 1
        self._spare.reserve(count)
        while width < count:
            first = 0
            while first < count:
                self._merge(first, min(first + width, count), min(first + 2 * width, count))
                first += 2 * width
            copy_items(self.starts.items, self._spare.items, count)
            width *= 2
        return 0

    def _merge(self, first: int, middle: int, end: int) -> None:
        source, target = self.starts.items, self._spare.items
        if middle == end or not self._precedes(source[middle], source[middle - 1]):
            copy_items(ints_from(target, first), ints_from(source, first), end - first)
            return
        left, right = first, middle
        for place in range(first, end):
            if left == middle or (right < end and self._precedes(source[right], source[left])):
                target[place] = source[right]
                right += 1
            else:
                target[place] = source[left]
                left += 1

    def _precedes(self, one: int, other: int) -> bool:
        left, right = ints_from(self.records.items, one), ints_from(self.records.items, other)
        if left[RANK] != right[RANK]:
            return left[RANK] > right[RANK]
        for place in range(LETTERS, LETTERS + min(left[LENGTH], right[LENGTH])):
            if left[place] != right[place]:
                return left[place] < right[place]
        return left[LENGTH] < right[LENGTH]

    def count(self) -> int:
        return self.starts.size

    def words(self) -> list[FoundWord]:
        self.sort()
        words, new = [], tuple.__new__  # The class's own `__new__` is Python, and would take most of the time.
        for index in range(self.starts.size):
            record, start = ints_from(self.records.items, self.starts.items[index]), self.starts.items[index] + LETTERS
            path = start + record[LENGTH]
            spelt, steps = self.records.text(start, path), self.records.text(path, path + record[STEPS])
            words.append(new(FoundWord, (spelt, record[X], record[Y], steps, record[POINTS])))
        return words


def lines_of(words: list[FoundWord]) -> str:
    """Each word's `line`, for lists so long that formatting would be a large part of the job."""
    pieces: list[str] = []
    places: dict[int, str] = {}
    for found in words:
        word, x, y, path, _ = cython.cast(tuple, found) if isinstance(found, tuple) else tuple(found)
        place = places.get(x << 32 | y)
        if place is None:
            place = places[x << 32 | y] = f"\t{x}\t{y}\t"
        pieces.append(word)
        pieces.append(place)
        pieces.append(path)
        pieces.append("\n")
    return "".join(pieces)
