"""`puzzle crossword`: solve, candidates and why."""

import os
import subprocess
import sys
from itertools import combinations

import pytest

from puzzlecli.crossword.fill.model import Model

SAMPLE_WORDS = "lens ton ac thaw at etch no snow"


@pytest.fixture
def crossword(puzzle, write):
    """Rows are parted by slashes, and words by spaces."""

    def run(rows, words, *options, verb="solve"):
        word_list = write("words.txt", "\n".join(words.split()))
        return puzzle("crossword", verb, "--dict", word_list, *options, stdin=rows.replace("/", "\n"))

    return run


@pytest.mark.parametrize("search", ["auto", "prefix", "propagate"])
@pytest.mark.parametrize("impl", ["list", "sorted", "dlb", "trie"])
def test_the_exercise_s_example(crossword, impl, search):
    ran = crossword("4/L+++/-+++/++-+/++++", SAMPLE_WORDS, "--impl", impl, "--search", search, "--best")
    assert (ran.code, ran.out) == (0, "LENS\n-TON\nAC-O\nTHAW\nScore: 22\n")
    assert ran.err == ""


def test_a_fill_s_record(crossword):
    record = crossword(".A./.#./...", "cat;60 cow;70 tie wee;40", "--best", "--format", "json").record
    assert (record["status"], record["grid"], record["score"]) == ("solved", ["CAT", "O#I", "WEE"], 220)
    assert (record["optimal"], record["bound"], record["objective"], record["rules"]) == (
        True,
        220,
        "words",
        "standard",
    )
    assert [tuple(entry.values()) for entry in record["entries"]] == [
        ("1A", "CAT", 60),
        ("3A", "WEE", 40),
        ("1D", "COW", 70),
        ("2D", "TIE", 50),
    ]


def test_repeats_are_allowed_only_on_a_course_board_or_on_request(crossword):
    refused = crossword("../..", "at to")
    assert (refused.code, refused.out) == (1, "") and "crossword why" in refused.err
    assert crossword("../..", "at to", "--repeats").out == "AT\nTO\nScore: 200\n"
    assert crossword("2/++/++", "at to").out == "AT\nTO\nScore: 4\n"
    assert crossword("2/++/++", "at to", "--no-repeats", "--count")[:2] == (1, "0\n")


def test_a_word_must_fill_its_slot(crossword):
    assert crossword("....", "kit kite", "--all").out == "KITE\nScore: 50\n"


def test_a_slot_that_alone_has_no_word_is_named(crossword):
    ran = crossword("Z..", "cat", "--format", "json")
    assert (ran.code, ran.record) == (1, {"status": "no_solution", "reason": "no word fits Z?? at 1A", "slots": ["1A"]})
    assert "Z?? at 1A" in ran.err


def test_a_given_entry_must_be_listed_only_under_course_rules(crossword):
    assert crossword("QXZ#...", "cat").out == "QXZ#CAT\nScore: 50\n"
    assert "not in the word list" in crossword("QXZ#...", "cat", "--rules", "course").err


def test_counts_say_whether_they_are_exact(crossword):
    count = ("...", "cat cot cut", "--count", "--format", "json")
    assert crossword(*count).record == {"status": "solved", "count": 3, "exact": True}
    assert crossword(*count, "--limit", 2).record == {"status": "solved", "count": 2, "exact": False}
    assert crossword(*count, "--limit", 4).record["exact"]


def test_a_count_passes_64_bits(crossword):
    assert crossword("/###/".join(["..."] * 45), "cat cot cut", "--count", "--repeats").out == f"{3**45}\n"


def test_words_can_be_left_out(crossword, write):
    options = ("--exclude", "C-at", "--exclude-from", write("banned.txt", "COT\n"), "--min-score", 50)
    assert crossword("...", "cat cot cut cit;49", "--all", *options).out == "CUT\nScore: 50\n"


def test_clear_and_region(crossword):
    assert crossword("DOG", "cat", "--clear").out == "CAT\nScore: 50\n"
    assert crossword("...#....", "cat", "--region", "1A").out == "CAT#....\nScore: 50\n"


def test_shared_letters_can_be_limited(crossword):
    assert crossword("....#....", "kite bite", "--max-shared", 2).code == 1
    assert crossword("....#....", "kite bite", "--max-shared", 3).code == 0


@pytest.mark.parametrize(
    "text",
    [
        "U 9\n",
        "points,letter\n9,U",
        "U,9,my favourite",
        "letter,points\r\nu,9\r\n",
        '"U";"9"',
        "U\t9\n".encode("utf-16"),
        "# mine\nU = 9",
        "Set 2\n\nU 9\nA 1",
    ],
)
def test_letter_points_as_people_save_them(crossword, write, text):
    ran = crossword("...", "cut cox", "--rules", "course", "--best", "--letter-points", write("points.txt", text))
    assert ran.out == "CUT\nScore: 13\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A 1\nB two", "line 2"),
        ("A,9,1", "line 1"),
        ("1,A,E,I", "line 1"),
        ("A 1\nA 2", "both 1 and 2"),
        ("Qu 10\nA 1", "may be a title"),
        ("", "no letter"),
    ],
)
def test_bad_letter_points(crossword, write, text, message):
    ran = crossword("...", "cat", "--letter-points", write("points.txt", text))
    assert ran.code == 2 and "points.txt" in ran.err and message in ran.err


