"""Counts a board's words and points without finding their paths.

Up to 64 cells, a set of cells is one machine word, and all paths grow together in rounds. A round has
no branch that depends on the board, so there are no mispredictions and the trie reads overlap.
Larger boards are walked depth first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.boggle.kernels.packed_trie import CHILD_SHIFT, WORD_BIT
    from puzzlecli.native.intrinsics import bit, clear_items, lowest_bit, masks_from, popcount, prefetch

    MASK_CELLS = 64
    TABLES = 5  # One for each byte of a node's faces.
    PATH = 3
    MOST_PATHS = 100_000  # In one round.
    MOST_DEPTH = 200
    MOST_STEPS = 4_000_000  # For one board; about a slice. Only a repetitive board takes more.
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.packed_trie import PackedTrie
    from puzzlecli.native.intrinsics import Ints


class Scorer:
    """The scratch space of one thread. The trie is shared."""

    def __init__(self, trie: PackedTrie, most_cells: int) -> None:
        self.trie, self.most_cells = trie, most_cells
        self.words = self.points = self.unused = self.nodes = 0
        self._memory = memory = Arena()
        self._grid = PaddedGrid(trie.faces, 3 * (most_cells + 2))
        self._covered = memory.bytes(self._grid.capacity)
        self._near, self._width, self._height = memory.masks(MASK_CELLS), 0, 0
        self._below = memory.masks(MASK_CELLS)  # The bits of the faces before each cell's.
        self._cells_with, self._tables = memory.masks(WORD_BIT), memory.masks(256 * TABLES)
        self._paths, self._arrivals = memory.masks(PATH * (2 * MOST_PATHS + 1)), memory.masks(PATH * MOST_PATHS)
        self._hits, self._hit_count = memory.ints(2 * MOST_PATHS + 1), 0  # FoundWord nodes, with repeats.
        self._seen, self._found = memory.masks(trie.word_count // 64 + 1), memory.ints(trie.word_count + 1)
        self._last_node = 0

    def score(self, cells: Ints, width: int, height: int, count_unused: bool) -> bool:
        """Set `words`, `points` and if asked `unused`. False if the board is too repetitive to score this way."""
        self._reset()
        if width * height <= MASK_CELLS and not count_unused:
            self._find_neighbours(width, height)
            self._tabulate(cells, width * height)
            if self._sweep(width * height):
                return True
            self._reset()
        return self._walk_all(cells, width, height)

    def _reset(self) -> None:
        for index in range(self.words):
            self._seen[self._found[index]] = 0
        self.words = self.points = self._hit_count = 0

    def _find_neighbours(self, width: int, height: int) -> None:
        if width != self._width or height != self._height:
            self._width, self._height = width, height
            for cell in range(width * height):
                self._near[cell] = 0
                for other in range(width * height):
                    if -2 < cell // width - other // width < 2 and -2 < cell % width - other % width < 2:
                        self._near[cell] |= bit(other)

    def _tabulate(self, cells: Ints, size: int) -> None:
        """For each byte of a node's faces and each value of it, the cells that show one of those faces."""
        clear_items(self._cells_with, WORD_BIT)
        for cell in range(size):
            self._cells_with[cells[cell]] |= bit(cell)
            self._below[cell] = bit(cells[cell]) - 1
        for face in range(self.trie.faces.count):
            table, half, showing = masks_from(self._tables, 256 * (face // 8)), 1 << face % 8, self._cells_with[face]
            upper = masks_from(table, half)
            for index in range(half):
                upper[index] = table[index] | showing

    def _sweep(self, size: int) -> bool:
        """A path is three masks: its node, the cells that it has not used, and the moves that it has not tried."""
        root, everywhere = self.trie.nodes[0], (bit(size - 1) - 1) * 2 + 1
        starts, count, last = _cells_for(self._tables, root), 0, self.nodes + MOST_STEPS
        while starts:
            _store(self._paths, count, root, everywhere, bit(lowest_bit(starts)))
            starts, count = starts & (starts - 1), count + 1
        while count:
            if count > MOST_PATHS or self.nodes > last:
                return False
            if self._hit_count > MOST_PATHS:
                self._tally()
            self.nodes += count
            count = self._arrive(count, self._move(count))
        self._tally()
        return True

    def _move(self, count: int) -> int:
        """Make one move of each path, and start to fetch the node that it leads to. Returns how many have more.

        Here and below, every result is written, and is kept only by counting it.
        """
        paths, arrivals, nodes, below, kept = self._paths, self._arrivals, self.trie.nodes, self._below, 0
        for index in range(count):
            node, free, moves = paths[PATH * index], paths[PATH * index + 1], paths[PATH * index + 2]
            cell, rest = lowest_bit(moves), moves & (moves - 1)
            slot = (node >> CHILD_SHIFT) + popcount(node & below[cell])
            prefetch(nodes, slot)
            _store(arrivals, index, slot, free ^ moves ^ rest, cell)
            _store(paths, kept, node, free, rest)
            kept += rest != 0
        return kept

    def _arrive(self, count: int, kept: int) -> int:
        """Note the words that the moves have made, and add the paths that can go on."""
        paths, arrivals, nodes, tables = self._paths, self._arrivals, self.trie.nodes, self._tables
        near, hits, hit_count = self._near, self._hits, self._hit_count
        for index in range(count):
            slot, free, cell = arrivals[PATH * index], arrivals[PATH * index + 1], arrivals[PATH * index + 2]
            node = nodes[slot]
            hits[hit_count] = slot
            hit_count += node >> WORD_BIT & 1
            onward = _cells_for(tables, node) & near[cell] & free
            _store(paths, kept, node, free, onward)
            kept += onward != 0
        for index in range(self._hit_count, hit_count):
            prefetch(self.trie.values, hits[index])
        self._hit_count = hit_count
        return kept

    def _tally(self) -> None:
        """Count the hits that are new words. `_found` lists where `_seen` must be cleared."""
        values, seen, found = self.trie.values, self._seen, self._found
        words, points = self.words, self.points
        for index in range(self._hit_count):
            value = values[self._hits[index]]
            block, place = value >> 38, value >> 32 & 63
            is_new = ~seen[block] >> place & 1
            seen[block] |= bit(place)
            found[words] = block
            words += is_new
            points += is_new * (value & 0x7FFFFFFF)
        self.words, self.points, self._hit_count = words, points, 0

    def _walk_all(self, cells: Ints, width: int, height: int) -> bool:
        self._grid.lay(cells, width, height)
        clear_items(self._covered, self._grid.size)
        self._last_node, root = self.nodes + MOST_STEPS, self.trie.nodes[0]
        for place in range(self._grid.size):
            if root >> self._grid.cells[place] & 1:
                self._walk(root, place, 0)
        self._tally()
        self.unused = 0
        for place in range(self._grid.size):
            self.unused += self._grid.cells[place] != self._grid.faces.hole and not self._covered[place]
        return self.nodes <= self._last_node

    def _walk(self, parent: int, place: int, depth: int) -> bool:
        """Whether any word passes through this step."""
        cells, face = self._grid.cells, self._grid.cells[place]
        self.nodes += 1
        if depth == MOST_DEPTH or self.nodes > self._last_node:
            self._last_node = -1
            return False
        slot = (parent >> CHILD_SHIFT) + popcount(parent & (bit(face) - 1))
        node = self.trie.nodes[slot]
        spelt = node >> WORD_BIT & 1 != 0
        self._hits[self._hit_count] = slot
        self._hit_count += spelt
        if self._hit_count > MOST_PATHS:
            self._tally()
        cells[place] = self._grid.faces.hole
        for step in range(8):
            if node >> cells[place + self._grid.offsets[step]] & 1:
                spelt |= self._walk(node, place + self._grid.offsets[step], depth + 1)
        cells[place] = face
        self._covered[place] |= spelt
        return spelt


def _cells_for(tables: Ints, node: int) -> int:
    """The cells that show a face which can follow this node."""
    low = tables[node & 255] | tables[256 + (node >> 8 & 255)] | tables[512 + (node >> 16 & 255)]
    return low | tables[768 + (node >> 24 & 255)] | tables[1024 + (node >> 32 & 255)]


def _store(paths: Ints, index: int, first: int, second: int, third: int) -> None:
    paths[PATH * index], paths[PATH * index + 1], paths[PATH * index + 2] = first, second, third
