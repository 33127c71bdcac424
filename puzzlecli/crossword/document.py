"""A crossword as a file holds it: the grid, and everything around it that the filler ignores."""

from __future__ import annotations

from dataclasses import dataclass

from puzzlecli.crossword.grid import Grid


@dataclass(frozen=True)
class Document:
    grid: Grid
    title: str = ""
