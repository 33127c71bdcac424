import io
from dataclasses import replace

import pytest
from rich.console import Console
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import VOID, Grid
from puzzlecli.crossword.pages.puzzle_page import PageLayout, crossword_pages
from puzzlecli.crossword.views.terminal import crossword_view
from puzzlecli.render.drawing import texts_in
from puzzlecli.render.typeface import text_width
from tests.crossword.cases import grid_of


def shown(view, encoding="utf-8", **options):
    console = Console(file=io.TextIOWrapper(io.BytesIO(), encoding), width=80, **options)
    with console.capture() as captured:
        console.print(view)
    return [line.rstrip() for line in captured.get().splitlines()]


def square(side):
    return Grid(side, side, tuple("#" if cell % 5 == 4 else "a" for cell in range(side * side)))


def test_every_mark_shows_without_colour_or_unicode():
    grid = Grid(3, 2, ("star", "t", VOID, "e", "", "#"), bars_below=frozenset({1}))
    document = Document(grid, "[red]:cat:\x1b", circles=frozenset({1}))
    assert shown(crossword_view(grid, marked={"2A"}, document=document), "ascii") == [
        "[red]:cat:\\x1b",
        "+1--+---+",
        "|ST+|(T)|",
        "+2--+===+---+",
        "|*E*|* *|###|",
        "+---+---+---+",
        "* marked   ( ) circled   rebus STAR",
    ]


def test_entries_stand_beside_a_small_grid():
    grid = grid_of("at\nn#")
    assert shown(crossword_view(grid, scores={"at": "50", "an": "0"})) == [
        "┌1──┬───┐   Across    Down",
        "│ A │ T │   1 AT 50   1 AN 0",
        "├───┼───┤",
        "│ N │███│",
        "└───┴───┘",
    ]


def on_screen(view, **options):
    return shown(view, force_terminal=True, height=24, color_system=None, **options)


@pytest.mark.parametrize("side", [9, 15, 21])
@pytest.mark.parametrize("lines", [0, 3, 12, 40])
def test_the_grid_stays_on_a_short_screen_and_no_text_is_lost(side, lines):
    text = [Text(f"note {number}.") for number in range(lines)]
    screen = on_screen(crossword_view(square(side), scores={}, text=text, verdict=Text("verdict")))
    rows = [line.rpartition("│")[0] for line in screen[-23:] if line.startswith("│")]
    assert [row.count("A") for row in rows] == [row.count("A") for row in square(side).rows()]
    assert screen[-1] == "verdict" and max(map(len, screen)) <= 80
    assert all(str(note) in "".join(screen) for note in text) and "Across" in "".join(screen)


def test_the_compact_drawing_shows_every_mark_without_colour_or_unicode():
    grid = Grid(4, 12, ("star", "t", "", "#") + ("a",) * 44, bars_right=frozenset({4}))
    document = Document(grid, circles=frozenset({1}), shaded=frozenset({5}))
    screen = on_screen(crossword_view(grid, marked={2}, document=document), encoding="ascii")
    assert screen[:2] == ["| 1S+ 2T) 3.*####|", "|  A| 4A:  A  5A |"]
    assert screen[-1] == "* marked   ) circled   : shaded   rebus STAR"


def test_given_letters_stand_out_under_no_color():
    view = crossword_view(grid_of("qz"), grid_of("q."))
    row = shown(view, force_terminal=True, no_color=True, color_system="standard")[1]
    assert "\x1b[1;4mQ" in row
    assert " Z " in row


@pytest.mark.parametrize("side", [15, 19, 21, 26, 40])
def test_no_cell_is_lost_or_wrapped_at_80_columns(side):
    grid = square(side)
    rows = [line for line in shown(crossword_view(grid)) if line.startswith("│")]
    assert all(row.endswith("│") and len(row) <= 80 for row in rows)
    assert "".join(rows).count("A") == grid.cells.count("a")
    assert len(rows) == side * (1 if side <= 26 else 2)


@pytest.mark.parametrize(("side", "words", "most_pages"), [(5, 3, 1), (14, 4, 1), (21, 2, 2), (3, 900, 9)])
def test_every_clue_is_printed_inside_the_margins(side, words, most_pages):
    grid = square(side)
    document = Document(grid, "Title", clues={slot.name: "word " * words for slot in grid.slots})
    pages = crossword_pages(document, PageLayout())
    assert len(pages) <= most_pages
    assert sum(text.text.count("word") for page in pages for text in texts_in(page.shapes)) == words * len(grid.slots)
    for page in pages:
        for group in page.shapes:
            for text in texts_in([group]):
                assert group.x + text.x + text_width(text.text, text.size) * (text.anchor == "start") <= page.width - 39
                assert group.y + text.y <= page.height - 39


def test_long_notes_run_on_rather_than_off_the_page():
    pages = crossword_pages(replace(Document(square(5)), notes="note\n" * 200), PageLayout(blank=True))
    assert sum(text.text == "note" for page in pages for text in texts_in(page.shapes)) == 200
    assert all(group.y < page.height - 40 for page in pages for group in page.shapes)
