"""What docs/printing.md promises, for every kind of page."""

import re
import warnings
from dataclasses import replace
from functools import cache
from pathlib import Path
from string import Formatter, ascii_lowercase

import pytest
from pypdf import PdfReader

from puzzlecli import InputError, InputWarning, boggle, crossword, kakuro
from puzzlecli.crossword.styled import Span, styled
from puzzlecli.render.drawing import Text
from puzzlecli.render.page_style import Language
from puzzlecli.render.paper import Paper
from puzzlecli.render.phrases import PHRASES, say
from tests.kakuro.cases import SAMPLE, open_grid, square
from tests.render.measuring import left_of, placed, right_of

WORDS = {"luna": "Sale de noche", "sol": "Sale de día", "las olas": "Van y vienen"}
LONG = "Wide words " * 18


def sums(side, count=1, **options):
    return kakuro.convert([open_grid(side)._replace(name=LONG)] * count, **{"answers": False, **options})


def boards(side, count=1, **options):
    board = "/".join([("satinq" * side)[:side]] * side)
    return boggle.solve([board] * count, dictionary=["sat", "satin", "tin"], **options)


@cache
def clued(side):
    row = "".join("#" if x % 6 == 5 else "w" for x in range(2 * side))
    source = crossword.read("\n".join(row[y % 6 :][:side] for y in range(side)))
    clue = styled([Span("uno "), Span("dos", frozenset("u")), Span("2", frozenset(["sup"]))], ())
    return replace(source, clues={slot.name: clue for slot in source.grid.slots})


def rebus(**options):
    source = clued(15)
    return crossword.convert(replace(source, grid=source.grid.with_cells(["heart", *source.grid.cells[1:]])), **options)


def series(size, **options):
    return crossword.generate(size=size, count=3, seed=1, jobs=1, **options)


# Each of these fits every paper.
KINDS = {
    "kakuro": lambda **options: kakuro.convert(SAMPLE._replace(difficulty="medium"), **options),
    "kakuro solved": lambda **options: kakuro.solve(SAMPLE, **options),
    "kakuro book": lambda **options: kakuro.convert([SAMPLE, square(2, 3)._replace(givens={(1, 1): 1})], **options),
    "boggle": lambda **options: boards(4, **options),
    "boggle book": lambda **options: boards(6, 13, per_page=12, **options),
    "crossword": lambda **options: crossword.convert(clued(5), **{"answers": True, **options}),
    "worksheet": lambda **options: crossword.freeform(WORDS, seed=1, word_bank=True, **{"answers": True, **options}),
}
SIZES = {
    "kakuro 9": lambda **options: sums(9, 21, per_page=20, **options),
    "kakuro 17": lambda **options: sums(17, 2, **options),
    "kakuro answers": lambda **options: kakuro.convert(["newspaper"] * 5, **options),
    "boggle 20": lambda **options: boards(20, 4, per_page=4, **options),
    "crossword 15": lambda **options: crossword.convert(clued(15), answers=True, **options),
    "crossword 21": lambda **options: crossword.convert(clued(21), **options),
    "rebus": rebus,
    "manuscript": lambda **options: crossword.convert(clued(15), submission=True, **options),
    "fill-in": lambda **options: crossword.freeform([*WORDS], seed=1, word_bank=True, **options),
}
HUGE = {
    "kakuro": lambda **options: sums(40, **options),
    "boggle": lambda **options: boards(50, **options),
    "crossword": lambda **options: crossword.convert(clued(40), answers=True, **options),
    "worksheet": lambda **options: crossword.freeform([ascii_lowercase * 2, "cat"], seed=1, answers=True, **options),
}


@pytest.fixture
def pages_of(monkeypatch, tmp_path):
    """Gives the pages that reach the PDF's writer."""

    def pages_of(result):
        written = []
        monkeypatch.setattr("puzzlecli.render.pdf.pdf_bytes", lambda pages, *_: written.extend(pages) or b"%PDF")
        with warnings.catch_warnings(action="ignore", category=InputWarning):
            result.save(tmp_path / "a.pdf")
        return written

    return pages_of


def texts_of(page):
    return [shape for shape in placed(page.shapes) if isinstance(shape, Text)]


def words_of(pages):
    return " ".join(text.text for page in pages for text in texts_of(page))


def require_printable(pages):
    assert len({(page.width, page.height) for page in pages}) == 1
    for page in pages:
        for shape in placed(page.shapes):
            if isinstance(shape, Text):
                assert shape.size >= 7, shape
                assert left_of(shape) > 30 and right_of(shape) < page.width - 30, shape
                assert 27 < shape.y < page.height - 27, shape
            elif shape.stroke:
                assert shape.stroke_width >= 0.75, shape


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("kind", KINDS | SIZES)
def test_nothing_is_too_fine_to_print_or_off_its_paper(pages_of, kind, paper):
    heading = {"title": LONG, "author": LONG} if kind in KINDS else {}
    pages = pages_of((KINDS | SIZES)[kind](paper=paper, language="de", **heading))
    require_printable(pages)
    assert (pages[0].width, pages[0].height) == paper.size


