"""How compiled searches walk any dictionary: from one prefix to the next, a letter at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.errors import PuzzleError

if TYPE_CHECKING:
    from puzzlecli.words.interface import DictInterface


class Stepper:
    def __init__(self, cost: int) -> None:
        self.cost = cost  # The walker's units of work for one step.

    def step(self, cursor: int, letter: int) -> int:
        """The cursor for one more letter, given as a lower-case code point. `words.interface` describes cursors."""
        raise NotImplementedError

    def possible(self, cursor: int) -> int:
        """A bit for the code point, modulo 31, of each letter that can follow. It may have more bits."""
        return 0x7FFFFFFF


class AskingStepper(Stepper):
    """Calls `search_prefix` at every step. A cursor holds the number of a prefix that was met before."""

    def __init__(self, dictionary: DictInterface) -> None:
        Stepper.__init__(self, 200)
        self._search_prefix = dictionary.search_prefix
        self._prefixes = [""]
        self._numbers: dict[str, int] = {}

    def step(self, cursor: int, letter: int) -> int:
        with cython.gil:
            cursor = self._ask(cursor, letter)
        return cursor

    def _ask(self, cursor: int, letter: int) -> int:
        text = self._prefixes[cursor >> 2] + chr(letter)
        match = self._search_prefix(text)
        if match not in (0, 1, 2, 3):
            raise PuzzleError(f"search_prefix({text!r}) returned {match!r}, not 0, 1, 2 or 3")
        if not match:
            return 0
        if text not in self._numbers:
            self._numbers[text] = len(self._prefixes)
            self._prefixes.append(text)
        return self._numbers[text] << 2 | int(match)
