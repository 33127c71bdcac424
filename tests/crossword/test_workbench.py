"""CandidateSearch, conflicts and repairs, against the oracle."""

import itertools

import pytest

from puzzlecli import Status
from puzzlecli.crossword import why
from puzzlecli.crossword.candidates import slot_words
from puzzlecli.crossword.candidates.slot_words import CandidateSearch
from puzzlecli.crossword.fill import attempts
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.crossword.rules import FillSearch, RuleSet
from puzzlecli.crossword.why.diagnosis import Diagnoser, diagnose
from puzzlecli.native.arena import COMPILED
from puzzlecli.search.budget import Budget
from tests.crossword.cases import SEEDS, case
from tests.oracles import crossword as oracle


def slot_and_words(given, seed):
    slot = given.grid.slots[seed % len(given.grid.slots)]
    return slot, {"".join(cells[cell] for cell in slot.cells) for cells in given.fills}


@pytest.mark.parametrize("search", [FillSearch.AUTO, FillSearch.PREFIX])
def test_candidates_are_the_words_of_some_fill_best_first(search):
    for seed in (seed for seed in SEEDS if case(seed).grid.slots):
        model, (slot, expected) = case(seed).model(search), slot_and_words(case(seed), seed)
        found = CandidateSearch(Solver(model, Budget(), seed), slot)
        assert list(found) == sorted(sorted(expected), key=model.entry_score, reverse=True), seed
        assert not found.undecided


def test_hard_candidates_come_late_and_in_one_order_on_any_number_of_threads(tiny_steps, monkeypatch):
    monkeypatch.setattr(attempts, "FIRST_STEPS", 1)
    monkeypatch.setattr(slot_words, "TRIES_IN_TURN", 1)
    deferred = 0
    for seed in (seed for seed in SEEDS if case(seed).grid.slots):
        slot, expected = slot_and_words(case(seed), seed)
        one, three = (CandidateSearch(Solver(case(seed).model(), Budget(), seed, threads), slot) for threads in (1, 3))
        words = list(one)
        assert sorted(words) == sorted(expected) and list(three) == words, seed
        deferred += len(one.deferred)
    assert deferred


def can_fill(given, slots):
    """Whether these slots can be filled together, beside the entries that are given."""
    grid, rules = given.grid, given.rules
    grid = grid.with_cells(grid.cells)
    grid.__dict__["slots"] = tuple(slot for slot in grid.slots if slot in slots or grid.is_complete(slot))
    fills = oracle.all_fills(grid, given.scores, rules.name is RuleSet.COURSE, rules.repeats, rules.max_shared)
    return next(fills, None) is not None


@pytest.mark.compiled
@pytest.mark.parametrize("search", [FillSearch.AUTO, FillSearch.PREFIX])
def test_a_conflict_is_minimal_and_each_repair_works(search):
    sizes, kinds = set(), set()
    for seed in SEEDS:
        given, model = case(seed), case(seed).model(search)
        status, conflict, repairs = diagnose(Solver(model, Budget(), seed))
        assert (status, conflict is None) == ((Status.SOLVED, True) if given.fills else (Status.NO_SOLUTION, False))
        if conflict and not model.fault:
            assert conflict.is_minimal and not can_fill(given, conflict.slots), seed
            assert all(
                can_fill(given, fewer) for fewer in itertools.combinations(conflict.slots, len(conflict.slots) - 1)
            )
            sizes.add(len(conflict.slots))
        for repair in repairs:
            repaired = given._replace(grid=repair.grid, rules=repair._model.rules)
            assert can_fill(repaired, repaired.grid.slots), (seed, repair.text)
            kinds.add(repair.kind)
    assert len(sizes) > 1 and kinds


def repairs_of(words, text, **options):
    return why(text, dictionary=words if isinstance(words, dict) else set(words), **options).repairs


def test_the_floor_is_lowered_no_further_than_needed():
    words = {"ab": 80, "cd": 70, "ac": 60, "bd": 41, "zz": 55, "yy": 30, "xx": 10}
    assert [repair.text for repair in repairs_of(words, "..\n..", min_score=65)] == ["lower --min-score to 41"]


def test_two_separate_faults_are_repaired_by_clearing_a_letter_of_each():
    (repair,) = repairs_of(["cat", "dog"], "qa.#dq.")
    assert (repair.cells, repair.grid.rows()) == ([0, 5], [".A.#D.."])


def test_blocks_keep_the_symmetry_and_make_no_short_entry():
    threes = ["".join(letters) for letters in itertools.product("abc", repeat=3)]
    fours = ["aaaa", "abaa", "aaba", "baab", "bbbb", "abba", "babb"]  # One too few for an open 4x4.
    repairs = repairs_of(threes + fours, "....\n" * 4)
    blocked = [repair.grid for repair in repairs if repair.kind == "blocks"]
    assert sorted([cell for cell, text in enumerate(grid.cells) if text == BLOCK] for grid in blocked) == [
        [0, 15],
        [3, 12],
    ]


def test_a_diagnosis_reports_a_true_conflict_at_once_and_only_narrows_it():
    narrowed = 0
    for seed in SEEDS:
        if not case(seed).fills:
            diagnoser = Diagnoser(Solver(case(seed).model(), Budget(), seed))
            conflicts = [set(diagnoser.conflict.slots) for _ in diagnoser.findings()]
            assert conflicts and all(later <= earlier for earlier, later in itertools.pairwise(conflicts))
            narrowed += conflicts[-1] < conflicts[0]
    assert narrowed or not COMPILED
