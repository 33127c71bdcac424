from html import escape
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.writing import WRITERS
from puzzlecli.crossword.styled import Span, runs_of, styled
from tests.crossword.cases import grid_of
from tests.crossword.formats.test_readers import ACROSS_LITE, CFP, EXOLVE, JPZ, TEXTS, XD, puz_file, read
from tests.crossword.formats.test_round_trips import PIECES

HTML = "<i>Jaws</i> &amp; 10<sup>2</sup>"
FILES = {
    **{name: TEXTS[name].replace("Begin", HTML) for name in ("xd", "ipuz", "xword-info", "jpz")},
    "across-lite": ACROSS_LITE.replace("Begin", HTML),
    "exolve": EXOLVE.replace("Begin", HTML),
    "cfp": CFP.replace("Begin", escape(HTML)),
    "jpz-escaped": JPZ.replace("Begin", escape(HTML)),
    "xd-braces": XD.replace("Begin", "{/Jaws/} & 10{^2^}"),
    "puz": puz_file("ATO.", clues=[HTML, "d"]),
}


@pytest.mark.parametrize("name", FILES)
def test_markup_is_understood_in_every_format(name):
    clue = read(FILES[name]).clues["1A"]
    assert clue == "Jaws & 10²"
    assert runs_of(clue) == (Span("Jaws", {"i"}), Span(" & 10"), Span("2", {"sup"}))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("H<sub>2</sub>O", "H₂O"),
        ("x<sup>y+1</sup>", "x^(y+1)"),
        ("One\\two", "One two"),
        ("One<br>two", "One two"),
        ("{@Here|https://example.org@}", "Here"),
        *((text, text) for text in ("The tag <b>", "<br>, e.g.", "{-1, 1}", "AT&T; R&notes;", "a < b > c")),
    ],
)
def test_plain_text_is_what_is_meant(written, meant):
    assert read(XD.replace("Begin", written)).clues["1A"] == meant


styles = st.frozensets(st.sampled_from(["i", "b", "u", "s", "sup", "sub"]), max_size=2)
texts = st.lists(st.builds(Span, st.sampled_from([*PIECES, " ", "\n", "{", "}", "-", "*"]), styles), max_size=4).map(
    styled
)


@pytest.mark.parametrize("suffix", [".xd", ".ipuz", ".puz"])
@given(texts.filter(bool))
def test_styles_are_kept_or_listed_as_lost(suffix, clue):
    data, lost = WRITERS[suffix](Document(grid_of("at"), clues={"1A": clue}))
    again = read(data).clues["1A"]
    assert again == clue
    if suffix != ".puz":
        assert (runs_of(again), lost) == (runs_of(clue), [])
    else:
        assert bool(lost) == any(run.styles - {"sup", "sub"} or "\n" in run.text for run in runs_of(clue))


def test_a_picture_shows_italics_superscripts_and_line_breaks():
    root = ElementTree.fromstring(str(crossword.convert(XD.replace("Begin", "{/Jaws/} 10{^2^}\\next"), to="svg")))
    drawn = [element for element in root.iter() if element.tag.endswith("text")]
    jaws, ten, two, below = drawn[[element.text for element in drawn].index("Jaws") :][:4]
    assert (jaws.get("font-style"), ten.get("font-style"), two.text, below.text) == ("italic", None, "2", "next")
    assert float(two.get("y")) < float(ten.get("y")) < float(below.get("y"))
