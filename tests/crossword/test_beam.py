"""The beam search and the search of the top words, against the oracle."""

import math
import random
from collections import Counter
from pathlib import Path

import pytest

from puzzlecli import load_words
from puzzlecli.crossword import read
from puzzlecli.crossword.fill import beam as beam_rounds
from puzzlecli.crossword.fill import questions
from puzzlecli.crossword.fill.beam import DIVERGENCE, NO_SCORE, BeamRounds, sharpness_for
from puzzlecli.crossword.fill.beam.beam_search import Beam
from puzzlecli.crossword.fill.beam.partial_fills import PartialFills
from puzzlecli.crossword.fill.beam.word_sets import WordSets
from puzzlecli.crossword.fill.duplicates import Duplicates
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.top_words import TopWords, top_words_task
from puzzlecli.crossword.rules import FillSearch, rules_for
from puzzlecli.parallel.cluster_worker import PackedPuzzle, WorkRound, packed
from puzzlecli.parallel.portfolio import Incumbent, Job, Method
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, FOUND, PAUSED
from puzzlecli.search.status import Status
from puzzlecli.words import roots
from puzzlecli.words.wordlist import WordList
from tests.crossword.cases import SEEDS, case, toy_roots
from tests.crossword.test_searches import CancelledLater

WIDE = 2000  # No case has more partial fills at one level.


@pytest.fixture(params=[False, True], ids=["dupes", "no dupes"])
def cases(request, monkeypatch):
    """Those that score by words and leave something to search."""
    monkeypatch.setattr(roots, "roots_of", toy_roots)
    pairs = (
        (given, given.model())
        for given in (case(seed, no_dupes=True) if request.param else case(seed) for seed in SEEDS)
    )
    return [(g, model) for g, model in pairs if g.rules.by_words and model.fault is None and model.task.network.slots]


def beam_for(task, sharpness=0.1, cache_bytes=1 << 20):
    sets = WordSets(task.tables.by_length, cache_bytes)
    sets.reset(sharpness)
    return Beam(PartialFills(task.network, sets, Duplicates(task)), WIDE, 1 << 22)


def searched(beam, model, width, letters=None, region=None, need=NO_SCORE, merges=True, work=1 << 40):
    """The fill that it finds, if any."""
    variables = range(len(model.task.network.cells))
    region = variables if region is None else region
    beam.fills.set_region(letters or [-1] * len(variables), region, [0.0] * len(region))
    beam.need, beam.merges = need, merges
    beam.begin(width)
    while (code := Budget().run(beam, work)) == PAUSED:
        pass
    assert code in (FOUND, CUT_OFF)
    if code == CUT_OFF:
        return None
    fill = model.fill(beam.fills.solution())
    assert fill.score == beam.score + model.settled_score
    return fill


def test_a_wide_beam_finds_the_best_whatever_prunes_it(cases):
    for index, (given, model) in enumerate(cases):
        beam, top = beam_for(model.task, [0, 0.1, 50][index % 3]), max(given.fills.values(), default=None)
        if top is None:
            assert searched(beam, model, WIDE) is None
            continue
        rules, need = given.rules, top - model.settled_score
        merging_is_exact = rules.repeats and rules.max_shared is None and not rules.no_dupes
        for options in ({}, {"need": need}, {"merges": merging_is_exact}):
            fill = searched(beam, model, WIDE, **{"merges": False, **options})
            assert given.fills[fill._grid.cells] == fill.score == top
        assert searched(beam, model, WIDE, need=need + 1) is None


def test_a_narrow_beam_finds_only_legal_fills_and_pauses_change_nothing(cases):
    outcomes = Counter()
    for given, model in cases:
        for width in (1, 3):
            whole, paused = (searched(beam_for(model.task), model, width, work=work) for work in (1 << 40, 1))
            assert (whole and whole._grid.cells) == (paused and paused._grid.cells)
            assert whole is None or given.fills[whole._grid.cells] == whole.score
            outcomes[whole is None] += 1
    assert outcomes[False]


