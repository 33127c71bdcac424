from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli.errors import InputError, VerificationError
from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.model import ACROSS, DOWN, Puzzle, Run, total_range
from puzzlecli.kakuro.rules import ARRANGEMENT, digits_of
from puzzlecli.kakuro.solve import counting
from puzzlecli.kakuro.solve.counting import count
from puzzlecli.kakuro.solver import solve
from puzzlecli.kakuro.verifier import verify
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND, PAUSED
from puzzlecli.search.status import Status
from tests.kakuro.cases import (
    DEEP_FAULT,
    SAMPLE,
    SAMPLE_ROWS,
    open_grid,
    seeds,
    side_by_side,
    small_puzzle,
    small_puzzles,
    square,
    with_total,
)
from tests.oracles.kakuro import is_solution, solutions


def true_count(puzzle):
    return sum(1 for _ in solutions(puzzle))


def test_the_random_puzzles_have_none_one_and_many_solutions():
    assert {min(true_count(small_puzzle(seed)), 2) for seed in range(20)} == {0, 1, 2}


@given(small_puzzles, seeds)
def test_solving_and_counting_agree_with_the_oracle(puzzle, seed):
    expected = true_count(puzzle)
    outcome = solve(puzzle, Budget(), unique=True, seed=seed)
    assert outcome.status is [Status.NO_SOLUTION, Status.SOLVED, Status.MULTIPLE][min(expected, 2)]
    grids = {tuple(rows) for rows in (outcome.rows, outcome.other) if rows}
    assert len(grids) == min(expected, 2) and all(is_solution(puzzle, rows) for rows in grids)
    counted = count(puzzle, Budget(), seed=seed)
    assert (counted.solutions, counted.exact) == (expected, True)


@given(small_puzzles, small_puzzles, st.integers(1, 3))
def test_a_count_that_is_split_into_parts_and_cases_is_the_same(left, right, jobs):
    left, right = left.without_givens(), right.without_givens()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(counting, "QUICK_WORK", 1)
        patch.setattr(counting, "CASES", 6)
        counted = count(side_by_side(left, right), Budget(), jobs=jobs)
    assert (counted.solutions, counted.exact) == (true_count(left) * true_count(right), True)


@pytest.mark.compiled
def test_a_count_can_pass_64_bits():
    part = square(3, 15)
    assert count(side_by_side(*[part] * 12), Budget()).solutions == true_count(part) ** 12 > 2**64


@pytest.mark.compiled
def test_latin_squares_are_counted():
    assert [count(square(side, total_range(side)[0]), Budget(), jobs=2).solutions for side in (4, 5)] == [576, 161_280]


@pytest.mark.parametrize(("limit", "expected"), [(1, (1, False)), (5, (5, False)), (13, (12, True))])
def test_a_count_that_reaches_its_limit_is_not_exact(limit, expected):
    counted = count(square(3, 6), Budget(), limit=limit)
    assert (counted.solutions, counted.exact) == expected


@given(st.lists(st.integers(1, 511), min_size=1, max_size=5), st.integers(0, 20), st.integers(0, ARRANGEMENT))
def test_no_rule_loses_a_digit_of_a_run_and_the_last_keeps_no_other(halves, choice, rule):
    masks, totals = [2 * half for half in halves], [None, *total_range(len(halves))]
    total = totals[choice % len(totals)]
    ways = [
        way
        for way in permutations(range(1, 10), len(masks))
        if total in (None, sum(way)) and all(mask >> digit & 1 for mask, digit in zip(masks, way, strict=True))
    ]
    possible = [set(digits) for digits in zip(*ways, strict=True)]
    marks = marks_of(Puzzle(len(masks), 1, (Run(1, 1, len(masks), ACROSS, total),)))
    for cell, mask in enumerate(masks):
        marks.restrict(cell, mask)
    if ways:
        assert marks.settle(rule)
        assert all(set(digits_of(mask)) >= digits for mask, digits in zip(marks.all_masks(), possible, strict=True))
    assert marks.settle(ARRANGEMENT) == bool(ways)
    assert not ways or [set(digits_of(mask)) for mask in marks.all_masks()] == possible


