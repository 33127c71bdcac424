"""The annealer's cost: a weighted sum of a layout's faults, its looks, and an estimate of how hard it is to fill.

The terms are those of `weights.Weights`, in its order. They are measured from the cheapest to the dearest, so
that most bad moves are rejected before any slot is looked up. Then only the lines that have changed are measured again.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.design.layout_shape import LayoutShape
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from math import fabs

    from puzzlecli.native.intrinsics import bit, clear_items, doubles_from, ints_from, lowest_bit, popcount

    STRIDE = 32
    SHORT_RUN, EXTRA_WORD, EXTRA_BLOCK, CLUMP, BAR, EXTRA_PART, CUT_CELL, UNCHECKED, NO_MATCH, NO_LETTER = range(10)
    ALIKE = 10
    WORD, THREE, FOUR, BLOCK, MANY_BLOCKS, CHEATER, LONG_BAR, CHAINED, LONG = range(11, 20)
    EDGE_ROW, STACKED_ROW, RIVAL, FACING = range(20, 24)
    SCARCITY, CROWDING, FAILURE, TERMS = range(24, 28)
    DISJOINT = -7
    # A line's part of the terms that its slots decide.
    LINE_UNCHECKED, LINE_NO_MATCH, LINE_LONG, LINE_RIVAL, LINE_FACING, LINE_SCARCITY, LINE_FAILURE = range(7)
    PARTS = 8
    CELLS = 1024
    WINDOW = 5
    LONG_ENTRY = 10
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from puzzlecli.crossword.design.block_layout import BlockLayout
    from puzzlecli.crossword.design.slot_matches import SlotMatches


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
        self._shortfalls, self._sums = self._memory.doubles(CELLS), self._memory.doubles(CELLS)
        self._renewed = self._memory.longs(STRIDE)  # By row: the cells whose shortfalls are out of date.
        self._disjoint = self._memory.longs(STRIDE)  # By row: the crossings whose slots have no letter in common.
        self._parts, self._measured = self._memory.doubles(2 * STRIDE * PARTS), self._memory.longs(2 * STRIDE)
        self._all_lines = bit(self.layout.height + 1) - 2 | bit(self.layout.width + 1) - 2 << STRIDE
        self._laying = 0  # That of the theme, when the lines were `_measured`; 0 if they are out of date.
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
        self._laying = 0

    def forget_failures(self) -> None:
        clear_items(self._failures, 2 * CELLS * STRIDE)
        self._laying = 0

    def total(self, limit: float) -> float:
        """The cost; or, as soon as it is over `limit` without its difficulty, a number above any cost."""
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
        self._measure_lines()
        self.work += (self.layout.width * self.layout.height >> 1) + self._matches.work
        self._matches.work = 0
        if self._weighted(SHORT_RUN, SCARCITY) + self._weighted(FAILURE, TERMS) > limit:
            return 1e300
        self._measure_crossings()
        self._measure_windows()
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

    def has_words(self) -> bool:
        """Whether every run of the layout that was measured last could be a word."""
        return self._terms[SHORT_RUN] + self._terms[NO_MATCH] == 0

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

    def _measure_lines(self) -> None:
        is_stale = self._matches.make_room() or not self._laying or self._laying != self.layout.laying
        self._laying, changed = self.layout.laying, 0
        for line in range(1, self.layout.height + 1):
            self._renewed[line] |= (
                self._all_lines >> STRIDE if is_stale else self.layout.lines[line] ^ self._measured[line]
            )
            changed |= bit(line) * (is_stale | (self.layout.lines[line] != self._measured[line]))
        for line in range(STRIDE + 1, STRIDE + self.layout.width + 1):
            changed |= bit(line) * (is_stale | (self.layout.lines[line] != self._measured[line]))
        # In a lattice, the lines on either side decide which cells are checked.
        left = (changed | changed << 1 | changed >> 1) & self._all_lines if self.layout.is_lattice else changed
        while left:
            self._measure_line(lowest_bit(left))
            left &= left - 1
        self._add_up_lines()

    def _measure_line(self, line: int) -> None:
        white = self._measured[line] = self.layout.lines[line]
        clear_items(doubles_from(self._parts, PARTS * line), PARTS)
        while white:
            first = lowest_bit(white)
            cells = lowest_bit((white >> first) + 1)
            white &= white + bit(first)
            self._measure_slot(line, first, cells)

    def _add_up_lines(self) -> None:
        terms, left = self._terms, self._all_lines
        unchecked = no_match = long_letters = rivals = facing = scarcity = failure = 0.0
        while left:
            parts = doubles_from(self._parts, PARTS * lowest_bit(left))
            left &= left - 1
            unchecked, no_match = unchecked + parts[LINE_UNCHECKED], no_match + parts[LINE_NO_MATCH]
            long_letters, rivals = long_letters + parts[LINE_LONG], rivals + parts[LINE_RIVAL]
            facing, scarcity = facing + parts[LINE_FACING], scarcity + parts[LINE_SCARCITY]
            failure += parts[LINE_FAILURE]
        terms[UNCHECKED], terms[NO_MATCH], terms[LONG], terms[RIVAL] = unchecked, no_match, long_letters, rivals
        terms[FACING], terms[SCARCITY], terms[FAILURE] = facing, scarcity, failure

    def _measure_slot(self, line: int, first: int, cells: int) -> None:
        given = (self.layout.given[line] >> first) & (bit(cells) - 1)
        if line < STRIDE:
            start, step, side = line * STRIDE + first, 1, 0
        else:
            start, step, side = first * STRIDE + line - STRIDE, STRIDE, CELLS
        row, freedom, parts = -1, 0.0, doubles_from(self._parts, PARTS * line)
        if cells >= 3 and self.layout.is_lattice:
            parts[LINE_UNCHECKED] += self._checking_faults(line, first, cells)
        if cells >= 3 and not (self.layout.settled[line] >> first) & 1:
            if not side and self.layout.is_settled_across(self.layout.image(start)):
                parts[LINE_FACING] += 1
            elif not side and cells >= self._rival_length:
                parts[LINE_RIVAL] += 1
            parts[LINE_LONG] += max(0, cells - LONG_ENTRY)
            parts[LINE_FAILURE] += self._failures[(side + start) * STRIDE + cells]
            found = self._matches.find(cells, given, ints_from(self.layout.symbols, start), step)
            if self._matches.counts[found]:
                row, freedom = self._matches.first_row[found], self._matches.freedom[found]
                parts[LINE_SCARCITY] += self._matches.scarcity[found]
            else:
                parts[LINE_NO_MATCH] += 4 + cells  # At a flat cost, long slots would each absorb many bad crossings.
        for offset in range(cells):
            cell, index = start + offset * step, row + offset if row >= 0 else -1
            self._renewed[cell // STRIDE] |= bit(cell % STRIDE) * (self._rows[side + cell] != index)
            self._rows[side + cell], self._freedom[side + cell] = index, freedom

    def _checking_faults(self, line: int, first: int, cells: int) -> int:
        """Unchecked cells side by side, and one more if fewer than half are checked."""
        checked = ((self.layout.lines[line - 1] | self.layout.lines[line + 1]) >> first) & (bit(cells) - 1)
        unchecked = (bit(cells) - 1) ^ checked
        return popcount(unchecked & (unchecked >> 1)) + (2 * popcount(checked) < cells)

    def _measure_crossings(self) -> None:
        """Notes how far each cell's share of ln(expected fills) is below 0.4, which is ample."""
        disjoint = 0
        for row in range(1, self.layout.height + 1):
            left, open_cells = self._renewed[row], self.layout.lines[row] & ~self.layout.given[row]
            self._disjoint[row], self._renewed[row] = self._disjoint[row] & ~left, 0
            while left:
                column = lowest_bit(left)
                left &= left - 1
                cell = row * STRIDE + column
                across, down, self._shortfalls[cell] = self._rows[cell], self._rows[CELLS + cell], 0.0
                if (open_cells >> column) & 1 and across >= 0 and down >= 0:
                    agreement = self._matches.agreement(across, down)
                    self._disjoint[row] |= bit(column) * (agreement == DISJOINT)
                    self._shortfalls[cell] = 0.4 - self._freedom[cell] - self._freedom[CELLS + cell] - agreement
            disjoint += popcount(self._disjoint[row])
        self._terms[NO_LETTER] = disjoint

    def _measure_windows(self) -> None:
        """Sum the cells' shortfalls over each window. Squared, since a corner fails as a whole."""
        sums, width, crowding = self._sums, self.layout.width, 0.0
        for row in range(1, self.layout.height + 1):
            along = 0.0
            for cell in range(row * STRIDE + 1, row * STRIDE + width + 1):
                along += self._shortfalls[cell]
                sums[cell] = sums[cell - STRIDE] + along
        tall, wide = min(WINDOW, self.layout.height), min(WINDOW, width)
        for row in range(tall, self.layout.height + 1):
            along = 0.0
            for cell in range(row * STRIDE + wide, row * STRIDE + width + 1):
                window = sums[cell] - sums[cell - wide] - sums[cell - tall * STRIDE] + sums[cell - tall * STRIDE - wide]
                along += window * (window + fabs(window))  # Twice the square of a positive one, with no branch.
            crowding += along
        self._terms[CROWDING] = crowding / 2
