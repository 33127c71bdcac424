"""Jobs in forked processes."""

import itertools
import multiprocessing
import os
import signal
import sys

import pytest

from puzzlecli import InputError, InputWarning, PuzzleError, Stopped
from puzzlecli.errors import warn
from puzzlecli.parallel import processes
from puzzlecli.parallel.processes import forked_map
from puzzlecli.search.budget import Budget

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="forks only on Linux"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded"),
]


@pytest.fixture(autouse=True)
def forks_at_once(monkeypatch):
    monkeypatch.setattr(processes, "SOLO_SECONDS", 0)
    monkeypatch.setattr(processes.threading, "active_count", lambda: 1)  # Other tests leave idle threads.
    before = multiprocessing.active_children()
    yield
    assert set(multiprocessing.active_children()) <= set(before)


def test_results_come_in_order_from_other_processes():
    def job(item, budget):
        budget.count(item)
        return item * item, os.getpid()

    budget = Budget()
    squares, workers = zip(*forked_map(job, range(100), 3, budget), strict=True)
    assert list(squares) == [item * item for item in range(100)] and budget.nodes == 4950
    assert os.getpid() not in workers


def test_a_quick_job_stays_in_this_process(monkeypatch):
    monkeypatch.setattr(processes, "SOLO_SECONDS", 60)
    assert set(forked_map(lambda *_: os.getpid(), range(5), 3, Budget())) == {os.getpid()}


def test_warnings_and_errors_reach_the_caller_in_their_turn():
    def job(item, budget):
        if item == 2:
            raise InputError("is bad", "file", 7)
        warn("looks odd")
        return item

    results, seen = forked_map(job, range(9), 2, Budget()), []
    with pytest.warns(InputWarning, match="looks odd"), pytest.raises(InputError, match="file, line 7: is bad"):
        seen.extend(results)
    assert seen == [0, 1]


def test_a_time_limit_ends_jobs_that_never_would():
    with pytest.raises(Stopped):
        list(forked_map(lambda *_: signal.pause(), itertools.count(), 2, Budget(0.1)))


def test_a_killed_worker_is_an_error():
    with pytest.raises(PuzzleError, match="ended from outside"):
        list(forked_map(lambda *_: os.kill(os.getpid(), signal.SIGKILL), range(4), 2, Budget()))
