"""A board as the searches see it: numbered faces, in columns, inside a border of holes."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

from puzzlecli.boggle.kernels.int_buffer import buffer_of
from puzzlecli.boggle.model import HOLE, STEPS, WILDCARD, Board
from puzzlecli.native.arena import Arena

if TYPE_CHECKING:
    from collections.abc import Iterable

    from puzzlecli.native.intrinsics import Ints


class Faces:
    """Numbers tiles: the single letters in order, then the longer tiles, then the hole and the wildcard.

    Face `f` spells `letters[starts[f] : starts[f + 1]]`.
    """

    def __init__(self, tiles: Iterable[str]) -> None:
        distinct = sorted(set(tiles) - {"", HOLE, WILDCARD})
        self.tiles = tuple(sorted(distinct, key=len))
        sizes = list(map(len, self.tiles))
        self.count, self.singles = len(sizes), sizes.count(1)
        self.hole, self.wildcard = self.count, self.count + 1
        self._memory = Arena()
        self.letters = self._memory.ints_of(map(ord, "".join(self.tiles) + HOLE + WILDCARD))
        self.starts = self._memory.ints_of(accumulate([0, *sizes, 1, 1]))

    def number(self, tile: str) -> int:
        return self.hole if tile == HOLE else self.tiles.index(tile)


class PaddedGrid:
    """Places rise with x and then with y, which is the order in which starts are preferred."""

    def __init__(self, faces: Faces, capacity: int) -> None:
        """`capacity` is the most places, border included, of any board that will be laid out."""
        self.faces, self.capacity = faces, capacity
        self.size = self.stride = self.letter_count = 0
        self.wildcards, self.is_filtered = 0, False
        self._memory = Arena()
        self.cells = self._memory.ints(capacity)
        # The prefilter's byte for each start and first step: a bit for each second step that no listed path takes.
        self.skipped = self._memory.bytes(8 * capacity)
        self.offsets = self._memory.ints(8)
        self.step_names = self._memory.ints_of(map(ord, STEPS))
        self._moves = self._memory.ints_of([part for move in STEPS.values() for part in move])

    def lay(self, cells: Ints, width: int, height: int) -> None:
        """Take a board's faces, given in reading order."""
        self.stride, self.size, self.letter_count = height + 2, (width + 2) * (height + 2), 0
        self.wildcards, self.is_filtered = 0, False
        for step in range(8):
            self.offsets[step] = self._moves[2 * step] * self.stride + self._moves[2 * step + 1]
        for place in range(self.size):
            self.cells[place] = self.faces.hole
        for y in range(height):
            for x in range(width):
                face = cells[y * width + x]
                self.cells[(x + 1) * self.stride + height - y] = face
                self.wildcards += face == self.faces.wildcard
                self.letter_count += self.faces.starts[face + 1] - self.faces.starts[face]


def grid_of(board: Board, alphabet: str) -> PaddedGrid:
    """`alphabet` is what a wildcard may stand for."""
    if min(board.width, board.height) < 1 or board.width * board.height != len(board.cells):
        raise ValueError("the board's size and its cells disagree")
    tiles = {cell: board.tile_of(cell) for cell in set(board.cells)}
    faces = Faces([*tiles.values(), *"".join(tiles.values()), *(alphabet if WILDCARD in tiles else "")])
    numbers = {tile: face for face, tile in enumerate([*faces.tiles, HOLE, WILDCARD])}
    cells = buffer_of(board.cells.translate({ord(cell): numbers[tile] for cell, tile in tiles.items()}))
    grid = PaddedGrid(faces, (board.width + 2) * (board.height + 2))
    grid.lay(cells.items, board.width, board.height)
    return grid
