import json
from contextlib import nullcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import kakuro, limits
from puzzlecli.errors import InputError, InputWarning
from puzzlecli.kakuro.formats import BadPuzzle, Form
from puzzlecli.kakuro.formats.json_form import as_record
from puzzlecli.kakuro.formats.reading import PuzzleFile, open_puzzles
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.text import files
from tests.kakuro.cases import (
    PZPRV3,
    SAMPLE,
    SAMPLE_RUNS,
    damaged,
    essence,
    open_grid,
    read,
    respelt,
    seeds,
    small_puzzles,
    with_total,
)

BACKSLASH = "\\ \\ 29\\ 10\\ \\\n\\ 3\\13 _ _ 16\\\n\\21 _ _ _ _\n\\18 _ _ _ _\n\\ \\6 _ _ \\\n"
KAK = "5,5\n*,*,C29,C10,*\n*,C3F13,?,?,C16\nF21,?,?,?,?\nF18,?,?,?,?\n*,F6,?,?,*\n"
PUZZLEKIT = "5 5\n- - 29, 10, -\n- 3,13 0 0 16,\n,21 0 0 0 0\n,18 0 0 0 0\n- ,6 0 0 -\n"
URL = "https://puzz.link/p?kakuro/4/4/3dlg-r-6l.JaBi\n"
RECORD = {"width": 4, "height": 4, "constraints": [list(run) for run in SAMPLE_RUNS]}
LINE, PRETTY = written(SAMPLE, Form.JSON), json.dumps(as_record(SAMPLE), indent=1) + "\n"
SPELLINGS = {"backslash": BACKSLASH, "kak": KAK, "puzzlekit": PUZZLEKIT, "url": URL, "line": LINE, "pretty": PRETTY}
SPELLINGS |= {
    "pzprv3": PZPRV3,
    "hashes": respelt(BACKSLASH, "#", "_", " "),
    "minus one": respelt(BACKSLASH, "-1", "0", " "),
    "pipes": respelt(BACKSLASH, "x", "-", "|"),
}

any_puzzles = st.one_of(small_puzzles, st.builds(open_grid, st.integers(1, 25), st.floats(0, 0.7), seeds))


def essences(entries):
    return [essence(entry) for entry in entries]


def fault(text):
    """The message of the first thing that is wrong with a file."""
    try:
        return str(next(entry.error for entry in read(text) if isinstance(entry, BadPuzzle)))
    except InputError as error:
        return str(error)


def changed(**members):
    return json.dumps(RECORD | members)


def with_first_run(run):
    return changed(constraints=[run, *RECORD["constraints"][1:]])


@pytest.mark.parametrize("form", Form)
@given(st.lists(any_puzzles, min_size=1, max_size=3))
def test_every_format_reads_back(form, puzzles):
    puzzles = [puzzle.without_givens() if form is Form.URL else puzzle for puzzle in puzzles]
    text = ("" if form.is_one_line else "\n").join(written(puzzle, form) for puzzle in puzzles)
    assert essences(read(text)) == essences(puzzles)


@pytest.mark.parametrize("form", [Form.BACKSLASH, Form.URL])
def test_the_largest_grid_reads_back(form):
    puzzle = open_grid(200)
    assert essences(read(written(puzzle, form))) == [essence(puzzle)]


@pytest.mark.parametrize("form", [Form.JSON, Form.BACKSLASH])
def test_labels_survive(form):
    (puzzle,) = read(written(SAMPLE._replace(name="Кафе #1", difficulty="hard"), form))
    assert (puzzle.name, puzzle.difficulty) == ("Кафе #1", "hard")


def test_the_sample_is_written_as_other_tools_write_it():
    assert [written(SAMPLE, form) for form in (Form.KAK, Form.PUZZLEKIT, Form.URL)] == [KAK, PUZZLEKIT, URL]
    assert written(SAMPLE, Form.BACKSLASH).split() == BACKSLASH.split()


