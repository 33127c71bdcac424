"""The default fill's replacement of weak entries, and the search behind it."""

import itertools

import pytest

from puzzlecli import crossword
from puzzlecli.crossword.fill import polishing
from puzzlecli.crossword.fill.bounds.branch_and_bound import TopScoreSearch
from puzzlecli.crossword.fill.polishing import polish_value
from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.rules import clean_value, shortfall
from puzzlecli.parallel.portfolio import Incumbent, run_workers
from puzzlecli.parallel.tree_workers import Optimiser
from puzzlecli.search.budget import Budget
from tests.crossword.cases import SEEDS, case

RING = "C..\n##.\n##."


def test_the_search_on_top_scores_finds_the_best_fill():
    cases = [given for given in map(case, SEEDS) if given.fills and given.rules.by_words]
    for given in cases:
        model = given.model()
        best = Incumbent(model.task.score)
        worker = Optimiser(TopScoreSearch(Domains(model.task, lazy=True), 0), best)
        assert run_workers([worker], Budget())
        assert model.fill(best.letters).score == max(given.fills.values())
    assert cases


def test_the_curve_rises_and_falls_steeply_below_a_good_score():
    assert all(clean_value(low) < clean_value(high) for low, high in itertools.pairwise(range(-5, 105)))
    assert all(polish_value(low) < polish_value(high) for low, high in itertools.pairwise(range(-5, 105)))
    assert [shortfall(score) for score in (100, 50, 49, 30)] == [0, 0, 60, 250]


@pytest.mark.compiled
def test_weak_entries_are_replaced_and_a_seed_gives_one_result(monkeypatch):
    def cost(seed):
        return sum(shortfall(entry.score) for entry in crossword.solve("......\n" * 6, seed=seed).fill.entries)

    polished = list(map(cost, range(3)))
    assert cost(0) == polished[0]
    monkeypatch.setattr(polishing, "MOST_EFFORT", 0)
    monkeypatch.setattr(polishing, "BEAM_EFFORT", 0)
    assert sum(polished) < sum(map(cost, range(3)))


def test_a_fill_with_no_weak_entry_is_not_searched_again(monkeypatch):
    monkeypatch.setattr(polishing, "cost_of", lambda *_: pytest.fail("it was polished"))
    assert crossword.solve(RING, dictionary={"cow": 50, "wee": 60, "zzz": 10}).weak == []
    assert crossword.solve(RING, dictionary={"cow": 5, "wee": 5}).weak == []


def test_the_weak_entries_that_remain_are_named():
    solution = crossword.solve(RING, dictionary={"cow": 60, "wee": 20, "zzz": 70})
    assert solution.to_dict()["weak"] == ["2D"]
    assert solution.notes == ["1 weak entry: 2D WEE (20)"]
    assert crossword.solve("C.W\n##E\n##E", dictionary={"cow": 60, "wee": 20, "zzz": 70}).weak == []
