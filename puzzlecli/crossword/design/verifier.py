"""Checks a designed grid against the rules as they are written. It shares nothing with the annealer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlecli.crossword.check.findings import Standards, review
from puzzlecli.crossword.design.specification import Specification
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, Grid, Slot
from puzzlecli.errors import VerificationError


def theme_slots(grid: Grid, wanted: Specification) -> list[Slot]:
    """The slot of each theme entry. Raises `VerificationError` unless the pattern is all that was asked for."""
    across = {tuple(grid.cells[cell] for cell in slot.cells): slot for slot in grid.slots if not slot.down}
    if any(entry.cells not in across for entry in wanted.theme):
        raise VerificationError("a theme entry is not across")
    slots = [across[entry.cells] for entry in wanted.theme]
    for fault in _faults(grid, wanted, slots):
        raise VerificationError(fault)
    return slots


def _faults(grid: Grid, wanted: Specification, theme: Sequence[Slot]) -> Iterator[str]:
    checked = review(Document(grid, style=wanted.style), {}, Standards())
    yield from (finding.text for finding in checked.faults)
    blocks, width = {cell for cell, text in enumerate(grid.cells) if text == BLOCK}, grid.width
    rows = [[text == BLOCK for text in grid.cells[start : start + width]] for start in range(0, len(grid.cells), width)]
    if rows != [row[::-1] for row in (rows if wanted.is_mirror else rows[::-1])]:
        yield f"the grid has no {wanted.symmetry} symmetry"
    if len(grid.slots) > wanted.max_words or len(blocks) > wanted.max_blocks:
        yield "the grid has too many words or blocks"
    if any((cell + 1) % width and {cell + 1, cell + width, cell + width + 1} <= blocks for cell in blocks):
        yield "the grid has a 2x2 of blocks"
    if wanted.in_order and list(theme) != sorted(theme):
        yield "the theme is out of order"
