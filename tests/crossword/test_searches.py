"""Every question and every method, against the oracle."""

import itertools
import random

import pytest

from puzzlecli.crossword.fill import questions
from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound
from puzzlecli.crossword.fill.count import PartCounter
from puzzlecli.crossword.fill.count.counter import CountByParts
from puzzlecli.crossword.fill.prefix import BoundBuilder
from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch
from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.rows import row_plan
from puzzlecli.crossword.fill.rows.row_search import RowSearch
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.workers import Enumerator
from puzzlecli.crossword.options import Setup
from puzzlecli.crossword.rules import FillSearch, Objective
from puzzlecli.native.arena import COMPILED
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.parallel.tree_workers import Optimiser
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.words.interface import Impl
from tests.crossword.cases import SEEDS, case
from tests.oracles import crossword as oracle


def require_right_answers(given, solver):
    first, best, count = solver.first(), solver.best(), solver.count()
    assert (count.fills, count.exact) == (len(given.fills), True)
    assert sorted((fill._grid.cells, fill.score) for fill in solver.all()) == sorted(given.fills.items())
    assert {first.status, best.status, count.status} == {Status.SOLVED if given.fills else Status.NO_SOLUTION}
    if given.fills:
        assert first.fill.score == given.fills[first.fill._grid.cells]
        top = max(given.fills.values())
        assert (given.fills[best.fill._grid.cells], best.fill.score, best.bound, best.optimal) == (top, top, top, True)


@pytest.mark.parametrize("search", FillSearch)
def test_answers_match_the_oracle(search):
    for seed in SEEDS:
        impl = [None, *Impl][seed % 5]
        require_right_answers(case(seed), Solver(case(seed).model(search, impl), Budget(), seed))


@pytest.mark.parametrize(("search", "threads"), [(FillSearch.AUTO, 1), (FillSearch.AUTO, 3), (FillSearch.PREFIX, 2)])
def test_answers_survive_pauses_restarts_and_threads(tiny_steps, search, threads):
    for seed in SEEDS:
        require_right_answers(case(seed), Solver(case(seed).model(search), Budget(), seed, threads))


def exhaust_in_pieces(make_worker, rng):
    """Split at random, handing each piece to either of two workers. Returns them, and how many jobs there were."""
    pair, waiting, jobs = [make_worker(), make_worker()], [Job()], 0
    while waiting:
        worker, jobs = rng.choice(pair), jobs + 1
        worker.begin(waiting.pop(rng.randrange(len(waiting))))
        while not worker.step(Budget()):
            while rng.random() < 0.5:
                waiting += worker.split()
    return pair, jobs


def counters(task):
    yield "propagate", lambda: Enumerator(Filler(Domains(task), 0))
    yield "crossings", lambda: Enumerator(CrossingSearch(Domains(task, lazy=True)))
    yield "prefix", lambda: Enumerator(PrefixSearch(task))
    if task.rules.max_shared is None and not task.rules.no_dupes:
        yield "parts", lambda: PartCounter(CountByParts(Domains(task), 1 << 16))
        yield "parts, small cache", lambda: PartCounter(CountByParts(Domains(task), 300))
    if plan := row_plan(task):
        yield "rows", lambda: Enumerator(RowSearch(task, plan, 1))


def test_sub_jobs_are_disjoint_and_cover_the_search(tiny_steps):
    split = set()
    for seed in SEEDS:
        model = case(seed).model()
        for name, make_worker in counters(model.task) if model.fault is None else ():
            pair, jobs = exhaust_in_pieces(make_worker, random.Random(seed))
            assert sum(worker.tally for worker in pair) * model.free_ways == len(case(seed).fills), (seed, name)
            split |= {name} if jobs > 1 else set()
    assert len(split) == 6


def test_a_tally_and_the_unfinished_jobs_make_up_the_count(tiny_steps):
    resumed = set()
    for seed in SEEDS:
        model, rng = case(seed).model(), random.Random(seed)
        for name, make_worker in counters(model.task) if model.fault is None else ():
            worker, waiting, total = make_worker(), [Job()], 0
            while waiting:
                before, left = worker.tally, None
                worker.begin(waiting.pop())
                while left is None and not worker.step(Budget()):
                    waiting += worker.split() if rng.random() < 0.2 else []
                    left = worker.unfinished()
                    left = left if rng.random() < 0.3 else None  # Asking must not disturb a worker that goes on.
                waiting, total = waiting + (left or []), total + worker.tally - before
                resumed |= {name} if left else set()
            assert total * model.free_ways == len(case(seed).fills), (seed, name)
    assert len(resumed) >= 5 + COMPILED  # The few uncompiled cases never pause the row search.


