"""A design on a terminal: its fill as `solve` shows it, and the counts that an editor asks for."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.crossword.design.results import Design
from puzzlecli.crossword.grid import BLOCK
from puzzlecli.render.console import view_of
from puzzlecli.text.printable import counted


@view_of.register
def design_view(design: Design) -> RenderableType | None:
    if design._solution is None or design.pattern is None:
        return None
    slots = design.pattern.slots
    threes = sum(len(slot.cells) == 3 for slot in slots)
    counts = f"{counted(len(slots), 'word')}, {threes} of three letters; "
    counts += counted(design.pattern.cells.count(BLOCK), "block")
    return Group(design._solution, Text(counts + (f"; theme at {', '.join(design.theme)}" if design.theme else "")))
