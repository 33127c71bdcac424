"""Draws a pattern of blocks: half-turn symmetric and connected, with every white cell in two runs.

A set of cells is one integer, a row after another with a spare bit between them, so that a shift
moves the whole set by a cell.
"""

from __future__ import annotations

from random import Random

from puzzlecli.kakuro.model import Cell

LEAST_WHITE_SHARE = 0.55
LONG_RUN = 4  # A pattern has at least one run as long as this.
MOST_NEW_BLOCKS = 6  # At one stroke.
MOST_REFUSALS = 60


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height, self._row = width, height, width + 1
        self._grid = self._whites = sum(((1 << width) - 1) << y * self._row for y in range(height))
        self._last = self._whites.bit_length() - 1
        self._corners = sum(1 << y * self._row + x for x in (0, width - 2) for y in (0, height - 2))
        # A symmetric, connected pattern that touches these two has no empty row or column.
        self._first_row, self._first_column = (1 << width) - 1, sum(1 << y * self._row for y in range(height))

    @property
    def whites(self) -> set[Cell]:
        places = (divmod(place, self._row) for place in range(self._last + 1) if self._whites >> place & 1)
        return {(x + 1, y + 1) for y, x in places}

    def draw(self, white_share: float, longest: int, random: Random) -> bool:
        """Add blocks until no run is too long and the share is reached. False if the pattern got stuck."""
        refusals = 0
        while refusals < MOST_REFUSALS:
            if not refusals:
                too_long = self._in_runs_of(self._whites, longest + 1)
            if not too_long and self._whites.bit_count() <= white_share * self._width * self._height:
                break
            is_neat = not too_long or refusals < MOST_REFUSALS // 2
            refusals = 0 if self._block(self._one_of(too_long or self._whites, random), is_neat) else refusals + 1
        return not self._in_runs_of(self._whites, longest + 1)

    def block_one_of(self, cells: list[Cell], random: Random) -> bool:
        """False if the pattern can spare none of them."""
        shuffled = sorted(cells, key=lambda _: random.random())
        return any(self._block((y - 1) * self._row + x - 1, neat) for neat in (True, False) for x, y in shuffled)

    def _one_of(self, cells: int, random: Random) -> int:
        for _ in range(20):
            if cells >> (place := int(random.random() * (self._last + 1))) & 1:
                return place
        later = cells >> place << place or cells
        return (later & -later).bit_length() - 1

    def _block(self, place: int, is_neat: bool) -> bool:
        """Blacken a cell, its twin, and any cells that this leaves alone in a line, if the pattern stays good."""
        whites = self._whites & ~(1 << place | 1 << self._last - place)
        while (paired := whites & (whites << 1 | whites >> 1) & (whites << self._row | whites >> self._row)) != whites:
            whites = paired
        is_good = (
            self._whites.bit_count() - whites.bit_count() <= MOST_NEW_BLOCKS
            and (not is_neat or self._blots(whites) == self._blots(self._whites))
            and whites.bit_count() >= LEAST_WHITE_SHARE * self._width * self._height
            and self._in_runs_of(whites, LONG_RUN) != 0
            and 0 not in (whites & self._first_row, whites & self._first_column)
            and self._is_connected(whites)
        )
        if is_good:
            self._whites = whites
        return is_good

    def _blots(self, whites: int) -> int:
        """Two-by-two squares of blocks, which a newspaper has few of except in its corners."""
        blocks = self._grid & ~whites
        pairs = blocks & blocks >> 1
        return pairs & pairs >> self._row & ~self._corners

    def _in_runs_of(self, whites: int, length: int) -> int:
        """The cells of runs that are at least so long."""
        cells = 0
        for step in (1, self._row):
            starts = whites
            for _ in range(length - 1):
                starts &= starts >> step
            for place in range(length):
                cells |= starts << place * step
        return cells

    def _is_connected(self, whites: int) -> bool:
        reached, before = whites & -whites, 0
        while reached != before:
            before = reached
            reached |= whites & (reached << 1 | reached >> 1 | reached << self._row | reached >> self._row)
        return reached == whites
