"""The `Boggle` class of the exercise."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from puzzlecli.boggle.board import WILDCARD, Board
from puzzlecli.boggle.parsing import BoardParser
from puzzlecli.boggle.rules import rules_for
from puzzlecli.boggle.solve import solve
from puzzlecli.errors import InputError, NotReadyError
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import fold, fold_case, is_word
from puzzlecli.text.rows import Line, as_typed
from puzzlecli.words.dictionaries import Trie
from puzzlecli.words.interface import DictInterface


class Boggle:
    """Finds the words of a dictionary on a board.

    `dictionary` is anything with `add` and `search_prefix`, and may already hold words. The other
    arguments are the command's `--rules`, `--min-length` and `--keep-accents`.
    """

    def __init__(
        self,
        dictionary: DictInterface | None = None,
        *,
        rules: str = "basic",
        min_length: int | None = None,
        keep_accents: bool = False,
    ) -> None:
        if dictionary is not None and not hasattr(dictionary, "search_prefix"):
            raise TypeError("the dictionary needs add and search_prefix; for a collection of words, pass Trie(words)")
        self._dictionary = Trie() if dictionary is None else dictionary
        self._has_words = dictionary is not None
        self._rules, self._keep_accents = rules_for(rules, min_length), keep_accents
        self._letters = set(ascii_lowercase)
        self._board: Board | None = None
        self._rows: list[str] = []

    def get_dictionary(self, stream: Iterable[str]) -> bool:
        """Add a word a line, reading no further than a blank line. False if there was no word to use.

        Words of one letter, and words with punctuation, are skipped.
        """
        usable = False
        for line in _until_blank(stream):
            word = fold(as_typed(line).strip(), self._keep_accents)
            if len(word) > 1 and is_word(word):
                self._dictionary.add(word)
                self._letters.update(word)
                usable = self._has_words = True
        return usable

    def get_puzzle(self, stream: Iterable[str]) -> bool:
        """Read a row a line, no further than a blank line.

        False if the grid is empty, is ragged or has a symbol that is no tile; the earlier puzzle then stays.
        """
        rows = [line.rstrip("\r\n") for line in _until_blank(stream)]
        parser = BoardParser("", self._rules.q_is_qu, self._keep_accents)
        try:
            self._board = parser.rows([Line(number, as_typed(row).strip()) for number, row in enumerate(rows, 1)])
        except InputError:
            return False
        self._rows = rows
        return True

    def solve(self) -> list[str]:
        """`word TAB x TAB y TAB path` for each word, in order. Raises `NotReadyError` if an input is missing."""
        if not self._has_words:
            raise NotReadyError("there is no dictionary yet: call get_dictionary first")
        if self._board is None:
            raise NotReadyError("there is no puzzle yet: call get_puzzle first")
        solution = solve(self._board, self._dictionary, Budget(), self._rules, alphabet=self._alphabet(self._board))
        return [word.line for word in solution.words]

    def print(self) -> str:
        """The grid as it was read, each row ending in a line feed; empty while there is none."""
        return "".join(row + "\n" for row in self._rows)

    def _alphabet(self, board: Board) -> str:
        """What a wildcard may be. `DictInterface` cannot list its letters, so gather all that are known."""
        listed = self._dictionary if WILDCARD in board.cells and isinstance(self._dictionary, Iterable) else ()
        return "".join(self._letters.union(fold_case("".join(listed)), *board.tiles))


def _until_blank(stream: Iterable[str]) -> Iterator[str]:
    for line in stream.splitlines() if isinstance(stream, str) else stream:
        if not line.strip():
            return
        yield line
