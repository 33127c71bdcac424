"""Kakuro on a terminal: puzzles, solutions, conflicts, grades and the steps of an explanation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.model import Cell, Difficulty, Puzzle, digits_in
from puzzlecli.render.console import literal
from puzzlecli.render.kakuro_board import Board, Marking
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted

if TYPE_CHECKING:
    from puzzlecli.kakuro.diagnosis import Conflict
    from puzzlecli.kakuro.reasoning.explaining import Step, Worksheet
    from puzzlecli.kakuro.solving import Outcome

_COLOURS = {Difficulty.EASY: "green", Difficulty.MEDIUM: "cyan", Difficulty.HARD: "yellow", Difficulty.EXPERT: "red"}


def _heading(puzzle: Puzzle, title: str) -> Text:
    size, runs = f"{puzzle.width}x{puzzle.height}", counted(len(puzzle.runs), "run")
    facts = runs if size in title.split() else f"{size}, {runs}"
    return Text.assemble(literal(title or "Kakuro", "bold"), (f"  {facts}", "dim"))


def _masks(rows: list[str]) -> dict[Cell, int]:
    return {cell: 1 << digit for cell, digit in digits_in(rows).items()}


def puzzle_view(puzzle: Puzzle, title: str) -> RenderableType:
    return Group(_heading(puzzle, title), Board(squares_of(puzzle), {}, Marking()))


def solution_view(puzzle: Puzzle, outcome: Outcome, title: str, unique: bool) -> RenderableType:
    heading, squares = _heading(puzzle, title), squares_of(puzzle)
    if outcome.solutions is not None:
        number = counted(outcome.solutions, "solution")
        verdict = (f"Exactly {number}", "bold green") if outcome.exact else (f"At least {number}", "bold yellow")
        return Text.assemble(heading, "\n", verdict)
    first, second = _masks(outcome.rows or []), _masks(outcome.other or [])
    if not second:
        verdict = ("Solved, and proved unique" if unique else "Solved", "bold green")
        if outcome.status is not Status.SOLVED:
            verdict = ("Solved, but not proved unique", "bold yellow")
        return Group(heading, Board(squares, first, Marking()), Text(*verdict))
    differing = {cell for cell in first if first[cell] != second[cell]}
    marking = Marking(differing, differing)
    summary = Text(f"Not unique: these two solutions differ in {counted(len(differing), 'cell')}", "bold yellow")
    return Group(heading, Board(squares, first, marking), Board(squares, second, marking), summary)


def conflict_view(puzzle: Puzzle, conflict: Conflict, title: str) -> RenderableType:
    suspects = {run.cell(-1) for run, _ in conflict.repairs}
    cells = suspects or {*conflict.digits, *(cell for run in conflict.runs for cell in run.cells)}
    board = Board(squares_of(puzzle), {}, Marking(cells, set(conflict.digits), "red"))
    hint = f": look at the outlined {'clue' if suspects else 'cell'}{'s' * (len(cells) > 1)}" if cells else ""
    verdict = "No solution with these digits" if conflict.digits else "No solution"
    return Group(_heading(puzzle, title), board, Text(verdict + hint, "bold red"))


def grade_view(title: str, difficulty: Difficulty, rule: str | None) -> RenderableType:
    why = f"hardest rule: {rule}" if rule else "the rules stall"
    return Text.assemble((f"{difficulty:<8}", f"bold {_COLOURS[difficulty]}"), (f"{why:<27}", "dim"), literal(title))


def step_view(sheet: Worksheet, step: Step, number: int, is_drawn: bool) -> RenderableType:
    text = Text.assemble((f"{number}. ", "bold"), (f"{step.rule.capitalize()}: ", "cyan"), step.text)
    if not is_drawn:
        return text
    marking = Marking({cell for run in step.runs for cell in run.cells}, step.removed.keys())
    return Group(text, Board(sheet.squares, sheet.masks, marking, around=next(iter(step.removed))))
