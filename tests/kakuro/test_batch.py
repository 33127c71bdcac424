"""JSON Lines take a compiled short cut, which must answer just as the general path does."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli.kakuro.batch import Request, answer_all
from puzzlecli.kakuro.formats.reading import PuzzleFile
from puzzlecli.kakuro.formats.writing import Form, written
from puzzlecli.kakuro.kernels.bulk import Bulk
from puzzlecli.search.budget import Budget
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, SAMPLE_RUNS, board, damaged, seeds, small_puzzles, square

LINE = written(SAMPLE._replace(name="café"), Form.JSON)
LISTS = (
    json.dumps(
        {
            "width": 4,
            "height": 4,
            "constraints": [(*run[:3], "across" if run[3] == 1 else "down", run[4]) for run in SAMPLE_RUNS],
        }
    )
    + "\n"
)
REQUESTS = [Request(), Request(unique=True), Request(grading=True), *(Request(counting=True, limit=n) for n in (1, 50))]

lines = st.one_of(
    small_puzzles.map(lambda puzzle: written(puzzle, Form.JSON)),
    st.builds(lambda line, seed: damaged(line[:-1], seed) + "\n", st.sampled_from([LINE, LISTS]), seeds),
)


def answers(text, request, *, general, jobs=1):
    file = PuzzleFile(iter(text.splitlines(keepends=True) if jobs > 1 else [text]), "k.jsonl")
    assert file.lines is not None
    return [
        (one.name, one.outcome._replace(nodes=0), one.conflict, one.error, one.grade and one.grade[1:])
        for group in answer_all(file, request, Budget(), jobs, keep_puzzles=general)
        for one in group
    ]


@pytest.mark.filterwarnings("ignore::puzzlecli.errors.InputWarning")
@given(st.lists(lines, min_size=1, max_size=8), st.sampled_from(REQUESTS), st.integers(1, 3))
def test_the_short_cut_changes_no_answer(lines, request_made, jobs):
    text = LINE + "".join(lines) + LISTS
    assert answers(text, request_made, general=False, jobs=jobs) == answers(text, request_made, general=True)


@pytest.mark.compiled
def test_the_short_cut_changes_no_grade():
    text = "".join(written(board(name), Form.JSON) for name in ("easy", "medium", "hard", "expert", "open"))
    assert answers(text, Request(grading=True), general=False) == answers(text, Request(grading=True), general=True)


def test_the_short_cut_takes_plain_lines_and_hands_back_the_rest():
    others = [
        "",
        "{oops",
        LINE.replace("u00", "uxx").strip(),
        written(square(2, 3), Form.JSON).strip(),
        LINE.replace("13", "14").strip(),
    ]
    bulk = Bulk(unique=True, grading=False, seed=0)
    bulk.load((LINE + LISTS + "\n".join(others) + "\n").encode())
    Budget().run(bulk)
    assert bulk.results() == [("café", SAMPLE_ROWS, 0), (None, SAMPLE_ROWS, 0), *others]
