"""New boards, each checked by the oracle: rolled, and built to order."""

import itertools
import random
from collections import Counter
from importlib import import_module

import pytest

from puzzlecli import Status, load_words
from puzzlecli.boggle.generate.dice import dice_of
from puzzlecli.boggle.generate.generator import BoardGenerator, BoardSpec, GenerationFailed
from puzzlecli.boggle.generate.goals import Goal
from puzzlecli.boggle.generate.seen_boards import SeenBoards
from puzzlecli.boggle.model import BASIC, Edition, rules_for
from puzzlecli.search.budget import Budget
from puzzlecli.words.wordlist import WordList
from tests.boggle.cases import SEEDS
from tests.oracles import boggle as oracle

NO_WORDS = WordList.of(())


@pytest.fixture(scope="module")
def words():
    return load_words("words").select(min_score=50, lengths=range(2, 7))


def made(order, words, count, rules=BASIC, seed=1, jobs=1):
    return [board for some in BoardGenerator(order, words, rules, seed).boards(count, jobs, Budget()) for board in some]


def can_be_rolled(board, dice):
    """Whether each tile can have a die of its own."""
    tiles, holder = list(oracle.grid_of(board).values()) + ["#"] * board.count("#"), {}

    def seat(tile, tried):
        for number, die in enumerate(dice):
            if tile in die and number not in tried:
                tried.add(number)
                if number not in holder or seat(holder[number], tried):
                    holder[number] = tile
                    return True
        return False

    return all(seat(tile, set()) for tile in tiles)


@pytest.mark.parametrize("edition", Edition)
def test_a_roll_uses_each_of_the_editions_dice_once(edition):
    rules, dice = rules_for(edition), dice_of(edition)
    assert (len(dice), set(map(len, dice))) == (rules.side**2, {6})
    boards = [roll.board for roll in made(BoardSpec(rules.side, rules.side), NO_WORDS, 30, rules)]
    assert len(set(boards)) == 30
    assert all(board.count("/") == rules.side - 1 and can_be_rolled(board, dice) for board in boards)


@pytest.mark.compiled
def test_every_cell_sees_every_face_as_often_as_the_dice_say():
    faces = Counter(tile for die in dice_of(Edition.BASIC) for tile in die)
    grids = [oracle.grid_of(roll.board) for roll in made(BoardSpec(4, 4), NO_WORDS, 4800)]
    for cell in grids[0]:
        seen = Counter(grid[cell] for grid in grids)
        assert sum((seen[tile] - 50 * n) ** 2 / (50 * n) for tile, n in faces.items()) < 60  # Chi-squared, 25 degrees.


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("order", "edition"),
    [
        (BoardSpec(4, 4, Goal(min_words=120, max_words=122)), "basic"),
        (BoardSpec(3, 5, Goal(min_points=77, max_points=77)), "classic"),
        (BoardSpec(4, 4, Goal(max_words=0)), "basic"),
        (BoardSpec(4, 3, Goal(max_words=25, use_all=True)), "classic"),
        (BoardSpec(6, 6, Goal(min_words=200, use_all=True)), "super"),
        (BoardSpec(9, 8, Goal(max_words=150)), "big"),
        (BoardSpec(4, 4, Goal(min_words=60), ["puzzle", "quiet", "rain"]), "classic"),
    ],
)
def test_boards_meet_their_order_whatever_the_jobs(order, edition, words):
    boards, goal = made(order, words, 2, rules_for(edition)), order.goal
    assert boards == made(order, words, 2, rules_for(edition), jobs=3) != made(order, words, 2, rules_for(edition), 2)
    for board in boards:
        found = oracle.solve(board.board, words, edition)
        spelt = [word[0] for word in found]
        assert (board.words, board.points) == (len(found), sum(word[4] for word in found))
        assert goal.min_words <= board.words <= goal.max_words and goal.min_points <= board.points <= goal.max_points
        assert set(order.include) <= set(spelt)
        assert not (goal.use_all and oracle.unused_cells(board.board, spelt, edition))


def test_words_are_placed_unless_no_board_has_them():
    for seed in SEEDS:
        rng = random.Random(seed)
        width, height = rng.choice([(2, 2), (5, 1), (1, 4), (2, 3)])
        wanted = {"".join(rng.choices("abc", k=rng.randint(2, 4))) for _ in range(3)}
        try:
            (board,) = made(BoardSpec(width, height, None, list(wanted)), WordList.of(wanted), 1, seed=seed)
            assert oracle.totals(board.board, wanted)[0] == len(wanted)
        except GenerationFailed as failure:
            assert failure.status is Status.NO_SOLUTION
            assert all(oracle.totals(board, wanted)[0] < len(wanted) for board in every_board("abc", width, height))


def every_board(letters, width, height):
    return map("/".join, itertools.product(map("".join, itertools.product(letters, repeat=width)), repeat=height))


def test_a_plain_q_is_tried_before_words_are_said_not_to_fit():
    wanted = ["qua", "qat", "tau"]
    (board,) = made(BoardSpec(2, 2, None, wanted), WordList.of(wanted), 1)
    assert oracle.totals(board.board, wanted) == (3, 3)


def test_repeats_are_dropped_and_nothing_else():
    rng, repeats = random.Random(1), SeenBoards(300)
    lines = ["".join(rng.choices("abя", k=rng.randint(1, 5))) + "\n" for _ in range(600)]
    kept = "".join(repeats.new_lines("".join(lines[start : start + 50])) for start in range(0, 600, 50))
    assert (kept, repeats.kept) == ("".join(dict.fromkeys(lines)), len(set(lines)))


def test_another_alphabet_leaves_the_dice():
    words = WordList.of(["кот", "ток", "кто", "рот"])
    (board,) = made(BoardSpec(2, 2, Goal(min_words=4)), words, 1)
    assert oracle.totals(board.board, words) == (4, 4)


@pytest.mark.parametrize("order", [BoardSpec(2, 1, Goal(min_words=3)), BoardSpec(1, 1)])
def test_giving_up_is_not_called_a_proof(order, monkeypatch):
    monkeypatch.setattr(import_module("puzzlecli.boggle.generate.generator"), "MOST_WORK", 200_000)
    with pytest.raises(GenerationFailed) as failure:
        made(order, WordList.of(["ab", "ba", "cd"]), 100)
    assert failure.value.status is Status.TIMEOUT
