"""What every command promises: errors, files written whole, time limits, Ctrl-C and closed pipes."""

import json
import os
import signal
import subprocess

import pytest

ENDLESS = {
    "all": ("crossword", "--grid", "open4", "--all"),
    "best": ("crossword", "--grid", "daily15", "--best"),
    "count": ("crossword", "--grid", "daily15", "--count"),
    "variety": ("crossword", "--grid", "daily15", "--variety", 10**6),
    "candidates": ("crossword", "candidates", "--grid", "daily15", "--slot", "1A"),
    "why": ("crossword", "why", "--grid", "open8"),
}
SPEAKS_EARLY = ["all", "best", "variety", "candidates"]


@pytest.mark.parametrize("command", ["boggle", "kakuro", "crossword"])
def test_a_missing_file_is_named_on_both_streams(puzzle, command):
    ran = puzzle(command, "--constraints" if command == "kakuro" else "--grid", "nowhere.txt", "--format", "json")
    assert (ran.code, ran.record["status"]) == (2, "error")
    assert "nowhere.txt" in ran.record["error"] and ran.record["error"] in ran.err


@pytest.mark.parametrize("command", ["boggle", "kakuro", "crossword"])
def test_an_empty_pipe_is_an_error(puzzle, command):
    assert puzzle(command, stdin="")[:2] == (2, "")


def test_without_a_puzzle_the_sample_is_solved_and_said_to_be(puzzle):
    ran = puzzle("kakuro")
    assert ran.out == ".94.\n2739\n1827\n.51.\n" and "sample" in ran.err


def test_a_usage_error_has_a_record_too(puzzle):
    ran = puzzle("kakuro", "--format", "json", "--colour")
    assert (ran.code, ran.record["status"]) == (2, "error") and "puzzle kakuro solve --help" in ran.err


def test_control_characters_in_a_file_name_are_spelt_out(puzzle):
    assert "\\x1b[2J[red]" in puzzle("crossword", "--grid", "\x1b[2J[red]").err


def test_a_failed_job_leaves_the_old_file(puzzle, write):
    old, words = write("fill.txt", "precious"), write("words.txt", "cat")
    assert puzzle("crossword", "--dict", words, "-o", old, stdin="Z..").code == 1
    assert old.read_text() == "precious"
    assert puzzle("crossword", "--dict", words, "-o", old, stdin="...")[:2] == (0, "")
    assert old.read_text() == "CAT\nScore: 50\n"


def test_an_unwritable_path_fails_before_the_search(puzzle):
    ran = puzzle(*ENDLESS["count"], "-o", "no/such/folder.txt")
    assert ran.code == 2 and "no/such/folder.txt" in ran.err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_on_stdout_is_an_error(spawn):
    with open("/dev/full", "w") as full:
        child = spawn("kakuro", "--constraints", "sample", stdout=full)
    assert b"stdout: cannot be written" in child.stderr.read() and child.wait() == 2


@pytest.mark.compiled
@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("name", ENDLESS)
def test_a_time_limit_is_obeyed(puzzle, name, jobs):
    ran = puzzle(*ENDLESS[name], "--jobs", jobs, "--timeout", 0.1, "--format", "json")
    assert (ran.code, ran.records[-1]["status"]) == (3, "timeout")


@pytest.mark.compiled
@pytest.mark.parametrize("name", SPEAKS_EARLY)
def test_ctrl_c_ends_with_a_record(spawn, name):
    child = spawn(*ENDLESS[name], "--jobs", 2, "--format", "json", bufsize=0)
    (child.stderr if name == "best" else child.stdout).readline()
    child.send_signal(signal.SIGINT)
    out, err = child.communicate(timeout=20)
    assert (child.returncode, json.loads(out.splitlines()[-1])["status"]) == (130, "interrupted")
    assert b"Traceback" not in err


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["all", "count", "candidates"])
def test_a_closed_pipe_ends_the_command_quietly(spawn, name):
    child = spawn(*ENDLESS[name], "--jobs", 2)
    child.stdout.close()
    assert (child.stderr.read(), child.wait(20)) == (b"", 0)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("locale", "corner"), [("C", "+"), ("C.UTF-8", "┌")])
def test_a_terminal_gets_a_drawing_that_it_can_show(spawn, write, locale, corner):
    ours, terminal = os.openpty()
    environment = {name: value for name, value in os.environ.items() if name not in ("PYTHONUTF8", "PYTHONIOENCODING")}
    files = ("--grid", write("grid.txt", "..."), "--dict", write("words.txt", "cat"))
    assert spawn("crossword", *files, stdout=terminal, env=environment | {"LC_ALL": locale}).wait(20) == 0
    shown = os.read(ours, 4096).decode()
    os.close(ours), os.close(terminal)
    assert corner in shown and shown.isascii() == (locale == "C")


def test_files_may_be_arguments_as_the_exercises_type_them(puzzle, write):
    words, grid = write("words.txt", "cat\n").name, write("grid", "...\n").name
    assert puzzle("crossword", words, grid).out == puzzle("crossword", words, "--grid", grid).out == "CAT\nScore: 50\n"
    assert puzzle("crossword", "--count", grid, "--dict", words).out == "1\n"
    assert puzzle("boggle", words, write("check", "ca\ntx\n")).out == "cat\t1\t2\tRW\n"
    assert puzzle("kakuro", "sample").out.startswith(".94.")
    assert "Missing argument" in puzzle("boggle", "check").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["kakuro", "slove"], "Did you mean 'solve'?"),
        (["kakuro", "nowhere.json"], "nowhere.json: no such file"),
        (["kakuro", "sample", "--constraints", "sample"], "named twice"),
        (["boggle", "words", "sample", "sample"], "not 3 files"),
        (["kakuro", "sample", "--watch"], "--watch: needs a terminal"),
    ],
)
def test_arguments_that_make_no_sense(puzzle, arguments, cause):
    ran = puzzle(*arguments)
    assert ran.code == 2 and cause in ran.err


def test_a_second_value_for_an_option_that_takes_one_draws_a_warning(puzzle):
    ran = puzzle("dict", "search", "c?t", "--limit", 5, "--dict", "words", "--dict", "words", "--limit", 1)
    assert (len(ran.fields), ran.err) == (1, "puzzle: --limit takes one value, so only the last was used\n")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_is_told_what_a_silent_pipe_is_holding_up(spawn):
    ours, terminal = os.openpty()
    child, said = spawn("kakuro", stdin=subprocess.PIPE, stderr=terminal), b""
    os.close(terminal)
    while b"waiting for a puzzle on stdin" not in said:
        said += os.read(ours, 4096)
    assert child.communicate(b"\\ \\ \\\n\\4 1 _\n", timeout=20)[0] == b"13\n"
    os.close(ours)
