"""The rule against dupes, and the clean objective, which implies it."""

import random

import pytest

from puzzlecli import Crossword, crossword
from puzzlecli.crossword.candidates.slot_words import CandidateSearch
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.errors import VerificationError
from puzzlecli.parallel.portfolio import Incumbent
from puzzlecli.parallel.tree_workers import Optimiser
from puzzlecli.search.budget import Budget
from puzzlecli.words import roots
from puzzlecli.words.interface import Impl
from tests.crossword.cases import SEEDS, case, toy_roots
from tests.crossword.test_searches import CancelledLater, counters, exhaust_in_pieces, optimisers, require_right_answers
from tests.oracles import crossword as oracle

FEW = {"eat", "pen", "eats", "pens", "open"}


@pytest.fixture
def cases(monkeypatch):
    monkeypatch.setattr(roots, "roots_of", toy_roots)
    return {seed: case(seed, no_dupes=True) for seed in SEEDS}


@pytest.mark.parametrize(("search", "threads"), [*((search, 1) for search in FillSearch), (FillSearch.AUTO, 3)])
def test_answers_match_the_oracle(cases, tiny_steps, search, threads):
    for seed, given in cases.items():
        require_right_answers(given, Solver(given.model(search, [None, *Impl][seed % 5]), Budget(), seed, threads))


def test_each_method_alone_counts_and_finds_the_best(cases, tiny_steps):
    used = set()
    for seed, given in cases.items():
        model, rng = given.model(), random.Random(seed)
        for name, make_worker in counters(model.task) if model.fault is None else ():
            pair, _ = exhaust_in_pieces(make_worker, rng)
            assert sum(worker.tally for worker in pair) * model.free_ways == len(given.fills), (seed, name)
            used.add(name)
        for make in optimisers(model.task) if given.fills else ():
            best = Incumbent(model.task.score)
            exhaust_in_pieces(lambda make=make, best=best: Optimiser(make(), best), rng)
            assert model.fill(best.letters).score == max(given.fills.values()), seed
    assert used == {"propagate", "crossings", "prefix", "rows"}


def test_the_bound_of_a_stopped_search_is_true(cases, tiny_steps):
    results = [(given, Solver(given.model(), CancelledLater(12)).best()) for given in cases.values()]
    assert any(best.fill and not best.optimal for _, best in results)
    assert all(best.fill.score <= max(given.fills.values()) <= best.bound for given, best in results if best.fill)


def test_candidates_are_the_words_of_fills_without_dupes(cases):
    for seed, given in cases.items():
        for slot in given.grid.slots[:1]:
            expected = {"".join(cells[cell] for cell in slot.cells) for cells in given.fills}
            assert set(CandidateSearch(Solver(given.model(), Budget(), seed), slot)) == expected, seed


def test_the_verifier_refuses_every_fill_with_a_dupe(cases):
    refused = 0
    for given in cases.values():
        model, rules = given.model(), given.rules
        network = model.task.network
        loose = oracle.all_fills(given.grid, given.scores, rules.name == "course", rules.repeats, rules.max_shared)
        for _, cells in zip(range(20), loose, strict=False):
            if oracle.has_dupes(given.grid, cells, toy_roots):
                refused += 1
                with pytest.raises(VerificationError, match="share a root"):
                    model.fill([network.alphabet.index(cells[cell]) for cell in network.cells])
    assert refused > len(cases) / 3


@pytest.mark.parametrize(("grid", "count"), [("...#....", 4), ("EAT#....", 2), ("EAT#EATS", 1), ("ATE#EAT.", 0)])
@pytest.mark.parametrize("search", ["auto", "prefix"])
def test_only_given_entries_may_be_dupes(grid, count, search):
    assert Crossword(FEW, grid, no_dupes=True, search=search).count().fills == count


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        ("EAT#ATE#EATS", ["1A EAT, 2A ATE and 3A EATS share a root"]),
        ("ZIPPER#ZIPPERED", ["1A ZIPPER and 2A ZIPPERED share a root"]),
        ("ELSE#ORELSE", ["1A ELSE and 2A ORELSE share a root"]),
        ("IWIN#IWON", ["1A IWIN and 2A IWON share a root"]),
        ("PURPLEWALRUSPIE#PIES", ["1A PURPLEWALRUSPIE and 2A PIES share a root"]),
        ("SUN#SUNSET", ["1A SUN and 2A SUNSET share a root"]),
        ("PRIESTS#PRIESTESSES", ["1A PRIESTS and 2A PRIESTESSES share a root"]),
        ("HIDDENGEM#GEMSTONE", ["1A HIDDENGEM and 2A GEMSTONE share a root"]),
        ("UNFRIENDLY#BEFRIENDS", ["1A UNFRIENDLY and 2A BEFRIENDS share a root"]),
        ("MOTH#MOTHER#CORN#CORNER#OUTRUN#OUTFIT#SUPERMAN#SUPERSIZE", []),
        ("ART#START#USEUP#LEADUP", []),
        ("CAR#CARPET#PET#PASTEURISATION#IONS", []),
        ("TOTHEPURPLEWALRUS#THEEND", []),
        ("EAT#EAT#EAT.", []),
    ],
)
def test_check_warns_of_dupes(row, texts):
    assert [found.text for found in crossword.check(row, dictionary=FEW).warnings if found.check == "dupe"] == texts


def test_why_offers_to_allow_dupes():
    diagnosis = crossword.why("...#....", dictionary={"eat", "eats"}, no_dupes=True)
    assert diagnosis.conflict == ["1A", "2A"]
    assert "dupes" in [repair.kind for repair in diagnosis.repairs]


def test_verify_names_a_dupe():
    assert crossword.verify("...#....", "EAT#EATS", dictionary=FEW).faults == []
    [fault] = crossword.verify("...#....", "EAT#EATS", dictionary=FEW, no_dupes=True).faults
    assert "EAT at 1A" in fault.text and "share a root" in fault.text


def test_a_weak_entry_costs_a_clean_fill_more_than_a_strong_one_gains():
    scores = {"cat": 99, "tie": 45, "cow": 50, "wee": 50}
    by_words, clean = (
        crossword.solve("C..\n##.\n##.", best=True, objective=name, dictionary=scores) for name in ("words", "clean")
    )
    assert (by_words.fill.rows[0], clean.fill.rows[0], clean.fill.score, clean.optimal) == ("CAT", "COW", 100, True)
