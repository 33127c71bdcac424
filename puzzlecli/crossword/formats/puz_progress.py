"""What a `.puz` holds for a solver: the letters entered so far, and the checksum of a locked solution."""

from __future__ import annotations

from collections.abc import Sequence

import puz

from puzzlecli.crossword.formats.puz import BLANK, BLOCKS, SOLVERS_REBUSES, text_reader


class PuzProgress:
    """`data` is a file that `read_puz` has accepted."""

    def __init__(self, data: bytes) -> None:
        self._puzzle = puz.load(data)
        self.is_locked = bool(self._puzzle.solution_state & puz.SolutionState.Locked)

    def entered(self) -> dict[int, str]:
        puzzle, meant = self._puzzle, text_reader(self._puzzle)
        letters = {cell: meant(text) for cell, text in enumerate(puzzle.fill) if text not in BLANK + BLOCKS}
        rebuses = puzzle.extensions.get(SOLVERS_REBUSES, b"").decode(puzzle.encoding, errors="replace").split("\0")
        return letters | {cell: meant(text) for cell, text in enumerate(rebuses) if text}

    def matches_lock(self, rows: Sequence[str]) -> bool:
        """Whether a full grid has the solution's 16-bit checksum, which is over the letters column by column."""
        letters = "".join(letter for column in zip(*rows, strict=True) for letter in column if letter != "#")
        return bool(puz.data_cksum(letters.encode(self._puzzle.encoding, "replace")) == self._puzzle.scrambled_cksum)
