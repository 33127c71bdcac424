"""What each puzzle's `verify` takes and gives."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Protocol, Self, TypeAlias

from puzzlecli.bundled import PuzzleInput, Record, is_path, record_source
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status
from puzzlecli.text.files import Source
from puzzlecli.text.printable import counted, printable
from puzzlecli.verbs.declaring import Option
from puzzlecli.verbs.output import Format
from puzzlecli.verbs.results import STOP_NOTES, Result, SearchResult, result_class

if TYPE_CHECKING:
    from rich.console import RenderableType

AnswerInput: TypeAlias = PuzzleInput | Result | Record | Sequence[str]
Answer = Annotated[
    AnswerInput, Option("A file with an answer as solve prints it, or - for stdin.", "ANSWER", parse=Source.file)
]


class Fault(NamedTuple):
    """`text` says where the fault is, and what would be right."""

    kind: str
    text: str


def answer_source(answer: AnswerInput, name: str = "answer") -> Source:
    """Finds an answer, which is a path, a text, a list of lines, a result of `solve` or its dict."""
    if isinstance(answer, Source):
        return answer
    if isinstance(answer, Result | Mapping):
        return record_source(answer.to_dict() if isinstance(answer, Result) else answer, name)
    if isinstance(answer, os.PathLike):
        return Source.file(os.fsdecode(answer))
    if isinstance(answer, str):  # A sentence may end in a file's name.
        is_file = is_path(answer) and (" " not in answer or os.path.isfile(answer))
        return Source.file(answer) if is_file else Source.of_text(answer, name)
    if isinstance(answer, list | tuple) and all(isinstance(line, str) for line in answer):
        return Source.of_text("\n".join(answer), name)
    raise InputError(f"is a Path, its text, its lines or a result of solve, not {type(answer).__name__}", name)


def no_answer(cause: str) -> Fault:
    return Fault("no_answer", cause)


def no_grid(failure: str | None) -> Fault:
    """The fault of an answer that has no grid and does not say why. Silence is what a crash leaves too."""
    advice = 'where there is none, print "No solution", or use solve\'s --format json'
    return no_answer(failure or f"the answer has no grid; {advice}")


@result_class
class Verification(SearchResult):
    """The faults of an answer. It is correct if the status is `solved`; a stopped search leaves that unproved."""

    status: Status
    faults: list[Fault]

    @classmethod
    def of(cls, faults: list[Fault], search: Status = Status.SOLVED, nodes: int = 0, seconds: float = 0.0) -> Self:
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

    def _view(self) -> "RenderableType | None":
        from rich.console import Group  # Rich takes 30 ms to import.
        from rich.table import Table
        from rich.text import Text

        if not self.faults:
            return Text("Correct.", "bold green") if self.is_correct else None
        table = Table.grid(padding=(0, 2))
        table.add_column(style="red", no_wrap=True)
        table.add_column(overflow="fold")
        for fault in self.faults:
            table.add_row(fault.kind, Text(printable(fault.text)))
        return Group(table, Text(f"Not correct: {counted(len(self.faults), 'fault')}.", "bold"))


class Judge(Protocol):
    """Holds one puzzle, and judges any number of answers to it. No search is made twice.

    Each puzzle's `verify` module has `judges(options)`, which gives a function from a puzzle's `Source` to its judge.
    """

    def solve(self) -> tuple[Status, float]:
        """Makes the search that verdicts rest on. Returns how it ended, and its seconds."""

    def answer_size(self) -> int:
        """How many words or cells a right answer has."""

    def verify(self, answer: Source) -> Verification: ...
