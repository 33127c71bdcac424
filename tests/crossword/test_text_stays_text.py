"""A clue or a title reaches a page, a file and a terminal as it is meant."""

import io
import os
import sys

import pypdf
import pytest

from puzzlecli import InputError, crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.play import play
from puzzlecli.crossword.play.game import Mark
from puzzlecli.crossword.styled import Span, runs_of
from puzzlecli.text.printable import printable
from tests.crossword.cases import grid_of
from tests.crossword.formats.test_readers import JPZ

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")


def clued(clue):
    return Document(grid_of("CAT"), title="Mine", clues={"1A": clue})


def printed(document):
    return pypdf.PdfReader(io.BytesIO(bytes(crossword.convert(document, to="pdf", blank=True)))).pages[0].extract_text()


def test_hyphens_and_joiners_print_as_they_are_meant():
    assert "Hyphenation co-op" in printed(clued("Hy\u00adphen\u00adation co\u2011op"))
    family = "\U0001f469\u200d\U0001f467"
    assert printable(f"Hy\u00adphen {family}") == f"Hyphen {family}"
    assert family in str(crossword.convert(clued(family), to="svg", blank=True))


@pytest.mark.parametrize(
    "table",
    ["cat,<i>Jaws</i> star\n", "cat,{/Jaws/} star\n", "pubid\tyear\tanswer\tclue\nx\t2000\tCAT\t{/Jaws/} star\n"],
)
def test_a_tables_italics_are_italics(write, table):
    clue = crossword.clue("CAT", sources=write("clues.tsv", table)).document.clues["1A"]
    assert runs_of(clue) == (Span("Jaws", frozenset("i")), Span(" star"))


def test_a_bracket_in_a_clue_stays(write):
    assert crossword.clue("CAT", sources=write("clues.csv", "cat,Pet [n.]\n")).document.clues == {"1A": "Pet [n.]"}


def test_a_spreadsheets_total_is_no_word_but_the_word_total_is():
    words = "Word,Clue\nriver,It flows\ndelta,Its end\n"
    assert len(crossword.freeform(words + "Total,2\n", seed=1).entries) == 2
    assert len(crossword.freeform(words + "total,Sum\n", seed=1).entries) == 3


def test_a_nul_is_refused_in_a_puz():
    with pytest.raises(InputError, match="the clue of 1A has a NUL"):
        bytes(crossword.convert(clued("a\0b"), to="puz"))


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
@pytest.mark.parametrize("verb", [["convert", "--to", "xd"], ["clue", "--enumerate", "--format", "plain"]])
def test_a_terminal_gets_no_escape_but_a_pipe_gets_the_text(puzzle, monkeypatch, verb):
    text = "## Metadata\nTitle: A\x1b[2J\n## Grid\nCAT\n## Clues\nA1. B\x1b]0;x\x07 ~ CAT\n"
    assert puzzle("crossword", *verb, stdin=text).out.count("\x1b") == 2
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    out = puzzle("crossword", *verb, stdin=text).out
    assert "\x1b" not in out and out.count(r"\x1b") == 2


def test_a_solvers_page_names_its_missing_clues(puzzle):
    text = "## Grid\nCAT\nO#O\nWEE\n## Clues\nA1. Pet ~ CAT\n"
    assert "no clue for 3A, 1D, 2D" in puzzle("crossword", "convert", "--blank", "-o", "a.pdf", stdin=text).err


def test_a_jpzs_given_letters_are_played_printed_and_kept(state):
    text = JPZ.replace('solution="O"', 'solution="O" solve-state="O" hint="true"')
    assert play(text).cells[3] == ("o", Mark.GIVEN)
    assert ">O<" in str(crossword.convert(text, to="svg", blank=True))
    for suffix in ("ipuz", "xd"):
        assert crossword.read(str(crossword.convert(text, to=suffix))).given == {3}


def test_rows_of_long_rebuses_are_never_split_into_words(monkeypatch):
    monkeypatch.setattr("puzzlecli.words.roots.SortedLines.has_prefix", None)
    rows = "".join(f"[{letter * 100}]" * 20 + "\n" for letter in "abc")
    assert crossword.check(rows, dictionary={"cat"}).counts["complete_entries"] == 23
