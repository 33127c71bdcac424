"""A diagnosis on a terminal."""

from __future__ import annotations

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.views.terminal import crossword_view
from puzzlecli.crossword.why.results import Diagnosis
from puzzlecli.render.console import literal, view_of


@view_of.register
def diagnosis_view(diagnosis: Diagnosis) -> RenderableType | None:
    """The grid with the conflict marked, the reason, and the repairs."""
    if not diagnosis.conflict:
        return None
    parts: list[RenderableType] = [Text.assemble(("No fill: ", "bold red"), literal(diagnosis.text))]
    if diagnosis.repairs:
        table = Table.grid(padding=(0, 1))
        for number, repair in enumerate(diagnosis.repairs, 1):
            table.add_row(Text(f"{number:>3}.", "dim"), literal(repair.text))
        parts += [Text(), Text("Each of these was tried, and lets the whole grid fill:", "bold green"), table]
    grid = diagnosis._grid
    return crossword_view(grid, grid, diagnosis.conflict, document=diagnosis._document, text=parts)
