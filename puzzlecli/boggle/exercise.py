"""The `Boggle` class of the exercise."""

from collections.abc import Iterable, Iterator
from typing import Unpack

from puzzlecli.boggle.model import Board
from puzzlecli.boggle.options import MinLength, Setup, wildcard_letters
from puzzlecli.boggle.reading import ReadOptions
from puzzlecli.boggle.solver import solve_board
from puzzlecli.errors import InputError, NotReadyError
from puzzlecli.text.letters import is_word
from puzzlecli.text.rows import Line, as_typed
from puzzlecli.verbs.declaring import checks_options
from puzzlecli.words.dictionaries import Trie
from puzzlecli.words.interface import DictInterface


class Boggle:
    """Finds the words of a dictionary on a board.

    `dictionary` is anything with `add` and `search_prefix`, and may already hold words. The other
    arguments are the command's `--rules`, `--min-length`, `--keep-accents` and `--keep-letters`.
    """

    @checks_options
    def __init__(
        self, dictionary: DictInterface | None = None, *, min_length: MinLength = None, **options: Unpack[ReadOptions]
    ) -> None:
        if dictionary is not None and not hasattr(dictionary, "search_prefix"):
            raise TypeError("the dictionary needs add and search_prefix; for a collection of words, pass Trie(words)")
        self._dictionary = Trie() if dictionary is None else dictionary
        self._has_words = dictionary is not None
        self._setup = Setup({**options, "min_length": min_length})
        self._letters: set[str] = set()
        self._board: Board | None = None
        self._rows: list[str] = []

    def get_dictionary(self, stream: Iterable[str]) -> bool:
        """Add a word a line, reading no further than a blank line. False if there was no word to use.

        Words of one letter, and words with punctuation, are skipped.
        """
        usable = False
        for line in _until_blank(stream):
            word = self._setup.folded(as_typed(line))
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
        parser = self._setup.parser("")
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
        setup, alphabet = self._setup, wildcard_letters(self._dictionary, self._board, self._letters)
        solution = solve_board(self._board, self._dictionary, setup.budget(), setup.rules, alphabet=alphabet)
        return [word.line for word in solution.words]

    def print(self) -> str:
        """The grid as it was read, each row ending in a line feed; empty while there is none."""
        return "".join(row + "\n" for row in self._rows)


def _until_blank(stream: Iterable[str]) -> Iterator[str]:
    for line in stream.splitlines() if isinstance(stream, str) else stream:
        if not line.strip():
            return
        yield line
