"""The search by crossings, lazy domains, and what guides hard first fills."""

import itertools
import random

import pytest

from puzzlecli import crossword
from puzzlecli.crossword.candidates import slot_words
from puzzlecli.crossword.candidates.slot_words import CandidateSearch
from puzzlecli.crossword.fill import propagate
from puzzlecli.crossword.fill.count import PartCounter
from puzzlecli.crossword.fill.count.counter import CountByParts
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.propagate import crossings
from puzzlecli.crossword.fill.propagate import domains as domains_module
from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch, slot_densities
from puzzlecli.crossword.fill.propagate.domains import Domains, Laziness
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.propagate.letter_shares import LetterShares, Lookahead
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.workers import Enumerator, Prover
from puzzlecli.crossword.rules import FillSearch, rules_for
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import Walker
from puzzlecli.words import roots
from puzzlecli.words.wordlist import WordList
from tests.crossword.cases import SEEDS, case, grid_of, toy_roots
from tests.crossword.test_searches import exhaust_in_pieces, require_right_answers
from tests.oracles import crossword as oracle

# Each shortcut is off, on, or on for every slot. The small cases would reach none under the real settings.
LAZINESS = {
    "none": None,
    "sets only": Laziness(most_listed=1, due_share=1.0),
    "waits for decided cells": Laziness(most_listed=1, most_eager=0, due_share=0.0),
    "mixed": Laziness(most_listed=6, most_eager=2),
}
STAIR = """\
......###......
.......##......
........#......
....#....#.....
....#.....##...
...#...........
###...........#
##...........##
#...........###
...........#...
...##.....#....
.....#....#....
......#........
......##.......
......###......
"""


@pytest.fixture(params=LAZINESS)
def laziness(request, monkeypatch):
    monkeypatch.setattr(domains_module, "LAZINESS", LAZINESS[request.param])


@pytest.fixture
def cases(monkeypatch):
    """Every third forbids dupes."""
    monkeypatch.setattr(roots, "roots_of", toy_roots)
    return {seed: case(seed) if seed % 3 else case(seed, no_dupes=True) for seed in SEEDS[:100]}


def model_of(text, words, repeats=False, search=FillSearch.AUTO):
    grid = grid_of(text)
    listed = words if isinstance(words, WordList) else WordList.of(dict.fromkeys(words, 50))
    return Model(grid, Lexicon(listed), rules_for(grid, repeats=repeats), search)


def fills_of(model, problem):
    found = (model.fills(problem.solution()) for _ in Budget().solutions(Walker(problem)))
    return sorted(fill._grid.cells for fill in itertools.chain.from_iterable(found))


def looking_ahead(domains):
    filler = Filler(domains, 0)
    filler.support, filler.long_tailed = Lookahead(domains), True
    return filler


def test_each_search_finds_the_oracles_fills_however_lazy(cases, laziness):
    for seed, given in cases.items():
        model = given.model()
        for make in (CrossingSearch, looking_ahead) if model.fault is None else ():
            assert fills_of(model, make(Domains(model.task, lazy=True))) == sorted(given.fills), seed


def test_jobs_are_disjoint_and_cover_the_search_however_lazy(cases, laziness, tiny_steps):
    split = 0
    for seed, given in cases.items():
        model = given.model()
        makers = [lambda task=model.task: Enumerator(CrossingSearch(Domains(task, lazy=True)))]
        if given.rules.max_shared is None and not given.rules.no_dupes:
            makers.append(lambda task=model.task: PartCounter(CountByParts(Domains(task, lazy=True), 1 << 16)))
        for make in makers if model.fault is None else ():
            pair, jobs = exhaust_in_pieces(make, random.Random(seed))
            assert sum(worker.tally for worker in pair) * model.free_ways == len(given.fills), seed
            split += jobs > 1
    assert split > len(cases) / 10


@pytest.mark.compiled
@pytest.mark.parametrize("threads", [1, 3])
def test_every_question_is_answered_rightly_with_sets_floors_and_lookahead(cases, tiny_steps, monkeypatch, threads):
    monkeypatch.setattr(domains_module, "LAZINESS", LAZINESS["mixed"])
    monkeypatch.setattr(propagate, "PLAIN_RUNS", 0)
    for seed, given in list(cases.items())[threads::8]:
        require_right_answers(given, Solver(given.model(FillSearch.PROPAGATE), Budget(), seed, threads))


@pytest.mark.parametrize(("name", "value"), [("MOST_COMPARED", 1), ("DENSITY_WEIGHT", 0.0), ("LENGTH_WEIGHT", 0.0)])
def test_the_choice_of_crossing_changes_no_answer(cases, monkeypatch, name, value):
    monkeypatch.setattr(crossings, name, value)
    for seed, given in list(cases.items())[::4]:
        if (model := given.model()).fault is None:
            assert fills_of(model, CrossingSearch(Domains(model.task, lazy=True))) == sorted(given.fills), seed


