"""The results of `explain`, `hint` and `combos`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import field
from typing import TYPE_CHECKING, Any

from puzzlecli.kakuro.model import cell_name
from puzzlecli.kakuro.results import KakuroResult, grid_text
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted
from puzzlecli.verbs.output import Format, Output
from puzzlecli.verbs.results import Result, result_class

if TYPE_CHECKING:
    from puzzlecli.kakuro.reasoning.explaining import Step, Worksheet

FINISHED = "every cell is filled in, and right"
MOST_PLAIN_SQUARES = 2500  # Past this, a grid for every step of an explanation would be gigabytes.


def _step_records(steps: list[Step]) -> list[dict[str, Any]]:
    return [
        {
            "rule": step.rule,
            "text": step.text,
            "removed": [{"x": x, "y": y, "digits": digits} for (x, y), digits in step.removed.items()],
        }
        for step in steps
    ]


@result_class
class Explanation(KakuroResult):
    """`grid` has the digits that the `steps` decide. It is None if no solution was found."""

    steps: list[Step]
    grid: list[str] | None
    _is_brief: bool = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        record = {"name": self.name, "status": self.status, "steps": _step_records(self.steps), "grid": self.grid}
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
        return None if self.steps else FINISHED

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


@result_class
class Hint(KakuroResult):
    """The `digit` for the cell (`x`, `y`), the `steps` that lead to it, and the player's `grid` with it.

    A finished grid has no digit. With a wrong one, `conflict` names it. `puzzle` has the player's digits as givens.
    """

    x: int | None = None
    y: int | None = None
    digit: int | None = None
    steps: list[Step] = field(default_factory=list)
    grid: list[str] | None = None

    def to_dict(self) -> dict[str, Any]:
        record = {"name": self.name, "status": self.status, "x": self.x, "y": self.y, "digit": self.digit}
        return record | {"steps": _step_records(self.steps), "grid": self.grid} | self._cause_fields()

    def __bool__(self) -> bool:
        return self.grid is not None

    def __str__(self) -> str:
        steps = "".join(f"{number}. {step.text}\n" for number, step in enumerate(self.steps, 1))
        return steps + (f"{self._verdict}\n" if self.steps else "") + (grid_text(self.grid) if self.grid else "")

    @property
    def _verdict(self) -> str:
        return f"Write {self.digit} at {cell_name((self.x or 0, self.y or 0))}."

    def _note(self) -> str | None:
        if self.conflict is not None and self.conflict.digits:
            return self.conflict.reason
        return FINISHED if self and not self.steps else super()._note()


@result_class
class Combinations(Result):
    """Each set of `length` different digits that makes `sum`, in rising order."""

    status: Status
    sum: int
    length: int
    combinations: list[tuple[int, ...]]
    _conditions: str = field(repr=False)

    _views = KakuroResult._views

    @property
    def always(self) -> list[int]:
        """The digits that every combination has."""
        return [digit for digit in range(1, 10) if self and all(digit in each for each in self.combinations)]

    @property
    def never(self) -> list[int]:
        """The digits that none has."""
        return [digit for digit in range(1, 10) if not any(digit in each for each in self.combinations)]

    @property
    def notes(self) -> list[str]:
        return [] if self else [f"no combination makes {self._title}"]

    @property
    def _title(self) -> str:
        return f"{self.sum} in {counted(self.length, 'cell')} {self._conditions}".strip()

    def to_dict(self) -> dict[str, Any]:
        record = {"status": self.status, "sum": self.sum, "length": self.length}
        return record | {"combinations": list(map(list, self.combinations)), "always": self.always, "never": self.never}

    def __bool__(self) -> bool:
        return bool(self.combinations)

    def __str__(self) -> str:
        return "".join("+".join(map(str, digits)) + "\n" for digits in self.combinations)