def test_a_region_gets_its_best_refill(cases):
    rng = random.Random(1)
    for given, model in cases:
        network, beam = model.task.network, beam_for(model.task)
        for old in rng.sample(sorted(given.fills), min(3, len(given.fills))):
            letters = [network.alphabet.index(old[cell]) for cell in network.cells]
            region = [variable for variable in range(len(letters)) if rng.random() < 0.6]
            kept = [cell for variable, cell in enumerate(network.cells) if variable not in region]
            allowed = {new: score for new, score in given.fills.items() if all(new[c] == old[c] for c in kept)}
            fill = searched(beam, model, WIDE, letters, region, merges=False)
            assert allowed[fill._grid.cells] == max(allowed.values())


def test_a_full_cache_ends_a_search_and_no_more(cases):
    full = 0
    for given, model in cases:
        beam = beam_for(model.task, cache_bytes=0)
        fill = searched(beam, model, WIDE, merges=False)
        full += beam.fills.sets.is_full
        assert (fill and fill.score) == (None if beam.fills.sets.is_full else max(given.fills.values(), default=None))
    assert full


def test_a_region_is_checked_before_a_kernel_reads_it(cases):
    task = cases[0][1].task
    fills, count = beam_for(task).fills, len(task.network.cells)
    for letters, region in [([0] * count, [count]), ([0] * count, [0, 0]), ([-1] * count, []), ([64] * count, [])]:
        with pytest.raises(ValueError, match="no such"):
            fills.set_region(letters, region, [0.0] * len(region))


@pytest.fixture
def short_rounds(monkeypatch):
    for name, value in {"QUANTUM": 30, "WHOLE_WORK": 300, "FIRST_WIDTH": 1, "REGION_CELLS": (2, 25)}.items():
        monkeypatch.setattr(beam_rounds, name, value)
    monkeypatch.setattr(beam_rounds, "CACHE_BYTES", 1 << 18)
    monkeypatch.setattr(beam_rounds, "LEAST_CACHE_BYTES", 0)
    monkeypatch.setattr(beam_rounds, "ROW_BYTES", 1 << 18)
    monkeypatch.setattr(questions, "MOST_PROVABLE_SLOTS", 0)


def worst_letters(given, model):
    worst, network = min(given.fills, key=given.fills.get), model.task.network
    return [network.alphabet.index(worst[cell]) for cell in network.cells]


@pytest.mark.parametrize("most_whole_cells", [0, 100])
def test_rounds_alone_go_from_the_worst_fill_to_the_best(cases, short_rounds, monkeypatch, most_whole_cells):
    monkeypatch.setattr(beam_rounds, "MOST_WHOLE_CELLS", most_whole_cells)
    for given, model in (pair for pair in cases if pair[0].fills):
        best, top, shown = Incumbent(model.task.score), max(given.fills.values()), [worst_letters(given, model)]
        best.offer(shown[0])
        rounds = BeamRounds(model.task, best, 0)

        def listener(event, depth, state, rounds=rounds, shown=shown):
            shown += [rounds.problem.solution()] if event == "found" else []
            return True

        rounds.listen(listener)
        while best.score + model.settled_score < top and rounds.work < 1_000_000:
            assert not rounds.step(Budget())
        assert given.fills[model.fill(best.letters)._grid.cells] == top
        assert shown[-1] == best.letters, "a trace shows each better fill"


def test_a_cluster_worker_makes_the_beam_before_it_is_given_a_fill(cases, short_rounds, monkeypatch):
    monkeypatch.setattr(beam_rounds, "MOST_WHOLE_CELLS", 0)
    given, model = next(pair for pair in cases if pair[0].fills)
    question, letters = questions.Best(0, 2), worst_letters(given, model)
    index = [method.name for method in question.methods(model.task, None)].index("beam")
    report = PackedPuzzle(*packed(model.task)).run(WorkRound(question, index, 0, [Job()], letters, 0.01))
    assert report.left is None and model.fill(report.letters)._grid.cells in given.fills


@pytest.mark.parametrize("threads", [1, 3])
def test_the_best_is_proved_with_the_beam_at_work(cases, tiny_steps, short_rounds, threads):
    for seed, (given, model) in enumerate(cases[threads::4]):
        best, top = Solver(model, Budget(), seed, threads).best(), max(given.fills.values(), default=None)
        if top is None:
            assert best.status is Status.NO_SOLUTION
        else:
            assert (given.fills[best.fill._grid.cells], best.bound, best.optimal) == (top, top, True)


