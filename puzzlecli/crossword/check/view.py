"""A checked grid on a terminal."""

from __future__ import annotations

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from puzzlecli.crossword.check.results import Review
from puzzlecli.crossword.views.terminal import crossword_view
from puzzlecli.render.console import literal, view_of
from puzzlecli.text.printable import counted


@view_of.register
def review_view(review: Review) -> RenderableType:
    """The grid with its faults marked, the counts, and the verdict."""
    faults, document = review.faults, review._document
    marked = {cell for finding in faults for cell in finding.cells}
    marked |= {cell for finding in faults for slot in finding.slots for cell in slot.cells}
    table, findings = Table.grid(padding=(0, 2)), Table.grid(padding=(0, 2))
    for each in (table, findings):
        each.add_column(no_wrap=True)
        each.add_column(overflow="fold")
    for label, value in review._facts().items():
        table.add_row(Text(label.capitalize(), "dim"), literal(value))
    for finding in review.findings:
        label_text = Text("Fault", "bold red") if finding.is_fault else Text("Warning", "bold magenta")
        findings.add_row(label_text, literal(finding.text))
    verdict = Text(counted(len(faults), "fault"), "bold red") if faults else Text("No faults", "bold green")
    text = [table, findings] if review.findings else [table]
    return crossword_view(document.grid, marked=marked, document=document, text=text, verdict=verdict)
