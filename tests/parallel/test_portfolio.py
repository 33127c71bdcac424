"""Portfolios of methods whose whole search is to visit each number in a range."""

import threading
import time
from itertools import count

import pytest

from puzzlecli import Stopped
from puzzlecli.parallel.portfolio import QUANTUM, Job, Method, Scheduler, Worker, run_workers
from puzzlecli.parallel.portfolio_threads import SOLO_WORK, run_on_threads
from puzzlecli.search.budget import Budget

SIZE = 120


class Visitor(Worker):
    """Visits a number a step, from the highest down. A number is its own score."""

    def __init__(self, thread, log, size):
        self.thread, self.log, self.size = thread, log, size

    def begin(self, job):
        ((_, self.low, self.bound, _),) = job.decisions or [(0, 1, self.size, True)]

    def step(self, budget):
        time.sleep(0.0002)  # Lets other threads run, as a kernel does.
        self.log.append((self.bound, self.thread))
        self.work, self.tally, self.bound = self.work + QUANTUM, self.tally + 1, self.bound - 1
        return self.bound < self.low

    def split(self):
        low, self.low = self.low, (self.low + self.bound + 1) // 2
        return [Job(((0, low, self.low - 1, True),), self.low - 1)] if low < self.low else []


def visiting(name, log, size=SIZE, **options):
    return Method(name, lambda thread: Visitor(thread, log, size), **options)


def finished(methods, threads=1, after_step=lambda scheduler: False):
    scheduler = Scheduler(methods, after_step)
    run_on_threads(scheduler, threads, Budget(30))
    return scheduler


@pytest.fixture(autouse=True)
def no_thread_is_left():
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_jobs_are_disjoint_cover_the_search_and_never_understate_the_bound(threads):
    log = []

    def require_a_true_bound(scheduler):
        bound = scheduler.bound()
        assert {number for number, _ in list(log)} >= {number for number in range(1, SIZE + 1) if number > bound}

    scheduler = finished([visiting("only", log)], threads, require_a_true_bound)
    assert sorted(number for number, _ in log) == list(range(1, SIZE + 1))
    assert (scheduler.exhausted, scheduler.tally()) == ("only", SIZE)
    assert (len({thread for _, thread in log}) > 1) == (threads > 1)


def test_an_easy_question_starts_no_thread():
    log, threads = [], set()
    finished([visiting("only", log, SOLO_WORK // QUANTUM)], 8, lambda _: threads.add(threading.active_count()))
    assert threads == {threading.active_count()}


def test_work_follows_shares_and_delays_and_the_first_to_finish_ends_the_run():
    major, minor, late = [], [], []
    methods = [visiting("minor", minor), visiting("major", major, share=2), visiting("late", late, delay=50 * QUANTUM)]
    scheduler = finished(methods)
    assert (scheduler.exhausted, scheduler.tally()) == ("major", SIZE)
    assert (len(major), len(minor), len(late)) == (SIZE, SIZE // 2, SIZE // 2 - 50)


def test_a_worker_can_ask_for_a_larger_share():
    class Eager(Visitor):
        share = 4

    plain, eager = [], []
    finished([visiting("plain", plain), Method("eager", lambda thread: Eager(thread, eager, SIZE))])
    assert (len(eager), len(plain)) == (SIZE, SIZE // 4)


def test_a_retired_worker_gets_no_more_steps_and_proves_nothing():
    class Retiring(Visitor):
        is_retired = property(lambda self: self.tally == 3)

    retiring = []
    methods = [Method("retiring", lambda thread: Retiring(thread, retiring, 5), racing=True), visiting("other", [])]
    assert (finished(methods).exhausted, len(retiring)) == ("other", 3)
    assert not run_workers([Retiring(0, [], 5)], Budget())


def test_a_run_that_uses_up_its_steps_is_not_answered():
    for size, is_answered in [(7, True), (8, False)]:
        scheduler = Scheduler([visiting("only", [], size)], lambda _: False, most_steps=7)
        run_on_threads(scheduler, 1, Budget())
        assert (scheduler.steps, scheduler.is_answered) == (7, is_answered)


def test_workers_without_a_scheduler_take_turns_until_one_finishes_or_the_caller_has_enough():
    def visits(**limits):
        log = []
        return run_workers([Visitor("a", log, 9), Visitor("b", log, 2)], Budget(), **limits), log

    assert visits() == (True, [(9, "a"), (2, "b"), (8, "a"), (1, "b")])
    assert visits(steps=3) == (False, [(9, "a"), (2, "b"), (8, "a")])
    assert visits(until=lambda: True) == (False, [])


def test_racers_each_take_the_whole_question():
    log = []
    assert finished([visiting("race", log, racing=True)], 2).exhausted == "race"
    assert {(SIZE, 0), (SIZE, 1)} <= set(log)


@pytest.mark.parametrize("threads", [1, 3])
def test_having_enough_is_not_exhaustion(threads):
    scheduler = finished([visiting("only", [])], threads, lambda scheduler: scheduler.tally() >= 30)
    assert (scheduler.exhausted, scheduler.last) == (None, "only")
    assert 30 <= scheduler.tally() < SIZE


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("poll", [0, 1, 11, 12, 13, 40])
def test_cancelling_at_any_poll_proves_nothing(threads, poll):
    polls, scheduler = count(), Scheduler([visiting("only", [])], lambda _: False)
    with pytest.raises(Stopped, match="interrupted"):
        run_on_threads(scheduler, threads, Budget(30, lambda budget: next(polls) == poll and budget.cancel()))
    assert scheduler.exhausted is None


def test_an_error_on_another_thread_reaches_the_caller():
    def make(thread):
        if thread:
            raise MemoryError
        return Visitor(thread, [], 10**9)

    with pytest.raises(MemoryError):
        finished([Method("only", make)], 2)
