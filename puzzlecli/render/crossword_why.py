"""The report of `crossword why` on a terminal."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.workbench.conflict import Conflict
from puzzlecli.crossword.workbench.repairs import Repair
from puzzlecli.render.console import literal
from puzzlecli.render.crossword import crossword_view


def why_view(document: Document, grid: Grid, conflict: Conflict, repairs: Sequence[Repair]) -> RenderableType:
    """The grid with the conflict marked, the reason, and the repairs."""
    parts = [crossword_view(grid, grid, conflict.slots, document=document), Text()]
    parts.append(Text.assemble(("No fill: ", "bold red"), literal(conflict.text)))
    if repairs:
        table = Table.grid(padding=(0, 1))
        for number, repair in enumerate(repairs, 1):
            table.add_row(Text(f"{number:>3}.", "dim"), literal(repair.text))
        parts += [Text(), Text("Each of these was tried, and lets the whole grid fill:", "bold green"), table]
    return Group(*parts)
