"""Search by whole rows, for wide-open grids, where propagation costs much and finds little.

The columns' tries say which letters each cell of the next row may take. For a cell and such a mask, a cached
bitset lists the row's words that agree, so the row's options are the AND of a few bitsets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.duplicates import EntryRoots
from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.fill.task import CACHE_BYTES
from puzzlecli.native.arena import Arena
from puzzlecli.parallel.portfolio import NO_SCORE
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.crossword.fill.propagate.scan_intrinsics import common_bits
    from puzzlecli.native.intrinsics import (
        bit,
        bytes_from,
        clear_items,
        ints_from,
        lowest_bit,
        masks_from,
        popcount,
        scramble,
    )
    from puzzlecli.search.codes import DEAD, FOUND, OPEN

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from puzzlecli.crossword.fill.rows import RowPlan
    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.parallel.portfolio import Decision

MOST_LINES = 1024  # Cached bitsets for each cell.

JOBS_A_SPLIT = 16
FEWEST_WORDS_A_JOB = 4


class ColumnTries:
    """A trie for each column slot, over its open cells only. A node's children lie together, in the order of its mask.

    `top_value` is the highest value of a word below a node. A leaf's `children` is its word's number.
    """

    def __init__(self, domains: Domains, columns: Sequence[int], points: Sequence[int], by_words: bool) -> None:
        """The slots' words must be in sorted order, as they are after the first `reset` if duplicates are allowed."""
        self._domains, self._memory, self._by_words = domains, Arena(), by_words
        most = sum([1 + self._domains.sizes[slot] * self._domains.length(slot) for slot in columns])
        self.masks, self.children = self._memory.masks(most), self._memory.ints(most)
        self.top_value = self._memory.longs(most)
        self._first_word, self._end_word = self._memory.ints(most), self._memory.ints(most)
        self._points = self._memory.ints_of(points)
        self._size = 0

    def build(self, slot: int) -> int:
        """Build one slot's trie, level by level, and return its root."""
        root = level = self._size
        self._size += 1
        self._end_word[root] = self._domains.sizes[slot]
        for offset in range(self._domains.length(slot)):
            if self._domains.variable[self._domains.first[slot] + offset] < self._domains.variables:
                level_end = self._size
                for node in range(level, level_end):
                    self._add_children(node, slot, offset)
                level = level_end
        for node in range(level, self._size):
            word = self._domains.words(slot)[self._first_word[node]]
            self.children[node] = self._domains.first_number(slot) + word
            self.top_value[node] = self.word_value(slot, word, True)
        for node in range(level - 1, root - 1, -1):
            self.top_value[node] = self.top_value[self.children[node]]
            for child in range(self.children[node], self.children[node] + popcount(self.masks[node])):
                self.top_value[node] = max(self.top_value[node], self.top_value[child])
        return root

    def _add_children(self, node: int, slot: int, offset: int) -> None:
        words, length = self._domains.words(slot), self._domains.length(slot)
        letters = bytes_from(self._domains.text(slot), offset)
        self.children[node] = self._size
        for index in range(self._first_word[node], self._end_word[node]):
            letter = bit(letters[words[index] * length])
            if not self.masks[node] & letter:
                self.masks[node] |= letter
                self._first_word[self._size] = index
                self._size += 1
            self._end_word[self._size - 1] = index + 1

    def word_value(self, slot: int, word: int, crossed_too: bool) -> int:
        """What a word adds to the score. A crossed cell's points count in its column, not in its row."""
        length = self._domains.length(slot)
        value = self._domains.by_length.scores[self._domains.first_number(slot) + word] if self._by_words else 0
        for offset in range(length):
            place = self._domains.first[slot] + offset
            is_open = self._domains.variable[place] < self._domains.variables
            if is_open and (crossed_too or self._domains.mate[place] < 0):
                value += self._points[self._domains.text(slot)[word * length + offset]]
        return value


