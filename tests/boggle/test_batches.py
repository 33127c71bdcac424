"""The batch kernels, from text to text, against the oracle."""

import json
import random
from importlib import import_module

import pytest

from tests.boggle.cases import CYRILLIC, MIXED, PLAIN, SEEDS, VAST, WILD, board_text, words_near
from tests.oracles import boggle as oracle

SIZES = [(1, 1), (1, 7), (6, 1), (2, 2), (4, 4), (4, 4), (3, 5), (8, 8), (13, 5), (9, 9)]  # Either side of 64 cells.


def batch(seed, tiles, write):
    rng = random.Random(seed)
    boards = [board_text(rng, tiles, *size) for size in SIZES]
    words = [word for board in boards for word in words_near(rng, board, 8, 5 if len(tiles) < 4 else 11)]
    edition = list(oracle.SHORTEST)[seed % 4]
    return boards, words, edition, ("--dict", write("words.txt", "\n".join(words)), "--rules", edition)


@pytest.mark.parametrize("tiles", [PLAIN, MIXED, WILD, CYRILLIC, VAST, [*"aab"]])
def test_score_agrees_with_the_oracle(tiles, puzzle, write):
    for seed in SEEDS[:4]:
        boards, words, edition, options = batch(seed, tiles, write)
        ran = puzzle("boggle", "score", *options, stdin="\n".join(boards))
        assert ran.code == 0
        assert ran.fields == [[board, *map(str, oracle.totals(board, words, edition))] for board in boards], seed


@pytest.mark.parametrize("impl", ["trie", "dlb", "sorted", "list"])
@pytest.mark.parametrize("tiles", [MIXED, WILD, CYRILLIC])
def test_a_batch_is_solved_as_its_boards_are(impl, tiles, puzzle, write):
    boards, words, edition, options = batch(len(impl), tiles, write)
    plain = puzzle("boggle", *options, "--impl", impl, stdin="\n".join(boards))
    expected = [oracle.solve(board, words, edition) for board in boards]
    assert plain.out == "\n".join("".join(f"{w}\t{x}\t{y}\t{path}\n" for w, x, y, path, _ in each) for each in expected)
    records = puzzle("boggle", *options, "--impl", impl, "--format", "json", stdin="\n".join(boards)).records
    assert [[tuple(word.values()) for word in record["words"]] for record in records] == expected
    assert [(record["width"], record["height"]) for record in records] == SIZES
    assert [record["score"] for record in records] == [sum(word[4] for word in each) for each in expected]


@pytest.mark.compiled
def test_a_list_with_loan_words_keeps_score_on_its_kernel(puzzle, write, monkeypatch):
    monkeypatch.setattr(import_module("puzzlecli.boggle.score"), "solve_board", None)
    words = write("words.txt", "piñata\npita\npint\nbär\nbar\ncafé\n")
    ran = puzzle("boggle", "score", "--dict", words, stdin="piñ/ata\npin/ata\nbä/rz\nca/fe\n")
    assert [fields[1] for fields in ran.fields] == ["2", "2", "1", "1"]


@pytest.mark.compiled
def test_a_batch_prints_what_single_boards_do(puzzle):
    boards = ["rwkb/tasl/ytik/eaan", "zz/zz", "o[th]/er"]
    for options in (("--format", "json", "--sort", "points"), ("--format", "json", "--sort", "length")):
        alone = [puzzle("boggle", "--board", board, *options).out for board in boards]
        assert puzzle("boggle", *options, stdin="\n".join(boards)).out == "".join(alone)


@pytest.mark.compiled
def test_boards_too_repetitive_or_too_large_for_the_scorer_are_still_scored(puzzle, write):
    row = "".join(random.Random(1).choices("bcd", k=300))
    words = write("words.txt", f"aaa\n{'a' * 24}b\n{'a' * 20}\n{row}\n")
    boards = ["a" * 25, "a" * 81, "a" * 1600, row + "/", "aa/ab"]
    ran = puzzle("boggle", "score", "--dict", words, stdin="\n".join(boards))
    assert [fields[1:] for fields in ran.fields] == [["2", "12"]] * 3 + [["1", "11"], ["1", "1"]]


@pytest.mark.compiled
@pytest.mark.parametrize(("verb", "count"), [("score", 8000), ("solve", 500)])
def test_output_and_its_order_do_not_depend_on_jobs(verb, count, puzzle):
    rng = random.Random(3)
    boards = [board_text(rng, PLAIN, 3, 3) for _ in range(count)]
    boards[count // 2], boards[-9] = "ab/c", "a?/cd"
    one, *more = (puzzle("boggle", verb, "--format=json", "--jobs", n, stdin="\n".join(boards)) for n in (1, 2, 5))
    assert more == [one, one]
    statuses = [json.loads(line)["status"] for line in one.out.splitlines()]
    assert (one.code, len(statuses), statuses.index("error"), statuses.count("error")) == (2, count, count // 2, 1)
    assert f"line {count // 2 + 1}" in one.err
