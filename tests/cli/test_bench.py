import json
import os
import random
import signal
from xml.etree import ElementTree

import pytest

IMPLS = ["list", "sorted", "dlb", "trie"]
KEYS = "board impl search status seconds nodes lookups fastest slowest runs cap width height"


@pytest.fixture
def bench(puzzle, write):
    rng = random.Random(6)
    write("few.txt", "\n".join("".join(rng.choices("aeinrst", k=rng.randint(2, 4))) for _ in range(400)))
    write("open.txt", "3\n+++\n+++\n+++\n")
    write("stuck.txt", "3\n+++\n++q\n+++\n")
    return lambda *arguments: puzzle("bench", "--dict", "few.txt", "--runs", 2, "--timeout", 60, *arguments)


@pytest.mark.parametrize(("board", "status"), [("open.txt", "solved"), ("stuck.txt", "no_solution")])
def test_every_dictionary_visits_the_same_nodes_as_the_solver_does(bench, puzzle, board, status):
    ran = bench("--grid", board, "--format", "json")
    *by_prefix, auto = ran.records
    assert ran.code == 0
    assert [(row["search"], row["impl"]) for row in ran.records] == [*(("prefix", i) for i in IMPLS), ("auto", None)]
    assert {(row["board"], row["status"], row["runs"]) for row in ran.records} == {(board, status, 2)}
    assert all(0 < row["fastest"] <= row["seconds"] <= row["slowest"] for row in ran.records)
    assert list(auto) == KEYS.split()
    ((nodes, lookups),) = {(row["nodes"], row["lookups"]) for row in by_prefix}
    assert lookups >= nodes > 9
    solved = puzzle("crossword", "--dict", "few.txt", "--grid", board, "--search", "prefix", "--jobs", 1, "--stats")
    assert f"nodes\t{nodes}\n" in solved.err


def test_boggle_too_visits_the_same_nodes_with_every_dictionary(bench, write):
    write("two.txt", "tea/rin\nsr/at\n")
    rows = bench("--puzzle", "boggle", "--grid", "two.txt", "--size", "3x4", "--format", "json").records
    assert [(row["board"], row["impl"]) for row in rows] == [
        (board, impl) for board in ("two.txt #1", "two.txt #2", "rolled 3x4") for impl in IMPLS
    ]
    assert len({(row["board"], row["nodes"], row["lookups"]) for row in rows}) == 3
    assert all(row["nodes"] > 4 and row["status"] == "solved" for row in rows)


@pytest.mark.compiled
def test_kakuro_is_timed_by_size(puzzle):
    ran = puzzle("bench", "--puzzle", "kakuro", "--constraints", "mistyped", "--size", 6, "--runs", 1)
    assert [(row[0], *row[2:4]) for row in ran.fields] == [
        (board, search, status)
        for board, status in (("mistyped", "no_solution"), ("expert 6x6", "solved"))
        for search in ("first", "unique")
    ]


def test_with_no_board_it_takes_bundled_ones_of_growing_size(bench):
    rows = bench("--impl", "dlb", "--timeout", 0.01, "--format", "json").records
    assert sorted({row["width"] for row in rows}) == [3, 4, 5, 6, 7, 8]
    assert {row["impl"] for row in rows} == {"dlb", None}


def test_a_capped_run_has_no_seconds(bench):
    ran = bench("--grid", "open.txt", "--impl", "list", "--timeout", "1e-9")
    assert (ran.code, ran.fields[0][:5]) == (0, ["open.txt", "list", "prefix", "timeout", "-"])


def test_the_table_and_the_graph(bench, tmp_path):
    ran = bench("--grid", "stuck.txt", "--size", 2, "--format", "rich", "--plot", "growth.svg")
    assert "stuck.txt  3x3, no solution" in ran.out
    assert {*IMPLS, "auto", "2x2", "3x3"} <= set(ElementTree.parse(tmp_path / "growth.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--plot", "growth.png"), "--plot"),
        (("--plot", "nowhere/growth.svg"), "nowhere/growth.svg"),
        (("--grid", "open.txt", "--grid", "missing.txt"), "missing.txt"),
        (("--size", "0x3"), "--size"),
        (("--runs", 0), "--runs"),
        (("--puzzle", "kakuro"), "--dict"),
    ],
)
def test_bad_usage_is_found_before_anything_is_timed(bench, arguments, named):
    ran = bench(*arguments)
    assert (ran.code, ran.out) == (2, "")
    assert named in ran.err


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_keeps_the_rows_that_are_complete(bench, spawn, tmp_path):
    arguments = ("--dict", "few.txt", "--grid", "open.txt", "--runs", 20, "--format", "json", "--plot", "growth.svg")
    endless = [part for side in range(5, 100) for part in ("--size", f"4x{side}")]
    child = spawn("bench", *arguments, *endless)
    first = json.loads(child.stdout.readline())
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=60)
    assert (child.returncode, first["status"]) == (130, "solved")
    assert json.loads(out.splitlines()[-1]) == {"status": "interrupted"}
    assert b"interrupted after" in err
    assert (tmp_path / "growth.svg").read_bytes().endswith(b"</svg>\n")
