"""The rules between entries that do not cross: no repeats, dupes or long shared runs of letters, and variety.

`Duplicates` applies them to numbered words, for the searches that keep a list of words for each slot.
`FinishedEntries` applies them to letters, for the prefix search, which has no such lists. Both ask `EntryRoots`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.memo import Memo
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, copy_items, scramble, uints_from

    ROW = 64  # A count and then that many roots. The most that an entry has is two for each of its words.
    CACHE_BYTES = 4000000
    BUCKETS = 4096
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.native.intrinsics import Ints


class EntryRoots:
    """The roots of each slot's entry. They are numbered as they are met, and those of given entries all count as 0.

    Stemming a whole list would take many seconds, so an entry's roots are asked for when a search first completes it.
    """

    def __init__(self, task: Task) -> None:
        network, grid = task.network, task.network.grid
        given = [root for slot in grid.slots if grid.is_complete(slot) for root in task.roots_of(grid.pattern(slot))]
        self._alphabet, self._roots_of = network.alphabet, task.roots_of
        self._numbers = dict.fromkeys([*given, *task.barred_roots], 0)
        self._memory, self._memo = Arena(), Memo(max(network.lengths, default=0), CACHE_BYTES)
        self._rows = self._memory.uints(ROW * len(network.slots))
        # Each slot has a bit for each of its roots, so that most pairs are told apart at once.
        self._filters = self._memory.masks(len(network.slots))

    def spell(self, offset: int, letter: int) -> None:
        self._memo.key[offset + 1] = letter

    def assign(self, slot: int, length: int) -> bool:
        """Give a slot the entry that was just spelt. False if it shares a root with a given entry."""
        self._memo.key[0] = length
        row, cached = self._row(slot), self._memo.find()
        if cached:
            copy_items(row, uints_from(self._memo.pool, cached), self._memo.pool[cached] + 1)
        else:
            with cython.gil:
                self._look_up(slot, length)
            self._memo.store(row)
        self._filters[slot] = 0
        for index in range(1, row[0] + 1):
            if row[index] == 0:
                return False
            self._filters[slot] |= bit(row[index] & 63)
        return True

    def _look_up(self, slot: int, length: int) -> int:
        entry = "".join([self._alphabet[self._memo.key[offset + 1]] for offset in range(length)])
        row, roots = self._row(slot), self._roots_of(entry)
        if len(roots) >= ROW:
            raise ValueError("too many roots")
        row[0] = 0
        for root in roots:
            row[0] += 1
            row[row[0]] = self._numbers.setdefault(root, len(self._numbers) + 1)
        return 0

    def are_dupes(self, one: int, other: int) -> bool:
        """Whether the entries that these slots were last given share a root."""
        if self._filters[one] & self._filters[other]:
            for index in range(1, self._row(one)[0] + 1):
                for other_index in range(1, self._row(other)[0] + 1):
                    if self._row(one)[index] == self._row(other)[other_index]:
                        return True
        return False

    def _row(self, slot: int) -> Ints:
        return uints_from(self._rows, ROW * slot)


class Duplicates:
    """A slot's word is *placed* once it is the only one left to the slot. Words are removed in the reverse order."""

    def __init__(self, task: Task) -> None:
        by_length, lengths, max_shared = task.tables.by_length, task.network.lengths, task.rules.max_shared
        self._by_length, self._memory = by_length, Arena()
        self._lengths, self._slots = self._memory.ints_of(lengths), len(lengths)
        self._roots, self.checks_roots = EntryRoots(task) if task.rules.no_dupes else None, task.rules.no_dupes
        self.placed = self._memory.ints_of([-1] * len(lengths))  # Each slot's placed word, or -1.
        self._distinct = not task.rules.repeats
        self._taken = self._memory.bytes(by_length.count)
        # Runs of letters one longer than may be shared, in a hash table whose chains are stacks. 0 ends a chain.
        self._run = 0 if max_shared is None or max_shared >= by_length.longest else max_shared + 1
        self._run_count = 0
        self._bucket_top = self._memory.ints(BUCKETS)
        self._run_text, self._run_below = self._memory.ints(sum(lengths) + 1), self._memory.ints(sum(lengths) + 1)
        self.differ_from([], 0)

    def differ_from(self, fills: Sequence[Sequence[int]], most_reused: int) -> None:
        """Allow only so many words of each earlier fill, given by their numbers. No word may be placed yet."""
        uses = [(fill, number) for fill, numbers in enumerate(fills) for number in set(numbers)]
        self._most_reused = most_reused
        self._reused = self._memory.ints(len(fills))
        self._last_use = self._memory.ints(self._by_length.count)  # For each word, a chain of its uses, counted from 1.
        self._use_fill, self._use_before = self._memory.ints(len(uses) + 1), self._memory.ints(len(uses) + 1)
        for use, (fill, number) in enumerate(uses, 1):
            self._use_fill[use], self._use_before[use] = fill, self._last_use[number]
            self._last_use[number] = use
        self.only_repeats = not (self._run or uses)
        self.active = self._distinct or self.checks_roots or not self.only_repeats

    def allows(self, slot: int, word: int) -> bool:
        number = self._by_length.first[self._lengths[slot]] + word
        if self._taken[number] or self.only_repeats:
            return not self._taken[number]
        use = self._last_use[number]
        while use:
            if self._reused[self._use_fill[use]] >= self._most_reused:
                return False
            use = self._use_before[use]
        if self._run:
            for offset in range(self._lengths[slot] - self._run + 1):
                if self._run_is_used(self._text_of(slot, word) + offset):
                    return False
        return True

    def is_dupe(self, slot: int, word: int) -> bool:
        """Ask this only of a word that is about to be placed, since finding its roots may be slow."""
        if self._roots is None:
            return False
        start = self._text_of(slot, word)
        for offset in range(self._lengths[slot]):
            self._roots.spell(offset, self._by_length.text[start + offset])
        if not self._roots.assign(slot, self._lengths[slot]):
            return True
        for other in range(self._slots):
            if self.placed[other] >= 0 and self._roots.are_dupes(slot, other):
                return True
        return False

    def place(self, slot: int, word: int) -> None:
        self.placed[slot] = word
        self._tally(self._by_length.first[self._lengths[slot]] + word, 1)
        if self._run:
            for offset in range(self._lengths[slot] - self._run + 1):
                start = self._text_of(slot, word) + offset
                self._run_count += 1
                self._run_text[self._run_count] = start
                self._run_below[self._run_count] = self._bucket_top[self._bucket(start)]
                self._bucket_top[self._bucket(start)] = self._run_count

    def remove(self, slot: int) -> None:
        self._tally(self._by_length.first[self._lengths[slot]] + self.placed[slot], -1)
        self.placed[slot] = -1
        if self._run:
            for _ in range(self._lengths[slot] - self._run + 1):
                self._bucket_top[self._bucket(self._run_text[self._run_count])] = self._run_below[self._run_count]
                self._run_count -= 1

    def _tally(self, number: int, change: int) -> None:
        self._taken[number] = self._distinct and change > 0
        use = 0 if self.only_repeats else self._last_use[number]
        while use:
            self._reused[self._use_fill[use]] += change
            use = self._use_before[use]

    def _text_of(self, slot: int, word: int) -> int:
        return self._by_length.text_start[self._lengths[slot]] + word * self._lengths[slot]

    def _bucket(self, start: int) -> int:
        code = 0
        for offset in range(min(self._run, 10)):
            code = (code << 6) | self._by_length.text[start + offset]
        return (scramble(code) >> 32) & (BUCKETS - 1)

    def _run_is_used(self, start: int) -> bool:
        text, run = self._by_length.text, self._bucket_top[self._bucket(start)]
        while run:
            same = 0
            while same < self._run and text[start + same] == text[self._run_text[run] + same]:
                same += 1
            if same == self._run:
                return True
            run = self._run_below[run]
        return False


