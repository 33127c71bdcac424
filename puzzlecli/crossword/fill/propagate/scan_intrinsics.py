"""Plain Python equivalents of `scan_intrinsics.h`.

Word `w` is the `length` codes at `text[w * length]`. `letters` is the size of the alphabet, by which C picks its path.
"""

from __future__ import annotations

from array import array
from functools import reduce
from operator import and_

from puzzlecli.native.intrinsics import Ints


def filter_words(words: Ints, count: int, rejects: Ints, text: Ints, length: int, letters: int, masks: Ints) -> int:
    """Move the words that fit every mask to the front, keeping the order of both parts. Returns how many fit."""
    before = kept = words[:count].tolist()
    for place in range(length):
        if (mask := masks[place]) != (1 << letters) - 1:
            kept = [word for word in kept if mask >> text[word * length + place] & 1]
    if len(kept) < count:
        fitting = set(kept)
        words[:count] = memoryview(array("i", kept + [word for word in before if word not in fitting]))
    return len(kept)


def letters_used(words: Ints, count: int, text: Ints, length: int, letters: int, masks: Ints) -> None:
    """Set each mask to the letters that some word has in that place."""
    for place in range(length):
        masks[place] = sum(1 << letter for letter in {text[word * length + place] for word in words[:count]})


def common_bits(pool: Ints, sets: Ints, set_count: int, first: int, end: int, found: Ints) -> int:
    """List the bits that all the bitsets share in blocks `first` to `end`, which are multiples of 8."""
    count = 0
    for block in range(first, end):
        bits = reduce(and_, (pool[start + block] for start in sets[:set_count]))
        while bits:
            found[count] = 64 * block + (bits & -bits).bit_length() - 1
            bits &= bits - 1
            count += 1
    return count
