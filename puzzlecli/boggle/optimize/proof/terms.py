"""Makes the terms of every word along every path, for given tiles in the first two cells."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.boggle.optimize.proof.term_intrinsics import END, MOST_POINTS, POINT_BITS, merge_terms
    from puzzlecli.native.intrinsics import (
        bytes_from,
        clear_items,
        copy_items,
        ints_from,
        lowest_bit,
        popcount,
        scramble,
    )
    from puzzlecli.search.codes import EXHAUSTED, PAUSED

    CELLS = 12  # The most.
    PLACES = 13  # Where in a path one of the first two cells comes, from 1, or 0 if it does not.
    BUCKETS = 1024  # Of the sort: two digits.
if TYPE_CHECKING:
    from puzzlecli.boggle.optimize.proof.task import ProofTask
    from puzzlecli.native.intrinsics import Ints

EVEN_DIGITS = 0x1F07C1F07C1F


class TermList:
    """Its memory is used again, since fresh pages cost as much as a merge."""

    def __init__(self) -> None:
        self._capacity, self.size, self._memory = 1, 0, Arena()
        self.terms = self._memory.masks(1)

    def reserve(self, size: int) -> int:
        """Makes room for so many terms and the END. This may move `terms`."""
        if size >= self._capacity:
            with cython.gil:
                self._grow(size + size // 2 + 1)
        return 0

    def _grow(self, capacity: int) -> int:
        memory = Arena()
        terms = memory.masks(capacity)
        if self.size:
            copy_items(terms, self.terms, self.size)
        self.terms, self._capacity, self._memory = terms, capacity, memory
        return 0

    def copy(self) -> TermList:
        other = TermList()
        other._grow(self.size + 1)
        copy_items(other.terms, self.terms, self.size + 1)
        other.size = self.size
        return other

    def merge(self, one: TermList, other: TermList, cells: int) -> None:
        """Becomes the sum of two lists, which have digits for so many cells."""
        scratch, self.size = Arena(), 0
        bounds, shift = scratch.ints(32), POINT_BITS + 5 * (cells - 1)
        self.reserve(one.size + other.size)
        with cython.nogil:
            self.size = merge_terms(one.terms, other.terms, 0, 0, shift, self.terms, bounds)

    def keep_under(self, source: Ints, size: int, room: int) -> Ints:
        """Becomes those of some terms whose digits do not overflow if `room`'s are added to them."""
        self.size = kept = 0
        self.reserve(size)
        terms, even_room, odd_room = self.terms, room >> POINT_BITS & EVEN_DIGITS, room >> POINT_BITS + 5 & EVEN_DIGITS
        for index in range(size):
            terms[kept] = term = source[index]
            even, odd = term >> POINT_BITS & EVEN_DIGITS, term >> POINT_BITS + 5 & EVEN_DIGITS
            kept += not ((even + even_room) | (odd + odd_room)) & EVEN_DIGITS << 5
        terms[kept], self.size = END, kept
        return terms


