"""What an `.ipuz` holds for a solver: the letters entered so far."""

from __future__ import annotations

from typing import Any

from puzzlecli.crossword.play.answer_key import Opening
from puzzlecli.text.json_tree import mapping, scalar, sequence


def ipuz_opening(data: dict[str, Any], width: int) -> Opening:
    """`data` is a file that `read_ipuz` has accepted, though without a look at `saved`."""
    rows = enumerate(sequence(data.get("saved")))
    squares = {y * width + x: square for y, row in rows for x, square in enumerate(sequence(row)[:width])}
    blanks = ("", scalar(data.get("block", "#")), scalar(data.get("empty", 0)))
    saved = {cell: scalar(mapping(square).get("value", square)) for cell, square in squares.items()}
    return Opening({cell: text for cell, text in saved.items() if text not in blanks})
