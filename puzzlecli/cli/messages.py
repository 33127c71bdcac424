"""Notes and errors, on stderr."""

import sys
from contextlib import suppress

from puzzlecli.text.printable import printable


def say(message: str) -> None:
    """One line, in which users' text stays text."""
    with suppress(OSError):  # Nobody is listening, which is no reason to stop.
        print(f"puzzle: {printable(message)}", file=sys.stderr, flush=True)
