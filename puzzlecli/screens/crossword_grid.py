"""The crossword grid that the editor and the game share. It shows a `GridPicture` and reports clicks."""

from __future__ import annotations

from dataclasses import dataclass

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from puzzlecli.screens.crossword_cells import CELL_WIDTH, GridPicture


class CrosswordGrid(ScrollView, can_focus=False, inherit_bindings=False):
    """Four columns a cell, and two lines a row if they fit, else one: a 15x15 needs 60x15. It scrolls to the cursor.

    Keys are the app's business.
    """

    DEFAULT_CSS = "CrosswordGrid { width: 1fr; height: 1fr; overflow: auto auto; scrollbar-size: 1 1; }"

    @dataclass
    class Clicked(Message):
        cell: int
        button: int  # 1 is the left, and 3 the right.

    @dataclass
    class Dragged(Message):
        cell: int

    def __init__(self, picture: GridPicture, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.picture = picture
        self._row_height = 1

    def show(self, picture: GridPicture) -> None:
        before, self.picture = self.picture, picture
        if picture == before:
            return
        if (picture.grid.width, picture.grid.height) != (before.grid.width, before.grid.height):
            self._fit()
            self.refresh()
        elif picture.cursor != before.cursor:
            self._fit()
        for row in picture.rows_unlike(before):  # Drawing is most of a key's time.
            self.refresh_lines(row * self._row_height, self._row_height)

    def cell_region(self, cell: int) -> Region:
        """Where a cell is drawn, before scrolling."""
        y, x = divmod(cell, self.picture.grid.width)
        return Region(x * CELL_WIDTH, y * self._row_height, CELL_WIDTH, self._row_height)

    def on_resize(self) -> None:
        self._fit()
        self.call_after_refresh(self._fit)  # The scrollbars have taken their room by then.

    def _fit(self) -> None:
        grid = self.picture.grid
        has_room = 2 * grid.height + (grid.width * CELL_WIDTH > self.outer_size.width) <= self.outer_size.height
        if self._row_height != (height := 2 if has_room else 1):
            self._row_height = height
            self.refresh()
        self.virtual_size = Size(grid.width * CELL_WIDTH, grid.height * self._row_height)
        around = self.cell_region(self.picture.cursor).grow((1, CELL_WIDTH, 1, CELL_WIDTH))
        self.scroll_to_region(around.intersection(self.virtual_size.region), animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        picture, (row, line) = self.picture, divmod(top + y, self._row_height)
        if row >= picture.grid.height:
            return Strip.blank(self.size.width, self.rich_style)
        draw = picture.compact_row if self._row_height == 1 else picture.large_row if line else picture.rule_above
        style, strip = self.rich_style, Strip(draw(row), picture.grid.width * CELL_WIDTH)
        return strip.crop_extend(left, left + self.size.width, style).apply_style(style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (cell := self._cell_at(event)) is not None:
            self.post_message(self.Clicked(cell, event.button))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button == 1 and (cell := self._cell_at(event)) is not None:
            self.post_message(self.Dragged(cell))

    def _cell_at(self, event: events.MouseEvent) -> int | None:
        if (offset := event.get_content_offset(self)) is None:
            return None
        grid, (x, y) = self.picture.grid, offset + self.scroll_offset
        column, row = x // CELL_WIDTH, y // self._row_height
        return row * grid.width + column if column < grid.width and row < grid.height else None
