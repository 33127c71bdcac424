"""The editor's screen, driven by Textual's pilot."""

# ruff: noqa: F811 (the fixtures are imported)
import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual import events

from puzzlecli import crossword
from puzzlecli.screens import crossword_edit as editor_app
from puzzlecli.screens.crossword_edit.commands import Commands
from puzzlecli.screens.crossword_edit.keys import COMMANDS, KEYS
from puzzlecli.screens.crossword_grid import CrosswordGrid
from tests.crossword.editing_support import endless_fill, opened, rows, settle  # noqa: F401
from tests.games.player import in_loop


@pytest.fixture(autouse=True)
def _no_timers(monkeypatch):
    monkeypatch.setattr(editor_app, "POLL_SECONDS", 3600)
    monkeypatch.setattr(editor_app, "PAUSE_SECONDS", 0)


class User:
    def __init__(self, pilot):
        self.pilot, self.app, self.workspace = pilot, pilot.app, pilot.app.workspace

    async def press(self, *keys):
        """All at once, as when typing ahead. A list is text, and a string is a key's name."""
        for key in keys:
            for name in key[0] if isinstance(key, list) else [key]:
                self.app.post_message(events.Key("space" if name == " " else name, name if len(name) == 1 else None))
        return await self.screen()

    async def wait(self):
        settle(self.workspace, self.app.poll)
        return await self.screen()

    async def screen(self):
        """As text, so nothing that is found in it depends on colour."""
        if not self.app._exit:
            drawn = asyncio.Event()
            self.app.call_later(self.app.call_later, self.app.call_after_refresh, drawn.set)
            await asyncio.wait([asyncio.ensure_future(drawn.wait()), self.app._task], return_when="FIRST_COMPLETED")
        return "" if self.app._exit else "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())


@asynccontextmanager
async def editing(workspace, size=(80, 24)):
    async with editor_app.CrosswordEdit(workspace).run_test(size=size) as pilot:
        await pilot.pause(0)
        yield User(pilot)


@in_loop
async def test_a_puzzle_is_built_clued_and_saved(opened):
    Path("clues.csv").write_text("bat,Cave flier\nbat,Slugger's need\n")
    async with editing(opened(sources=["clues.csv"])) as user:
        await user.press("down", "o", "up", "home")
        screen = await user.wait()
        assert "✓ CAT 60 →50" in screen and "✗ ZZZ" in screen and "✓ Can be filled" in screen
        await user.press("]", "enter", "ctrl+f")
        assert " O   r   e" in (screen := await user.wait())
        assert rows(user.workspace) == "BAT/Ore/wed" and "6 words  0 blocks  0 open" in screen
        await user.press("ctrl+e")
        assert "• Slugger's need" in await user.wait()
        await user.press("down", "down", "tab", ["Mine find"], "enter", "ctrl+t", ["Mini"], "tab", ["Me"], "enter")
        assert "new.ipuz (unsaved)  Mini by Me" in await user.screen()
        await user.press("ctrl+s", "ctrl+q")
    document = crossword.read(Path("new.ipuz"))
    assert (document.grid.rows(), document.title, document.author) == (["BAT", "ORE", "WED"], "Mini", "Me")
    assert document.clues == {"1A": "Slugger's need", "4A": "Mine find"} and user.app.return_code == 0


@in_loop
async def test_a_chosen_words_fill_is_previewed_and_can_be_taken(opened):
    async with editing(opened("a.txt", "...\nO..\n...\n")) as user:
        assert "'" not in await user.wait()
        screen = await user.press("]")
        assert "Best fill found for BAT; weakest near it" in screen and screen.count("'") == 8
        assert rows(user.workspace) == ".../O../..." and "'" not in await user.press("escape")
        await user.press("]", "ctrl+f")
        assert rows(user.workspace) == "BAT/Ore/wed"


@in_loop
async def test_the_design_form_takes_a_limit_and_a_style(opened, monkeypatch):
    orders, workspace = [], opened()
    monkeypatch.setattr(workspace, "design", orders.append)
    async with editing(workspace) as user:
        screen = await user.press("ctrl+d", ["cat"], "tab", ["x"], "tab", "ctrl+u", ["B"], "enter")
        assert 'the word limit "x" is not a number' in screen
        await user.press("shift+tab", "ctrl+u", ["70"], "enter")
    assert orders == [("cat", 70, "british", True)]


@in_loop
async def test_a_whole_15x15_shows_at_80x24_with_its_conflict(opened):
    async with editing(opened(size="15x15")) as user:
        await user.press(["cat#"], "down", "down", "@", "right", "+", ["star"], "enter", "|")
        lines = (await user.wait()).splitlines()
    assert lines[1].startswith(" ¹C  ²A  ³T ████") and lines[15][44:48] == "████"
    assert "S+" in lines[3] and "▐" in lines[3] and "(" in lines[3] and "×" in lines[2]
    assert "2 blocks" in lines[17] and lines[18].startswith("Dupes 0  Weak 0") and lines[19].startswith("✗ No fill")
    assert "^S save  ^Q quit" in lines[23]


@in_loop
async def test_the_conflict_is_marked_and_the_report_has_repairs(opened):
    async with editing(opened("a.txt", "Q..\n...\n...\n"), size=(80, 12)) as user:
        assert "¹Q!" in await user.wait()
        assert "Repairs that work" in await user.press("f3")


@in_loop
async def test_keys_are_answered_while_a_fill_runs(opened, endless_fill):
    began, cancelled = endless_fill
    async with editing(opened()) as user:
        assert "Filling…" in await user.press("ctrl+f")
        began.wait()
        screen = await user.press("tab")
        assert "4A ___" in screen and "Filling…" in screen and not cancelled.is_set()
        assert "stopped the search" in await user.press("ctrl+f") and cancelled.is_set()
        await user.wait()
        assert rows(user.workspace) == ".../.../..."


