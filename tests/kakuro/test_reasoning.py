import re
from random import Random

import pytest
from hypothesis import given

from puzzlecli import bundled, kakuro
from puzzlecli.kakuro.generate.generator import generate
from puzzlecli.kakuro.model import Difficulty, digits_in
from puzzlecli.kakuro.reasoning.explaining import Worksheet, explain
from puzzlecli.kakuro.reasoning.grading import HARDEST_RULE, grade
from puzzlecli.kakuro.reasoning.regions import balanced_regions
from puzzlecli.kakuro.rules import ARRANGEMENT, RULE_NAMES, digits_of
from puzzlecli.kakuro.solver import solve
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, board, clued, open_grid, seeds, small_puzzles, square
from tests.oracles.kakuro import solutions


def replayed(puzzle, steps, true_solutions):
    """The sheet after the steps, each of which must remove something, and nothing that a solution has."""
    sheet = Worksheet(puzzle)
    for step in steps:
        assert step.removed and step.rule in RULE_NAMES and step.text.endswith(".") and step.text[0].isupper()
        for cell, digits in step.removed.items():
            assert digits and set(digits) < set(digits_of(sheet.masks[cell]))
            assert not {solution[cell] for solution in true_solutions} & set(digits)
        sheet.apply(step)
    return sheet


@given(small_puzzles)
def test_no_step_removes_a_digit_of_any_solution(puzzle):
    true_solutions = list(solutions(puzzle))
    outcome, steps = explain(puzzle, Budget())
    sheet = replayed(puzzle, steps, true_solutions)
    assert outcome.status is [Status.NO_SOLUTION, Status.SOLVED, Status.MULTIPLE][min(len(true_solutions), 2)]
    assert outcome.status is not Status.SOLVED or digits_in(sheet.rows()) == true_solutions[0]


def can_fill(run, masks, cell, digit):
    """Whether the run alone can be filled from the pencil marks, with this digit in this cell."""
    fills = {frozenset()}
    for place in run.cells:
        choices = [digit] if place == cell else digits_of(masks[place])
        fills = {fill | {choice} for fill in fills for choice in choices if choice not in fill}
    return any(run.total in (None, sum(fill)) for fill in fills)


@pytest.fixture(scope="module")
def explained():
    made = [generate(7, 7, level, seed, Budget()) for level in Difficulty for seed in range(8)]
    return [(puzzle, rows, explain(puzzle, Budget()).steps) for puzzle, rows, _ in made]


@pytest.mark.compiled
def test_generated_puzzles_are_explained_to_the_end_by_the_rules_of_their_grade(explained):
    for puzzle, rows, steps in explained:
        assert replayed(puzzle, steps, [digits_in(rows)]).rows() == rows
        assert max(RULE_NAMES.index(step.rule) for step in steps) <= HARDEST_RULE[puzzle.difficulty]
    assert {step.rule for *_, steps in explained for step in steps} == set(RULE_NAMES)


@pytest.mark.compiled
def test_each_one_run_step_follows_from_the_marks_that_were_shown_before_it(explained):
    for puzzle, _, steps in explained:
        sheet = Worksheet(puzzle)
        for step in steps:
            for cell, digits in step.removed.items() if RULE_NAMES.index(step.rule) <= ARRANGEMENT else ():
                for digit in digits:
                    assert not all(can_fill(run, sheet.masks, cell, digit) for run in step.runs), step.text
            sheet.apply(step)


@pytest.mark.compiled
def test_a_step_says_exactly_which_digits_go_and_which_stay(explained):
    claims = 0
    for puzzle, _, steps in explained:
        sheet = Worksheet(puzzle)
        for step in steps:
            sheet.apply(step)
            said = set()
            for cells, lost, kept in re.findall(
                r"((?:\(\d,\d\)(?:, | and )?)+) loses? (.*?), and (?:keeps?|is) ([^;.]*)", step.text
            ):
                for x, y in re.findall(r"(\d),(\d)", cells):
                    said.add(cell := (int(x), int(y)))
                    assert (spelt(lost), spelt(kept)) == (step.removed[cell], digits_of(sheet.masks[cell])), step.text
                    claims += 1
            if crossed := re.search("cross out (.*); only (.*) can stay", step.text):
                assert sorted(spelt(crossed[1]) + spelt(crossed[2])) == list(range(1, 10))
                assert all(set(digits) <= set(spelt(crossed[1])) for digits in step.removed.values())
            else:  # What is left is a digit that is simply placed.
                assert all(sheet.masks[cell].bit_count() == 1 for cell in step.removed.keys() - said), step.text
    assert claims > 100


