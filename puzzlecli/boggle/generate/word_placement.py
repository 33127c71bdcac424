"""Lays out words on an empty board, at random, sharing cells where they can."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.native.intrinsics import next_random, random_below
    from puzzlecli.search.codes import DEAD, FOUND, OPEN

    EMPTY = 0  # Tiles and words are numbered from 1.
    NOWHERE = -1
if TYPE_CHECKING:
    from collections.abc import Sequence


class WordPlacement(Problem):
    """A choice places one tile: first on each cell in reach that has that tile, then on each that is empty."""

    def __init__(self, words: Sequence[Sequence[str]], width: int, height: int, seed: int) -> None:
        if min(width, height) < 1 or width > 2**28 // height or not words or not all(words):
            raise ValueError("no words to place, or no cells")
        Problem.__init__(self, sum(map(len, words)))
        wanted: Counter[str] = Counter()
        for word in words:
            wanted |= Counter(word)
        self._tiles = ["", *wanted]
        self._width, self._height, self._random = width, height, seed
        self._memory = memory = Arena()
        self._tile = memory.ints_of([self._tiles.index(tile) for word in words for tile in word])
        self._word = memory.ints_of([number for number, word in enumerate(words, 1) for _ in word])
        self._wanted = memory.ints_of([0, *wanted.values()])  # How many more of each tile the board needs at least.
        self._empty, self._missing = width * height, wanted.total()
        self._board, self._last_word = memory.ints(width * height), memory.ints(width * height)
        self._cell_at, self._earlier_word = memory.ints(self.max_depth), memory.ints(self.max_depth)
        self._first_option = memory.ints(self.max_depth)  # Where each node starts in its options.

    def start(self) -> int:
        return OPEN if self._missing <= self._empty else DEAD

    def _starts_word(self, depth: int) -> bool:
        return depth == 0 or self._word[depth] != self._word[depth - 1]

    def _options(self, depth: int) -> int:
        return self._width * self._height if self._starts_word(depth) else 9

    def branch(self, depth: int) -> int:
        self._random = next_random(self._random)
        self._first_option[depth] = random_below(self._random, self._options(depth))
        return 2 * self._options(depth)

    def _candidate(self, depth: int, option: int) -> int:
        if self._starts_word(depth):
            return option
        before = self._cell_at[depth - 1]
        column, row = before % self._width + option % 3 - 1, before // self._width + option // 3 - 1
        return row * self._width + column if 0 <= column < self._width and 0 <= row < self._height else NOWHERE

    def take(self, depth: int, choice: int) -> int:
        options, tile = self._options(depth), self._tile[depth]
        cell = self._candidate(depth, (choice + self._first_option[depth]) % options)
        self._cell_at[depth] = NOWHERE
        if cell == NOWHERE or self._last_word[cell] == self._word[depth]:
            return DEAD
        if self._board[cell] != (tile if choice < options else EMPTY):
            return DEAD
        self._cell_at[depth], self._earlier_word[depth] = cell, self._last_word[cell]
        self._last_word[cell] = self._word[depth]
        if self._board[cell] == EMPTY:
            self._board[cell] = tile
            self._empty -= 1
            self._missing -= self._wanted[tile] > 0
            self._wanted[tile] -= 1
        if self._missing > self._empty:
            return DEAD
        return FOUND if depth + 1 == self.max_depth else OPEN

    def undo(self, depth: int) -> int:
        cell, tile = self._cell_at[depth], self._tile[depth]
        if cell != NOWHERE:
            self._last_word[cell] = self._earlier_word[depth]
            if not self._earlier_word[depth]:
                self._board[cell] = EMPTY
                self._empty += 1
                self._wanted[tile] += 1
                self._missing += self._wanted[tile] > 0
        return 0

    def placed(self) -> dict[int, str]:
        """The tile of each cell that has one, once the search has reported FOUND."""
        return {self._cell_at[depth]: self._tiles[self._tile[depth]] for depth in range(self.max_depth)}
