"""A board, and the words found on one."""

from __future__ import annotations

from typing import NamedTuple

HOLE = "#"
WILDCARD = "?"
FIRST_LONG_TILE = 0xF0000  # Unicode's private use area, which holds no letters.

# In the order that settles ties. Up is towards larger y.
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, 1), "D": (0, -1), "N": (-1, 1), "E": (1, 1), "S": (1, -1), "W": (-1, -1)}


class Board(NamedTuple):
    """`cells` has one character a cell, in reading order. A tile of several letters has a stand-in there."""

    width: int
    height: int
    cells: str
    long_tiles: tuple[str, ...] = ()

    def tile_of(self, cell: str) -> str:
        return cell if ord(cell) < FIRST_LONG_TILE else self.long_tiles[ord(cell) - FIRST_LONG_TILE]

    def tile(self, x: int, y: int) -> str:
        """The lower-left cell is (1, 1)."""
        return self.tile_of(self.cells[(self.height - y) * self.width + x - 1])

    @property
    def tiles(self) -> set[str]:
        """The different tiles that have letters."""
        return {self.tile_of(cell) for cell in set(self.cells)} - {HOLE, WILDCARD}

    @property
    def letters(self) -> str | None:
        """All that a word on this board can be made of, or None if a wildcard allows anything."""
        return None if WILDCARD in self.cells else "".join(sorted(set("".join(self.tiles))))

    def __str__(self) -> str:
        """The one-line form. It always has a slash, so that a single row is not taken for a square."""
        rows = "/".join(self.cells[start : start + self.width] for start in range(0, len(self.cells), self.width))
        if self.long_tiles:
            rows = rows.translate({FIRST_LONG_TILE + n: f"[{tile}]" for n, tile in enumerate(self.long_tiles)})
        return rows if self.height > 1 else rows + "/"


class Word(NamedTuple):
    word: str
    x: int
    y: int
    path: str
    points: int

    @property
    def line(self) -> str:
        return f"{self.word}\t{self.x}\t{self.y}\t{self.path}"

    @property
    def cells(self) -> list[tuple[int, int]]:
        cells = [(self.x, self.y)]
        for step in self.path:
            cells.append((cells[-1][0] + STEPS[step][0], cells[-1][1] + STEPS[step][1]))
        return cells
