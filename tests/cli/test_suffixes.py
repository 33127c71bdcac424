"""A file that `-o` writes is what its suffix says."""

import csv
from pathlib import Path

import pytest

from puzzlecli import InputError, boggle, crossword
from puzzlecli.text.printable import without_formulas

BOARD = ["--dict", "words", "--board", "rwkb/tasl/ytik/eaan"]


@pytest.fixture(autouse=True)
def _files(write):
    write("words", "rain\ntail\n")
    write("grid", "....\n")
    write("boards", "rwkb/tasl/ytik/eaan\nra/ni\n")
    write("=red.txt", "rain =1+1 @sum(a) -a+b +cmd\n")


def table(name):
    with open(name, newline="", encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="," if name.endswith(".csv") else "\t"))


@pytest.mark.parametrize("suffix", ["html", "PNG", "jpz", "docx", "csv"])
@pytest.mark.parametrize("command", [["crossword", "words", "grid"], ["kakuro", "sample"], ["boggle", "generate"]])
def test_another_programs_suffix_is_refused_with_ours(puzzle, command, suffix):
    ran = puzzle(*command, "-o", f"x.{suffix}")
    assert ran.code == 2 and ".pdf" in ran.err and not Path(f"x.{suffix}").exists()


@pytest.mark.parametrize(
    ("command", "header", "last"),
    [
        (["boggle", *BOARD], "word x y path", "tail 1 3 RSE"),
        (["boggle", "words", "boards"], "board word x y path", "ra/ni rain 1 2 RDL"),
        (["boggle", "score", "boards", "--dict", "words"], "board words score", "ra/ni 1 1"),
        (["boggle", "check", "rain", *BOARD], "word verdict points", "rain valid 1"),
        (["boggle", "round", "=red.txt", *BOARD], "kind player word verdict points", "score '=red   1"),
        (["dict", "search", "r*", "--dict", "words"], "word score", "rain 50"),
        (
            ["crossword", "candidates", "--grid", "grid", "--dict", "words", "--slot", "1A"],
            "slot word score",
            "1A TAIL 50",
        ),
    ],
)
def test_a_csv_has_a_header_and_rows_of_its_width(puzzle, command, header, last):
    assert puzzle(*command, "-o", "t.csv").code == 0
    rows = table("t.csv")
    assert (" ".join(rows[0]), " ".join(rows[-1]), {len(row) for row in rows}) == (header, last, {len(rows[0])})


def test_timings_and_grades_are_tables_too(puzzle, write):
    puzzle("bench", "--dict", "words", "--grid", "grid", "--runs", 1, "--impl", "dlb", "-o", "t.csv")
    header, *rows = table("t.csv")
    assert header[:2] == ["board", "impl"] and rows and {len(row) for row in rows} == {len(header)}
    book = "".join(puzzle("kakuro", "convert", name, "--format", "json").out for name in ("sample", "mistyped"))
    puzzle("kakuro", "grade", write("book", book), "-o", "t.csv")
    assert [row[1] for row in table("t.csv")] == ["status", "solved", "no_solution"]


def test_a_boggle_csv_reads_back(puzzle):
    puzzle("boggle", *BOARD, "-o", "t.csv")
    assert puzzle("boggle", "verify", "t.csv", *BOARD).out == "correct\n"


@pytest.mark.parametrize("name", ["r.tsv", "r.csv"])
def test_no_cell_is_a_formula(puzzle, name):
    puzzle("boggle", "round", "=red.txt", *BOARD, "-o", name)
    cells = [cell for row in table(name) for cell in row]
    assert "'=red" in cells and "'@sum(a)" in cells and not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_numbers_and_grids_are_left_alone():
    assert without_formulas('a\t-5\t-\t"=1"\n-TON\n') == 'a\t-5\t-\t\'"=1"\n-TON\n'


def test_save_follows_the_same_rules(tmp_path):
    boggle.score(["ra/ni"] * 2, dictionary={"rain"}).save(tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text() == "board,words,score\nra/ni,1,1\nra/ni,1,1\n"
    with pytest.raises(InputError, match=r"cannot write \.html"):
        crossword.convert("CAT").save(tmp_path / "t.html")
