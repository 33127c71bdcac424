from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.reasoning import explaining, grading
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, board, essence, read, square

GOOD, TWO = written(SAMPLE, Form.JSON), written(square(2, 3), Form.JSON)
JSON = ("--format", "json")
SMALL = ("kakuro", "generate", "--size", "4x5", "--difficulty", "easy")


def part_filled(**givens):
    return written(SAMPLE._replace(**givens), Form.BACKSLASH)


def svg_texts(path):
    return [text.text for text in ElementTree.parse(path).iterfind(".//{*}text")]


def test_generate_reports_a_seed_that_makes_the_same_puzzles(puzzle):
    ran = puzzle(*SMALL, "--count", 3, "--jobs", 1)
    assert puzzle(*SMALL, "--count", 3, "--jobs", 2, "--seed", ran.err.split()[-1]) == (0, ran.out, "")
    assert [list(record) for record in ran.records] == [["name", "width", "height", "difficulty", "constraints"]] * 3
    assert puzzle("kakuro", "grade", stdin=ran.out) == (0, "easy\n" * 3, "")


def test_generated_records_read_back(puzzle):
    ran = puzzle(*SMALL, "--seed", 1, *JSON)
    assert (ran.record["status"], ran.record["width"], ran.record["height"]) == ("solved", 4, 5)
    assert puzzle("kakuro", "--unique", stdin=ran.out)[::2] == (0, "")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--size", "2x9"), "from 3 to 30"),
        (("--size", "big"), "not a size"),
        (("--difficulty", "fiendish"), "fiendish"),
        (("--count", 2, "-o", "a.svg"), "one puzzle"),
        (("--count", 10**5, "-o", "a.pdf"), "at most"),
        (("--to", "url", "-o", "a.kak"), "does not suit"),
        (("--answers",), "--answers goes with"),
    ],
)
def test_generate_refuses_what_it_cannot_make(puzzle, options, cause):
    ran = puzzle("kakuro", "generate", *options)
    assert (ran.code, ran.out) == (2, "") and cause in ran.err


def test_generate_obeys_the_clock(puzzle):
    ran = puzzle("kakuro", "generate", "--size", 30, "--difficulty", "expert", "--timeout", 0.01, *JSON)
    assert (ran.code, ran.record) == (3, {"status": "timeout"})


def test_grade(puzzle):
    expected = {"name": None, "status": "solved", "difficulty": "medium", "rule": "bounds", "stalled": False}
    record = puzzle("kakuro", "grade", *JSON, stdin=GOOD).record
    assert 2 < record.pop("rating") < 3 and record == expected
    ran = puzzle("kakuro", "grade", stdin=GOOD + TWO + written(board("mistyped"), Form.JSON))
    assert (ran.code, ran.out) == (1, "medium\nmultiple\nno_solution\n")


@pytest.mark.compiled
def test_rules_that_stall_say_so(puzzle, monkeypatch):
    monkeypatch.setattr(grading, "hardest_rule", lambda *_: None)
    monkeypatch.setattr(explaining.ChainFinder, "shortest", lambda _: None)
    graded = puzzle("kakuro", "grade", "--constraints", "expert", *JSON)
    assert (graded.code, graded.record["difficulty"], graded.record["stalled"]) == (0, "expert", True)
    explained = puzzle("kakuro", "explain", "--constraints", "expert", *JSON)
    assert (explained.code, explained.record["status"]) == (1, "failed") and "*" in "".join(explained.record["grid"])
    assert "stall" in graded.err and "stall" in explained.err
    assert puzzle("kakuro", "explain", "--constraints", "expert", "--steps", 1)[::2] == (0, "")


def test_explain_as_json(puzzle):
    record = puzzle("kakuro", "explain", *JSON, stdin=GOOD).record
    assert (list(record), record["grid"]) == (["name", "status", "steps", "grid"], SAMPLE_ROWS)
    assert {tuple(step) for step in record["steps"]} == {("rule", "text", "removed")}
    assert record["steps"][0]["removed"] == [{"x": 3, "y": 4, "digits": [1, 2, 3, 5, 6, 7, 8, 9]}]