def test_a_search_that_is_stopped_with_the_beam_at_work_claims_only_what_is_true(cases, tiny_steps, short_rounds):
    for checks, (given, model) in enumerate(cases):
        best = Solver(model, CancelledLater(10 + 2 * checks)).best()
        assert best.status is not Status.NO_SOLUTION or not given.fills
        if best.fill:
            assert given.fills[best.fill._grid.cells] == best.fill.score <= max(given.fills.values()) <= best.bound
            assert best.optimal == (best.status is Status.SOLVED)
            assert best.fill.score == best.bound or not best.optimal


def test_the_top_words_are_those_with_the_top_score_for_their_length(cases):
    for given, model in cases:
        usable = {word: given.scores[word] for word in model.task.lexicon.usable() if len(word) in model.task.lengths}
        tops = {w: s for w, s in usable.items() if s == max(usable[other] for other in usable if len(other) == len(w))}
        narrowed = top_words_task(model.task)
        assert narrowed is None if tops == usable else dict(narrowed.lexicon.listed) == tops


def test_sharpness_follows_the_spread_and_not_the_scale():
    themed = [0] * 5000 + [7] * 20
    sharpness = sharpness_for({7: themed}, {7: 1})
    share = 20 * math.exp(7 * sharpness) / (5000 + 20 * math.exp(7 * sharpness))
    divergence = share * math.log(share * 5020 / 20) + (1 - share) * math.log((1 - share) * 5020 / 5000)
    assert divergence == pytest.approx(DIVERGENCE, rel=0.02)
    assert sharpness_for({7: [50 + 1000 * score for score in themed]}, {7: 1}) == pytest.approx(sharpness / 1000)
    assert sharpness_for({3: [1, 1], 4: [9], 5: []}, {3: 1, 4: 1, 5: 1}) == 0


def daily(scores):
    grid = read(Path(__file__).parents[2] / "boards/crossword/daily15.txt").grid
    return Model(grid, Lexicon(WordList.of(scores)), rules_for(grid), FillSearch.AUTO)


@pytest.fixture(scope="module")
def good_words():
    return list(load_words("crossword").select(min_score=50))


@pytest.mark.compiled
def test_a_planted_fill_of_valuable_words_is_found_and_a_seed_repeats_itself(good_words):
    """The entries of one fill are valuable, and so are five times as many other words."""
    plain, rng = daily(dict.fromkeys(good_words, 0)), random.Random(3)
    planted = plain.task.network.entries(Solver(plain, Budget(), 5).find().letters)
    valuable = [*planted, *rng.sample(good_words, 5 * len(planted))]
    model = daily(dict.fromkeys(good_words, 0) | {word: len(word) for word in valuable})
    first = Solver(model, Budget()).find().letters

    def improved():
        best = Incumbent(model.task.score)
        best.offer(first)
        rounds = BeamRounds(model.task, best, 1)
        while rounds.work < 4_000_000:
            rounds.step(Budget())
        return best

    one, other = improved(), improved()
    assert one.letters == other.letters and one.score >= sum(map(len, planted)) > model.task.score(first)


@pytest.mark.compiled
def test_the_top_words_take_a_plain_fills_course_from_one_portfolio_to_the_next(good_words):
    rng = random.Random(1)
    scores = {word: 60 if rng.random() < 0.6 else 59 for word in good_words}
    plain = Solver(daily({word: score for word, score in scores.items() if score == 60}), Budget(), 2)
    task, budget = daily(scores).task, Budget()
    best = Incumbent(task.score)
    top_words = TopWords(task, best, 2, 1)
    while methods := top_words.methods([Method("other", None)]):
        worker = methods[0].make(0)
        worker.begin(Job())
        assert not worker.step(budget)
    assert (best.letters, best.score) == (plain.find().letters, task.easy_bound())
    assert budget.nodes <= plain.budget.nodes
    result = Solver(daily(scores), Budget(), 2).best()
    assert result.optimal and result.fill.score == result.bound == best.score


def test_exhausting_the_top_words_proves_nothing(tiny_steps):
    grid = read("..\n..").grid
    scores = {"zq": 9, "ab": 1, "cd": 2, "ac": 3, "bd": 4}
    best = Solver(Model(grid, Lexicon(WordList.of(scores)), rules_for(grid), FillSearch.AUTO), Budget()).best()
    assert (best.fill.score, best.bound, best.optimal) == (10, 10, True)
