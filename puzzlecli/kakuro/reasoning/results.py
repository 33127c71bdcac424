"""The result of `explain`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from typing import TYPE_CHECKING, Any

from puzzlecli.kakuro.results import KakuroResult, grid_text
from puzzlecli.output import Format, Output
from puzzlecli.results import Result, result_class
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted

if TYPE_CHECKING:
    from puzzlecli.kakuro.reasoning.explaining import Step, Worksheet

MOST_PLAIN_SQUARES = 2500  # Past this, a grid for every step of an explanation would be gigabytes.


@result_class
class Explanation(KakuroResult):
    """`grid` has the digits that the `steps` decide. It is None if no solution was found."""

    steps: list[Step]
    grid: list[str] | None
    _is_brief: bool = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {
                "rule": step.rule,
                "text": step.text,
                "removed": [{"x": x, "y": y, "digits": digits} for (x, y), digits in step.removed.items()],
            }
            for step in self.steps
        ]
        record = {"name": self.name, "status": self.status, "steps": steps, "grid": self.grid}
        return record if self else record | self._cause_fields()

    def __bool__(self) -> bool:
        return self.grid is not None

    def __str__(self) -> str:
        if not self.steps:
            return super().__str__() if self.grid is None else grid_text(self.grid)
        return ("" if self._is_brief_in(Format.PLAIN) else "\n").join(map(str, self._shown_steps(Format.PLAIN)))

    def _note(self) -> str | None:
        if not self:
            return super()._note()
        if self.status is Status.FAILED:
            return "the rules stall before the end: this puzzle needs an assumption within another"
        if self.status is Status.MULTIPLE:
            return f"the rules cannot decide every cell, since there is {self._cause()}"
        if self.status is not Status.SOLVED:
            return f"{self._cause()} after {counted(len(self.steps), 'step')}"
        return None if self.steps else "every cell is filled in, and right"

    def _is_brief_in(self, format: Format) -> bool:
        is_large = self.puzzle.width * self.puzzle.height > MOST_PLAIN_SQUARES
        return self._is_brief or (format is Format.PLAIN and is_large)

    def _shown_steps(self, format: Format) -> Iterator[ShownStep]:
        """They share one worksheet, so each must be drawn before the next is asked for."""
        from puzzlecli.kakuro.reasoning.explaining import Worksheet  # Start-up: every view loads this module.

        sheet, is_brief = Worksheet(self.puzzle), self._is_brief_in(format)
        for number, step in enumerate(self.steps, 1):
            sheet.apply(step)
            yield ShownStep(number, step, sheet if not is_brief or number == len(self.steps) else None)

    def _write(self, out: Output) -> None:
        """A step at a time, since the whole text may be very long."""
        if out.format is Format.JSON or not self.steps:
            super()._write(out)
            return
        for shown in self._shown_steps(out.format):
            out.emit(dict, shown.__str__, shown._view, gap=shown.number == 1 or not self._is_brief_in(out.format))


class ShownStep(Result):
    """One step of an explanation's text or view, with the worksheet after it if that is drawn."""

    _views = KakuroResult._views

    def __init__(self, number: int, step: Step, sheet: Worksheet | None) -> None:
        self.number, self.step, self.sheet = number, step, sheet

    def __str__(self) -> str:
        return f"{self.number}. {self.step.text}\n" + ("" if self.sheet is None else grid_text(self.sheet.rows()))
