"""Pencil marks: the digits that each cell may still hold, with propagation and undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.errors import InputError
from puzzlecli.kakuro.kernels.filters import RunFilter
from puzzlecli.kakuro.kernels.run_graph import RunGraph, graph_of
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.kakuro.rules import ALL_DIGITS, ARRANGEMENT
    from puzzlecli.native.intrinsics import bytes_of, copy_items, lowest_bit
if TYPE_CHECKING:
    from puzzlecli.kakuro.model import Puzzle
    from puzzlecli.native.intrinsics import Ints


class Marks:
    def __init__(self, graph: RunGraph) -> None:
        self.graph = graph
        self._filter = RunFilter()
        self._memory = Arena()
        self.masks = self._memory.ints(graph.capacity)
        self.trail = self._memory.ints(8 * graph.capacity)  # Each change, as cell << 10 | its earlier mask.
        self._queue_size = 2 * graph.capacity + 1
        self._queue = self._memory.ints(self._queue_size)
        self._is_queued = self._memory.ints(self._queue_size)
        self._open_cells = self._memory.ints(9)
        self._text = self._memory.bytes(2 * graph.capacity)
        self.changes = self.undecided = self.failed_run = self.effort = self.work = self._head = self._tail = 0
        self.reset()

    def reset(self) -> None:
        """Allow every digit everywhere, on whatever the graph now holds."""
        for cell in range(self.graph.cell_count):
            self.masks[cell] = ALL_DIGITS
        self.changes, self.undecided = 0, self.graph.cell_count
        self._clear_queue()
        self.enqueue_all()

    def resume_from(self, masks: Ints) -> None:
        """Take these marks as they are, with nothing to propagate or undo. `undecided` is not updated."""
        copy_items(self.masks, masks, self.graph.cell_count)
        self.changes = 0

    def reopen(self, run: int) -> None:
        """Forget what is known of a run's cells."""
        for index in range(self.graph.first[run], self.graph.first[run + 1]):
            self.widen(self.graph.members[index], ALL_DIGITS)

    def commit(self) -> None:
        """Make the changes so far permanent."""
        self.changes = 0

    def widen(self, cell: int, mask: int) -> None:
        """Give a cell back some candidates. Nothing may be left to undo."""
        self.undecided += (mask & (mask - 1) != 0) - (self.masks[cell] & (self.masks[cell] - 1) != 0)
        self.masks[cell] = mask
        self._enqueue(self.graph.runs_of[2 * cell])
        self._enqueue(self.graph.runs_of[2 * cell + 1])

    def enqueue_all(self) -> None:
        for run in range(self.graph.run_count):
            self._enqueue(run)

    def _enqueue(self, run: int) -> None:
        if not self._is_queued[run]:
            self._is_queued[run] = 1
            self._queue[self._tail] = run
            self._tail = self._tail + 1 if self._tail + 1 < self._queue_size else 0

    def _next_run(self) -> int:
        run = self._queue[self._head]
        self._head = self._head + 1 if self._head + 1 < self._queue_size else 0
        return run

    def _clear_queue(self) -> None:
        while self._head != self._tail:
            self._is_queued[self._next_run()] = 0
        self._head = self._tail = 0

    def narrow(self, cell: int, mask: int) -> None:
        """The mask must be a proper, non-empty subset of the cell's candidates."""
        self.trail[self.changes] = cell << 10 | self.masks[cell]
        self.changes += 1
        self.masks[cell] = mask
        self.undecided -= mask & (mask - 1) == 0
        self._enqueue(self.graph.runs_of[2 * cell])
        self._enqueue(self.graph.runs_of[2 * cell + 1])

    def undo_to(self, changes: int) -> None:
        while self.changes > changes:
            self.changes -= 1
            cell = self.trail[self.changes] >> 10
            self.undecided += self.masks[cell] & (self.masks[cell] - 1) == 0
            self.masks[cell] = self.trail[self.changes] & 0x3FF

    def propagate(self, rule: int) -> bool:
        """Use the one-run rules up to this one until they give nothing more. False if `failed_run` cannot be filled."""
        while self._head != self._tail:
            run = self._next_run()
            # The exact rule leaves nothing for a second pass, so its own changes must not queue the run again.
            self._is_queued[run] = rule == ARRANGEMENT
            holds = self._revise(run, rule)
            if rule == ARRANGEMENT:
                self._is_queued[run] = 0
            if not holds:
                self.failed_run = run
                self._clear_queue()
                return False
        return True

    def finishing_rule(self) -> int:
        """Add one rule after another until every cell is decided. Returns the last, or -1 if they stall or fail.

        `effort` adds up the cells that are open as each rule comes in, weighted by the rule's rank.
        """
        self.effort = 0
        for rule in range(ARRANGEMENT + 1):
            self.effort += (rule + 1) * self.undecided
            self.enqueue_all()
            if not self.propagate(rule):
                return -1
            if not self.undecided:
                return rule
        return -1

    def _revise(self, run: int, rule: int) -> bool:
        count = self._load_filter(run)
        self.work += 1 + max(count, 0)
        if count <= 0:
            return count == 0
        self._filter.apply_up_to(rule)
        for index in range(count):
            cell, mask = self._open_cells[index], self._filter.masks[index]
            if mask != self.masks[cell]:
                if not mask:
                    return False
                self.narrow(cell, mask)
        return True

    def _load_filter(self, run: int) -> int:
        """Hand the run's open cells to the filter. Returns their number, or -1 if the placed digits break the run."""
        count = placed = added = repeated = 0
        for index in range(self.graph.first[run], self.graph.first[run + 1]):
            cell = self.graph.members[index]
            mask = self.masks[cell]
            self._open_cells[count], self._filter.masks[count] = cell, mask
            digit = mask & -(mask & (mask - 1) == 0)  # Without a branch, which could not be predicted.
            count += digit == 0
            repeated |= placed & digit
            placed |= digit
            added += lowest_bit(mask) & -(digit != 0)
        total = self.graph.totals[run]
        if repeated or (total and (added >= total if count else added != total)):
            return -1
        if count:
            self._filter.load(count, total - added if total else 0, placed)
        return count

    def write_grid(self, text: Ints) -> int:
        """Write the rows, top first, each with a line feed. Returns the number of bytes."""
        width, size = self.graph.width, (self.graph.width + 1) * self.graph.height
        for place in range(size):
            text[place] = ord(".")
        for row in range(self.graph.height):
            text[row * (width + 1) + width] = ord("\n")
        for cell in range(self.graph.cell_count):
            square, mask = self.graph.square[cell], self.masks[cell]
            text[square + square // width] = ord("*") if mask & (mask - 1) else ord("0") + lowest_bit(mask)
        return size

    # What follows is for Python callers, and checks its arguments.

    def rows(self) -> list[str]:
        return bytes_of(self._text, self.write_grid(self._text)).decode().split()

    def all_masks(self) -> list[int]:
        return [self.masks[cell] for cell in range(self.graph.cell_count)]

    def changes_since(self, start: int) -> list[tuple[int, int, int]]:
        """The trail from that change on: each cell, its mask before the change, and its mask now."""
        changes = [self.trail[index] for index in range(max(start, 0), self.changes)]
        return [(change >> 10, change & 0x3FF, self.masks[change >> 10]) for change in changes]

    def restrict(self, cell: int, mask: int) -> bool:
        """Keep only these of a cell's candidates. False, changing nothing, if that would leave none."""
        if not 0 <= cell < self.graph.cell_count:
            raise InputError("a digit is given outside the white cells")
        mask &= self.masks[cell]
        if mask and mask != self.masks[cell]:
            self.narrow(cell, mask)
        return mask != 0

    def settle(self, rule: int) -> bool:
        """Propagate over every run, without the GIL."""
        with cython.nogil:
            self.enqueue_all()
            holds = self.propagate(rule)
        return holds

    def go_back_to(self, changes: int) -> None:
        self.undo_to(max(changes, 0))

    def preview(self, run: int, rule: int) -> list[tuple[int, int]] | None:
        """The cells that one rule would narrow in one run, each with its new mask. None if it breaks the run."""
        if not 0 <= run < self.graph.run_count:
            raise IndexError(run)
        count = self._load_filter(run)
        if count > 0:
            self._filter.apply(rule)
        narrowed = []
        for index in range(count):
            cell, mask = self._open_cells[index], self._filter.masks[index]
            if not mask:
                return None
            if mask != self.masks[cell]:
                narrowed.append((cell, mask))
        return None if count < 0 else narrowed

    def changes_to_refute(self, cell: int, digit: int) -> int:
        """How many changes it takes for a digit in a cell to break some run; 0 if it never does."""
        if not self.propagate(ARRANGEMENT):
            return 0
        before = self.changes
        holds = not self.restrict(cell, 1 << (digit & 15)) or self.propagate(ARRANGEMENT)
        changes = self.changes - before
        self.undo_to(before)
        return 0 if holds else changes


def marks_of(puzzle: Puzzle) -> Marks:
    """Marks for a puzzle with its given digits placed, and nothing yet deduced."""
    marks = Marks(graph_of(puzzle))
    for (x, y), digit in puzzle.givens.items():
        if not marks.restrict(marks.graph.cell_at(x, y), 1 << digit):
            raise InputError("a given digit must be from 1 to 9")
    return marks
