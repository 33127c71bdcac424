"""The order in which a proof decides a board's cells, and the board's symmetries in those terms.

A checkpoint's jobs rest on this order, so a change to it needs a new name for the method.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product


class CellOrder:
    def __init__(self, width: int, height: int) -> None:
        self._points = [divmod(cell, width) for cell in range(width * height)]
        self._centre = (height - 1) / 2, (width - 1) / 2
        self.cells: list[int] = []  # Each depth's, numbered in reading order.
        while left := [cell for cell in range(width * height) if cell not in self.cells]:
            self.cells.append(min(left, key=self._rank))
        rows: list[Sequence[int]] = [range(start, start + width) for start in range(0, width * height, width)]
        grids: list[Sequence[Sequence[int]]] = [rows, list(zip(*rows, strict=True))] if width == height else [rows]
        turned = (
            [cell for row in grid[::down] for cell in row[::across]]
            for grid, down, across in product(grids, (1, -1), (1, -1))
        )
        # For each rotation and reflection: the depths of its cells in reading order, and then in the order of depths.
        self.readings = sorted({tuple(map(self.cells.index, image)) for image in turned})
        self._images = [tuple(reading[cell] for cell in self.cells) for reading in self.readings]

    def _rank(self, cell: int) -> tuple[int, int, float]:
        """Cells with more neighbours go first. Those on the rim are spread out, so that each cuts different paths."""
        near, rim = self._beside(cell), [other for other in self.cells if len(self._beside(other)) < 8]
        towards = self._points[rim[-1]] if rim else self._centre
        distance = sum((a - b) ** 2 for a, b in zip(self._points[cell], towards, strict=True))
        return -len(near), len(near.intersection(rim)), -distance if rim else distance

    def _beside(self, cell: int) -> set[int]:
        y, x = self._points[cell]
        return {other for other, (v, u) in enumerate(self._points) if max(abs(v - y), abs(u - x)) == 1}

    def neighbours(self) -> list[int]:
        """For each depth, a bit for each depth whose cell touches its own."""
        return [sum(1 << self.cells.index(other) for other in self._beside(cell)) for cell in self.cells]

    def capped(self) -> list[list[int]]:
        """For each depth, the later ones whose digits need be no higher. Some image of every board obeys this.

        They are where its cell can be taken by the images that leave all earlier cells in place.
        """
        return [
            sorted({image[depth] for image in self._images if image[:depth] == tuple(range(depth))} - {depth})
            for depth in range(len(self.cells))
        ]

    def canonical(self, board: Sequence[int]) -> tuple[int, ...]:
        """The same for all of a board's images."""
        return max(tuple([board[depth] for depth in image]) for image in self._images)