class FinishedEntries:
    """Cells are filled in order, so slots are finished in the order of their last variables, across before down."""

    def __init__(self, task: Task) -> None:
        network, max_shared = task.network, task.rules.max_shared
        memory = self._memory = Arena()
        self._roots = EntryRoots(task) if task.rules.no_dupes else None
        self._slots, self._distinct = len(network.slots), not task.rules.repeats
        self._run = 0 if max_shared is None else min(max_shared, len(network.variable)) + 1
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._code_points = memory.ints_of([ord(letter) for letter in network.alphabet])
        self.last_variable = memory.ints_of(map(max, network.open_variables))
        self._text = memory.ints(len(network.variable))

    def close(self, slot: int, letters: Ints) -> int:
        """Note a slot's entry. Returns a slot that it clashes with, itself if that is a given entry, or -1."""
        for place in range(self._first[slot], self._first[slot + 1]):
            self._text[place] = self._code_points[letters[self._variable[place]]]
        if self._roots is not None:
            for place in range(self._first[slot], self._first[slot + 1]):
                self._roots.spell(place - self._first[slot], letters[self._variable[place]])
            if not self._roots.assign(slot, self._first[slot + 1] - self._first[slot]):
                return slot
        for other in range(self._slots if self._distinct or self._run or self._roots is not None else 0):
            lead = self.last_variable[slot] - self.last_variable[other]
            if (lead > 0 or (lead == 0 and other < slot)) and self._clash(slot, other):
                return other
        return -1

    def _clash(self, one: int, other: int) -> bool:
        length = self._first[one + 1] - self._first[one]
        alike = self._distinct and length == self._first[other + 1] - self._first[other]
        if alike and self._same(self._first[one], self._first[other], length):
            return True
        if self._roots is not None and self._roots.are_dupes(one, other):
            return True
        if self._run:
            for start in range(self._first[one], self._first[one + 1] - self._run + 1):
                for other_start in range(self._first[other], self._first[other + 1] - self._run + 1):
                    if self._same(start, other_start, self._run):
                        return True
        return False

    def _same(self, one: int, other: int, count: int) -> bool:
        for offset in range(count):
            if self._text[one + offset] != self._text[other + offset]:
                return False
        return True
