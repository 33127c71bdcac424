"""Cancellation forced at the nth poll: a solver that was stopped claims nothing that is not so."""

from itertools import count, product
from pathlib import Path

import pytest

from puzzlecli import Status, Trie, kakuro
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.solver import solve_board as solve_boggle
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.rules import FillSearch, rules_for
from puzzlecli.kakuro.solver import solve as solve_kakuro
from puzzlecli.search.budget import Budget
from puzzlecli.words.wordlist import WordList

WORDS = WordList.of(["aab", "abb", "aba", "baq", "bba", "qab", "bqa", "aqb", "bab"])
GRID = Grid(3, 3, ("",) * 9, course=True)


@pytest.fixture(autouse=True)
def short_slices(monkeypatch):
    """Slices are tuned by the clock. Here each is a little work, so that polls are many and always the same."""
    run_slice = Budget.run_slice

    def run_briefly(budget, kernel, *until):
        kernel.slice_work = 12
        return run_slice(budget, kernel, *until)

    monkeypatch.setattr(Budget, "run_slice", run_briefly)


def cancelled_at(poll):
    polls = count()
    return Budget(watcher=lambda budget: next(polls) == poll and budget.cancel())


def stopped_answers(solve):
    """The whole answer, and those of being cancelled at each early poll and at ever fewer of the later ones."""
    whole, stopped, poll = solve(Budget()), [], 0
    while (answer := solve(cancelled_at(poll))).status is Status.INTERRUPTED:
        stopped.append(answer)
        poll += 1 + poll // 8
    assert answer == whole
    assert len(stopped) >= 3
    return whole, stopped


def test_boggle_lists_only_true_words_and_paths():
    board, words = BoardParser("", False, False).line("abq/bab/aqa"), Trie(WORDS)
    whole, stopped = stopped_answers(lambda budget: solve_boggle(board, words, budget))
    assert all(set(answer.words) <= set(whole.words) for answer in stopped)
    assert any(answer.words for answer in stopped)


def test_kakuro_never_claims_uniqueness():
    puzzle = kakuro.read(Path("expert"))
    whole, stopped = stopped_answers(lambda budget: solve_kakuro(puzzle, budget, unique=True))
    assert whole.status is Status.SOLVED
    assert all(answer.rows in (None, whole.rows) and answer.other is None for answer in stopped)


@pytest.mark.parametrize("search", [FillSearch.AUTO, FillSearch.PREFIX])
def test_a_crossword_count_is_a_lower_bound_and_a_bound_is_true(search):
    model = Model(GRID, Lexicon(WORDS), rules_for(GRID), search)
    fills = sum(
        all("".join(column) in WORDS for column in zip(*rows, strict=True)) for rows in product(WORDS, repeat=3)
    )
    whole, stopped = stopped_answers(lambda budget: Solver(model, budget).count())
    assert (whole.fills, whole.exact) == (fills, True)
    assert all(answer.fills <= fills and not answer.exact for answer in stopped)

    whole, stopped = stopped_answers(lambda budget: Solver(model, budget).best())
    assert whole.optimal
    assert not any(answer.optimal for answer in stopped)
    assert all(answer.fill.score <= whole.fill.score <= answer.bound for answer in stopped if answer)
    assert any(stopped)
