"""The result of `generate`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import field
from typing import Any

from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import Rules
from puzzlecli.boggle.rarity import rare_among, rare_words
from puzzlecli.boggle.results import SHEET_SUFFIXES, SheetStyle, Solution
from puzzlecli.boggle.solver import solve_board
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.verbs.output import Output
from puzzlecli.verbs.results import SearchResult, result_class
from puzzlecli.words.dictionaries import Trie
from puzzlecli.words.wordlist import WordList


@result_class
class GeneratedBoard(SearchResult):
    """A new board, in one-line form. One of more than 2,500 cells is not scored.

    `seed` gives the same boards again. `nodes` and `seconds` are those of the call so far.
    """

    board: str
    width: int
    height: int
    words: int | None
    score: int | None
    seed: int
    _printing: tuple[WordList, Rules, SheetStyle] | None = field(default=None, compare=False, kw_only=True)

    status = Status.SOLVED
    _views = "puzzlecli.boggle.generate.view"

    def to_dict(self) -> dict[str, Any]:
        totals = {} if self.words is None else {"words": self.words, "score": self.score}
        return {"status": self.status, "board": self.board, "width": self.width, "height": self.height, **totals}

    def __str__(self) -> str:
        return self.board + "\n"

    @property
    def _caveat(self) -> str:
        """A line for the view, where something about the board is unproved."""
        return ""

    def _documents(self) -> Collection[str]:
        return SHEET_SUFFIXES if self._printing else ()

    def _write_document(self, out: Output) -> None:
        from puzzlecli.boggle.pages.sheets import print_solution, require_printable  # Most runs print nothing.

        assert self._printing is not None
        require_printable(self.width, self.height, 0)
        print_solution(words_of_new_board(self), self._printing[2], out)


def words_of_new_board(made: GeneratedBoard) -> Solution:
    """Generating only counts a board's words, so they are found here for a sheet or a terminal."""
    assert made._printing is not None
    board, (listed, rules, _) = BoardParser("", keep_accents=True).line(made.board), made._printing
    words = listed.select(letters=board.letters)
    solution = solve_board(board, Trie(words), Budget(), rules)
    solution._rare = rare_among(solution.words, rare_words(words, listed))
    return solution
