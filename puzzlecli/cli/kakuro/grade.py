"""`puzzle kakuro grade`."""

from contextlib import closing
from typing import TYPE_CHECKING

from puzzlecli.cli import options
from puzzlecli.cli.kakuro.reports import ConstraintsOption, Reporter, open_file
from puzzlecli.cli.session import Session
from puzzlecli.kakuro.batch import Answer, Request, answer_all
from puzzlecli.parallel.threads import all_cores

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
    with Session(format, output, stats) as session:
        file = open_file(session, constraints)
        reporter = Reporter(session, file.is_batch)
        jobs = jobs or all_cores() if file.is_batch else 1
        groups = answer_all(file, Request(timeout=timeout, grading=True), session.budget, jobs, keep_puzzles=False)
        with session.timed("grade"), closing(groups):
            for group in groups:
                _show_all(reporter, group)


def _show_all(reporter: Reporter, group: list[Answer]) -> None:
    """In one write where that can be, since no other core can help with this."""
    out, grades = reporter.session.out, [one.grade for one in group if one.grade and one.grade.rule]
    if out.format is options.Format.PLAIN and grades and len(grades) == len(group):
        reporter.advance(len(group))
        out.write("".join([f"{grade.difficulty}\n" for grade in grades]))
    else:
        for one in group:
            _show(reporter, one)


def _show(reporter: Reporter, one: Answer) -> None:
    reporter.advance()
    if one.grade is None or one.grade.difficulty is None:
        reporter.fail(one, {"difficulty": None}, gap=False)
        return
    outcome, difficulty, rule = one.outcome, one.grade.difficulty, one.grade.rule

    def view() -> "RenderableType":
        from puzzlecli.render.kakuro import grade_view

        return grade_view(reporter.title(one.name), difficulty, rule)

    record = {"name": one.name, "status": outcome.status, "difficulty": difficulty, "rule": rule, "stalled": not rule}
    reporter.session.out.emit(lambda: record, lambda: f"{difficulty}\n", view)
    if rule is None:
        reporter.note(one, "the rules stall: this puzzle has one solution, but needs an assumption within another")
