"""Finds the first path of one word, on a board so repetitive that the search for all words would not end.

It prunes by breadth-first passes, whose layers are the cells that could hold each letter in turn if cells could be
reused. A pass back from the rarest letter rules out the cells that are too far from it. After each failure, a pass
forwards over the unused cells must reach the last letter, and meet enough cells with each letter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.kernels.int_buffer import buffer_of
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.search.codes import DEAD, FOUND, OPEN

    POLL_WORK = 200_000  # One pass over a large board outlasts a slice, so it looks at the budget itself.
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.padded_grid import PaddedGrid
    from puzzlecli.boggle.kernels.word_records import WordRecords
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.search.budget import Budget

CODE_POINTS = 0x110000


class SingleWordSearch(Problem):
    """Call `set_word`, then restart the walker. At FOUND, the word has been added to `found`."""

    def __init__(self, grid: PaddedGrid, found: WordRecords, budget: Budget) -> None:
        Problem.__init__(self, grid.size)
        self._grid, self._faces, self._found, self._budget = grid, grid.faces, found, budget
        self._word = buffer_of("?")
        self._memory = memory = Arena()
        self._latest = memory.ints(grid.size)  # The last position in the word that a place could hold, or -1.
        self._layer, self._spare, self._layer_size = memory.ints(grid.size), memory.ints(grid.size), 0
        self._seen = memory.longs(grid.size)  # The tick of the last layer that held a place.
        self._used = memory.bytes(grid.size)
        self._places, self._steps = memory.ints(grid.size + 2), memory.ints(grid.size + 2)
        self._spelt = memory.ints(grid.size + 2)  # Letters before the choice at each depth.
        # For each code point: how often this pass has met it, and how often the board has it.
        self._met, self._totals = memory.ints(CODE_POINTS), memory.ints(CODE_POINTS)
        self._tick = self._first_tick = self._next_poll = self._wildcards = self._anchor = 0
        self._has_backtracked = False
        for place in range(self._grid.size):
            self._add_letters(place, self._totals)

    def _add_letters(self, place: int, counts: Ints) -> None:
        face = self._grid.cells[place]
        for index in range(self._faces.starts[face], self._faces.starts[face + 1]):
            counts[self._faces.letters[index]] += 1

    def set_word(self, word: str) -> None:
        if not word:
            raise ValueError("a word needs a letter")
        self._word = buffer_of(word)

    def start(self) -> int:
        self._layer_size, self._has_backtracked = 0, False
        if not self._choose_anchor():
            return DEAD
        for place in range(self._grid.size):
            self._latest[place] = -1
            if self._shows(place, self._word.items[self._anchor]):
                self._latest[place], self._layer[self._layer_size] = self._anchor, place
                self._layer_size += 1
                self._reach(place)
        self.work += self._grid.size // 8
        for position in range(self._anchor - 1, -1, -1):
            self._next_layer(position, False)
        return OPEN if self._layer_size and self._has_letters(0, self._anchor + 1) else DEAD

    def _choose_anchor(self) -> bool:
        """The last of the word's rarest letters on this board. False if the board is short of letters."""
        letters, self._anchor, self._wildcards = self._word.items, 0, self._totals[ord("?")]
        for position in range(self._word.size):
            self._met[letters[position]] = self._totals[letters[position]]
            if self._totals[letters[position]] <= self._totals[letters[self._anchor]]:
                self._anchor = position
        has_letters = self._has_letters(0, self._word.size)
        self._begin_pass()
        return has_letters

    def _is_too_far(self, place: int, position: int) -> bool:
        return self._latest[place] < position <= self._anchor

    def branch(self, depth: int) -> int:
        return 8 if depth else self._grid.size

    def take(self, depth: int, choice: int) -> int:
        place = self._places[depth - 1] + self._grid.offsets[choice] if depth else choice
        position = self._spelt[depth]
        self._places[depth] = 0  # A corner of the border, which it does no harm to free.
        size = 0 if self._used[place] or self._is_too_far(place, position) else self._spells(place, position)
        if not size:
            return DEAD
        self._places[depth], self._steps[depth], self._spelt[depth + 1] = place, choice, position + size
        self._used[place] = True
        if position + size == self._word.size:
            self._keep(depth)
            return FOUND
        if self._has_backtracked and not self._can_finish(place, position + size):
            return DEAD
        self._has_backtracked = False
        return OPEN

    def undo(self, depth: int) -> int:
        if self._places[depth]:
            self._used[self._places[depth]] = False
            self._has_backtracked = True
        return 0

    def chosen(self, depth: int) -> tuple[int, int, str] | None:
        """For a trace: x, y and the letters of the choice in force. None if its cell does not fit the word."""
        if not 0 <= depth < self.max_depth or not self._places[depth]:
            return None
        letters = self._word.text(self._spelt[depth], self._spelt[depth + 1])
        return self._places[depth] // self._grid.stride, self._places[depth] % self._grid.stride, letters

    def _spells(self, place: int, position: int) -> int:
        """How many letters the tile adds at this position of the word; 0 if it does not fit."""
        face = self._grid.cells[place]
        if face == self._faces.wildcard:
            return 1
        first, size = self._faces.starts[face], self._faces.starts[face + 1] - self._faces.starts[face]
        for index in range(size):
            if (
                position + index == self._word.size
                or self._faces.letters[first + index] != self._word.items[position + index]
            ):
                return 0
        return size

    def _shows(self, place: int, letter: int) -> bool:
        face = self._grid.cells[place]
        for index in range(self._faces.starts[face], self._faces.starts[face + 1]):
            if self._faces.letters[index] == letter:
                return True
        return face == self._faces.wildcard

    def _begin_pass(self) -> None:
        self._tick += 1
        self._first_tick, self._wildcards = self._tick, 0
        for position in range(self._word.size):
            self._met[self._word.items[position]] = 0

    def _next_layer(self, position: int, forwards: bool) -> int:
        """Replace the layer by its neighbours that show this letter. A long tile counts as its own neighbour."""
        self._tick += 1
        size, letter = 0, self._word.items[position]
        for index in range(self._layer_size):
            source = self._layer[index]
            for step in range(9 if self._faces.singles <= self._grid.cells[source] < self._faces.count else 8):
                place = source + self._grid.offsets[step] if step < 8 else source
                if self._seen[place] == self._tick or self._used[place] or not self._shows(place, letter):
                    continue
                if not forwards:
                    self._latest[place] = max(self._latest[place], position)
                if not self._is_too_far(place, position):
                    self._reach(place)
                    self._spare[size] = place
                    size += 1
        self.work += self._layer_size + 1
        self._layer, self._spare, self._layer_size = self._spare, self._layer, size
        return self._poll()

    def _reach(self, place: int) -> None:
        if self._seen[place] < self._first_tick:
            self._wildcards += self._grid.cells[place] == self._faces.wildcard
            self._add_letters(place, self._met)
        self._seen[place] = self._tick

    def _poll(self) -> int:
        if self.work >= self._next_poll:
            self._next_poll = self.work + POLL_WORK
            with cython.gil:
                self._budget.check()
        return 0

    def _has_letters(self, first: int, end: int) -> bool:
        """Whether the pass met enough letters for this part of the word."""
        for position in range(first, end):
            self._met[self._word.items[position]] -= 1
            self._wildcards -= self._met[self._word.items[position]] < 0
        return self._wildcards >= 0

    def _can_finish(self, place: int, first: int) -> bool:
        self._begin_pass()
        self._layer[0], self._layer_size = place, 1
        for position in range(first, self._word.size):
            self._next_layer(position, True)
            if not self._layer_size:
                return False
        return self._has_letters(first, self._word.size)

    def _keep(self, depth: int) -> int:
        self._found.word.put_buffer(self._word)
        for level in range(1, depth + 1):
            self._found.path.put(self._grid.step_names[self._steps[level]])
        return self._found.keep(self._places[0] // self._grid.stride, self._places[0] % self._grid.stride)
