"""A crossword in play, without a screen."""

import pytest

from puzzlecli import InputError, InputWarning
from puzzlecli.crossword.play import play
from puzzlecli.crossword.play.game import Mark, Scope
from tests.games.cases import ROWS, SOLUTION, ipuz, mini, puz_file, rows_of, typed


def test_typing_runs_through_the_entries_and_solves(time):
    game = mini()
    game.run_clock(True)
    typed(game, SOLUTION[:-1] + "x")
    assert (game.filled, game.is_solved) == (14, False)
    time.now = 65
    typed(game, "É")
    time.now = 99
    assert (game.is_solved, game.clock.seconds) == (True, 65)
    assert rows_of(typed(game, "z")) == "/".join(ROWS)
    game.clear(Scope.GRID)
    assert (game.filled, game.clock.seconds, game.cursor) == (0, 0, 0)


def test_moving():
    game = typed(mini(), "cat")
    game.next_slot(-1, unfilled=True)
    assert (game.slot.name, game.cursor) == ("5D", 7)
    game.move(0, -1)  # Only a block lies that way.
    assert game.cursor == 7
    game.go_to("1")
    assert (game.slot.name, game.cursor) == ("1D", 4)
    game.go_to("4a")
    game.erase_back()
    assert (game.slot.name, rows_of(game)[:4]) == ("1A", "CA.#")
    for name in ("9", "4d", "", "²"):
        with pytest.raises(InputError):
            game.go_to(name)


def test_check_reveal_and_undo():
    game = typed(mini(), "cxt")
    assert game.check(Scope.WORD) == "There is no letter to check."
    assert game.check(Scope.GRID) == "Checked 3 letters: 1 wrong."
    assert [game.cells[cell].mark for cell in range(3)] == ["", Mark.WRONG, ""]
    game.go_to("1a")
    assert game.cursor == 1
    assert game.reveal(Scope.WORD) == "Revealed 1 letter."
    typed(game, "z").clear(Scope.WORD)
    assert rows_of(game)[:4] == ".A.#"
    assert game.undo() and game.undo() and rows_of(game)[:4] == "CXT#"
    assert game.redo() and game.revealed == 1


@pytest.mark.parametrize(("text", "is_right"), [("Cat", True), ("c", True), ("ca", False)])
def test_a_rebus_or_its_first_letter(text, is_right):
    game = mini(rows=[["CAT", "A", "T", "#"], *ROWS[1:]])
    assert typed(game, [text, *SOLUTION[1:]]).is_solved == is_right


def test_only_the_solutions_symbols_are_typed():
    game = mini(rows=["C&T#", *ROWS[1:]])
    assert [game.accepts(key) for key in "&7ж%"] == [True, True, True, False]


def test_bars_part_entries():
    game = mini(rows=["ABCD", "EFGH"], across={}, down={}, squares={(0, 1): {"cell": 0, "style": {"barred": "R"}}})
    assert game.slot.cells == (0, 1)
    assert typed(game, "ab").slot.cells == (2, 3)


def test_without_a_solution_nothing_is_called_right_or_wrong(time):
    game = mini(solution=None)
    game.run_clock(True)
    typed(game, SOLUTION)
    time.now = 9
    assert "no solution" in game.notes[0] and game.check(Scope.GRID) == game.reveal(Scope.GRID) == game.notes[0]
    assert (game.is_solved, game.is_over, game.clock.seconds) == (False, True, 0)


def test_part_of_a_solution():
    game = typed(mini(solution=[["C", "", "", "#"], *map(list, ROWS[1:])]), "xyz")
    assert game.check(Scope.GRID) == "Checked 1 letter: 1 wrong. The file has no answer for 2."


def test_a_locked_solution_judges_only_a_full_grid(write):
    made = puz_file()
    made.lock_solution(1234)
    with pytest.warns(InputWarning, match="locked"):
        game = play(write("locked.puz", made.tobytes()))
    assert "locked" in game.reveal(Scope.GRID) and not game.filled
    assert not typed(game, SOLUTION[:-1] + "x").is_solved
    assert typed(game, "e").is_solved


def test_a_puz_begun_elsewhere_goes_on_and_is_never_written(write):
    made = puz_file()
    made.fill = "CX" + made.fill[2:]
    made.extensions[b"LTIM"] = b"75,1"
    path = write("begun.puz", made.tobytes())
    game = play(path)
    assert (rows_of(game)[:4], game.clock.seconds, game.has_progress) == ("CX.#", 75, False)
    game.clear(Scope.LETTER)
    game.save()
    assert rows_of(play(path))[:4] == ".X.#" and path.read_bytes() == made.tobytes()


def test_an_ipuz_shows_its_given_and_saved_letters():
    squares = {(0, 0): {"cell": 1, "value": "C"}, (0, 1): {"cell": 2, "value": "→"}}
    game = play(ipuz(squares=squares, saved=[["Q", 0, {"value": "T"}, "#", "Z"], None, [[], "E"]]))
    assert rows_of(game) == "C.T#/..../.E../#..."
    typed(game, "x").clear(Scope.GRID)
    assert (rows_of(game), game.revealed) == ("C..#/..../..../#...", 0)
