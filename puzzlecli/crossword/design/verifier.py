"""Checks a designed grid against the rules as they are written. It shares nothing with the annealer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from puzzlecli.crossword.check.findings import Standards, review
from puzzlecli.crossword.design.specification import Sketch, Specification
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, OPEN, Grid, Slot
from puzzlecli.errors import VerificationError


def theme_slots(grid: Grid, wanted: Specification) -> list[Slot]:
    """The slot of each theme entry. Raises `VerificationError` unless the pattern is all that was asked for."""
    slots = {tuple(grid.cells[cell] for cell in slot.cells): slot for slot in reversed(grid.slots)}
    if any(entry.cells not in slots for entry in wanted.given_entries):
        raise VerificationError("a given entry is not in the grid")
    for fault in _faults(grid, wanted, [slots[entry.cells] for entry in wanted.theme]):
        raise VerificationError(fault)
    return [slots[entry.cells] for entry in wanted.whole_theme]


def _faults(grid: Grid, wanted: Specification, theme: Sequence[Slot]) -> Iterator[str]:
    checked = review(Document(grid, style=wanted.style), {}, Standards())
    yield from (finding.text for finding in checked.faults)
    blocks, width = grid.blocks, grid.width
    rows = [[text == BLOCK for text in grid.cells[start : start + width]] for start in range(0, len(grid.cells), width)]
    if rows != [row[::-1] for row in (rows if wanted.is_mirror else rows[::-1])]:
        yield f"the grid has no {wanted.symmetry} symmetry"
    if len(grid.slots) > wanted.max_words or len(blocks) > wanted.max_blocks:
        yield "the grid has too many words or blocks"
    sketch = wanted.sketch or Sketch(grid.with_cells([OPEN] * len(grid.cells)), frozenset(), (), ())
    squares = ({cell, cell + 1, cell + width, cell + width + 1} for cell in blocks if (cell + 1) % width)
    if any(square <= blocks and not square.issubset(sketch.grid.blocks) for square in squares):
        yield "the grid has a 2x2 of blocks"
    if blocks & sketch.marked or any(
        old and old != new for old, new in zip(sketch.grid.cells, grid.cells, strict=True)
    ):
        yield "a given cell has changed"
    if any(slot.down for slot in theme):
        yield "a theme entry is not across"
    if wanted.in_order and list(theme) != sorted(theme):
        yield "the theme is out of order"
