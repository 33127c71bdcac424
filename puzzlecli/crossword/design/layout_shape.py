"""What a constructor sees in a pattern of blocks: its words, its faults, and how well its parts connect."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, lowest_bit, popcount

    STRIDE = 32
    LONGEST_CHAIN = 5  # Of blocks that touch, corners included. A longer one looks like a wall.
if TYPE_CHECKING:
    from puzzlecli.crossword.design.block_layout import BlockLayout


class LayoutShape:
    def __init__(self, layout: BlockLayout) -> None:
        self._layout, self._memory = layout, Arena()
        self.words = self.threes = self.fours = self.short_runs = self.blocks = self.clumps = 0
        self.long_bars = self.bars = 0  # Four blocks in a line, and five.
        self.cheaters = 0  # Blocks that add no word.
        self.edge_rows = self.stacked_rows = 0  # Rows of the theme among the outer two, or next to another.
        self.parts = self.cut_cells = self.chained = 0
        self._across = bit(layout.width + 1) - 2
        self._unvisited = self._memory.longs(STRIDE)
        self._group = self._memory.ints(STRIDE * STRIDE)  # Of each block; 0 is the border and all that touch it.
        self._members = self._memory.ints(STRIDE * STRIDE)

    def count_runs(self) -> None:
        self.words = self.threes = self.fours = self.short_runs = self.long_bars = self.bars = 0
        for line in range(1, self._layout.height + 1):
            self._count_line(self._layout.lines[line], self._across)
        for line in range(1, self._layout.width + 1):
            self._count_line(self._layout.lines[STRIDE + line], bit(self._layout.height + 1) - 2)
        self._count_blocks()

    def _count_line(self, white: int, inside: int) -> None:
        starts = white & ~(white << 1)
        entries = starts & (white >> 1) & (white >> 2)
        self.words += popcount(entries)
        self.threes += popcount(entries & ~(white >> 3))
        self.fours += popcount(entries & (white >> 3) & ~(white >> 4))
        if starts != entries:
            self.short_runs += popcount(starts & ~entries & (white >> 1 if self._layout.is_lattice else white))
        black = inside & ~white
        bars = black & (black >> 1) & (black >> 2) & (black >> 3)
        if bars:
            self.long_bars += popcount(bars)
            self.bars += popcount(bars & (bars >> 1))

    def _count_blocks(self) -> None:
        lines, settled, height = self._layout.lines, self._layout.settled, self._layout.height
        self.blocks = self.clumps = self.cheaters = self.edge_rows = self.stacked_rows = 0
        for row in range(1, height + 1):
            black = self._across & ~lines[row]
            self.blocks += popcount(black)
            divides = ((lines[row] << 1) & (lines[row] >> 1)) | (lines[row - 1] & lines[row + 1])
            self.cheaters += popcount(black & ~divides)
            pairs = black & ~lines[row + 1]
            if row < height and pairs & (pairs >> 1):
                self.clumps += popcount(pairs & (pairs >> 1))
            if settled[row]:
                self.edge_rows += row <= 2 or row >= height - 1
                self.stacked_rows += (settled[row] & settled[row + 1]) != 0

    def count_connections(self) -> None:
        """By Euler's formula, the white parts are cells - edges + 2x2 squares + islands of blocks."""
        lines, euler, islands = self._layout.lines, 0, 0
        self.cut_cells = self.chained = 0
        for row in range(1, self._layout.height + 1):
            self._unvisited[row] = self._across & ~lines[row]
            below = lines[row] & lines[row + 1]
            euler += popcount(lines[row] & ~(lines[row] << 1)) - popcount(below & ~(below << 1))
        for row in range(1, self._layout.height + 1):
            while self._unvisited[row]:
                islands += self._label_group(row * STRIDE + lowest_bit(self._unvisited[row]))
        self.parts = euler + islands
        for row in range(1, self._layout.height + 1):
            self._count_cut_cells(row)

    def _label_group(self, first: int) -> bool:
        """Flood the blocks that touch this one. True if none is at the border."""
        self._members[0], size, done, is_island = first, 1, 0, True
        self._unvisited[first // STRIDE] ^= bit(first % STRIDE)
        while done < size:
            cell = self._members[done]
            done += 1
            if not (1 < cell // STRIDE < self._layout.height and 1 < cell % STRIDE < self._layout.width):
                is_island = False
            for row in range(cell // STRIDE - 1, cell // STRIDE + 2):
                near = self._unvisited[row] & (7 * bit(cell % STRIDE - 1))
                self._unvisited[row] ^= near
                while near:
                    self._members[size] = row * STRIDE + lowest_bit(near)
                    near &= near - 1
                    size += 1
        for member in range(size):
            self._group[self._members[member]] = first if is_island else 0
        self.chained += max(0, size - LONGEST_CHAIN)
        return is_island

    def _count_cut_cells(self, row: int) -> None:
        """Cells whose loss would disconnect the grid. Only one whose neighbours are parted in two places can be."""
        above, here, below = self._layout.lines[row - 1], self._layout.lines[row], self._layout.lines[row + 1]
        north, east = above & ~((above & here) >> 1), (here >> 1) & ~((below >> 1) & below)
        south, west = below & ~((below & here) << 1), (here << 1) & ~((above << 1) & above)
        doubtful = here & (((north | east) & (south | west)) | (north & east) | (south & west))
        if self._layout.is_lattice:  # The last checked cell of an entry may well be all that holds its last letter.
            doubtful &= ~((above | below) & ((here << 1) | (here >> 1)))
        while doubtful:
            self.cut_cells += self._is_cut_cell(row * STRIDE + lowest_bit(doubtful))
            doubtful &= doubtful - 1

    def _is_cut_cell(self, cell: int) -> bool:
        """Whether one group of blocks parts its white neighbours in two places."""
        gaps, side, following = 0, -STRIDE, 1
        for _ in range(4):
            corner = cell + side + following
            block = cell + following if self._is_white(corner) else corner
            if self._is_white(cell + side) and not self._is_white(block):
                group = self._group[block]
                for earlier in range(gaps):
                    if self._members[earlier] == group:
                        return True
                self._members[gaps] = group
                gaps += 1
            side, following = following, -side
        return False

    def _is_white(self, cell: int) -> bool:
        """The layout's own is a call to another module, which is not inlined."""
        return (self._layout.lines[cell // STRIDE] >> (cell % STRIDE)) & 1 != 0
