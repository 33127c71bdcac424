import io
from dataclasses import replace

import pytest
from rich.console import Console

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import VOID, Grid
from puzzlecli.crossword.views.pages import PageLayout, crossword_pages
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
    assert shown(crossword_view(grid, scores={"at": 50})) == [
        "┌1──┬───┐   Across    Down",
        "│ A │ T │   1 AT 50   1 AN 0",
        "├───┼───┤",
        "│ N │███│",
        "└───┴───┘",
    ]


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
