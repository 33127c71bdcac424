"""Runs independent jobs in forked processes, for those that hold the GIL too much to gain from threads."""

from __future__ import annotations

import pickle
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from queue import SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING, Any

from puzzlecli.errors import PuzzleError
from puzzlecli.parallel.threads import Input, Value, ordered_map
from puzzlecli.search.budget import SLICE_SECONDS, Budget

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

SOLO_SECONDS = 0.05  # A job that ends within this pays for no process.


def forked_map(
    job: Callable[[Input, Budget], Value], items: Iterable[Input], jobs: int, budget: Budget
) -> Generator[Value, None, None]:
    """As `ordered_map`, which it is where forking is unsafe. Items and results are pickled; the job is not."""
    if jobs == 1 or sys.platform != "linux" or threading.active_count() > 1:
        yield from ordered_map(job, items, jobs, budget)
        return
    remaining, until = iter(items), monotonic() + SOLO_SECONDS
    for item in remaining:
        if monotonic() >= until:
            yield from _in_children(job, chain([item], remaining), jobs, budget)
            return
        yield job(item, budget)


def _in_children(
    job: Callable[[Input, Budget], Value], items: Iterable[Input], jobs: int, budget: Budget
) -> Generator[Value, None, None]:
    """Each of `ordered_map`'s threads hands its item to a child, and waits."""
    from multiprocessing import get_context

    def delegate(item: Input, budget: Budget) -> Value:
        pipe = idle.get()
        try:
            result: Value = _ask(pipe, item, budget)
        finally:
            idle.put(pipe)
        return result

    context, pipes = get_context("fork"), list["Connection"]()
    idle: SimpleQueue[Connection] = SimpleQueue()
    with ExitStack() as cleanup:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            pipes.append(cleanup.enter_context(ours))
            child = context.Process(target=_serve, args=(job, theirs, pipes), daemon=True)
            with theirs, _stop_signals_blocked():
                child.start()
            cleanup.callback(child.join)
            cleanup.callback(child.kill)
            idle.put(ours)
        yield from cleanup.enter_context(closing(ordered_map(delegate, items, jobs, budget)))


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """A child that is forked within this never gets them: its parent decides what they mean."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _ask(pipe: Connection, item: object, budget: Budget) -> Any:
    budget.check()  # Once this has raised it always does, so no reply is taken for a later item's.
    try:
        pipe.send_bytes(pickle.dumps(item))  # A failed `send` leaves a buffer that Python 3.13 complains of.
        while not pipe.poll(SLICE_SECONDS):
            budget.check()
        result, error, nodes, warned = pipe.recv()
    except (EOFError, ConnectionError):
        raise PuzzleError("a worker process was ended from outside, perhaps for lack of memory") from None
    budget.count(nodes)
    for warning in warned:
        warnings.warn(warning, stacklevel=1)
    if error is not None:
        raise error
    return result


def _serve(job: Callable[[Input, Budget], Value], pipe: Connection, parent_pipes: list[Connection]) -> None:
    for other in parent_pipes:
        other.close()  # So that the parent's end is noticed.
    with suppress(EOFError, ConnectionError):
        while True:
            item, budget, result, error = pipe.recv(), Budget(), None, None
            with warnings.catch_warnings(record=True) as caught:
                try:
                    result = job(item, budget)
                except Exception as failure:
                    error = failure
            pipe.send((result, error, budget.nodes, [warning.message for warning in caught]))
