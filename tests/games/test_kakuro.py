"""A Kakuro in play, without a screen."""

from itertools import combinations
from random import Random

import pytest

from puzzlecli import InputError, Monitor
from puzzlecli.kakuro.play import advice_on, flaw_of, fresh_game, play
from puzzlecli.kakuro.play.game import KakuroGame
from tests.games.cases import KAKURO_DIGITS, filled
from tests.kakuro.cases import DEEP_FAULT, SAMPLE, square
from tests.oracles import kakuro as oracle


def can_be_finished(game, run):
    placed = game.placed(run)
    sets = (digits for digits in combinations(range(1, 10), run.length) if sum(digits) == run.total)
    return len(set(placed)) == len(placed) and any(set(placed) <= set(digits) for digits in sets)


@pytest.mark.parametrize("seed", range(3))
def test_the_digits_marked_wrong_agree_with_the_rules_after_any_moves(seed):
    rng, game = Random(seed), KakuroGame(SAMPLE)
    for _ in range(100):
        game.place_cursor(rng.choice([*game.cells]))
        rng.choice([*[lambda: game.enter(rng.randint(1, 9))] * 2, game.erase, game.erase, game.undo, game.redo])()
        broken = [set(run.cells) for run in SAMPLE.runs if not can_be_finished(game, run)]
        assert all(cells & game.broken_cells() for cells in broken) and game.broken_cells() <= set().union(*broken)


def test_pencil_marks():
    game = KakuroGame(SAMPLE)
    game.mark_candidates(everywhere=True)
    assert all(int(digit) in game.cells[cell].marks for cell, digit in zip(game.cells, KAKURO_DIGITS, strict=True))
    assert game.cells[2, 4].marks == {5, 7, 8, 9}
    game.toggle_mark(5)
    game.mark_candidates()
    assert game.cells[2, 4].marks == {7, 8, 9}
    game.enter(9, advance=False)
    assert game.cells[2, 3].marks == {5, 7, 8} and game.combinations(game.run) == [(4, 9)]
    game.erase()
    assert game.cells[2, 4] == (0, {7, 8, 9})


def test_given_digits_stay():
    game = filled(KakuroGame(SAMPLE._replace(givens={(2, 4): 9})), "1")
    game.erase(back=True)
    game.restart()
    assert game.digits == {(2, 4): 9}


def test_hints_alone_solve_a_puzzle_and_name_a_mistake():
    game = filled(KakuroGame(SAMPLE), "8")
    assert advice_on(SAMPLE, game.digits).wrong == {(2, 4)}
    game.undo()
    for _ in game.cells:
        advice = advice_on(SAMPLE, game.digits)
        game.place_cursor(advice.cell)
        game.enter(advice.digit)
    assert game.is_solved and oracle.is_solution(SAMPLE, SAMPLE.rows(game.digits))


@pytest.mark.parametrize("digits", ["1441", "3223"])
def test_any_of_several_solutions_wins(digits):
    assert filled(KakuroGame(square(2, 5)), digits).is_solved


def test_flaws_are_named_only_when_proved():
    assert [flaw_of(puzzle) for puzzle in (SAMPLE, square(2, 5), DEEP_FAULT)] == [
        "",
        "several solutions",
        "no solution",
    ]
    assert advice_on(DEEP_FAULT, {}).text.startswith("No solution")
    (cancelled := Monitor()).cancel()
    assert flaw_of(square(9, 45), cancelled) == ""


@pytest.mark.compiled
def test_a_fresh_puzzle_comes_back_until_it_is_solved():
    game = filled(play(size="4x4", difficulty="easy", seed=5), "1")
    game.save()
    again = play()
    assert (again.digits, again.seed, again.puzzle.difficulty) == (game.digits, 5, "easy")
    assert fresh_game(size="4x4", difficulty="easy", seed=5).is_resumed
    solution = next(iter(oracle.solutions(game.puzzle)))
    filled(again, [str(solution[cell]) for cell in again.cells]).save()
    assert again.is_solved and play().puzzle.width == 9


def test_options_for_a_fresh_puzzle_clash_with_a_named_one():
    with pytest.raises(InputError, match="fresh"):
        play(SAMPLE, difficulty="hard")
