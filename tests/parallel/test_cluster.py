"""Sending out jobs, on a cluster in this process that delays, loses and misplaces them."""

import itertools
import pickle
import random

import pytest

from puzzlecli import Crossword
from puzzlecli.crossword.fill.questions import Count
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.errors import PuzzleError
from puzzlecli.parallel import cluster as client
from puzzlecli.parallel import cluster_worker
from puzzlecli.parallel.cluster_worker import PackedPuzzle, WorkRound, packed
from puzzlecli.parallel.portfolio import Job
from puzzlecli.search.budget import Budget
from tests.crossword.cases import SEEDS, case


class UnreliableCluster:
    def __init__(self, task, rng):
        self._new_puzzle = lambda: PackedPuzzle(*packed(task))
        self._puzzles = {name: self._new_puzzle() for name in "abc"}
        self._rounds, self._rng = [], rng
        self.seen = set()

    def threads(self):
        return dict.fromkeys(self._puzzles, 2)

    def send(self, round, worker):
        self._rounds.append((pickle.loads(pickle.dumps(round)), worker))

    def outcomes(self, wait):
        if self._rounds:
            round, worker = self._rounds.pop(self._rng.randrange(len(self._rounds)))
            worker = worker if self._rng.random() < 0.9 else self._rng.choice("abc")
            report = self._puzzles[worker].run(round)
            if self._rng.random() < 0.1:
                self._puzzles[worker], report = self._new_puzzle(), None
            self.seen.add("lost" if report is None else "paused" if report.left is None else bool(report.left))
            yield round.bundle, report


@pytest.mark.parametrize("search", FillSearch)
def test_answers_match_the_oracle(tiny_steps, monkeypatch, search):
    monkeypatch.setattr(cluster_worker, "monotonic", itertools.count().__next__)  # A step takes a second.
    monkeypatch.setattr(client, "SHORTEST_ROUND", 12)
    monkeypatch.setattr(client, "LONGEST_ROUND", 12)
    seen = set()
    for seed in SEEDS[::3]:
        given = case(seed)
        model = given.model(search)
        cluster = UnreliableCluster(model.task, random.Random(seed))
        solver = Solver(model, Budget(), seed, cluster=cluster)
        count, best = solver.count(), solver.best()
        assert (count.fills, count.exact) == (len(given.fills), True), seed
        assert (best.bound, best.optimal) == (max(given.fills.values(), default=None), bool(given.fills)), seed
        seen |= cluster.seen
    assert seen >= {"lost", True, False}


def test_a_worker_of_another_version_refuses():
    _, data = packed(case(0).model().task)
    with pytest.raises(PuzzleError, match=r"not 0\.1"):
        PackedPuzzle("0.1", data).run(WorkRound(Count(), 0, 0, [Job()], None, 1))


def test_a_job_that_cannot_be_split_is_resumed_where_it_was_paused(tiny_steps):
    """Of two separate areas, the first cannot be shared out."""
    words = ["".join(letters) for letters in itertools.product("abc", repeat=3)][:20]
    task = Crossword(words, "...#...\n" * 3, repeats=True)._model.task
    puzzle, jobs, tally, paused = PackedPuzzle(*packed(task)), [Job()], 0, 0
    while jobs:
        report = puzzle.run(WorkRound(Count(), 0, 0, jobs, None, 0))
        jobs, tally = jobs if report.left is None else report.left, tally + report.tally
        paused += report.left is None
    assert paused and tally == Crossword(words, "...\n" * 3, repeats=True).count().fills ** 2
