"""What a method of search must offer (`Worker`), and how several methods race on one question (a *portfolio*).

A *job* is a list of explicit decisions, so a method's jobs are disjoint, cover the search, and can be sent anywhere.
The first method to finish all of its jobs exhausts the search. The `Scheduler` keeps track of the jobs, and
`portfolio_threads` or `cluster` runs what it assigns. A worker that races no other is run by `run_workers`.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import cycle, islice
from threading import Lock
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import Walker

Decision = tuple[int, int, int, bool]  # A variable, a range of its values, and whether it is inside or outside that.

QUANTUM = 100_000  # The work of one step: a few milliseconds.
NO_SCORE = -(2**45)  # Below any solution's, and with room to be scaled in 64 bits.


class Job(NamedTuple):
    decisions: tuple[Decision, ...] = ()
    bound: float = math.inf  # No solution in it scores more.


class Traceable(Protocol):
    """What a trace listens to: a `Walker`, or a search that has no path to show and reports only what it finds."""

    problem: Any

    def listen(self, listener: Callable[[Any, int, int], object]) -> None: ...


OnSearch: TypeAlias = Callable[[str, Traceable], None]  # It is given each search as it is made, with its method's name.


class Worker(ABC):
    """One thread's copy of a method's state. Whoever runs it reads these attributes after each step."""

    work = 0  # Done so far, over all of its jobs.
    share = 1.0  # Multiplies its method's share of a thread's effort, for the step that it took last.
    is_retired = False  # It has nothing more to try, and has proved nothing. Only a racing method's worker may retire.
    tally = 0  # Solutions counted so far, over all of its jobs.
    bound = math.inf  # No solution in what is left of its job scores more.
    walker: Walker | None = None  # A method that does not backtrack has none.

    def traceable(self) -> Traceable | None:
        return self.walker

    @abstractmethod
    def begin(self, job: Job) -> None: ...

    @abstractmethod
    def step(self, budget: Budget) -> bool:
        """Does about a `QUANTUM` of work. True once the job is exhausted."""

    def split(self) -> list[Job]:
        """Gives up part of the job, if any can be spared."""
        return []

    def unfinished(self) -> list[Job] | None:
        """What is left of the job, which the worker keeps; or None if it cannot say. One that can split must say."""
        return None


SomeWorker = TypeVar("SomeWorker", bound=Worker)


def announced(name: str, worker: SomeWorker, on_search: OnSearch | None) -> SomeWorker:
    """Returns the worker, after showing it to whoever traces the search."""
    if on_search is not None and (search := worker.traceable()) is not None:
        on_search(name, search)
    return worker


def run_workers(
    workers: Sequence[Worker],
    budget: Budget,
    job: Job | None = None,
    *,
    until: Callable[[], bool] = lambda: False,
    steps: int | None = None,
) -> bool:
    """Gives the workers a step each in turn, on this thread. True if one exhausts the job, by default the whole search.

    It stops sooner after so many `steps` in all, or when `until`, which is asked before each step, returns True.
    """
    for worker in workers:
        worker.begin(job or Job())
    for worker in islice(cycle(workers), steps):
        if until() or worker.is_retired:
            break
        if worker.step(budget):
            return True
    return False


class Method(NamedTuple):
    name: str
    make: Callable[[int], Worker]  # From the thread's number.
    share: float = 1.0  # Of the work, relative to the other methods.
    delay: int = 0  # It joins once a method with a share of 1 has done this much.
    racing: bool = False  # Each thread takes the whole question, with a seed of its own.


def announcing(methods: Sequence[Method], on_search: OnSearch | None) -> list[Method]:
    """The same methods, whose workers are `announced` as they are made."""

    def make(method: Method, thread: int) -> Worker:
        return announced(method.name, method.make(thread), on_search)

    return [method._replace(make=partial(make, method)) for method in methods]


class Incumbent:
    """The best solution so far, which all workers share."""

    def __init__(self, score_of: Callable[[Sequence[int]], int], letters: Sequence[int] | None = None) -> None:
        self.letters, self.score = letters, NO_SCORE if letters is None else score_of(letters)
        self._score_of, self._lock = score_of, Lock()

    def has_solution(self) -> bool:
        return self.letters is not None

    def offer(self, letters: Sequence[int]) -> None:
        with self._lock:
            score = self._score_of(letters)
            if self.letters is None or score > self.score:
                self.letters, self.score = letters, score


class JobQueue:
    """One method's jobs, in *bundles*: the lists of jobs that are assigned together."""

    def __init__(self, method: Method) -> None:
        self.method = method
        self.waiting = [[Job()]]
        self.running: dict[Hashable, list[Job]] = {}  # By holder: whatever names one assignment.
        self.tally = 0
        self.partial: dict[Hashable, int] = {}  # The part of the tally that lies within each running bundle.

    def open_jobs(self) -> list[Job]:
        return [job for jobs in (*self.waiting, *self.running.values()) for job in jobs]

    def progress(self) -> tuple[int, list[Job]]:
        """A tally and the jobs that it leaves out, from which the method could start again."""
        return self.tally - sum(self.partial.values()), self.open_jobs()


