"""Runs a portfolio on a cluster. This is the client's side: it owns the scheduler and the best solution."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import count
from typing import Protocol

from puzzlecli.parallel.cluster_worker import Question, RoundReport, WorkRound
from puzzlecli.parallel.portfolio import Incumbent, Job, JobQueue, Scheduler
from puzzlecli.search.budget import Budget

# A round lasts a tenth of the time spent so far, within these limits. Short ones spread the first job quickly;
# long ones hide the network's delay; and none may be very long, since a cancelled Dask task runs on.
SHORTEST_ROUND, LONGEST_ROUND = 0.05, 2.0
POLL_SECONDS = 0.02

_bundle_numbers = count()


class Cluster(Protocol):
    """Workers that hold one puzzle."""

    def threads(self) -> dict[str, int]:
        """Each worker's name, and how many rounds it can run at once."""

    def send(self, round: WorkRound, worker: str) -> None: ...

    def outcomes(self, wait: float) -> Iterator[tuple[int, RoundReport | None]]:
        """The bundles whose rounds have ended, each with its report, or None if that was lost."""


def run_on_cluster(scheduler: Scheduler, cluster: Cluster, question: Question, best: Incumbent, budget: Budget) -> None:
    """Does on a cluster what `run_on_threads` does. Racing methods cannot be split, so they run in this process."""
    _Client(scheduler, cluster, question, best, budget).run()


class _Client:
    def __init__(
        self, scheduler: Scheduler, cluster: Cluster, question: Question, best: Incumbent, budget: Budget
    ) -> None:
        self._scheduler, self._cluster, self._budget = scheduler, cluster, budget
        self._question, self._best = question, best
        self._racers = {queue: queue.method.make(0) for queue in scheduler.queues if queue.method.racing}
        self._seconds = {queue: 0.0 for queue in scheduler.queues if not queue.method.racing}  # Of rounds so far.
        self._sent: dict[int, tuple[JobQueue, str]] = {}  # Each running bundle's queue and worker.

    def run(self) -> None:
        scheduler = self._scheduler
        for queue in self._seconds:  # A checkpoint may have many small jobs, which are not worth a round each.
            queue.waiting = [[job for jobs in queue.waiting for job in jobs]]
        for queue, racer in self._racers.items():
            scheduler.assign(queue, "client")
            racer.begin(Job())
        while True:
            self._budget.check()
            for queue, racer in self._racers.items():
                is_finished = racer.step(self._budget)
                scheduler.report(queue, "client")
                if is_finished:
                    scheduler.release(queue, "client", [])
            self._racers = {queue: racer for queue, racer in self._racers.items() if not racer.is_retired}
            for bundle, report in self._cluster.outcomes(0 if self._racers else POLL_SECONDS):
                if bundle in self._sent:  # Else it is of an earlier question.
                    self._receive(bundle, report)
            if scheduler.is_over():
                return
            self._send_to_idle_workers()

    def _receive(self, bundle: int, report: RoundReport | None) -> None:
        queue, worker = self._sent.pop(bundle)
        if report is None:
            self._scheduler.release(queue, bundle, queue.running[bundle])
            return
        self._scheduler.report(queue, bundle, report.tally)
        self._budget.count(report.nodes)
        if report.letters is not None:
            self._best.offer(report.letters)
        if report.left is None:
            self._send(queue, bundle, worker)
        else:
            self._scheduler.release(queue, bundle, report.left)

    def _send_to_idle_workers(self) -> None:
        """A bundle is kept in reserve for each thread, so that an idle one need not wait for another's round to end."""
        idle = dict(self._cluster.threads())
        self._budget.facts["cluster threads"] = reserve = sum(idle.values())
        for _, worker in self._sent.values():
            idle[worker] = idle.get(worker, 0) - 1
        raced = max((racer.work for racer in self._racers.values()), default=math.inf)
        for worker in (worker for worker, threads in idle.items() for _ in range(threads)):
            if ready := [queue for queue in self._seconds if queue.waiting and queue.method.delay <= raced]:
                queue = min(ready, key=lambda queue: self._seconds[queue] / queue.method.share)
                self._scheduler.assign(queue, bundle := next(_bundle_numbers), reserve)
                self._send(queue, bundle, worker)

    def _send(self, queue: JobQueue, bundle: int, worker: str) -> None:
        seconds = min(max(self._budget.elapsed / 10, SHORTEST_ROUND), LONGEST_ROUND)
        self._sent[bundle] = queue, worker
        self._seconds[queue] += seconds
        method, jobs = self._scheduler.queues.index(queue), queue.running[bundle]
        self._cluster.send(WorkRound(self._question, method, bundle, jobs, self._best.letters, seconds), worker)
