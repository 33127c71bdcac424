"""`puzzle kakuro explain`."""

from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.kakuro.reports import ConstraintsOption, Reporter, lines, open_file, trouble
from puzzlecli.cli.options import Format
from puzzlecli.cli.session import Session
from puzzlecli.kakuro.batch import Answer, Request, answer, diagnosed
from puzzlecli.kakuro.formats.entries import BadPuzzle
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.reasoning import explaining
from puzzlecli.kakuro.reasoning.explaining import Step, Worksheet
from puzzlecli.kakuro.rules import digits_of
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted

if TYPE_CHECKING:
    from rich.console import RenderableType

MOST_PLAIN_SQUARES = 2500  # Past this, a grid for every step would be gigabytes.


def explain(
    constraints: ConstraintsOption = None,
    steps: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop after so many; 1 is a hint.")] = None,
    brief: Annotated[bool, typer.Option("--brief", help="Draw the grid only after the last step.")] = False,
    timeout: options.TimeoutOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Solve a puzzle as a person would, a deduction at a time. In a part-filled grid, point out a wrong digit.

    Examples:
    puzzle kakuro explain --constraints sample
    puzzle kakuro explain --constraints half-done.txt --steps 1
    puzzle kakuro explain --constraints newspaper --brief
    """
    with Session(format, output, stats) as session:
        file = open_file(session, constraints)
        reporter = Reporter(session, file.is_batch)
        for entry in file.entries():
            reporter.advance()
            budget = session.budget.child(timeout)
            if isinstance(entry, BadPuzzle):
                reporter.fail(answer(entry, Request(), budget))
                continue
            with session.timed("explain"), session.interruptible():
                outcome, found = explaining.explain(entry, budget, steps)
                one = diagnosed(entry, outcome, budget)
            if outcome.rows is None:
                reporter.fail(one, {"steps": [], "grid": None})
            else:
                _show(reporter, one, entry, found, brief)
            if outcome.status is Status.INTERRUPTED:
                break


def _show(reporter: Reporter, one: Answer, puzzle: Puzzle, steps: list[Step], brief: bool) -> None:
    out, sheet = reporter.session.out, Worksheet(puzzle)
    is_brief = brief or (out.format is Format.PLAIN and puzzle.width * puzzle.height > MOST_PLAIN_SQUARES)
    for number, step in enumerate(steps, 1):
        sheet.apply(step)
        if out.format is not Format.JSON:
            _show_step(reporter.session, sheet, step, number, not is_brief or number == len(steps), is_brief)
    status = one.outcome.status
    if out.format is Format.JSON or not steps:
        record = {"name": one.name, "status": status, "steps": [_record(step) for step in steps], "grid": sheet.rows()}
        out.emit(lambda: record, lambda: lines(sheet.rows()), gap=True)
    if status is Status.FAILED:
        reporter.note(one, "the rules stall before the end: this puzzle needs an assumption within another")
    elif status is Status.MULTIPLE:
        reporter.note(one, f"the rules cannot decide every cell, since there is {trouble(one)}")
    elif status is not Status.SOLVED:
        reporter.note(one, f"{trouble(one)} after {counted(len(steps), 'step')}")
    elif not steps:
        reporter.note(one, "every cell is filled in, and right")


def _show_step(session: Session, sheet: Worksheet, step: Step, number: int, is_drawn: bool, is_brief: bool) -> None:
    def view() -> "RenderableType":
        from puzzlecli.render.kakuro import step_view

        return step_view(sheet, step, number, is_drawn)

    def plain() -> str:
        return f"{number}. {step.text}\n" + (lines(sheet.rows()) if is_drawn else "")

    session.out.emit(dict, plain, view, gap=number == 1 or not is_brief)


def _record(step: Step) -> dict[str, object]:
    removed = [{"x": x, "y": y, "digits": digits_of(mask)} for (x, y), mask in step.removed.items()]
    return {"rule": step.rule, "text": step.text, "removed": removed}
