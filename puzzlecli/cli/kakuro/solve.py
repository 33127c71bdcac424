"""`puzzle kakuro`."""

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli import options
from puzzlecli.cli.kakuro.printing import PRINTED, Paper, PaperOption, Printer
from puzzlecli.cli.kakuro.reports import ConstraintsOption, Reporter, lines, open_file, trouble, trouble_fields
from puzzlecli.cli.options import Format
from puzzlecli.cli.session import Session
from puzzlecli.errors import InputError
from puzzlecli.kakuro.batch import Answer, Request, answer, answer_all
from puzzlecli.kakuro.formats.reading import PuzzleFile
from puzzlecli.parallel.threads import all_cores
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from rich.console import RenderableType


def solve(
    constraints: ConstraintsOption = None,
    unique: Annotated[bool, typer.Option("--unique", help="Prove that there is one solution, or show two.")] = False,
    count: Annotated[bool, typer.Option("--count", help="Count the solutions.")] = False,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Stop counting at so many.")] = None,
    timeout: options.TimeoutOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    paper: PaperOption = Paper.LETTER,
    stats: options.StatsOption = False,
) -> None:
    """Solve a Kakuro puzzle, or a batch. If there is no solution, say where to look.

    Examples:
    puzzle kakuro --constraints newspaper
    puzzle kakuro --constraints mine.kak --unique
    puzzle kakuro --constraints many.jsonl --format json
    puzzle kakuro --constraints newspaper -o answer.svg
    """
    with Session(format, output, stats, () if count else PRINTED) as session:
        if unique and count:
            raise InputError("choose one of --unique and --count")
        if limit is not None and not count:
            raise InputError("--limit goes with --count")
        request = Request(unique, count, limit, timeout, options.DEFAULT_SEED if seed is None else seed)
        file = open_file(session, constraints)
        session.stats["search"] = "run filtering, balance check, restarts"
        report = _Report(Reporter(session, file.is_batch), request, Printer(session, paper, solved=True))
        _answer_file(session, file, request, jobs or all_cores(), report)
        report.printer.finish()


def _answer_file(session: Session, file: PuzzleFile, request: Request, jobs: int, report: "_Report") -> None:
    if not file.is_batch:
        with session.timed("solve"), session.interruptible():
            only = answer(next(file.entries()), request, session.budget, jobs)
        report.show(only)
        return
    is_drawn = session.out.format is Format.RICH or session.out.document is not None
    groups = answer_all(file, request, session.budget, jobs, keep_puzzles=is_drawn)
    with session.timed("read, solve and write"), closing(groups):
        for group in groups:
            if is_drawn or request.counting or any(one.outcome.status is not Status.SOLVED for one in group):
                for one in group:
                    report.show(one)
            elif group:
                report.show_solved(group)


class _Report:
    def __init__(self, reporter: Reporter, request: Request, printer: Printer) -> None:
        self._reporter, self._request, self.printer = reporter, request, printer
        self._out = reporter.session.out

    def show_solved(self, group: list[Answer]) -> None:
        """In one write, since this is most of what a large batch does while it holds the GIL."""
        self._reporter.advance(len(group))
        if self._out.format is Format.JSON:
            self._out.write("".join([json.dumps(self._record(one)) + "\n" for one in group]))
        else:
            self._out.emit(dict, lambda: "\n".join([lines(one.outcome.rows or []) for one in group]), gap=True)

    def show(self, one: Answer) -> None:
        self._reporter.advance()
        status, rows = one.outcome.status, one.outcome.rows
        if self._request.counting and one.error is None:
            self._show_count(one)
        elif rows is None:
            self._reporter.fail(one, self._fields(one))
        else:
            self._show_grid(one, rows)
            if status is not Status.SOLVED:
                unproved = "" if status is Status.MULTIPLE else "; that this is the only solution is unproved"
                self._reporter.note(one, trouble(one) + unproved)

    def _show_grid(self, one: Answer, rows: list[str]) -> None:
        if self._out.document is None:
            self._out.emit(lambda: self._record(one), lambda: self._plain(one, rows), lambda: self._view(one), gap=True)
        elif one.puzzle is not None:
            self.printer.add(one.puzzle, rows)

    def _plain(self, one: Answer, rows: list[str]) -> str:
        if self._reporter.is_batch and one.outcome.status is not Status.SOLVED:
            return f"{one.outcome.status}\n"
        return lines(rows) + ("\n" + lines(one.outcome.other) if one.outcome.other else "")

    def _show_count(self, one: Answer) -> None:
        status, found = one.outcome.status, one.outcome.solutions
        is_stopped = status in (Status.TIMEOUT, Status.INTERRUPTED)
        plain = f"{status if is_stopped and self._reporter.is_batch else found}\n"
        self._out.emit(lambda: self._record(one), lambda: plain, lambda: self._view(one), gap=True)
        if status is not Status.SOLVED:
            self._reporter.note(one, trouble(one) + ("; the count is unproved, a lower bound" if is_stopped else ""))
        elif not one.outcome.exact and not self._reporter.is_batch:
            self._reporter.note(one, "stopped at --limit; there may be more")

    def _fields(self, one: Answer) -> dict[str, object]:
        outcome = one.outcome
        if one.error is not None:
            return {}
        if self._request.counting:
            return {"grid": outcome.rows, "count": outcome.solutions, "exact": outcome.exact}
        if not self._request.unique:
            return {"grid": outcome.rows}
        is_stopped = outcome.status in (Status.TIMEOUT, Status.INTERRUPTED)
        return {"grid": outcome.rows, "unique": None if is_stopped else outcome.status is Status.SOLVED}

    def _record(self, one: Answer) -> dict[str, object]:
        record = {"name": one.name, "status": one.outcome.status, **self._fields(one)}
        return record if one.outcome.status is Status.SOLVED else record | trouble_fields(one)

    def _view(self, one: Answer) -> "RenderableType":
        from puzzlecli.render.kakuro import conflict_view, solution_view

        assert one.puzzle is not None
        title = self._reporter.title(one.name)
        if one.conflict is not None:
            return conflict_view(one.puzzle, one.conflict, title)
        return solution_view(one.puzzle, one.outcome, title, self._request.unique)
