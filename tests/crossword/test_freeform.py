"""`freeform`: layouts against an oracle, lists as teachers write them, and the worksheet."""

import random
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzlecli import InputError, Monitor, crossword, limits
from puzzlecli.crossword.freeform import solver
from puzzlecli.crossword.freeform.verifier import verify_layout
from puzzlecli.crossword.freeform.worksheet import worksheet_pages
from puzzlecli.crossword.grid import VOID, Grid
from puzzlecli.errors import VerificationError
from puzzlecli.native.arena import COMPILED
from puzzlecli.render.drawing import BLACK, Group, Rect, Text
from puzzlecli.render.page_style import PageStyle
from puzzlecli.render.paper import A4, Paper
from puzzlecli.render.typeface import text_width
from tests.oracles.crisscross import is_connected, most_words, runs

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

RIVERS = 'Rivers\nWord,Clue\nriver,"It flows, and has banks"\nDelta,Where it ends\nflood plain,Flat land\n'


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(solver, "MOST_EFFORT", 3_000_000 if COMPILED else 20_000)


def made_up(seed, count, letters="AEINORSTL", longest=9):
    rng, words = random.Random(seed), {}
    while len(words) < count:
        words["".join(rng.choices(letters, k=rng.randint(2, longest)))] = None
    return list(words)


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.parametrize("seed", range(12))
def test_every_run_is_a_word_and_every_word_is_accounted_for(seed):
    words, size = made_up(seed, 12, "ABC" if seed % 2 else "ABCDEFGHIJKL", 6), (3 + seed, 14 - seed)
    layout = crossword.freeform(words, size=size, seed=seed)
    assert sorted([*runs(layout.rows), *layout.unplaced]) == sorted(words)
    assert is_connected(layout.rows) and len(layout.rows[0]) <= size[0] and len(layout.rows) <= size[1]
    assert layout.status == ("timeout" if layout.unplaced else "solved")


@pytest.mark.parametrize("seed", range(15))
def test_as_many_words_are_placed_as_by_trying_everything(seed):
    words = made_up(seed, 4, "ABCDEFGHI", 3)
    assert len(crossword.freeform(words, seed=1).entries) == most_words(words)


@pytest.mark.compiled
def test_two_hundred_words_are_all_placed():
    words = made_up(1, 200)
    assert runs(crossword.freeform(words, seed=1).rows) == sorted(words)


@pytest.mark.compiled
def test_annealing_improves_on_the_first_layout(monkeypatch):
    annealed = crossword.freeform(made_up(2, 20), seed=1)
    monkeypatch.setattr(solver, "MOST_EFFORT", 4)
    assert annealed.crossings > crossword.freeform(made_up(2, 20), seed=1).crossings


def test_a_seed_gives_one_layout_and_a_fresh_one_is_noted():
    words, notes = made_up(3, 10), []
    first = crossword.freeform(words, monitor=Monitor(on_note=notes.append))
    assert notes == [f"seed {first.seed}"]
    assert crossword.freeform(words, seed=first.seed) == first
    assert crossword.freeform(words, seed=1).rows != crossword.freeform(words, seed=2).rows


def test_a_cancelled_search_still_gives_a_layout():
    (monitor := Monitor()).cancel()
    layout = crossword.freeform(["river", "delta"], seed=1, monitor=monitor)
    assert layout.status == "interrupted" and runs(layout.rows) == ["DELTA", "RIVER"]


@pytest.mark.parametrize(
    ("rows", "words", "slots", "fault"),
    [
        (["at#", "###", "#to"], ["at", "to"], {"1A": 0, "2A": 1}, "not connected"),
        (["at", "to"], ["at", "to"], {"1A": 0, "3A": 1}, "a run is not its word"),
        (["at"], ["as"], {"1A": 0}, "a run is not its word"),
        (["at"], ["at", "to"], {"1A": 0}, "missing"),
        (["tote"], ["tote"], {"1A": 0}, "larger"),
    ],
)
def test_the_verifier_refuses(rows, words, slots, fault):
    grid = Grid(len(rows[0]), len(rows), tuple("".join(rows).replace("#", VOID)))
    with pytest.raises(VerificationError, match=fault):
        verify_layout(grid, words, slots, [], (3, 3))


def test_each_word_that_is_left_out_is_named_with_its_reason(puzzle):
    ran = puzzle("crossword", "freeform", "-", "--size", 5, "--format", "json", stdin="cat\ntar\nFizz\na\ncatalog\n")
    assert (ran.code, ran.record["status"], ran.record["unplaced"]) == (3, "timeout", ["Fizz", "a", "catalog"])
    for reason in ("(no letter in common with the grid): Fizz", "(only one letter): a", "than 5 cells): catalog"):
        assert reason in ran.err


@pytest.mark.parametrize(
    ("text", "options", "answers"),
    [
        ("Crème brûlée\nT-shirt\ncan't (verb)\n", {}, ["CANT", "CRÈMEBRÛLÉE", "TSHIRT"]),
        ("año\nschwül\nsol\n", {}, ["AÑO", "SCHWÜL", "SOL"]),
        ("niño\nañejo\n", {"keep_letters": "ñ"}, ["AÑEJO", "NIÑO"]),
        ("año,Year\nano,Other\n", {"keep_accents": False}, ["ANO", "ANO"]),
        ("кот;Мяукает\nкит;Плавает\n", {}, ["КИТ", "КОТ"]),
        ("H2O,Water\nCO2,Gas\n", {}, ["CO2", "H2O"]),
        ("Across\ncat - Pet\nDown\ntar - Pitch\n", {}, ["CAT", "TAR"]),
        ("up\ndown\nunder\n", {}, ["DOWN", "UNDER", "UP"]),
    ],
)
def test_phrases_accents_and_alphabets(text, options, answers):
    assert runs(crossword.freeform(text, seed=1, **options).rows) == answers


