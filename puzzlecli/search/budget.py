"""Runs kernels in short slices, and between slices looks after the clock, cancellation and progress."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from time import perf_counter  # On Windows, `monotonic` ticks only every 16 ms.

from puzzlecli.search.codes import FOUND, PAUSED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import NEVER, Kernel

SLICE_SECONDS = 0.02
MOST_SLICE_WORK = 4_000_000  # Keeps a slice short when cheap work suddenly becomes slow.


class Budget:
    """The time that a job may take, and what it has to show so far. Threads may share one."""

    def __init__(self, timeout: float | None = None, watcher: Callable[[Budget], None] | None = None) -> None:
        self.started = perf_counter()
        self.deadline = math.inf if timeout is None else self.started + timeout
        self.nodes = 0
        self.facts: dict[str, object] = {}  # For the progress line, such as {"best": 61, "bound": 70}.
        self._watcher = watcher
        self._parent: Budget | None = None
        self._cancelled = False

    def child(self, timeout: float | None = None) -> Budget:
        """A budget for part of the job. It stops when this one does, and can be cancelled alone."""
        child = Budget(timeout)
        child._parent = self
        child.facts = self.facts
        return child

    @property
    def elapsed(self) -> float:
        return perf_counter() - self.started

    @property
    def has_deadline(self) -> bool:
        return self.deadline < math.inf or (self._parent is not None and self._parent.has_deadline)

    def cancel(self) -> None:
        """Stop at the next check. Safe from a signal handler or another thread."""
        self._cancelled = True

    def check(self) -> None:
        """Show progress, and raise `Stopped` if the job must end."""
        if self._parent is not None:
            self._parent.check()
        if self._cancelled:
            raise Stopped(Status.INTERRUPTED)
        if perf_counter() >= self.deadline:
            raise Stopped(Status.TIMEOUT)
        if self._watcher is not None:
            self._watcher(self)

    def run(self, kernel: Kernel, work: int = NEVER) -> int:
        """Run until the kernel has something to report, or PAUSED once it has done `work` more."""
        until = min(kernel.work + work, NEVER)
        while (code := self.run_slice(kernel, until)) == PAUSED and kernel.work < until:
            pass
        return code

    def run_slice(self, kernel: Kernel, until: int = NEVER) -> int:
        """Run for about `SLICE_SECONDS` at most."""
        self.check()
        nodes, began = kernel.nodes, perf_counter()
        target = kernel.work + kernel.slice_work
        code = kernel.run(min(target, until))
        if kernel.work >= target:
            scale = min(4.0, SLICE_SECONDS / max(perf_counter() - began, 1e-6))
            kernel.slice_work = min(int(kernel.slice_work * scale) + 1, MOST_SLICE_WORK)
        self.count(kernel.nodes - nodes)
        return code

    def solutions(self, kernel: Kernel) -> Iterator[None]:
        """Yield once for each solution, while the kernel holds it."""
        while self.run(kernel) == FOUND:
            yield

    def count(self, nodes: int) -> None:
        self.nodes += nodes
        if self._parent is not None:
            self._parent.count(nodes)
