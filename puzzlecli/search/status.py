"""Why a search stopped."""

from enum import StrEnum

from puzzlecli.errors import PuzzleError


class Status(StrEnum):
    """How a job ended. The values are those of `status` in the command's JSON."""

    SOLVED = "solved"
    NO_SOLUTION = "no_solution"
    MULTIPLE = "multiple"
    FAILED = "failed"
    ERROR = "error"
    TIMEOUT = "timeout"
    INTERRUPTED = "interrupted"


class Stopped(PuzzleError):
    """The clock or the user ended a search. Nothing has been proved."""

    def __init__(self, status: Status) -> None:
        super().__init__(status)
        self.status = status
