"""The annealer's cost: a weighted sum of a layout's faults, its looks, and an estimate of how hard it is to fill.

The terms are those of `weights.Weights`, in its order. They are measured from the cheapest to the dearest, so
that most bad moves are rejected before any slot is looked up.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, clear_items, ints_from, lowest_bit, popcount

    STRIDE = 32
    LONGEST_CHAIN = 5  # Of blocks that touch, corners included. A longer one looks like a wall.
    SHORT_RUN, EXTRA_WORD, EXTRA_BLOCK, CLUMP, BAR, EXTRA_PART, CUT_CELL, UNCHECKED, NO_MATCH, NO_LETTER = range(10)
    ALIKE = 10
    WORD, THREE, FOUR, BLOCK, MANY_BLOCKS, CHEATER, LONG_BAR, CHAINED, LONG = range(11, 20)
    EDGE_ROW, STACKED_ROW, RIVAL, FACING = range(20, 24)
    SCARCITY, CROWDING, FAILURE, TERMS = range(24, 28)
    DISJOINT = -7
    CELLS = 1024
    WINDOW = 5
    LONG_ENTRY = 10
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from puzzlecli.crossword.design.block_layout import BlockLayout
    from puzzlecli.crossword.design.slot_matches import SlotMatches


class LayoutShape:
    """Counts what a constructor sees in a pattern of blocks: its words, its faults, and how well its parts connect."""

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
            block = cell + following if self._layout.is_white(corner) else corner
            if self._layout.is_white(cell + side) and not self._layout.is_white(block):
                group = self._group[block]
                for earlier in range(gaps):
                    if self._members[earlier] == group:
                        return True
                self._members[gaps] = group
                gaps += 1
            side, following = following, -side
        return False


class LayoutCost:
    def __init__(
        self,
        layout: BlockLayout,
        matches: SlotMatches,
        weights: Sequence[float],
        max_words: int,
        max_blocks: int,
        rival_length: int,
    ) -> None:
        """An across entry of `rival_length` or more could be taken for part of the theme."""
        self.layout, self._shape, self._matches, self._memory = layout, LayoutShape(layout), matches, Arena()
        self._max_words, self._max_blocks, self._rival_length = max_words, max_blocks, rival_length
        self._weights, self._terms = self._memory.doubles(TERMS), self._memory.doubles(TERMS)
        for term in range(TERMS):
            self._weights[term] = weights[term]
        self.caution = 1.0  # Scales the difficulty.
        self.difficulty, self.work = 0.0, 0
        self._failures = self._memory.doubles(2 * CELLS * STRIDE)  # By direction, first cell and length.
        # By direction and cell: its slot's row in `matches`, or -1, and that slot's freedom.
        self._rows, self._freedom = self._memory.ints(2 * CELLS), self._memory.doubles(2 * CELLS)
        self._sums = self._memory.doubles(CELLS)
        self._others, self._other_count, self._least_change = self._memory.longs(1), 0, 0
        self._given_clumps = self._given_bars = self._given_cuts = 0

    def excuse_shape(self) -> None:
        """The layout's clumps, bars and cut cells, as it is now, are the user's choice and no faults."""
        self._shape.count_runs()
        self._shape.count_connections()
        self._given_clumps, self._given_bars = self._shape.clumps, self._shape.bars
        self._given_cuts = self._shape.cut_cells

    def keep_from(self, patterns: Sequence[Collection[int]], least_change: int) -> None:
        """Make it a fault to differ from one of these sets of blocks in fewer cells. They are numbered as in `Grid`."""
        width, height = self.layout.width, self.layout.height
        self._others = self._memory.longs(len(patterns) * height + 1)
        self._other_count, self._least_change = len(patterns), least_change
        for other in range(self._other_count):
            for cell in set(range(width * height)).difference(patterns[other]):
                self._others[other * height + cell // width] |= bit(cell % width + 1)

    def terms(self) -> list[float]:
        """The unweighted terms of the layout as it is now."""
        self.total(1e300)
        return [self._terms[term] for term in range(TERMS)]

    def penalise(self, row: int, column: int, down: bool, cells: int, amount: float) -> None:
        """Make a slot dearer, since a fill failed there. Rows and columns count from 0."""
        if not (0 <= row < self.layout.height and 0 <= column < self.layout.width and 0 < cells < STRIDE):
            raise ValueError("no such slot")
        self._failures[((CELLS if down else 0) + (row + 1) * STRIDE + column + 1) * STRIDE + cells] += amount

    def forget_failures(self) -> None:
        clear_items(self._failures, 2 * CELLS * STRIDE)

    def total(self, limit: float) -> float:
        """The cost; or, as soon as its shape alone costs more than `limit`, a number above any cost."""
        clear_items(self._terms, TERMS)
        self._take_runs()
        self.work += self.layout.width + self.layout.height
        if self._weighted(SHORT_RUN, SCARCITY) > limit:
            return 1e300
        self._shape.count_connections()
        self._terms[EXTRA_PART] = max(0, self._shape.parts - 1)
        self._terms[CUT_CELL] = max(0, self._shape.cut_cells - self._given_cuts)
        self._terms[CHAINED] = self._shape.chained
        self._compare_with_others()
        self.work += self._shape.blocks >> 1
        if self._weighted(SHORT_RUN, SCARCITY) > limit:
            return 1e300
        self._measure_slots()
        self._measure_crossings()
        self.work += (self.layout.width * self.layout.height >> 1) + self._matches.work
        self._matches.work = 0
        self.difficulty = self.caution * self._weighted(SCARCITY, FAILURE)
        return self._weighted(SHORT_RUN, SCARCITY) + self.difficulty + self._weighted(FAILURE, TERMS)

    def _weighted(self, first: int, stop: int) -> float:
        result = 0.0
        for term in range(first, stop):
            result += self._weights[term] * self._terms[term]
        return result

    def is_legal(self) -> bool:
        """Whether the layout that was measured last has no fault."""
        return self._weighted(SHORT_RUN, WORD) == 0

    def _take_runs(self) -> None:
        self._shape.count_runs()
        terms, words, blocks = self._terms, self._shape.words, self._shape.blocks
        terms[SHORT_RUN] = self._shape.short_runs
        terms[CLUMP], terms[BAR] = self._shape.clumps - self._given_clumps, self._shape.bars - self._given_bars
        terms[EXTRA_WORD], terms[EXTRA_BLOCK] = max(0, words - self._max_words), max(0, blocks - self._max_blocks)
        terms[WORD], terms[THREE], terms[FOUR] = words, self._shape.threes, self._shape.fours
        terms[BLOCK], terms[CHEATER], terms[LONG_BAR] = blocks, self._shape.cheaters, self._shape.long_bars
        terms[MANY_BLOCKS] = max(0, blocks - self.layout.width * self.layout.height // 6)
        terms[EDGE_ROW], terms[STACKED_ROW] = self._shape.edge_rows, self._shape.stacked_rows

    def _compare_with_others(self) -> None:
        height = self.layout.height
        for other in range(self._other_count):
            changed = 0
            for row in range(height):
                changed += popcount(self.layout.lines[row + 1] ^ self._others[other * height + row])
            self._terms[ALIKE] += max(0, self._least_change - changed)
        self.work += self._other_count

    def _measure_slots(self) -> None:
        self._matches.make_room()
        for index in range(self.layout.height + self.layout.width):
            line = index + 1 if index < self.layout.height else STRIDE + index - self.layout.height + 1
            white = self.layout.lines[line]
            while white:
                first = lowest_bit(white)
                cells = lowest_bit((white >> first) + 1)
                white &= white + bit(first)
                self._measure_slot(line, first, cells)

    def _measure_slot(self, line: int, first: int, cells: int) -> None:
        given = (self.layout.given[line] >> first) & (bit(cells) - 1)
        if line < STRIDE:
            start, step, side = line * STRIDE + first, 1, 0
        else:
            start, step, side = first * STRIDE + line - STRIDE, STRIDE, CELLS
        row, freedom = -1, 0.0
        if cells >= 3 and self.layout.is_lattice:
            self._terms[UNCHECKED] += self._checking_faults(line, first, cells)
        if cells >= 3 and not (self.layout.settled[line] >> first) & 1:
            if not side and self.layout.is_settled_across(self.layout.image(start)):
                self._terms[FACING] += 1
            elif not side and cells >= self._rival_length:
                self._terms[RIVAL] += 1
            self._terms[LONG] += max(0, cells - LONG_ENTRY)
            self._terms[FAILURE] += self._failures[(side + start) * STRIDE + cells]
            found = self._matches.find(cells, given, ints_from(self.layout.symbols, start), step)
            if self._matches.counts[found]:
                row, freedom = self._matches.first_row[found], self._matches.freedom[found]
                self._terms[SCARCITY] += self._matches.scarcity[found]
            else:
                self._terms[NO_MATCH] += 4 + cells  # At a flat cost, long slots would each absorb many bad crossings.
        for offset in range(cells):
            self._rows[side + start + offset * step] = row + offset if row >= 0 else -1
            self._freedom[side + start + offset * step] = freedom

    def _checking_faults(self, line: int, first: int, cells: int) -> int:
        """Unchecked cells side by side, and one more if fewer than half are checked."""
        checked = ((self.layout.lines[line - 1] | self.layout.lines[line + 1]) >> first) & (bit(cells) - 1)
        unchecked = (bit(cells) - 1) ^ checked
        return popcount(unchecked & (unchecked >> 1)) + (2 * popcount(checked) < cells)

    def _measure_crossings(self) -> None:
        """Sum the cells' shortfalls over each window. Squared, since a corner fails as a whole."""
        sums = self._sums
        for row in range(1, self.layout.height + 1):
            open_cells, along = self.layout.lines[row] & ~self.layout.given[row], 0.0
            for column in range(1, self.layout.width + 1):
                cell = row * STRIDE + column
                if (open_cells >> column) & 1:
                    along += self._shortfall(cell)
                sums[cell] = sums[cell - STRIDE] + along
        tall, wide = min(WINDOW, self.layout.height), min(WINDOW, self.layout.width)
        for row in range(tall, self.layout.height + 1):
            for column in range(wide, self.layout.width + 1):
                cell = row * STRIDE + column
                window = sums[cell] - sums[cell - wide] - sums[cell - tall * STRIDE] + sums[cell - tall * STRIDE - wide]
                if window > 0:
                    self._terms[CROWDING] += window * window

    def _shortfall(self, cell: int) -> float:
        """How far the cell's share of ln(expected fills) is below 0.4, which is ample."""
        across, down = self._rows[cell], self._rows[CELLS + cell]
        if across < 0 or down < 0:
            return 0.0
        agreement = self._matches.agreement(across, down)
        if agreement == DISJOINT:
            self._terms[NO_LETTER] += 1
        return 0.4 - self._freedom[cell] - self._freedom[CELLS + cell] - agreement
