"""The searches and their shortcuts for large boards, against the oracle."""

import random

import pytest

from puzzlecli import DLB, MyDictionary, SortedDictionary, Status, Trie
from puzzlecli.boggle import solver
from puzzlecli.boggle.kernels.int_buffer import buffer_of
from puzzlecli.boggle.kernels.padded_grid import grid_of
from puzzlecli.boggle.kernels.single_word_search import SingleWordSearch, WordByWord
from puzzlecli.boggle.kernels.word_records import WordRecords
from puzzlecli.boggle.model import SortKey
from puzzlecli.search.budget import Budget
from puzzlecli.words.wordlist import WordList
from tests.boggle.cases import CYRILLIC, MIXED, PLAIN, SEEDS, VAST, WILD, Case, case, words_near
from tests.words.student import StudentDictionary


def solved(given, kind=Trie, budget=None, **options):
    alphabet = given.words.alphabet
    return solver.solve_board(
        given.board, kind(given.words), budget or Budget(), given.rules, alphabet=alphabet, **options
    )


@pytest.mark.parametrize("tiles", [PLAIN, MIXED, WILD, CYRILLIC])
def test_every_dictionary_gives_the_oracles_words_by_the_same_search(tiles):
    for seed in SEEDS:
        given = case(seed, tiles)
        first, *others = (
            solved(given, kind) for kind in (Trie, DLB, SortedDictionary, MyDictionary, StudentDictionary)
        )
        assert (first.status, first.words) == (Status.SOLVED, given.expected), seed
        assert first.score == sum(word.points for word in first.words)
        assert others == [first] * 4, seed
        assert {(other.nodes, other.lookups) for other in others} == {(first.nodes, first.lookups)}, seed


def test_more_letters_than_a_mask_has_bits():
    for seed in SEEDS[:5]:
        given = case(seed, [*VAST, "?"], sides=[14], count=150)
        assert len(given.board.tiles) > 60
        assert solved(given).words == given.expected, seed


@pytest.mark.parametrize(("order", "rank"), [(SortKey.LENGTH, lambda w: len(w[0])), (SortKey.POINTS, lambda w: w[4])])
def test_orders_put_the_greatest_first_and_ties_by_word(order, rank):
    for seed in SEEDS[:10]:
        given = case(seed, MIXED)
        assert solved(given, order=order).words == sorted(given.expected, key=rank, reverse=True)


@pytest.mark.parametrize("layer_blocks", [2, 1000])
@pytest.mark.parametrize("tiles", [PLAIN, WILD, [*"aaab", "[ab]", "[aa]", "#"], [*VAST[:2], VAST[64], "?"]])
def test_the_single_word_search_finds_each_words_first_path(tiles, layer_blocks, monkeypatch):
    monkeypatch.setattr("puzzlecli.boggle.kernels.single_word_search.LAYER_BLOCKS", layer_blocks)
    tall = [case(seed, tiles, sides=[2, side], longest=4) for seed in SEEDS[:4] for side in (7, 61, 62, 63)]
    for seed, given in enumerate([*(case(seed, tiles, longest=7) for seed in SEEDS), *tall]):
        budget = Budget()
        found = WordRecords(given.rules, SortKey.WORD)
        search = SingleWordSearch(grid_of(given.board, given.words.alphabet), found, budget)
        each = WordByWord(search)
        each.set_words(buffer_of("".join(word + "\n" for word in given.words)))
        budget.run(each)
        assert found.words() == given.expected, seed


@pytest.mark.parametrize("tiles", [[*"aaaaab"], [*"aaaab?", "[aa]"]])
def test_repetitive_boards_are_deferred_to_the_single_word_search(tiles, monkeypatch):
    searches = []
    monkeypatch.setattr(
        "puzzlecli.boggle.kernels.single_word_search.SingleWordSearch",
        lambda *parts: searches.append(parts) or SingleWordSearch(*parts),
    )
    for seed in SEEDS:
        given = case(seed, tiles, sides=[3, 4], count=25, longest=8)
        given = given._replace(words=WordList.of([*given.words, "aaaaac", "aaaabbbb"]))
        assert solved(given).words == solved(given, SortedDictionary).words == given.expected, seed
    assert searches


