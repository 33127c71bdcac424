"""What the Kakuro verbs share: the file that they read, and how they report a puzzle that has no answer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli.options import Format
from puzzlecli.cli.session import STOP_NOTES, Session
from puzzlecli.cli.sources import puzzle_source
from puzzlecli.kakuro.formats.json_form import run_record
from puzzlecli.kakuro.formats.reading import PuzzleFile, open_puzzles
from puzzlecli.kakuro.model import Cell, cell_name, digits_in
from puzzlecli.search.status import Status
from puzzlecli.text.printable import joined

if TYPE_CHECKING:
    from rich.console import RenderableType

    from puzzlecli.kakuro.batch import Answer
    from puzzlecli.kakuro.solving import Outcome

ConstraintsOption = Annotated[
    str | None,
    typer.Option(
        "--constraints",
        metavar="FILE",
        help="A file of JSON or text grids, one or many; a puzz.link URL; a bundled puzzle's name; or - for stdin.",
    ),
]


def open_file(session: Session, constraints: str | None) -> PuzzleFile:
    with session.timed("open"):
        if constraints and constraints.lower().startswith(("http://", "https://")):
            return PuzzleFile(iter([constraints]), "--constraints")
        return open_puzzles(*puzzle_source(constraints, "kakuro"))


def lines(rows: list[str]) -> str:
    return "\n".join(rows) + "\n"


def differences(outcome: Outcome) -> list[Cell]:
    """Where two solutions differ, in reading order."""
    first, second = digits_in(outcome.rows or []), digits_in(outcome.other or [])
    return sorted((cell for cell in second if first[cell] != second[cell]), key=lambda cell: (-cell[1], cell[0]))


def trouble(answer: Answer) -> str:
    """Why a puzzle is not simply solved."""
    status = answer.outcome.status
    if answer.conflict is not None:
        return f"no solution: {answer.conflict.reason}"
    if status is Status.MULTIPLE:
        return f"more than one solution: two differ at {joined(map(cell_name, differences(answer.outcome)), most=8)}"
    return answer.error or STOP_NOTES[status]


def trouble_fields(answer: Answer) -> dict[str, object]:
    if answer.conflict is not None:
        reason, runs, digits, repairs = answer.conflict
        return {
            "reason": reason,
            "conflict": [run_record(run) for run in runs],
            "repairs": [run_record(run._replace(total=total)) for run, total in repairs],
            "wrong": [{"x": x, "y": y} for x, y in digits],
        }
    if answer.outcome.status is Status.MULTIPLE:
        return {
            "other": answer.outcome.other,
            "differences": [{"x": x, "y": y} for x, y in differences(answer.outcome)],
        }
    return {} if answer.error is None else {"error": answer.error}


class Reporter:
    """Counts a file's puzzles as they are answered, so that a note can say which one it is about."""

    def __init__(self, session: Session, is_batch: bool) -> None:
        self.session, self.is_batch = session, is_batch
        self.number = 0

    def advance(self, puzzles: int = 1) -> None:
        self.number += puzzles
        self.session.stats["puzzles"] = self.number
        if self.is_batch:
            self.session.budget.facts["puzzles"] = self.number

    def title(self, name: str | None) -> str:
        return name or (f"puzzle {self.number}" if self.is_batch else "")

    def note(self, answer: Answer, message: str) -> None:
        """Count the puzzle's status towards the exit code, and say why."""
        self.session.report(answer.outcome.status)
        if answer.error is not None:
            message = f"error: {message}"
        elif self.is_batch:
            message = f"{self.title(answer.name)}: {message}"
        self.session.note(message)

    def fail(self, answer: Answer, fields: Mapping[str, object] | None = None, *, gap: bool = True) -> None:
        """A puzzle without a result. In a batch it still has its record; alone, it leaves `-o` untouched."""
        out, status = self.session.out, answer.outcome.status
        record = {"name": answer.name, "status": status, **(fields or {}), **trouble_fields(answer)}
        is_shown = out.format is Format.RICH and out.path is None and answer.conflict is not None
        if (self.is_batch and out.document is None) or is_shown:
            view = (lambda: self._conflict_view(answer)) if is_shown else None
            out.emit(lambda: record, lambda: f"{status}\n", view, gap=gap or is_shown)
        else:
            out.emit_failure(record)
        self.note(answer, trouble(answer))

    def _conflict_view(self, answer: Answer) -> RenderableType:
        from puzzlecli.render.kakuro import conflict_view

        assert answer.puzzle is not None and answer.conflict is not None
        return conflict_view(answer.puzzle, answer.conflict, self.title(answer.name))
