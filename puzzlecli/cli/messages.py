"""Notes and errors, on stderr."""

import sys
from contextlib import suppress

from puzzlecli.text.printable import printable


def say(message: str) -> None:
    """One line, in which users' text stays text. A terminal gets it wrapped between words."""
    line = f"puzzle: {printable(message)}"
    with suppress(OSError):  # Nobody is listening, which is no reason to stop.
        print(_wrapped(line) if sys.stderr.isatty() else line, file=sys.stderr, flush=True)


def _wrapped(line: str) -> str:
    import shutil
    import textwrap

    width = shutil.get_terminal_size().columns
    return textwrap.fill(line, width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