@pytest.mark.compiled
@pytest.mark.parametrize(("size", "paper"), [(5, "a5"), (5, "letter"), (7, "6x9")])
def test_a_book_of_crosswords_can_be_printed(pages_of, size, paper):
    pages = pages_of(series(size, paper=paper, title="Pausa", author="Club", language="fr"))
    require_printable(pages)
    assert words_of(pages[:1]) == "Pausa 3 grilles de mots croisés Club" and "Solutions Grille 1" in words_of(pages)


@pytest.mark.parametrize("kind", HUGE)
def test_a_grid_that_is_too_large_for_its_paper_gets_larger_pages(pages_of, kind, tmp_path):
    with pytest.warns(InputWarning) as notes:
        HUGE[kind](paper="a5").save(tmp_path / "a.pdf")
    assert any("pages were enlarged" in str(note.message) for note in notes)
    require_printable(pages_of(HUGE[kind](paper="a5")))


@pytest.mark.parametrize(("kind", "paper"), [("kakuro book", "a4"), ("kakuro book", "a5"), ("boggle book", "6x9")])
def test_a_book_has_its_wider_margin_at_the_spine(pages_of, kind, paper):
    for number, page in enumerate(pages_of(KINDS[kind](paper=paper, title="Pausa"))[1:], 2):
        left, right = (63, 36) if number % 2 else (36, 63)
        assert all(left_of(text) > left - 0.1 and right_of(text) < page.width - right + 0.1 for text in texts_of(page))


@pytest.mark.parametrize("kind", KINDS)
def test_the_options_work_alike(pages_of, kind):
    first, *_ = pages = pages_of(KINDS[kind](title="<Luz> & co", author="Club", name_line=True))
    assert re.match("Name Date <Luz> & co Club", words_of([first]))
    assert re.search("[Aa]nswers|Solution", words_of(pages))
    assert not re.search("Name|[Aa]nswers|Solution", words_of(pages_of(KINDS[kind](answers=False, name_line=False))))


@pytest.mark.parametrize("language", ["es", "fr", "de"])
@pytest.mark.parametrize("kind", KINDS)
def test_no_english_is_left_in_another_language(pages_of, kind, language):
    def words(text):
        return set(re.findall(r"(?<!{)\b[^\W\d]{3,}\b", text.lower()))

    shared = words(" ".join(phrase[["es", "fr", "de"].index(language)] for phrase in PHRASES.values()))
    for options in ({"title": "Luz"}, {"name_line": True}):
        printed = words(words_of(pages_of(KINDS[kind](language=language, **options))))
        assert not printed & (words(" ".join(PHRASES)) - shared - {"kakuro"})


def test_each_translation_has_the_gaps_of_its_english():
    for english, others in PHRASES.items():
        forms = [form for phrase in (english, *others) for form in phrase.split("|")]
        assert len(others) == len(Language) - 1
        assert len({frozenset(gap for _, gap, _, _ in Formatter().parse(form) if gap) for form in forms}) == 1
    counts = [
        say(Language(code), "{n} word|{n} words", n) for code, n in [("fr", 0), ("es", 0), ("de", 1), ("en", 1200)]
    ]
    assert counts == ["0 mot", "0 palabras", "1 Wort", "1,200 words"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_font_is_embedded(kind, tmp_path):
    KINDS[kind](author="Club").save(tmp_path / "a.pdf")
    pdf = PdfReader(tmp_path / "a.pdf")
    fonts = [font.get_object() for page in pdf.pages for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts) and pdf.metadata.author == "Club"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("option", ["answers", "name_line"])
def test_what_only_a_page_can_show_is_refused_elsewhere(kind, option, tmp_path):
    with pytest.raises(InputError, match=r"\.pdf"):
        KINDS[kind](**{"answers": None, option: True}).save(tmp_path / "a.json")


def test_a_kakuro_picture_with_a_heading_is_a_sheet(puzzle):
    assert puzzle("kakuro", "convert", "sample", "--title", "<b>&", "--language", "es", "-o", "a.svg").code == 0
    assert ">&lt;b&gt;&amp;<" in (svg := Path("a.svg").read_text("utf-8")) and ">Pasatiempo 1" in svg


def test_clashing_options_are_refused(puzzle):
    ran = puzzle("crossword", "generate", "--solution", "--no-answers", "-o", "a.pdf")
    assert ran.code == 2 and "choose one" in ran.err
