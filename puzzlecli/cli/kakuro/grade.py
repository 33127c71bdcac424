"""`puzzle kakuro grade`."""

from contextlib import closing
from typing import TYPE_CHECKING

from puzzlecli.cli import options
from puzzlecli.cli.kakuro.reports import ConstraintsOption, Reporter, open_file
from puzzlecli.cli.session import Session
from puzzlecli.kakuro.batch import Answer, Request, answer, diagnosed, grouped
from puzzlecli.kakuro.formats.entries import BadPuzzle, Entry
from puzzlecli.kakuro.reasoning import grading
from puzzlecli.search.budget import Budget
from puzzlecli.search.threads import all_cores, ordered_map

if TYPE_CHECKING:
    from rich.console import RenderableType


def grade(
    constraints: ConstraintsOption = None,
    timeout: options.TimeoutOption = None,
    jobs: options.JobsOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    stats: options.StatsOption = False,
) -> None:
    """Grade puzzles easy, medium, hard or expert, by the hardest rule that a person needs.

    Examples:
    puzzle kakuro grade --constraints newspaper
    puzzle kakuro grade --constraints many.jsonl --format json
    """

    def grade_group(entries: list[Entry], budget: Budget) -> list[tuple[Answer, grading.Grade | None]]:
        return [_graded(entry, budget.child(timeout)) for entry in entries]

    with Session(format, output, stats) as session:
        file = open_file(session, constraints)
        reporter = Reporter(session, file.is_batch)
        jobs = jobs or all_cores() if file.is_batch else 1
        groups = ordered_map(grade_group, grouped(file.entries()), jobs, session.budget)
        with session.timed("grade"), closing(groups):
            for group in groups:
                for one, result in group:
                    _show(reporter, one, result)


def _graded(entry: Entry, budget: Budget) -> tuple[Answer, grading.Grade | None]:
    if isinstance(entry, BadPuzzle):
        return answer(entry, Request(), budget), None
    result = grading.grade(entry, budget)
    return diagnosed(entry, result.outcome, budget), result


def _show(reporter: Reporter, one: Answer, result: grading.Grade | None) -> None:
    reporter.advance()
    if result is None or result.difficulty is None:
        reporter.fail(one, {"difficulty": None}, gap=False)
        return
    outcome, difficulty, rule = result.outcome, result.difficulty, result.rule

    def view() -> "RenderableType":
        from puzzlecli.render.kakuro import grade_view

        return grade_view(reporter.title(one.name), difficulty, rule)

    record = {"name": one.name, "status": outcome.status, "difficulty": difficulty, "rule": rule, "stalled": not rule}
    reporter.session.out.emit(lambda: record, lambda: f"{difficulty}\n", view)
    if rule is None:
        reporter.note(one, "the rules stall: this puzzle has one solution, but needs an assumption within another")