class WordPaths:
    """The words as digits, and the paths in groups: by length, and by the places of the first two cells.

    It is only read, so threads share it.
    """

    def __init__(self, task: ProofTask) -> None:
        memory = self._memory = Arena()
        self.cells, self.words = max(4, task.size), len(task.spellings)
        digits = {ord(letter): digit for digit, letter in enumerate(task.letters, 1)}
        texts = [text for text, _ in task.spellings]
        self.digits = memory.ints_of(iter("".join(texts).translate(digits).encode() + b"\0"))
        self.word_start = memory.ints_of(accumulate(map(len, texts), initial=0))
        self.word_digits = memory.ints(self.words + 1)  # A bit for each that it has, and for 0.
        for word in range(self.words):
            self.word_digits[word] = 1
            for index in range(self.word_start[word], self.word_start[word + 1]):
                self.word_digits[word] |= 1 << self.digits[index]
        self.points = memory.ints_of([*[points for _, points in task.spellings], 0])
        capped = task.order.capped()
        pairs = [(depth, later) for depth in range(2, task.size) for later in capped[depth]]
        self.pair_shifts = memory.ints_of([*[self.shift(depth) for pair in pairs for depth in pair], 0])
        self.pairs, self._capped = len(pairs), sum([1 << later for each in capped[1:2] for later in each])
        self._neighbours, self._path = memory.ints_of(task.order.neighbours()), memory.ints(CELLS)
        self.group_start, self._has_room = memory.ints((CELLS + 1) * PLACES * PLACES + 2), False
        self._walk(2**task.size - 1, 0, 2**task.size - 1)
        for group in range((CELLS + 1) * PLACES * PLACES):
            self.group_start[group + 2] += self.group_start[group + 1]
        self.paths = self.group_start[(CELLS + 1) * PLACES * PLACES + 1]
        self.shifts = memory.bytes(CELLS * self.paths)  # Of each step's digit. Those of the first two cells are 0.
        self.capped_steps = memory.ints(self.paths)  # A bit for each step whose digit the second cell's caps.
        self._has_room = True
        self._walk(2**task.size - 1, 0, 2**task.size - 1)

    def shift(self, depth: int) -> int:
        return POINT_BITS + 5 * (self.cells - 1 - depth) if depth >= 2 else 0

    def _walk(self, steps: int, length: int, free: int) -> None:
        while steps:
            depth, steps = lowest_bit(steps), steps & (steps - 1)
            self._path[length] = depth
            self._note_path(length + 1)
            self._walk(self._neighbours[depth] & free, length + 1, free ^ (1 << depth))

    def _note_path(self, length: int) -> None:
        """The first walk counts each group's paths, and the second stores them: a counting sort."""
        group = length * PLACES * PLACES
        for step in range(length):
            if self._path[step] < 2:
                group += step + 1 if self._path[step] else (step + 1) * PLACES
        if not self._has_room:
            self.group_start[group + 2] += 1
            return
        path = self.group_start[group + 1]
        self.group_start[group + 1] += 1
        for step in range(length):
            self.shifts[CELLS * path + step] = self.shift(self._path[step])
            self.capped_steps[path] |= (self._capped >> self._path[step] & 1) << step


