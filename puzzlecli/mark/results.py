"""The mark of one run, and the gradebook that gathers them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from typing import Any, NamedTuple

from puzzlecli.mark.names import short_names
from puzzlecli.search.status import Status
from puzzlecli.text.printable import printable
from puzzlecli.verbs.output import CSV, Format, Output
from puzzlecli.verbs.results import Result, result_class
from puzzlecli.verbs.verification import Fault

UNPROVED = "unproved"


class RunVerdict(StrEnum):
    """How a run is marked. The values are those of `verdict` in the command's JSON."""

    CORRECT = "correct"
    WRONG = "wrong"
    CRASHED = "crashed"
    TIMEOUT = "timeout"


class Roster(NamedTuple):
    """All that was to be marked. `ours` has the seconds of our search for each case, or None if it did not end."""

    submissions: Sequence[str]
    cases: Sequence[str]
    ours: Mapping[str, float | None]


@result_class
class Mark(Result):
    """One submission's run on one case. The status is `timeout` only if our own search left the answer unproved."""

    status: Status
    submission: str
    case: str
    verdict: RunVerdict
    faults: list[Fault]
    seconds: float = field(compare=False)
    _roster: Roster = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "submission": self.submission,
            "case": self.case,
            "verdict": self.verdict,
            "seconds": round(self.seconds, 4),
            "faults": [fault._asdict() for fault in self.faults],
        }

    def __str__(self) -> str:
        fault = self.faults[0].text if self.faults else ""
        fields = [self.submission, self.case, self.verdict, f"{self.seconds:.3f}", fault]
        return "\t".join(map(printable, fields)) + "\n"

    @property
    def _outcome(self) -> str:
        """For a cell of a table, which has no status beside it to say whose time ran out."""
        return UNPROVED if self.status is Status.TIMEOUT else self.verdict

    def _documents(self) -> Sequence[str]:
        return [CSV]

    def _write(self, out: Output) -> None:
        if out.document or out.format is Format.RICH:
            out.collector(lambda: Gradebook(self._roster)).add(self)
        else:
            super()._write(out)


class Gradebook(Result):
    """Gathers marks by submission and case. It is written when its output closes, so Ctrl-C loses none."""

    _views = "puzzlecli.mark.table"

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.marks: dict[str, dict[str, Mark]] = {}

    def add(self, mark: Mark) -> None:
        self.marks.setdefault(mark.submission, {})[mark.case] = mark

    def correct(self, submission: str) -> int:
        return sum(mark.verdict is RunVerdict.CORRECT for mark in self.marks[submission].values())

    def finish(self, out: Output) -> None:
        if out.document:
            rows = list(self._rows())
            out.write_rows(list(rows[0]), rows)
        else:
            out.emit(dict, str, self._view)

    def _rows(self) -> Iterator[dict[str, object]]:
        """A row a submission. A run that was not made leaves its cells empty."""
        labels = short_names(self.roster.cases)
        for submission, marks in self.marks.items():
            runs = {label: marks.get(case) for case, label in labels.items()}
            faults: dict[str, list[str]] = {}  # A program that does not start has the same one everywhere.
            for case, mark in marks.items():
                if mark.faults:
                    faults.setdefault(mark.faults[0].text, []).append(labels[case])
            yield {
                "submission": printable(submission),
                "correct": self.correct(submission),
                "marked": len(marks),
                **{f"{label} verdict": mark and mark._outcome for label, mark in runs.items()},
                **{f"{label} seconds": mark and f"{mark.seconds:.3f}" for label, mark in runs.items()},
                "faults": printable(" | ".join(f"{', '.join(cases)}: {text}" for text, cases in faults.items())),
            }
