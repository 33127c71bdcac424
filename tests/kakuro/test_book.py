import re

import pytest
from pypdf import PdfReader

from puzzlecli import InputWarning, Monitor, kakuro
from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.pages.book import Book, Sheet
from puzzlecli.render.drawing import Group
from puzzlecli.render.page_style import PageStyle
from puzzlecli.render.paper import Paper
from tests.kakuro.cases import SAMPLE, SAMPLE_ROWS, open_grid, square

ORDER = ("kakuro", "generate", "--size", 4, "--size", 5, "--difficulty", "medium", "--difficulty", "easy", "--seed", 1)


def test_there_are_count_puzzles_of_each_kind_and_none_twice(puzzle):
    ran = puzzle(*ORDER, "--count", 2, "--difficulty", "easy", "--size", "4x4")
    kinds = [(record["difficulty"], record["width"]) for record in ran.records]
    assert kinds == [(grade, side) for grade in ("medium", "easy") for side in (4, 4, 5, 5)]
    assert len({str(record["constraints"]) for record in ran.records}) == 8 and "counts once" in ran.err


def test_a_book_rises_in_grade_and_its_contents_are_true(puzzle, tmp_path):
    ran = puzzle(*ORDER, "--count", 2, "--title", "Sums <&>", "--paper", "6x9", "--per-page", 3, "-o", "b.pdf")
    book = PdfReader(tmp_path / "b.pdf")
    texts = [page.extract_text() for page in book.pages]
    assert ran == (0, "", "") and "Sums <&>" in texts[0] and book.metadata.title == "Sums <&>"
    assert {tuple(page.mediabox[2:]) for page in book.pages} == {(432, 648)} and len(texts) % 2 == 0
    captions = [re.findall(r"Puzzle \d · (\w+)", text) for text in texts[2:6]]
    assert captions == [["Easy"] * 3, ["Easy"], ["Medium"] * 3, ["Medium"]]
    assert re.findall(r"page (\d+)", texts[1]) == ["3", "5", "7"]
    assert [(texts[page - 1].split()[0], texts[page - 1].split()[-1]) for page in (3, 5, 7)] == [
        ("Easy", "3"),
        ("Medium", "5"),
        ("Answers", "7"),
    ]
    fonts = [font.get_object() for font in book.pages[2]["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("paper", [Paper.A5, Paper.SIX_BY_NINE])
@pytest.mark.parametrize("per_page", [None, 1, 2, 5, 20])
def test_grids_keep_out_of_the_gutter_and_of_each_other(paper, per_page):
    puzzle = open_grid(12)
    book = Book([Sheet(puzzle, squares_of(puzzle), None, None)] * 21, PageStyle(paper, title="Sums"), per_page)
    drawn = 0
    for number, page in enumerate(book.pages, 1):
        grids = [shape for shape in page.shapes if isinstance(shape, Group)]
        left, right = (63, 36) if number % 2 else (36, 63)
        for place, grid in enumerate(grids):
            side = grid.shapes[-1].width
            assert left - 0.01 <= grid.x <= page.width - right - side + 0.01 and grid.y + side <= page.height - 48
            assert all(max(abs(grid.x - other.x), abs(grid.y - other.y)) > side for other in grids[:place])
        drawn += len(grids)
    assert drawn == 21


def test_a_book_of_ones_own_puzzles_takes_none_twice(tmp_path):
    puzzles = [SAMPLE, square(2, 3)._replace(givens={(1, 1): 1}), SAMPLE._replace(runs=SAMPLE.runs[::-1])]
    with pytest.warns(InputWarning, match="puzzle 3 is the same as puzzle 1"):
        kakuro.convert(puzzles, title="Mine").save(tmp_path / "b.pdf")
    first, *_, last = (page.extract_text() for page in PdfReader(tmp_path / "b.pdf").pages)
    assert "2 Kakuro puzzles" in first and set("".join(SAMPLE_ROWS)) - {"."} <= set(last)


def test_progress_counts_towards_the_whole_book(monkeypatch):
    monkeypatch.setattr("puzzlecli.verbs.monitor.PROGRESS_SECONDS", 0)
    seen = set()
    monitor = Monitor(lambda progress: seen.add(progress.facts["puzzles"]))
    list(kakuro.generate(size=[4, (4, 5)], difficulty="easy", count=2, seed=1, jobs=1, monitor=monitor))
    assert seen == {f"{made} of 4" for made in range(4)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--title", "Sums"), "--title goes with -o FILE.pdf"),
        (("--per-page", 2, "-o", "a.jsonl"), "--per-page goes with"),
        (("--per-page", 21, "-o", "a.pdf"), "past the limit of 20"),
        (("--title", "x" * 201, "-o", "a.pdf"), "1 to 200 characters"),
    ],
)
def test_what_makes_no_book_is_refused(puzzle, options, cause):
    ran = puzzle("kakuro", "generate", *options)
    assert ran.code == 2 and cause in ran.err


def test_a_page_takes_fewer_puzzles_than_asked_rather_than_print_them_too_small(puzzle, write):
    batch = write("nine.jsonl", str(kakuro.convert(open_grid(9))) * 9)
    ran = puzzle("kakuro", "convert", batch, "--no-answers", "--paper", "a5", "--per-page", 9, "-o", "a.pdf")
    assert "some pages have fewer" in ran.err and len(PdfReader("a.pdf").pages) > 1


@pytest.mark.parametrize(
    ("name", "caption"),
    [("hard 9x9 1-1", "Puzzle 1 · Hard"), ("a.kak", "Puzzle 1 · Hard"), ("Owl", "Puzzle 1 · Owl · Hard")],
)
def test_a_caption_has_a_setters_name_but_no_seed_or_file(name, caption, tmp_path):
    kakuro.convert(SAMPLE._replace(name=name, difficulty="hard")).save(tmp_path / "a.pdf")
    assert caption in PdfReader(tmp_path / "a.pdf").pages[0].extract_text().splitlines()
