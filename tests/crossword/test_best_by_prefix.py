"""The best score through the dictionary, and the turn that a named dictionary gets before the other methods."""

import itertools
import random

import pytest

from puzzlecli import Crossword, InputError, Trie, crossword
from puzzlecli.crossword.fill import prefix, runner
from puzzlecli.crossword.fill.prefix import BoundBuilder
from puzzlecli.crossword.fill.prefix.best_prefix import BestPrefixSearch
from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.workers import Finder
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status
from puzzlecli.search.walker import Walker
from puzzlecli.words.implementations import implementation
from puzzlecli.words.interface import Impl
from tests.crossword.cases import SEEDS, case
from tests.crossword.test_searches import CancelledLater, require_right_answers


class Sets:
    """No more than `DictInterface` asks for."""

    def __init__(self):
        self.words, self.prefixes = set(), set()

    def add(self, word):
        is_new = word not in self.words
        self.words.add(word)
        self.prefixes.update(word[:end] for end in range(len(word)))
        return is_new

    def search_prefix(self, text, start=0, end=None):
        return 2 * (text in self.words) + (text in self.prefixes)


IMPLS = [*Impl, implementation(Sets)]


def require_best(given, found):
    top = max(given.fills.values(), default=None)
    assert (found.fill and given.fills[found.fill._grid.cells], found.bound) == (top, top)
    assert found.status is (Status.SOLVED if given.fills else Status.NO_SOLUTION)


@pytest.mark.parametrize("impl", IMPLS, ids=str)
def test_each_dictionary_finds_the_oracle_s_best(impl):
    for seed in SEEDS:
        solver = Solver(case(seed).model(FillSearch.AUTO, impl), Budget(), on_handover=pytest.fail)
        require_best(case(seed), solver.best())
        assert solver.method == "prefix" or solver.model.fault


def test_all_dictionaries_visit_the_same_nodes():
    for seed in SEEDS[:40]:
        solvers = [Solver(case(seed).model(FillSearch.PREFIX, impl), Budget()) for impl in IMPLS]
        assert len({(str(solver.best()), solver.budget.nodes, solver.bound_lookups) for solver in solvers}) == 1


@pytest.mark.parametrize("rounds", [0, 1, 30])
def test_the_bound_cuts_off_no_fill_that_is_good_enough(monkeypatch, rounds):
    monkeypatch.setattr(prefix, "ROUNDS", rounds)
    for given in filter(lambda given: given.fills, map(case, SEEDS)):
        model = given.model(FillSearch.PREFIX, Impl.DLB)
        search, scores = BoundBuilder(model.task).best_search(), sorted(given.fills.values())
        assert isinstance(search, BestPrefixSearch)
        least = scores[len(scores) // 2]
        search.need = least - model.settled_score
        found = {model.fill(search.solution()).score for _ in Budget().solutions(Walker(search))}
        wanted = {score for score in scores if score >= least}
        assert max(found) == scores[-1] <= search.bound(0) + model.settled_score
        assert found <= wanted if model.free_cells or given.rules.repeats else found == wanted  # Some are dominated.


def test_the_first_fill_through_the_bound_is_the_plain_search_s():
    for given in map(case, SEEDS):
        task = given.model(FillSearch.PREFIX, Impl.DLB).task
        (builder := BoundBuilder(task)).build(Budget())
        plain, quick = (next(Finder(s).solutions(Budget()), None) for s in (PrefixSearch(task), builder.first_search()))
        assert plain == quick


@pytest.mark.parametrize("seed", SEEDS[:40:2])
def test_lookahead_and_dominance_keep_the_best_of_larger_grids(seed):
    rng = random.Random(seed)
    width, height, letters = rng.randint(5, 7), rng.randint(3, 5), rng.choice(["abq", "abqz"])
    words = {"".join(rng.choices(letters, k=length)) for length in range(2, 8) for _ in range(length * 12)}
    rows = ["".join(rng.choices(".#", [12, seed % 3], k=width)) for _ in range(height)]
    options = {"dictionary": words, "repeats": True, "objective": "letters", "best": True, "jobs": 1}
    ours, other = (crossword.solve("\n".join(rows), search=search, **options) for search in ("prefix", "propagate"))
    assert (ours.status, ours.bound) == (other.status, other.bound)


def test_too_many_prefixes_leave_the_simple_bound(monkeypatch):
    monkeypatch.setattr(prefix, "MOST_PREFIXES", 3)
    for seed in SEEDS:
        require_best(case(seed), Solver(case(seed).model(FillSearch.PREFIX, Impl.DLB), Budget()).best())
    builder = BoundBuilder(Crossword(["ab", "ba"], "..\n..", impl="dlb")._model.task)
    assert builder.build(Budget()) and builder.bounds is None


def test_letters_that_share_a_bit_are_told_apart():
    letters = [chr(0x4E00 + index) for index in range(70)]
    words = [letter * 2 for letter in letters] + [letters[1] + letters[65], letters[65] + letters[1]]
    best = Crossword(words, "2\n++\n++", letter_points={letters[1]: 2, letters[65]: 3}, impl="dlb").best()
    assert (best.fill.rows, best.optimal) == ([letters[65] * 2] * 2, True)


@pytest.mark.parametrize("effort", [1, 60, 400])
def test_answers_survive_the_end_of_the_turn(tiny_steps, monkeypatch, effort):
    monkeypatch.setattr(runner, "TURN_EFFORT", effort)
    monkeypatch.setattr(runner, "QUANTUM", 30)
    ended = []
    for seed in SEEDS[:50]:
        given = case(seed)

        def solver(given=given):
            return Solver(given.model(impl=Impl.DLB), Budget(), on_handover=lambda: ended.append(1))

        require_right_answers(given, solver())
        require_best(given, solver().best())
        assert solver().count().fills == len(given.fills)
        assert sorted(fill._grid.cells for fill in solver().all()) == sorted(given.fills)
    assert ended


def test_a_stopped_search_claims_only_what_is_true(tiny_steps):
    stopped = 0
    for seed, checks in itertools.product(SEEDS, (1, 4, 7, 12)):
        given = case(seed)
        best = Solver(given.model(FillSearch.PREFIX), CancelledLater(checks)).best()
        assert best.status is not Status.NO_SOLUTION or not given.fills
        if best.fill:
            stopped += not best.optimal
            assert best.fill.score <= max(given.fills.values()) <= best.bound
    assert stopped


@pytest.mark.parametrize(("question", "honest_calls"), [("fill", 1), ("best", 1), ("best", 2)])
def test_a_dictionary_that_changes_its_answer_is_named(question, honest_calls):
    class Fickle(Sets):
        def search_prefix(self, text, start=0, end=None):
            calls.append(text)
            return 0 if calls.count("at") > honest_calls else Trie(["at", "ax"]).search_prefix(text)

    calls = []
    grid = "a+" if honest_calls == 1 else "a+\n--\na+"
    with pytest.raises(InputError, match=r"search_prefix\('a[tx]'\).*expected the same"):
        getattr(Crossword(Fickle(), grid), question)()
