"""Independent jobs on threads."""

import threading
from itertools import count, islice

import pytest

from puzzlecli import Stopped
from puzzlecli.parallel.threads import LOOK_AHEAD, ordered_map
from puzzlecli.search.budget import Budget

PATIENCE = 30  # Seconds. Only a failing test waits for it.


@pytest.fixture(autouse=True)
def no_thread_is_left():
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before


def test_results_keep_their_order_though_jobs_end_in_reverse():
    ended = [threading.Event() for _ in range(5)]
    ended[4].set()

    def after_the_next(item, budget):
        assert ended[item + 1].wait(PATIENCE)
        ended[item].set()
        return item

    assert list(ordered_map(after_the_next, range(4), 4, Budget())) == [0, 1, 2, 3]


@pytest.mark.parametrize("jobs", [1, 3])
def test_endless_input_is_read_only_a_little_ahead(jobs):
    items = count()
    results = ordered_map(lambda item, budget: 2 * item, items, jobs, Budget())
    assert list(islice(results, 100)) == list(range(0, 200, 2))
    results.close()
    assert next(items) <= 100 + LOOK_AHEAD * jobs


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("where", ["job", "items"])
def test_an_error_is_raised_in_its_turn(jobs, where):
    def checked(item, *_):
        if item == 5:
            raise KeyError(item)
        return item

    job, items = (checked, range(99)) if where == "job" else (lambda item, _: item, map(checked, range(99)))
    results = ordered_map(job, items, jobs, Budget())
    assert list(islice(results, 5)) == [0, 1, 2, 3, 4]
    with pytest.raises(KeyError):
        next(results)


def endless_but_for_the_first(item, budget):
    while item:
        budget.check()
    return item


def test_leaving_early_ends_the_jobs_and_spares_the_callers_budget():
    budget = Budget(PATIENCE)
    results = ordered_map(endless_but_for_the_first, range(9), 3, budget)
    assert next(results) == 0
    results.close()
    budget.check()


def test_cancelling_reaches_every_job():
    budget = Budget(PATIENCE)
    results = ordered_map(endless_but_for_the_first, range(9), 3, budget)
    assert next(results) == 0
    budget.cancel()
    with pytest.raises(Stopped, match="interrupted"):
        next(results)
