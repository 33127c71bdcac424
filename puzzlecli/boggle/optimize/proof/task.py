"""A proof's question as data: the tiles, the order of the cells, and which boards are images of each other.

A *board* here is each cell's *digit*, which is its tile's number from 1, with the cells in the order of deciding.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from puzzlecli import limits
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.kernels.packed_trie import PackedTrie, choose_faces
from puzzlecli.boggle.model import Rules, line_of
from puzzlecli.boggle.optimize.proof.cell_order import CellOrder
from puzzlecli.boggle.results import Solution
from puzzlecli.boggle.solver import solve_board
from puzzlecli.errors import InputError
from puzzlecli.parallel.portfolio import Incumbent
from puzzlecli.search.budget import Budget
from puzzlecli.words.dictionaries import Trie
from puzzlecli.words.wordlist import WordList


class ProofTask:
    """It asks for the best board; or, with `at_least`, for all that score so much."""

    def __init__(self, width: int, height: int, words: WordList, rules: Rules, at_least: int | None) -> None:
        self.width, self.height, self.words, self.rules, self.at_least = width, height, words, rules, at_least
        self.size, self.order = width * height, CellOrder(width, height)
        self._fitting = words.select(lengths=range(rules.shortest, 2 * self.size + 1))
        spelt = ((_tiled(word, rules), rules.points(len(word))) for word in self._fitting)
        self.spellings = [(text, points) for text, points in spelt if points and 0 < len(text) <= self.size]
        counts = Counter("".join([text for text, _ in self.spellings]))
        # A letter that is in no word that fits cannot help the best board.
        letters = words.alphabet if at_least is not None else "".join(counts) or words.alphabet[0]
        if len(letters) > limits.BOGGLE_PROOF_LETTERS:
            cause = f"has {len(letters)} letters, past the limit of {limits.BOGGLE_PROOF_LETTERS} for --prove"
            raise InputError(cause, "dictionary")
        # Symmetry caps the digits of later cells, and it is best to leave them the rarer letters.
        self.letters = sorted(letters, key=lambda letter: (counts[letter], letter))
        self.counts = [counts[letter] for letter in self.letters]
        self.tiles = ["qu" if letter == "q" and rules.q_is_qu else letter for letter in self.letters]

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return ProofTask, (self.width, self.height, self.words, self.rules, self.at_least)

    def incumbent(self) -> Incumbent:
        return Incumbent(lambda board: self.checked(board).score) if self.at_least is None else BoardList(self)

    def text(self, board: Sequence[int]) -> str:
        """The one-line form, of the first of its images in alphabetical order."""
        tiles = min([self.tiles[board[depth] - 1] for depth in image] for image in self.order.readings)
        return line_of(tiles, self.width)

    def board_of(self, text: str) -> list[int]:
        """From the one-line form. A tile that is of no use becomes another."""
        board, digits = BoardParser("", keep_accents=True).line(text), {t: n for n, t in enumerate(self.tiles, 1)}
        return [digits.get(board.tile_of(board.cells[cell]), 1) for cell in self.order.cells]

    def checked(self, board: Sequence[int]) -> Solution:
        """Its verified words, by the search of `solve`, which shares nothing with the proof."""
        parsed = BoardParser("", keep_accents=True).line(self.text(board))
        return solve_board(parsed, self._dictionary, Budget(), self.rules)

    @cached_property
    def _dictionary(self) -> Trie:
        return Trie(self._fitting)

    @cached_property
    def trie(self) -> PackedTrie:
        return PackedTrie(self._fitting, choose_faces(self._fitting, self.tiles), self.rules)


class BoardList(Incumbent):
    """Keeps one image of every board that it is offered. Its `letters` are all of them, end to end."""

    letters: list[int]

    def __init__(self, task: ProofTask) -> None:
        assert task.at_least is not None
        super().__init__(len, [])
        self.score, self.boards, self._task = task.at_least - 1, dict[tuple[int, ...], None](), task

    def offer(self, letters: Sequence[int]) -> None:
        order, size = self._task.order, self._task.size
        with self._lock:
            for first in range(0, len(letters), size):
                board = tuple(letters[first : first + size])
                if board not in self.boards and (board := order.canonical(board)) not in self.boards:
                    self.boards[board] = None
                    self.letters += board


def _tiled(word: str, rules: Rules) -> str:
    """The word with one letter for each tile, or nothing if no tiles spell it."""
    if not rules.q_is_qu or "q" not in word:
        return word
    return word.replace("qu", "q") if word.count("q") == word.count("qu") else ""