def test_a_hint_goes_on_from_the_players_digits(puzzle):
    ran = puzzle("kakuro", "explain", "--steps", 1, stdin=part_filled(givens={(3, 4): 4}))
    assert ran == (0, "1. The 13 across at (2,4) has 4, which leaves 9 for (2,4).\n.94.\n****\n****\n.**.\n", "")


def test_a_hint_points_out_a_wrong_digit(puzzle):
    ran = puzzle("kakuro", "explain", "--steps", 1, *JSON, stdin=part_filled(givens={(3, 4): 4, (1, 3): 1}))
    assert (ran.code, ran.record["wrong"]) == (1, [{"x": 1, "y": 3}]) and "the 1 at (1,3) is wrong" in ran.err


def test_brief_draws_the_grid_once(puzzle):
    rows = puzzle("kakuro", "explain", "--brief", stdin=GOOD).out.splitlines()
    assert rows[-4:] == SAMPLE_ROWS and [row.split(".")[0] for row in rows[:-4]] == [
        str(n) for n in range(1, len(rows) - 3)
    ]


def test_explain_says_when_there_are_several_solutions(puzzle):
    ran = puzzle("kakuro", "explain", stdin=TWO)
    assert ran.code == 1 and "more than one solution" in ran.err


@pytest.mark.parametrize("form", Form)
def test_convert_a_batch_there_and_back(puzzle, form):
    there = puzzle("kakuro", "convert", "--to", form, stdin=GOOD + TWO)
    back = puzzle("kakuro", "convert", stdin=there.out)
    assert [essence(entry) for entry in read(back.out)] == [essence(SAMPLE), essence(square(2, 3))]


@pytest.mark.parametrize(("name", "form"), [("a.json", Form.JSON), ("a.kak", Form.KAK), ("a.kakuro", Form.BACKSLASH)])
def test_a_suffix_picks_the_format(puzzle, tmp_path, name, form):
    assert puzzle("kakuro", "convert", "-o", name, stdin=GOOD) == (0, "", "")
    assert (tmp_path / name).read_text() == written(SAMPLE, form)


def test_an_svg_has_the_clues_and_on_request_the_answer(puzzle, tmp_path):
    clues, digits = [str(run.total) for run in SAMPLE.runs], list("".join(SAMPLE_ROWS).replace(".", ""))
    named = written(SAMPLE._replace(name="<b>&\x1b"), Form.JSON)
    for options, expected in [
        (("convert",), clues),
        (("solve",), clues + digits),
        (("convert", "--answers"), 2 * clues + digits),
    ]:
        assert puzzle("kakuro", *options, "-o", "a.svg", stdin=named).code == 0
        assert sorted(svg_texts(tmp_path / "a.svg")) == sorted(expected)


def test_a_booklet_has_the_puzzles_and_then_their_answers(puzzle, tmp_path):
    def pages(*options):
        assert puzzle(*SMALL, "--count", 2, "--seed", 4, "-o", "a.pdf", *options).code == 0
        return PdfReader(tmp_path / "a.pdf").pages

    first, second = (page.extract_text() for page in pages())
    assert "Kakuro" in first and "Answers" in second and "Puzzle 2 · Easy" in first and "Puzzle 2" in second
    (only,) = pages("--no-answers", "--paper", "a4")
    assert round(only.mediabox.width) == 595


@pytest.mark.compiled
def test_long_jobs_give_the_same_on_any_number_of_processes(spawn, write):
    def output(*arguments):
        one, three = (spawn("kakuro", *arguments, "--jobs", jobs).communicate(timeout=60) for jobs in (1, 3))
        assert one == three
        return one[0]

    made = output("generate", "--count", 30, "--seed", 1, "--difficulty", "expert")
    grades = output("grade", "--constraints", write("many.jsonl", (made + b"{broken\n") * 20))
    assert grades == (b"expert\n" * 30 + b"error\n") * 20


@pytest.mark.parametrize("verb", [(), ("solve",), ("grade",), ("explain",), ("hint",), ("convert",)])
def test_the_puzzle_may_be_an_argument(puzzle, write, verb):
    path = write("k.json", GOOD)
    assert puzzle("kakuro", *verb, path) == puzzle("kakuro", *verb, "--constraints", path) != (0, "", "")
    assert "named twice" in puzzle("kakuro", *verb, path, "--constraints", path).err
