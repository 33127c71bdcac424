"""The command's stdout and stderr: results, notes, the progress line and `--stats`."""

from __future__ import annotations

import json
import os
import select
import sys
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress
from time import monotonic
from typing import TextIO

from puzzlecli.errors import InputError
from puzzlecli.monitor import PROGRESS_SECONDS, Progress
from puzzlecli.output import Format, Output
from puzzlecli.text.printable import printable

QUIET_SECONDS = 0.6  # Quick jobs show no progress, and never import Rich for it.
_ERASE_LINE = "\r\x1b[K"


class CommandOutput(Output):
    """The file that `-o` names, or else stdout."""

    def __init__(self, path: str | None, format: Format | None, documents: Collection[str]) -> None:
        path = None if path == "-" else path
        super().__init__(path, format or (Format.RICH if path is None and sys.stdout.isatty() else None), documents)
        self.progress = ProgressLine()
        self._stdout_wants_records = Format.JSON in (format, self.format)

    def emit_failure(self, record: Mapping[str, object]) -> None:
        if self._stdout_wants_records:
            self._to_stdout(json.dumps(record) + "\n")

    def note(self, message: str) -> None:
        self.progress.clear()
        if sys.stdout.isatty():
            self.flush()
        say(message)

    def flush(self) -> None:
        self._to_stdout("", flush=True)

    def require_reader(self) -> None:
        """Raise `BrokenPipeError` if stdout is a pipe that has been closed, without writing to it."""
        if self.path is None and hasattr(select, "poll"):
            with suppress(ValueError):  # A stdout in memory has no descriptor.
                poll = select.poll()
                poll.register(sys.stdout.fileno(), 0)
                if any(events & select.POLLERR for _, events in poll.poll(0)):
                    raise BrokenPipeError

    def close(self, keep: bool) -> None:
        super().close(keep)
        self.flush()

    def _write(self, data: str | bytes) -> None:
        if self.path is None:
            self._to_stdout(data if isinstance(data, str) else data.decode())
        else:
            super()._write(data)

    def _terminal(self) -> TextIO | None:
        return sys.stdout if self.path is None else None

    def _to_stdout(self, text: str, flush: bool = False) -> None:
        if text:
            self.progress.clear()
        try:
            print(text, end="", flush=flush)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", "stdout") from None


class ProgressLine:
    """A live line on stderr, if that is a terminal. Whoever prints to the terminal calls `clear` first."""

    def __init__(self) -> None:
        self._enabled = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._due = monotonic() + QUIET_SECONDS
        self._visible = False
        self._lock = threading.Lock()

    def draw(self, progress: Progress) -> None:
        if self._enabled and monotonic() >= self._due:
            from puzzlecli.render.console import progress_view, rendered  # Rich takes 30 ms to import.

            with self._lock:
                line = rendered(progress_view(*progress), sys.stderr)
                print(_ERASE_LINE + line.rstrip("\n"), end="", file=sys.stderr, flush=True)
                self._visible = True

    def clear(self) -> None:
        if self._enabled:
            with self._lock:
                self._due = max(self._due, monotonic() + PROGRESS_SECONDS)
                if self._visible:
                    self._visible = False
                    print(_ERASE_LINE, end="", file=sys.stderr, flush=True)


def say(message: str) -> None:
    """One line on stderr, in which users' text stays text. A terminal gets it wrapped between words."""
    line = f"puzzle: {printable(message)}"
    with suppress(OSError):  # A closed stderr is no reason to stop.
        print(_wrapped(line) if sys.stderr.isatty() else line, file=sys.stderr, flush=True)


def _wrapped(line: str) -> str:
    import shutil
    import textwrap

    width = shutil.get_terminal_size().columns
    return textwrap.fill(line, width, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)


def print_stats(seconds: Mapping[str, float], stats: Mapping[str, object]) -> None:
    if sys.stderr.isatty():
        from puzzlecli.render.console import rendered, stats_view  # Rich takes 30 ms to import.

        text = rendered(stats_view(seconds, stats), sys.stderr)
    else:
        rows = {**{f"{stage} seconds": f"{spent:.4f}" for stage, spent in seconds.items()}, **stats}
        text = "".join(f"{label}\t{value}\n" for label, value in rows.items())
    with suppress(OSError):
        print(text, end="", file=sys.stderr)
