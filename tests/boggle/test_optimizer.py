"""The search for a high-scoring board, and its parts. The oracle scores what it finds."""

import itertools
import random
import statistics
from importlib import import_module

import pytest

from puzzlecli import boggle, load_words
from puzzlecli.boggle.generate.goals import UNLIMITED, Schedule, ScoredCells
from puzzlecli.boggle.kernels.packed_trie import PackedTrie, choose_faces
from puzzlecli.boggle.model import BASIC
from puzzlecli.boggle.optimize.optimizer import COLD, HOT, BoardOptimizer
from puzzlecli.boggle.optimize.population import Population, symmetries
from puzzlecli.boggle.optimize.score_annealer import ScoreAnnealer
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import PAUSED
from puzzlecli.words.wordlist import WordList
from tests.boggle.cases import SEEDS
from tests.oracles import boggle as oracle

FEW = WordList.of(["eat", "tea", "ate", "teat", "tate", "tatt", "attet", "teette"])


@pytest.fixture(scope="module")
def common():
    return load_words("words").select(min_score=50, lengths=range(3, 9))


def text_of(tiles, width):
    return "".join("".join(tiles[first : first + width]) + "/" for first in range(0, len(tiles), width))


def annealer_for(words, width, height, seed, goal=UNLIMITED):
    trie = PackedTrie(words, choose_faces(words, []), BASIC)
    return ScoreAnnealer(trie, width, height, range(trie.faces.count), goal, seed), trie.faces.tiles


def optimized(width, height, words, seed, goal, jobs):
    optimizer = BoardOptimizer(width, height, words, BASIC, seed, goal)
    optimizer.run(jobs, Budget(60))
    return optimizer


@pytest.mark.compiled
@pytest.mark.parametrize(("width", "height"), [(3, 2), (2, 2), (1, 5), (5, 1)])
def test_it_reaches_what_trying_every_board_gives_whatever_the_jobs(width, height):
    boards = itertools.product("aet", repeat=width * height)
    most = max(oracle.totals(text_of(tiles, width), FEW)[1] for tiles in boards)
    alone, together = (optimized(width, height, FEW, 5, most, jobs).best for jobs in (1, 3))
    assert alone == together
    assert oracle.totals(alone.board, FEW) == (alone.words, most)


@pytest.mark.compiled
def test_the_earliest_run_to_reach_the_goal_counts(monkeypatch):
    monkeypatch.setattr(
        import_module("puzzlecli.boggle.optimize.optimizer"), "PATIENCE", 0
    )  # So that most runs fall short.
    rng = random.Random(1)
    words = WordList.of(["".join(rng.choices("abcdefghijkl", k=5)) for _ in range(2000)])
    alone, together = (optimized(3, 3, words, 2, 48, jobs) for jobs in (1, 3))
    assert alone.runs == together.runs > 1
    assert alone.best == together.best


def test_a_tile_of_two_letters_is_written_in_brackets():
    best = boggle.optimize(size="3x1", rules="classic", dictionary={"quit"}, seed=1, jobs=1)
    assert best.board in ("[qu]it/", "ti[qu]/") and best.score == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_best_board_has_its_true_totals_and_does_not_depend_on_the_slices(seed):
    rng = random.Random(seed)
    width, height = rng.choice([(1, 1), (1, 4), (4, 1), (2, 3), (3, 3), (2, 33)])
    start, found = rng.choices(range(3), k=width * height), []
    for slice_work in (100, 1 << 40):
        annealer, tiles = annealer_for(FEW, width, height, seed)
        for _ in range(2):  # The second time, the cache and the model are not empty.
            annealer.set_up(start, Schedule(60, 1 << 40, 0.2, 0.0))
            while annealer.run(annealer.work + slice_work) == PAUSED:
                pass
        found.append((annealer.best(), annealer.nodes))
    assert found[0] == found[1]
    best = annealer.best()
    assert oracle.totals(text_of([tiles[face] for face in best.cells], width), FEW) == (best.words, best.points)
    assert best.points >= oracle.totals(text_of([tiles[face] for face in start], width), FEW)[1]


@pytest.mark.compiled
def test_the_model_spares_most_of_the_scoring_and_keeps_the_gains(common):
    def points(steps, seed):
        annealer, _ = annealer_for(common, 4, 4, seed)
        annealer.set_up(range(16), Schedule(steps, 1 << 40, HOT / 16, COLD / 16))
        Budget().run(annealer)
        return annealer.best().points, annealer.nodes

    long, scored = zip(*(points(10_000, seed) for seed in range(5)), strict=True)
    assert max(scored) < 10_000 / 5
    # If every step were scored, the same cost would buy only this many steps.
    short = [points(max(scored), seed)[0] for seed in range(5)]
    assert statistics.mean(long) > statistics.mean(short)


@pytest.mark.parametrize("cells", [[], [0] * 3, [0] * 5, [0, 0, 0, 3], [0, 0, 0, -1]])
def test_the_kernel_refuses_a_board_that_does_not_fit(cells):
    with pytest.raises(ValueError):
        annealer_for(FEW, 2, 2, 1)[0].set_up(cells, Schedule(1, 1, 0.0, 0.0))


@pytest.mark.parametrize(("width", "height", "count"), [(3, 3, 8), (4, 2, 4), (2, 3, 4), (1, 4, 2), (1, 1, 1)])
def test_symmetries_keep_the_score(width, height, count):
    tiles, found = random.Random(1).choices("aet", k=width * height), set(symmetries(width, height))
    assert len(found) == count and all(sorted(each) == list(range(width * height)) for each in found)
    assert len({oracle.totals(text_of([tiles[cell] for cell in each], width), FEW) for each in found}) == 1


def test_a_board_competes_with_its_like_and_otherwise_with_the_worst():
    population, first = Population(3, 3, 2, random.Random(1)), tuple(range(9))
    turned_and_changed = (9, 3, 0, 7, 4, 1, 8, 5, 2)
    for points, cells, kept in [
        (50, first, [50]),
        (40, turned_and_changed, [50]),
        (60, turned_and_changed, [60]),
        (10, (1,) * 9, [60, 10]),
        (5, (2,) * 9, [60, 10]),
        (70, (2,) * 9, [60, 70]),
    ]:
        population.offer(ScoredCells(points, 1, cells))
        assert [member.points for member in population.members] == kept


@pytest.mark.parametrize(("width", "height"), [(3, 3), (4, 2), (1, 3), (3, 1)])
def test_children_are_copies_mirrorings_and_crossovers(width, height):
    population, size = Population(width, height, 2, random.Random(1)), width * height
    parents = [tuple(range(size)), tuple(range(size, 2 * size))]
    for points, cells in enumerate(parents):
        population.offer(ScoredCells(points, 1, cells))
    children = {population.child() for _ in range(300)}
    assert {len(child) for child in children} == {size}
    assert children > set(parents)
    assert any(min(child) < size <= max(child) for child in children)
    assert any(child not in parents and tuple(sorted(child)) in parents for child in children)
