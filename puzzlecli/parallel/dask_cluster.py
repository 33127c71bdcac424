"""A `Cluster` of Dask workers. Only this module imports Dask."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from puzzlecli.errors import InputError, warn
from puzzlecli.parallel.cluster_worker import PackedPuzzle, RoundReport, Scorable, WorkRound, packed

CONNECT_SECONDS = 3
WORKER_POLL_SECONDS = 1.0  # Between looks for workers that have come or gone.


@contextmanager
def connected(address: str, puzzle: Scorable) -> Iterator[DaskCluster]:
    try:
        import dask
        from distributed import Client
    except ImportError:
        raise InputError("needs the extra `cluster`: pip install 'puzzlecli[cluster]'", "--scheduler") from None
    if not address.strip():  # Dask would start a cluster of its own.
        raise InputError("needs an address, such as tcp://10.0.0.5:8786", "--scheduler")
    _quieten_dask()
    settings = {
        "distributed.comm.timeouts.connect": CONNECT_SECONDS,
        "distributed.admin.large-graph-warning-threshold": "1TB",
    }
    with dask.config.set(settings), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="distributed")
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(f"no Dask scheduler can be reached there: {error.__cause__ or error}", address) from None
        try:
            yield DaskCluster(client, address, puzzle)
        finally:
            with suppress(OSError):
                client.close(timeout=0.3)


def _quieten_dask() -> None:
    """Dask logs tracebacks, even after it is closed. This module reports whatever matters."""
    for name in ["distributed", *logging.root.manager.loggerDict]:
        if name.partition(".")[0] == "distributed":  # Dask sets the levels of some of its loggers one by one.
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)


class DaskCluster:
    def __init__(self, client: Any, address: str, puzzle: Scorable) -> None:
        self._client, self._address = client, address
        # A task rather than scattered data: the scheduler can then make it again if all of its holders are lost.
        self._puzzle = client.submit(PackedPuzzle, *packed(puzzle), pure=False)
        self._bundles: dict[Any, int] = {}  # By future.
        self._ended: SimpleQueue[Any] = SimpleQueue()
        self._threads: dict[str, int] = {}
        self._poll_due = 0.0

    def threads(self) -> dict[str, int]:
        if monotonic() >= self._poll_due:
            with self._reaching_scheduler():
                self._threads = self._client.nthreads()
            self._poll_due = monotonic() + WORKER_POLL_SECONDS
            if not self._threads:
                warn("the scheduler has no workers; waiting for some", self._address)
        return self._threads

    def send(self, round: WorkRound, worker: str) -> None:
        placing = {"workers": [worker], "allow_other_workers": True, "pure": False}
        with self._reaching_scheduler():
            future = self._client.submit(run_round, self._puzzle, _Opaque(round), **placing)
        self._bundles[future] = round.bundle
        future.add_done_callback(self._ended.put)

    def outcomes(self, wait: float) -> Iterator[tuple[int, RoundReport | None]]:
        with suppress(Empty):
            while True:
                future, wait = self._ended.get(timeout=wait), 0
                yield self._bundles.pop(future), self._report(future)

    def _report(self, future: Any) -> RoundReport | None:
        from distributed import KilledWorker

        if future.status == "error" and not isinstance(error := future.exception(), KilledWorker):
            raise InputError(f"a worker failed: {error or type(error).__name__}", self._address)
        if self._puzzle.status in ("error", "cancelled"):
            with self._reaching_scheduler():
                self._puzzle.retry()
        with self._reaching_scheduler(), suppress(KilledWorker, CancelledError, TimeoutError):
            report: RoundReport = future.result(timeout=CONNECT_SECONDS).content
            return report
        return None

    @contextmanager
    def _reaching_scheduler(self) -> Iterator[None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError):
                raise
            raise InputError("the connection to the scheduler was lost", self._address) from None


class _Opaque:
    """Hides a value from Dask, which searches tuples and lists for tasks, slowly, and sends integers in 64 bits."""

    def __init__(self, content: Any) -> None:
        self.content = content


def run_round(puzzle: PackedPuzzle, round: _Opaque) -> _Opaque:
    return _Opaque(puzzle.run(round.content))
