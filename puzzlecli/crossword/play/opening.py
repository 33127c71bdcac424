"""What a crossword's file holds for its solver: letters to start from, the time so far, and a lock's checksum."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import puz

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.original import original_of
from puzzlecli.crossword.formats.puz import BLANK, BLOCKS, SOLVERS_REBUSES, text_reader
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.crossword.styled import value_of
from puzzlecli.text.json_tree import mapping, scalar, sequence


class Opening(NamedTuple):
    """What a file holds for its solver, beside the puzzle. The mappings are by cell."""

    entered: Mapping[int, str] = {}  # In another program.
    given: Mapping[int, str] = {}  # By the setter.
    seconds: float = 0.0
    matches_lock: Callable[[Sequence[str]], bool] | None = None  # Judges a full grid's rows, if the solution is locked.


def opening_of(document: Document) -> Opening:
    if original := original_of(document, ".puz"):
        return _puz_opening(original.layout)
    if original := original_of(document, ".ipuz"):
        return _ipuz_opening(original.layout.data, document.grid.width)
    return Opening(value_of(document.extras, "", "entered", {}))


def _puz_opening(data: bytes) -> Opening:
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


def _ipuz_opening(data: dict[str, Any], width: int) -> Opening:
    """`data` is a file that `read_ipuz` has accepted, but its `saved` field has not been checked."""
    rows = enumerate(sequence(data.get("saved")))
    squares = {y * width + x: square for y, row in rows for x, square in enumerate(sequence(row)[:width])}
    blanks = ("", scalar(data.get("block", "#")), scalar(data.get("empty", 0)))
    saved = {cell: scalar(mapping(square).get("value", square)) for cell, square in squares.items()}
    return Opening({cell: text for cell, text in saved.items() if text not in blanks})
