"""The three games on the screen."""

from threading import Event

import pytest
from textual import events

from puzzlecli import InputError
from puzzlecli.boggle.play import play
from puzzlecli.boggle.reading import one_line_source
from puzzlecli.crossword.play import play as crossword_play
from puzzlecli.crossword.play.game import Scope
from puzzlecli.kakuro.model import lines_of
from puzzlecli.kakuro.play import advice_on
from puzzlecli.kakuro.play.game import KakuroGame
from puzzlecli.screens import kakuro_play
from puzzlecli.screens.boggle_play import BogglePlay
from puzzlecli.screens.crossword_play import CrosswordPlay
from puzzlecli.screens.kakuro_grid import short_marks
from puzzlecli.screens.kakuro_play import KakuroPlay
from tests.crossword.editing_support import jobs
from tests.games.cases import ACROSS, ROWS, SOLUTION, mini, rows_of
from tests.games.player import PATIENCE_SECONDS, in_loop, playing
from tests.kakuro.cases import DEEP_FAULT, SAMPLE, clued


def boggle(board, words, **options):
    return BogglePlay(play(one_line_source(board), seconds=60, dictionary=dict.fromkeys(words, 50), **options))


def large_kakuro(side):
    """Squares of four white cells, the last of them in the lower right corner."""
    whites = {(x, y) for x in range(1, side + 1) for y in range(1, side + 1) if x % 3 != 1 and y % 3}
    assert all(line.length == 2 for line in lines_of(whites))
    return clued(side, side, {(x, y): 8 + (x + y) % 2 for x, y in whites})


@in_loop
async def test_a_crossword_from_start_to_finish(time):
    async with playing(CrosswordPlay(game := mini())) as player:
        await player.sees("1 Across: Pet that purrs", "1 Down: Taxi", "Check", "Reveal")
        await player.press(*"cx", "tab", "a", "ctrl+c", "g")
        await player.sees("Checked 3 letters: 1 wrong.", "X !", "4 Across")
        await player.press("ctrl+g", *"2d", "enter", "ctrl+r", "l", "ctrl+g", *"1a", "enter", "escape", *"tee", "enter")
        await player.sees("A *", "T +")
        time.now = 61
        await player.press("ctrl+p")
        await player.sees("Paused", but_not="Taxi")
        time.now = 999
        await player.press("x", "ctrl+z", "ctrl+y", "ctrl+z")
        assert rows_of(game) == "CA.#/A.../..../#..."
        await player.press("t", "home", *SOLUTION[3:])
        await player.sees("Solved in 1:01, with 1 letter revealed!")
        await player.press("ctrl+q")
    assert mini().is_solved


@pytest.mark.parametrize(
    "app", [lambda: CrosswordPlay(mini()), lambda: KakuroPlay(KakuroGame(SAMPLE)), lambda: boggle("cats", ["cat"])]
)
@in_loop
async def test_a_lone_modifier_is_no_key_and_ctrl_d_quits(app):
    async with playing(app()) as player:
        await player.sees("^q ^d Quit")
        for modifier, key in [("left_control", "ctrl+p"), ("right_shift", "question_mark")]:
            await player.press(modifier, key, "ctrl+caps_lock", "num_lock", "iso_level3_shift", "left_super")
            assert player.app.cover
            await player.press(modifier, key)
            assert not player.app.cover
        await player.press("ctrl+p", "left_control", "ctrl+d")
    assert player.app.return_code == 0


@in_loop
async def test_the_mouse_in_a_crossword():
    async with playing(CrosswordPlay(game := mini())) as player:
        await player.click("Honey thief")
        await player.sees("6 Across: Honey thief  ____")
        await player.click("_ ▸")
        await player.sees("1 Down: Taxi  ___")
        await player.click("Reveal")
        await player.click("[w] word")
        await player.sees("Revealed 3 letters.")
        assert rows_of(game) == "C..#/A.../B.../#..."


@in_loop
async def test_a_question_can_be_read_in_the_terminals_own_colours():
    app = CrosswordPlay(mini())
    app.theme = "ansi-light"
    async with playing(app) as player:
        await player.press("ctrl+c")
        await player.sees("[w] word")
        style = app.screen.get_style_at(player.lines[22].index("word"), 22)
        assert style.color != style.bgcolor


