"""Runs one program with empty input, within limits on its time and its output, and leaves none of it running."""

from __future__ import annotations

import os
import selectors
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from enum import Enum, auto
from time import perf_counter
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.mark.killing import kill_group, kill_tree
from puzzlecli.search.budget import SLICE_SECONDS, Budget
from puzzlecli.text.files import CHUNK_BYTES

KEPT_ERROR_BYTES = 4096  # From each end of stderr: Java says why it failed first, and Python last.


class Ending(Enum):
    EXITED = auto()
    NOT_STARTED = auto()
    OUT_OF_TIME = auto()
    FLOODED = auto()


class Run(NamedTuple):
    """A negative `code` is a signal's number. For a program that did not start, `err` says why."""

    ending: Ending
    seconds: float
    code: int = 0
    out: bytes = b""
    err: bytes = b""


def run_program(arguments: Sequence[str], timeout: float, budget: Budget) -> Run:
    """Raises `Stopped`, once the program is ended, if the budget is cancelled."""
    budget.check()
    with ExitStack() as cleanup:
        began = perf_counter()
        try:
            program = (_Spooled if os.name == "nt" else _Piped)(arguments, cleanup)
        except OSError as error:
            return Run(Ending.NOT_STARTED, 0.0, err=os.fsencode(f"{arguments[0]}: {error.strerror}"))
        ending = None
        try:
            while ending is None:
                if program.wait(max(0.0, min(SLICE_SECONDS, began + timeout - perf_counter()))):
                    ending = Ending.EXITED
                elif program.size > limits.RUN_OUTPUT_BYTES:
                    ending = Ending.FLOODED
                elif perf_counter() >= began + timeout:
                    ending = Ending.OUT_OF_TIME
                else:
                    budget.check()
            seconds = perf_counter() - began
        finally:
            program.end(has_exited=ending is Ending.EXITED)
        if ending is not Ending.EXITED:
            return Run(ending, seconds)
        out, err = program.output()
        if program.size > limits.RUN_OUTPUT_BYTES:
            return Run(Ending.FLOODED, seconds)
        if len(err) > 2 * KEPT_ERROR_BYTES:
            err = err[:KEPT_ERROR_BYTES].rpartition(b"\n")[0] + b"\n" + err[-KEPT_ERROR_BYTES:].split(b"\n", 1)[-1]
        return Run(ending, seconds, program.process.returncode, out, err)


class _Piped:
    """A program in a session of its own, where it has no terminal to prompt on and Ctrl-C does not reach it."""

    def __init__(self, arguments: Sequence[str], cleanup: ExitStack) -> None:
        self.size = 0
        self._selector = cleanup.enter_context(getattr(selectors, "PollSelector", selectors.SelectSelector)())
        self._printed: dict[int, list[bytes]] = {}
        with ExitStack() as theirs:
            out, err = self._pipe(cleanup, theirs), self._pipe(cleanup, theirs)
            self.process = subprocess.Popen(
                arguments, stdin=subprocess.DEVNULL, stdout=out, stderr=err, start_new_session=True
            )
        self._open = set(self._printed)
        self._exit: int | None = None  # Readable once the program has exited, though a child may hold the pipes.
        if sys.platform == "linux":
            with suppress(AttributeError, OSError):  # An older kernel, or a Python that was built for one.
                self._exit = os.pidfd_open(self.process.pid)
                cleanup.callback(os.close, self._exit)
                self._selector.register(self._exit, selectors.EVENT_READ)

    def _pipe(self, cleanup: ExitStack, theirs: ExitStack) -> int:
        reader, writer = os.pipe()
        cleanup.callback(os.close, reader)
        theirs.callback(os.close, writer)
        self._printed[reader] = []
        self._selector.register(reader, selectors.EVENT_READ)
        return writer

    def wait(self, seconds: float) -> bool:
        """Gathers any output, and says whether the program has exited."""
        if self._exit is not None:
            return self._exit in self._gather(seconds)
        if self._open:
            self._gather(seconds)
            return self.process.poll() is not None
        return _has_exited(self.process, seconds)

    def _gather(self, seconds: float) -> set[int]:
        ready = {key.fd for key, _ in self._selector.select(seconds)}
        for pipe in ready & self._open:
            if piece := os.read(pipe, CHUNK_BYTES):
                self._printed[pipe].append(piece)
                self.size += len(piece)
            else:
                self._selector.unregister(pipe)
                self._open.remove(pipe)
        return ready

    def end(self, has_exited: bool) -> None:
        try:
            while has_exited and self._open and self.size <= limits.RUN_OUTPUT_BYTES:
                if not self._gather(0) - {self._exit}:
                    break
            if self._open or not has_exited:  # Looking for strays takes longer than a small program does.
                kill_tree(self.process.pid)
        finally:
            kill_group(self.process.pid)
            self.process.wait()

    def output(self) -> tuple[bytes, bytes]:
        out, err = map(b"".join, self._printed.values())
        return out, err


class _Spooled:
    """For Windows, which cannot wait on a pipe: the program prints to temporary files."""

    def __init__(self, arguments: Sequence[str], cleanup: ExitStack) -> None:
        from tempfile import TemporaryFile  # Other systems need not load it.

        self._files = out, err = [cleanup.enter_context(TemporaryFile()) for _ in range(2)]  # noqa: SIM115
        own_group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        self.process = subprocess.Popen(
            arguments, stdin=subprocess.DEVNULL, stdout=out, stderr=err, creationflags=own_group
        )

    @property
    def size(self) -> int:
        return sum(os.fstat(file.fileno()).st_size for file in self._files)

    def wait(self, seconds: float) -> bool:
        return _has_exited(self.process, seconds)

    def end(self, has_exited: bool) -> None:
        if not has_exited:
            kill_tree(self.process.pid)
            self.process.kill()
            self.process.wait()

    def output(self) -> tuple[bytes, bytes]:
        for file in self._files:
            file.seek(0)
        out, err = (file.read(limits.RUN_OUTPUT_BYTES) for file in self._files)
        return out, err


def _has_exited(process: subprocess.Popen[bytes], seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None
