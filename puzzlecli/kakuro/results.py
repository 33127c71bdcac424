"""What the results of Kakuro's verbs share.

A grid is its rows, top first: `.` is a block, and `*` an open cell.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle
from puzzlecli.kakuro.formats.json_form import run_record
from puzzlecli.kakuro.formats.reading import read_line
from puzzlecli.kakuro.model import Cell, Puzzle, cell_name, digits_in
from puzzlecli.render.page_style import PageStyle
from puzzlecli.render.paper import Paper as Paper
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import joined
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, SearchResult

if TYPE_CHECKING:
    from puzzlecli.kakuro.diagnosis import ClueConflict
    from puzzlecli.kakuro.solver import KakuroOutcome


class PrintSettings(NamedTuple):
    style: PageStyle
    call: Call  # Drawing is one of its timed stages.
    per_page: int | None = None

    def add(
        self,
        out: Output,
        puzzle: Puzzle,
        solution: list[str] | None,
        *,
        solved: bool = False,
        rating: float | None = None,
    ) -> None:
        from puzzlecli.kakuro.pages.printout import Printout  # Start-up: only SVG and PDF need it.

        printout = out.collector(lambda: Printout(self, solved=solved))
        printout.add(out, puzzle, solution, rating)
        require_room(out, len(printout.sheets), printout.squares)


def require_room(out: Output, puzzles: int, squares: int) -> None:
    if out.document == ".svg" and puzzles > 1:
        raise InputError("an .svg file holds one puzzle; write several to .pdf", out.path or "")
    if out.document == ".pdf" and squares > limits.KAKURO_BOOKLET_SQUARES:
        raise InputError(f"a booklet holds at most {limits.KAKURO_BOOKLET_SQUARES:,} squares", out.path or "")


class UnreadPuzzle(Failure):
    """The record of a bad puzzle in a batch. Like its neighbours, it starts with the name."""

    _is_routine = False

    @classmethod
    def of(cls, bad: BadPuzzle, fields: Mapping[str, object] | None = None, *, gap: bool) -> UnreadPuzzle:
        record = {"name": bad.name, "status": Status.ERROR, **(fields or {})}
        return cls(Status.ERROR, str(bad.error), record, _in_batch=True, _gap_before=gap)

    def to_dict(self) -> dict[str, Any]:
        return {**self._fields, "error": self.message}


@dataclass(init=False, repr=False, eq=False)  # Only its subclasses are made.
class KakuroResult(SearchResult):
    """What a verb says of one puzzle.

    With no solution, `conflict` says where to look. With several, `other` is a second, which differs from the first
    in the cells `differences`.
    """

    status: Status
    name: str | None
    _puzzle: Puzzle | str = field(compare=False)  # Or its line of JSON, if it was solved in bulk.
    _: KW_ONLY
    conflict: ClueConflict | None = None
    other: list[str] | None = None
    differences: Sequence[Cell] = ()

    _gap = True

    @property
    def puzzle(self) -> Puzzle:
        if isinstance(self._puzzle, str):
            parsed = read_line(self._puzzle, "", 1)
            assert isinstance(parsed, Puzzle)
            self._puzzle = parsed
        return self._puzzle

    @property
    def notes(self) -> list[str]:
        note = self._note()
        return [] if note is None else [f"{self._title}: {note}" if self._number else note]

    def __str__(self) -> str:
        """Without an answer, a puzzle of a batch keeps its place, as its status."""
        return f"{self.status}\n" if self._number else ""

    @property
    def _title(self) -> str:
        return self.name or (f"puzzle {self._number}" if self._number else "")

    @property
    def _is_routine(self) -> bool:
        """Whether a batch can write it as text and forget it: it is solved, and has no note."""
        return self.status is Status.SOLVED

    def _complete(self, outcome: KakuroOutcome, budget: Budget) -> None:
        """Add why the puzzle has no solution or several, and the cost of all that `budget` has run."""
        if outcome.status is Status.NO_SOLUTION:
            from puzzlecli.kakuro.diagnosis import diagnose  # Start-up: most puzzles have a solution.

            try:
                self.conflict = diagnose(self.puzzle, budget)
            except Stopped as stop:
                self.status = stop.status
        elif outcome.status is Status.MULTIPLE:
            first, second = digits_in(outcome.rows or []), digits_in(outcome.other or [])
            differing = (cell for cell in second if first[cell] != second[cell])
            self.other, self.differences = outcome.other, sorted(differing, key=lambda cell: (-cell[1], cell[0]))
        self.nodes, self.seconds = budget.nodes, budget.elapsed

    def _note(self) -> str | None:
        return None if self.status is Status.SOLVED else self._cause()

    def _cause(self) -> str:
        """Why the status is not `solved`."""
        if self.conflict is not None:
            return f"no solution: {self.conflict.reason}"
        if self.status is Status.MULTIPLE:
            return f"more than one solution: two differ at {joined(map(cell_name, self.differences), most=8)}"
        return STOP_NOTES[self.status]

    def _cause_fields(self) -> dict[str, object]:
        if self.conflict is not None:
            reason, runs, digits, repairs = self.conflict
            return {
                "reason": reason,
                "conflict": [run_record(run) for run in runs],
                "repairs": [run_record(run._replace(total=total)) for run, total in repairs],
                "wrong": [{"x": x, "y": y} for x, y in digits],
            }
        if self.status is Status.MULTIPLE:
            return {"other": self.other, "differences": [{"x": x, "y": y} for x, y in self.differences]}
        return {}

    def _write(self, out: Output) -> None:
        if self:
            super()._write(out)
        elif self._number and out.document == CSV:
            self._write_document(out)
        elif self.conflict is not None and out.format is Format.RICH and out.path is None:
            out.emit(self.to_dict, self.__str__, self._view, gap=True)
        elif self._number and not out.document:
            out.emit(self.to_dict, self.__str__, gap=self._gap)
        else:
            out.emit_failure(self.to_dict())


def grid_text(rows: list[str]) -> str:
    return "\n".join(rows) + "\n"
