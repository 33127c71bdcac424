"""Runs independent jobs on threads. Kernels release the GIL, so threads use every core and share the word list."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from queue import SimpleQueue
from threading import Event, Thread
from typing import Generic, TypeVar

from puzzlecli.search.budget import Budget

Item = TypeVar("Item")
Result = TypeVar("Result")

LOOK_AHEAD = 8  # Items in hand for each thread: enough that one slow item does not idle the rest.


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    job: Callable[[Item, Budget], Result], items: Iterable[Item], jobs: int, budget: Budget
) -> Generator[Result, None, None]:
    """Yield `job(item, budget)` for each item, in order, in constant memory.

    An error in a job or in `items` is raised in its turn. When the caller stops early, the jobs that
    are still running are cancelled through the budget that they were given. Give each job a
    millisecond's work or more, since a hand-over costs some 50 microseconds.
    """
    if jobs == 1:
        yield from (job(item, budget) for item in items)
        return
    pool: _Pool[Item, Result] = _Pool(job, jobs, budget.child())
    try:
        yield from pool.results(iter(items))
    finally:
        pool.close()


class _Task(Generic[Item, Result]):
    item: Item
    result: Result

    def __init__(self) -> None:
        self.error: BaseException | None = None
        self.done = Event()

    def outcome(self) -> Result:
        while not self.done.wait(0.1):  # An endless wait would not see Ctrl-C on Windows.
            pass
        if self.error is not None:
            raise self.error
        return self.result


class _Pool(Generic[Item, Result]):
    def __init__(self, job: Callable[[Item, Budget], Result], size: int, budget: Budget) -> None:
        self._job, self._size, self._budget = job, size, budget
        self._queue: SimpleQueue[_Task[Item, Result] | None] = SimpleQueue()
        self._threads: list[Thread] = []
        self._closed = False

    def results(self, items: Iterator[Item]) -> Iterator[Result]:
        window: deque[_Task[Item, Result]] = deque()
        while (task := self._submit_next(items)) is not None:
            window.append(task)
            if task.done.is_set() and task.error is not None:
                break
            while window and (window[0].done.is_set() or len(window) >= LOOK_AHEAD * self._size):
                yield window.popleft().outcome()
        while window:
            yield window.popleft().outcome()

    def _submit_next(self, items: Iterator[Item]) -> _Task[Item, Result] | None:
        task: _Task[Item, Result] = _Task()
        try:
            task.item = next(items)
        except StopIteration:
            return None
        except Exception as error:
            task.error = error
            task.done.set()
            return task
        self._queue.put(task)
        if len(self._threads) < self._size:
            self._threads.append(Thread(target=self._serve, daemon=True))
            self._threads[-1].start()
        return task

    def _serve(self) -> None:
        while (task := self._queue.get()) is not None and not self._closed:
            try:
                task.result = self._job(task.item, self._budget)
            except BaseException as error:
                task.error = error
            task.done.set()

    def close(self) -> None:
        self._closed = True
        self._budget.cancel()
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            if thread.is_alive():
                thread.join()
