import io
import json
import zipfile
from contextlib import suppress

import puz
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.writing import WRITERS
from puzzlecli.crossword.grid import VOID
from puzzlecli.errors import InputError, InputWarning

# One puzzle in each format: a rebus, a circled T and a block.
CELLS = ("star", "t", "e", "o", "#", "e")
CLUES = {"1A": "Begin", "3A": "Ode & <more>", "1D": "Gaze", "2D": "Digit"}
NO_BREAK_TILDE = "\u00a0~\u00a0"
ACROSS_LITE = """<ACROSS PUZZLE V2>
<TITLE>
\tTiny
<SIZE>
\t2x3
<GRID>
\t1t
\tEO
\t.E
<REBUS>
\tMARK;
\t1:STAR:S
<ACROSS>
\tBegin
\tOde & <more>
<DOWN>
\tGaze
\tDigit
"""
XD = """Title: Tiny
Rebus: 1=STAR


1t
EO
#E


A1. Begin ~ START
A3. Ode & <more> ~ EO

D1. Gaze ~ STARE
D2. Digit ~ TOE
"""
IPUZ = {
    "kind": ["http://ipuz.org/crossword#1"],
    "title": "Tiny",
    "dimensions": {"width": 2, "height": 3.0},
    "styles": {"ring": {"shapebg": "circle"}},
    "puzzle": [[1, {"cell": "2", "style": "ring"}], [3, 0], ["#", "0"]],
    "solution": [["STAR", "T"], ["E", {"value": "O"}], [None, "E"]],
    "clues": {
        "Across": [[1, "Begin"], {"number": "3", "clue": "Ode &amp; <more>"}],
        "Down:Verticales": ["Gaze", "Digit"],
    },
}
JPZ = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler"><rectangular-puzzle>
<metadata><title>Tiny</title></metadata><crossword><grid width="2" height="3">
<cell x="1" y="1" solution="STAR" number="1"/><cell x="2" y="1" solution="T" number="2" background-shape="circle"/>
<cell x="1" y="2" solution="E" number="3"/><cell x="2" y="2" solution="O"/>
<cell x="1" y="3" type="block"/><cell x="2" y="3" solution="E"/></grid>
<word id="a" x="1-2" y="1"/><word id="b"><cells x="1" y="1"/><cells x="1" y="2"/></word>
<clues><title>Across</title><clue word="a" number="1">Begin</clue><clue number="3">Ode&nbsp;&amp; &lt;more></clue>
</clues>
<clues><title>Down</title><clue word="b" number="1">Gaze</clue><clue number="2">Digit</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>
"""


def read(content, name="unnamed"):
    content = json.dumps(content) if isinstance(content, dict) else content
    return read_document(content.encode() if isinstance(content, str) else content, name)


def zipped(*contents, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for number, content in enumerate(contents):
            archive.writestr(zipfile.ZipInfo(f"{number}.xml"), content, method)
    return file.getvalue()


def puz_file(solution, **fields):
    puzzle = puz.Puzzle()
    puzzle.width, puzzle.height, puzzle.solution, puzzle.fill, puzzle.clues = 2, 2, solution, "---.", ["a", "d"]
    vars(puzzle).update(fields)
    return puzzle.tobytes()


TEXTS = {
    "across-lite": ACROSS_LITE,
    "xd": XD,
    "xd-dots": XD.replace("#", "."),
    "xd-one-gap": XD.replace("\n\n\n", "\n\n"),
    "xd-headings": WRITERS[".xd"](read(XD)).data.decode(),
    "ipuz": json.dumps(IPUZ),
    "ipuz-wrapped": f"ipuz({json.dumps(IPUZ, indent=1)})\n",
    "jpz": JPZ,
    "jpz-no-namespace": JPZ.replace("xmlns", "note"),
}
PUZ = WRITERS[".puz"](read(XD)).data
FILES = {**{name: text.encode() for name, text in TEXTS.items()}, "zip": zipped(JPZ), "puz": PUZ, "puz+": b"Hi\n" + PUZ}


@pytest.mark.parametrize("name", FILES)
def test_each_format_is_known_by_its_content(name):
    document = read(FILES[name], "misleading.txt")
    assert (document.grid.cells, document.title, document.circles) == (CELLS, "Tiny", {1})
    assert (document.clues, document.left_out) == (CLUES, ())


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.filterwarnings("ignore:unnamed. read as")
def test_text_formats_as_people_save_them(name):
    text = TEXTS[name]
    padded = "\n" + "".join(f" {line} \n" for line in text.splitlines())
    for saved in (text.replace("\n", "\r\n"), text.encode("utf-16"), "\ufeff" + text.rstrip(), padded):
        assert read(saved) == read(text)
    assert read(f"```\n{text.replace(' ~ ', NO_BREAK_TILDE)}\n```") == read(text)
    assert read(text.replace("\n", "\n\n")).clues == CLUES


def test_ipuz_symbols_can_be_redefined():
    puzzle = [[1, "%"], ["!", None]]
    data = {**IPUZ, "dimensions": {"width": 2, "height": 2}, "empty": "%", "block": "!", "puzzle": puzzle}
    assert read({**data, "solution": [["0", "%"], ["!", "A"]]}).grid.cells == ("0", "", "#", VOID)


def test_bars_may_be_drawn_from_either_side():
    squares = [[1, {"cell": 0, "style": {"barred": "TL"}}], [0, {"cell": 0, "style": {"barred": "BR"}}], [0, 0]]
    grid = read({**IPUZ, "puzzle": squares}).grid
    assert (grid.bars_right, grid.bars_below) == ({0}, {3})
    assert read(JPZ.replace('solution="O"', 'top-bar="true" left-bar="true"')).grid.bars_below == {1}


def test_a_puz_file_without_a_solution_holds_no_letters():
    with pytest.warns(InputWarning, match="all X"):
        assert read(puz_file("XXX.")).grid.rows() == ["..", ".#"]
    with pytest.warns(InputWarning, match="locked"):
        assert read(puz_file("QZJ.", solution_state=4)).grid.rows() == ["..", ".#"]
    assert read(puz_file("A-X:")).grid.rows() == ["A.", "X#"]


def test_puz_text_may_be_windows_1252():
    assert read(puz_file("ATO.", title="\x93Caf\xe9\x94")).title == "\u201cCafé\u201d"


def test_xd_dots_are_open_unless_the_clues_say_otherwise():
    assert read("## Grid\nAB.\nCDE\n## Clues\nA1. Clue ~ AB.\n").grid.rows() == ["AB.", "CDE"]
    assert read("## Grid\nAB.\nCDE\n## Clues\nA1. Clue ~ AB\n").grid.rows() == ["AB#", "CDE"]


def test_xd_clues_follow_their_answers_after_an_edit():
    document = read("## Grid\n###\nDOG\n## Clues\nA1. Purrer ~ CAT\nA2. Barker ~ DOG\n")
    assert document.clues == {"1A": "Barker"}
    assert document.left_out == ('1 clue that no entry matches: "1A"',)


def test_what_a_document_cannot_hold_is_noted():
    document = read({**IPUZ, "title": "<i>Tiny</i>", "clues": {"Across": [[2, "Stray"]], "Diagonal": [[1, "x"]]}})
    assert (document.title, document.clues) == ("Tiny", {})
    assert [note.split()[-1] for note in document.left_out] == ["italics", '"Diagonal"', '"2A"']


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
BAD = {
    "its XML declares entities": f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]><x>&e9;</x>',
    "nested deeper": "<a>" * 5000,
    "200,000 elements": "<a>" + "<b/>" * 200_001,
    "not a .jpz crossword": "<html></html>",
    "no <cell> for row 3, column 1": JPZ.replace('<cell x="1" y="3" type="block"/>', ""),
    "x=9, y=3 is outside": JPZ.replace('x="1" y="3"', 'x="9" y="3"'),
    "limit of 100 cells": JPZ.replace('width="2"', 'width="2000000000"'),
    "unpacks to more than": zipped(bytes(17 << 20)),
    "other than deflate": zipped(JPZ, method=zipfile.ZIP_BZIP2),
    "a zip of 2 files": zipped(JPZ, JPZ),
    "nested too deeply": '{"a":' * 100_000,
    "not an .ipuz crossword": {"width": 4},
    "is not a crossword": {**IPUZ, "kind": ["http://ipuz.org/sudoku#1"]},
    'row 2 of "puzzle"': {**IPUZ, "puzzle": [[1, 2], [3], [0, 0]]},
    "a control character": {**IPUZ, "solution": [["\x1b", "T"], ["E", "O"], ["#", "E"]]},
    "checksum does not match": PUZ.replace(b"Begin", b"Began"),
    "<DOWN> has 1 clue for 2 entries": ACROSS_LITE.removesuffix("\tDigit\n"),
    "line 8: this row has 3 cells": ACROSS_LITE.replace("EO", "EON"),
    "line 6: this row has 3 cells": XD.replace("EO\n#", "EON\n#"),
}


@pytest.mark.parametrize("message", BAD)
def test_bad_files_are_refused_with_their_cause(message):
    with pytest.raises(InputError, match=f"^bad.*{message}"):
        read(BAD[message], "bad")


@pytest.mark.parametrize("name", ["zip", "ipuz", "jpz", "puz"])
@pytest.mark.filterwarnings("ignore:unnamed. read as")
def test_truncated_files_are_refused(name):
    data = FILES[name].rstrip()
    # A .puz file that ends between two of its optional sections is a whole file.
    whole = {data.find(b"GRBS") - 1, data.find(b"GRBS"), data.find(b"GEXT") - 1, data.find(b"GEXT"), len(data) - 1}
    for size in set(range(3, len(data))) - (whole if name == "puz" else set()):
        with pytest.raises(InputError):
            read(data[:size])


@pytest.mark.filterwarnings("ignore::puzzlecli.errors.InputWarning")
@pytest.mark.parametrize("name", FILES)
@given(st.data())
def test_a_damaged_file_is_refused_or_can_be_written(name, data):
    start = data.draw(st.integers(0, len(FILES[name])))
    patch = data.draw(st.binary(max_size=2) | st.sampled_from([b"null", b"[]", b"{}", b"\n", b"-1", b"99", b"#"]))
    damaged = FILES[name][:start] + patch + FILES[name][start + data.draw(st.integers(0, 6)) :]
    with suppress(InputError):
        document = read(damaged)
        assert read(WRITERS[".ipuz"](document).data).grid.rows() == document.grid.rows()


@pytest.mark.parametrize("title", ["Monday\n", "Monday\n\n", "My first try\n"])
@pytest.mark.parametrize("text", [XD, ACROSS_LITE, "## Grid\nAT\nTO\n"])
def test_a_title_above_another_format_is_skipped_and_noted(title, text):
    with pytest.warns(InputWarning, match="line 1: skipped .* as a title"):
        assert read(title + text) == read(text)


def test_an_xd_row_is_a_title_only_if_it_is_set_apart_and_of_another_width():
    clues = "\n\nA1. Pet ~ CAT\n"
    assert read("CAT\n" + clues).grid.rows() == ["CAT"]
    with pytest.warns(InputWarning, match="as a title"):
        assert read("Mini\n\nCAT\nORE\n" + clues).grid.rows() == ["CAT", "ORE"]
    with pytest.raises(InputError, match="line 1: this row has 4 cells"):
        read("Mini\nCAT\nORE\n" + clues)
