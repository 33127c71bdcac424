"""Saved games: nothing that a player entered is lost, whatever has happened to the files."""

import json
import os

import pytest

from puzzlecli import PuzzleError, crossword
from puzzlecli.crossword.play import play
from puzzlecli.crossword.play.game import Mark, Scope
from puzzlecli.kakuro.play.game import KakuroGame
from tests.games.cases import ACROSS, DOWN, ROWS, filled, ipuz, mini, rows_of, typed
from tests.kakuro.cases import SAMPLE


def saved(game):
    game.save()
    return game


def test_a_crossword_resumes_whole_even_from_another_format(time, tmp_path):
    game = mini()
    game.run_clock(True)
    typed(game, ["c", "x", "two"]).check(Scope.GRID)
    game.reveal(Scope.LETTER)
    game.turn()
    time.now = 12
    game.save()
    crossword.convert(ipuz()).save(tmp_path / "moved.xd")
    again = play(tmp_path / "moved.xd")
    assert (again.cells, again.cursor, again.down, again.clock.seconds) == (game.cells, 4, True, 12)
    assert again.is_resumed and not again.notes


def test_a_kakuro_resumes_whole():
    game = filled(KakuroGame(SAMPLE), "99")
    game.mark_candidates(everywhere=True)
    game.hints = 2
    game.save()
    again = KakuroGame(SAMPLE._replace(runs=SAMPLE.runs[::-1]))
    assert (again.cells, again.hints, again.broken_cells()) == (game.cells, 2, {(2, 4), (3, 4)})


def test_a_corrected_crossword_keeps_the_entries_and_only_the_marks_that_are_true():
    game = typed(mini(), "bx")
    game.check(Scope.GRID)
    game.reveal(Scope.LETTER)
    game.save()
    corrected = saved(mini(rows=["BAT#", *ROWS[1:]], across=ACROSS | {1: "Cave flier"}))
    assert [corrected.cells[cell] for cell in range(3)] == [("b", ""), ("x", Mark.WRONG), ("t", Mark.REVEALED)]
    assert "has changed" in corrected.notes[0] and corrected.undo() and not corrected.filled
    assert mini().cells == game.cells


def test_a_corrected_kakuro_keeps_the_entries():
    mistyped = SAMPLE._replace(runs=(SAMPLE.runs[0]._replace(total=12), *SAMPLE.runs[1:]))
    game = saved(filled(KakuroGame(mistyped), "9427"))
    corrected = KakuroGame(SAMPLE)
    assert corrected.digits == game.digits and game.broken_cells() and not corrected.broken_cells()


def test_another_puzzle_on_the_same_grid_starts_empty():
    saved(typed(mini(), "cat"))
    other = mini(
        rows=["HOP#", "IDEA", "DEAR", "#ALE"], across=dict.fromkeys(ACROSS, "A"), down=dict.fromkeys(DOWN, "B")
    )
    assert not other.filled and not other.notes


def test_each_damaged_file_is_kept():
    path, contents = saved(typed(mini(), "cat")).file.path, [b"", b"[1]", b"\xff{", b'{"format": "other"}']
    contents.append(path.read_bytes().replace(b'"seconds": 0.0', b'"seconds": NaN'))
    for content in contents:
        path.write_bytes(content)
        game = mini()
        assert "damaged" in game.notes[0] and not game.filled
    assert [each.read_bytes() for each in sorted(path.parent.iterdir())] == contents


def test_a_later_versions_file_is_left_alone():
    game = saved(typed(mini(), "cat"))
    game.file.path.write_text(newer := json.dumps({"format": "puzzlecli-progress", "version": 2}))
    for attempt in (mini, game.save):
        with pytest.raises(PuzzleError, match="later puzzlecli"):
            attempt()
    assert game.file.path.read_text() == newer


def test_two_windows_keep_each_others_moves():
    one, other = mini(), mini()
    saved(typed(one, "cat"))
    other.go_to("7a")
    saved(typed(other, "ale"))
    one.save()
    assert rows_of(one) == rows_of(other) == rows_of(mini()) == "CAT#/..../..../#ALE"


def test_a_failed_save_leaves_the_last_one(monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    game = saved(typed(mini(), "c"))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(PuzzleError, match="No space"):
        typed(game, "a").save()
    assert game.is_unsaved and mini().filled == 1 and [*game.file.path.parent.iterdir()] == [game.file.path]


def test_the_clock_is_saved_only_once_there_is_progress(time):
    game = mini()
    game.run_clock(True)
    time.now = 100
    assert not game.is_save_due and not game.has_progress
    assert typed(game, "c").is_save_due and not saved(game).is_save_due
    time.now = 106
    assert game.is_save_due
