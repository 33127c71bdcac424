"""What the process skips in order to start and end quickly must never be missed."""

import os
import subprocess
import sys

import pytest

UNCLOSED_LOG = """from puzzlecli import Trie
log = open("log.txt", "w")
log.write("never flushed")
class Mine(Trie):
    pass
"""


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "puzzlecli", *arguments]
    lines = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True).stderr
    return {line.rpartition("|")[2].strip() for line in lines.splitlines()}


@pytest.mark.parametrize("puzzle", ["boggle", "kakuro", "crossword"])
def test_a_sample_loads_no_heavy_library(puzzle):
    loaded = imported_by(puzzle, "sample")
    assert "typer._click.core" in loaded
    assert not loaded & {"typer.main", "rich", "charset_normalizer", "reportlab"}


@pytest.mark.parametrize(("typed", "offered"), [("kakuro g", "generate grade"), ("crossword --se", "--seed --search")])
def test_the_shell_completes_verbs_and_flags(spawn, typed, offered):
    asking = {"_PUZZLE_COMPLETE": "complete_bash", "COMP_WORDS": f"puzzle {typed}", "COMP_CWORD": "2"}
    assert spawn(env=os.environ | asking).communicate()[0].decode().split() == offered.split()


def test_the_rest_of_typer_loads_for_help_and_for_a_bad_value(spawn):
    assert b"--install-completion" in spawn("--help").communicate()[0]
    assert b"must be at least 1" in spawn("kakuro", "--limit", 0).communicate()[1]


def test_a_file_that_a_user_s_class_left_open_is_still_written(spawn, write, tmp_path):
    write("mine.py", UNCLOSED_LOG)
    assert spawn("dict", "lookup", "a", "--dict", write("words.txt", "a\n"), "--impl", "mine.py:Mine").wait() == 0
    assert (tmp_path / "log.txt").read_text() == "never flushed"
