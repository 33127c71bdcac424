"""The rules between entries that do not cross: no repeats, dupes or long shared runs of letters, and variety.

A slot's word is *placed* once it is the only one left to the slot. Words are removed in the reverse order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import scramble

    BUCKETS = 4096
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.entry_roots import EntryRoots
    from puzzlecli.crossword.fill.words_by_length import WordsByLength


class Duplicates:
    def __init__(
        self,
        by_length: WordsByLength,
        lengths: Sequence[int],
        repeats: bool,
        max_shared: int | None,
        roots: EntryRoots | None = None,
    ) -> None:
        self._by_length, self._memory = by_length, Arena()
        self._lengths, self._slots = self._memory.ints_of(lengths), len(lengths)
        self._roots, self.checks_roots = roots, roots is not None
        self.placed = self._memory.ints_of([-1] * len(lengths))  # Each slot's placed word, or -1.
        self._distinct = not repeats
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
        """Asked only of a word that is about to be placed, since finding its roots may be slow."""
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