@in_loop
async def test_users_text_stays_text():
    markup = "[bold]x[/] [@click=app.quit]y"
    escaped = "[bold]x[/] [@click=app.quit]y\\x1b[2J"
    game = mini(
        title=markup, notes=markup, across=ACROSS | {1: markup + "\x1b[2J"}, rows=[["C", "[/]", "T", "#"], *ROWS[1:]]
    )
    async with playing(CrosswordPlay(game)) as player:
        await player.until(lambda: player.screen.count(escaped) == 2 and player.screen.count(markup) == 4)
        await player.press("ctrl+g", *"[/b]")
        await player.sees("[/b]_")
        await player.press("enter")
        await player.sees('"[/b]" is not')
        await player.press("f1")
        await player.until(lambda: "Undo, redo" in player.screen and player.screen.count(markup) == 3)


@in_loop
async def test_a_15x15_crossword_fits_and_scrolls_on_a_smaller_screen():
    rows = [*["A" * 15] * 14, "A" * 14 + "Z"]
    async with playing(CrosswordPlay(mini(rows=rows, across={}, down={}))) as player:
        await player.press("ctrl+r", "g")
        await player.sees("Z*", "¹A*", "─Across", "─Down")
        await player.pilot.resize_terminal(40, 14)
        await player.sees("¹A*", but_not="─Across")
        assert "Z*" not in player.screen
        await player.press("end", *["down"] * 14)
        await player.sees("Z*")
        await player.press("ctrl+l")
        await player.sees("─Across", "Z*")


@in_loop
async def test_moves_that_cannot_be_saved_are_not_dropped_unasked(state):
    state.write_text("a file where the folder should be")
    async with playing(app := CrosswordPlay(mini())) as player:
        await player.press("c")
        app.tick()
        await player.sees("Progress is not being saved", "NOT SAVED")
        await player.press("ctrl+q")
        await player.sees("Not saved.", "anyway")
        state.unlink()
        await player.press("escape", "ctrl+s")
        await player.sees("Saved to", but_not="NOT SAVED")
    assert mini().filled == 1


@in_loop
async def test_a_kakuro_from_start_to_finish():
    async with playing(KakuroPlay(game := KakuroGame(SAMPLE))) as player:
        await player.sees("13 across (2)", "4+9  5+8  6+7", "29 down (4)", "5789")
        await player.press("p", "7", "9", "p")
        await player.sees("[ ⁷ ⁹ ]")
        await player.press("4", "4")
        await player.sees("4 is repeated", "4!")
        await player.press("left", "h")
        await player.sees("The 4 at (2,4) is wrong.")
        await player.press("9", "h")
        await player.sees("Hint for")
        await player.press("h")
        assert len(game.digits) == 3
        await player.click("╲ 21", right=7)
        await player.until(lambda: game.cursor == (1, 3))
        await player.press(*"2739", "down", *["left"] * 3, *"1827", "left", "left", "down", *"51")
        await player.sees("Solved in 0:00, with 2 hints!")


@in_loop
async def test_keys_do_not_wait_for_a_hint_and_a_stale_one_is_dropped(monkeypatch):
    begun, release = Event(), Event()

    def slow_advice(*arguments):
        begun.set()
        release.wait(PATIENCE_SECONDS)
        return advice_on(*arguments[:2])

    monkeypatch.setattr(kakuro_play, "advice_on", slow_advice)
    async with playing(app := KakuroPlay(KakuroGame(SAMPLE))) as player:
        await player.press("h", "down")
        await player.sees("Looking for a hint", "21 across")
        await player.until(begun.is_set)
        await player.press("7")
        await player.sees("1/12", but_not="Looking")
        release.set()
        await player.until(lambda: not jobs())
        await player.press()
        assert app.advice is None and app.game.hints == 0


@pytest.mark.compiled
@in_loop
async def test_a_kakuro_with_no_solution_says_so_and_gives_way_to_a_fresh_one():
    async with playing(app := KakuroPlay(KakuroGame(DEEP_FAULT))) as player:
        await player.sees("This puzzle has no solution.")
        await player.press("1", "n", "e")
        await player.sees("4x4 · easy", "progress is saved", but_not="No solution")
        assert f"--difficulty easy --seed {app.game.seed}" in app.farewell()
    assert len(KakuroGame(DEEP_FAULT).digits) == 1


