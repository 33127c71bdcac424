"""The walker on n queens. Compiled, it calls only compiled problems, so here its source runs as plain Python."""

import importlib.util
import random
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import pytest

import puzzlecli.search
from puzzlecli.search.codes import CUT_OFF, DEAD, EXHAUSTED, FOUND, OPEN, PAUSED

spec = importlib.util.spec_from_file_location("plain_walker", Path(puzzlecli.search.__file__).with_name("walker.py"))
plain = importlib.util.module_from_spec(spec)
spec.loader.exec_module(plain)
plain.Arena = lambda: SimpleNamespace(ints=lambda count: [0] * count)
NEVER, Walker = plain.NEVER, plain.Walker


def is_peaceful(columns):
    return all(abs(a - b) not in (0, j - i) for i, a in enumerate(columns) for j, b in enumerate(columns) if i < j)


def placements(size):
    return list(filter(is_peaceful, permutations(range(size))))


class Queens(plain.Problem):
    """`choices` are the columns that each row may take. If `dawdling`, it pauses in every node."""

    def __init__(self, size, choices=None, dawdling=False):
        super().__init__(size)
        self.size, self.columns, self.dawdling = size, [], dawdling
        self.choices = choices or [range(size)] * size

    def start(self):
        return PAUSED if self.dawdling else self.resume()

    def branch(self, depth):
        return len(self.choices[depth])

    def take(self, depth, choice):
        assert depth == len(self.columns)
        self.columns.append(self.choices[depth][choice])
        return self.start()

    def resume(self):
        return DEAD if not is_peaceful(self.columns) else FOUND if len(self.columns) == self.size else OPEN

    def undo(self, depth):
        self.columns.pop()
        assert depth == len(self.columns)
        return 0


def walk(walker, work=NEVER):
    found = []
    while (code := walker.run(walker.work + work)) != EXHAUSTED:
        if code == FOUND:
            found.append(tuple(walker.problem.columns))
    return found


@pytest.mark.parametrize("size", range(7))
def test_it_visits_every_solution_in_order_and_undoes_every_choice(size):
    walker = Walker(Queens(size))
    assert walk(walker) == placements(size)
    assert (walker.found, walker.problem.columns, walker.run(NEVER)) == (len(placements(size)), [], EXHAUSTED)


@pytest.mark.parametrize("dawdling", [False, True])
@pytest.mark.parametrize("work", [1, 2, 7, 100])
def test_pausing_changes_nothing(work, dawdling):
    whole, sliced = Walker(Queens(5)), Walker(Queens(5, dawdling=dawdling))
    assert walk(sliced, work) == walk(whole)
    assert (sliced.nodes, sliced.failures) == (whole.nodes, whole.failures) == (220, 167)


def test_it_pauses_once_the_work_is_done():
    walker = Walker(Queens(6))
    assert (walker.run(10), walker.work, walker.nodes) == (PAUSED, 10, 10)


def test_earlier_solutions_are_only_counted():
    walker = Walker(Queens(5))
    walker.report_from = 8
    assert (walk(walker), walker.found) == (placements(5)[7:], 10)


@pytest.mark.parametrize("dawdling", [False, True])
@pytest.mark.parametrize("limit", [1, 5, 20])
def test_a_cut_off_proves_nothing_and_a_restart_begins_anew(limit, dawdling):
    walker = Walker(Queens(6, dawdling=dawdling))
    walker.failure_limit = limit
    assert (walker.run(NEVER), walker.failures) == (CUT_OFF, limit)
    walker.restart()
    assert walker.problem.columns == []
    walker.failure_limit = NEVER
    assert walk(walker) == placements(6)


def test_a_problem_may_skip_the_rest_of_a_node():
    class Cornered(Queens):
        def undo(self, depth):
            super().undo(depth)
            return depth == 0

    assert walk(Walker(Cornered(5))) == [columns for columns in placements(5) if columns[0] == 0]


def test_going_past_the_stated_depth_is_an_error_and_not_an_overrun():
    problem = Queens(5)
    problem.max_depth = 2
    with pytest.raises(OverflowError):
        walk(Walker(problem))


@pytest.mark.parametrize("seed", range(5))
def test_what_is_given_away_is_disjoint_and_covers_the_rest(seed):
    rng, walkers, found = random.Random(seed), [Walker(Queens(6))], []
    for walker in walkers:
        while (code := walker.run(walker.work + rng.randint(1, 30))) != EXHAUSTED:
            if code == FOUND:
                found.append(tuple(walker.problem.columns))
            if spared := walker.give_away(rng.choice([None, 1, 3])):
                (path, dropped), choices = spared, walker.problem.choices
                spans = [*(slice(choice, choice + 1) for choice in path), slice(dropped.start, dropped.stop)]
                confined = [columns[span] for columns, span in zip(choices, spans, strict=False)]
                walkers.append(Walker(Queens(6, confined + choices[len(spans) :])))
    assert len(walkers) > 10
    assert sorted(found) == placements(6)


@pytest.mark.parametrize("dawdling", [False, True])
def test_a_listener_can_replay_the_search_and_changes_nothing(dawdling):
    walker, replayed, found = Walker(Queens(5, dawdling=dawdling)), [], []

    def listener(event, depth, state):
        if event == "take":
            replayed.append(walker.problem.columns[-1])
            assert (state == DEAD) == (not is_peaceful(replayed))
        assert (replayed, depth) == (walker.problem.columns, len(replayed) - 1)
        if event == "undo":
            replayed.pop()
        if event == "found":
            found.append(tuple(replayed))
        return True

    walker.listen(listener)
    assert walk(walker) == found == placements(5)
    assert replayed == []


def test_a_listener_that_has_heard_enough_is_dropped():
    walker, events = Walker(Queens(5)), []
    walker.listen(lambda event, *_: events.append(event) or len(events) < 3)
    assert (walk(walker), events) == (placements(5), ["take", "take", "undo"])
