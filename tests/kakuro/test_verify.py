import json
from contextlib import nullcontext
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import InputError, InputWarning, Kakuro, kakuro, limits
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, seeds, small_puzzles
from tests.oracles.kakuro import is_solution, solutions

ANSWER = "".join(row + "\n" for row in SAMPLE_ROWS)


@given(small_puzzles, seeds)
def test_an_answer_passes_just_when_the_oracle_accepts_it(puzzle, seed):
    random = Random(seed)
    for digits in [*islice(solutions(puzzle.without_givens()), 4), dict.fromkeys(puzzle.whites, 1)]:
        for changed in (digits, digits | {random.choice(sorted(digits)): random.randint(1, 9)}):
            rows = puzzle.rows(changed)
            assert kakuro.verify(puzzle, "\n".join(rows)).is_correct == is_solution(puzzle, rows)


@pytest.mark.parametrize(
    ("old", "new", "kind", "text"),
    [
        (".94.", ".64.", "sum", "the 13 across at (2,4) holds 6+4 = 10, not 13; the solution has 9 at (2,4)"),
        (".94.", ".*4.", "empty", "(2,4) is empty, and needs a digit from 1 to 9; the solution has 9 at (2,4)"),
        ("2739", "2939", "repeat", "the 21 across at (1,3) has 9 at (2,3) and (4,3), but may use a digit only once"),
        (".51.", ".15.", "given", "(2,1) is 1, but the puzzle gives 5 there"),
        (".94.", "194.", "shape", "(1,4) is a block"),
        ("2739", "2a39", "shape", "(2,3) is a white cell"),
        ("2739", "2²39", "shape", "(2,3) is a white cell"),
        ("2739", "273", "shape", "row 2 from the top has 3 cells, but the puzzle has 4"),
        ("2739\n", "", "shape", "the grid has 3 rows, but the puzzle has 4"),
    ],
)
def test_a_fault_says_where_it_is_and_what_would_be_right(old, new, kind, text):
    result = kakuro.verify(SAMPLE._replace(givens={(2, 1): 5}), ANSWER.replace(old, new))
    assert result.status == "failed" and any(fault.kind == kind and text in fault.text for fault in result.faults)


def spaced(separator, block="."):
    return "".join(separator.join(block if mark == "." else mark for mark in row) + "\n" for row in SAMPLE_ROWS)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        *((spaced(mark, block), None) for mark in (" ", "\t", ",", ";", " | ") for block in ".#xX"),
        *((spaced(",", "").replace("\n", end), None) for end in ("\n", ",,\n")),
        ("\ufeff\n" + ANSWER.replace("\n", " \r\n\r\n"), None),
        (json.dumps(kakuro.solve(SAMPLE).to_dict()), None),
        (spaced(" ", "0"), None),
        ("5 5\n- - - - -\n- - 9 4 -\n- 2 7 3 9\n- 1 8 2 7\n- - 5 1 -\n", None),
        ("".join(f"#{row}#\n" for row in ["####", *SAMPLE_ROWS, "####"]), None),
        ("+---------+\n".join(["", *(f"| {' '.join(row)} |\n".replace(" ", "|") for row in SAMPLE_ROWS), ""]), None),
        (str(SAMPLE_ROWS), None),
        (f"[{', '.join(SAMPLE_ROWS)}]", None),
        (str([[int(mark) for mark in row.replace(".", "0")] for row in SAMPLE_ROWS]), None),
        ("".join(f"{list(row)}\n" for row in SAMPLE_ROWS), None),
        (ANSWER.encode("utf-16"), "read as"),
        ("My answer 2\n" + ANSWER, "as a title"),
    ],
)
def test_an_answer_as_students_save_it(write, content, note):
    with pytest.warns(InputWarning, match=note) if note else nullcontext():
        assert kakuro.verify(SAMPLE, write("answer.txt", content)).is_correct


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ('{"grid": ', "broken JSON"),
        ('{"grid": 5}', "not a list of rows"),
        ("1" * (limits.KAKURO_ANSWER_BYTES + 1), "limit of 1 MB"),
    ],
    ids=["broken", "json", "large"],
)
def test_what_is_no_answer_is_refused(answer, cause):
    with pytest.raises(InputError, match=cause):
        kakuro.verify(SAMPLE, answer)


@pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")
@given(small_puzzles, st.sampled_from(["backslash", "kak", "puzzlekit"]))
def test_a_puzzles_own_grid_with_its_digits_is_an_answer(puzzle, form):
    for digits in islice(solutions(puzzle), 1):
        assert kakuro.verify(puzzle, str(kakuro.convert(puzzle._replace(givens=digits), to=form))).is_correct


def test_a_border_with_a_digit_is_a_fault():
    for border in ("-----\n-.94.\n52739\n-1827\n-.51.", "--5--\n-.94.\n-2739\n-1827\n-.51."):
        assert {fault.kind for fault in kakuro.verify(SAMPLE, border).faults} == {"shape"}


def test_a_hint_drops_no_row_and_takes_a_border():
    with pytest.raises(InputError, match="5 rows"):
        kakuro.hint(SAMPLE, filled=".*4\n\n.*4.\n****\n****\n.**.")
    assert kakuro.hint(SAMPLE, filled=str(kakuro.convert(SAMPLE._replace(givens={(3, 4): 4}), to="kak"))).digit == 9


def test_the_command_exits_1_on_a_fault_and_takes_one_puzzle(puzzle, write):
    assert puzzle("kakuro", "verify", "-", "--constraints", "sample", stdin=ANSWER) == (0, "correct\n", "")
    assert puzzle("kakuro", "verify", "-", "--constraints", "sample", stdin=ANSWER.replace("9", "8")).code == 1
    assert "only one of the inputs" in puzzle("kakuro", "verify", "-", stdin=ANSWER).err
    assert (
        "several puzzles" in puzzle("kakuro", "verify", write("a", ANSWER), stdin=str(kakuro.convert(SAMPLE)) * 2).err
    )


def test_the_exercises_misprinted_run_is_refused_with_its_reason():
    grid = Kakuro(4, 4)
    assert not grid.add_constraint(2, 1, 4, 1, 6) and "leaves the 4x4 grid" in grid.refusal
