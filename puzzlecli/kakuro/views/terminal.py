"""Kakuro on a terminal: puzzles, solutions, conflicts, grades, hints and the steps of an explanation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.formats.results import WrittenPuzzle
from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Cell, Difficulty, digits_in
from puzzlecli.kakuro.reasoning.results import Combinations, Explanation, Hint, ShownStep
from puzzlecli.kakuro.results import Grade, KakuroResult, Solution
from puzzlecli.kakuro.views.terminal_grid import Marking, TerminalGrid
from puzzlecli.render.console import literal, view_of
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, joined
from puzzlecli.verbs.output import Format

if TYPE_CHECKING:
    from puzzlecli.kakuro.reasoning.explaining import Step, Worksheet

_COLOURS = {Difficulty.EASY: "green", Difficulty.MEDIUM: "cyan", Difficulty.HARD: "magenta", Difficulty.EXPERT: "red"}


def _heading(result: KakuroResult) -> Text:
    puzzle, title = result.puzzle, result._title
    size, runs = f"{puzzle.width}x{puzzle.height}", counted(len(puzzle.runs), "run")
    facts = runs if size in title.split() else f"{size}, {runs}"
    return Text.assemble(literal(title or "Kakuro", "bold"), (f"  {facts}", "dim"))


def _beside(result: KakuroResult) -> list[str]:
    """What shares the screen with its grid: a line for the heading, one for the verdict, and its notes."""
    return ["heading", "verdict", *(f"puzzle: {note}" for note in result.notes)]


def _masks(rows: list[str]) -> dict[Cell, int]:
    return {cell: 1 << digit for cell, digit in digits_in(rows).items()}


@view_of.register
def puzzle_view(written: WrittenPuzzle) -> RenderableType | None:
    """A puzzle in a format that was asked for is shown as that text."""
    if written._settings.to is not None:
        return None
    return Group(_heading(written), TerminalGrid(squares_of(written.puzzle), {}, Marking(), beside=["heading", "seed"]))


@view_of.register
def solution_view(solution: Solution) -> RenderableType | None:
    if solution.count is not None and solution.conflict is None:
        number = counted(solution.count, "solution")
        verdict = (f"Exactly {number}", "bold green") if solution.exact else (f"At least {number}", "bold magenta")
        return Text.assemble(_heading(solution), "\n", verdict)
    if solution.grid is None:
        return _conflict_view(solution)
    heading, squares, first = _heading(solution), squares_of(solution.puzzle), _masks(solution.grid)
    if solution.other is None:
        verdict = ("Solved, and proved unique" if solution.unique else "Solved", "bold green")
        if solution.status is not Status.SOLVED:
            verdict = ("Solved, but not proved unique", "bold magenta")
        return Group(heading, TerminalGrid(squares, first, Marking(), beside=_beside(solution)), Text(*verdict))
    differing = set(solution.differences)
    grids = [
        TerminalGrid(squares, masks, Marking(differing, differing), beside=_beside(solution), copies=2)
        for masks in (first, _masks(solution.other))
    ]
    summary = Text(f"Not unique: these two solutions differ in {counted(len(differing), 'cell')}", "bold magenta")
    return Group(heading, *grids, summary)


def _conflict_view(result: KakuroResult) -> RenderableType | None:
    if (conflict := result.conflict) is None:
        return None
    suspects = {run.cell(-1) for run, _ in conflict.repairs}
    cells = suspects or {*conflict.digits, *(cell for run in conflict.runs for cell in run.cells)}
    grid = TerminalGrid(
        squares_of(result.puzzle), {}, Marking(cells, set(conflict.digits), "red"), beside=_beside(result)
    )
    hint = f": look at the marked {'clue' if suspects else 'cell'}{'s' * (len(cells) > 1)}" if cells else ""
    verdict = "No solution with these digits" if conflict.digits else "No solution"
    return Group(_heading(result), grid, Text(verdict + hint, "bold red"))


@view_of.register
def grade_view(grade: Grade) -> RenderableType | None:
    if grade.difficulty is None:
        return _conflict_view(grade)
    why = f"hardest rule: {grade.rule}" if grade.rule else "the rules stall"
    level = (f"{grade.difficulty:<8}", f"bold {_COLOURS[grade.difficulty]}")
    return Text.assemble(level, f"{grade.rating:.3f}  ", (f"{why:<27}", "dim"), literal(grade._title))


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
    text = _step_text(shown.number, step)
    if sheet is None:
        return text
    marking = Marking({cell for run in step.runs for cell in run.cells}, step.removed.keys())
    return Group(
        text, TerminalGrid(sheet.squares, sheet.masks, marking, around=next(iter(step.removed)), beside=[text.plain])
    )


def _step_text(number: int, step: Step) -> Text:
    return Text.assemble((f"{number}. ", "bold"), (f"{step.rule.capitalize()}: ", "cyan"), step.text)


@view_of.register
def hint_view(hint: Hint) -> RenderableType | None:
    if hint.grid is None:
        return _conflict_view(hint)
    if hint.x is None or hint.y is None:
        return TerminalGrid(squares_of(hint.puzzle), _masks(hint.grid), Marking(), beside=_beside(hint))
    sheet, cell = _worksheet_after(hint), (hint.x, hint.y)
    texts = [_step_text(number, step) for number, step in enumerate(hint.steps, 1)]
    marking = Marking({place for run in hint.steps[-1].runs for place in run.cells}, {cell})
    beside = [text.plain for text in texts[-3:]] + _beside(hint)[1:]  # Earlier steps may scroll off; the grid may not.
    grid = TerminalGrid(sheet.squares, sheet.masks, marking, around=cell, beside=beside)
    return Group(*texts, grid, Text(hint._verdict, "bold green"))


def _worksheet_after(hint: Hint) -> Worksheet:
    from puzzlecli.kakuro.reasoning.explaining import Worksheet  # Start-up: `solve` need not load the rules.

    sheet = Worksheet(hint.puzzle)
    for step in hint.steps:
        sheet.apply(step)
    return sheet


@view_of.register
def combinations_view(found: Combinations) -> RenderableType:
    heading = Text.assemble((found._title, "bold"), (f"  {counted(len(found.combinations), 'combination')}", "dim"))
    facts = [
        f"{word} {joined(digits, joiner)}."
        for word, digits, joiner in (("Always", found.always, "and"), ("Never", found.never, "or"))
        if digits
    ]
    return Group(heading, Text(str(found).rstrip()), *([Text(" ".join(facts), "cyan")] if facts else []))
