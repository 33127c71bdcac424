"""Crosswords with letters such as Ñ, from any keyboard and whichever letters were kept when they were begun."""

import pytest

from puzzlecli.crossword.play import play
from puzzlecli.crossword.play.game import Mark, Scope
from tests.games.cases import ipuz, rows_of, typed

PUZZLE = ipuz(rows=["AÑO#", "ÜREA", "BÉAR", "#ALÆ"])


@pytest.mark.parametrize("letters", ["anoureabearala", "añoüreabéaralæ", "äñöüreabearalæ"])
def test_it_is_solved_from_any_keyboard(letters):
    assert typed(play(PUZZLE), letters).is_solved


def test_a_letter_that_the_puzzle_tells_apart_is_not_the_plain_one():
    assert "1 wrong" in typed(play(PUZZLE), "añoürüa").check(Scope.GRID)
    assert "1 wrong" in typed(play(PUZZLE, keep_letters="ñ"), "an").check(Scope.GRID)


@pytest.mark.parametrize("options", [{"keep_accents": False}, {"keep_letters": "ñ"}, {"keep_letters": "ñüæ"}])
def test_progress_opens_whichever_letters_were_kept(options):
    game = typed(play(PUZZLE, **options), "x")
    game.reveal(Scope.LETTER)
    game.check(Scope.GRID)
    game.save()
    again = play(PUZZLE)
    assert again.is_resumed and not again.notes and rows_of(again).startswith("XÑ.#")
    assert [again.cells[cell].mark for cell in (0, 1)] == [Mark.WRONG, Mark.REVEALED]
