"""The cursor, and how it moves."""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.crossword.grid import Grid, Slot


class Cursor(NamedTuple):
    cell: int = 0
    down: bool = False
    anchor: int | None = None  # The other corner of the selection.

    @classmethod
    def at(cls, slot: Slot) -> Cursor:
        return cls(slot.cells[0], slot.down)

    def slot(self, grid: Grid) -> Slot | None:
        """On a block this is the slot that ends there, since typing a whole entry leaves the cursor on one."""
        cell = self.cell if grid.is_white(self.cell) else self.moved(grid, -(not self.down), -self.down).cell
        return next((slot for slot in grid.slots if slot.down == self.down and cell in slot.cells), None)

    def selection(self, grid: Grid) -> list[int]:
        """The white cells of the selected rectangle."""
        if self.anchor is None:
            return []
        (top, bottom), (left, right) = map(
            sorted, zip(*(divmod(c, grid.width) for c in (self.cell, self.anchor)), strict=True)
        )
        cells = (y * grid.width + x for y in range(top, bottom + 1) for x in range(left, right + 1))
        return list(filter(grid.is_white, cells))

    def moved(self, grid: Grid, dx: int, dy: int, *, selects: bool = False) -> Cursor:
        """The cursor stops at the edges, and may rest on a block."""
        y, x = divmod(self.cell, grid.width)
        cell = min(max(y + dy, 0), grid.height - 1) * grid.width + min(max(x + dx, 0), grid.width - 1)
        return self.selecting_to(cell) if selects else Cursor(cell, self.down)

    def selecting_to(self, cell: int) -> Cursor:
        return Cursor(cell, self.down, self.cell if self.anchor is None else self.anchor)

    def advanced(self, grid: Grid, steps: int = 1) -> Cursor:
        """Moves along the row or column, and then on to the next. It stops at the grid's first and last cells."""
        y, x = divmod(self.cell, grid.width)
        place = min(max((x * grid.height + y if self.down else self.cell) + steps, 0), len(grid.cells) - 1)
        return Cursor(place % grid.height * grid.width + place // grid.height if self.down else place, self.down)

    def on_white(self, grid: Grid, steps: int = 1) -> Cursor:
        """Advances past any blocks, as far as the grid allows."""
        cursor = Cursor(self.cell, self.down)
        while not grid.is_white(cursor.cell) and (following := cursor.advanced(grid, steps)) != cursor:
            cursor = following
        return cursor

    def next_slot(self, grid: Grid, steps: int = 1) -> Cursor:
        """Moves in the order of the clues, and from the last to the first."""
        if not (slots := grid.slots):
            return self
        if slot := self.slot(grid):
            return Cursor.at(slots[(slots.index(slot) + steps) % len(slots)])
        before = sum((slot.down, slot.cells[0]) < (self.down, self.cell) for slot in slots)
        return Cursor.at(slots[(before + steps - (steps > 0)) % len(slots)])