def test_a_url_says_that_it_drops_given_digits():
    with pytest.warns(InputWarning, match="given digits"):
        assert written(SAMPLE._replace(givens={(2, 4): 9}), Form.URL) == URL


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.rstrip("\n"),
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-16"),
        lambda text: ("# café\n" + text).encode("cp1252"),
        lambda text: "\n" + text.replace("\n", "  \n") + "\n\n",
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("-", "\u2013").replace('"', "\u201d"),
        lambda text: f"```text\n{text}```\n",
        lambda text: "Puzzle of the day\n\n" + text,
    ],
)
def test_files_as_people_save_them(text, saved, write):
    content = saved(text)
    note = "read as" if isinstance(content, bytes) else "line 1: skipped" if content[:6] == "Puzzle" else None
    with pytest.warns(InputWarning, match=note) if note else nullcontext():
        assert essences(kakuro.read_all(write("k.txt", content))) == [essence(SAMPLE)]


@pytest.mark.parametrize(
    "text",
    [
        *(BACKSLASH.replace(" ", separator) for separator in (",", ";", "\t", ", ")),
        *(BACKSLASH.replace("_", white) for white in ("___", ".", "0")),
        BACKSLASH.replace(" ", ",").replace("_", ""),
        BACKSLASH.replace(" ", ",").replace("\n", ",,\n"),
        BACKSLASH.replace("\\", ":"),
        KAK.lower(),
        KAK.replace(",", ";"),
        "".join('"' + '","'.join(row.split()) + '"\n' for row in PUZZLEKIT.splitlines()),
        URL.replace("-", "0"),
        json.dumps(RECORD),
        json.dumps([RECORD]),
        LINE.upper(),
        with_first_run([2.0, "4", 2, "Across", 13]),
    ],
)
def test_other_spellings_of_the_sample(text):
    assert essences(read(text)) == [essence(SAMPLE)]


@pytest.mark.parametrize("text", [BACKSLASH, KAK, URL, LINE, LINE * 2, PRETTY])
@pytest.mark.parametrize(
    "title", ["Monday\n", "Kakuro - 12\n\n", "* Monday *\n\n", "Set {A}\n\n", 'From "Le Monde": 4\n\n']
)
def test_a_title_is_skipped_if_it_cannot_be_data_or_is_set_apart(title, text):
    with pytest.warns(InputWarning, match="line 1: skipped .* as a title"):
        assert read(title + text) == read(text)


def test_each_grid_of_a_batch_may_have_a_title():
    with pytest.warns(InputWarning) as notes:
        assert essences(read(f"Kakuro - 1\n\n{BACKSLASH}\nKakuro - 2\n\n{BACKSLASH}")) == [essence(SAMPLE)] * 2
    assert [str(note.message).split(":")[0] for note in notes] == ["k.txt, line 1", "k.txt, line 9"]


def test_a_damaged_first_record_is_no_title():
    assert [type(entry) for entry in read(LINE[30:] + LINE + LINE)] == [BadPuzzle, Puzzle, Puzzle]


def test_clues_with_the_across_total_first_are_noticed():
    swapped = "".join(
        " ".join("\\".join(cell.split("\\")[::-1]) for cell in row.split()) + "\n" for row in BACKSLASH.splitlines()
    )
    with pytest.warns(InputWarning, match="across total first"):
        assert essences(read(swapped)) == [essence(SAMPLE)]


def test_blank_clues_and_given_digits():
    expected = [essence(with_total(SAMPLE, SAMPLE.runs[0], None)._replace(givens={(2, 4): 9}))]
    assert essences(read(KAK.replace("C3F13,?", "C3,9"))) == expected
    record = json.loads(with_first_run([2, 4, 2, 1, None])) | {"givens": [{"x": 2, "y": 4, "digit": 9}]}
    assert essences(read(json.dumps(record))) == expected


