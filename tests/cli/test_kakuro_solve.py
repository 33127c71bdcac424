import json
import signal
import time
from importlib import import_module

import pytest

from puzzlecli.kakuro import solver
from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.kernels.marks import marks_of
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, board, small_puzzle, square


def line(puzzle):
    return written(puzzle, Form.JSON)


GOOD, TWO, NONE, ENDLESS = line(SAMPLE), line(square(2, 3)), line(board("mistyped")), line(square(7, 35))
SOLUTION = ".94.\n2739\n1827\n.51.\n"
JSON = ("--format", "json")


def test_a_file_a_pipe_a_name_and_a_url_give_the_same_grid(puzzle, write):
    for source in (write("k.json", GOOD), "-", "sample", written(SAMPLE, Form.URL).strip()):
        assert puzzle("kakuro", "--constraints", source, stdin=GOOD) == (0, SOLUTION, "")
    assert puzzle("kakuro", "solve", stdin=GOOD) == (0, SOLUTION, "")


def test_with_no_puzzle_it_solves_the_sample_and_says_so(puzzle):
    ran = puzzle("kakuro")
    assert (ran.code, ran.out) == (0, SOLUTION) and "sample" in ran.err


@pytest.mark.parametrize(
    ("options", "more"), [((), {}), (("--unique",), {"unique": True}), (("--count",), {"count": 1, "exact": True})]
)
def test_the_record(puzzle, options, more):
    expected = {"name": None, "status": "solved", "grid": SAMPLE_ROWS, **more}
    assert puzzle("kakuro", *options, *JSON, stdin=GOOD).record == expected
    assert puzzle("kakuro", *options, *JSON, stdin=GOOD * 2).records == [expected] * 2


def test_a_second_solution_is_shown(puzzle):
    ran = puzzle("kakuro", "--unique", stdin=TWO)
    assert ran.code == 1 and sorted(ran.out.strip().split("\n\n")) == ["12\n21", "21\n12"]
    assert "differ at (1,2), (2,2), (1,1) and (2,1)" in ran.err
    record = puzzle("kakuro", "--unique", *JSON, stdin=TWO).record
    assert list(record) == ["name", "status", "grid", "unique", "other", "differences"]
    assert (record["status"], record["unique"], len(record["differences"])) == ("multiple", False, 4)


def test_no_solution_says_where_to_look(puzzle):
    ran = puzzle("kakuro", stdin=NONE)
    assert (ran.code, ran.out) == (1, "") and "13 across at (1,3) to 12" in ran.err
    assert puzzle("kakuro", "--count", stdin=NONE)[:2] == (1, "0\n")
    record = puzzle("kakuro", *JSON, stdin=NONE).record
    assert list(record) == ["name", "status", "grid", "reason", "conflict", "repairs", "wrong"]
    assert {"x": 1, "y": 3, "length": 4, "direction": 1, "sum": 12} in record["repairs"]


def test_counts_and_limits(puzzle):
    assert puzzle("kakuro", "--count", stdin=TWO) == (0, "2\n", "")
    ran = puzzle("kakuro", "--count", "--limit", 7, *JSON, stdin=ENDLESS)
    assert (ran.code, ran.record["count"], ran.record["exact"]) == (0, 7, False) and "--limit" in ran.err


@pytest.mark.parametrize(
    "options", [("--unique", "--count"), ("--limit", 3), ("--count", "-o", "a.svg"), ("--jobs", 0)]
)
def test_bad_usage(puzzle, options):
    ran = puzzle("kakuro", *options, *JSON, stdin=GOOD)
    assert (ran.code, list(ran.record), ran.record["status"]) == (2, ["status", "error"], "error")


@pytest.mark.parametrize("verb", ["solve", "grade", "explain", "convert"])
@pytest.mark.parametrize("content", ["", '{"width": 4', b"\x00\xff\x13" * 50])
def test_bad_input_names_the_file(puzzle, write, verb, content):
    ran = puzzle("kakuro", verb, "--constraints", write("x[red]y.txt", content))
    assert (ran.code, ran.out) == (2, "") and "x[red]y.txt" in ran.err