class RowSearch(Problem):
    """`fills` counts what has been found, with each fill's mirror image if the plan leaves those out."""

    def __init__(self, task: Task, plan: RowPlan, threads: int) -> None:
        Problem.__init__(self, len(plan.rows))
        domains, cache_bytes = Domains(task.without_entry_rules()), CACHE_BYTES // threads
        self._domains, self._distinct = domains, not task.rules.repeats
        self._roots = EntryRoots(task) if task.rules.no_dupes else None
        memory = self._memory = Arena()
        self.need, self.fills = NO_SCORE, 0
        self._rows, self._columns, self._listed = len(plan.rows), len(plan.columns), 0
        self._low, self._high = memory.ints(self._rows), memory.ints(self._rows)
        self._possible = self._domains.reset()
        self._stride = max([self._domains.sizes[slot] for slot in plan.rows])
        self.assume([])
        if not self._possible:
            return
        self._tries = ColumnTries(domains, plan.columns, task.points, task.rules.by_words)
        self._slot, self._taken = memory.ints_of(plan.rows), memory.ints(self._rows)
        self._column_slot = memory.ints_of(plan.columns)
        self._bound, self._numbers = memory.longs(self._rows + 1), memory.ints(domains.slots)
        self._lay_out(plan.rows, plan.columns, plan.mirrored)
        self._options, self._loss = memory.ints(self._rows * self._stride), memory.longs(self._rows * self._stride)
        self._blocks = (self._stride + 511) // 512 * 8
        self._lines = min(MOST_LINES, 2 ** (cache_bytes // (16 * self._blocks * self._cells)).bit_length())
        self._pool = memory.masks(self._set_start(self._cells, 0))
        self._tags, self._sets = memory.masks(self._cells * self._lines), memory.longs(domains.longest)
        for row in range(self._rows):
            self._index_row(row)

    def _lay_out(self, rows: Sequence[int], columns: Sequence[int], mirrored: tuple[int, int] | None) -> None:
        """Number the crossed cells row by row, and chain each column's cells, ending in a place for its leaf."""
        domains = self._domains
        cell_of: dict[int, int] = {}
        self._first_cell, self._offset = self._memory.ints(self._rows + 1), self._memory.ints(domains.variables)
        for row, slot in enumerate(rows):
            for place in range(domains.first[slot], domains.first[slot + 1]):
                if domains.mate[place] >= 0:
                    self._offset[len(cell_of)] = place - domains.first[slot]
                    cell_of[domains.variable[place]] = len(cell_of)
            self._first_cell[row + 1] = len(cell_of)
        self._cells = len(cell_of)
        self._below, self._letter = self._memory.ints(self._cells), self._memory.ints(self._cells)
        self._node = self._memory.ints(self._cells + self._columns)
        for column, slot in enumerate(columns):
            cell = self._cells + column
            for place in range(domains.first[slot + 1] - 1, domains.first[slot] - 1, -1):
                if domains.mate[place] >= 0:
                    self._below[cell_of[domains.variable[place]]] = cell
                    cell = cell_of[domains.variable[place]]
            self._node[cell] = self._tries.build(slot)
            self._bound[0] += self._tries.top_value[self._node[cell]]
        self._mirror_first, self._mirror_second = (cell_of[mirrored[0]], cell_of[mirrored[1]]) if mirrored else (-1, -1)

    def _index_row(self, row: int) -> None:
        """Make a bitset for each cell and letter, and note how far each word falls short of the row's best."""
        slot = self._slot[row]
        words, length, size = self._domains.words(slot), self._domains.length(slot), self._domains.sizes[slot]
        top = self._tries.word_value(slot, words[0], False)
        for index in range(size):
            top = max(top, self._tries.word_value(slot, words[index], False))
            for cell in range(self._first_cell[row], self._first_cell[row + 1]):
                letter = self._domains.text(slot)[words[index] * length + self._offset[cell]]
                self._pool[self._set_start(cell, self._lines + letter) + (index >> 6)] |= bit(index & 63)
        for index in range(size):
            self._loss[row * self._stride + index] = top - self._tries.word_value(slot, words[index], False)
        self._bound[0] += top

    def _set_start(self, cell: int, line: int) -> int:
        """A cell's cached bitsets come first, then one for each letter."""
        return cython.cast(cython.longlong, cell * (self._lines + self._domains.letters) + line) * self._blocks

    def assume(self, decisions: Iterable[Decision]) -> None:
        """Here a variable is a row, and its values are the places in its list of words."""
        for row in range(self._rows):
            self._low[row], self._high[row] = 0, self._stride
        for row, low, high, inside in decisions:
            if not (inside and 0 <= row < self._rows):
                raise ValueError("not a range of one row's words")
            self._low[row], self._high[row] = max(low, self._low[row]), min(high, self._high[row])

    def sub_jobs(self, path: list[int], dropped: range) -> list[list[Decision]]:
        """Several, where there are many words, so that threads get even shares."""
        above = [self._decision(row, choice, choice) for row, choice in enumerate(path)]
        size = max(FEWEST_WORDS_A_JOB, len(dropped) // JOBS_A_SPLIT + 1)
        pieces = [dropped[start : start + size] for start in range(0, len(dropped), size)]
        return [[*above, self._decision(len(path), piece.start, piece.stop - 1)] for piece in pieces]

    def _decision(self, row: int, first: int, last: int) -> Decision:
        return row, self._option(row, first), self._option(row, last), True

    def _option(self, row: int, choice: int) -> int:
        return self._options[row * self._stride + choice]

    def solution(self) -> list[int]:
        return self._letters_of(0, self._rows)

    def snapshot(self, depth: int) -> tuple[list[int], list[tuple[int, int]], bool]:
        """For a trace: the fields of a `network.Snapshot`."""
        chosen = [pair for pair in enumerate(self._letters_of(depth, depth + 1)) if pair[1] >= 0]
        return self._letters_of(0, depth + 1), chosen, True

    def _letters_of(self, first_row: int, end_row: int) -> list[int]:
        """Each variable's letter, or -1 outside these rows."""
        domains, letters = self._domains, [-1] * (self._domains.variables + self._domains.letters)
        for row in range(self._rows):
            if not first_row <= row < end_row:
                continue
            slot = self._slot[row]
            word = bytes_from(domains.text(slot), domains.words(slot)[self._taken[row]] * domains.length(slot))
            for offset in range(domains.length(slot)):
                letters[domains.variable[domains.first[slot] + offset]] = word[offset]
        return letters[: domains.variables]

    def start(self) -> int:
        return self._list_options(0) if self._possible else DEAD

    def branch(self, depth: int) -> int:
        return self._listed

    def take(self, depth: int, choice: int) -> int:
        slot, index = self._slot[depth], self._options[depth * self._stride + choice]
        word = bytes_from(self._domains.text(slot), self._domains.words(slot)[index] * self._domains.length(slot))
        masks, children, top_value = self._tries.masks, self._tries.children, self._tries.top_value
        bound = self._bound[depth] - self._loss[depth * self._stride + index]
        for cell in range(self._first_cell[depth], self._first_cell[depth + 1]):
            node, letter = self._node[cell], word[self._offset[cell]]
            child = children[node] + popcount(masks[node] & (bit(letter) - 1))
            self._node[self._below[cell]], self._letter[cell] = child, letter
            bound += top_value[child] - top_value[node]
        self._taken[depth], self._bound[depth + 1] = index, bound
        if bound < self.need:
            return DEAD
        return self._finish() if depth + 1 == self._rows else self._list_options(depth + 1)

    def undo(self, depth: int) -> int:
        return 0  # A row only ever writes the state of the rows below it.

    def _list_options(self, row: int) -> int:
        first, end = self._first_cell[row], self._first_cell[row + 1]
        for cell in range(first, end):
            mask = self._tries.masks[self._node[cell]]
            if cell == self._mirror_second:
                mask &= ~(bit(self._letter[self._mirror_first]) - 1)  # The other fills are mirror images of these.
                if not mask:
                    return DEAD
            self._sets[cell - first] = self._words_with(cell, mask)
        options = ints_from(self._options, row * self._stride)
        self._listed = self._within_job(row, common_bits(self._pool, self._sets, end - first, 0, self._blocks, options))
        self.work += 1 + ((end - first) * self._blocks >> 7)
        return OPEN if self._listed else DEAD

    def _within_job(self, row: int, count: int) -> int:
        if self._low[row] == 0 and self._high[row] == self._stride:
            return count
        options, kept = ints_from(self._options, row * self._stride), 0
        for index in range(count):
            options[kept] = options[index]
            kept += self._low[row] <= options[index] <= self._high[row]
        return kept

    def _words_with(self, cell: int, mask: int) -> int:
        """Where the bitset is of the row's words that have one of these letters in this cell."""
        line = scramble(mask) >> 40 & self._lines - 1
        if self._tags[cell * self._lines + line] != mask:
            self._tags[cell * self._lines + line] = mask
            self._unite(cell, mask, self._set_start(cell, line))
        return self._set_start(cell, line)

    def _unite(self, cell: int, mask: int, start: int) -> None:
        target, blocks = masks_from(self._pool, start), self._blocks
        clear_items(target, blocks)
        self.work += popcount(mask) * blocks >> 5
        while mask:
            source = masks_from(self._pool, self._set_start(cell, self._lines + lowest_bit(mask)))
            mask &= mask - 1
            for block in range(blocks):
                target[block] |= source[block]

    def _finish(self) -> int:
        if (self._distinct and self._repeats()) or self._has_dupes():
            return DEAD
        has_image = self._mirror_first >= 0 and self._letter[self._mirror_first] != self._letter[self._mirror_second]
        self.fills += 2 if has_image else 1
        return FOUND

    def _has_dupes(self) -> bool:
        if self._roots is None:
            return False
        for line in range(self._rows + self._columns):
            if line < self._rows:
                slot = self._slot[line]
                word = self._domains.words(slot)[self._taken[line]]
            else:
                slot = self._column_slot[line - self._rows]
                leaf = self._node[self._cells + line - self._rows]
                word = self._tries.children[leaf] - self._domains.first_number(slot)
            length = self._domains.length(slot)
            for offset in range(length):
                self._roots.spell(offset, self._domains.text(slot)[word * length + offset])
            if not self._roots.assign(line, length):
                return True
            for other in range(line):
                if self._roots.are_dupes(line, other):
                    return True
        return False

    def _repeats(self) -> bool:
        for row in range(self._rows):
            slot = self._slot[row]
            self._numbers[row] = self._domains.first_number(slot) + self._domains.words(slot)[self._taken[row]]
        for column in range(self._columns):
            self._numbers[self._rows + column] = self._tries.children[self._node[self._cells + column]]
        for one in range(self._rows + self._columns):
            for other in range(one):
                if self._numbers[one] == self._numbers[other]:
                    return True
        return False