def test_an_unknown_key_is_mentioned():
    with pytest.warns(InputWarning, match="unknown key.*author"):
        assert essences(read(changed(author="me"))) == [essence(SAMPLE)]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "", "holds no puzzle"),
        ("# only a comment\n", "", "holds no puzzle"),
        ("hello\n", "line 1", "is not JSON, a row"),
        ('{"width": 4,\n "height"', "line 2", "ends too soon"),
        ('{"width": 4,\n "height" 4}', "line 2, column 11", "broken JSON"),
        ("[" * 100_000, "line 1", "nested too deeply"),
        ("[[1, 2]]", "line 1", "a puzzle is an object"),
        (changed(width=10**9), "line 1", "from 1 to 200"),
        (changed(width=None), "line 1", '"width" must be a whole number'),
        (changed(width=True), "line 1", '"width" must be a whole number'),
        (changed(constraints=[]), "line 1", "no runs"),
        (changed(constraints=RECORD["constraints"][1:]), "line 1", "2 white cells across from (2,4) have no clue"),
        (changed(givens=[[1, 1, 5]]), "given 1", "not a white cell"),
        (changed(givens=[[2, 4, 10]]), "given 1", "from 1 to 9"),
        (changed(givens=[[2, 4, 1], [2, 4, 2]]), "given 2", "both 1 and 2"),
        (with_first_run([2, 4, 4, 1, 13]), "constraint 1", "leaves the 4x4 grid"),
        (with_first_run([2, 4, 2, 1, 18]), "constraint 1", "from 3 to 17, not 18"),
        (with_first_run([2, 4, 2, "up", 13]), "constraint 1", "direction"),
        (with_first_run({"x": 2, "y": 4, "length": 2, "direction": 1}), "constraint 1", "a blank clue is null"),
        (LINE.replace('"height"', '"width": 5, "height"'), "line 1", "appears twice"),
        (BACKSLASH.replace("\\18 _", "\\18"), "line 4", "4 cells where others have 5"),
        (BACKSLASH.replace("\\18 _", "\\18 %"), "line 4: cell 2", "is not a clue"),
        (BACKSLASH.replace("\\6", "\\60"), "line 5: cell 2", "from 3 to 17, not 60"),
        (BACKSLASH.replace("16\\", "16\\7"), "line 2: cell 5", "no white cell after it"),
        ("Kakuro - 1\n" + BACKSLASH, "line 1", "leave a blank line below a title"),
        ("Set {A}\n" + LINE, "line 1", "leave a blank line below a title"),
        (BACKSLASH.replace("29\\", "oops"), "line 1: cell 3", "is not a clue"),
        (KAK.replace("5,5", "5,6"), "line 2", "the size is given as 5 by 6"),
        ("\\ 1\\\n" + "\\ _\n" * 201, "line 202", "at most 200 rows"),
        (URL[:-3], "line 1", "ends too soon"),
        (URL[:-1] + "a", "line 1", "goes on after the last clue"),
        (URL.replace("kakuro", "sudoku"), "line 1", "does not end in ?kakuro"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_file_and_place(text, place, cause):
    message = fault(text)
    assert message.startswith("k.txt") and place in message and cause in message


@pytest.mark.parametrize(
    "text",
    [
        LINE + "{oops\n" + LINE,
        json.dumps([RECORD, {"width": 4}, RECORD], indent=1),
        "\n".join([KAK, KAK.replace("F6", "F60"), URL]),
    ],
)
def test_a_bad_puzzle_does_not_sink_a_batch(text):
    assert [type(entry) for entry in read(text)] == [Puzzle, BadPuzzle, Puzzle]


@pytest.mark.parametrize(("start", "item"), [("", LINE), ("[\n", PRETTY + ",\n"), ("", KAK + "\n")])
def test_a_batch_is_read_no_further_than_it_is_used(start, item):
    pieces = iter([start, *[item] * 1000])
    entries = PuzzleFile(pieces, "k.txt").entries()
    assert essences(next(entries) for _ in range(10)) == [essence(SAMPLE)] * 10
    assert len(list(pieces)) > 950


def test_an_array_on_one_line_streams_too(write, monkeypatch):
    monkeypatch.setattr(files, "CHUNK_BYTES", 97)
    monkeypatch.setattr(limits, "PUZZLE_BYTES", 2000)
    names = [f"}}}} é {number}" for number in range(100)]
    text = json.dumps([RECORD | {"name": name} for name in names], ensure_ascii=False)
    *good, bad = open_puzzles(files.Source.file(str(write("k.json", text[:-1] + ", {oops}]")))).entries()
    assert [puzzle.name for puzzle in good] == names
    assert (bad.error.line, bad.error.column) == (1, len(text) + 3)


@pytest.mark.filterwarnings("ignore::puzzlecli.errors.InputWarning")
@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
@given(seeds)
def test_a_damaged_file_gives_puzzles_or_a_located_fault(text, seed):
    try:
        entries = read(damaged(text, seed))
    except InputError as error:
        entries = [BadPuzzle(error)]
    for entry in entries:
        if isinstance(entry, BadPuzzle):
            assert entry.error.source == "k.txt"
        else:
            assert read(written(entry, Form.JSON)) == [entry]
