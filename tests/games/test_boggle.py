"""A round of Boggle, without a screen."""

from random import Random

import pytest

from puzzlecli import InputError
from puzzlecli.boggle import Verdict
from puzzlecli.boggle.play import play as deal
from puzzlecli.boggle.reading import one_line_source
from tests.boggle.cases import WILD, board_text
from tests.oracles import boggle as oracle

WORDS = {"cat": 50, "cats": 50, "scat": 20, "act": 50, "dog": 50}


def round_on(board, words=WORDS, **options):
    return deal(one_line_source(board), seconds=60, dictionary=words, **options).first


def play(game, word):
    game.retype(word)
    return game.submit()


def test_verdicts_and_missed_words():
    game = round_on("ca/ts", rules="classic")
    verdicts = [play(game, word).verdict for word in ("CAT", "cat", "at", "dog", "tac")]
    assert verdicts == [
        Verdict.VALID,
        Verdict.REPEATED,
        Verdict.TOO_SHORT,
        Verdict.NOT_ON_THE_BOARD,
        Verdict.NOT_A_WORD,
    ]
    assert (game.score, game.best_score, [found.word for found in game.missed()]) == (1, 3, ["cats", "act", "scat"])


def test_no_word_counts_after_the_time_is_up(time):
    game = round_on("ca/ts")
    game.run_clock(True)
    time.now = 59
    game.run_clock(False)
    time.now = 500
    game.run_clock(True)
    assert play(game, "cat").points == 1
    time.now = 501
    assert game.is_over and play(game, "act") is None


@pytest.mark.parametrize("seed", range(8))
def test_a_path_is_lit_whenever_there_is_one(seed):
    rng = Random(seed)
    board = "aa?/" + board_text(rng, WILD, 3, 2)
    game, grid = round_on(board, {"aa": 50}, min_length=2), oracle.grid_of(board)
    for _ in range(40):
        word = "".join(rng.choices("aaeht", k=rng.randint(1, 4))) + "a"  # No long tile has an a, so none is cut short.
        game.retype(word)
        assert game.is_traced == any(True for cell in grid for _ in oracle.paths(grid, word, cell))
        assert len(set(game.path)) == len(game.path)


def test_a_search_that_gives_up_does_not_say_that_there_is_no_path():
    game = round_on("/".join(["aaaaa"] * 5), {"aaa": 50})
    game.retype("a" * 12 + "b")
    assert game.is_traced is None and len(game.path) == 12


def test_long_tiles_and_wildcards_typed_and_clicked():
    game = round_on("qi/?t", {"quit": 50, "quiet": 50}, rules="classic")
    game.retype("q")
    assert (game.path, game.is_traced) == ([(1, 2)], True)
    game.pick((2, 2))
    game.pick((1, 1))
    assert game.typed == "qui"
    game.retype("quie")
    game.pick((2, 1))
    assert game.typed == "quiet"
    game.pick((1, 1))
    assert game.typed == "quie"


def test_another_alphabet_and_fresh_boards_from_it():
    dealer = deal(size="3x3", seconds=60, dictionary={"кот": 50, "ток": 50, "кто": 50}, seed=1)
    game = dealer.first
    assert play(game, next(iter(game.words)).upper()).verdict is Verdict.VALID
    fresh = dealer.next_round(game)
    assert fresh.board.tiles <= set("кот") and (fresh.board.width, fresh.found) == (3, {})


@pytest.mark.parametrize(("board", "cause"), [("xx/xx", "no word"), ("cat" * 17 + "/", "past the limit")])
def test_boards_that_cannot_be_played(board, cause):
    with pytest.raises(InputError, match=cause):
        round_on(board)
