"""Plain Python equivalents of `set_intrinsics.h`.

A *block* has a bit for each of 64 words, and a *row* is the blocks for all the words of one length. A *set* stores
only the *chunks*, of 8 blocks, that have a word in them. Its first item is its own size in items, and then each chunk
follows the number of its first block.
"""

from __future__ import annotations

from puzzlecli.native.intrinsics import Ints

CHUNK = 8


def narrow_set(source: Ints, target: Ints, table: Ints, terms: Ints) -> int:
    """Write the set of the words that pass every term, and return how many they are.

    A term is a number of rows; then 0 if a word must be in one of them, or -1 if it must be in none; and then where
    each starts in `table`. A 0 ends the terms.
    """
    end, size = 1, 0
    for chunk in range(1, source[0], CHUNK + 1):
        first, term = source[chunk], 0
        bits = int.from_bytes(source[chunk + 1 : chunk + 1 + CHUNK], "little")
        while terms[term]:
            union = 0
            for row in terms[term + 2 : term + 2 + terms[term]]:
                union |= int.from_bytes(table[row + first : row + first + CHUNK], "little")
            bits &= union ^ terms[term + 1]
            term += 2 + terms[term]
        if bits:
            target[end] = first
            target[end + 1 : end + 1 + CHUNK] = memoryview(bits.to_bytes(8 * CHUNK, "little")).cast("Q")
            end, size = end + 1 + CHUNK, size + bits.bit_count()
    target[0] = end
    return size


def list_set(words_set: Ints, words: Ints, scratch: Ints) -> None:
    """List each block's lowest word, then each block's next, and so on. `scratch` has two items for each block."""
    chunks, count = range(1, words_set[0], CHUNK + 1), 0
    blocks = [(words_set[at + 1 + index], 64 * (words_set[at] + index)) for at in chunks for index in range(CHUNK)]
    while blocks := [block for block in blocks if block[0]]:
        for bits, first in blocks:
            words[count] = first + (bits & -bits).bit_length() - 1
            count += 1
        blocks = [(bits & (bits - 1), first) for bits, first in blocks]


def mark_levels(levels: Ints, count: int, floor: int, row: Ints) -> None:
    """Write the row of the words whose level is at least `floor`."""
    for first in range(0, count, 64):
        row[first // 64] = sum(
            (levels[word] >= floor) << (word - first) for word in range(first, min(first + 64, count))
        )
