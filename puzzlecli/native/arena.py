"""Owns a kernel's arrays, so that they live exactly as long as the kernel does."""

from __future__ import annotations

import os
from array import array
from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from puzzlecli.native.intrinsics import (
        HAS_AVX2,
        HAS_NEON,
        HAS_POPCNT,
        as_bytes,
        as_doubles,
        as_ints,
        as_longs,
        as_masks,
        as_uints,
    )
if TYPE_CHECKING:
    from collections.abc import Iterable

    from puzzlecli.native.intrinsics import Buffer, Doubles, Ints

COMPILED: bool = cython.compiled
CPU_PATH = "AVX2" if HAS_AVX2 else "POPCNT" if HAS_POPCNT else "NEON" if HAS_NEON else "portable"
# A bytes object has its header just before its items, which would hide an index of -1 from AddressSanitizer.
_BARE_BELOW = 1 << 20 if os.environ.get("PUZZLECLI_SANITIZE") else 0


class Arena:
    """Hands out zero-filled arrays: C pointers when compiled, memoryviews otherwise."""

    def __init__(self) -> None:
        self._blocks: list[Buffer] = []

    def _zeroed(self, size: int) -> Buffer:
        # bytes(n) comes from calloc, so pages that are never touched cost nothing. It stays private to the kernel.
        return self.keep(bytes(size) if cython.compiled and size >= _BARE_BELOW else bytearray(size))

    def keep(self, owner: Buffer) -> Buffer:
        """Hold someone else's buffer, for `as_ints` and its kin. The view stops it from being resized."""
        self._blocks.append(memoryview(owner))
        return owner

    def bytes(self, count: int) -> Ints:
        return as_bytes(self._zeroed(count))

    def ints(self, count: int) -> Ints:
        return as_ints(self._zeroed(4 * count))

    def uints(self, count: int) -> Ints:
        return as_uints(self._zeroed(4 * count))

    def longs(self, count: int) -> Ints:
        return as_longs(self._zeroed(8 * count))

    def masks(self, count: int) -> Ints:
        return as_masks(self._zeroed(8 * count))

    def doubles(self, count: int) -> Doubles:
        return as_doubles(self._zeroed(8 * count))

    def ints_of(self, values: Iterable[int]) -> Ints:
        return as_ints(self.keep(array("i", values)))

    def masks_of(self, values: Iterable[int]) -> Ints:
        return as_masks(self.keep(array("Q", values)))
