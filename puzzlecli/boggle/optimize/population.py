"""The best boards of one run of the optimizer, kept unlike each other, and new boards made from their parts."""

from __future__ import annotations

from operator import ne
from random import Random

from puzzlecli.boggle.generate.goals import Cells, ScoredCells

# Boards are alike if they differ in at most this share of their cells. Much more, and one good board would keep out
# its rivals, which often have the same middle and other edges.
ALIKE_SHARE = 0.13


def symmetries(width: int, height: int) -> list[Cells]:
    """Each reflection and rotation that keeps the shape, as the cell that each cell's face comes from."""
    rows = [tuple(range(y * width, (y + 1) * width)) for y in range(height)]
    grids = [rows, list(zip(*rows, strict=True))] if width == height else [rows]
    return [
        tuple(cell for row in grid[::down] for cell in row[::across])
        for grid in grids
        for down in (1, -1)
        for across in (1, -1)
    ]


class Population:
    def __init__(self, width: int, height: int, capacity: int, random: Random) -> None:
        self._width, self._height, self._capacity, self._random = width, height, capacity, random
        self._symmetries = symmetries(width, height)
        self.members: list[ScoredCells] = []

    def offer(self, board: ScoredCells) -> None:
        """A board competes with the nearest member, if that is alike; else with the worst, once there is no room."""
        images = [_arranged(board.cells, symmetry) for symmetry in self._symmetries]
        distances = [min(sum(map(ne, image, member.cells)) for image in images) for member in self.members]
        if distances and min(distances) <= ALIKE_SHARE * len(board.cells):
            rival = distances.index(min(distances))
        elif len(self.members) == self._capacity:
            rival = self.members.index(min(self.members))
        else:
            self.members.append(board)
            return
        if board.points > self.members[rival].points:
            self.members[rival] = board

    def child(self) -> Cells:
        """Copies a good member. The cells on one side of a line may be mirrored, or come from another member."""
        choice = self._random.choice
        parent = max(choice(self.members), choice(self.members)).cells
        kind = choice(("copy", "mirror", "crossover"))
        if kind == "copy":
            return parent
        cuts_rows, replaces_first = choice((True, False)), choice((True, False))
        if kind == "mirror":
            donor = _arranged(parent, self._symmetries[1 if cuts_rows else 2])  # Each part slides along the cut.
        else:
            donor = _arranged(choice(self.members).cells, choice(self._symmetries))
        cut = self._random.randrange(1, max(2, self._height if cuts_rows else self._width))
        first, second = (donor, parent) if replaces_first else (parent, donor)
        lines = (cell // self._width if cuts_rows else cell % self._width for cell in range(len(parent)))
        return tuple(first[cell] if line < cut else second[cell] for cell, line in enumerate(lines))


def _arranged(cells: Cells, symmetry: Cells) -> Cells:
    return tuple(map(cells.__getitem__, symmetry))
