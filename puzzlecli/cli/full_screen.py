"""One run of a verb that takes over the terminal."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from puzzlecli.cli.session import STOP_SIGNALS, Session
from puzzlecli.cli.streams import say
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status

if TYPE_CHECKING:
    from puzzlecli.screens.app import PuzzleApp


class FullScreen(Session):
    """Without a terminal it ends with exit 2, before anything is read."""

    def __init__(self) -> None:
        super().__init__({"output": None, "format": None})

    def __enter__(self) -> FullScreen:
        super().__enter__()
        if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
            error = InputError("this verb needs a terminal, with neither stdout nor stderr redirected")
            self.__exit__(InputError, error, None)
        return self

    def run(self, app: PuzzleApp) -> None:
        """Until the user quits. A signal ends it too, with exit 130, once the app has kept its work."""
        from puzzlecli.screens.running import run  # Textual takes 170 ms to import.

        self._out.progress.clear()
        note, is_signalled = run(app, STOP_SIGNALS)
        if note:
            say(note)
        if is_signalled:
            self._status = Status.INTERRUPTED