@in_loop
async def test_a_15x15_kakuro_fits_and_its_large_cells_scroll_by_whole_columns():
    async with playing(KakuroPlay(game := KakuroGame(large_kakuro(15)))) as player:
        await player.until(lambda: player.screen.count("17") == 100 + 2)  # Every total, and the cursor's two runs.
        await player.click("1 ░░░", right=77)
        await player.until(lambda: game.cursor == (15, 1))
        await player.press("z", "9")
        await player.sees("[  9  ]", "▕17 ╲ ▕")
        assert not any(line[3:].startswith(("7", "╲")) for line in player.lines)
        await player.click("[  9  ]", right=-3)
        await player.until(lambda: game.cursor == (14, 1))


def test_any_marks_fit_a_compact_cell_and_no_two_look_alike():
    texts = {short_marks({digit + 1 for digit in range(9) if mask >> digit & 1}) for mask in range(512)}
    assert len(texts) == 512 and max(map(len, texts)) == 5


@in_loop
async def test_a_round_of_boggle_from_start_to_finish(time):
    async with playing(app := boggle("qi/te", ["quit", "quite", "tie", "dog"], rules="classic")) as player:
        await player.press(*"qui")
        await player.sees("[Qu ] → ( I )", "> QUI_", "1:00 left")
        await player.press("x")
        await player.sees("(no path)")
        await player.press("backspace", "t", "enter")
        await player.sees("✓ QUIT: 1 point")
        await player.press(*"dog", "space")
        await player.sees("✗ DOG: not on the board")
        for tile in (" T ", " I ", " E ", "( E )"):
            await player.click(tile)
        await player.sees("✓ TIE")
        time.now = 60
        app.tick()
        await player.sees("Round over", "Missed", "2 QUITE", "You found 2 of 3 words, for 2 of 4 points", "( E )")
        await player.press("tab")
        await player.sees("[ T ]")
        await player.press("ctrl+q")
    assert "2 of 3 words" in app.return_value


@in_loop
async def test_boggle_in_other_alphabets_and_a_new_board():
    async with playing(app := boggle("日本語/кот/ток", ["日本", "кот"], min_length=2)) as player:
        app.post_message(events.Paste("日本"))
        await player.sees("[日 ] → (本 )")
        await player.press("enter", *"КОТ", "enter")
        await player.sees("Round over", "You found 2 of 2")
        await player.press("ctrl+n")
        await player.sees("1:00 left", but_not="Missed")


@in_loop
async def test_a_15x15_boggle_board_fits_and_scrolls_on_a_smaller_screen():
    board = "/".join(["c" + "x" * 14, *["x" * 15] * 12, "x" * 13 + "ox", "x" * 14 + "n"])
    async with playing(boggle(board, ["on", "no"], min_length=2)) as player:
        await player.until(lambda: player.screen.count("X") == 222)
        await player.click(" O ")
        await player.sees("> O_")
        await player.press("n")
        await player.sees("[O ↘", "(N )", " C ")
        await player.pilot.resize_terminal(50, 12)
        await player.sees("[O ↘", "(N )", but_not=" C ")


@pytest.mark.compiled
@in_loop
async def test_a_fresh_crossword_goes_on_until_it_is_solved_or_another_is_asked_for():
    async with playing(app := CrosswordPlay(first := crossword_play())) as player:
        await player.sees("Easy, seed 1", "0/25", first.document.clues["1A"], but_not="no clue")
        await player.press("q")
        assert app.keep_work().endswith("play --size 5x5 --difficulty easy --seed 1")
        assert (crossword_play().document, crossword_play().filled) == (first.document, 1)
        await player.press("ctrl+n", "h")
        await player.sees("Hard, seed 1", "progress is saved")
        await player.sees(app.game.document.clues["1A"], but_not=first.document.clues["1A"])
    assert crossword_play().order.difficulty == "hard"
    app.game.reveal(Scope.GRID)
    app.game.save()
    assert crossword_play().order.difficulty == "easy"
    assert crossword_play(size="4x6", seed=5).grid.height == 6
    with pytest.raises(InputError, match="name none"):
        crossword_play("CAT\nORE\nWED", size=5)
