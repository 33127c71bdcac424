"""What the verbs' views share: a heading, an empty puzzle, and the place where a puzzle has no solution."""

from __future__ import annotations

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Cell, digits_in
from puzzlecli.kakuro.results import KakuroResult
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.render.console import literal
from puzzlecli.text.printable import counted


def heading_of(result: KakuroResult) -> Text:
    puzzle, title = result.puzzle, result._title
    size, runs = f"{puzzle.width}x{puzzle.height}", counted(len(puzzle.runs), "run")
    facts = runs if size in title.split() else f"{size}, {runs}"
    return Text.assemble(literal(title or "Kakuro", "bold"), (f"  {facts}", "dim"))


def lines_beside(result: KakuroResult) -> list[str]:
    """What shares the screen with its grid: a line for the heading, one for the verdict, and its notes."""
    return ["heading", "verdict", *(f"puzzle: {note}" for note in result.notes)]


def masks_of(rows: list[str]) -> dict[Cell, int]:
    return {cell: 1 << digit for cell, digit in digits_in(rows).items()}


def puzzle_view(result: KakuroResult) -> RenderableType:
    return Group(heading_of(result), TerminalGrid(squares_of(result.puzzle), {}, Marking(), beside=["heading", "seed"]))


def conflict_view(result: KakuroResult) -> RenderableType | None:
    if (conflict := result.conflict) is None:
        return None
    suspects = {run.cell(-1) for run, _ in conflict.repairs}
    cells = suspects or {*conflict.digits, *(cell for run in conflict.runs for cell in run.cells)}
    grid = TerminalGrid(
        squares_of(result.puzzle), {}, Marking(cells, set(conflict.digits), "red"), beside=lines_beside(result)
    )
    hint = f": look at the marked {'clue' if suspects else 'cell'}{'s' * (len(cells) > 1)}" if cells else ""
    verdict = "No solution with these digits" if conflict.digits else "No solution"
    return Group(heading_of(result), grid, Text(verdict + hint, "bold red"))
