"""Plain Python equivalents of `intrinsics.h`, for kernels that run uncompiled.

Compiled, `Ints` and `Doubles` are C pointers. Here they are memoryviews, which check every index.
"""

from __future__ import annotations

from array import array
from typing import Any, TypeAlias

Ints: TypeAlias = "memoryview[int]"
Doubles: TypeAlias = "memoryview[float]"
Buffer: TypeAlias = "bytes | bytearray | array[Any] | memoryview[Any]"

HAS_POPCNT = HAS_AVX2 = HAS_NEON = False
_ALL_64 = (1 << 64) - 1


def bit(position: int) -> int:
    """`1 << position`, which as written would be a 32-bit shift in C."""
    return 1 << position


def popcount(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    """The position of the lowest set bit. The mask must not be 0."""
    return (mask & -mask).bit_length() - 1


def highest_bit(mask: int) -> int:
    """The position of the highest set bit. The mask must not be 0."""
    return mask.bit_length() - 1


def scramble(value: int) -> int:
    """A one-to-one 64-bit hash."""
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15 & _ALL_64
    return value ^ value >> 29


def next_random(state: int) -> int:
    """The next state of a linear congruential generator, with Knuth's constants."""
    return (state * 6364136223846793005 + 1442695040888963407) & _ALL_64


def random_below(state: int, bound: int) -> int:
    """A number below `bound`, from the state's high bits, which are the random ones."""
    return (state >> 32) * bound >> 32


def prefetch(items: memoryview[Any], index: int) -> None:
    """Ask the CPU to start loading an item. Only C can."""


def copy_items(target: memoryview[Any], source: memoryview[Any], count: int) -> None:
    """Copy the first `count` items. The two may overlap."""
    target[:count] = source[:count]


def clear_items(items: memoryview[Any], count: int) -> None:
    items[:count].cast("B")[:] = bytes(count * items.itemsize)


def ints_from(items: Ints, start: int) -> Ints:
    """The items from `start` on, sharing their memory. C needs a name for each type of item."""
    return items[start:]


bytes_from = uints_from = longs_from = masks_from = ints_from


def doubles_from(items: Doubles, start: int) -> Doubles:
    return items[start:]


def bytes_of(items: Ints, count: int) -> bytes:
    """A copy of the first `count` bytes."""
    return bytes(items[:count])


def text_of(items: Ints, count: int) -> str:
    """The first `count` items, which must be code points, as a string."""
    return "".join(map(chr, items[:count]))


def as_bytes(owner: Buffer) -> Ints:
    """The memory of `owner`, which the caller must keep alive and unresized."""
    return memoryview(owner).cast("B")


def as_ints(owner: Buffer) -> Ints:
    return as_bytes(owner).cast("i")


def as_uints(owner: Buffer) -> Ints:
    return as_bytes(owner).cast("I")


def as_longs(owner: Buffer) -> Ints:
    return as_bytes(owner).cast("q")


def as_masks(owner: Buffer) -> Ints:
    return as_bytes(owner).cast("Q")


def as_doubles(owner: Buffer) -> Doubles:
    return as_bytes(owner).cast("d")
