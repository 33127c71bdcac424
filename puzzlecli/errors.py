"""What the package raises, and what it warns of."""

import warnings


class PuzzleError(Exception):
    """The base of every error that the package raises on purpose."""


class InputError(PuzzleError, ValueError):
    """Input that is malformed or past a limit. The message names the file, the place and the cause."""

    def __init__(self, cause: str, source: str = "", line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause, source, line, column)
        self.cause, self.source, self.line, self.column = cause, source, line, column

    def __str__(self) -> str:
        return _locate(self.cause, self.source, self.line, self.column)


class NotReadyError(PuzzleError):
    """A puzzle was asked to solve itself before it had all of its input."""


class VerificationError(PuzzleError):
    """A solver's answer failed the independent check: a fault in this package, never in the input."""

    def __str__(self) -> str:
        return f"internal fault, please report it: the answer failed verification: {super().__str__()}"


class InputWarning(UserWarning):
    """Part of the input was skipped or could not be kept. The command prints these on stderr."""


def warn(cause: str, source: str = "", line: int | None = None) -> None:
    warnings.warn(_locate(cause, source, line, None), InputWarning, stacklevel=2)


def _locate(cause: str, source: str, line: int | None, column: int | None) -> str:
    parts = [source, line and f"line {line}", column and f"column {column}"]
    place = ", ".join(part for part in parts if part)
    return f"{place}: {cause}" if place else cause