class Scheduler:
    """Assigns each method's jobs, and adds up what comes back. A caller with threads holds a lock around it.

    `is_enough` is asked after each step, and ends the run early by returning True. The run also ends, unanswered, after
    `most_steps`. With `tracks_progress`, holders `narrow` their bundles as they go, so that each queue's `progress` is
    true at any time.
    """

    def __init__(
        self,
        methods: Sequence[Method],
        is_enough: Callable[[Scheduler], bool],
        *,
        most_steps: float = math.inf,
        tracks_progress: bool = False,
    ) -> None:
        self.tracks_progress = tracks_progress
        self.queues = [JobQueue(method) for method in methods]
        self.exhausted: str | None = None  # The method that left nothing untried.
        self.last = methods[0].name  # The method that reported last.
        self.steps, self.is_answered = 0, False
        self._is_enough, self._most_steps = is_enough, most_steps

    def restore(self, queue: JobQueue, tally: int, jobs: Sequence[Job]) -> None:
        """Starts from an earlier run's `progress`. The method has had its delay."""
        queue.tally, queue.waiting, queue.method = tally, [[job] for job in jobs], queue.method._replace(delay=0)
        if not jobs:
            self.exhausted = queue.method.name

    def assign(self, queue: JobQueue, holder: Hashable, reserve: int = 0) -> list[Job] | None:
        """The holder's next bundle, if one is waiting. It is halved while fewer than `reserve` others wait."""
        if not (queue.waiting or queue.method.racing):
            return None
        jobs = queue.waiting.pop() if queue.waiting else [Job()]
        if len(jobs) > 1 and len(queue.waiting) < reserve:
            queue.waiting.append(jobs[1::2])  # Alternate jobs, since they are in order of size.
            jobs = jobs[::2]
        queue.running[holder] = jobs
        return jobs

    def report(self, queue: JobQueue, holder: Hashable, tally: int = 0, bound: float = math.inf) -> None:
        """The holder has counted `tally` more solutions, and none in the rest of its bundle scores over `bound`."""
        self.last, self.steps = queue.method.name, self.steps + 1
        queue.tally += tally
        queue.partial[holder] = queue.partial.get(holder, 0) + tally
        queue.running[holder] = [
            job._replace(bound=bound) if bound < job.bound else job for job in queue.running[holder]
        ]

    def narrow(self, queue: JobQueue, holder: Hashable, left: list[Job]) -> None:
        """The holder keeps its bundle, of which only these jobs are still to be done."""
        queue.running[holder], queue.partial[holder] = left, 0

    def share(self, queue: JobQueue, jobs: Sequence[Job]) -> None:
        """Queues the jobs that a holder has split off its own. The first is assigned first."""
        queue.waiting += ([job] for job in reversed(jobs))

    def release(self, queue: JobQueue, holder: Hashable, left: list[Job]) -> None:
        """The holder hands its bundle back, as the jobs that are still to be done."""
        del queue.running[holder]
        queue.partial.pop(holder, None)
        if left:
            queue.waiting.append(left)
        elif queue.method.racing or not (queue.waiting or queue.running):
            self.exhausted = queue.method.name

    def is_over(self) -> bool:
        self.is_answered = self._is_enough(self) or self.exhausted is not None
        return self.is_answered or self.steps >= self._most_steps

    def tally(self) -> int:
        """The most solutions that any method has counted: all that there are, once one is exhausted."""
        return max(queue.tally for queue in self.queues)

    def bound(self) -> float:
        """No solution that is still to be found scores more."""
        return min(max((job.bound for job in queue.open_jobs()), default=-math.inf) for queue in self.queues)
