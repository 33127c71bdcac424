"""The time to find every word on a board, with each dictionary."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from puzzlecli.bench.timing import Case, Run, RunOutcome, Trial
from puzzlecli.boggle.board import Board
from puzzlecli.boggle.generate import Maker, Order
from puzzlecli.boggle.orders import require_size
from puzzlecli.boggle.parsing import BoardParser
from puzzlecli.boggle.rules import BASIC
from puzzlecli.boggle.solve import solve
from puzzlecli.search.budget import Budget
from puzzlecli.words.dictionaries import build_dictionary
from puzzlecli.words.interface import Impl
from puzzlecli.words.wordlist import WordList

SIDES = (3, 4, 6, 10, 30, 100)


def rolled(width: int, height: int, words: WordList, seed: int, budget: Budget) -> Board:
    """The board that `boggle generate` gives for this size and seed."""
    require_size(width, height, is_tuned=False)
    maker = Maker(Order(width, height), words, BASIC, seed)
    (made,) = (made for batch in maker.boards(1, 1, budget) for made in batch)
    return BoardParser("--size", BASIC.q_is_qu, True).line(made.board)


def case_of(name: str, board: Board, words: WordList, impls: Sequence[Impl]) -> Case:
    trials = [Trial("prefix", impl, partial(_prepare, board, words, impl)) for impl in impls]
    return Case(name, board.width, board.height, trials)


def _prepare(board: Board, words: WordList, impl: Impl) -> Run:
    usable = words.select(letters=board.letters)  # As `boggle solve` does.
    dictionary, alphabet = build_dictionary(impl, usable), usable.alphabet

    def run(budget: Budget) -> RunOutcome:
        solution = solve(board, dictionary, budget, alphabet=alphabet)
        return RunOutcome(solution.status, solution.nodes, solution.lookups)

    return run
