"""The results of `solve` and `grade`, and what they share with those in `reasoning.results` and `formats.results`.

A grid is its rows, top first: `.` is a block, and `*` an open cell.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import PRINT_SUFFIXES, BadPuzzle
from puzzlecli.kakuro.formats.json_form import run_record
from puzzlecli.kakuro.formats.reading import read_line
from puzzlecli.kakuro.model import Cell, Difficulty, Puzzle, cell_name, digits_in
from puzzlecli.render.paper import Paper as Paper
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.printable import joined
from puzzlecli.verbs.monitor import Call
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import STOP_NOTES, Failure, SearchResult, result_class

if TYPE_CHECKING:
    from puzzlecli.kakuro.diagnosis import ClueConflict
    from puzzlecli.kakuro.solver import KakuroOutcome


class PrintSettings(NamedTuple):
    paper: Paper
    call: Call  # Drawing is one of its timed stages.
    title: str | None = None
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
    _puzzle: Puzzle | str = field(repr=False, compare=False)  # Or its line of JSON, if it was solved in bulk.
    _: KW_ONLY
    conflict: ClueConflict | None = None
    other: list[str] | None = None
    differences: Sequence[Cell] = ()
    _number: int = field(default=0, repr=False, compare=False)  # Its place in a batch, from 1; else 0.

    _views = "puzzlecli.kakuro.views.terminal"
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


@result_class
class Solution(KakuroResult):
    """`grid` is a verified solution, or None. With a grid the result is true, even if that is not `unique`.

    After a count, `count` is the number of solutions if `exact`, and else a lower bound.
    """

    grid: list[str] | None
    _printing: PrintSettings = field(repr=False, compare=False)
    _asks_unique: bool = field(repr=False)
    count: int | None = None
    exact: bool | None = None

    @property
    def unique(self) -> bool | None:
        """None unless that was asked, and the search finished."""
        return self.status is Status.SOLVED if self._asks_unique and self.status not in STOP_NOTES else None

    def to_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {"name": self.name, "status": self.status, "grid": self.grid}
        if self.count is not None:
            record.update(count=self.count, exact=self.exact)
        elif self._asks_unique:
            record["unique"] = self.unique
        return record if self.status is Status.SOLVED else record | self._cause_fields()

    def __bool__(self) -> bool:
        return self.grid is not None

    def __str__(self) -> str:
        if self.count is not None:
            return f"{self.status if self._number and self.status in STOP_NOTES else self.count}\n"
        if self.grid is None or (self._number and self.status is not Status.SOLVED):
            return super().__str__()
        return grid_text(self.grid) + "\n" + grid_text(self.other) if self.other else grid_text(self.grid)

    def _note(self) -> str | None:
        if self.status in STOP_NOTES and self.count is not None:
            return f"{self._cause()}; the count is unproved, a lower bound"
        if self.status in STOP_NOTES and self.grid is not None:
            return f"{self._cause()}; that this is the only solution is unproved"
        if self.status is Status.SOLVED and self.exact is False and not self._number:
            return "stopped at --limit; there may be more"
        return super()._note()

    def _documents(self) -> Collection[str]:
        return PRINT_SUFFIXES if self.count is None else ()

    def _write(self, out: Output) -> None:
        if self.count is None:
            super()._write(out)
        else:  # Zero is a count too.
            out.emit(self.to_dict, self.__str__, self._view, gap=True)

    def _write_document(self, out: Output) -> None:
        self._printing.add(out, self.puzzle, self.grid, solved=True)


@result_class
class Grade(KakuroResult):
    """`rule` is the hardest that the puzzle needs. Only a puzzle with exactly one solution has a `difficulty`.

    `rating` orders puzzles: from 1 for easy, 2 for medium, 3 for hard and 4 for expert, to 5 if the rules stall.
    """

    difficulty: Difficulty | None
    rule: str | None
    rating: float | None

    _gap = False
    _columns = ("name", "status", "difficulty", "rule", "rating")

    @property
    def stalled(self) -> bool:
        """Whether even the hardest rule cannot finish the puzzle, which is then graded expert."""
        return self.difficulty is not None and self.rule is None

    def to_dict(self) -> dict[str, Any]:
        record = {"name": self.name, "status": self.status, "difficulty": self.difficulty}
        return record | (
            {"rule": self.rule, "stalled": self.stalled, "rating": self.rating} if self else self._cause_fields()
        )

    def __bool__(self) -> bool:
        return self.difficulty is not None

    def __str__(self) -> str:
        return super().__str__() if self.difficulty is None else f"{self.difficulty}\n"

    @property
    def _is_routine(self) -> bool:
        return self.rule is not None

    def _note(self) -> str | None:
        if self.stalled:
            return "the rules stall: this puzzle has one solution, but needs an assumption within another"
        return super()._note()


def grid_text(rows: list[str]) -> str:
    return "\n".join(rows) + "\n"
