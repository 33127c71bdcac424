"""Drops the boards that were made before, in twelve bytes a board and without the GIL.

Only a fingerprint of each is kept. Should two boards share one, a new board is dropped and another is
made in its place; a repeat is never let through.
"""

from __future__ import annotations

import cython

from puzzlecli.boggle.tape import Tape, tape_of
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import next_random, scramble


class Repeats:
    def __init__(self, most: int) -> None:
        """`most` is how many boards will be kept."""
        self.kept, self._most = 0, most
        self._memory, self._slots = Arena(), most + most // 2 + 1
        self._prints = self._memory.masks(self._slots)

    def removed_from(self, text: str) -> str:
        """The lines that have not been seen."""
        tape = tape_of(text)
        with cython.nogil:
            self._filter(tape)
        return tape.take_text()

    def _filter(self, tape: Tape) -> None:
        text, fingerprint, kept, end = tape.items, 0, 0, 0
        for place in range(tape.size):
            text[end] = letter = text[place]
            fingerprint, end = next_random(fingerprint ^ letter), end + 1
            if letter == ord("\n"):
                kept = end = end if self._add(scramble(fingerprint) | 1) else kept
                fingerprint = 0
        tape.size = kept

    def _add(self, fingerprint: int) -> bool:
        slot = fingerprint % self._slots
        while self._prints[slot] and self._prints[slot] != fingerprint:
            slot = slot + 1 if slot + 1 < self._slots else 0
        if self._prints[slot] or self.kept == self._most:
            return False
        self._prints[slot] = fingerprint
        self.kept += 1
        return True
