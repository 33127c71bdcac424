"""On a large board, marks each *opening* (a start and two steps) that gives no new word, for the search to skip.

It grows paths in rounds as the scorer does, and drops each branch of the trie once all its words are seen.
A path's cells are one machine word, in which cells eight or more steps apart may share a bit. That can
only hide a path, so an opening is kept whenever a long path from it is blocked.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.int_buffer import IntBuffer
from puzzlecli.boggle.model import STEPS
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.boggle.kernels.packed_trie import CHILD_SHIFT, WORD_BIT
    from puzzlecli.native.intrinsics import bit, bytes_from, clear_items, lowest_bit, masks_from, popcount, prefetch
    from puzzlecli.search.codes import EXHAUSTED, PAUSED

    # WHERE has a place in its high half. Its low six bits say which bit of USED stands for that place.
    # TAG is the start, three bits for each of the first two steps, and eight for the moves not yet tried.
    NODE, USED, WHERE, TAG, PATH = range(5)
    STARTS_AT_ONCE = 16  # Enough paths in a round for their trie reads to overlap.
    # Past these the board is repetitive, and the rest of it is left unfiltered.
    MOST_PATHS = 200_000
    MOST_STEPS = 4_000_000
    STEPS_A_START = 500
    EXTRA_STARTS = 40_000  # Allowed for in the step limit: the first starts cost more, since no word is removed yet.
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.packed_trie import PackedTrie
    from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
    from puzzlecli.native.intrinsics import Ints


class Prefilter(Kernel):
    """Sets `grid.skipped`."""

    def __init__(self, grid: PaddedGrid, trie: PackedTrie) -> None:
        Kernel.__init__(self)
        if trie.faces is not grid.faces or grid.wildcards:
            raise ValueError("the grid and the trie must share their faces, with no wildcard")
        self._grid, self._hits, self._next, self._kept = grid, IntBuffer(), 0, 0
        self._memory = memory = Arena()
        self._paths, self._arrivals = memory.masks(PATH * (2 * MOST_PATHS + 1)), memory.masks(PATH * (MOST_PATHS + 1))
        self._strides = memory.longs(8)
        for step, (dx, dy) in enumerate(STEPS.values()):
            self._strides[step] = (dx * grid.stride + dy) * 2**32 + 8 * dx + dy
        self._trie = memory.masks(2 * trie.size)  # Each node, then what is left of its faces and its word bit.
        self._parents = memory.ints(trie.size)  # A node's parent, shifted left by six bits, and its face.
        self._copy(trie)
        self._grid.is_filtered = True

    def _copy(self, trie: PackedTrie) -> None:
        for slot in range(trie.size):
            self._trie[2 * slot] = trie.nodes[slot]
            self._trie[2 * slot + 1] = trie.nodes[slot] & (bit(CHILD_SHIFT) - 1)
            child, mask = trie.nodes[slot] >> CHILD_SHIFT, trie.nodes[slot] & (bit(WORD_BIT) - 1)
            while mask:
                self._parents[child] = slot << 6 | lowest_bit(mask)
                child, mask = child + 1, mask & (mask - 1)

    def advance(self, until: int) -> int:
        while self._next < self._grid.size:
            if self.work >= until:
                return PAUSED
            first, self._next = self._next, min(self._next + STARTS_AT_ONCE, self._grid.size)
            if not self._sweep(first, self._next) or self.nodes // STEPS_A_START > self._next + EXTRA_STARTS:
                clear_items(bytes_from(self._grid.skipped, 8 * first), 8 * (self._next - first))
                self._next = self._grid.size
            self.work = self.nodes + self._next
        return EXHAUSTED

    def _sweep(self, first: int, end: int) -> bool:
        """Words are removed only at the end, since a later start may reach one in an earlier round."""
        root, count, last = self._trie[0], 0, self.nodes + MOST_STEPS
        for place in range(8 * first, 8 * end):
            self._grid.skipped[place] = 255
        for place in range(first, end):
            if self._trie[1] >> self._grid.cells[place] & 1:
                slot = (root >> CHILD_SHIFT) + popcount(root & (bit(self._grid.cells[place]) - 1))
                _store(self._arrivals, count, slot, 1, bit(32) * place + bit(24), bit(14) * place)
                count += 1
        self._kept = self._hits.size = 0
        while count := self._arrive(count):
            if count > MOST_PATHS or self.nodes > last:
                return False
            self.nodes += count
            count = self._move(count)
        for place in range(self._hits.size):
            self._remove_word(self._hits.items[place])
        return True

    def _move(self, count: int) -> int:
        """Make one move of each path. Returns how many arrive at a free cell; `_kept` have more moves."""
        paths, arrivals, trie, cells, strides = self._paths, self._arrivals, self._trie, self._grid.cells, self._strides
        kept = arrived = 0
        for index in range(count):
            path = masks_from(paths, PATH * index)
            node, used, tag = path[NODE], path[USED], path[TAG]
            step, length = lowest_bit(tag), popcount(used)
            where, opening = path[WHERE] + strides[step], tag >> 8 | (8 * (length == 1) + (length == 2)) * step
            spot = bit(where & 63)
            slot = (node >> CHILD_SHIFT) + popcount(node & (bit(cells[where >> 32]) - 1))
            prefetch(trie, 2 * slot)
            _store(arrivals, arrived, slot, used | spot, where, opening << 8)
            arrived += used & spot == 0
            if length >= 8 and used & spot:
                self._keep_opening(opening)
            tag &= tag - 1
            _store(paths, kept, node, used, path[WHERE], tag)
            kept += tag & 255 != 0
        self._kept = kept
        return arrived

    def _arrive(self, count: int) -> int:
        """Note new words, and add the paths that can go on. Returns how many paths there are."""
        paths, trie, cells, offsets, kept = self._paths, self._trie, self._grid.cells, self._grid.offsets, self._kept
        for index in range(count):
            path = masks_from(self._arrivals, PATH * index)
            left, place, moves = trie[2 * path[NODE] + 1], cython.cast(cython.int, path[WHERE] >> 32), 0
            if left >> WORD_BIT:
                self._hits.put(path[NODE])
                self._keep_opening(path[TAG] >> 8)
            for step in range(8):
                moves |= (left >> cells[place + offsets[step]] & 1) << step
            _store(paths, kept, trie[2 * path[NODE]], path[USED], path[WHERE], path[TAG] | moves)
            kept += moves != 0
        return kept

    def _keep_opening(self, opening: int) -> None:
        skipped = self._grid.skipped
        skipped[opening >> 3] &= ~bit(opening & 7) & 255

    def _remove_word(self, slot: int) -> None:
        self._trie[2 * slot + 1] &= ~bit(WORD_BIT)
        while slot and not self._trie[2 * slot + 1]:
            face, slot = self._parents[slot] & 63, self._parents[slot] >> 6
            self._trie[2 * slot + 1] &= ~bit(face)


def _store(paths: Ints, index: int, node: int, used: int, where: int, tag: int) -> None:
    path = masks_from(paths, PATH * index)
    path[NODE], path[USED], path[WHERE], path[TAG] = node, used, where, tag
