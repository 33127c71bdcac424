from random import Random

import pytest
from hypothesis import given

from puzzlecli.kakuro.diagnosis import UNEXPLAINED, diagnose
from puzzlecli.kakuro.model import ACROSS, Run, digits_in
from puzzlecli.kakuro.solver import solve
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from tests.kakuro.cases import (
    DEEP_FAULT,
    SAMPLE,
    SAMPLE_ROWS,
    board,
    mistyped,
    side_by_side,
    small_puzzles,
    square,
    with_total,
)
from tests.oracles.kakuro import has_solution


def is_solvable(puzzle):
    return solve(puzzle, Budget()).status is Status.SOLVED


@given(small_puzzles.filter(lambda puzzle: not is_solvable(puzzle)))
def test_a_conflict_has_no_solution_and_each_repair_has_one(puzzle):
    conflict, clues = diagnose(puzzle, Budget()), puzzle.without_givens()
    assert conflict is not UNEXPLAINED
    assert bool(conflict.digits) == has_solution(clues)
    if conflict.digits:
        assert not has_solution(clues._replace(givens={cell: puzzle.givens[cell] for cell in conflict.digits}))
    if conflict.runs:
        assert set(conflict.runs) <= set(puzzle.runs)
        assert not has_solution(clues._replace(runs=tuple(conflict.runs)))
    if "would mend it" in conflict.reason:
        assert all(has_solution(with_total(puzzle, run, total)) for run, total in conflict.repairs)


def test_a_mistyped_clue_is_named_with_its_repair():
    conflict = diagnose(board("mistyped"), Budget())
    assert "across clues add up to 91 and the down clues to 90" in conflict.reason
    assert (Run(1, 3, 4, ACROSS, 13), 12) in conflict.repairs


@pytest.mark.compiled
@pytest.mark.parametrize("seed", range(12))
def test_the_true_clue_is_among_the_repairs_of_a_newspaper_puzzle(seed):
    meant = board("newspaper")
    typed = mistyped(meant, Random(seed))
    ((wrong, right),) = [pair for pair in zip(typed.runs, meant.runs, strict=True) if pair[0] != pair[1]]
    assert (wrong, right.total) in diagnose(typed, Budget()).repairs


@pytest.mark.parametrize(
    ("puzzle", "size"), [(with_total(with_total(SAMPLE, SAMPLE.runs[0], 3), SAMPLE.runs[3], 16), 2), (DEEP_FAULT, 6)]
)
def test_where_the_totals_agree_a_few_runs_are_named_and_each_is_needed(puzzle, size):
    runs = diagnose(puzzle, Budget()).runs
    assert len(runs) == size and not is_solvable(puzzle._replace(runs=tuple(runs)))
    assert all(is_solvable(puzzle._replace(runs=tuple(set(runs) - {run}))) for run in runs)


def test_only_the_area_that_is_out_of_balance_is_blamed():
    faulty = square(3, 15)
    conflict = diagnose(side_by_side(SAMPLE, with_total(faulty, faulty.runs[0], 16)), Budget())
    assert "across clues add up to 46 and the down clues to 45" in conflict.reason
    assert conflict.runs and all(run.x > SAMPLE.width for run in conflict.runs)


def test_every_wrong_digit_is_named_and_no_right_one():
    conflict = diagnose(SAMPLE._replace(givens=digits_in(SAMPLE_ROWS) | {(2, 4): 8, (4, 2): 1}), Budget())
    assert set(conflict.digits) == {(2, 4), (4, 2)}
    assert conflict.reason == "the 1 at (4,2) and the 8 at (2,4) are wrong"


def test_without_time_nothing_is_claimed():
    assert diagnose(board("mistyped"), Budget(0)) is UNEXPLAINED


def test_a_repair_is_tried_with_the_given_digits():
    typed = board("mistyped")
    (run, total), other = diagnose(typed, Budget()).repairs
    mended, rival = (digits_in(solve(with_total(typed, *each), Budget()).rows) for each in ((run, total), other))
    cell = next(cell for cell in mended if mended[cell] != rival[cell])
    assert diagnose(typed._replace(givens={cell: mended[cell]}), Budget()).repairs == [(run, total)]
