"""Runs independent jobs on threads. Kernels release the GIL, so threads use every core and share the word list."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, TypeVar

from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget

if TYPE_CHECKING:
    from concurrent.futures import Future

Input = TypeVar("Input")
Value = TypeVar("Value")

LOOK_AHEAD = 8  # Items queued for each thread: enough that one slow item does not idle the rest.


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    job: Callable[[Input, Budget], Value], items: Iterable[Input], jobs: int, budget: Budget
) -> Generator[Value, None, None]:
    """Yield `job(item, budget)` for each item, in order, in constant memory.

    An error in a job or in `items` is raised in its turn. When the caller stops early, the jobs that
    are still running are cancelled through the budget that they were given. Give each job a
    millisecond's work or more, since a hand-over costs some 50 microseconds.
    """
    if jobs == 1:
        yield from (job(item, budget) for item in items)
        return
    from concurrent.futures import Future, ThreadPoolExecutor  # 5 ms, which a job on one core need not pay.

    pool, shared, remaining = ThreadPoolExecutor(jobs), budget.child(), iter(items)
    window: deque[Future[Value]] = deque()
    try:
        while True:
            try:
                item = next(remaining)
            except StopIteration:
                break
            except Exception as error:
                window.append(Future())
                window[-1].set_exception(error)
                break
            try:
                window.append(pool.submit(job, item, shared))
            except RuntimeError:
                raise InputError(f"the system cannot start {jobs} threads; ask for fewer", "--jobs") from None
            while window and (window[0].done() or len(window) >= LOOK_AHEAD * jobs):
                yield _awaited(window.popleft())
        while window:
            yield _awaited(window.popleft())
    finally:
        shared.cancel()
        pool.shutdown(cancel_futures=True)


def _awaited(future: Future[Value]) -> Value:
    while True:
        try:
            return future.result(0.1)  # An endless wait would not see Ctrl-C on Windows.
        except TimeoutError:
            if future.done():
                return future.result()
