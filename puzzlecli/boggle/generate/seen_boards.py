"""Drops the boards that were made before, in twelve bytes a board and without the GIL.

Only a fingerprint of each is kept. Should two boards share one, a new board is dropped and another is
made in its place; a repeat is never let through.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.int_buffer import IntBuffer, buffer_of
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import ints_from, next_random, prefetch, scramble

    FETCH_AHEAD = 16  # Lines. The table is far larger than any cache.
if TYPE_CHECKING:
    from puzzlecli.native.intrinsics import Ints


class SeenBoards:
    def __init__(self, most: int) -> None:
        """`most` is how many boards will be kept."""
        self.kept, self._most = 0, most
        self._memory, self._slots = Arena(), most + most // 2 + 1
        self._fingerprints = self._memory.masks(self._slots)

    def new_lines(self, text: str) -> str:
        """The lines that have not been seen."""
        buffer, scratch, count = buffer_of(text), Arena(), text.count("\n")
        fingerprints, starts = scratch.masks(count + FETCH_AHEAD), scratch.ints(count + 1)
        with cython.nogil:
            _fingerprint_lines(buffer, fingerprints, starts)
            buffer.size = 0
            for line in range(count):
                prefetch(self._fingerprints, fingerprints[line + FETCH_AHEAD] % self._slots)
                if self._add(fingerprints[line]):
                    buffer.put_all(ints_from(buffer.items, starts[line]), starts[line + 1] - starts[line])
        return buffer.take_text()

    def _add(self, fingerprint: int) -> bool:
        slot = fingerprint % self._slots
        while self._fingerprints[slot] and self._fingerprints[slot] != fingerprint:
            slot = slot + 1 if slot + 1 < self._slots else 0
        if self._fingerprints[slot] or self.kept == self._most:
            return False
        self._fingerprints[slot] = fingerprint
        self.kept += 1
        return True


def _fingerprint_lines(buffer: IntBuffer, fingerprints: Ints, starts: Ints) -> None:
    """For each line, a fingerprint that is not 0, and where the line starts."""
    fingerprint = line = 0
    for place in range(buffer.size):
        fingerprint = next_random(fingerprint ^ buffer.items[place])
        if buffer.items[place] == ord("\n"):
            fingerprints[line], starts[line + 1] = scramble(fingerprint) | 1, place + 1
            fingerprint, line = 0, line + 1