def optimisers(task):
    yield lambda: BranchAndBound(task, 0)
    yield lambda: BoundBuilder(task).best_search()
    if plan := row_plan(task):
        yield lambda: RowSearch(task, plan, 1)


def test_each_method_alone_finds_the_best_in_pieces(tiny_steps):
    for seed in SEEDS:
        model = case(seed).model()
        for make in optimisers(model.task) if case(seed).fills else ():
            best = Incumbent(model.task.score)
            exhaust_in_pieces(lambda make=make, best=best: Optimiser(make(), best), random.Random(seed))
            assert model.fill(best.letters).score == max(case(seed).fills.values()), seed


class CancelledLater(Budget):
    """Cancelled at its nth check."""

    def __init__(self, checks):
        super().__init__()
        self._left = checks

    def check(self):
        self._left -= 1
        if self._left < 0:
            self.cancel()
        super().check()


def test_a_stopped_search_claims_only_what_is_true(tiny_steps):
    stopped_with_a_fill = 0
    for seed, checks in itertools.product(SEEDS, (0, 5, 12, 30)):
        given = case(seed)
        best, count = (
            Solver(given.model(), CancelledLater(checks)).best(),
            Solver(given.model(), CancelledLater(checks)).count(),
        )
        assert count.fills == len(given.fills) if count.exact else count.fills <= len(given.fills)
        assert count.exact == (count.status is not Status.INTERRUPTED)
        assert best.status is not Status.NO_SOLUTION or not given.fills
        if best.status is Status.INTERRUPTED and best.fill:
            stopped_with_a_fill += 1
            assert not best.optimal and best.fill.score <= max(given.fills.values()) <= best.bound
    assert stopped_with_a_fill


@pytest.mark.parametrize("search", [FillSearch.AUTO, FillSearch.PREFIX])
def test_varied_fills_differ_until_no_other_does(search):
    for seed in SEEDS:
        given = case(seed)
        fresh = [not given.grid.is_complete(slot) for slot in given.grid.slots]

        def entries(cells, given=given, fresh=fresh):
            return list(itertools.compress(oracle.entries(given.grid, cells), fresh))

        def differs(cells, earlier, entries=entries):
            new = entries(cells)
            return new and all(2 * sum(entry in entries(old) for entry in new) <= len(new) for old in earlier)

        found = [fill._grid.cells for fill in Solver(given.model(search), Budget()).varied()]
        assert bool(found) == bool(given.fills) and set(found) <= set(given.fills)
        assert all(differs(found[n], found[:n]) for n in range(1, len(found)))
        assert not any(differs(cells, found) for cells in given.fills), seed


def test_prefix_search_visits_the_same_nodes_on_each_dictionary():
    for seed in SEEDS[:20]:
        budgets = {impl: Budget() for impl in Impl}
        for impl, budget in budgets.items():
            Solver(case(seed).model(FillSearch.PREFIX, impl), budget).count()
        assert len({budget.nodes for budget in budgets.values()}) == 1


def test_a_beam_may_find_the_first_fill(tiny_steps, monkeypatch):
    monkeypatch.setattr(questions, "TRIES_DELAY", -1)
    monkeypatch.setattr(questions, "_by_rows", lambda *_: [])
    methods = set()
    for seed in SEEDS[:40]:
        solver = Solver(case(seed).model(), Budget())
        found = solver.find().letters
        assert solver.model.fill(found)._grid.cells in case(seed).fills if case(seed).fills else found is None
        methods.add(solver.method)
    assert "beam" in methods


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize(("name", "search"), [("themed15", "auto"), ("blocks6", "prefix")])
def test_a_best_fill_that_is_cut_short_is_no_worse_than_the_first(name, search, objective):
    def solver(checks):
        budget = CancelledLater(checks)
        budget.deadline = 1e300
        return Solver(setup.model(setup.read(name)), budget, seed=1)

    setup = Setup({"objective": objective, "search": search})
    first = solver(10**9)
    score, checks = first.first().fill.score, 10**9 - first.budget._left
    assert solver(2 * checks + 20 if search == "auto" else 400).best().fill.score >= score
