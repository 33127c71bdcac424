"""A default fill has no dupe that it could avoid, and letters' points are won with good words."""

from dataclasses import replace

import pytest

from puzzlecli import Status, crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill import dupe_repair
from puzzlecli.crossword.rules import SCRABBLE_POINTS
from puzzlecli.words import roots
from tests.crossword.cases import SEEDS, case, toy_roots
from tests.crossword.test_views import shown
from tests.oracles import crossword as oracle

FORMS = {"eat": 90, "eats": 90, "open": 50}


def checked_dupes(solution):
    return [finding.text for finding in crossword.check(solution).warnings if finding.check == "dupe"]


@pytest.mark.parametrize("search", ["auto", "prefix"])
def test_a_first_fill_has_a_dupe_only_if_every_fill_has_one(monkeypatch, search):
    monkeypatch.setattr(roots, "roots_of", toy_roots)
    outcomes = set()
    for seed in SEEDS:
        grid, scores, *_ = case(seed)
        if any(len(text) > 1 for text in grid.cells):
            continue  # The oracle lets no entries share a rebus's root.
        if found := crossword.solve(Document(grid), dictionary=scores, search=search, seed=seed):
            is_avoidable = any(oracle.all_fills(grid, scores, False, False, None, toy_roots))
            assert bool(found.dupes) == oracle.has_dupes(grid, found.document.grid.cells, toy_roots) != is_avoidable
            outcomes.add(is_avoidable)
    assert outcomes == {False, True}


@pytest.mark.compiled
@pytest.mark.parametrize(("board", "seeds"), [("daily15", 6), ("sunday21", 2)])
def test_newspaper_grids_come_out_without_dupes(board, seeds):
    fills = [crossword.solve(board, seed=seed) for seed in range(seeds)] + list(crossword.solve(board, variety=3))
    assert [checked_dupes(fill) for fill in fills] == [[]] * (seeds + 3)


@pytest.mark.parametrize("options", [{}, {"region": "2A"}])
def test_a_given_entrys_root_is_avoided(options):
    assert crossword.solve("EAT#....", dictionary=FORMS, **options).fill.rows == ["EAT#OPEN"]


def test_a_theme_entry_has_the_roots_of_its_words():
    themed = replace(crossword.read("XEATX#...."), theme=("x eat x",))
    assert crossword.solve(themed.grid.rows()[0], dictionary=FORMS).fill.rows == ["XEATX#EATS"]
    assert crossword.solve(themed, dictionary=FORMS).fill.rows == ["XEATX#OPEN"]


def test_a_dupe_that_is_shown_is_marked_and_proofs_allow_it():
    best = crossword.solve("...#....", dictionary=FORMS, best=True)
    for found in (best, crossword.solve("...#....", dictionary=FORMS, exclude="open")):
        assert (found.to_dict()["weak"], found.to_dict()["dupes"]) == (["1A", "2A"], [["1A", "2A"]])
        assert found.notes == ["1 dupe: 1A EAT and 2A EATS"] and "weak or a dupe" in "".join(shown(found))
    assert best.optimal and crossword.solve("...#....", dictionary=FORMS, count=True).count == 2


@pytest.mark.compiled
def test_the_headline_has_good_words_and_its_figures_add_up():
    best = crossword.solve("sample", impl="dlb", best=True)
    assert min(entry.score for entry in best.fill.entries) >= 50 == best.to_dict()["min_score"]
    lines = shown(best)
    assert "proved the best from words that score 50 or more" in lines[-1]
    terms = [term.split()[-2:] for term in next(line for line in lines if " + " in line).split(" + ")]
    assert all(sum(map(SCRABBLE_POINTS.get, letters.lower())) == int(points) for letters, points in terms)
    assert sum(int(points) for _, points in terms) == best.fill.score
    assert crossword.solve("sample", best=True, min_score=0).fill.score > best.fill.score


@pytest.mark.compiled
def test_each_claim_names_the_floor():
    board = "jo+\n---\n---"  # Its one word is rare.
    options = {"exclude": [word.word for word in crossword.candidates(board, slot="1A")]}
    none, count, why = (
        crossword.solve(board, **options),
        crossword.solve(board, count=True),
        crossword.why(board, **options),
    )
    assert none.status is Status.NO_SOLUTION and crossword.solve(board, min_score=0, **options)
    assert all("score 50 or more" in text for text in (none.notes[0], count.notes[0], why.text))


@pytest.mark.compiled
def test_verify_takes_any_listed_word_and_compares_like_with_like():
    good, rare = (crossword.solve("sample", best=True, min_score=floor) for floor in (None, 0))
    assert crossword.verify("sample", good, best=True).is_correct
    assert crossword.verify("sample", rare, best=True).is_correct
    assert [fault.kind for fault in crossword.verify("sample", good, best=True, min_score=0).faults] == ["not_best"]


def test_a_list_of_ones_own_has_no_floor():
    assert crossword.solve("++\n--", dictionary={"jo": 10, "at": 60}, best=True).fill.rows[0] == "JO"


@pytest.mark.compiled
def test_a_repair_that_spoils_a_fill_is_polished_again(monkeypatch):
    monkeypatch.setattr(dupe_repair, "STAGES", [(None, None)])  # Only the last resort, which has no floor.
    fills = [crossword.solve("daily15", seed=seed) for seed in range(6)]
    assert [(fill.weak, fill.dupes) for fill in fills] == [([], [])] * 6
