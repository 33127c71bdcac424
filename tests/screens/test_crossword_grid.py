"""The grid that the editor and the game share."""

import asyncio
from dataclasses import replace

from puzzlecli import crossword
from puzzlecli.screens.app import PuzzleApp
from puzzlecli.screens.crossword_grid import WRONG, CrosswordGrid, GridPicture


class GridApp(PuzzleApp):
    def __init__(self, picture):
        super().__init__()
        self.grid, self.clicks = CrosswordGrid(picture), []

    def compose(self):
        yield self.grid

    def on_canvas_clicked(self, click):
        self.clicks.append(click.item)


def text(segments):
    return "".join(segment.text for segment in segments)


def test_every_feature_of_a_cell_shows_without_colour():
    grid = crossword.Grid(4, 2, ("a", "heart", "c", "#", "", "e", "", "g"), bars_right=frozenset({5}))
    picture = GridPicture(grid, 4, entry={4, 5}, circles={2}, pencilled={0}, marks={7: WRONG})
    assert [text(picture.compact_row(y)) for y in (0, 1)] == [" ¹a  ²H+³(C)████", " ⁴_▸  E▐ ⁵·   G!"]
    assert text(picture.rule_above(0)) == "1   2   3   ████"
    assert text(picture.large_row(0)) == " a   H +(C) ████"


def test_a_large_grid_scrolls_to_the_cursor_and_clicks_follow():
    async def drive():
        picture = GridPicture(crossword.Grid(30, 30, ("",) * 900))
        app = GridApp(picture)
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.click(app.grid, offset=(5, 2))
            app.grid.show(replace(picture, cursor=899))
            await pilot.pause()
            await pilot.click(app.grid, offset=(77, 22))
            await pilot.pause()
        return app.clicks

    assert asyncio.run(drive()) == [61, 899]
