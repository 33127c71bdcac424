"""One run of a verb: its output, notes, statistics, Ctrl-C and exit code.

    with Session(format, output, stats) as session:
        answer = solve(puzzle, session.budget.child(timeout))
        session.out.emit(lambda: record(answer), lambda: plain(answer), lambda: view(answer))
        session.report(answer.status)

Leaving the block ends the command. A `PuzzleError`, `Stopped`, Ctrl-C or closed pipe inside it is
reported properly, so verbs need not catch them.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import warnings
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic
from types import TracebackType

import typer

from puzzlecli.cli.messages import say
from puzzlecli.cli.options import Format
from puzzlecli.cli.output import Output
from puzzlecli.cli.progress import ProgressLine
from puzzlecli.errors import InputWarning, PuzzleError
from puzzlecli.native.arena import COMPILED
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped

EXIT_CODES = {
    Status.SOLVED: 0,
    Status.NO_SOLUTION: 1,
    Status.MULTIPLE: 1,
    Status.FAILED: 1,
    Status.TIMEOUT: 3,
    Status.ERROR: 2,
    Status.INTERRUPTED: 130,
}  # From the mildest to the gravest: a batch exits with its gravest.
_GRAVITY = {status: rank for rank, status in enumerate(EXIT_CODES)}
STOP_NOTES = {Status.TIMEOUT: "time ran out", Status.INTERRUPTED: "interrupted"}
FLUSH_SECONDS = 0.1


class Session:
    def __init__(
        self, format: Format | None, output: str | None = None, stats: bool = False, documents: Collection[str] = ()
    ) -> None:
        self._progress = ProgressLine(sys.stderr.isatty() and os.environ.get("TERM") != "dumb")
        self.out = Output(format, output, documents, self._progress.clear)
        self.budget = Budget(watcher=self._watch)  # Has no clock: give each search a child of it.
        self.stats: dict[str, object] = {}
        self.status = Status.SOLVED
        self._show_stats = stats
        self._seconds: dict[str, float] = {}
        self._warned: set[str] = set()
        self._flush_due = monotonic() + FLUSH_SECONDS
        self._late_note: tuple[float, str] | None = None
        self._cleanup = ExitStack()

    def report(self, status: Status) -> None:
        """Note how one puzzle ended."""
        self.status = max(self.status, status, key=_GRAVITY.__getitem__)

    def note(self, message: str) -> None:
        self._progress.clear()
        if sys.stdout.isatty():
            self.out.flush()
        say(message)

    def note_after(self, seconds: float, message: str) -> None:
        """A note that is worth making only if a search is still going then."""
        self._late_note = (monotonic() + seconds, message)

    def fail(self, status: Status, message: str, **fields: object) -> None:
        """A job without a result: why on stderr, its record if JSON is wanted, and its exit code."""
        self.report(status)
        self.note(f"error: {message}" if status is Status.ERROR else message)
        self.out.emit_failure({"status": status, **({"error": message} if status is Status.ERROR else {}), **fields})

    @contextmanager
    def timed(self, stage: str) -> Iterator[None]:
        """Add the block's time to a stage of `--stats`."""
        began = monotonic()
        try:
            yield
        finally:
            self._seconds[stage] = self._seconds.get(stage, 0.0) + monotonic() - began

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """Within this, Ctrl-C cancels the budget, so that a search can hand back its best so far.

        Nothing inside should wait for input. A second Ctrl-C ends the command at once.
        """
        on_main_thread = threading.current_thread() is threading.main_thread()
        if not on_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            yield
            return
        signal.signal(signal.SIGINT, self._cancel)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _cancel(self, number: int, frame: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        self.budget.cancel()

    def _watch(self, budget: Budget) -> None:
        """Between slices, results so far reach their reader, and a reader that has gone is noticed."""
        if monotonic() >= self._flush_due:
            self._flush_due = monotonic() + FLUSH_SECONDS
            self.out.flush()
            self.out.require_reader()
            if (late := self._late_note) and monotonic() >= late[0]:
                self._late_note = None
                self.note(late[1])
            self._progress(budget)

    def _warn(self, message: Warning | str, *_: object, **__: object) -> None:
        if str(message) not in self._warned and len(self._warned) < 1000:
            self._warned.add(str(message))
            self.note(str(message))

    def __enter__(self) -> Session:
        self._cleanup.enter_context(warnings.catch_warnings())
        warnings.simplefilter("always", InputWarning)
        warnings.showwarning = self._warn
        if not COMPILED:
            say("the kernels are not compiled, so this will be slow; install a C compiler, then reinstall")
        try:
            self.out.open()
        except PuzzleError as error:
            self.__exit__(type(error), error, None)
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._cleanup:
            self._progress.clear()
            try:
                self.out.close(keep=error is None)
            except (PuzzleError, BrokenPipeError) as failure:
                error = error or failure
            if isinstance(error, BrokenPipeError):
                raise typer.Exit(0)
            if error is not None:
                self._explain(error)
            if self._show_stats and self.status is not Status.ERROR:
                self._print_stats()
        raise typer.Exit(EXIT_CODES[self.status])

    def _explain(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt | Stopped):
            status = error.status if isinstance(error, Stopped) else Status.INTERRUPTED
            message = STOP_NOTES[status]
        elif isinstance(error, PuzzleError | MemoryError):
            status, message = Status.ERROR, "out of memory" if isinstance(error, MemoryError) else str(error)
        else:
            raise error
        with suppress(PuzzleError, BrokenPipeError):  # Stdout may be what failed.
            self.fail(status, message)
            self.out.flush()

    def _print_stats(self) -> None:
        seconds = {**self._seconds, "total": self.budget.elapsed}
        facts = {**self.stats, "nodes": self.stats.get("nodes", self.budget.nodes)}
        if sys.stderr.isatty():
            from puzzlecli.render.console import rendered
            from puzzlecli.render.progress import stats_view

            text = rendered(stats_view(seconds, facts), sys.stderr)
        else:
            rows = {**{f"{stage} seconds": f"{spent:.4f}" for stage, spent in seconds.items()}, **facts}
            text = "".join(f"{label}\t{value}\n" for label, value in rows.items())
        with suppress(OSError):
            print(text, end="", file=sys.stderr)
