"""What a `.puz` holds for a solver: the letters and the time so far, and the checksum of a locked solution."""

from __future__ import annotations

import re
from collections.abc import Sequence

import puz

from puzzlecli.crossword.formats.puz import BLANK, BLOCKS, SOLVERS_REBUSES, text_reader
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.crossword.play.answer_key import Opening


def puz_opening(data: bytes) -> Opening:
    """`data` is a file that `read_puz` has accepted."""
    puzzle = puz.load(data)
    meant = text_reader(puzzle)
    entered = {cell: meant(text) for cell, text in enumerate(puzzle.fill) if text not in BLANK + BLOCKS}
    rebuses = puzzle.extensions.get(SOLVERS_REBUSES, b"").decode(puzzle.encoding, errors="replace").split("\0")
    entered |= {cell: meant(text) for cell, text in enumerate(rebuses) if text}
    timer = re.match(rb"([0-9]{1,7}),", puzzle.extensions.get(b"LTIM", b""))

    def matches_lock(rows: Sequence[str]) -> bool:
        """The checksum has 16 bits, and is over the letters column by column."""
        letters = "".join(letter for column in zip(*rows, strict=True) for letter in column if letter != BLOCK)
        return bool(puz.data_cksum(letters.encode(puzzle.encoding, "replace")) == puzzle.scrambled_cksum)

    is_locked = puzzle.solution_state & puz.SolutionState.Locked
    return Opening(entered, {}, int(timer[1]) if timer else 0, matches_lock if is_locked else None)