@pytest.mark.compiled
@pytest.mark.parametrize("letters", [26, 33, 64])
def test_sets_of_many_chunks_and_any_alphabet(monkeypatch, letters):
    rng = random.Random(letters)
    latin, greek, cyrillic = "abcdefghijklmnopqrstuvwxyz", "βγδεζηθλμξπφψω", "абвгдежзиклмнпрстфцчшщыя"
    alphabet = (latin + greek + cyrillic)[:letters]
    words = {"".join(rng.choices(alphabet, k=length)) for length in (2, 3) for _ in range(3 * letters * length**3)}
    words = {word for word in words if len(word) == 3 or rng.random() < 6 / letters}
    words = sorted(words | {letter * 3 for letter in alphabet})
    model = model_of("...\n...\n", words, repeats=True)
    assert len(model.task.network.alphabet) == letters and model.task.tables.by_length.size(3) > 1024
    listed, pairs = set(words), [word for word in words if len(word) == 2]
    expected = sorted(
        tuple(top + bottom)
        for top in (word for word in words if len(word) == 3)
        for columns in itertools.product(*([pair[1] for pair in pairs if pair[0] == letter] for letter in top))
        if (bottom := "".join(columns)) in listed
    )
    assert expected
    for setting in (Laziness(), LAZINESS["mixed"]):
        monkeypatch.setattr(domains_module, "LAZINESS", setting)
        search = CrossingSearch(Domains(model.task, lazy=True))
        found = (search.solution() for _ in Budget().solutions(Walker(search)))
        assert sorted(tuple(model.task.network.alphabet[code] for code in codes) for codes in found) == expected


def test_a_floor_leaves_the_same_words_in_a_set_as_in_a_list(laziness):
    rng = random.Random(1)
    scores = {"".join(word): rng.randrange(100) for word in itertools.product("abcde", repeat=4)}
    model = model_of("....\n", WordList.of(scores))
    filler, level_of = Filler(Domains(model.task, lazy=True), 0), model.task.tables.by_length.level_of
    filler.set_floors([level_of(70)])
    good = [word for word, score in scores.items() if level_of(score) >= level_of(70)]
    assert fills_of(model, filler) == sorted(map(tuple, good)) and 100 < len(good) < 300


def test_a_restart_returns_to_the_finished_areas_until_they_are_forgotten():
    model = model_of("..#..\n..#..\n", map("".join, itertools.product("abcd", repeat=2)))
    filler = Filler(Domains(model.task, lazy=True), 1)
    filler.noise, walker = 1.0, Walker(filler)

    def another_run():
        walker.restart()
        next(Budget().solutions(walker))
        return tuple(filler.solution())

    first = another_run()
    filler.save_finished_areas()
    assert {another_run() for _ in range(5)} == {first}
    filler.forget_saved_areas()
    assert len({another_run() for _ in range(5)}) > 1


def test_candidates_that_need_the_prover_match_the_oracle(cases, tiny_steps, monkeypatch):
    monkeypatch.setattr(domains_module, "LAZINESS", LAZINESS["mixed"])
    monkeypatch.setattr(slot_words, "FIRST_STEPS", 0)
    for seed, given in list(cases.items())[::3]:
        model = given.model()
        for slot in model.task.network.slots[:1] if model.fault is None else ():
            expected = {oracle.entries(given.grid, cells)[given.grid.slots.index(slot)] for cells in given.fills}
            assert sorted(CandidateSearch(Solver(model, Budget(), seed), slot)) == sorted(expected), seed


@pytest.fixture(scope="module")
def random_words():
    """Over ten letters, with too few long words for the stair."""
    rng, sizes = random.Random(0), {3: 800, 4: 4000, 11: 300} | dict.fromkeys(range(5, 9), 8000)
    words = ("".join(rng.choices("abcdefghij", k=length)) for length, size in sizes.items() for _ in range(size))
    return WordList.of(dict.fromkeys(words, 50))


@pytest.mark.compiled
def test_the_tightest_slots_are_the_wide_open_ones(random_words):
    task = model_of(STAIR, random_words).task
    domains = Domains(task, lazy=True)
    densities = dict(zip(task.network.slots, slot_densities(domains, LetterShares(domains)), strict=True))
    stair = [density for slot, density in densities.items() if len(slot.cells) == 11]
    assert min(stair) > 1 > max(density for slot, density in densities.items() if slot.number == 1)


@pytest.mark.compiled
@pytest.mark.parametrize("threads", [1, 2])
def test_auto_proves_a_wide_open_grid_by_crossings(random_words, threads):
    solver = Solver(model_of(STAIR, random_words), Budget(), 0, threads)
    assert solver.find().letters is None and solver.method == "crossings"


@pytest.mark.compiled
def test_a_proof_with_no_end_in_sight_yields_to_the_search_for_a_fill(random_words):
    def share(text):
        task = model_of(text, random_words).task
        prover, charged = Prover(CrossingSearch(Domains(task, lazy=True)), Incumbent(task.score), 500_000), 0
        prover.begin(Job())
        for _ in range(3):
            before = prover.work
            prover.step(Budget())
            charged += (prover.work - before) / prover.share
        assert prover.work == prover.walker.work
        return prover.work / charged

    assert share(("." * 8 + "\n") * 8) < 0.2 and share(STAIR) > 1


def test_the_proof_can_be_watched(tiny_steps):
    events = []
    for given in map(case, SEEDS[:8]):
        document = crossword.Document(given.grid)
        crossword.solve(document, dictionary=given.scores, search="propagate", count=True, watch=events.append)
    taken = [event.details for event in events if event.details["search"] == "crossings" and event.event == "take"]
    assert taken and not any(details["ruled_out"] for details in taken)
    assert all(event.grid.cells[event._cells[0]] for event in events if event.details in taken[:50])