def spelt(words):
    digits = [int(digit) for digit in re.findall(r"\d", words)]
    return list(range(digits[0], digits[1] + 1)) if " to " in words else digits


@given(seeds)
def test_a_region_with_one_exit_gives_that_cell_its_digit(seed):
    puzzle, random = open_grid(5, 0.3, seed), Random(seed)
    solution = digits_in(solve(puzzle, Budget()).rows)
    placed = {cell: digit for cell, digit in solution.items() if random.random() < 0.3}
    assert all(region.digit == solution[region.exit] for region in balanced_regions(puzzle.runs, placed))


def test_the_one_cell_that_links_two_regions_is_found():
    digits = {(1, 3): 1, (2, 3): 2, (1, 2): 3, (2, 2): 4, (3, 2): 5, (4, 2): 6, (3, 1): 7, (4, 1): 8}
    puzzle = clued(4, 3, digits)
    assert balanced_regions(puzzle.runs, {}) == []
    regions = balanced_regions(puzzle.runs, {(1, 2): 3})
    assert {region.exit: region.digit for region in regions} == {(1, 3): 1, (2, 3): 2, (2, 2): 4}


def test_the_first_step_of_the_sample_in_words():
    (hint,) = explain(SAMPLE, Budget(), 1).steps
    assert hint.text == (
        "The 10 down at (3,4), in four cells, is 1+2+3+4. The 13 across at (2,4), in two cells, is 4+9, 5+8 or 6+7. "
        "They cross at (3,4), which can only be 4."
    )
    assert hint.removed == {(3, 4): [1, 2, 3, 5, 6, 7, 8, 9]}


@pytest.mark.parametrize("most", [1, 2, 9, 1000])
def test_a_few_steps_are_the_start_of_the_whole_explanation(most):
    assert explain(board("easy"), Budget(), most).steps == explain(board("easy"), Budget()).steps[:most]


def test_a_finished_grid_needs_no_step():
    outcome, steps = explain(SAMPLE._replace(givens=digits_in(SAMPLE_ROWS)), Budget())
    assert (outcome.status, steps) == (Status.SOLVED, [])


@pytest.mark.compiled
def test_each_bundled_puzzle_has_the_grade_that_it_claims():
    labelled = [puzzle for puzzle in map(board, bundled.boards("kakuro")) if puzzle.difficulty]
    assert {puzzle.difficulty for puzzle in labelled} == set(Difficulty)
    for puzzle in labelled:
        assert grade(puzzle._replace(difficulty=None), Budget()).difficulty == puzzle.difficulty


def test_a_players_digits_change_no_grade():
    puzzle = board("medium")
    assert grade(puzzle._replace(givens=digits_in(solve(puzzle, Budget()).rows)), Budget()).difficulty == "medium"


def test_digits_that_a_puzzle_needs_are_part_of_it():
    assert grade(square(2, 3)._replace(givens={(1, 1): 1}), Budget()).difficulty == "easy"


def test_only_a_puzzle_with_one_solution_has_a_grade():
    grades = [grade(square(2, 3), Budget()), grade(board("mistyped"), Budget()), grade(SAMPLE, Budget(0))]
    assert [(one.outcome.status, one.difficulty) for one in grades] == [
        (Status.MULTIPLE, None),
        (Status.NO_SOLUTION, None),
        (Status.TIMEOUT, None),
    ]


@pytest.mark.compiled
def test_a_rating_orders_the_grades_and_is_the_same_by_every_path():
    made = list(kakuro.generate(size=7, difficulty=list(Difficulty), count=6, seed=1, jobs=1))
    ratings = [each.rating for each in made]
    assert [int(rating) for rating in ratings] == [1] * 6 + [2] * 6 + [3] * 6 + [4] * 6 and len(set(ratings)) > 18
    assert [each.rating for each in kakuro.grade("".join(map(str, made)))] == ratings
    assert [kakuro.grade(each.puzzle._replace(runs=each.puzzle.runs[::-1])).rating for each in made] == ratings
