"""Boards on a small screen and in print."""

import io
import re
from xml.etree import ElementTree

import pytest
from rich.console import Console

from puzzlecli import InputError, boggle
from puzzlecli.boggle.pages.sheets import sheet_pages
from puzzlecli.boggle.results import SheetStyle
from puzzlecli.render.drawing import Text, texts_in
from puzzlecli.render.page_style import PageStyle
from puzzlecli.render.paper import Paper
from tests.render.measuring import placed, right_of

SAMPLE, WORDS = "rwkb/tasl/ytik/eaan", {"rain", "satin", "zoo"}


def screen(result):
    """What is left at 80x24, above a note and the prompt."""
    console = Console(
        file=io.StringIO(), force_terminal=True, width=80, height=24, color_system=None, legacy_windows=False
    )
    console.print(result)
    return console.file.getvalue().splitlines()[-22:]


@pytest.mark.parametrize("side", [3, 9, 10, 20, 120])
def test_the_axes_give_the_printed_x_and_y_and_the_board_stays_on_screen(side):
    rows = ["x" * side] * (side - 1)
    board = "/".join(["x" * (side - 3) + "zoo", *rows])
    lines = screen(boggle.solve(board, dictionary=WORDS))
    row = next(line for line in lines if "[Z]" in line)
    axis = lines[-2 if side > 20 else -1]
    assert int(row.split()[0]) == side
    if side <= 20:
        assert int(axis[: row.index("[Z]") + 2].split()[-1]) == side - 2
        assert [int(line.split()[0]) for line in lines if " X " in line] == list(range(side, 0, -1))[side == 3 :]
    else:
        assert axis[: row.index("[Z]") + 8].endswith("120") and lines[-1].startswith("Showing x")


def test_a_few_long_tiles_do_not_cut_a_board_that_would_fit():
    lines = screen(boggle.solve("/".join(["[qu]" + "x" * 16 + "zoo"] * 20), dictionary=WORDS))
    assert lines[-1].split() == [str(x) for x in range(1, 21)] and lines[-2].split()[:3] == ["1", "Qu", "X"]


def test_long_lists_of_words_scroll_off_and_the_board_does_not():
    played = [f"zz{chr(97 + n % 26) * (1 + n // 26)}" for n in range(600)]
    for result in (
        boggle.check(SAMPLE, played, dictionary=WORDS),
        boggle.round(SAMPLE, {str(n): played[:30] for n in range(30)}, dictionary=WORDS),
    ):
        assert [line[0] for line in screen(result) if re.match(r"\d │", line)] == list("4321")


def svg_texts(path):
    return [element.text for element in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def test_sheets_have_each_board_and_then_its_words(tmp_path):
    order = {"count": 3, "seed": 1, "include": "satin", "dictionary": WORDS, "title": "<Quiz> & co", "per_page": 2}
    boggle.generate(**order).save(tmp_path / "new.svg")
    boards = [made.board for made in boggle.generate(**order)]
    boggle.solve(boards, dictionary=WORDS, title=order["title"], per_page=2).save(tmp_path / "solved.svg")
    texts = svg_texts(tmp_path / "new.svg")
    assert texts == svg_texts(tmp_path / "solved.svg")
    answers = texts.index("<Quiz> & co: answers")
    assert (texts[:answers].count("satin"), texts[answers:].count("satin"), texts.count("<Quiz> & co")) == (0, 3, 2)
    next(boggle.generate(**order)).save(tmp_path / "one.pdf")
    assert (tmp_path / "one.pdf").read_bytes().count(b"/Type /Page\n") == 2


@pytest.mark.compiled
@pytest.mark.parametrize("paper", Paper)
def test_a_long_answer_runs_on_within_the_margins_and_loses_no_word(paper):
    solution = boggle.solve("perslat/gsinete/rsperal/tinsedo/raeltin/sotersa", min_length=3)
    solution._rare = frozenset()
    (_, *pages), _ = sheet_pages([solution], SheetStyle(page=PageStyle(paper)))
    printed = [word for page in pages for text in texts_in(page.shapes) for word in text.text.replace(",", "").split()]
    assert len(pages) > 1 and {word.word for word in solution.words} <= set(printed)
    for text in (shape for page in pages for shape in placed(page.shapes) if isinstance(shape, Text)):
        assert right_of(text) < paper.size[0] - 30 and text.y < paper.size[1] - 20


@pytest.mark.parametrize("order", [{"size": "51x2"}, {"count": 1251}, {"per_page": 13}, {"paper": "scroll"}])
def test_print_past_a_limit_is_refused(order, tmp_path):
    with pytest.raises(InputError):
        boggle.generate(dictionary=WORDS, seed=1, **order).save(tmp_path / "sheet.pdf")
    assert not list(tmp_path.iterdir())
