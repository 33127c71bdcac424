"""`--watch`: draws a search's events on the terminal, slowly enough to follow."""

from __future__ import annotations

import sys
from time import sleep

from rich.console import Group
from rich.live import Live
from rich.text import Text

from puzzlecli.cli.streams import CommandOutput
from puzzlecli.render.console import console_for, literal
from puzzlecli.verbs.trace import TraceEvent

FIRST_PAUSE, LAST_PAUSE = 0.4, 0.04  # Seconds. The pace rises, since the first steps show the method.
SPEED_UP = 0.99
MOST_EVENTS = 600  # About a minute.


class LiveSearch:
    """Draws on stderr, and erases itself, so that the result is printed as it would be without it."""

    def __init__(self, out: CommandOutput) -> None:
        self._live = Live(
            console=console_for(sys.stderr),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._out, self._events = out, 0
        out.live = self._live

    def __call__(self, event: TraceEvent) -> bool:
        self._events += 1
        if self._events > MOST_EVENTS:
            self._out.note(f"watched {MOST_EVENTS} steps; the search goes on at full speed")
            return False
        self._out.progress.clear(pause=2 * FIRST_PAUSE)
        caption = Text.assemble((f"step {self._events}, depth {event.depth}  ", "dim"), literal(str(event).strip()))
        self._live.start()
        self._live.update(Group(event, caption), refresh=True)
        sleep(max(LAST_PAUSE, FIRST_PAUSE * SPEED_UP**self._events) * (3 if event.event == "found" else 1))
        return True
