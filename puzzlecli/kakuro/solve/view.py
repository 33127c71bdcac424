"""A solution on a terminal, and a moment of the search for `--watch`."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Run
from puzzlecli.kakuro.solve import Solution
from puzzlecli.kakuro.solve.tracing import KakuroEvent
from puzzlecli.kakuro.views.terminal import conflict_view, heading_of, lines_beside, masks_of
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.render.console import view_of
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted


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


@view_of.register
def solution_view(solution: Solution) -> RenderableType | None:
    if solution.count is not None and solution.conflict is None:
        number = counted(solution.count, "solution")
        verdict = (f"Exactly {number}", "bold green") if solution.exact else (f"At least {number}", "bold magenta")
        return Text.assemble(heading_of(solution), "\n", verdict)
    if solution.grid is None:
        return conflict_view(solution)
    heading, squares, first = heading_of(solution), squares_of(solution.puzzle), masks_of(solution.grid)
    if solution.other is None:
        verdict = ("Solved, and proved unique" if solution.unique else "Solved", "bold green")
        if solution.status is not Status.SOLVED:
            verdict = ("Solved, but not proved unique", "bold magenta")
        return Group(heading, TerminalGrid(squares, first, Marking(), beside=lines_beside(solution)), Text(*verdict))
    differing = set(solution.differences)
    grids = [
        TerminalGrid(squares, masks, Marking(differing, differing), beside=lines_beside(solution), copies=2)
        for masks in (first, masks_of(solution.other))
    ]
    summary = Text(f"Not unique: these two solutions differ in {counted(len(differing), 'cell')}", "bold magenta")
    return Group(heading, *grids, summary)
