"""One run of a verb: its output, notes, progress, statistics, Ctrl-C and exit code.

Leaving its `with` block ends the command, and reports any `PuzzleError`, Ctrl-C or closed pipe inside it.
"""

from __future__ import annotations

import signal
import sys
import threading
import warnings
from collections.abc import Collection
from contextlib import ExitStack, closing, suppress
from types import TracebackType
from typing import TYPE_CHECKING

from typer.exceptions import Exit

from puzzlecli.cli.streams import CommandOutput, print_stats, say
from puzzlecli.errors import InputError, InputWarning, PuzzleError
from puzzlecli.native.arena import COMPILED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.files import recording_reads
from puzzlecli.verbs.monitor import Call, Monitor, Progress
from puzzlecli.verbs.output import Format
from puzzlecli.verbs.results import Failure, Result, Results

if TYPE_CHECKING:
    from puzzlecli.verbs.trace import Watcher

EXIT_CODES = {
    Status.SOLVED: 0,
    Status.NO_SOLUTION: 1,
    Status.MULTIPLE: 1,
    Status.FAILED: 1,
    Status.TIMEOUT: 3,
    Status.ERROR: 2,
    Status.INTERRUPTED: 130,
}  # From the least to the most severe: a batch exits with its most severe.
_SEVERITY = {status: rank for rank, status in enumerate(EXIT_CODES)}
MOST_WARNINGS = 1000
STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class Session:
    """`documents` are the suffixes, such as `.pdf`, that the verb's results can be written as."""

    def __init__(
        self,
        path: str | None = None,
        format: Format | None = None,
        documents: Collection[str] = (),
        stats: bool = False,
    ) -> None:
        self._out = CommandOutput(path, format, documents)
        self.monitor = Monitor(self._show_progress, self._out.note)
        self._shows_stats = stats
        self._status = Status.SOLVED
        self._warned: set[str] = set()
        self._is_interrupted = False
        self._is_finishing = False  # Whether all that is left is to write a result to its file.
        self._cleanup = ExitStack()

    def watcher(self) -> Watcher:
        """What draws the search for `--watch`."""
        if not sys.stderr.isatty():
            raise InputError("needs a terminal; --trace writes the same steps to a file", "--watch")
        from puzzlecli.cli.watch import LiveSearch  # Rich takes 30 ms to import.

        return LiveSearch(self._out)

    def show(self, results: Result | Results[Result]) -> None:
        """Write each result, say its notes, and count its status towards the exit code."""
        if isinstance(results, Result):
            self._is_finishing = self._out.path is not None
            results._write(self._out)
            self._report(results)
            return
        with closing(results._written(self._out)) as written:
            for result in written:
                self._report(result)

    def _report(self, result: Result) -> None:
        self._status = max(self._status, result.status, key=_SEVERITY.__getitem__)
        for note in result._notes_for(self._out.format):
            self._out.note(note)

    def _show_progress(self, progress: Progress) -> None:
        """Between slices, results so far reach their reader, and a reader that has gone is noticed."""
        self._out.flush()
        self._out.require_reader()
        self._out.progress.draw(progress)

    def _warn(self, message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in self._warned and len(self._warned) < MOST_WARNINGS:
            self._warned.add(str(message))
            self._out.note(str(message))

    def _interrupt(self, number: int, frame: object) -> None:
        """A search is cancelled, so that it gives its best so far. Anything else, or a second Ctrl-C, ends at once.

        A closed terminal and `timeout` may each send their signal twice, and the second must not lose the result.
        """
        is_first, self._is_interrupted = not self._is_interrupted, True
        if is_first and (self._is_finishing or Call.of(self.monitor).is_searching):
            self.monitor.cancel()
        elif is_first or number == signal.SIGINT:
            raise KeyboardInterrupt

    def __enter__(self) -> Session:
        self._cleanup.enter_context(warnings.catch_warnings())
        warnings.simplefilter("always", InputWarning)
        warnings.showwarning = self._warn
        on_main_thread = threading.current_thread() is threading.main_thread()
        for number in STOP_SIGNALS if on_main_thread else ():
            if signal.getsignal(number) in (signal.default_int_handler, signal.SIG_DFL):  # `nohup` ignores SIGHUP.
                self._cleanup.callback(signal.signal, number, signal.signal(number, self._interrupt))
        self._cleanup.enter_context(recording_reads(self._out.inputs))
        if not COMPILED:
            say("the kernels are not compiled, so this will be slow; install a C compiler, then reinstall")
        try:
            self._out.open()
        except PuzzleError as error:
            self.__exit__(type(error), error, None)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._cleanup:
            self._is_finishing = self._out.path is not None
            is_stopped = isinstance(error, KeyboardInterrupt | Stopped)
            try:
                self._out.close(keep=error is None or is_stopped)  # What was finished is kept.
            except (PuzzleError, BrokenPipeError, KeyboardInterrupt, MemoryError) as failure:
                error = failure if error is None or (is_stopped and self._out.path) else error
            if isinstance(error, BrokenPipeError):
                raise Exit(0)
            if error is not None:
                with suppress(PuzzleError, BrokenPipeError):  # Stdout may be what failed.
                    self._fail(_failure(error))
            if self._shows_stats and self._status is not Status.ERROR:
                print_stats(self.monitor.seconds, self.monitor.stats)
        raise Exit(EXIT_CODES[self._status])

    def _fail(self, failure: Failure) -> None:
        self._status = max(self._status, failure.status, key=_SEVERITY.__getitem__)
        say(failure.notes[0])
        self._out.emit_failure(failure.to_dict())
        self._out.flush()


def _failure(error: BaseException) -> Failure:
    if isinstance(error, KeyboardInterrupt | Stopped):
        return Failure._stopped(error.status if isinstance(error, Stopped) else Status.INTERRUPTED)
    if isinstance(error, PuzzleError | MemoryError):
        return Failure(Status.ERROR, "out of memory" if isinstance(error, MemoryError) else str(error))
    raise error
