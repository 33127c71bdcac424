"""The command's stdout and stderr: results, notes, the progress line and `--stats`."""

from __future__ import annotations

import errno
import os
import select
import sys
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING, TextIO

from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.text.printable import json_line, printable, printable_lines
from puzzlecli.verbs.monitor import PROGRESS_SECONDS, Progress
from puzzlecli.verbs.output import Format, Output

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.live import Live

QUIET_SECONDS = 0.6  # Quick jobs show no progress, and never import Rich for it.


class CommandOutput(Output):
    """The file that `-o` names, or else stdout."""

    def __init__(self, path: str | None, format: Format | None, documents: Collection[str]) -> None:
        path = None if path == "-" else path
        super().__init__(path, format or (Format.RICH if path is None and sys.stdout.isatty() else None), documents)
        self.progress = ProgressLine()
        self.live: Live | None = None  # The drawing of `--watch`.
        self._is_terminal = sys.stdout.isatty()  # It would obey control characters. A pipe gets the data as it is.
        self._stdout_wants_records = Format.JSON in (format, self.format)

    def emit_failure(self, record: Mapping[str, object]) -> None:
        if self._stdout_wants_records:
            self._to_stdout(json_line(record))

    def note(self, message: str) -> None:
        self._make_room()
        if sys.stdout.isatty():
            with suppress(PuzzleError, OSError):  # The terminal may have hung up, which must not lose a file.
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
                if any(
                    events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0)
                ):  # macOS gives the second.
                    raise BrokenPipeError

    def close(self, keep: bool) -> None:
        self._make_room()
        super().close(keep)
        self.flush()

    def _write(self, data: str | bytes) -> None:
        if self.path is None:
            self._to_stdout(data if isinstance(data, str) else data.decode())
        else:
            super()._write(data)

    def _draw(self, view: RenderableType) -> None:
        if self.path is not None:
            super()._draw(view)
            return
        self._make_room()
        with _writing_stdout():
            _console(sys.stdout).print(view)

    def _to_stdout(self, text: str, flush: bool = False) -> None:
        if text:
            self._make_room()
        with _writing_stdout():
            print(printable_lines(text) if self._is_terminal else text, end="", flush=flush)

    def _make_room(self) -> None:
        self.progress.clear()
        if self.live is not None:
            self.live.stop()


@contextmanager
def _writing_stdout() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError from None
        raise InputError(f"cannot be written: {error.strerror}", "stdout") from None


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def _console(stream: TextIO) -> Console:
    from puzzlecli.render.console import console_for  # Rich takes 30 ms to import.

    return console_for(stream)


class ProgressLine:
    """A live line on stderr, if that is a terminal. Whoever prints to the terminal calls `clear` first."""

    def __init__(self) -> None:
        self._enabled = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._due = monotonic() + QUIET_SECONDS
        self._visible = False
        self._lock = threading.Lock()

    def draw(self, progress: Progress) -> None:
        if self._enabled and monotonic() >= self._due:
            from puzzlecli.render.console import progress_view  # Rich takes 30 ms to import.

            with self._lock, suppress(OSError):
                self._erase().print(progress_view(*progress), end="")
                self._visible = True

    def clear(self, pause: float = PROGRESS_SECONDS) -> None:
        if self._enabled:
            with self._lock, suppress(OSError):
                self._due = max(self._due, monotonic() + pause)
                if self._visible:
                    self._visible = False
                    self._erase()

    def _erase(self) -> Console:
        from rich.control import Control
        from rich.segment import ControlType

        console = _console(sys.stderr)
        console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 0)))
        return console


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
    with suppress(OSError):
        if sys.stderr.isatty():
            from puzzlecli.render.console import stats_view  # Rich takes 30 ms to import.

            _console(sys.stderr).print(stats_view(seconds, stats))
        else:
            rows = {**{f"{stage} seconds": f"{spent:.4f}" for stage, spent in seconds.items()}, **stats}
            print("".join(f"{label}\t{value}\n" for label, value in rows.items()), end="", file=sys.stderr)
