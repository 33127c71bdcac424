"""A cache with a cap, whose keys are compared in full: a count that rested on a hash alone would not be exact."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import clear_items, copy_items, scramble, uints_from
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class Memo:
    """Keys and values are a length followed by that many items. The caller writes `key`, then finds or stores."""

    def __init__(self, longest_key: int, most_bytes: int) -> None:
        self._memory = Arena()
        self.key = self._memory.uints(longest_key + 1)
        self._pool_size = most_bytes // 5
        self._table_size: int = 2 ** max(4, (most_bytes // 20).bit_length() - 1)
        self.pool, self._table = self._memory.uints(self._pool_size), self._memory.ints(self._table_size)
        self._used, self._entries = 1, 0

    def find(self) -> int:
        """Where in `pool` the key's value is, or 0."""
        entry = self._table[self._bucket()]
        return entry + self.key[0] + 1 if entry else 0

    def store(self, value: Ints) -> None:
        """A full cache is emptied: the entries that the search still needs are soon made again."""
        size = cython.cast(cython.int, self.key[0] + value[0] + 2)
        if size >= self._pool_size:
            return
        if self._used + size > self._pool_size or 4 * self._entries > 3 * self._table_size:
            clear_items(self._table, self._table_size)
            self._used, self._entries = 1, 0
        self._table[self._bucket()] = self._used
        copy_items(uints_from(self.pool, self._used), self.key, self.key[0] + 1)
        copy_items(uints_from(self.pool, self._used + self.key[0] + 1), value, value[0] + 1)
        self._used += size
        self._entries += 1

    def _bucket(self) -> int:
        """The bucket that has the key, or the empty one where it would go."""
        code = 0
        for index in range(self.key[0] + 1):
            code = scramble(code ^ self.key[index])
        bucket = code >> 32 & self._table_size - 1
        while self._table[bucket] and not self._holds_key(self._table[bucket]):
            bucket = bucket + 1 & self._table_size - 1
        return bucket

    def _holds_key(self, entry: int) -> bool:
        for index in range(self.key[0] + 1):
            if self.pool[entry + index] != self.key[index]:
                return False
        return True
