"""The base of every full-screen app, and how one is run on the terminal and ended at a signal."""

from __future__ import annotations

import asyncio
import os
import re
import signal
import sys
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from puzzlecli.errors import InputError

KEYBOARD = "CONIN$" if os.name == "nt" else "/dev/tty"
CLOSING_SECONDS = 3.0
# Under the kitty protocol these are keys of their own, and one comes before each Ctrl-P or `?`.
_MODIFIER = re.compile(r"(.*\+)?((left|right)_(shift|control|alt|super|hyper|meta)|iso_level._shift|\w+_lock)")


def is_modifier(event: events.Event) -> bool:
    """Whether it is only Shift, Ctrl, Caps Lock or the like going down."""
    return isinstance(event, events.Key) and not event.is_printable and _MODIFIER.fullmatch(event.key) is not None


class PuzzleApp(App[str | None], inherit_bindings=False):
    """What it passes to `exit` is said on stderr once the terminal is restored.

    Give no binding `priority`: such a key overtakes those before it, so Ctrl-S then Ctrl-Q could quit first.
    """

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "quit", "Quit")]

    def keep_work(self) -> str | None:
        """Save what must outlive the process, and say where. Called when a signal or a fault ends the app."""
        return None


class Ending(NamedTuple):
    note: str | None
    is_signalled: bool


def run(app: PuzzleApp, stop_signals: Iterable[int]) -> Ending:
    if not os.isatty(0):  # The puzzle came on stdin, and has been read.
        _read_keys_from_terminal()
    return asyncio.run(_run(app, stop_signals))


async def _run(app: PuzzleApp, stop_signals: Iterable[int]) -> Ending:
    loop, notes = asyncio.get_running_loop(), list[str | None]()
    # Textual waits for ever to write to a terminal that has closed. By then the work has been kept.
    deadline = threading.Timer(CLOSING_SECONDS, os._exit, [130])

    def stop() -> None:
        if not notes:
            notes.append(app.keep_work())
            deadline.start()
            app.exit()

    def on_signal(number: int, frame: object) -> None:
        loop.call_soon_threadsafe(stop)

    with ExitStack() as cleanup:
        cleanup.callback(deadline.cancel)
        for number in stop_signals:
            if signal.getsignal(number) != signal.SIG_IGN:
                cleanup.callback(signal.signal, number, signal.signal(number, on_signal))
        note = await app.run_async()
    if notes:
        return Ending(notes[0], True)
    if app.return_code:  # Textual has printed the fault.
        raise RuntimeError(app.keep_work() or "the app failed")
    return Ending(note, False)


def _read_keys_from_terminal() -> None:
    try:
        keyboard = os.open(KEYBOARD, os.O_RDWR)
    except OSError:
        raise InputError("there is no terminal to read keys from") from None
    os.dup2(keyboard, 0)
    os.close(keyboard)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)  # type: ignore[misc]  # noqa: SIM115