class TermMaker(Kernel):
    """After `begin`, a run to EXHAUSTED leaves a list in `made`. Until the next, the `spare` may be borrowed."""

    def __init__(self, paths: WordPaths) -> None:
        Kernel.__init__(self)
        self._paths, self.made, self.spare, self._memory = paths, TermList(), TermList(), Arena()
        self._most, self._table_size = limits.BOGGLE_PROOF_TERMS, 2 ** (2 * self._paths.paths).bit_length()
        self._table, self._counts = self._memory.ints(self._table_size), self._memory.longs(BUCKETS)
        self._chosen = self._memory.ints(self._paths.paths + 1)
        self._first = self._second = self._wanted = self._word = self._sorted_cells = 0

    def begin(self, first: int, second: int) -> int:
        """Its terms use the first two cells with just these digits, of which 0 means that they avoid the cell."""
        self._first, self._second, self._word, self._sorted_cells, self.made.size = first, second, 0, 0, 0
        self._wanted = 1 << first | 1 << second
        return 0

    def exchange(self, spare: TermList) -> TermList:
        """Gives away the list that it has made, for another to make the next in."""
        made, self.made = self.made, spare
        return made

    def advance(self, until: int) -> int:
        while self._sorted_cells < self._paths.cells - 2:
            if self.work >= until:
                return PAUSED
            if self._word < self._paths.words:
                if self._paths.word_digits[self._word] & self._wanted == self._wanted:
                    self._add_terms(self._word)
                self._word += 1
            else:
                self._sort_by(POINT_BITS + 5 * self._sorted_cells)
                self._sorted_cells += 2
        self._add_up()
        return EXHAUSTED

    def _places(self, word: int, digit: int) -> int:
        """A bit for each place at which a path of the word may have the cell with this digit."""
        places, start = 0, self._paths.word_start[word]
        for step in range(self._paths.word_start[word + 1] - start):
            places |= (self._paths.digits[start + step] == digit) << step + 1
        return places if digit else 1

    def _choose_paths(self, word: int) -> int:
        """Lists the word's paths that the second cell's symmetry leaves, and returns how many."""
        start, count, too_high = self._paths.word_start[word], 0, 0
        length, firsts = self._paths.word_start[word + 1] - start, self._places(word, self._first)
        chosen, capped_steps = self._chosen, self._paths.capped_steps
        for step in range(length if self._second else 0):
            too_high |= (self._paths.digits[start + step] > self._second) << step
        while firsts:
            seconds = self._places(word, self._second)
            while seconds:
                group = (length * PLACES + lowest_bit(firsts)) * PLACES + lowest_bit(seconds)
                for path in range(self._paths.group_start[group], self._paths.group_start[group + 1]):
                    chosen[count] = path
                    count += not capped_steps[path] & too_high
                seconds &= seconds - 1
            firsts &= firsts - 1
        return count

    def _add_terms(self, word: int) -> int:
        count, start = self._choose_paths(word), self._paths.word_start[word]
        if self.made.size + count > self._most:
            with cython.gil:
                self._refuse()
        self.made.reserve(self.made.size + count)
        length, terms, size = self._paths.word_start[word + 1] - start, self.made.terms, self.made.size
        digits, points = ints_from(self._paths.digits, start), min(self._paths.points[word], MOST_POINTS)
        for index in range(count):
            shifts, term = bytes_from(self._paths.shifts, CELLS * self._chosen[index]), 0
            for step in range(length):
                term |= cython.cast(cython.ulonglong, digits[step]) << shifts[step]
            terms[size] = term >> POINT_BITS << POINT_BITS | points
            size += self._is_in_order(term)
        if popcount(self._paths.word_digits[word]) <= length and size > self.made.size + 1:
            size = self._drop_repeats(self.made.size, size)
        self.made.size = size
        self.work += 2 + count // 4
        return 0

    def _refuse(self) -> int:
        cause = f"more than the limit of {self._most:,} paths of words go through one pair of tiles"
        raise InputError(f"has too many words for a proof of this size: {cause}", "dictionary")

    def _is_in_order(self, term: int) -> bool:
        """Whether it obeys the symmetry among the later cells."""
        is_in_order = True
        for pair in range(self._paths.pairs):
            cap = term >> self._paths.pair_shifts[2 * pair] & 31
            is_in_order &= (cap == 0) | (term >> self._paths.pair_shifts[2 * pair + 1] & 31 <= cap)
        return is_in_order

    def _drop_repeats(self, first: int, end: int) -> int:
        """A word with a letter twice may have several paths through the same tiles, but it scores once."""
        terms, table, buckets, kept = self.made.terms, self._table, 4, first
        while buckets < 4 * (end - first) and buckets < self._table_size:
            buckets *= 2
        clear_items(table, buckets)
        for index in range(first, end):
            terms[kept] = term = terms[index]
            bucket = scramble(term) >> 32 & buckets - 1
            while table[bucket] and terms[table[bucket] - 1] != term:
                bucket = bucket + 1 & buckets - 1
            if not table[bucket]:
                kept += 1
                table[bucket] = kept
        return kept

    def _sort_by(self, shift: int) -> int:
        """One pass of a radix sort."""
        self.spare.size = 0
        self.spare.reserve(self.made.size)
        source, target, counts, total = self.made.terms, self.spare.terms, self._counts, 0
        size = self.made.size
        clear_items(counts, BUCKETS)
        for index in range(size):
            counts[source[index] >> shift & BUCKETS - 1] += 1
        for index in range(BUCKETS):
            counts[index], total = total, total + counts[index]
        for index in range(size):
            term = source[index]
            target[counts[term >> shift & BUCKETS - 1]] = term
            counts[term >> shift & BUCKETS - 1] += 1
        self.spare.size = size
        with cython.gil:
            self.made, self.spare = self.spare, self.made
        self.work += size // 8
        return 0

    def _add_up(self) -> None:
        """Makes one term of those with the same digits."""
        terms, size, previous = self.made.terms, 0, END
        for index in range(self.made.size):
            term = terms[index]
            is_new = term ^ previous > MOST_POINTS
            previous = term if is_new else min(previous + (term & MOST_POINTS), previous | MOST_POINTS)
            size += is_new
            terms[size - 1] = previous
        terms[size], self.made.size = END, size
