"""Runs searches on threads, so that no key waits for one."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from puzzlecli.search.status import Stopped
from puzzlecli.verbs.monitor import Monitor

T = TypeVar("T")
THREAD_NAME = "background search"


class BackgroundSearch(Generic[T]):
    """One search, whose results wait until they are taken. Its own thread calls `on_end`."""

    def __init__(self, search: Callable[[Monitor], Iterable[T]], on_end: Callable[[], object] = lambda: None) -> None:
        self.monitor, self._on_end = Monitor(), on_end
        self._results: deque[T] = deque()
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=[search], name=THREAD_NAME, daemon=True)
        self._thread.start()

    def _run(self, search: Callable[[Monitor], Iterable[T]]) -> None:
        try:
            for result in search(self.monitor):
                self._results.append(result)
        except Stopped:
            pass
        except Exception as error:
            self._error = error
        self._on_end()

    @property
    def is_done(self) -> bool:
        """Whether it has ended, and all that it gave has been taken."""
        return not (self._thread.is_alive() or self._results or self._error)

    def take(self) -> list[T]:
        """Returns the new results. After the last, it raises what the search raised."""
        if self._error is not None and not self._results:
            error, self._error = self._error, None
            raise error
        return [self._results.popleft() for _ in range(len(self._results))]

    def cancel(self) -> None:
        self.monitor.cancel()
