"""One run of a verb that takes over the terminal."""

from __future__ import annotations

import os
import sys
from pkgutil import resolve_name

from puzzlecli.cli.session import STOP_SIGNALS, Session
from puzzlecli.cli.streams import say
from puzzlecli.errors import InputError
from puzzlecli.search.status import Status

APPS = {
    "boggle play": "puzzlecli.screens.boggle_play:BogglePlay",
    "crossword edit": "puzzlecli.screens.crossword_edit:CrosswordEdit",
    "crossword play": "puzzlecli.screens.crossword_play:CrosswordPlay",
    "kakuro play": "puzzlecli.screens.kakuro_play:KakuroPlay",
}


class FullScreen(Session):
    """Without a terminal it ends with exit 2, before anything is read."""

    def __init__(self, verb: str) -> None:
        super().__init__()
        self._app = APPS[verb]

    def __enter__(self) -> FullScreen:
        super().__enter__()
        if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
            error = InputError("this verb needs a terminal, with neither stdout nor stderr redirected")
            self.__exit__(InputError, error, None)
        return self

    def show(self, results: object) -> None:
        """Runs the app on what the verb opened. A signal ends it, with exit 130, once the app has kept its work."""
        from puzzlecli.screens.app import run  # Textual takes 170 ms to import.

        app = resolve_name(self._app)(results)
        self._out.progress.clear()
        note, is_signalled = run(app, STOP_SIGNALS)
        if note:
            say(note)
        if is_signalled:
            self._status = Status.INTERRUPTED
