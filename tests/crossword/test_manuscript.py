"""`convert --submission`."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzlecli import crossword
from puzzlecli.crossword.pages.manuscript import manuscript_pages
from puzzlecli.render.drawing import Group, Text
from puzzlecli.render.page_style import Language
from puzzlecli.render.paper import LETTER
from puzzlecli.render.typeface import text_width

MINI = "CAT\nO[RE]B\nWED\n"


def test_the_grid_has_the_contact_lines_and_each_clue_its_answer(puzzle):
    crossword.clue(MINI, sources={"cat": "Lap warmer"}, title="Mini", author="The author").save("mini.xd")
    contact = ("--contact", "An address", "--contact", "me@example.org")
    ran = puzzle("crossword", "convert", "--grid", "mini.xd", "--submission", *contact, "-o", "out.pdf")
    first, second = (" ".join(page.extract_text().split()) for page in PdfReader("out.pdf").pages)
    assert first.startswith("The author An address me@example.org Mini") and "3x3, 6 words" in first
    assert "ACROSS 1 Lap warmer CAT 4 OREB" in second and "2 of 2" in second
    assert (ran.code, ran.err) == (0, "puzzle: the manuscript lacks clues for 4A, 5A, 1D, 2D, 3D\n")


def test_clues_are_double_spaced_and_clear_of_one_column_of_answers():
    source = crossword.read("\n".join(["ABCDEFGHIJKLMNOPQRSTU"] * 21))
    document = replace(source, clues={slot.name: "Long clue " * 9 for slot in source.grid.slots})
    answers = []
    for page in manuscript_pages(document, [], LETTER, Language.EN)[1:]:
        lines = [group for group in page.shapes if isinstance(group, Group) and group.shapes]
        assert all(below.y - above.y >= 24 for above, below in pairwise(lines))
        assert lines[-1].y < LETTER[1] - 72
        texts = [text for line in lines for text in line.shapes if isinstance(text, Text)]
        answers += [text for text in texts if len(text.text) == 21 and text.text.isupper()]
        assert all(text.x + text_width(text.text, 12) < answers[0].x for text in texts if "clue" in text.text)
    assert len(answers) == 42 and len({text.x for text in answers}) == 1


def test_what_is_missing_is_noted():
    notes = crossword.convert("C..", submission=True).notes
    assert [note.split()[3] for note in notes] == ["the", "contact", "clues", "answers"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--submission", "-o", "out.xd"], "name a .pdf or .svg"),
        (["--submission"], "name a .pdf or .svg"),
        (["--submission", "--blank", "-o", "out.pdf"], "takes no --blank"),
        (["--contact", "x", "-o", "out.pdf"], "is for --submission"),
    ],
)
def test_refusals(puzzle, options, cause):
    ran = puzzle("crossword", "convert", *options, stdin=MINI)
    assert ran.code == 2 and cause in ran.err and not list(Path().glob("out.*"))
