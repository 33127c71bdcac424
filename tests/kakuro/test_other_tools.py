"""Spellings from other tools, and files that must not lose anything when they are converted in place."""

import json
import os
import signal

import pytest
from hypothesis import given

from puzzlecli import InputError, kakuro
from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.writing import written
from tests.kakuro.cases import SAMPLE, essence, open_grid, read, respelt
from tests.kakuro.test_formats import BACKSLASH, KAK, LINE, PZPRV3, RECORD, any_puzzles, changed, essences, fault

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")


@pytest.mark.parametrize("block", ["-1", "x", "#"])
@pytest.mark.parametrize("separator", [" ", ",", "\t", " | "])
@given(any_puzzles)
def test_each_spelling_of_a_block_reads_back(block, separator, puzzle):
    if any(run.total for run in puzzle.runs if run.direction == 2 and run.y == puzzle.height) or block != "#":
        text = respelt(written(puzzle, Form.BACKSLASH), block, "_", separator)
        assert essences(read(f"{text}\n{text}")) == [essence(puzzle)] * 2


@pytest.mark.parametrize("white", ["-", "", "_"])
@pytest.mark.parametrize("rules", [(), (1,), range(6)])
def test_a_table_with_pipes_and_rules(white, rules):
    rows = [f"| {row} |\n" for row in respelt(BACKSLASH, "x", white, " | ").splitlines()] + [""]
    text = "".join("|---|:-:|---|---|---|\n" * (number in rules) + row for number, row in enumerate(rows))
    assert essences(read(f"{text}\n{text}")) == [essence(SAMPLE)] * 2


def test_padded_commas_and_a_tables_empty_rows():
    assert essences(read(respelt(BACKSLASH, "x", "-", " , "))) == [essence(SAMPLE)]
    assert essences(read(respelt(BACKSLASH, "x", "-", "|") + "||||\n" * 2)) == [essence(SAMPLE)]


def test_a_top_row_of_nothing_but_hashes_is_kept():
    assert read("# # #\n# # #\n# 1\\ 2\\\n\\3 _ _\n")[0].height == 3


@pytest.mark.parametrize("comment", ["# 12:30", "# # # # #", "# 5", "# x", "# \\21 _ _ _ _", "# \\ \\ 29\\ 10\\ \\"])
@pytest.mark.parametrize("place", [0, 5])
def test_a_comment_is_still_no_row(comment, place):
    rows = BACKSLASH.splitlines()
    assert essences(read("\n".join([*rows[:place], comment, *rows[place:]]))) == [essence(SAMPLE)]


def test_a_title_with_a_hash_is_still_a_title():
    assert essences(read("Puzzle # 1\n" + BACKSLASH)) == [essence(SAMPLE)]


def test_pzprv3_has_rows_first_and_the_players_digits():
    text = 'pzprv3.1\nkakuro\n1\n3\n0 -1 1 2\n-1 3,-1 . .\n. 1 .[2,,,]\ninfo:{\n "metadata": {}\n}\n'
    first, second = read(text + PZPRV3)
    assert (first.width, first.height, first.givens, kakuro.solve(first).grid) == (3, 1, {(2, 1): 1}, [".12"])
    assert essence(second) == essence(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("kakuro", "sudoku", 'line 2: this pzprv3 file holds "sudoku"'),
        ("4\n4", "201\n4", "line 3: width and height must be from 1 to 200"),
        ("4\n4", "4\nfour", 'line 4: "four" is not a number of columns'),
        ("13,3", "13", 'line 6: cell 2: "13" is not "across,down"'),
        ("21 .", "21", "line 7: this row has 4 cells"),
        ("21 .", "99 .", "line 7: cell 1: the 99 across"),
        ("\n. . . .\n", "\n", "ends too soon"),
    ],
)
def test_a_faulty_pzprv3_file(old, new, message):
    assert message in fault(PZPRV3.replace(old, new, 1))


