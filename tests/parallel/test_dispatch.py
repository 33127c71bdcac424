"""Dealing out jobs, on a crew in this process that delays, loses and misplaces them."""

import itertools
import pickle
import random

import pytest
from puzzlecli.search.cluster import dispatch, shifts

from puzzlecli import Crossword
from puzzlecli.crossword.methods.choice import Count
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.crossword.solver import Solver
from puzzlecli.errors import PuzzleError
from puzzlecli.parallel.cluster_worker import Order, Parcel, packed
from puzzlecli.parallel.portfolio import Job
from puzzlecli.search.budget import Budget
from tests.crossword.cases import SEEDS, case


class UnreliableCrew:
    def __init__(self, task, rng):
        self._new_parcel = lambda: Parcel(*packed(task))
        self._parcels = {name: self._new_parcel() for name in "abc"}
        self._orders, self._rng = [], rng
        self.seen = set()

    def seats(self):
        return dict.fromkeys(self._parcels, 2)

    def send(self, order, worker):
        self._orders.append((pickle.loads(pickle.dumps(order)), worker))

    def outcomes(self, wait):
        if self._orders:
            order, worker = self._orders.pop(self._rng.randrange(len(self._orders)))
            worker = worker if self._rng.random() < 0.9 else self._rng.choice("abc")
            report = self._parcels[worker].run(order)
            if self._rng.random() < 0.1:
                self._parcels[worker], report = self._new_parcel(), None
            self.seen.add("lost" if report is None else "parked" if report.left is None else bool(report.left))
            yield order.bundle, report


@pytest.mark.parametrize("search", FillSearch)
def test_answers_match_the_oracle(tiny_steps, monkeypatch, search):
    monkeypatch.setattr(shifts, "monotonic", itertools.count().__next__)  # A step takes a second.
    monkeypatch.setattr(dispatch, "SHORTEST_SHIFT", 12)
    monkeypatch.setattr(dispatch, "LONGEST_SHIFT", 12)
    seen = set()
    for seed in SEEDS[::3]:
        given = case(seed)
        model = given.model(search)
        crew = UnreliableCrew(model.task, random.Random(seed))
        solver = Solver(model, Budget(), seed, crew=crew)
        count, best = solver.count(), solver.best()
        assert (count.fills, count.exact) == (len(given.fills), True), seed
        assert (best.bound, best.optimal) == (max(given.fills.values(), default=None), bool(given.fills)), seed
        seen |= crew.seen
    assert seen >= {"lost", True, False}


def test_a_worker_of_another_version_refuses():
    _, data = packed(case(0).model().task)
    with pytest.raises(PuzzleError, match=r"not 0\.1"):
        Parcel("0.1", data).run(Order(Count(), 0, 0, [Job()], None, 1))


def test_a_job_that_cannot_be_split_is_resumed_where_it_was_parked(tiny_steps):
    """Of two separate areas, the first cannot be shared out."""
    words = ["".join(letters) for letters in itertools.product("abc", repeat=3)][:20]
    task = Crossword(words, "...#...\n" * 3, repeats=True)._model.task
    parcel, jobs, tally, parked = Parcel(*packed(task)), [Job()], 0, 0
    while jobs:
        report = parcel.run(Order(Count(), 0, 0, jobs, None, 0))
        jobs, tally = jobs if report.left is None else report.left, tally + report.tally
        parked += report.left is None
    assert parked and tally == Crossword(words, "...\n" * 3, repeats=True).count().fills ** 2
