"""Kakuro on a terminal: puzzles, solutions, conflicts, grades and the steps of an explanation."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.formats.results import WrittenPuzzle
from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Cell, Difficulty, digits_in
from puzzlecli.kakuro.reasoning.results import Explanation, ShownStep
from puzzlecli.kakuro.results import Grade, KakuroResult, Solution
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.output import Format
from puzzlecli.render.console import literal, view_of
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted

_COLOURS = {Difficulty.EASY: "green", Difficulty.MEDIUM: "cyan", Difficulty.HARD: "yellow", Difficulty.EXPERT: "red"}


def _heading(result: KakuroResult) -> Text:
    puzzle, title = result.puzzle, result._title
    size, runs = f"{puzzle.width}x{puzzle.height}", counted(len(puzzle.runs), "run")
    facts = runs if size in title.split() else f"{size}, {runs}"
    return Text.assemble(literal(title or "Kakuro", "bold"), (f"  {facts}", "dim"))


def _masks(rows: list[str]) -> dict[Cell, int]:
    return {cell: 1 << digit for cell, digit in digits_in(rows).items()}


@view_of.register
def puzzle_view(written: WrittenPuzzle) -> RenderableType | None:
    """A puzzle in a format that was asked for is shown as that text."""
    if written._settings.to is not None:
        return None
    return Group(_heading(written), TerminalGrid(squares_of(written.puzzle), {}, Marking()))


@view_of.register
def solution_view(solution: Solution) -> RenderableType | None:
    if solution.count is not None and solution.conflict is None:
        number = counted(solution.count, "solution")
        verdict = (f"Exactly {number}", "bold green") if solution.exact else (f"At least {number}", "bold yellow")
        return Text.assemble(_heading(solution), "\n", verdict)
    if solution.grid is None:
        return _conflict_view(solution)
    heading, squares, first = _heading(solution), squares_of(solution.puzzle), _masks(solution.grid)
    if solution.other is None:
        verdict = ("Solved, and proved unique" if solution.unique else "Solved", "bold green")
        if solution.status is not Status.SOLVED:
            verdict = ("Solved, but not proved unique", "bold yellow")
        return Group(heading, TerminalGrid(squares, first, Marking()), Text(*verdict))
    differing = set(solution.differences)
    grids = [TerminalGrid(squares, masks, Marking(differing, differing)) for masks in (first, _masks(solution.other))]
    summary = Text(f"Not unique: these two solutions differ in {counted(len(differing), 'cell')}", "bold yellow")
    return Group(heading, *grids, summary)


def _conflict_view(result: KakuroResult) -> RenderableType | None:
    if (conflict := result.conflict) is None:
        return None
    suspects = {run.cell(-1) for run, _ in conflict.repairs}
    cells = suspects or {*conflict.digits, *(cell for run in conflict.runs for cell in run.cells)}
    grid = TerminalGrid(squares_of(result.puzzle), {}, Marking(cells, set(conflict.digits), "red"))
    hint = f": look at the outlined {'clue' if suspects else 'cell'}{'s' * (len(cells) > 1)}" if cells else ""
    verdict = "No solution with these digits" if conflict.digits else "No solution"
    return Group(_heading(result), grid, Text(verdict + hint, "bold red"))


@view_of.register
def grade_view(grade: Grade) -> RenderableType | None:
    if grade.difficulty is None:
        return _conflict_view(grade)
    why = f"hardest rule: {grade.rule}" if grade.rule else "the rules stall"
    level = (f"{grade.difficulty:<8}", f"bold {_COLOURS[grade.difficulty]}")
    return Text.assemble(level, (f"{why:<27}", "dim"), literal(grade._title))


@view_of.register
def explanation_view(explanation: Explanation) -> RenderableType | None:
    return _Steps(explanation) if explanation.steps else _conflict_view(explanation)


class _Steps:
    def __init__(self, explanation: Explanation) -> None:
        self._explanation = explanation

    def __rich_console__(self, console: object, options: object) -> Iterator[RenderableType]:
        for shown in self._explanation._shown_steps(Format.RICH):
            if shown.number > 1 and not self._explanation._is_brief:
                yield Text()
            yield step_view(shown)


@view_of.register
def step_view(shown: ShownStep) -> RenderableType:
    step, sheet = shown.step, shown.sheet
    text = Text.assemble((f"{shown.number}. ", "bold"), (f"{step.rule.capitalize()}: ", "cyan"), step.text)
    if sheet is None:
        return text
    marking = Marking({cell for run in step.runs for cell in run.cells}, step.removed.keys())
    return Group(text, TerminalGrid(sheet.squares, sheet.masks, marking, around=next(iter(step.removed))))
