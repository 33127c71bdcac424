"""Writes puzzles, for `convert` and `generate`: in a text format, on the terminal, or for print."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from puzzlecli.cli.kakuro.printing import PRINTED, Paper, Printer
from puzzlecli.cli.options import OUTPUT_PANEL, Format
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats.json_form import as_record
from puzzlecli.kakuro.formats.writing import Form, written
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from rich.console import RenderableType

    from puzzlecli.cli.session import Session
    from puzzlecli.kakuro.model import Puzzle

_FORM_OF_SUFFIX = {".json": Form.JSON, ".jsonl": Form.JSON, ".kak": Form.KAK, ".kakuro": Form.BACKSLASH}
DOCUMENTS = (*_FORM_OF_SUFFIX, *PRINTED)

ToOption = Annotated[
    Form | None,
    typer.Option(
        "--to",
        metavar="NAME",
        help="json, backslash, kak, puzzlekit or url.",
        case_sensitive=False,
        rich_help_panel=OUTPUT_PANEL,
    ),
]
AnswersOption = Annotated[
    bool | None,
    typer.Option(
        "--answers/--no-answers",
        help="Print the answers too. A PDF has them unless told not to.",
        show_default=False,
        rich_help_panel=OUTPUT_PANEL,
    ),
]


class PuzzleWriter:
    def __init__(self, session: Session, to: Form | None, answers: bool | None, paper: Paper) -> None:
        self._out = out = session.out
        if to is not None and out.document is not None and to is not _FORM_OF_SUFFIX.get(out.document):
            raise InputError(f"--to {to} does not suit a {out.suffix} file", out.path or "")
        if answers and out.document not in PRINTED:
            raise InputError("--answers goes with -o FILE.svg or -o FILE.pdf")
        self.form = to or _FORM_OF_SUFFIX.get(out.suffix, Form.JSON)
        self.wants_answers = out.document == ".pdf" if answers is None else answers
        self.printer = Printer(session, paper)
        self._is_drawn = to is None and out.document is None

    def write(self, puzzle: Puzzle, title: str, solution: list[str] | None = None) -> None:
        if self._out.document in PRINTED:
            self.printer.add(puzzle, solution)
        elif self._out.document is not None and self._out.format is Format.JSON:
            gap = "\n" * (self._out.has_result and not self.form.is_one_line)
            self._out.write(gap + written(puzzle, self.form))
        else:
            is_drawn = self._is_drawn and self._out.format is Format.RICH
            view = (lambda: _view(puzzle, title)) if is_drawn else None
            gap_wanted = is_drawn or not self.form.is_one_line
            self._out.emit(lambda: self._record(puzzle), lambda: written(puzzle, self.form), view, gap=gap_wanted)

    def _record(self, puzzle: Puzzle) -> dict[str, object]:
        if self.form is Form.JSON:
            return {"status": Status.SOLVED, **as_record(puzzle)}
        return {"status": Status.SOLVED, "name": puzzle.name, "text": written(puzzle, self.form)}


def _view(puzzle: Puzzle, title: str) -> RenderableType:
    from puzzlecli.render.kakuro import puzzle_view

    return puzzle_view(puzzle, title)
