"""A board, a word found on one, and the rules of each edition."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from puzzlecli.text.letters import upper

HOLE = "#"
WILDCARD = "?"
FIRST_LONG_TILE = 0xF0000  # Unicode's private use area, which holds no letters.

# In the order that settles ties. Up is towards larger y.
STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, 1), "D": (0, -1), "N": (-1, 1), "E": (1, 1), "S": (1, -1), "W": (-1, -1)}

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # By length; longer words score as the last.


class Board(NamedTuple):
    """`cells` has one character a cell, in reading order. For `long_tiles[n]`, it is FIRST_LONG_TILE + n."""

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


class FoundWord(NamedTuple):
    """A word, the cell where it starts, and its steps."""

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


def best_first(word: FoundWord) -> tuple[int, int, str]:
    """A sort key: by points, then by length."""
    return -word.points, -len(word.word), word.word


def line_of(tiles: Sequence[str], width: int) -> str:
    """The one-line form of the board that has these tiles, in reading order."""
    names = [tile if len(tile) == 1 else f"[{tile}]" for tile in tiles]
    rows = "/".join("".join(names[first : first + width]) for first in range(0, len(names), width))
    return rows if len(names) > width else rows + "/"


def label_of(tile: str) -> str:
    """The tile as a die shows it: `A`, `Qu`."""
    return upper(tile[0]) + tile[1:]


class Dice(StrEnum):
    """What new boards are rolled with: the edition's set, or one made from the word list."""

    EDITION = "edition"
    LIST = "list"


class Edition(StrEnum):
    BASIC = "basic"
    CLASSIC = "classic"
    BIG = "big"
    SUPER = "super"


class SortKey(StrEnum):
    """How words are listed. Longest or highest-scoring first, and ties are alphabetical."""

    WORD = "word"
    LENGTH = "length"
    POINTS = "points"


class Rules(NamedTuple):
    edition: Edition
    shortest: int
    q_is_qu: bool
    side: int  # Only the default for new boards.
    long_word_rate: int = 0  # If set, the points for each letter of a word that is past the table.

    def points(self, length: int) -> int:
        if length < len(POINTS):
            return POINTS[length]
        return self.long_word_rate * length or POINTS[-1]

    def for_players(self) -> Rules:
        """The rules for a sheet or a game, which ask only for words that score."""
        return self._replace(shortest=max(self.shortest, POINTS.index(1)))


BASIC = Rules(Edition.BASIC, 2, False, 4)
_EDITIONS: dict[str, Rules] = {
    Edition.BASIC: BASIC,
    Edition.CLASSIC: Rules(Edition.CLASSIC, 3, True, 4),
    Edition.BIG: Rules(Edition.BIG, 4, True, 5),
    Edition.SUPER: Rules(Edition.SUPER, 4, True, 6, long_word_rate=2),
}


def rules_for(edition: str, min_length: int | None = None) -> Rules:
    rules = _EDITIONS[edition]
    return rules if min_length is None else rules._replace(shortest=min(min_length, 2**31 - 1))
