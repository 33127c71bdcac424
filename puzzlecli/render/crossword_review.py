"""The report of `crossword check` on a terminal."""

from collections.abc import Mapping

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.workbench.review import Review
from puzzlecli.render.console import literal
from puzzlecli.render.crossword import crossword_view
from puzzlecli.text.printable import counted


def review_view(document: Document, facts: Mapping[str, str], review: Review) -> RenderableType:
    """The grid with its faults marked, the counts, and the verdict."""
    faults = [finding for finding in review.findings if finding.is_fault]
    marked = {cell for finding in faults for cell in finding.cells}
    marked |= {cell for finding in faults for slot in finding.slots for cell in slot.cells}
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in facts.items():
        table.add_row(Text(label.capitalize(), "dim"), literal(value))
    for finding in review.findings:
        label_text = Text("Fault", "bold red") if finding.is_fault else Text("Warning", "bold yellow")
        table.add_row(label_text, literal(finding.text))
    verdict = Text(counted(len(faults), "fault"), "bold red") if faults else Text("No faults", "bold green")
    return Group(crossword_view(document.grid, marked=marked, document=document), Text(), table, Text(), verdict)
