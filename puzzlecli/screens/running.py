"""Runs an app on the terminal, and ends it cleanly at a signal."""

from __future__ import annotations

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from typing import NamedTuple

from puzzlecli.errors import InputError
from puzzlecli.screens.app import PuzzleApp

KEYBOARD = "CONIN$" if os.name == "nt" else "/dev/tty"
CLOSING_SECONDS = 3.0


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
