"""A hint on a terminal: its steps, the grid with its cell marked, and the digit to write."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.explain.view import step_text
from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.hint import Hint
from puzzlecli.kakuro.reasoning.explaining import Worksheet
from puzzlecli.kakuro.views.terminal import conflict_view, lines_beside, masks_of
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.render.console import view_of


@view_of.register
def hint_view(hint: Hint) -> RenderableType | None:
    if hint.grid is None:
        return conflict_view(hint)
    if hint.x is None or hint.y is None:
        return TerminalGrid(squares_of(hint.puzzle), masks_of(hint.grid), Marking(), beside=lines_beside(hint))
    sheet, cell = _worksheet_after(hint), (hint.x, hint.y)
    texts = [step_text(number, step) for number, step in enumerate(hint.steps, 1)]
    marking = Marking({place for run in hint.steps[-1].runs for place in run.cells}, {cell})
    # Earlier steps may scroll off; the grid may not.
    beside = [text.plain for text in texts[-3:]] + lines_beside(hint)[1:]
    grid = TerminalGrid(sheet.squares, sheet.masks, marking, around=cell, beside=beside)
    return Group(*texts, grid, Text(hint._verdict, "bold green"))


def _worksheet_after(hint: Hint) -> Worksheet:
    sheet = Worksheet(hint.puzzle)
    for step in hint.steps:
        sheet.apply(step)
    return sheet
