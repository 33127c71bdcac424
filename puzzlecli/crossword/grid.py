"""A crossword grid, and the slots that it makes.

A *cell* is a square, numbered in reading order from 0. A *slot* is a run of two or more cells,
across or down, between blocks, voids, bars and edges. An *entry* is what a slot spells.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzlecli.errors import InputError
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import quoted

OPEN = ""
BLOCK = "#"
VOID = "\0"  # Outside the puzzle's shape: a block that is not drawn.


class Slot(NamedTuple):
    number: int
    down: bool
    cells: tuple[int, ...]

    @property
    def name(self) -> str:
        return f"{self.number}{'D' if self.down else 'A'}"


@dataclass(frozen=True)
class Grid:
    """Each cell is OPEN, BLOCK, VOID or its lower-case text: one letter, several (a rebus), or other symbols."""

    width: int
    height: int
    cells: tuple[str, ...]
    bars_right: frozenset[int] = frozenset()  # Cells with a bar on their right side.
    bars_below: frozenset[int] = frozenset()
    course: bool = False  # Encoded with + and -, which sets the default rules and how blocks are printed.

    def is_white(self, cell: int) -> bool:
        return self.cells[cell] not in (BLOCK, VOID)

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """The across slots by number, then the down slots."""
        rows = [range(start, start + self.width) for start in range(0, len(self.cells), self.width)]
        columns = [range(start, len(self.cells), self.width) for start in range(self.width)]
        across = [run for row in rows for run in self._runs(row, self.bars_right)]
        down = sorted(run for column in columns for run in self._runs(column, self.bars_below))
        numbers = {cell: number for number, cell in enumerate(sorted({run[0] for run in across + down}), 1)}
        return (
            *(Slot(numbers[run[0]], False, run) for run in across),
            *(Slot(numbers[run[0]], True, run) for run in down),
        )

    @property
    def blocks(self) -> frozenset[int]:
        return frozenset(cell for cell, text in enumerate(self.cells) if text == BLOCK)

    def _runs(self, line: range, bars: frozenset[int]) -> Iterator[tuple[int, ...]]:
        run: list[int] = []
        for cell in line:
            if self.is_white(cell):
                run.append(cell)
            if not self.is_white(cell) or cell in bars or cell == line[-1]:
                if len(run) > 1:
                    yield tuple(run)
                run = []

    def pattern(self, slot: Slot) -> str:
        """The slot's letters, with `?` for each open cell. A rebus makes it longer than the slot."""
        return "".join([self.cells[cell] or "?" for cell in slot.cells])

    def is_complete(self, slot: Slot) -> bool:
        return all(map(self.cells.__getitem__, slot.cells))

    def with_cells(self, cells: Iterable[str]) -> Grid:
        # Not `replace`, which is slow, since this runs for every fill that is listed.
        return Grid(self.width, self.height, tuple(cells), self.bars_right, self.bars_below, self.course)

    def with_letters(self, cells: Iterable[str]) -> Grid:
        """As `with_cells` where no block changes, so that the slots need not be found again."""
        grid = self.with_cells(cells)
        vars(grid)["slots"] = self.slots
        return grid

    def changed(self, cells: Collection[int], text: str) -> Grid:
        return self.with_cells(text if cell in cells else old for cell, old in enumerate(self.cells))

    def cleared(self) -> Grid:
        return self.with_cells(text if text in (BLOCK, VOID) else OPEN for text in self.cells)

    def rows(self) -> list[str]:
        """One upper-case character a cell: `.` open, `#` block or void, a rebus as its first letter."""
        text = upper("".join(BLOCK if cell == VOID else cell[:1] or "." for cell in self.cells))
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]


def named_slot(grid: Grid, name: str, option: str = "") -> Slot:
    """The slot that `17A`, `17-across` or `d3` names."""
    parts = re.fullmatch(r"0*(\d{1,9})[ -]?(a|d|across|down)|(a|d)0*(\d{1,9})", name.strip().lower())
    if parts is None:
        raise InputError(f"{quoted(name)} is not a slot's name, such as 17A or 3D", option)
    number, down = int(parts[1] or parts[4]), (parts[2] or parts[3]).startswith("d")
    nearest = sorted((slot for slot in grid.slots if slot.down == down), key=lambda slot: abs(slot.number - number))
    if nearest and nearest[0].number == number:
        return nearest[0]
    hint = f"; the nearest are {', '.join(slot.name for slot in sorted(nearest[:3]))}" if nearest else ""
    raise InputError(f"the grid has no slot {number}{'D' if down else 'A'}{hint}", option)


def open_area(grid: Grid, start: Slot) -> set[Slot]:
    """The slots that can be reached from this one through open cells."""
    slots_at: dict[int, list[Slot]] = {}
    for slot in grid.slots:
        for cell in slot.cells:
            if not grid.cells[cell]:
                slots_at.setdefault(cell, []).append(slot)
    area, pending = {start}, [start]
    while pending:
        reached = {other for cell in pending.pop().cells for other in slots_at.get(cell, ())} - area
        area |= reached
        pending += reached
    return area