def test_every_puzzle_of_a_batch_has_its_record_and_the_most_severe_sets_the_exit_code(puzzle):
    ran = puzzle("kakuro", "--unique", stdin=GOOD + NONE + "{oops\n" + TWO + GOOD)
    assert (ran.code, ran.out) == (2, f"{SOLUTION}\nno_solution\n\nerror\n\nmultiple\n\n{SOLUTION}")
    assert "mistyped: no solution" in ran.err and "stdin, line 3" in ran.err and "puzzle 4: more than" in ran.err
    assert puzzle("kakuro", stdin=GOOD + NONE).code == 1


@pytest.mark.compiled
def test_each_puzzle_of_a_batch_has_its_own_time_limit(puzzle):
    ran = puzzle("kakuro", "--count", "--timeout", 0.3, *JSON, stdin=ENDLESS + NONE + TWO)
    assert ran.code == 3 and "unproved" in ran.err
    expected = [("timeout", False), ("no_solution", True), ("solved", True)]
    assert [(record["status"], record["exact"]) for record in ran.records] == expected


@pytest.mark.compiled
@pytest.mark.parametrize("options", [("solve",), ("--unique",), ("--count", "--limit", 500), ("grade",)])
def test_a_batch_does_not_depend_on_jobs(puzzle, options):
    text = "".join(line(small_puzzle(seed)) + line(board("large")) for seed in range(40))
    alone = puzzle("kakuro", *options, *JSON, "--jobs", 1, stdin=text)
    assert len(alone.records) == 80 and puzzle("kakuro", *options, *JSON, "--jobs", 3, stdin=text) == alone


@pytest.mark.parametrize("options", [("solve",), ("--unique",), ("--count",), ("grade",), ("explain",)])
def test_a_wrong_answer_is_never_shown(puzzle, monkeypatch, options):
    monkeypatch.setattr(solver, "marks_of", lambda given: marks_of(square(4, 10)))
    monkeypatch.setattr(import_module("puzzlecli.kakuro.solve.counting"), "marks_of", solver.marks_of)
    ran = puzzle("kakuro", *options, stdin=GOOD)
    assert (ran.code, ran.out) == (2, "") and "failed verification" in ran.err


def test_a_failure_keeps_the_old_file(puzzle, write):
    old = write("old.txt", "keep me")
    assert (puzzle("kakuro", "-o", old, stdin=NONE).code, old.read_text()) == (1, "keep me")
    assert (puzzle("kakuro", "-o", old, stdin=GOOD).code, old.read_text()) == (0, SOLUTION)


def test_stats_go_to_stderr(puzzle):
    ran = puzzle("kakuro", "--stats", stdin=GOOD)
    assert ran.out == SOLUTION and {"solve seconds", "nodes"} <= {row.split("\t")[0] for row in ran.err.splitlines()}


@pytest.mark.compiled
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_the_count_so_far(spawn, write, jobs):
    path = write("k.json", ENDLESS.replace("{", '{"note": "its warning shows that the search is about to start", ', 1))
    child = spawn("kakuro", "--constraints", path, "--count", "--jobs", jobs, *JSON)
    assert b"unknown key" in child.stderr.readline()
    time.sleep(0.7)
    child.send_signal(signal.SIGINT)
    record = json.loads(child.communicate(timeout=20)[0])
    assert (child.returncode, record["status"], record["exact"]) == (130, "interrupted", False) and record["count"] > 0


@pytest.mark.compiled
def test_ctrl_c_keeps_the_puzzles_made_so_far(spawn):
    child = spawn("kakuro", "generate", "--count", 10**6, "--seed", 1, "--jobs", 2)
    child.stdout.peek(1)
    child.send_signal(signal.SIGINT)
    assert {json.loads(made)["width"] for made in child.stdout} == {9}
    assert child.wait(timeout=20) == 130 and b"interrupted after" in child.stderr.read()


@pytest.mark.parametrize(
    "arguments",
    [
        ("--constraints", "endless.json", "--count", "--jobs", 2),
        ("--constraints", "many.jsonl", "--jobs", 2),
        ("generate", "--count", 10**6, "--seed", 1, "--jobs", 2),
        ("explain", "--constraints", "newspaper"),
    ],
)
@pytest.mark.compiled
def test_a_closed_pipe_ends_it_silently(spawn, write, arguments):
    write("endless.json", ENDLESS), write("many.jsonl", GOOD * 5000)
    child = spawn("kakuro", *arguments)
    child.stdout.close()
    assert (child.wait(timeout=30), child.stderr.read()) == (0, b"")
