"""Finds the first path of one word after another, where the search for all words keeps coming back to their prefix.

It prunes by breadth-first passes, whose layers are the cells that could hold each letter in turn if cells could be
reused. A pass back from the last letter rules out the cells from which the word cannot be finished. After each failure,
a pass forwards over the unused cells must reach the last letter, and meet enough cells with each letter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.frontier import Frontier
from puzzlecli.boggle.kernels.int_buffer import IntBuffer
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel, Problem, Walker

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, clear_items, ints_from, lowest_bit, masks_from, popcount
    from puzzlecli.search.codes import DEAD, EXHAUSTED, FOUND, OPEN, PAUSED

    KINDS = 64  # The passes take letters to be alike if their code points are, modulo this. That only prunes less.
    POLL_WORK = 200_000  # One pass over a large board outlasts a slice, so it looks at the budget itself.
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
    from puzzlecli.boggle.kernels.word_records import WordRecords
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.search.budget import Budget

LAYER_BLOCKS = 1 << 22  # If a word's layers need more, neighbouring letters share one.


class SingleWordSearch(Problem):
    """Call `set_word`, then restart the walker. At FOUND, the word has been added to `found`."""

    def __init__(self, grid: PaddedGrid, found: WordRecords, budget: Budget) -> None:
        Problem.__init__(self, grid.size)
        self._grid, self._faces, self._found, self._budget = grid, grid.faces, found, budget
        self._frontier, self._memory = Frontier(grid), Arena()
        memory, self._blocks = self._memory, self._frontier.blocks
        self._most_layers = max(1, min(LAYER_BLOCKS // self._blocks, grid.letter_count))
        self._layers, self._showing = memory.masks(self._most_layers * self._blocks), memory.masks(KINDS * self._blocks)
        self._wild, self._free = memory.masks(self._blocks), memory.masks(self._blocks)
        self._reached, self._places = memory.masks(self._blocks), memory.ints(grid.size + 2)
        self._steps, self._moves = memory.ints(grid.size + 2), memory.ints(grid.size + 2)
        self._spelt = memory.ints(grid.size + 2)  # Letters before the choice at each depth.
        self._met, self._totals = memory.ints(KINDS + 1), memory.ints(KINDS + 1)  # Each kind's letters, then wildcards.
        self._word, self._length = memory.ints(1), 1
        self._sharing = self._next_start = self._next_poll = 0
        self._has_backtracked = self._is_small = False
        self._sort_places()

    def _sort_places(self) -> None:
        for place in range(self._grid.size):
            face, block = self._grid.cells[place], place >> 6
            self._free[block] |= bit(place & 63)
            self._add_letters(place, self._totals)
            if face == self._faces.wildcard:
                self._wild[block] |= bit(place & 63)
            elif face != self._faces.hole:
                for index in range(self._faces.starts[face], self._faces.starts[face + 1]):
                    self._showing[self._faces.letters[index] % KINDS * self._blocks + block] |= bit(place & 63)
        for index in range(KINDS * self._blocks if self._grid.wildcards else 0):
            self._showing[index] |= self._wild[index % self._blocks]

    def _add_letters(self, place: int, counts: Ints) -> None:
        face = self._grid.cells[place]
        if face < self._faces.count:
            for index in range(self._faces.starts[face], self._faces.starts[face + 1]):
                counts[self._faces.letters[index] % KINDS] += 1
        counts[KINDS] += face == self._faces.wildcard

    def set_word(self, letters: Ints, length: int) -> None:
        self._word, self._length = letters, length

    def start(self) -> int:
        self._has_backtracked, self._sharing, self._next_start = False, 0, 0
        for position in range(self._length):
            self._met[self._word[position] % KINDS] = self._totals[self._word[position] % KINDS]
        if not self._has_letters(0, self._totals[KINDS]):
            return DEAD
        self._is_small = self._blocks == 1 and self._length <= self._most_layers
        if self._is_small:
            return OPEN if self._lay_small() else DEAD
        while (self._length - 1) >> self._sharing >= self._most_layers:
            self._sharing += 1
        clear_items(self._layers, (((self._length - 1) >> self._sharing) + 1) * self._blocks)
        self._frontier.begin_with(self._shown(self._length - 1))
        for position in range(self._length - 1, -1, -1):
            layer = self._layer(position)
            for block in range(self._frontier.low, self._frontier.high):
                layer[block] |= self._frontier.places[block]
            if position and not self._step(position - 1, self._free, self._free):
                return DEAD
        return OPEN

    def _lay_small(self) -> bool:
        """The pass back, on a board of up to 6x6, whose places fit one integer."""
        places = self._layers[self._length - 1] = self._shown(self._length - 1)[0]
        for position in range(self._length - 2, -1, -1):
            places = self._layers[position] = self._beside(places) & self._showing[self._word[position] % KINDS]
        self.work += self._length >> 1
        return places != 0

    def _beside(self, places: int) -> int:
        """As `Frontier.step`. The border keeps every shift within 64 bits."""
        vertical, stride = places << 1 | places >> 1, self._grid.stride
        return (
            vertical
            | places & self._frontier.long_tiles[0]
            | (vertical | places) << stride
            | (vertical | places) >> stride
        )

    def _shown(self, position: int) -> Ints:
        return masks_from(self._showing, self._word[position] % KINDS * self._blocks)

    def _layer(self, position: int) -> Ints:
        return masks_from(self._layers, (position >> self._sharing) * self._blocks)

    def branch(self, depth: int) -> int:
        layer, count, moves = self._layer(self._spelt[depth]), 0, 0
        if not depth:
            for block in range(self._blocks):
                count += popcount(layer[block])
            return count
        for step in range(8):
            place = self._places[depth - 1] + self._grid.offsets[step]
            moves |= ((layer[place >> 6] & self._free[place >> 6]) >> (place & 63) & 1) << step
        self._moves[depth] = moves
        return popcount(moves)

    def take(self, depth: int, choice: int) -> int:
        """The walker takes choices in order."""
        if depth:
            self._steps[depth] = lowest_bit(self._moves[depth])
            self._moves[depth] &= self._moves[depth] - 1
            place = self._places[depth - 1] + self._grid.offsets[self._steps[depth]]
        else:
            place = self._take_start()
        position = self._spelt[depth]
        size, self._places[depth] = self._spells(place, position), 0
        if not size:
            return DEAD
        self._places[depth], self._spelt[depth + 1] = place, position + size
        self._free[place >> 6] ^= bit(place & 63)
        if position + size == self._length:
            self._keep(depth)
            return FOUND
        if self._has_backtracked and not self._can_finish(place, position + size):
            return DEAD
        self._has_backtracked = False
        return OPEN

    def _take_start(self) -> int:
        place = self._next_start
        while not self._layers[place >> 6] >> (place & 63):
            place = (place | 63) + 1
        place += lowest_bit(self._layers[place >> 6] >> (place & 63))
        self._next_start = place + 1
        return place

    def undo(self, depth: int) -> int:
        if self._places[depth]:
            self._free[self._places[depth] >> 6] ^= bit(self._places[depth] & 63)
            self._has_backtracked = True
        return 0

    def chosen(self, depth: int) -> tuple[int, int, str] | None:
        """For a trace: x, y and the letters of the choice in force. None if its cell does not fit the word."""
        if not 0 <= depth < self.max_depth or not self._places[depth]:
            return None
        letters = "".join([chr(self._word[position]) for position in range(self._spelt[depth], self._spelt[depth + 1])])
        return self._places[depth] // self._grid.stride, self._places[depth] % self._grid.stride, letters

    def _spells(self, place: int, position: int) -> int:
        """How many letters the tile adds at this position of the word; 0 if it does not fit."""
        face = self._grid.cells[place]
        if face == self._faces.wildcard:
            return 1
        first, size = self._faces.starts[face], self._faces.starts[face + 1] - self._faces.starts[face]
        for index in range(size):
            if position + index == self._length or self._faces.letters[first + index] != self._word[position + index]:
                return 0
        return size

    def _step(self, position: int, allowed: Ints, free: Ints) -> bool:
        self.work += 2 + (self._frontier.high - self._frontier.low >> 1)
        if self.work >= self._next_poll:
            self._next_poll = self.work + POLL_WORK
            with cython.gil:
                self._budget.check()
        return self._frontier.step(self._shown(position), allowed, free)

    def _has_letters(self, first: int, wildcards: int) -> bool:
        """Whether the letters that were met are enough for the word from here on."""
        for position in range(first, self._length):
            self._met[self._word[position] % KINDS] -= 1
            wildcards -= self._met[self._word[position] % KINDS] < 0
        return wildcards >= 0

    def _can_finish(self, place: int, first: int) -> bool:
        if self._is_small:
            places, reached = bit(place), 0
            for position in range(first, self._length):
                places = self._beside(places) & self._layers[position] & self._free[0]
                reached |= places
            self.work += self._length - first
            if places and not reached & self._frontier.long_tiles[0]:
                return self._has_small_letters(first, reached)
            if not places:
                return False
        self._frontier.begin_at(place)
        low, high, position = self._frontier.low, self._frontier.high, first
        while position < self._length and self._step(position, self._layer(position), self._free):
            low, high = min(low, self._frontier.low), max(high, self._frontier.high)
            for block in range(self._frontier.low, self._frontier.high):
                self._reached[block] |= self._frontier.places[block]
            position += 1
        can_finish = position == self._length and self._has_letters(first, self._count_reached(first, low, high))
        for block in range(low, high):
            self._reached[block] = 0
        return can_finish

    def _has_small_letters(self, first: int, reached: int) -> bool:
        """Each letter takes a cell that shows it while there is one, and else a wildcard."""
        wildcards, left = popcount(reached & self._wild[0]), reached & ~self._wild[0]
        for position in range(first, self._length):
            cells = left & self._showing[self._word[position] % KINDS]
            left ^= cells & ~(cells - 1)
            wildcards -= cells == 0
        return wildcards >= 0

    def _count_reached(self, first: int, low: int, high: int) -> int:
        """Notes how many of the word's letters the pass met in these blocks, and returns the wildcards."""
        wildcards, long_tiles = 0, self._frontier.long_tiles
        for position in range(first, self._length):
            shown, count = self._shown(position), 0
            for block in range(low, high):
                count += popcount(self._reached[block] & shown[block] & ~self._wild[block] & ~long_tiles[block])
            self._met[self._word[position] % KINDS] = count
        for block in range(low, high):
            wildcards += popcount(self._reached[block] & self._wild[block])
            left = self._reached[block] & long_tiles[block]
            while left:
                self._add_letters(64 * block + lowest_bit(left), self._met)
                left &= left - 1
        return wildcards

    def _keep(self, depth: int) -> int:
        self._found.word.put_all(self._word, self._length)
        for level in range(1, depth + 1):
            self._found.path.put(self._grid.step_names[self._steps[level]])
        return self._found.keep(self._places[0] // self._grid.stride, self._places[0] % self._grid.stride)


class WordByWord(Kernel):
    """Walks the search for each of some words in turn, and ends with EXHAUSTED."""

    def __init__(self, search: SingleWordSearch) -> None:
        Kernel.__init__(self)
        self.search, self.walker = search, Walker(search)
        self.set_words(IntBuffer())

    def set_words(self, words: IntBuffer) -> None:
        """Each has some letters, and then a line feed."""
        self.walker.rewind()
        self._text, self._start = words, 0

    def advance(self, until: int) -> int:
        while self._start < self._text.size:
            end = self._start
            while self._text.items[end] != ord("\n"):
                end += 1
            self.search.set_word(ints_from(self._text.items, self._start), end - self._start)
            code = self.walker.advance(until)
            self.nodes, self.work = self.walker.nodes, self.walker.work
            if code == PAUSED:
                return PAUSED
            self.walker.rewind()
            self._start = end + 1
        return EXHAUSTED
