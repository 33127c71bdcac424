"""A symmetric pattern of blocks with theme entries in it, as bit masks.

Rows and columns count from 1, so that a border of blocks surrounds the grid. A *cell* is `row * STRIDE + column`.
A *line* is the mask of a row's white cells or, from `STRIDE` on, a column's. A *symbol* stands for a theme cell's text.
"""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, copy_items, lowest_bit, scramble

    STRIDE = 32
if TYPE_CHECKING:
    from collections.abc import Collection, Mapping, Sequence

    from puzzlecli.native.intrinsics import Ints


class BlockLayout:
    def __init__(
        self, width: int, height: int, theme: Sequence[Sequence[int]], is_mirror: bool, is_lattice: bool, in_order: bool
    ) -> None:
        """`theme` has each entry's symbols."""
        if not (0 < width <= STRIDE - 2 and 0 < height <= STRIDE - 2):
            raise ValueError("no such size")
        self.width, self.height, self.entries = width, height, len(theme)
        self.is_mirror, self.is_lattice, self._in_order = is_mirror, is_lattice, in_order
        self._memory, self.laying = Arena(), 0  # A hash of where the letters lie. It is never 0 once they do.
        self.lines = self._memory.longs(2 * STRIDE)
        self.given = self._memory.longs(2 * STRIDE)  # The cells that have letters, by line.
        self.settled = self._memory.longs(2 * STRIDE)  # Those among them whose entry along this line is whole.
        self.locked = self._memory.longs(STRIDE)  # By row: the cells that the letters or the lattice decide.
        self._ends = self._memory.longs(STRIDE)  # The blocks among those.
        # What `fix` put in those four, before any theme entry was laid.
        self._fixed_given, self._fixed_settled = self._memory.longs(2 * STRIDE), self._memory.longs(2 * STRIDE)
        self._fixed_locked, self._fixed_ends = self._memory.longs(STRIDE), self._memory.longs(STRIDE)
        self.symbols = self._memory.ints(STRIDE * STRIDE)  # Valid where `given` says so.
        self.starts, self.partners = self._memory.ints(self.entries + 1), self._memory.ints(self.entries + 1)
        sizes = [len(entry) for entry in theme]
        self.lengths, self._first = self._memory.ints_of([*sizes, 0]), self._memory.ints_of([0, *accumulate(sizes)])
        self._spelling = self._memory.ints_of([*[symbol for entry in theme for symbol in entry], 0])

    def fix(
        self,
        letters: Mapping[int, int],
        blocks: Collection[int],
        whites: Collection[int],
        entries: Sequence[Sequence[int]],
    ) -> None:
        """Keep these symbols, blocks, white cells and whole entries for good. A cell is as in `Grid`.

        Until `reset`, the layout has these blocks alone.
        """
        for index in range(self.width * self.height):
            row, column = index // self.width + 1, index % self.width + 1
            self._set(row * STRIDE + column, index not in blocks)
            if index in blocks:
                self._mark(self._fixed_ends, row * STRIDE + column)
            if index in letters or index in whites:
                self._mark(self._fixed_locked, row * STRIDE + column)
            if index in letters:
                self.symbols[row * STRIDE + column] = letters[index]
                self._fixed_given[row] |= bit(column)
                self._fixed_given[STRIDE + column] |= bit(row)
            for cells in entries:
                if index in cells and cells[1] - cells[0] == 1:
                    self._fixed_settled[row] |= bit(column)
                elif index in cells:
                    self._fixed_settled[STRIDE + column] |= bit(row)

    def reset(self, places: Sequence[tuple[int, int]], partners: Sequence[int], blocks: Sequence[int] = ()) -> bool:
        """Start from each entry's row and column, the entry that it faces or -1, and any further blocks.

        Here, as in `places` and `blocks`, all count from 0 and a cell is as in `Grid`. False if the entries collide.
        """
        for entry in range(self.entries):
            row, column = places[entry]
            if not (0 <= row < self.height and 0 <= column < self.width and -1 <= partners[entry] < self.entries):
                raise ValueError("no such place or partner")
            self.starts[entry], self.partners[entry] = (row + 1) * STRIDE + column + 1, partners[entry]
        blocked = set(blocks)
        for index in range(self.width * self.height):
            self._set((index // self.width + 1) * STRIDE + index % self.width + 1, index not in blocked)
        if not self.lay_theme():
            return False
        self.block_short_runs()
        return True

    def places(self) -> list[tuple[int, int]]:
        return [(self.starts[entry] // STRIDE - 1, self.starts[entry] % STRIDE - 1) for entry in range(self.entries)]

    def blocks(self) -> list[int]:
        return [
            index
            for index in range(self.width * self.height)
            if not self.is_white((index // self.width + 1) * STRIDE + index % self.width + 1)
        ]

    def is_inside(self, cell: int) -> bool:
        return STRIDE <= cell < (self.height + 1) * STRIDE and 1 <= cell % STRIDE <= self.width

    def is_white(self, cell: int) -> bool:
        return (self.lines[cell // STRIDE] >> (cell % STRIDE)) & 1 != 0

    def is_settled_across(self, cell: int) -> bool:
        return (self.settled[cell // STRIDE] >> (cell % STRIDE)) & 1 != 0

    def is_free(self, cell: int) -> bool:
        return self.is_inside(cell) and not (self.locked[cell // STRIDE] >> (cell % STRIDE)) & 1

    def image(self, cell: int) -> int:
        row = cell // STRIDE if self.is_mirror else self.height + 1 - cell // STRIDE
        return row * STRIDE + self.width + 1 - cell % STRIDE

    def paint(self, cell: int, white: bool) -> None:
        """Set a cell and its image."""
        self._set(cell, white)
        self._set(self.image(cell), white)

    def _set(self, cell: int, white: bool) -> None:
        if self.is_white(cell) != white:
            self.lines[cell // STRIDE] ^= bit(cell % STRIDE)
            self.lines[STRIDE + cell % STRIDE] ^= bit(cell // STRIDE)

    def put_entry(self, entry: int, start: int) -> None:
        """Move an entry and its partner, pending `lay_theme`."""
        self.starts[entry] = start
        if self.partners[entry] >= 0:
            self.starts[self.partners[entry]] = self.image(start + self.lengths[entry] - 1)

    def lay_theme(self) -> bool:
        """Clear the entries' cells and block their ends. False if they collide, leave the grid or are out of order."""
        self.laying = 1
        copy_items(self.given, self._fixed_given, 2 * STRIDE)
        copy_items(self.settled, self._fixed_settled, 2 * STRIDE)
        copy_items(self.locked, self._fixed_locked, STRIDE)
        copy_items(self._ends, self._fixed_ends, STRIDE)
        for entry in range(self.entries):
            if self._in_order and entry and self.starts[entry] < self.starts[entry - 1]:
                return False
            self.laying = scramble(self.laying + 2 * self.starts[entry]) | 1
            if not self._lay_entry(entry):
                return False
        return self._enforce_locks()

    def _lay_entry(self, entry: int) -> bool:
        start, length = self.starts[entry], self.lengths[entry]
        if not self.is_inside(start) or start % STRIDE + length - 1 > self.width:
            return False
        cells = (bit(length) - 1) << (start % STRIDE)
        if self.given[start // STRIDE] & cells:
            return False
        self.given[start // STRIDE] |= cells
        self.settled[start // STRIDE] |= cells
        for offset in range(length):
            self.given[STRIDE + start % STRIDE + offset] |= bit(start // STRIDE)
            self.symbols[start + offset] = self._spelling[self._first[entry] + offset]
            self._mark(self.locked, start + offset)
        self._mark(self._ends, start - 1)
        self._mark(self._ends, start + length)
        return True

    def _mark(self, rows: Ints, cell: int) -> None:
        if self.is_inside(cell):
            rows[cell // STRIDE] |= bit(cell % STRIDE)
            rows[self.image(cell) // STRIDE] |= bit(self.image(cell) % STRIDE)

    def _enforce_locks(self) -> bool:
        for row in range(1, self.height + 1):
            blocks = self._ends[row]
            if self.is_lattice and row % 2 == 0:
                for column in range(1, self.width // 2 + 1):
                    blocks |= bit(2 * column)
            if blocks & self.locked[row]:
                return False
            wrong = (self.locked[row] & ~self.lines[row]) | (blocks & self.lines[row])
            while wrong:
                column = lowest_bit(wrong)
                wrong &= wrong - 1
                self._set(row * STRIDE + column, not (blocks >> column) & 1)
            self.locked[row] |= blocks
        return True

    def block_short_runs(self) -> bool:
        """Block the cells of runs under three; in a lattice, only those in no entry. False if one is locked."""
        changed = True
        while changed:
            changed = False
            for index in range(self.height + self.width):
                line = index + 1 if index < self.height else STRIDE + index - self.height + 1
                loose = self.lines[line] & ~self._in_entries(line)
                while loose:
                    place = lowest_bit(loose)
                    loose &= loose - 1
                    if self.is_lattice and (line > STRIDE or (self._in_entries(STRIDE + place) >> line) & 1):
                        continue
                    cell = line * STRIDE + place if line < STRIDE else place * STRIDE + line - STRIDE
                    if not self.is_free(cell):
                        return False
                    self.paint(cell, False)
                    changed = True
        return True

    def _in_entries(self, line: int) -> int:
        triples = self.lines[line] & (self.lines[line] >> 1) & (self.lines[line] >> 2)
        return triples | (triples << 1) | (triples << 2)
