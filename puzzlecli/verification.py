"""The result of each puzzle's `verify`."""

from __future__ import annotations

from typing import Any, NamedTuple

from puzzlecli.output import Format
from puzzlecli.results import STOP_NOTES, SearchResult, result_class
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted, printable


class Fault(NamedTuple):
    """`text` says where the fault is, and what would be right."""

    kind: str
    text: str


@result_class
class Verification(SearchResult):
    """The faults of an answer. It is correct if the status is `solved`; a stopped search leaves that unproved."""

    status: Status
    faults: list[Fault]

    _views = "puzzlecli.verification_view"

    @classmethod
    def of(
        cls, faults: list[Fault], search: Status = Status.SOLVED, nodes: int = 0, seconds: float = 0.0
    ) -> Verification:
        """A fault that was found stands, however the search for others ended."""
        status = Status.FAILED if faults else search if search in STOP_NOTES else Status.SOLVED
        return cls(status, faults, nodes=nodes, seconds=seconds)

    @property
    def is_correct(self) -> bool:
        return self.status is Status.SOLVED

    def to_dict(self) -> dict[str, Any]:
        return {"status": self.status, "faults": [fault._asdict() for fault in self.faults]}

    @property
    def notes(self) -> list[str]:
        if self.status in STOP_NOTES:
            return [f"{STOP_NOTES[self.status]}: no fault was found, but the answer is not proved correct"]
        return [f"the answer has {counted(len(self.faults), 'fault')}"] if self.faults else []

    def _notes_for(self, format: Format) -> list[str]:
        return [] if self.faults and format is not Format.PLAIN else self.notes

    def __str__(self) -> str:
        return "correct\n" if self.is_correct else "".join(f"{kind}\t{printable(text)}\n" for kind, text in self.faults)
