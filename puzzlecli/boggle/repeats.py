"""Drops the boards that were made before, in twelve bytes a board and without the GIL.

Only a fingerprint of each is kept. Should two boards share one, a new board is dropped and another is
made in its place; a repeat is never let through.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.tape import Tape, tape_of
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import ints_from, next_random, prefetch, scramble

    FETCH_AHEAD = 16  # Lines. The table is far larger than any cache.
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class Repeats:
    def __init__(self, most: int) -> None:
        """`most` is how many boards will be kept."""
        self.kept, self._most = 0, most
        self._memory, self._slots = Arena(), most + most // 2 + 1
        self._prints = self._memory.masks(self._slots)

    def removed_from(self, text: str) -> str:
        """The lines that have not been seen."""
        tape, scratch, count = tape_of(text), Arena(), text.count("\n")
        prints, starts = scratch.masks(count + FETCH_AHEAD), scratch.ints(count + 1)
        with cython.nogil:
            _take_prints(tape, prints, starts)
            tape.size = 0
            for line in range(count):
                prefetch(self._prints, prints[line + FETCH_AHEAD] % self._slots)
                if self._add(prints[line]):
                    tape.put_all(ints_from(tape.items, starts[line]), starts[line + 1] - starts[line])
        return tape.take_text()

    def _add(self, fingerprint: int) -> bool:
        slot = fingerprint % self._slots
        while self._prints[slot] and self._prints[slot] != fingerprint:
            slot = slot + 1 if slot + 1 < self._slots else 0
        if self._prints[slot] or self.kept == self._most:
            return False
        self._prints[slot] = fingerprint
        self.kept += 1
        return True


def _take_prints(tape: Tape, prints: Ints, starts: Ints) -> None:
    """For each line, a fingerprint that is not 0, and where the line starts."""
    fingerprint = line = 0
    for place in range(tape.size):
        fingerprint = next_random(fingerprint ^ tape.items[place])
        if tape.items[place] == ord("\n"):
            prints[line], starts[line + 1] = scramble(fingerprint) | 1, place + 1
            fingerprint, line = 0, line + 1