@pytest.mark.parametrize("frame", ["{}", "{0}\n{0}\n", "[{}]"])
@pytest.mark.parametrize("verb", ["solve", "grade", "explain", "convert", "hint"])
def test_json_is_refused_just_past_the_nesting_limit(puzzle, frame, verb):
    def error(depth):
        inner = depth - 1 - frame.startswith("[")
        text = frame.format(changed(extra=None).replace("null", "[" * inner + "]" * inner))
        return puzzle("kakuro", verb, stdin=text).err

    assert "limit of 100" not in error(100) and all("limit of 100" in error(depth) for depth in (101, 151, 9000))


NAMED = SAMPLE._replace(name="Monday", givens={(2, 4): 9})


@pytest.mark.parametrize(
    ("name", "text", "to", "lost"),
    [
        ("k.json", changed(author="me"), None, 'the key "author"'),
        ("k.json", changed(status="draft"), None, 'the key "status"'),
        ("k.json", json.dumps([RECORD, RECORD | {"id": 2}]), None, 'the key "id"'),
        ("k.jsonl", LINE + LINE.replace('"sum"', '"note": 1, "sum"', 1), None, 'the key "note"'),
        ("k.jsonl", LINE + LINE + "# the end\n", None, "comment on line 3"),
        ("k.jsonl", "Monday\n" + LINE, None, "above line 2"),
        ("k.jsonl", LINE + LINE.replace("13", "99"), None, "impossible"),
        ("k.kak", "# name: Monday\n" + KAK, None, "the name"),
        ("k.kakuro", "Monday\n" + BACKSLASH, None, "title on line 1"),
        ("k.kakuro", BACKSLASH + "# by me\n", None, "comment on line 6"),
        ("k.txt", written(NAMED, Form.JSON), "url", "the name and the given digits"),
        ("k.txt", changed(name="two\nlines"), "backslash", "the name"),
        ("k.txt", PZPRV3 + "info:{}\n", None, "notes and history"),
        ("k.svg", LINE, None, "can be read"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_file_is_not_converted_in_place_if_anything_would_be_lost(puzzle, write, name, text, to, lost):
    path = write(name, text)
    ran = puzzle("kakuro", "convert", path, "-o", path, *(["--to", to] if to else []))
    assert ran.code == 2 and lost in ran.err.rpartition("also an input")[2]
    for given_as in (path, [path]):
        with pytest.raises(InputError, match="also an input"):
            kakuro.convert(given_as, to=to).save(path)
    assert path.read_text() == text


@pytest.mark.parametrize("to", ["json", "backslash"])
@pytest.mark.parametrize("copies", [1, 2])
def test_a_file_that_comes_through_whole_is_converted_in_place(puzzle, write, to, copies):
    path = write("k.txt", "\n".join([written(NAMED, Form.BACKSLASH)] * copies))
    assert puzzle("kakuro", "convert", path, "--to", to, "-o", path) == (0, "", "")
    assert [(each.name, essence(each)) for each in kakuro.read_all(path)] == [("Monday", essence(NAMED))] * copies


def test_part_of_a_batch_does_not_replace_it(write):
    path = write("k.jsonl", LINE * 3)
    batch = kakuro.convert(path)
    for part in (next(batch), batch):
        with pytest.raises(InputError, match="other puzzles"):
            part.save(path)
    assert path.read_text() == LINE * 3


@pytest.mark.compiled
@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_keeps_the_counts_that_were_finished(spawn, write, tmp_path):
    batch = write("b.kak", "\n".join([KAK, KAK.replace("F6", "F60"), written(open_grid(12, 0.1), Form.KAK)]))
    child = spawn("kakuro", batch, "--count", "--jobs", 1, "-o", "part.txt", bufsize=0)
    while b"impossible" not in (line := child.stderr.readline()):
        assert line
    child.send_signal(signal.SIGINT)
    assert child.wait(20) == 130 and (tmp_path / "part.txt").read_text().split()[:2] == ["1", "error"]
