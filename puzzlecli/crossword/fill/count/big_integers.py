"""Whole numbers of any size, for counts that pass 64 bits: the number of 32-bit limbs, then the limbs, lowest first."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, clear_items, copy_items
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


def assign(number: Ints, value: int) -> None:
    number[0] = 2 if value >> 32 else 1 if value else 0
    number[1], number[2] = value & bit(32) - 1, value >> 32


def add(total: Ints, other: Ints) -> None:
    carry = 0
    for limb in range(1, max(total[0], other[0]) + 1):
        carry += total[limb] if limb <= total[0] else 0
        carry += other[limb] if limb <= other[0] else 0
        total[limb] = carry & bit(32) - 1
        carry >>= 32
    total[0] = max(total[0], other[0])
    if carry:
        total[0] += 1
        total[total[0]] = carry


def multiply(product: Ints, other: Ints, scratch: Ints) -> None:
    clear_items(scratch, product[0] + other[0] + 1)
    for high in range(other[0]):
        carry, factor = 0, other[high + 1]
        for low in range(1, product[0] + 1):
            carry += factor * product[low] + scratch[high + low]
            scratch[high + low] = carry & bit(32) - 1
            carry >>= 32
        scratch[high + product[0] + 1] = carry
    scratch[0] = product[0] + other[0]
    while scratch[0] and not scratch[scratch[0]]:
        scratch[0] -= 1
    copy_items(product, scratch, scratch[0] + 1)


def as_int(number: Ints) -> int:
    value = 0
    for limb in range(number[0]):
        value = value << 32 | number[number[0] - limb]
    return value
