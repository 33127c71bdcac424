"""Simulated annealing of a crossword's blocks, and of where its theme entries lie. Every move keeps the symmetry."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from math import log

    from puzzlecli.native.intrinsics import copy_items, next_random, random_below, scramble
    from puzzlecli.search.codes import CUT_OFF, FOUND, PAUSED

    STRIDE = 32
    SHIFT, ADD, REMOVE, RELOCATE = 40, 60, 77, 92  # Cumulative percentages of the moves. The rest move the theme.
    REACH = 2  # How far from a focus cell a move may start.
    TRIES = 60  # To draw a cell of the wanted colour.
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.design.layout_cost import LayoutCost
    from puzzlecli.native.intrinsics import Ints


class BlockAnnealer(Kernel):
    """A run ends in FOUND, with the layout at the cheapest legal state that it met, or in CUT_OFF if it met none."""

    def __init__(self, cost: LayoutCost, seed: int) -> None:
        Kernel.__init__(self)
        self._cost, self._memory = cost, Arena()
        self._layout = self._cost.layout
        self._random = scramble(seed % 2**64)
        self._before = self._memory.longs(2 * STRIDE + self._layout.entries)  # A state: the lines, then the starts.
        self._best = self._memory.longs(2 * STRIDE + self._layout.entries)
        self._focus = self._memory.ints(STRIDE * STRIDE)
        self._focus_count = self._steps_left = self._last_step = 0
        self._theme_moved = False
        self._temperature = self._cooling = self._current = self._difficulty = self._least = 1e300

    def begin(self, steps: int, hot: float, cold: float, focus: Sequence[int] = (), patience: float = 1) -> None:
        """Start a run from the layout as it is. Blocks move only near any `focus` cells, numbered as in `Grid`.

        It gives up after the share `patience` of its steps, if each layout so far had a run that can be no word.
        """
        width = self._layout.width
        self._focus_count = 0
        for cell in sorted(set(focus) & set(range(width * self._layout.height))):
            self._focus[self._focus_count] = (cell // width + 1) * STRIDE + cell % width + 1
            self._focus_count += 1
        self._steps_left, self._temperature, self._cooling = steps, hot, (cold / hot) ** (1.0 / steps)
        self._least, self._last_step = 1e300, int(steps * max(0, 1 - patience))
        self._accept(self._cost.total(1e300))

    @property
    def is_whole(self) -> bool:
        """Whether the run took all of its steps."""
        return not self._steps_left

    def advance(self, until: int) -> int:
        while self._steps_left > self._last_step:
            if self.work >= until:
                return PAUSED
            self._step()
            self._steps_left -= 1
            self._temperature *= self._cooling
            self.nodes += 1
            self.work += 10 + self._cost.work
            self._cost.work = 0
        if self._least == 1e300:
            return CUT_OFF
        self._restore(self._best, True)
        return FOUND

    def _step(self) -> None:
        self._save(self._before)
        self._theme_moved = False
        if self._move() and self._has_changed():
            # Metropolis's rule, drawn first so that the cost can stop early. One move seldom halves the difficulty.
            limit = self._current - self._temperature * log((1 + self._below(1 << 30)) / 1073741824.0)
            cost = self._cost.total(limit - 0.5 * self._difficulty)
            if cost <= limit:
                self._accept(cost)
                return
        self._restore(self._before, self._theme_moved)

    def _accept(self, cost: float) -> None:
        self._current, self._difficulty = cost, self._cost.difficulty
        if self._cost.has_words():
            self._last_step = 0
        if cost < self._least and self._cost.is_legal():
            self._least = cost
            self._save(self._best)

    def _save(self, state: Ints) -> None:
        copy_items(state, self._layout.lines, 2 * STRIDE)
        for entry in range(self._layout.entries):
            state[2 * STRIDE + entry] = self._layout.starts[entry]

    def _restore(self, state: Ints, theme_moved: bool) -> None:
        copy_items(self._layout.lines, state, 2 * STRIDE)
        if theme_moved:
            for entry in range(self._layout.entries):
                self._layout.starts[entry] = state[2 * STRIDE + entry]
            self._layout.lay_theme()

    def _has_changed(self) -> bool:
        for line in range(1, self._layout.height + 1):
            if self._layout.lines[line] != self._before[line]:
                return True
        return self._theme_moved

    def _move(self) -> bool:
        """False if the move that was drawn cannot be made."""
        kind = self._below(100 if self._layout.entries else RELOCATE)
        if kind < SHIFT:
            moved = self._lift(True)
        elif kind < ADD:
            moved = self._add()
        elif kind < REMOVE:
            moved = self._lift(False)
        elif kind < RELOCATE:
            moved = self._lift(False) and self._add()
        else:
            moved = self._move_theme()
        if moved and self._below(10):  # Now and then short runs stay, as a way between legal patterns.
            self._layout.block_short_runs()
        return moved

    def _add(self) -> bool:
        cell = self._pick(True)
        if cell:
            self._layout.paint(cell, False)
        return cell != 0

    def _lift(self, shifts: bool) -> bool:
        """Remove a block or its whole straight line of blocks, and perhaps put it back one cell away."""
        cell = self._pick(False)
        if not cell:
            return False
        along, count = STRIDE if self._below(2) else 1, 1
        if self._below(3):
            while self._is_loose_block(cell - along):
                cell -= along
            while self._is_loose_block(cell + count * along):
                count += 1
        for index in range(count):
            self._layout.paint(cell + index * along, True)
        if shifts:
            offset = (STRIDE if self._below(2) else 1) * (2 * self._below(2) - 1)
            for index in range(count):
                if self._layout.is_free(cell + offset + index * along):
                    self._layout.paint(cell + offset + index * along, False)
        return True

    def _move_theme(self) -> bool:
        """Move an entry up or down, along its row, to the place that it faces, or to another entry's row."""
        self._theme_moved = True
        entry, other, kind = self._below(self._layout.entries), self._below(self._layout.entries), self._below(5)
        start, spare = self._layout.starts[entry], self._layout.width - self._layout.lengths[entry]
        if kind == 0:
            start += STRIDE * (2 * self._below(2) - 1) * (2 if self._layout.is_lattice else 1)
        elif kind == 1:
            start += 1 + self._below(spare + 1) - start % STRIDE
        elif kind == 2:
            start += spare + 2 - 2 * (start % STRIDE)
        elif kind == 3 or other == entry or other == self._layout.partners[entry]:
            start = self._layout.image(start + self._layout.lengths[entry] - 1)
        elif self._layout.lengths[other] == self._layout.lengths[entry]:
            start = self._layout.starts[other]
            self._layout.put_entry(other, self._layout.starts[entry])
        else:
            rise = (start // STRIDE - self._layout.starts[other] // STRIDE) * STRIDE
            start -= rise
            self._open_ends(other)
            self._layout.put_entry(other, self._layout.starts[other] + rise)
        self._open_ends(entry)
        self._layout.put_entry(entry, start)
        return self._layout.lay_theme()

    def _open_ends(self, entry: int) -> None:
        """Remove the blocks that lie in line with an entry at either end."""
        cell = self._layout.starts[entry] - 1
        while self._layout.is_inside(cell) and not self._layout.is_white(cell):
            self._layout.paint(cell, True)
            cell -= 1
        cell = self._layout.starts[entry] + self._layout.lengths[entry]
        while self._layout.is_inside(cell) and not self._layout.is_white(cell):
            self._layout.paint(cell, True)
            cell += 1

    def _is_loose_block(self, cell: int) -> bool:
        return self._layout.is_free(cell) and not self._layout.is_white(cell)

    def _pick(self, white: bool) -> int:
        """A cell of this colour that may change, or 0."""
        for _ in range(TRIES):
            if self._focus_count:
                cell = self._focus[self._below(self._focus_count)]
                cell += (self._below(2 * REACH + 1) - REACH) * STRIDE
                cell += self._below(2 * REACH + 1) - REACH
            else:
                cell = (1 + self._below(self._layout.height)) * STRIDE
                cell += 1 + self._below(self._layout.width)
            if self._layout.is_free(cell) and self._layout.is_white(cell) == white:
                return cell
        return 0

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)
