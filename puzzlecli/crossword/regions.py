"""Finds a slot by its name, and the open area around it."""

from __future__ import annotations

import re

from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.errors import InputError
from puzzlecli.text.printable import quoted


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
