"""The one loop on which a proof spends its time. `term_intrinsics.h` has the compiled form.

A *term* gives points to every board that has certain tiles in certain cells. It is one 64-bit number: the points in
the lowest 14 bits, and above them a five-bit *digit* for each open cell, with the next cell to be decided on top.
A digit is a tile's number from 1, or 0 if the term does not use that cell. A *list* is sorted, has each set of digits
once, and ends with END. Its terms with one top digit are a *segment*.

Two terms *agree* if, at the highest digit where they differ, one has 0. The terms that a board matches agree in pairs.
So no board scores more than the heaviest chain in which each term agrees with the next, and that is the *bound*.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints

POINT_BITS = 14
MOST_POINTS = 2**POINT_BITS - 1  # Sums stop here, so this many stands for any more.
END = 2**64 - 1
LANES = 8


def merge_terms(one: Ints, other: Ints, offset: int, base: int, shift: int, merged: Ints, bounds: Ints) -> int:
    """Writes the list of the sums of two lists' terms, and returns its size. `offset` is taken from the `other` terms.

    Both have the digits of `base` above the one at `shift`, and end at a term that has not. For each digit there it
    notes the bound of the terms that have it, which is sound only if at most `LANES` digits are lower.
    """
    first = second = size = 0
    for digit in range(31):
        starts, heaviest, previous = [0] * LANES, [0] * LANES, END  # By place, among terms of the same higher digits.
        while (key := min(one[first], other[second] - offset) >> POINT_BITS) << POINT_BITS < base + (
            digit + 1 << shift
        ):
            points = 0
            if one[first] >> POINT_BITS == key:
                points, first = one[first] & MOST_POINTS, first + 1
            if other[second] - offset >> POINT_BITS == key:
                points, second = min(points + (other[second] & MOST_POINTS), MOST_POINTS), second + 1
            merged[size] = term = key << POINT_BITS | points
            place = ((term ^ previous).bit_length() - 1 - POINT_BITS) // 5
            start = (starts if previous >> POINT_BITS + 5 * place & 31 else heaviest)[place % LANES]
            starts = [start if at <= place else old for at, old in enumerate(starts)]
            heaviest = [max(start + points, old * (at >= place)) for at, old in enumerate(heaviest)]
            size, previous = size + 1, term
        bounds[digit] = min(heaviest[LANES - 1], MOST_POINTS)
    merged[size] = END
    return size
