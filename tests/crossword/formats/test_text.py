import pytest

from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.text import board_text
from puzzlecli.errors import InputError, InputWarning
from tests.crossword.cases import grid_of

pytestmark = pytest.mark.filterwarnings("error", "ignore:g.txt. read as (UTF-16|Windows-1252)")

COURSE = "4\nlens\n-+y+\np+-+\n+++k\n"
PLAIN = "#cat\n....\n.b.#\n"


def read(text, **options):
    return read_document(text if isinstance(text, bytes) else text.encode(), "g.txt", **options).grid


def spellings(text):
    rows = text.split()
    yield from (text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.rstrip(), text.upper(), "\ufeff" + text)
    yield from (text.encode("utf-16"), text.replace("\n", "\n\n"))
    yield from (text.replace("-", "\u2013").encode("cp1252"), text.replace("...", "\u2026"))
    yield "\n" + "".join(f"  {row} \t\n" for row in rows) + "\n\n"
    yield "".join(f'"{row}",,\n' for row in rows) + ",,\n"
    yield from (f"```text\n{text}```\n", f"sep=;\n{text}")
    for separator in (" ", ",", ";", "\t", ", "):
        yield "".join(separator.join(row) + "\n" for row in rows)
    yield "".join("," + ",".join(f'"{cell}"' for cell in row) + ",\n" for row in rows)


@pytest.mark.parametrize("text", [COURSE, PLAIN])
def test_every_spelling_gives_the_same_grid(text):
    for spelling in spellings(text):
        assert read(spelling) == read(text), spelling


def test_course_boards_and_plain_grids():
    assert (read(COURSE).rows(), read(COURSE).course) == (["LENS", "#.Y.", "P.#.", "...K"], True)
    assert (read(PLAIN).rows(), read(PLAIN).course) == (["#CAT", "....", ".B.#"], False)
    assert read("_?\n.#").rows() == ["..", ".#"]
    assert read("2\nat\nto").course
    assert not read("at\nto").course
    assert not read("2\n..\n..").course


@pytest.mark.parametrize("size", ["3 4", "4x3", "3,4,,"])
def test_a_size_line(size):
    assert read(f"{size}\n{PLAIN}") == read(PLAIN)


def test_a_size_line_settles_what_a_blank_line_would_put_in_doubt():
    assert read(COURSE.replace("\np", "\n\np")) == read(COURSE)


def test_a_printed_fill_reads_back():
    grid = read("LENS\n-TON\nAC-O\nTHAW\nScore: 22\n")
    assert (grid.rows(), grid.course) == (["LENS", "#TON", "AC#O", "THAW"], True)


@pytest.mark.parametrize(
    "title",
    [
        "Puzzle of the day: 25 December\n\n",
        "My grid\n",
        "Monday\n\n",
        "# my grid\n",
        "Title: mine\n",
        "Grid 1,,,\n",
        "2024-05-01\n\n",
    ],
)
@pytest.mark.parametrize("text", [COURSE, PLAIN, "# c a t\n. . . .\n"])
def test_a_title_is_skipped_and_mentioned(title, text):
    with pytest.warns(InputWarning, match="line 1: skipped .* as a title"):
        assert read(title + text) == read(text)


def test_titles_that_look_like_headers_do_not_make_an_xd_file():
    with pytest.warns(InputWarning, match="as a title"):
        assert read("Title: Mini\nDate: today\n\n+-\n++\n").rows() == [".#", ".."]


def test_rebus_cells_and_symbols_go_in_brackets():
    grid = read("[star]t.\n[7].[$]\n")
    assert grid.cells == ("star", "t", "", "7", "", "$")
    assert board_text(grid) == "[STAR]T.\n[7].[$]\n"
    assert read("[star] t .\n[7] . [$]") == grid


def test_accents_fold_unless_kept_and_other_alphabets_stay():
    assert read("Café\nFuß.").cells == ("c", "a", "f", "e", "f", "u", "ss", "")
    assert read("Cafe\u0301", keep_accents=True).cells == ("c", "a", "f", "é")
    assert grid_of("КОЙ").cells == ("к", "о", "й")


def test_a_spreadsheet_may_leave_open_cells_empty():
    with pytest.warns(InputWarning, match="3 wide and 4 high"):
        assert read(",,\n#,a,\n,,\n,,#\n").rows() == ["...", "#A.", "...", "..#"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "g.txt: has no grid"),
        ("\x1f,\n", "has no grid"),
        ("4\n", "line 1: has a size but no rows"),
        ("4\n++++\n++++\n", "line 1: this line promises 4 rows, but the grid has 2"),
        ("2\n+++\n+++\n", "line 2: this row has 3 cells where line 1 promises 2"),
        ("3\n+++\n+%+\n+++\n", 'line 3, column 2: unknown symbol "%"'),
        (".%.\n...\n", 'line 1, column 2: unknown symbol "%"'),
        ("ab1\n...\n", 'line 1, column 3: unknown symbol "1"'),
        ("cats\n...\n...\n", "line 1: this row has 4 cells where others have 3"),
        ("Monday\n...\n...\n", "line 1: .* may be a title"),
        ("ca t\n...\n...\n", "line 1: this row has 2 cells"),
        ("cat\n\n...\n...\n", "line 2: a blank line inside the grid"),
        ("...\n...\n\n...\n...\n", "line 3: a blank line inside the grid"),
        ("--.\n---\n", "unclear which are blocks"),
        (".,,.\n.,.,.\n", "line 1, column 2: an empty cell"),
        (".,.\nst,.\n", "a rebus goes in brackets"),
        ("[ab.\n....\n", 'unknown symbol "\\["'),
        ("##\n##\n", "no white cell"),
        ("AT\nScore: 2\n\nTO\nScore: 2\n", "line 4: more follows the score"),
        pytest.param("." * 101, "limit of 100", id="wide"),
        pytest.param(".\n" * 400_000, "limit of 100", id="long"),
    ],
)
def test_bad_grids_are_refused_with_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_star_is_a_block_in_a_grid_with_no_number_sign():
    assert read("*at\nore\nwe*\n").rows() == read("* a t\no r e\nw e *\n").rows() == ["#AT", "ORE", "WE#"]
    with pytest.raises(InputError, match='unknown symbol "\\*"'):
        read("*at\nore\nwe#\n")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (" a.\n...\n.. \n", ["#A.", "...", "..#"]),
        ("#a \n   \n a#\n", ["#A.", "...", ".A#"]),
        ("   \r\n * \r\n   \r\n", ["...", ".#.", "..."]),
        ("2\n +\n+ \n", ["#.", ".#"]),
    ],
)
def test_a_space_is_the_kind_of_cell_that_has_no_symbol(text, rows):
    with pytest.warns(InputWarning, match="read each space as"):
        assert read(text).rows() == rows


@pytest.mark.parametrize("text", [" at\nore\nwe \n", " at\nore\nwe\n", "#. \n...\n .#\n", "  #\n\n\n#   #\n"])
def test_a_space_that_may_be_either_is_named(text):
    with pytest.raises(InputError, match="space"):
        read(text)
