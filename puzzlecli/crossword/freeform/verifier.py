"""Checks a criss-cross from its cells alone. It shares nothing with the annealer."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from puzzlecli.crossword.grid import Grid
from puzzlecli.errors import VerificationError


def verify_layout(
    grid: Grid, words: Sequence[str], slots: Mapping[str, int], unplaced: Collection[int], size: tuple[int, int]
) -> None:
    """`slots` gives the index of the word in each slot. Raises `VerificationError` unless the layout is legal."""
    if grid.width > size[0] or grid.height > size[1]:
        raise VerificationError("the layout is larger than the size that was asked for")
    if sorted([*slots.values(), *unplaced]) != list(range(len(words))):
        raise VerificationError("a word is missing or repeated")
    if {slot.name: grid.pattern(slot) for slot in grid.slots} != {name: words[index] for name, index in slots.items()}:
        raise VerificationError("a run is not its word")
    apart = {divmod(cell, grid.width) for cell in range(len(grid.cells)) if grid.is_white(cell)}
    reached = [apart.pop()]
    for y, x in reached:
        near = apart.intersection([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])
        apart -= near
        reached += near
    if apart:
        raise VerificationError("the layout is not connected")
