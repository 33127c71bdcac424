"""Every Boggle verb obeys the clock, Ctrl-C and a closed pipe, on one core and on several."""

import json
import os
import signal
import subprocess

import pytest

# A path has two ends and the board has three dead ends, so no path has every cell; but no breadth-first pass can tell.
HARD_BOARD = "/".join(["a##a##a", "a##a##a", *["aaaaaaa"] * 7])
HARD_WORD = "a" * HARD_BOARD.count("a")
MOST_SECONDS = 20  # Seconds: for a loaded machine, since these jobs would not end at all.

pytestmark = pytest.mark.compiled


@pytest.fixture
def hard(write):
    """Options for a list with one easy word and one that takes for ever. The title draws a note."""
    write("board.txt", f"A hard board\n{HARD_BOARD}\n")
    write("batch.txt", f"Hard boards\naa/aa\n{HARD_BOARD}\naa/ab\n")
    return ("--dict", write("words.txt", f"aaa\n{HARD_WORD}\n"))


def test_a_timeout_prints_the_words_so_far(puzzle, hard):
    ran = puzzle("boggle", *hard, "--board", HARD_BOARD, "--timeout", 0.2, "--format", "json")
    assert (ran.code, ran.record["status"], [word["word"] for word in ran.record["words"]]) == (3, "timeout", ["aaa"])
    assert "not proved complete" in ran.err


def test_check_gives_no_verdict_that_it_has_not_proved(puzzle, hard):
    assert puzzle("boggle", "check", *hard, "--board", HARD_BOARD, "--timeout", 0.1, HARD_WORD)[:2] == (3, "")


@pytest.mark.parametrize("verb", [("score",), ("solve", "--grid")])
def test_in_a_batch_the_clock_is_for_each_board(verb, puzzle, hard):
    ran = puzzle("boggle", *verb, "batch.txt", *hard, "--timeout", 0.2, "--format", "json")
    assert (ran.code, [record["status"] for record in ran.records]) == (3, ["solved", "timeout", "solved"])


ENDLESS = [
    ("solve", "--grid", "board.txt"),
    ("solve", "--grid", "batch.txt", "--jobs", 2),
    ("check", "--grid", "board.txt", HARD_WORD),
    ("score", "batch.txt", "--jobs", 1),
    ("generate", "--min-words", 2, "--count", 4, "--timeout", 600, "--jobs", 2),
    ("optimize", "--timeout", 600, "--jobs", 2),
]


@pytest.mark.parametrize("job", ENDLESS, ids=lambda job: job[0])
def test_ctrl_c(job, spawn, hard):
    child = spawn("boggle", *job, *hard, "--format", "json")
    child.stderr.readline()  # The title or the seed: it has started.
    with pytest.raises(subprocess.TimeoutExpired):
        child.wait(0.2)
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=MOST_SECONDS)
    assert (child.returncode, json.loads(out.splitlines()[-1])["status"]) == (130, "interrupted")
    assert b"Traceback" not in err


@pytest.mark.parametrize("job", [*ENDLESS, ("generate", "--count", 10**7)], ids=lambda job: job[0])
def test_a_closed_pipe_ends_the_job_silently(job, spawn, hard):
    child = spawn("boggle", *job, *hard, "--seed", 1)
    child.stdout.close()
    assert child.wait(MOST_SECONDS) == 0
    assert [line for line in child.stderr if b"as a title" not in line] == []


def test_score_answers_each_board_as_it_arrives(spawn, hard):
    child = spawn("boggle", "score", *hard, "--jobs", 2, stdin=subprocess.PIPE, bufsize=0)
    for board, totals in ((b"aa/aa", b"1\t1"), (b"ab/cd", b"0\t0")):
        child.stdin.write(board + b"\n")
        assert child.stdout.readline() == board + b"\t" + totals + b"\n"


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(("verb", "line"), [("solve", "aaa\t1\t1\t"), ("score", "aa/aa\t1\t1")])
def test_ctrl_c_keeps_the_boards_before_a_hard_one(verb, line, jobs, spawn, hard, write, tmp_path):
    write("long.txt", "Hard boards\n" + "aa/aa\n" * 50 + f"{HARD_BOARD}\naa/aa\n")
    child = spawn("boggle", verb, "long.txt", *hard, "--jobs", jobs, "-o", "part.txt")
    child.stderr.readline()
    with pytest.raises(subprocess.TimeoutExpired):
        child.wait(2)
    child.send_signal(signal.SIGINT)
    assert child.wait(MOST_SECONDS) == 130
    assert (tmp_path / "part.txt").read_text().count(line) >= 50