@in_loop
async def test_scoring_and_banning(opened):
    async with editing(opened()) as user:
        assert '"high" is not a whole number' in await user.press("]", "ctrl+w", ["high"], "enter")
        await user.press("ctrl+u", ["77"], "enter", "escape")
        assert " 77" in await user.wait()
        word = user.workspace.advice.words[user.app.commands.word_index]
        assert f"{word.upper()} is banned" in await user.press("ctrl+x") and word not in user.workspace.advice.words
        await user.press("ctrl+z")
        assert word in user.workspace.advice.words


@in_loop
async def test_a_changed_file_is_replaced_only_on_yes(opened):
    async with editing(opened("a.txt", "...\n...\n...\n")) as user:
        Path("a.txt").write_text("THEIRS\n")
        assert "a.txt has changed on disk. Replace it?" in await user.press("c", "ctrl+s")
        assert "Save the changes to a.txt?" in await user.press("x", "escape", "ctrl+q")
        await user.press("y")
        assert Path("a.txt").read_text() == "THEIRS\n"
        await user.press("y")
    assert crossword.read(Path("a.txt")).grid.rows()[0] == "C.."


@in_loop
async def test_a_file_that_changes_while_the_question_is_up_is_asked_about_again(opened):
    async with editing(opened("a.txt", "...\n...\n...\n")) as user:
        Path("a.txt").write_text("THEIRS\n")
        await user.press("c", "ctrl+s")
        Path("a.txt").write_text("NEWER\n")
        assert "has changed on disk. Replace it?" in await user.press("y")
        assert Path("a.txt").read_text() == "NEWER\n"


@in_loop
async def test_italics_show_as_tags_only_while_they_are_edited(opened):
    async with editing(opened("a.ipuz")) as user:
        assert "(3)  Jaws star" in await user.press("ctrl+e", ["{/Jaws/} star"], "enter")
        assert "> <i>Jaws</i> star" in await user.press("ctrl+e")
        await user.press("s", "ctrl+s")
    assert "<i>Jaws</i> stars" in Path("a.ipuz").read_text()


@in_loop
async def test_a_lone_modifier_is_no_key_and_ctrl_c_quits(opened):
    async with editing(opened()) as user:
        assert "this help" in await user.press("left_shift", "?", "left_control", "ctrl+caps_lock", "num_lock")
        assert "this help" not in (screen := await user.press("left_shift", "?")) and "(or ^C)" in screen
        await user.press("left_control", "ctrl+c")
    assert user.app.return_code == 0


@in_loop
async def test_users_text_stays_text(opened):
    workspace, text = opened("[red]a.xd"), "[b]x[/]\x1b[2J"
    workspace.editor.set_about("title", text)
    workspace.editor.set_clue(workspace.editor.slot, text)
    async with editing(workspace) as user:
        for key, times in [("f2", 3), ("ctrl+e", 3), ("escape", 3), ("/", 2)]:
            screen = await user.press(key)
            assert screen.count(r"[b]x[/]\x1b[2J") == times and "[red]a.xd" in screen and "\x1b" not in screen


@in_loop
async def test_the_mouse_and_resizing(opened):
    async with editing(opened(size="30x30")) as user:
        grid, editor = user.app.query_one(CrosswordGrid), user.workspace.editor
        await user.pilot.click(grid, offset=(9, 1))
        await user.screen()
        assert (editor.cursor.cell, editor.cursor.down) == (32, False)
        await user.pilot.click(grid, offset=(9, 1))
        await user.pilot.click(grid, offset=(1, 0), button=3)
        await user.screen()
        assert editor.cursor.down and editor.grid.cells[-1] == "#"
        await user.pilot.click("#keys", offset=(36, 0))  # Undo.
        await user.screen()
        assert not any(editor.grid.cells)
        assert "Z" in (await user.press(*["right", "down"] * 29, "z")).partition("Untitled")[2][:1400]
        for width, height in [(20, 6), (1, 1), (200, 70), (80, 24)]:
            await user.pilot.resize_terminal(width, height)
            await user.screen()
        assert "Z▾" in await user.screen()


@in_loop
async def test_a_wide_screen_has_both_panes_and_clicks_choose_in_each(opened):
    async with editing(opened()) as user:
        await user.wait()
        for pane, line in [("#clues", 4), ("#words", 1), ("#words", 1)]:
            await user.pilot.click(pane, offset=(3, line))
            await user.wait()
        assert rows(user.workspace) == "C../A../T.."


@in_loop
async def test_redrawing_only_what_changed_misses_nothing(opened):
    async with editing(opened(size="21x21")) as user:
        for keys in (
            ["a", "b"],
            ["down", " "],
            ["#"],
            ["shift+right", "shift+down"],
            ["@"],
            ["tab"],
            ["_"],
            ["ctrl+z"],
        ):
            partly = await user.press(*keys)
            user.app.query_one(CrosswordGrid).refresh()
            assert await user.screen() == partly


@in_loop
async def test_every_key_works_anywhere_and_is_in_the_help(opened):
    assert len(COMMANDS) == sum(len(key.keys.split()) for key in KEYS)  # No key has two commands.
    keys = [name for name, command in COMMANDS.items() if command is not Commands.quit]
    for name, text in [("block.txt", "#.\n.A\n"), ("full.txt", "CAT\nORE\nWED\n")]:
        async with editing(opened(name, text)) as user:
            screen = await user.press("?")
            assert all(key.help in screen for key in KEYS) and "undecided" in screen
            await user.press("escape", *(name for key in keys for name in (key, "escape", "escape")))
            assert "^Q quit" in await user.wait()
