"""How runs are summed up, on a clock that the test moves."""

import math
from types import SimpleNamespace

import pytest

from puzzlecli import Status
from puzzlecli.bench import timing
from puzzlecli.bench.timing import Case, RunOutcome, Trial, measure
from puzzlecli.search.budget import Budget

CAP = 10


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(timing, "perf_counter", lambda: clock.now)
    return clock


def row_of(clock, seconds, outer=None, runs=5):
    """The row of a search that takes each of these times in turn, after its warm-up. None is Ctrl-C."""
    script = iter([1, *seconds])

    def prepare():
        clock.now += 1000
        return run

    def run(budget):
        budget.check()
        if (spent := next(script)) is None:
            return RunOutcome(Status.INTERRUPTED)
        clock.now += min(spent, CAP)
        return RunOutcome(Status.TIMEOUT, 3) if spent > CAP else RunOutcome(Status.SOLVED, 7)

    trial = Trial("prefix", None, prepare)
    return measure(Case("board", 2, 2, [trial]), trial, runs, CAP, outer or Budget())


def test_building_and_warming_up_are_left_out(clock):
    row = row_of(clock, [5, 2, 9, 3, 4])
    assert (row.seconds, row.fastest, row.slowest, row.outcome) == (4, 2, 9, RunOutcome(Status.SOLVED, 7))


def test_drawing_progress_is_left_out(clock, monkeypatch):
    def draw(budget):
        clock.now += 100

    monkeypatch.setattr(timing, "WARM_UP_SECONDS", CAP)
    assert row_of(clock, [2, 2], Budget(watcher=draw), runs=2).seconds == 2
    assert clock.now == 1000 + 3 * 100 + 1 + 2 + 2


@pytest.mark.parametrize("seconds", [[99], [1, 99], [1, 2, 99, 99]])
def test_the_cap_is_never_given_as_a_time_and_is_not_waited_for_again(clock, seconds):
    record = row_of(clock, seconds).to_dict()
    assert (record["status"], record["seconds"], record["runs"], record["cap"]) == ("timeout", None, len(seconds), CAP)


def test_one_capped_run_of_five_leaves_a_median_but_no_slowest(clock):
    row = row_of(clock, [1, 2, 3, 4, 99])
    assert (row.seconds, row.slowest, row.outcome) == (3, None, RunOutcome(Status.SOLVED, 7))


def test_an_interrupted_row_has_no_time(clock):
    row = row_of(clock, [1, 2, None])
    assert (row.outcome.status, row.times) == (Status.INTERRUPTED, [math.inf])
