"""Budgets, on a clock that the test moves."""

import pytest

from puzzlecli import Status, Stopped
from puzzlecli.search import budget as budgets
from puzzlecli.search.budget import MOST_SLICE_WORK, SLICE_SECONDS, Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED


class Treadmill:
    """A kernel, and the clock that its work moves. It has a solution at each of `stops`, and then no more."""

    def __init__(self, seconds_a_unit=1e-6, stops=(10**15,)):
        self.nodes = self.work = self.now = 0
        self.slice_work, self.slices = 2000, []
        self.seconds_a_unit, self.stops = seconds_a_unit, list(stops)

    def run(self, until):
        if not self.stops:
            return EXHAUSTED
        done = min(until, self.stops[0]) - self.work
        self.nodes = self.work = self.work + done
        self.slices.append(done * self.seconds_a_unit)
        self.now += self.slices[-1]
        return FOUND if self.work == self.stops[0] and self.stops.pop(0) else PAUSED


@pytest.fixture
def treadmill(monkeypatch):
    def make(*arguments, **options):
        kernel = Treadmill(*arguments, **options)
        monkeypatch.setattr(budgets, "perf_counter", lambda: kernel.now)
        return kernel

    return make


def status_of(call, *arguments):
    with pytest.raises(Stopped) as raised:
        call(*arguments)
    return raised.value.status


@pytest.mark.parametrize("seconds_a_unit", [1e-8, 1e-6, 1e-4])
def test_slices_settle_at_their_length_and_the_clock_ends_the_run(treadmill, seconds_a_unit):
    kernel = treadmill(seconds_a_unit)
    budget = Budget(2)
    assert status_of(budget.run, kernel) is Status.TIMEOUT
    assert 2 <= budget.elapsed < 2 + 1.1 * SLICE_SECONDS
    assert kernel.slices[-1] == pytest.approx(SLICE_SECONDS, rel=0.05)
    assert budget.nodes == kernel.nodes


def test_work_that_takes_no_time_does_not_make_a_slice_endless(treadmill):
    kernel = treadmill(0, [10**8])
    assert (Budget().run(kernel), kernel.slice_work) == (FOUND, MOST_SLICE_WORK)


def test_a_run_may_be_limited_by_work(treadmill):
    kernel, budget = treadmill(), Budget()
    assert [(budget.run(kernel, 50_000), kernel.work) for _ in range(2)] == [(PAUSED, 50_000), (PAUSED, 100_000)]


def test_solutions_are_yielded_while_the_kernel_holds_them(treadmill):
    kernel = treadmill(stops=[5, 90_000, 90_001])
    assert [kernel.work for _ in Budget().solutions(kernel)] == [5, 90_000, 90_001]


def test_a_child_stops_with_its_parent_but_not_the_other_way(treadmill):
    kernel, parent = treadmill(), Budget(3)
    assert status_of(parent.child(1).run, kernel) is Status.TIMEOUT
    assert parent.elapsed < 1.1
    (cancelled := parent.child()).cancel()
    assert status_of(cancelled.check) is Status.INTERRUPTED
    assert status_of(parent.child(60).run, kernel) is Status.TIMEOUT
    assert 3 <= parent.elapsed < 3.1
    parent.cancel()
    assert status_of(parent.child().child().check) is Status.INTERRUPTED


def test_the_watcher_sees_the_nodes_and_facts_of_children(treadmill):
    seen = []
    kernel, parent = treadmill(stops=[5000]), Budget(watcher=lambda budget: seen.append((budget.nodes, *budget.facts)))
    child = parent.child()
    child.facts["best"] = 7
    child.run(kernel)
    assert (seen, parent.nodes) == ([(0, "best"), (2000, "best")], 5000)
