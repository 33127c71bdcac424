"""A crossword as a file holds it: the grid, and everything around it that the filler ignores."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from puzzlecli.crossword.grid import Grid

CREDITS = ("editor", "publisher", "date")


class FileFormat(StrEnum):
    """The formats that can be written, by their suffixes."""

    TXT = "txt"
    PUZ = "puz"
    IPUZ = "ipuz"
    XD = "xd"
    SVG = "svg"
    PDF = "pdf"


DOCUMENTS = tuple(f".{name}" for name in FileFormat)


@dataclass(frozen=True)
class Document:
    """A puzzle, as `read` gives it. Cells are numbered in reading order from 0."""

    grid: Grid
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    credits: Mapping[str, str] = field(default_factory=dict)  # By the names in CREDITS.
    clues: Mapping[str, str] = field(default_factory=dict)  # By slot name; a slot without a clue is absent.
    circles: frozenset[int] = frozenset()
    shaded: frozenset[int] = frozenset()
    left_out: tuple[str, ...] = ()  # What the source had that this cannot hold, in words for a message.

    def with_grid(self, grid: Grid) -> Document:
        """The same puzzle on a changed grid of the same size. A clue stays with its entry, or goes with it."""
        by_place, by_entry = {}, {}
        for slot in self.grid.slots:
            if slot.name in self.clues:
                by_place[slot.cells, self.grid.pattern(slot)] = self.clues[slot.name]
                if self.grid.is_complete(slot):
                    by_entry[self.grid.pattern(slot)] = self.clues[slot.name]
        clues = {
            slot.name: clue
            for slot in grid.slots
            if (clue := by_place.get((slot.cells, grid.pattern(slot))) or by_entry.get(grid.pattern(slot)))
        }
        return self if grid == self.grid else replace(self, grid=grid, clues=clues)
