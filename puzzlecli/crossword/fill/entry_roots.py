"""The roots of each slot's entry, for the rule against dupes.

Stemming a whole list would take many seconds, so an entry's roots are asked for when a search first completes it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.memo import Memo
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, copy_items, uints_from

    ROW = 64  # A count and then that many roots. The most that an entry has is two for each of its words.
    CACHE_BYTES = 4000000
if TYPE_CHECKING:
    from collections.abc import Callable, Collection

    from puzzlecli.crossword.fill.network import Network
    from puzzlecli.native.intrinsics import Ints


class EntryRoots:
    """Roots are numbered as they are met. No entry may have one of the `given` roots, which all count as 0."""

    def __init__(self, network: Network, roots_of: Callable[[str], Collection[str]], given: Collection[str]) -> None:
        self._alphabet, self._roots_of, self._numbers = network.alphabet, roots_of, dict.fromkeys(given, 0)
        self._memory, self._memo = Arena(), Memo(max(network.lengths, default=0), CACHE_BYTES)
        self._rows = self._memory.uints(ROW * len(network.slots))
        self._filters = self._memory.masks(
            len(network.slots)
        )  # A bit for each root, so that most pairs differ at once.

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
