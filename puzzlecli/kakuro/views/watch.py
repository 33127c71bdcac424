"""A moment of the search, for `--watch`."""

from rich.console import RenderableType

from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Run
from puzzlecli.kakuro.tracing import KakuroEvent
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.render.console import view_of


@view_of.register
def event_view(event: KakuroEvent) -> RenderableType:
    """The event's cell is outlined, or else the run that it breaks. The digits that it places are in brackets."""
    puzzle, details = event._puzzle, event.details
    masks = {cell: 1 << digit for cell, digit in event._placed.digits().items()}
    cell = (details["x"], details["y"]) if "x" in details else None
    new = event._placed.added.keys() if event.event == "take" else set()
    marking = Marking({cell} if cell else set(), new)
    if "fails" in details:
        marking = Marking(set(Run(*details["fails"].values()).cells), new, "red")
    return TerminalGrid(squares_of(puzzle), masks, marking, cell or (1, puzzle.height), beside=["two-line", "caption"])
