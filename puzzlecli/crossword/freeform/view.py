"""A criss-cross on a terminal: the grid, then each entry with its clue."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.crossword.freeform.results import CrissCross
from puzzlecli.crossword.views.terminal import crossword_view, entry_table
from puzzlecli.render.console import formatted, view_of
from puzzlecli.text.printable import counted


@view_of.register
def crisscross_view(layout: CrissCross) -> RenderableType:
    grid = layout.document.grid
    rows = ((entry.slot, entry.word, formatted(layout.document.clues.get(entry.slot, ""))) for entry in layout.entries)
    counts = f"{counted(len(layout.entries), 'word')}, {counted(layout.crossings, 'crossing')}"
    summary = Text(f"{counts}, {grid.width}x{grid.height}", "dim")
    return Group(crossword_view(grid, document=layout.document), Text(), entry_table(rows), Text(), summary)
