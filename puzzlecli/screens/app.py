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
from typing import NamedTuple

from textual import events
from textual.app import App

from puzzlecli.errors import InputError

KEYBOARD = "CONIN$" if os.name == "nt" else "/dev/tty"
CLOSING_SECONDS = 3.0
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# Under the kitty protocol Shift, Ctrl and the like are keys of their own, and one comes before each `?`.
_MODIFIER = re.compile(r"(.*\+)?((left|right)_(shift|control|alt|super|hyper|meta)|iso_level._shift|\w+_lock)")


class PuzzleApp(App[str | None], inherit_bindings=False):
    """Takes every key itself, in the order typed. No widget has the focus, and no question is a screen.

    What it passes to `exit` is said on stderr once the terminal is restored.
    """

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    async def on_event(self, event: events.Event) -> None:
        """Textual would pass a key through the widgets' queues, where a later one could overtake it."""
        if isinstance(event, events.Paste):
            self.take_paste(event.text)
        elif not isinstance(event, events.Key):
            await super().on_event(event)
        elif event.is_printable:
            await self.take_key(event.key, event.character or "")
        elif not _MODIFIER.fullmatch(event.key):
            await self.take_key(event.key, "")

    async def take_key(self, key: str, character: str) -> None:
        """`key` is Textual's name for it. `character` is empty unless the key prints one."""
        raise NotImplementedError

    def take_paste(self, text: str) -> None:
        raise NotImplementedError

    def keep_work(self) -> str | None:
        """Saves what must outlive the process, and returns a note for the user. A signal or a fault calls it."""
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
        for number in stop_signals:  # Even under `nohup`, since Textual would spin on a terminal that has closed.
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