def test_blank_clues_and_one_cell_runs():
    assert solve(with_total(SAMPLE, SAMPLE.runs[1], None), Budget(), unique=True)[:2] == (Status.SOLVED, SAMPLE_ROWS)
    corner = Puzzle(2, 1, (Run(1, 1, 2, ACROSS, 4), Run(1, 1, 1, DOWN, 3)))
    assert solve(corner, Budget(), unique=True)[:2] == (Status.SOLVED, ["31"])
    assert count(Puzzle(1, 1, (Run(1, 1, 1, DOWN, None),)), Budget()).solutions == 9


@pytest.mark.compiled
@pytest.mark.parametrize(("side", "blocks"), [(30, 0), (30, 0.2), (60, 0.05), (200, 0.2)])
def test_large_open_grids_are_solved_twice_over(side, blocks):
    puzzle = open_grid(side, blocks)
    outcome = solve(puzzle, Budget(), unique=True)
    assert outcome.status is Status.MULTIPLE and outcome.rows != outcome.other
    assert is_solution(puzzle, outcome.rows) and is_solution(puzzle, outcome.other)
    assert outcome.nodes < 10 * side * side


def test_one_wrong_sum_in_an_open_grid_is_refuted_without_a_choice():
    puzzle = square(7, 35)
    outcome = solve(with_total(puzzle, puzzle.runs[0], 36), Budget())
    assert (outcome.status, outcome.nodes) == (Status.NO_SOLUTION, 0)


@pytest.mark.compiled
def test_a_fault_that_takes_search_to_prove_is_proved_in_a_large_grid():
    assert true_count(DEEP_FAULT) == 0 and solve(DEEP_FAULT, Budget()).nodes
    assert solve(side_by_side(open_grid(50, 0), DEEP_FAULT), Budget()).status is Status.NO_SOLUTION


@pytest.mark.compiled
def test_a_search_takes_the_same_course_however_it_is_sliced():
    def course(slice_work):
        search = RestartSearch(marks_of(open_grid(40, 0)), 3)
        while (code := search.run(search.work + slice_work)) == PAUSED:
            pass
        assert code == FOUND
        return search.marks.rows(), search.nodes

    assert course(700) == course(10**12)


def test_a_stopped_search_claims_nothing():
    assert solve(SAMPLE, Budget(0), unique=True)[:2] == (Status.TIMEOUT, None)
    counted = count(square(7, 35), Budget(0.1))
    assert (counted.status, counted.exact) == (Status.TIMEOUT, False)


@pytest.mark.parametrize(
    "rows",
    [
        [".94.", "2739", "1827"],
        [".94.", "2739", "1827", ".51"],
        [".94.", "2739", "1827", ".42."],
        [".49.", "2739", "1827", ".51."],
        ["194.", "2739", "1827", ".51."],
        [".94.", "27*9", "1827", ".51."],
        [".94.", "27é9", "1827", ".51."],
        [".94.", "27.9", "1827", ".51."],
    ],
)
def test_the_verifier_rejects_wrong_grids(rows):
    verify(SAMPLE, SAMPLE_ROWS)
    with pytest.raises(VerificationError):
        verify(SAMPLE, rows)


@pytest.mark.parametrize(("rows", "givens"), [(["22"], {}), (["40"], {}), (["13"], {(1, 1): 3})])
def test_the_verifier_wants_more_than_the_right_total(rows, givens):
    with pytest.raises(VerificationError):
        verify(Puzzle(2, 1, (Run(1, 1, 2, ACROSS, 4),), givens), rows)


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle(2, 2, (Run(2, 2, 2, ACROSS, 4),)),
        Puzzle(2, 2, (Run(1, 1, 2, DOWN, 4),)),
        Puzzle(2, 2, (Run(1, 1, 2, ACROSS, 200),)),
        Puzzle(2, 2, (Run(1, 1, 2, ACROSS, 4),) * 2),
        Puzzle(2, 2, (Run(1, 1, 2, ACROSS, 4),), {(2, 2): 1}),
        Puzzle(201, 1, (Run(1, 1, 2, ACROSS, 4),)),
    ],
)
def test_the_kernels_refuse_a_malformed_puzzle(puzzle):
    with pytest.raises(InputError):
        solve(puzzle, Budget())
