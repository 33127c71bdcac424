"""Finds digits for a pattern whose totals make a puzzle of a given difficulty.

It starts from any valid fill, and changes one digit at a time, taking the totals from the fill.
First it anneals until the level's rules leave no candidate over, which also proves the solution unique.
Then it walks among such fills until the rules of the level below leave enough of the grid open.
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
    from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED

    HEAT = 60  # The chance in 100 of accepting one more candidate left over. From 50 to 70 does as well.
    NEARBY = 80  # The chance in 100 of changing an open cell's neighbour rather than the cell.
    PATIENCE = 1500  # Changes without progress.
    ENOUGH_RESISTANCE = 40  # Cells that the easier rules leave open; in a small grid, a quarter of them.
    PROBING_WORK = 200_000
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class Annealer(Kernel):
    """Reports FOUND with the totals on the board, or EXHAUSTED once it is stuck."""

    def __init__(self, marks: Marks, rule: int, easier_rule: int, seed: int, digits: list[int] | None = None) -> None:
        """`easier_rule` must not be enough to solve the puzzle; -1 asks nothing. `digits` is a fill to go on from."""
        Kernel.__init__(self)
        if cython.compiled:
            self.slice_work = 400_000  # Some 10 ms. After each shorter slice, a thread would queue for the GIL.
        self._marks, self._board, self._prober = marks, marks.board, Prober(marks)
        self._rule, self._easier_rule, self._random = rule, easier_rule, seed % (1 << 64)
        cells = self._board.cell_count
        if not cells:
            raise ValueError("the board is empty")
        self._memory = Arena()
        self._digits = self._memory.ints(cells)
        self._held = self._memory.ints(self._board.run_count)  # The digits in each run, as a mask.
        self._settled = self._memory.ints(cells)  # The marks that the rules leave, for the fill as it was last kept.
        self._open_cells = self._memory.ints(cells)
        self._cell = self._partner = self._old_digit = self._open_count = self._idle = self._resistance = 0
        self._energy = self._least = 9 * cells
        self._wanted = 0 if easier_rule < 0 else min(cells // 4 + 1, ENOUGH_RESISTANCE)
        self._fill(digits)

    def _fill(self, digits: list[int] | None) -> None:
        """Diagonal stripes are valid in any pattern. Random changes then wash them out."""
        for run in range(self._board.run_count):
            self._board.totals[run] = 0
        for cell, (x, y) in enumerate(self._board.places()):
            self._put(cell, (digits[cell] - 1 if digits else x + y) % 9 + 1)
        for run in range(self._board.run_count):
            if popcount(self._held[run]) != self._board.first[run + 1] - self._board.first[run]:
                raise ValueError("the fill repeats a digit")
        for _ in range(0 if digits else 10 * self._board.cell_count):
            self._change(self._below(self._board.cell_count))

    def advance(self, until: int) -> int:
        while self._energy or self._resistance < self._wanted:
            if self._idle > PATIENCE:
                return FOUND if self._resistance else EXHAUSTED
            if self.work >= until:
                return PAUSED
            self.nodes += 1
            self._idle += 1
            if self._change(self._pick()) and not (self._cools() if self._energy else self._hardens()):
                self._revert()
            self.work = self._marks.work + self.nodes
        return FOUND

    def _cools(self) -> bool:
        """Whether to keep the change, by Metropolis's rule."""
        most = self._energy
        while self._below(100) < HEAT:
            most += 1
        if self._open_count and self._estimate() > most:
            return False
        self._marks.reset()
        energy = self._left_over()
        if energy > most:
            return False
        copy_items(self._settled, self._marks.masks, self._board.cell_count)
        self._energy = energy
        if energy < self._least:
            self._least, self._idle = energy, 0
        self._list_open_cells()
        return True

    def _estimate(self) -> int:
        """The energy if only the marks near the change are worked out anew. Most changes fail even this."""
        self._marks.resume_from(self._settled)
        self._reopen_around(self._cell)
        if self._partner >= 0:
            self._reopen_around(self._partner)
        return self._left_over()

    def _reopen_around(self, cell: int) -> None:
        for is_down in range(2):
            run = self._board.runs_of[2 * cell + is_down]
            for index in range(self._board.first[run], self._board.first[run + 1]):
                self._marks.reopen(self._board.runs_of[2 * self._board.members[index] + 1 - is_down])

    def _left_over(self) -> int:
        self._marks.propagate(min(self._rule, ARRANGEMENT))
        candidates = 0
        for cell in range(self._board.cell_count):
            candidates += popcount(self._marks.masks[cell])
        return candidates - self._board.cell_count

    def _hardens(self) -> bool:
        self._marks.reset()
        self._marks.propagate(self._easier_rule)
        resistance = self._marks.undecided
        if resistance < self._resistance:
            return False
        self._marks.wake_all()
        self._marks.propagate(min(self._rule, ARRANGEMENT))
        if self._rule == ASSUMPTION:
            self._prober.begin()
            self._prober.advance(self._prober.work + PROBING_WORK)
        if self._marks.undecided:
            return False
        if resistance > self._resistance:
            self._resistance, self._idle = resistance, 0
        return True

    def _list_open_cells(self) -> None:
        self._open_count = 0
        for cell in range(self._board.cell_count):
            self._open_cells[self._open_count] = cell
            self._open_count += self._marks.masks[cell] & (self._marks.masks[cell] - 1) != 0

    def _pick(self) -> int:
        """An open cell or one that shares a run with it, since only there can a change help."""
        if not self._open_count:
            return self._below(self._board.cell_count)
        cell = self._open_cells[self._below(self._open_count)]
        if self._below(100) >= NEARBY:
            return cell
        run = self._board.runs_of[2 * cell + self._below(2)]
        first = self._board.first[run]
        return self._board.members[first + self._below(self._board.first[run + 1] - first)]

    def _change(self, cell: int) -> bool:
        """Give the cell another digit, by a swap if one of its runs holds that. False if the fill would break."""
        old = self._digits[cell]
        new = (old + self._below(8)) % 9 + 1
        across, down = self._board.runs_of[2 * cell], self._board.runs_of[2 * cell + 1]
        in_across, in_down = self._held[across] >> new & 1, self._held[down] >> new & 1
        self._cell, self._old_digit, self._partner = cell, old, -1
        if in_across and in_down:
            return False
        if in_across or in_down:
            self._partner = self._holder(down if in_down else across, new)
            if self._held[self._board.runs_of[2 * self._partner + in_across]] >> old & 1:
                return False
            self._put(self._partner, old)
        self._put(cell, new)
        return True

    def _revert(self) -> None:
        if self._partner >= 0:
            self._put(self._partner, self._digits[self._cell])
        self._put(self._cell, self._old_digit)

    def _holder(self, run: int, digit: int) -> int:
        index = self._board.first[run]
        while self._digits[self._board.members[index]] != digit:
            index += 1
        return self._board.members[index]

    def _put(self, cell: int, digit: int) -> None:
        """Masks are toggled, so that they come right again after both halves of a swap."""
        totals = self._board.totals
        for is_down in range(2):
            run = self._board.runs_of[2 * cell + is_down]
            self._held[run] ^= (1 << self._digits[cell] ^ 1 << digit) & ALL_DIGITS
            totals[run] += digit - self._digits[cell]
        self._digits[cell] = digit

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)

    def digits(self) -> list[int]:
        return [self._digits[cell] for cell in range(self._board.cell_count)]

    def open_cells(self) -> list[int]:
        return [self._open_cells[index] for index in range(self._open_count)]

    def totals(self) -> list[int]:
        return [self._board.totals[run] for run in range(self._board.run_count)]
