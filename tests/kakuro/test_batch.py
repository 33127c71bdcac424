"""JSON Lines take a compiled short cut, which must answer just as the general path does."""

import json
from functools import partial
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import kakuro
from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.kernels.bulk import BulkSolver
from puzzlecli.kakuro.reading import open_stream
from puzzlecli.search.budget import Budget
from puzzlecli.text import files
from puzzlecli.verbs.monitor import Call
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
CALLS = [
    kakuro.solve,
    partial(kakuro.solve, unique=True),
    *(partial(kakuro.solve, count=True, limit=limit) for limit in (1, 50)),
    kakuro.grade,
]

lines = st.one_of(
    small_puzzles.map(lambda puzzle: written(puzzle, Form.JSON)),
    st.builds(lambda line, seed: damaged(line[:-1], seed) + "\n", st.sampled_from([LINE, LISTS]), seeds),
)


def shown(results):
    return [(one.to_dict(), str(one), one.notes, getattr(one, "puzzle", None)) for one in results]


def without_bulk(verb, text):
    """The same stream, with its lines hidden from the bulk solver."""
    stream = open_stream(text, Call())
    assert stream.lines is not None
    with pytest.MonkeyPatch.context() as patch:
        for module in map(import_module, ("puzzlecli.kakuro.solve", "puzzlecli.kakuro.grade")):
            patch.setattr(module, "open_stream", lambda *_: stream._replace(lines=None))
        return shown(verb(text, jobs=1))


@pytest.mark.filterwarnings("ignore::puzzlecli.errors.InputWarning")
@given(st.lists(lines, min_size=1, max_size=8), st.sampled_from(CALLS), st.integers(1, 3))
def test_the_short_cut_changes_no_result(lines, verb, jobs):
    text = LINE + "".join(lines) + LISTS
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "CHUNK_BYTES", 500 if jobs > 1 else files.CHUNK_BYTES)
        assert shown(verb(text, jobs=jobs)) == without_bulk(verb, text)


@pytest.mark.compiled
def test_the_short_cut_changes_no_grade_and_no_node_count():
    puzzles = [board(name) for name in ("easy", "medium", "hard", "expert", "open")]
    text = "".join(written(puzzle, Form.JSON) for puzzle in puzzles)
    assert shown(kakuro.grade(text)) == without_bulk(kakuro.grade, text)
    nodes = [kakuro.solve(puzzle).nodes for puzzle in puzzles]
    assert [one.nodes for one in kakuro.solve(text)] == nodes and any(nodes)


@pytest.mark.filterwarnings("ignore::puzzlecli.errors.InputWarning")
@pytest.mark.parametrize("verb", CALLS)
def test_text_that_is_formatted_in_bulk_is_that_of_the_results(verb, tmp_path):
    text = LINE + LISTS + "{oops\n" + written(square(2, 3), Form.JSON) + LINE + LINE
    results = list(verb(text))
    verb(text).save(tmp_path / "a.jsonl"), verb(text).save(tmp_path / "a.txt")
    assert (tmp_path / "a.jsonl").read_text() == "".join(json.dumps(one.to_dict()) + "\n" for one in results)
    assert (tmp_path / "a.txt").read_text() == ("" if verb is kakuro.grade else "\n").join(map(str, results))


def test_the_short_cut_takes_plain_lines_and_hands_back_the_rest():
    others = [
        "",
        "{oops",
        LINE.replace("u00", "uxx").strip(),
        written(square(2, 3), Form.JSON).strip(),
        LINE.replace("13", "14").strip(),
    ]
    bulk = BulkSolver(unique=True, grading=False, seed=0)
    bulk.load((LINE + LISTS + "\n".join(others) + "\n").encode())
    Budget().run(bulk)
    assert bulk.results() == [("café", SAMPLE_ROWS, 0, 0, 0), (None, SAMPLE_ROWS, 0, 0, 0), *others]