@pytest.mark.parametrize(
    ("rows", "word", "start"),
    [
        (["aaaaa"] * 5, "a" * 24 + "b", None),
        (["aaaaa"] * 5, "a" * 26, None),
        (["aaaaaa"] * 6, "a" * 36, (1, 1)),
        (["aaaaaaaa"] * 7 + ["aaaaaaab"], "a" * 40 + "b", (1, 1)),
        (["aaaaaa#b"] * 8, "a" * 30 + "b", None),
        (["baaaaaac"] * 8, "a" * 30 + "bc", None),
    ],
)
def test_repetitive_boards_do_not_blow_up(rows, word, start):
    solution = solved(Case("/".join(rows), WordList.of([word])))
    assert [(found.x, found.y) for found in solution.words] == ([start] if start else [])
    assert solution.nodes < 100_000


def test_a_small_board_of_many_wildcards_is_searched_word_by_word():
    for seed in SEEDS[:10]:
        given = case(seed, [*"ab", "[ab]", *"?" * 12], sides=[3, 4], count=12, longest=4)
        assert solved(given).words == solved(given, SortedDictionary).words == given.expected, seed


def test_never_deferring_changes_no_answer(monkeypatch):
    given = Case("aaa/aaa/aab", WordList.of(["aaaaaaab", "aaaaaabb", "aaaaaaaaa"]))
    usual = solved(given)
    monkeypatch.setattr("puzzlecli.boggle.kernels.all_words_search.REPETITIVE_VISITS", 1 << 29)
    undeferred = solved(given)
    assert usual.words == undeferred.words == given.expected and usual.nodes < undeferred.nodes


def test_a_word_of_1200_cells_meets_no_recursion_limit():
    row = "".join(random.Random(4).choices("abc", k=1200))
    assert solved(Case(row + "/", WordList.of([row]))).words == [(row, 1, 1, "R" * 1199, 11)]


@pytest.mark.parametrize("tiles", [PLAIN, MIXED, WILD, [*"aab"], CYRILLIC, VAST])
def test_the_prefilter_changes_no_answer(tiles, monkeypatch):
    monkeypatch.setattr(solver, "PREFILTER_CELLS", 0)
    for seed in SEEDS[:12]:
        given = case(seed, tiles, sides=[1, 5, 12], count=40, longest=7 if len(tiles) < 4 else 14)
        assert solved(given, listed=given.words).words == given.expected, seed


@pytest.mark.parametrize("text", ["abcdefghijkl/", "a#/b#/c#/d#/e#/f#/g#/h#/ij"])
def test_the_prefilter_keeps_a_path_whose_cells_share_a_bit(text, monkeypatch):
    monkeypatch.setattr(solver, "PREFILTER_CELLS", 0)
    given = Case(text, WordList.of(["abcdefghij", "jihgfedcba", "abcdefghj"]))
    assert len(given.expected) >= 2
    assert solved(given, listed=given.words).words == given.expected


def test_the_prefilter_spares_the_dictionary(monkeypatch):
    monkeypatch.setattr(solver, "PREFILTER_CELLS", 0)
    given = case(1, PLAIN, sides=[30], count=300)
    assert solved(given, listed=given.words).lookups < solved(given).lookups


def tiled(seed, across, down):
    rng = random.Random(seed)
    pattern = [rng.choices(WILD, k=across) for _ in range(down)]
    width, height = rng.randint(1, 22), rng.randint(1, 22)
    rows = [[pattern[y % down][x % across] for x in range(width)] for y in range(height)]
    if seed % 3 == 0:
        rows[rng.randrange(height)][rng.randrange(width)] = "z"
    text = "".join("".join(row) + "/" for row in rows)
    return Case(text, WordList.of([word[:5] for word in words_near(rng, text, 30, 8)] + ["az", "zet"]))


@pytest.mark.parametrize(("across", "down"), [(1, 1), (2, 3), (4, 22), (22, 2)])
def test_a_board_that_repeats_a_pattern_gives_the_same_paths(across, down, monkeypatch):
    monkeypatch.setattr(solver, "PERIODIC_CELLS", 0)
    for seed in SEEDS[:20]:
        given = tiled(seed, across, down)
        assert solved(given, listed=given.words).words == given.expected, seed


def test_a_pattern_costs_the_same_however_often_it_repeats():
    words = WordList.of(["pert", "rates", "strain", "zoo"])
    boards = (Case("/".join([row * n for row in ("pers", "latg", "sine", "ters")] * n), words) for n in (50, 100))
    small, large = (solved(given, listed=words) for given in boards)
    assert (small.words, small.nodes) == (large.words, large.nodes)


def test_a_stopped_search_keeps_its_words_and_claims_nothing():
    given = case(2, PLAIN, sides=[40], count=300)
    budget = Budget(watcher=lambda budget: budget.nodes and budget.cancel())
    solution = solved(given, budget=budget)
    assert solution.status is Status.INTERRUPTED
    assert set() < set(solution.words) < set(solved(given).words)
