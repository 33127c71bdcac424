"""Runs several methods of search on one question, interleaved by work done, on any number of threads.

A *job* is a list of explicit decisions, so jobs are disjoint, together cover the search, and can be sent anywhere.
When a thread has no job of some method, a busy one splits its own. The first method to finish all of its jobs has
exhausted the search. On one thread the whole run is deterministic, since only work is counted, never time.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from threading import Condition, Thread
from typing import NamedTuple, Protocol

from puzzlecli.search.budget import Budget

Decision = tuple[int, int, int, bool]  # A variable, a range of its values, and whether it is inside or outside that.

QUANTUM = 100_000  # The work of one step: a few milliseconds.
SOLO_WORK = 1_000_000  # An easy question is answered before any thread is started.


class Job(NamedTuple):
    decisions: tuple[Decision, ...] = ()
    bound: float = math.inf  # No solution in it scores more.


class Worker(ABC):
    """One thread's copy of a method's state."""

    work = 0
    tally = 0  # Solutions counted so far, over all of its jobs.
    bound = math.inf  # Of what is left of its job.

    @abstractmethod
    def begin(self, job: Job) -> None: ...

    @abstractmethod
    def step(self, budget: Budget) -> bool:
        """Do about a `QUANTUM` of work. True once the job is exhausted."""

    def split(self) -> list[Job]:
        """Give up part of the job, if any can be spared."""
        return []


class Method(NamedTuple):
    name: str
    make: Callable[[int], Worker]  # From the thread's number.
    share: float = 1.0  # Of the work, relative to the other methods.
    delay: int = 0  # It joins once a method with a share of 1 has done this much.
    racing: bool = False  # Each thread takes the whole question, with a seed of its own.


class Standing(Protocol):
    """How far a run has got."""

    exhausted: str | None  # The method that left nothing untried.
    last: str  # The method that took the last step.

    def tally(self) -> int:
        """The most solutions that any method has counted: all that there are, once one is exhausted."""

    def bound(self) -> float:
        """No solution that is still to be found scores more."""

    def run(self, budget: Budget) -> None:
        """Until a method is exhausted or the caller has had enough. Raises `Stopped` if the budget ends first."""


class _Campaign:
    """A method's jobs."""

    def __init__(self, method: Method) -> None:
        self.method = method
        self.waiting = [Job()]
        self.seats: list[_Seat] = []
        self.hungry = False


class _Seat:
    """A thread's part in a campaign."""

    def __init__(self, campaign: _Campaign, thread: int) -> None:
        self.campaign, self.thread = campaign, thread
        self.worker: Worker | None = None
        self.job: Job | None = None
        self.begun = False

    def clock(self) -> float:
        return self.campaign.method.delay + (self.worker.work if self.worker else 0) / self.campaign.method.share

    def take_job(self) -> bool:
        campaign = self.campaign
        if self.job is None and (campaign.method.racing or campaign.waiting):
            self.job, self.begun = Job() if campaign.method.racing else campaign.waiting.pop(), False
        campaign.hungry |= self.job is None
        return self.job is not None

    def bound(self) -> float:
        if self.job is None:
            return -math.inf
        return min(self.job.bound, self.worker.bound) if self.worker and self.begun else self.job.bound


class Portfolio:
    """A `Standing` on threads. `after_step` is called under the lock, and ends the run by returning True."""

    def __init__(self, methods: Sequence[Method], threads: int, after_step: Callable[[Standing], bool]) -> None:
        self._campaigns = [_Campaign(method) for method in methods]
        self._threads, self._after_step = threads, after_step
        self._lock = Condition()
        self._helpers: list[Thread] = []
        self._failure: BaseException | None = None
        self._over = False
        self.exhausted: str | None = None
        self.last = methods[0].name

    def run(self, budget: Budget) -> None:
        shared = budget.child()
        try:
            self._serve(0, shared)
        finally:
            failure, self._over = self._failure, True
            shared.cancel()
            for helper in self._helpers:
                helper.join()
        if failure is not None and self.exhausted is None:
            raise failure

    def tally(self) -> int:
        return max(sum(seat.worker.tally for seat in campaign.seats if seat.worker) for campaign in self._campaigns)

    def bound(self) -> float:
        return min(self._bound_of(campaign) for campaign in self._campaigns)

    def _bound_of(self, campaign: _Campaign) -> float:
        bounds = [*(job.bound for job in campaign.waiting), *(seat.bound() for seat in campaign.seats)]
        return max(bounds, default=-math.inf)

    def _serve(self, thread: int, budget: Budget) -> None:
        seats = [_Seat(campaign, thread) for campaign in self._campaigns]
        with self._lock:
            for seat in seats:
                seat.campaign.seats.append(seat)
        while not self._over:
            with self._lock:
                ready = next((seat for seat in sorted(seats, key=_Seat.clock) if seat.take_job()), None)
                if ready is None:
                    self._lock.wait(0.02)
            budget.check()
            if ready is not None:
                self._step(ready, budget)
            if thread == 0 and not self._helpers and sum(s.worker.work for s in seats if s.worker) > SOLO_WORK:
                self._start_helpers(budget)

    def _step(self, seat: _Seat, budget: Budget) -> None:
        campaign = seat.campaign
        worker = seat.worker = seat.worker or campaign.method.make(seat.thread)
        if not seat.begun and seat.job is not None:
            worker.begin(seat.job)
            seat.begun = True
        finished = worker.step(budget)
        with self._lock:
            if finished:
                seat.job = None
                if campaign.method.racing or not (campaign.waiting or any(other.job for other in campaign.seats)):
                    self.exhausted = campaign.method.name
            elif campaign.hungry and not campaign.waiting:
                campaign.waiting += reversed(worker.split())
                campaign.hungry = not campaign.waiting
                self._lock.notify_all()
            if not self._over:
                self.last = campaign.method.name
                if self._after_step(self) or self.exhausted is not None:
                    self._over = True
                    self._lock.notify_all()

    def _start_helpers(self, budget: Budget) -> None:
        for thread in range(1, 1 if self._over else self._threads):
            helper = Thread(target=self._help, args=(thread, budget), daemon=True)
            helper.start()
            self._helpers.append(helper)

    def _help(self, thread: int, budget: Budget) -> None:
        try:
            self._serve(thread, budget)
        except BaseException as error:
            with self._lock:
                if not self._over:
                    self._failure, self._over = error, True
