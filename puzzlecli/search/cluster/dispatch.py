"""The client's side: deals out bundles of jobs, adds up the reports, and owns the best solution and the bound."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple, Protocol

from puzzlecli.search.budget import Budget
from puzzlecli.search.cluster.shifts import Order, Question, Report, Subject
from puzzlecli.search.incumbent import Incumbent
from puzzlecli.search.portfolio import Job, Method, Standing

# A shift lasts a tenth of the time spent so far, within these limits. Short ones spread the first job quickly;
# long ones hide the round trip; and none may be very long, since a cancelled Dask task runs on.
SHORTEST_SHIFT, LONGEST_SHIFT = 0.05, 2.0
POLL_SECONDS = 0.02

_bundle_names = count()


class Crew(Protocol):
    """Workers that hold one subject."""

    def seats(self) -> dict[str, int]:
        """Each worker's name, and how many shifts it can run at once."""

    def send(self, order: Order, worker: str) -> None: ...

    def outcomes(self, wait: float) -> Iterator[tuple[int, Report | None]]:
        """The bundles whose shifts have ended, each with its report, or None if that was lost."""


class _Bundle(NamedTuple):
    name: int
    jobs: list[Job]


def dealt(jobs: list[Job]) -> tuple[list[Job], list[Job]]:
    """Two halves. The jobs come largest first, so they are dealt in turn."""
    return jobs[::2], jobs[1::2]


class _Campaign:
    def __init__(self, number: int, method: Method) -> None:
        self.number, self.method = number, method
        self.waiting = [[Job()]]
        self.running: dict[int, list[Job]] = {}
        self.tally, self.seconds = 0, 0.0

    def next_bundle(self, reserve: int) -> _Bundle:
        """Some are kept in reserve, so that a worker that runs dry need not wait for another's shift to end."""
        jobs = self.waiting.pop()
        if len(jobs) > 1 and len(self.waiting) < reserve:
            jobs, spare = dealt(jobs)
            self.waiting.append(spare)
        return _Bundle(next(_bundle_names), jobs)

    def bound(self) -> float:
        bundles = (*self.waiting, *self.running.values())
        return max((job.bound for jobs in bundles for job in jobs), default=-math.inf)


class Dispatcher:
    """A `Standing` on a crew. Racing methods cannot be split, so they run here."""

    def __init__(
        self, crew: Crew, question: Question, subject: Subject, best: Incumbent, after_step: Callable[[Standing], bool]
    ) -> None:
        methods = question.methods(subject, best)
        self._crew, self._question, self._best, self._after_step = crew, question, best, after_step
        self._campaigns = [_Campaign(number, method) for number, method in enumerate(methods) if not method.racing]
        self._racers = {method.name: method.make(0) for method in methods if method.racing}
        self._out: dict[int, tuple[_Campaign, str]] = {}  # Each running bundle's campaign and worker.
        self.exhausted: str | None = None
        self.last = methods[0].name

    def tally(self) -> int:
        return max(campaign.tally for campaign in self._campaigns)

    def bound(self) -> float:
        return min(campaign.bound() for campaign in self._campaigns)

    def run(self, budget: Budget) -> None:
        for racer in self._racers.values():
            racer.begin(Job())
        while True:
            budget.check()
            seconds = min(max(budget.elapsed / 10, SHORTEST_SHIFT), LONGEST_SHIFT)
            for name, racer in self._racers.items():
                self.last = name
                if racer.step(budget):
                    self.exhausted = name
            for bundle, report in self._crew.outcomes(0 if self._racers else POLL_SECONDS):
                if bundle in self._out:  # Else it is of an earlier question.
                    self._receive(bundle, report, budget, seconds)
            if self._after_step(self) or self.exhausted is not None:
                return
            self._fill_seats(budget, seconds)

    def _receive(self, bundle: int, report: Report | None, budget: Budget, seconds: float) -> None:
        campaign, worker = self._out.pop(bundle)
        jobs = campaign.running.pop(bundle)
        if report is None:
            campaign.waiting.append(jobs)
            return
        self.last = campaign.method.name
        campaign.tally += report.tally
        budget.count(report.nodes)
        if report.letters is not None:
            self._best.offer(report.letters)
        if report.left is None:
            self._send(campaign, _Bundle(bundle, jobs), worker, seconds)
        elif report.left:
            campaign.waiting.append(report.left)
        elif not (campaign.waiting or campaign.running):
            self.exhausted = campaign.method.name

    def _fill_seats(self, budget: Budget, seconds: float) -> None:
        free = dict(self._crew.seats())
        budget.facts["cluster threads"] = reserve = sum(free.values())
        for _, worker in self._out.values():
            free[worker] = free.get(worker, 0) - 1
        raced = max((racer.work for racer in self._racers.values()), default=math.inf)
        for worker in (worker for worker, seats in free.items() for _ in range(seats)):
            if ready := [
                campaign for campaign in self._campaigns if campaign.waiting and campaign.method.delay <= raced
            ]:
                campaign = min(ready, key=lambda campaign: campaign.seconds / campaign.method.share)
                self._send(campaign, campaign.next_bundle(reserve), worker, seconds)

    def _send(self, campaign: _Campaign, bundle: _Bundle, worker: str, seconds: float) -> None:
        campaign.running[bundle.name], self._out[bundle.name] = bundle.jobs, (campaign, worker)
        campaign.seconds += seconds
        self._crew.send(Order(self._question, campaign.number, *bundle, self._best.letters, seconds), worker)
