"""A growing array of integers, on which kernels write text, a code point an item, without the GIL."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import as_ints, copy_items, ints_from, text_of
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class IntBuffer:
    def __init__(self) -> None:
        self.size = 0
        self._capacity = 32
        self._memory = Arena()
        self.items = self._memory.ints(self._capacity)

    def reserve(self, more: int) -> int:
        """Make room for more items. This may move `items`."""
        if self.size + more > self._capacity:
            with cython.gil:
                self._grow(2 * (self.size + more))
        return 0

    def _grow(self, capacity: int) -> int:
        if capacity >= 2**31:
            raise MemoryError("too much output")
        memory = Arena()
        items = memory.ints(capacity)
        copy_items(items, self.items, self.size)
        self.items, self._memory, self._capacity = items, memory, capacity
        return 0

    def put(self, item: int) -> int:
        self.reserve(1)
        self.items[self.size] = item
        self.size += 1
        return 0

    def put_all(self, items: Ints, count: int) -> int:
        self.reserve(count)
        copy_items(ints_from(self.items, self.size), items, count)
        self.size += count
        return 0

    def put_buffer(self, other: IntBuffer) -> int:
        return self.put_all(other.items, other.size)

    def text(self, start: int, end: int) -> str:
        return text_of(ints_from(self.items, start), end - start)

    def take_text(self) -> str:
        """All that has been written, which leaves the buffer empty."""
        text = self.text(0, self.size)
        self.size = 0
        return text


def buffer_of(text: str) -> IntBuffer:
    buffer = IntBuffer()
    encoded = text.encode("utf-32", "surrogatepass")
    buffer.put_all(ints_from(as_ints(encoded), 1), len(text))  # After the byte-order mark.
    return buffer
