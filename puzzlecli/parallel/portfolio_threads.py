"""Runs a portfolio on threads. Each interleaves the methods by work done; an idle one gets half of another's job.

On one thread the whole run is deterministic, since only work is counted, never time.
"""

from __future__ import annotations

from threading import Condition, Thread
from time import monotonic

from puzzlecli.parallel.portfolio import Job, JobQueue, Scheduler, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Stopped

SOLO_WORK = 1_000_000  # An easy question is answered before any thread is started.
NARROW_SECONDS = 0.2  # How often a worker says what is left of its job, if progress is tracked.


def run_on_threads(scheduler: Scheduler, threads: int, budget: Budget) -> None:
    """Runs until the scheduler says that it is over. Raises `Stopped` if the budget ends first."""
    _Threads(scheduler, threads, budget.child()).run()


class _Assignment:
    """One thread's worker for one method, and the job that it holds."""

    def __init__(self, queue: JobQueue, thread: int) -> None:
        self.queue, self.thread = queue, thread
        self.worker: Worker | None = None
        self.new_job: Job | None = None  # Assigned, but not yet begun.
        self.narrowed_at = monotonic()
        self.charged = 0  # The worker's work, with each step's divided by the share that the worker asked for it.

    def weighted_work(self) -> float:
        return self.queue.method.delay + self.charged / self.queue.method.share


class _Threads:
    def __init__(self, scheduler: Scheduler, threads: int, budget: Budget) -> None:
        self._scheduler, self._threads, self._budget = scheduler, threads, budget
        self._lock = Condition()
        self._helpers: list[Thread] = []
        self._wanted: set[JobQueue] = set()  # Some thread has no job from these, so a busy one should split its own.
        self._failure: BaseException | None = None
        self._over = False

    def run(self) -> None:
        try:
            self._serve(0)
        finally:
            failure, self._over = self._failure, True
            self._budget.cancel()
            for helper in self._helpers:
                helper.join()
        if failure is not None and self._scheduler.exhausted is None:
            raise failure

    def _serve(self, thread: int) -> None:
        mine = [_Assignment(queue, thread) for queue in self._scheduler.queues]
        while not self._over:
            with self._lock:
                ready = next(filter(self._has_job, sorted(mine, key=_Assignment.weighted_work)), None)
                if ready is None:
                    self._lock.wait(0.02)
            self._budget.check()
            if ready is not None:
                self._step(ready)
            if thread == 0 and self._threads > 1 and sum(assignment.charged for assignment in mine) > SOLO_WORK:
                self._start_helpers()

    def _has_job(self, assignment: _Assignment) -> bool:
        if assignment.worker is not None and assignment.worker.is_retired:
            return False
        if assignment.thread not in assignment.queue.running:
            if (jobs := self._scheduler.assign(assignment.queue, assignment.thread)) is None:
                self._wanted.add(assignment.queue)
                return False
            (assignment.new_job,) = jobs
        return True

    def _step(self, assignment: _Assignment) -> None:
        queue, thread, scheduler = assignment.queue, assignment.thread, self._scheduler
        worker = assignment.worker = assignment.worker or queue.method.make(thread)
        tally, work = worker.tally, worker.work
        if assignment.new_job is not None:
            worker.begin(assignment.new_job)
            assignment.new_job = None
        try:
            is_finished = worker.step(self._budget)
        except Stopped:
            if scheduler.tracks_progress:
                with self._lock:
                    scheduler.report(queue, thread, worker.tally - tally, worker.bound)
                    self._narrow(assignment, worker)
            raise
        assignment.charged += int((worker.work - work) / worker.share)
        with self._lock:
            if self._over:
                return
            scheduler.report(queue, thread, worker.tally - tally, worker.bound)
            if is_finished:
                scheduler.release(queue, thread, [])
            elif queue in self._wanted and not queue.waiting and (spared := worker.split()):
                scheduler.share(queue, spared)
                self._narrow(assignment, worker)
                self._wanted.remove(queue)
                self._lock.notify_all()
            elif scheduler.tracks_progress and monotonic() >= assignment.narrowed_at + NARROW_SECONDS:
                self._narrow(assignment, worker)
            if scheduler.is_over():
                self._over = True
                self._lock.notify_all()

    def _narrow(self, assignment: _Assignment, worker: Worker) -> None:
        if self._scheduler.tracks_progress and (left := worker.unfinished()) is not None:
            self._scheduler.narrow(assignment.queue, assignment.thread, left)
        assignment.narrowed_at = monotonic()

    def _start_helpers(self) -> None:
        threads, self._threads = self._threads, 1  # They are started once.
        for thread in range(1, 1 if self._over else threads):
            helper = Thread(target=self._help, args=(thread,), daemon=True)
            try:
                helper.start()
            except RuntimeError:  # The system has no room for another, and fewer give the same answer.
                break
            self._helpers.append(helper)

    def _help(self, thread: int) -> None:
        try:
            self._serve(thread)
        except BaseException as error:
            with self._lock:
                if not self._over:
                    self._failure, self._over = error, True