def test_a_repeated_word_is_placed_once_with_all_its_clues():
    with pytest.warns(UserWarning, match='line 3: "bank" is listed again, and is placed once, with both clues'):
        layout = crossword.freeform("bank,River's edge\nnote,Memo\nBank,Lender\nnote,Memo\n", seed=1)
    assert {entry.word: entry.clue for entry in layout.entries} == {"BANK": "River's edge / Lender", "NOTE": "Memo"}


def test_words_may_be_given_as_a_mapping_or_as_pairs():
    pairs = [("river", "It flows"), ("delta", "Its end")]
    assert crossword.freeform(pairs, seed=1) == crossword.freeform(dict(pairs), seed=1)
    with pytest.raises(InputError, match="item 2 is neither"):
        crossword.freeform(["river", 3])


@pytest.mark.parametrize(
    ("name", "text", "options", "cause"),
    [
        ("l.txt", "\n,,\n", [], "l.txt: has no words"),
        ("l.xlsx", "PK", [], "save it as CSV"),
        ("l.txt", "\n".join(made_up(1, limits.FREEFORM_WORDS + 1)), [], "limit of 500 words"),
        ("l.txt", "cat," + "x" * 1001, [], "line 1: a clue or word is past the limit"),
        ("l.txt", "river\ndelta\n", ["--size", 3], "2 words not placed (longer than 3 cells)"),
        ("l.txt", "river\n", ["--size", 101], "--size"),
        ("l.txt", "river\n", ["--word-bank"], "name a .pdf or .svg"),
    ],
    ids=range(7),
)
def test_refusals(puzzle, write, name, text, options, cause):
    ran = puzzle("crossword", "freeform", write(name, text).name, *options)
    assert ran.code == 2 and cause in ran.err


@pytest.mark.parametrize("suffix", [".xd", ".ipuz", ".puz"])
def test_a_saved_layout_keeps_its_title_and_clues(puzzle, write, suffix):
    ran = puzzle("crossword", "freeform", write("l.csv", RIVERS), "--seed", 1, "-o", f"out{suffix}")
    saved = crossword.read(Path(f"out{suffix}"))
    clues = {saved.grid.pattern(slot): saved.clues[slot.name] for slot in saved.grid.slots}
    assert clues == {"river": "It flows, and has banks", "delta": "Where it ends", "floodplain": "Flat land"}
    assert saved.title == "Rivers" and "cannot hold" not in ran.err


def test_a_worksheet_shows_the_answers_only_where_asked(puzzle, write):
    command = ("crossword", "freeform", write("l.csv", RIVERS), "--seed", 1, "-o", "sheet.pdf")
    assert puzzle(*command).code == 0
    (sheet,) = pdf_pages("sheet.pdf")
    assert "Flat land (2 words)" in sheet and "Rivers" in sheet and "delta" not in sheet.lower()
    assert puzzle(*command, "--word-bank", "--solution").code == 0
    sheet, answers = pdf_pages("sheet.pdf")
    assert "Word bank Delta flood plain river" in sheet and "FLOOD PLAIN" in answers


def test_the_view_and_the_picture_keep_text_as_text(puzzle, write):
    command = ("crossword", "freeform", write("l.csv", "cat,[bold]<b>&\ntar,Pitch\n"), "--seed", 1)
    assert "[bold]<b>&" in puzzle(*command, "--format", "rich").out
    assert puzzle(*command, "-o", "sheet.svg").code == 0
    assert "[bold]&lt;b&gt;&amp;" in Path("sheet.svg").read_text("utf-8")


def flattened(shapes, x=0, y=0):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flattened(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Rect | Text):
            yield shape._replace(x=x + shape.x, y=y + shape.y)


@pytest.mark.parametrize("count", [1, 20, pytest.param(200, marks=pytest.mark.compiled)])
@pytest.mark.parametrize("clue", ["", "A clue that is long enough to need a second line, even in small type"])
def test_everything_on_a_worksheet_stays_on_its_paper(count, clue):
    layout = crossword.freeform(dict.fromkeys(made_up(4, count), clue), seed=1)
    texts = {entry.slot: entry.text for entry in layout.entries}
    shapes = [
        shape
        for page in worksheet_pages(layout.document, texts, True, PageStyle(Paper.A4, answers=True))
        for shape in flattened(page.shapes)
    ]
    written = [shape for shape in shapes if isinstance(shape, Text)]
    assert set(texts.values()) <= {word for shape in written for word in shape.text.replace(",", " ").split()}
    assert all(30 < shape.y < A4[1] - 30 for shape in shapes)
    assert all(text.x + text_width(text.text, text.size) < A4[0] - 30 for text in written if text.anchor == "start")
    assert not any(shape.fill == BLACK for shape in shapes if isinstance(shape, Rect))
