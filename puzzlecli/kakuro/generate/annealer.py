"""Simulated annealing: finds digits for a pattern whose totals make a puzzle of a given difficulty.

From any valid fill, it changes one digit at a time, taking the totals from the fill. None may pass `max_sum`.
First it anneals until the level's rules decide every cell, which also proves the solution unique. The energy is the
number of extra candidates that they leave. Then it takes a random walk among such fills, until the rules of the
level below leave enough cells undecided.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.kakuro.kernels.prober import Prober
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.kakuro.rules import ALL_DIGITS, ARRANGEMENT, ASSUMPTION
    from puzzlecli.native.intrinsics import copy_items, next_random, popcount, random_below
    from puzzlecli.search.codes import CUT_OFF, FOUND, PAUSED

    UPHILL_PERCENT = 60  # The chance of accepting each extra candidate. Values from 50 to 70 do as well.
    NEIGHBOUR_PERCENT = 80  # The chance of changing an open cell's neighbour rather than the cell.
    MOST_IDLE_CHANGES = 1500  # Changes without progress before it gives up.
    ENOUGH_UNDECIDED = 40  # Cells that the easier rules should leave open; in a small grid, a quarter of them.
    PROBING_WORK = 200_000
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class DigitAnnealer(Kernel):
    """Reports FOUND with the totals on the graph, or CUT_OFF once it is stuck."""

    def __init__(self, marks: Marks, rule: int, easier_rule: int, max_sum: int, seed: int, digits: list[int]) -> None:
        """`easier_rule` must not be enough to solve the puzzle; -1 for none. `digits` is a valid starting fill."""
        Kernel.__init__(self)
        if cython.compiled:
            self.slice_work = 400_000  # Some 10 ms. With shorter slices, threads would wait for the GIL.
        self._marks, self._graph, self._prober = marks, marks.graph, Prober(marks)
        self._rule, self._easier_rule, self._random = rule, easier_rule, seed % (1 << 64)
        self._max_sum = max_sum
        cells = self._graph.cell_count
        if not cells or len(digits) != cells:
            raise ValueError("the graph is empty, or the fill does not fit it")
        self._memory = Arena()
        self._digits = self._memory.ints(cells)
        self._held = self._memory.ints(self._graph.run_count)  # The digits in each run, as a mask.
        self._settled = self._memory.ints(cells)  # The marks that the rules leave, for the last accepted fill.
        self._open_cells = self._memory.ints(cells)
        self._cell = self._partner = self._old_digit = self._open_count = self._idle = self._easier_undecided = 0
        self._energy = self._least = 9 * cells
        self._wanted = 0 if easier_rule < 0 else min(cells // 4 + 1, ENOUGH_UNDECIDED)
        self._fill(digits)

    def _fill(self, digits: list[int]) -> None:
        for run in range(self._graph.run_count):
            self._graph.totals[run] = 0
        for cell in range(self._graph.cell_count):
            self._put(cell, (digits[cell] - 1) % 9 + 1)
        for run in range(self._graph.run_count):
            if popcount(self._held[run]) != self._graph.first[run + 1] - self._graph.first[run]:
                raise ValueError("the fill repeats a digit")

    def shuffle(self) -> None:
        """Forgets the starting fill, by random changes."""
        for _ in range(10 * self._graph.cell_count):
            self._change(self._below(self._graph.cell_count))

    def advance(self, until: int) -> int:
        while self._energy or self._easier_undecided < self._wanted:
            if self._idle > MOST_IDLE_CHANGES:
                return FOUND if self._easier_undecided else CUT_OFF
            if self.work >= until:
                return PAUSED
            self.nodes += 1
            self._idle += 1
            if self._change(self._pick()) and not (
                self._metropolis_accepts() if self._energy else self._is_no_easier()
            ):
                self._revert()
            self.work = self._marks.work + self.nodes
        return FOUND

    def _metropolis_accepts(self) -> bool:
        """Whether to keep the change, by Metropolis's rule."""
        most = self._energy
        while self._below(100) < UPHILL_PERCENT:
            most += 1
        if self._open_count and self._estimate() > most:
            return False
        self._marks.reset()
        energy = self._extra_candidates()
        if energy > most:
            return False
        copy_items(self._settled, self._marks.masks, self._graph.cell_count)
        self._energy = energy
        if energy < self._least:
            self._least, self._idle = energy, 0
        self._list_open_cells()
        return True

    def _estimate(self) -> int:
        """The energy if only the marks near the change are recomputed. This quick test rejects most changes."""
        self._marks.resume_from(self._settled)
        self._reopen_around(self._cell)
        if self._partner >= 0:
            self._reopen_around(self._partner)
        return self._extra_candidates()

    def _reopen_around(self, cell: int) -> None:
        for is_down in range(2):
            run = self._graph.runs_of[2 * cell + is_down]
            for index in range(self._graph.first[run], self._graph.first[run + 1]):
                self._marks.reopen(self._graph.runs_of[2 * self._graph.members[index] + 1 - is_down])

    def _extra_candidates(self) -> int:
        self._marks.propagate(min(self._rule, ARRANGEMENT))
        candidates = 0
        for cell in range(self._graph.cell_count):
            candidates += popcount(self._marks.masks[cell])
        return candidates - self._graph.cell_count

    def _is_no_easier(self) -> bool:
        """Whether the easier rules leave as many cells open as before, and the level's rules still decide all."""
        self._marks.reset()
        self._marks.propagate(self._easier_rule)
        undecided = self._marks.undecided
        if undecided < self._easier_undecided:
            return False
        self._marks.enqueue_all()
        self._marks.propagate(min(self._rule, ARRANGEMENT))
        if self._rule == ASSUMPTION:
            self._prober.begin()
            self._prober.advance(self._prober.work + PROBING_WORK)
        if self._marks.undecided:
            return False
        if undecided > self._easier_undecided:
            self._easier_undecided, self._idle = undecided, 0
        return True

    def _list_open_cells(self) -> None:
        self._open_count = 0
        for cell in range(self._graph.cell_count):
            self._open_cells[self._open_count] = cell
            self._open_count += self._marks.masks[cell] & (self._marks.masks[cell] - 1) != 0

    def _pick(self) -> int:
        """Picks an open cell, or one that shares a run with one, since only there can a change help."""
        if not self._open_count:
            return self._below(self._graph.cell_count)
        cell = self._open_cells[self._below(self._open_count)]
        if self._below(100) >= NEIGHBOUR_PERCENT:
            return cell
        run = self._graph.runs_of[2 * cell + self._below(2)]
        first = self._graph.first[run]
        return self._graph.members[first + self._below(self._graph.first[run + 1] - first)]

    def _change(self, cell: int) -> bool:
        """Give the cell another digit, by a swap if one of its runs holds that. False if the fill would break."""
        old = self._digits[cell]
        new = (old + self._below(8)) % 9 + 1
        across, down = self._graph.runs_of[2 * cell], self._graph.runs_of[2 * cell + 1]
        in_across, in_down = self._held[across] >> new & 1, self._held[down] >> new & 1
        self._cell, self._old_digit, self._partner = cell, old, -1
        if in_across and in_down:
            return False
        if in_across or in_down:
            self._partner = self._holder(down if in_down else across, new)
            if self._held[self._graph.runs_of[2 * self._partner + in_across]] >> old & 1:
                return False
            self._put(self._partner, old)
        self._put(cell, new)
        if self._is_over(cell) or (self._partner >= 0 and self._is_over(self._partner)):
            self._revert()
            return False
        return True

    def _is_over(self, cell: int) -> bool:
        totals, runs_of = self._graph.totals, self._graph.runs_of
        return max(totals[runs_of[2 * cell]], totals[runs_of[2 * cell + 1]]) > self._max_sum

    def _revert(self) -> None:
        if self._partner >= 0:
            self._put(self._partner, self._digits[self._cell])
        self._put(self._cell, self._old_digit)

    def _holder(self, run: int, digit: int) -> int:
        index = self._graph.first[run]
        while self._digits[self._graph.members[index]] != digit:
            index += 1
        return self._graph.members[index]

    def _put(self, cell: int, digit: int) -> None:
        """Masks are toggled, so that they are correct again after both halves of a swap."""
        totals = self._graph.totals
        for is_down in range(2):
            run = self._graph.runs_of[2 * cell + is_down]
            self._held[run] ^= (1 << self._digits[cell] ^ 1 << digit) & ALL_DIGITS
            totals[run] += digit - self._digits[cell]
        self._digits[cell] = digit

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)

    def digits(self) -> list[int]:
        return [self._digits[cell] for cell in range(self._graph.cell_count)]

    def open_cells(self) -> list[int]:
        return [self._open_cells[index] for index in range(self._open_count)]

    def totals(self) -> list[int]:
        return [self._graph.totals[run] for run in range(self._graph.run_count)]