@pytest.mark.parametrize(
    "options", [("--best", "--count"), ("--limit", 3), ("--region", "9A"), ("--all", "--scheduler", "x")]
)
def test_requests_that_make_no_sense(crossword, options):
    ran = crossword("...", "cat", *options)
    assert (ran.code, ran.out) == (2, "") and options[-2] in ran.err


def test_more_letters_than_a_mask_holds(crossword):
    letters = [chr(0x4E00 + number) for number in range(70)]
    ran = crossword(
        "../..", " ".join(letter * 2 for letter in letters), "--repeats", "--count", "--search", "propagate"
    )
    assert ran.out == "70\n" and "search by prefix" in ran.err


def test_a_wrong_fill_is_never_shown(crossword, monkeypatch):
    fills = Model.fills
    monkeypatch.setattr(Model, "fills", lambda self, letters: fills(self, letters[::-1]))
    ran = crossword("...", "cat")
    assert (ran.code, ran.out) == (2, "") and "failed verification" in ran.err


@pytest.mark.compiled
def test_a_time_limit_leaves_the_best_unproved(puzzle):
    ran = puzzle(
        "crossword", "--grid", "daily15", "--objective", "letters", "--best", "--timeout", 1, "--format", "json"
    )
    record = ran.record
    assert (ran.code, record["status"], record["optimal"]) == (3, "timeout", False)
    assert record["score"] < record["bound"] and "unproved" in ran.err


@pytest.mark.compiled
def test_a_themed_grid_fills_in_varied_and_repeatable_ways(puzzle):
    command = ("crossword", "--grid", "themed15", "--variety", 3, "--format", "json", "--seed", 7)
    ran = puzzle(*command)
    fills = [{entry["word"] for entry in record["entries"]} for record in ran.records]
    assert len(fills) == 3 and ran == puzzle(*command)
    assert all(3 <= len(one & other) <= 3 + (len(one) - 3) // 2 for one, other in combinations(fills, 2))


@pytest.mark.compiled
@pytest.mark.parametrize(
    "options", [("--grid", "daily15"), ("--grid", "given4", "--count"), ("--grid", "sample", "--best")]
)
def test_the_vector_and_portable_scans_agree(options):
    def output(*arguments, **environment):
        command = [sys.executable, "-m", "puzzlecli", *arguments]
        return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=True).stdout

    command = ("crossword", *options, "--search", "propagate", "--jobs", "1")
    assert "portable" in output("--version", PUZZLECLI_PORTABLE="1")
    assert output(*command, PUZZLECLI_PORTABLE="1") == output(*command)


def test_candidates(crossword):
    words = "cat;60 cow;70 tie wee;40 dog;90"
    ran = crossword(".../.#./...", words, "--slot", "1a", verb="candidates")
    assert (ran.code, ran.out) == (0, "COW\t70\nCAT\t60\n")
    ran = crossword(".../.#./...", words, "--slot", "1A", "--limit", 1, "--format", "json", verb="candidates")
    assert ran.record == {"status": "solved", "slot": "1A", "word": "COW", "score": 70}
    assert crossword("D../.#./...", words, "--slot", "1A", verb="candidates")[:2] == (1, "")


@pytest.mark.compiled
def test_candidates_that_time_left_undecided_are_listed(puzzle):
    ran = puzzle("crossword", "candidates", "--grid", "daily15", "--slot", "1A", "--timeout", 0.2, "--format", "json")
    *proved, last = ran.records
    assert (ran.code, last["status"]) == (3, "timeout") and last["undecided"][0] in ran.err
    assert not {record["word"] for record in proved} & set(last["undecided"])


def test_why(crossword):
    assert crossword("..T/##./##.", "cat dog", verb="why")[:2] == (
        1,
        "conflict\t2D\nreason\tno word fits T?? at 2D\n",
    )
    record = crossword("Z..#...", "cat dog", "--format", "json", verb="why").record
    assert (record["status"], record["conflict"], record["minimal"]) == ("no_solution", ["1A"], True)
    assert record["repairs"][0].pop("fill") in (["CAT#DOG"], ["DOG#CAT"])
    assert record["repairs"][0] == {
        "kind": "letters",
        "text": "clear the Z at row 1 column 1",
        "cells": [{"row": 1, "column": 1}],
        "min_score": None,
        "grid": ["...#..."],
    }
    assert crossword("...", "cat", verb="why")[:2] == (0, "The grid can be filled.\n")


def test_why_marks_the_conflict_on_the_grid(crossword):
    out = crossword("Z..#...", "cat dog", "--format", "rich", verb="why").out
    assert "*Z*│* *│* *│███│   " in out and "clear the Z" in out
