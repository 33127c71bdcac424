"""A verification on a terminal."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from puzzlecli.render.console import literal, view_of
from puzzlecli.text.printable import counted
from puzzlecli.verbs.verification import Verification


@view_of.register
def verification_view(result: Verification) -> RenderableType | None:
    if not result.faults:
        return Text("Correct.", "bold green") if result.is_correct else None
    table = Table.grid(padding=(0, 2))
    table.add_column(style="red", no_wrap=True)
    table.add_column(overflow="fold")
    for fault in result.faults:
        table.add_row(fault.kind, literal(fault.text))
    return Group(table, Text(f"Not correct: {counted(len(result.faults), 'fault')}.", "bold"))
