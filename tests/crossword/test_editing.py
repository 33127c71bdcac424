"""The editor's changes, advice and fills, with no screen."""

# ruff: noqa: F811 (the fixtures are imported)
import random
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from puzzlecli import InputError
from puzzlecli.crossword.edit import analysis
from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.designing import DesignOrder, _placed
from puzzlecli.search.status import Status
from tests.crossword.editing_support import WORDS, endless_fill, jobs, opened, rows, settle  # noqa: F401

TWO_AREAS = "...#...\n...#...\n...#...\n"
MORE_WORDS = WORDS | dict.fromkeys(["sip", "ado", "pet", "sap", "ide", "pot", "hip", "hap"], 50)


def finish_fill(workspace):
    """With no other search."""
    while workspace.autofill.activity:
        for thread in jobs():
            thread.join()
        workspace.poll(is_idle=False)


def filled(workspace):
    workspace.autofill.fill()
    return settle(workspace)


@pytest.mark.parametrize(
    ("symmetry", "blocks"),
    [("half-turn", {1, 14}), ("left-right", {1, 2}), ("quarter-turn", {1, 7, 8, 14}), ("none", {1})],
)
def test_a_block_comes_and_goes_with_its_partners(opened, symmetry, blocks):
    editor = opened(size="4x4").editor
    while editor.symmetry != symmetry:
        editor.next_symmetry()
    editor.cursor = Cursor(1)
    editor.toggle_block()
    assert {cell for cell, text in enumerate(editor.grid.cells) if text} == blocks
    editor.toggle_block()
    assert not any(editor.grid.cells)


def test_typing_passes_blocks_and_the_entry_just_typed_stays_current(opened):
    workspace = opened("a.txt", TWO_AREAS)
    workspace.editor.type("cát")
    assert (workspace.editor.cursor.cell, workspace.editor.slot.name) == (3, "1A")
    workspace.editor.type("s")
    assert rows(workspace).startswith("CAT#S../")


def test_every_change_is_undone_and_redone(opened):
    editor, rng = opened(size="5x5").editor, random.Random(1)
    changes = [
        lambda: editor.type(rng.choice("abc")),
        lambda: editor.toggle_bar(below=rng.random() < 0.5),
        lambda: editor.set_rebus("star"),
        lambda: editor.set_clue(editor.require_slot(), str(rng.random())),
        lambda: editor.set_about("title", str(rng.random())),
        *(editor.toggle_block, editor.toggle_circles, editor.toggle_shading, editor.toggle_ownership),
        *(editor.erase, editor.erase_entry, editor.erase_filled, editor.backspace),
    ]
    history = [editor.now]
    for _ in range(1500):
        editor.cursor = Cursor(rng.randrange(25), rng.random() < 0.5)
        with suppress(InputError):
            rng.choice(changes)()
        history += [editor.now] * (editor.now != history[-1])
        assert set(editor.now.document.clues) <= {slot.name for slot in editor.grid.slots}
        assert all(editor.grid.is_white(cell) and editor.grid.cells[cell] for cell in editor.now.filled)
    assert len(history) > 500
    for step, expected in [(editor.undo, history[-2::-1]), (editor.redo, history[1:])]:
        assert [(step(), editor.now)[1] for _ in expected] == expected
        with pytest.raises(InputError, match="nothing to"):
            step()


def test_a_clue_leaves_with_its_answer_and_can_be_had_back(opened):
    workspace = opened("a.txt", "CAT\n...\n...\n")
    editor, slot = workspace.editor, workspace.editor.slot
    editor.set_clue(slot, "Mouser")
    editor.type("b")
    assert (editor.now.document.clues, workspace.suggestions(slot)) == ({}, ["Mouser"])
    editor.go_to("1A")
    editor.type("c")
    assert editor.now.document.clues == {"1A": "Mouser"}


def entries_of(grid):
    return list(map(grid.pattern, grid.slots))


def test_proved_words_are_those_of_a_naive_search(opened):
    squares = [(*lines, *map("".join, zip(*lines, strict=True))) for lines in product(WORDS, repeat=3)]
    fills = [entries for entries in squares if len(set(entries) & set(WORDS)) == 6]
    workspace = opened()
    for index, name in enumerate(["1A", "4A", "5A", "1D", "2D", "3D"]):
        workspace.editor.go_to(name)
        advice, good = settle(workspace).advice, {entries[index] for entries in fills}
        choices = list(map(advice.choice, advice.words))
        assert {(word, score, word in good) for word, score in WORDS.items()} == {choice[:3] for choice in choices}
        assert choices == sorted(choices, key=lambda choice: not choice.leaves_fill)
        weakest = [min(map(WORDS.get, entries_of(advice.fill_with(word)))) for word in advice.words[: len(good)]]
        assert weakest == sorted(weakest, reverse=True)


def test_words_that_were_not_decided_are_not_called_impossible(opened, monkeypatch):
    workspace = opened()
    monkeypatch.setattr(analysis, "MOST_PROVED", 1)
    advice = settle(workspace).advice
    assert [advice.choice(word).leaves_fill for word in advice.words] == [True] + [None] * (len(WORDS) - 1)


def test_a_grid_with_no_fill_has_a_conflict_and_scarce_slots(opened):
    workspace = settle(opened("a.txt", "Q..\n...\n...\n"))
    verdict, scarce = workspace.advice.verdict, workspace.advice.survey.scarce
    assert verdict.status is Status.NO_SOLUTION and verdict.conflict in [("1A",), ("1D",)] and verdict.repairs
    assert {slot.name: count for slot, count in scarce.items()} == {"1A": 0, "1D": 0}
    assert "no fill" in filled(workspace).message and rows(workspace) == "Q../.../..."


def test_dupes_and_weak_entries_are_listed_and_a_candidate_dupe_is_marked(opened):
    workspace = opened("a.txt", "...\n###\nEAT\n###\nATE\n###\nRAT\n", dictionary=WORDS | {"eat": 50})
    advice = settle(workspace).advice
    assert (advice.survey.dupes, advice.survey.weak) == (["2A EAT/3A ATE"], ["4A RAT 20", "3A ATE unlisted"])
    assert advice.survey.mean_score == 35
    assert {word for word in advice.words if advice.choice(word).is_dupe} == {"eat", "rat"}


def test_a_fill_is_the_cleanest_keeps_typed_letters_and_is_one_step(opened):
    workspace = opened()
    workspace.editor.cursor = Cursor(3)
    workspace.editor.type("o")
    assert rows(filled(workspace)) == "cat/Ore/wed"
    with pytest.raises(InputError, match="the grid is full"):
        workspace.autofill.fill()
    workspace.undo()
    assert rows(workspace) == ".../O../..."


def test_a_fill_has_a_dupe_only_if_it_must(opened):
    grid = "EAT\n###\n...\n"
    assert rows(filled(opened("a.txt", grid, dictionary={"ate": 90, "cow": 50}))) == "EAT/###/cow"
    workspace = filled(opened("b.txt", grid, dictionary={"ate": 90}))
    assert rows(workspace) == "EAT/###/ate" and "every fill has a dupe" in workspace.message


def test_the_fillers_letters_give_way_to_typing(opened):
    workspace = filled(opened("a.txt", ".A.\n...\n...\n"))
    workspace.editor.type("m")
    assert settle(workspace).advice.verdict.keeps_filled  # MAT is a word too.
    workspace = filled(opened("b.txt", "...\n...\n...\n"))
    workspace.editor.cursor = Cursor(1)
    workspace.editor.type(letter := "o" if rows(workspace)[1] == "a" else "a")
    assert settle(workspace).advice.verdict[:2] == (Status.SOLVED, False)
    assert rows(filled(workspace)) == {"o": "cOw/are/ted", "a": "cAt/ore/wed"}[letter]


def test_filling_one_area_leaves_the_rest_as_it_is(opened):
    workspace = opened("a.txt", "...#S.Q\n...#...\n...#...\n", dictionary=MORE_WORDS)
    workspace.editor.cursor = Cursor(4, anchor=6)
    workspace.editor.toggle_ownership()
    workspace.editor.cursor = Cursor(1)
    workspace.editor.type("a")
    workspace.autofill.fill_area()
    assert rows(settle(workspace)) == "cAt#s.q/ore#.../wed#..."


def test_filling_a_selection_fills_only_the_entries_through_it(opened):
    workspace = opened("a.txt", "...\nO..\n...\n")
    workspace.editor.cursor = Cursor(0, anchor=0)
    assert rows(filled(workspace)) == "cat/O../w.."


@pytest.mark.parametrize("rest", ["", "###\n..#\n"], ids=["full", "partly open"])
def test_redoing_an_entry_goes_through_its_alternatives(opened, rest):
    workspace = opened("a.txt", "...\nORE\n...\n" + rest)
    workspace.autofill.fill_area()
    seen = [rows(settle(workspace))[:11]]
    for _ in range(4):
        workspace.autofill.redo_entry()
        seen.append(rows(settle(workspace))[:11])
    assert sorted(seen[:4]) == [f"{first}at/ORE/wed" for first in "bcmr"] and seen[3] == seen[4]
    assert "nothing else can replace" in workspace.message
    workspace.editor.go_to("4A")
    with pytest.raises(InputError, match="are yours"):
        workspace.autofill.redo_entry()


def test_no_search_changes_a_typed_letter(opened):
    rng = random.Random(2)
    words = ["".join(letters) for length in (3, 4) for letters in product("bcd", repeat=length) if rng.random() < 0.7]
    workspace = opened("a.txt", "#...\n....\n....\n...#\n", dictionary=set(words))
    editor, autofill, changes = workspace.editor, workspace.autofill, 0
    for _ in range(40):
        editor.cursor = Cursor(rng.randrange(1, 15), rng.random() < 0.5)
        before = editor.now
        with suppress(InputError):
            rng.choice([editor.erase_entry, editor.toggle_ownership, lambda: editor.type(rng.choice("bcd"))])()
            before = editor.now
            rng.choice([autofill.fill, autofill.fill_area, autofill.redo_entry])()
        finish_fill(workspace)
        assert editor.now.typed_grid == before.typed_grid
        changes += editor.now != before
    assert changes >= 10


@pytest.mark.compiled
def test_a_design_has_the_theme_as_typed_letters(opened):
    workspace = opened(size="5x5", dictionary=None)
    workspace.editor.type("snow")
    workspace.editor.toggle_circles()
    assert workspace.editor.likely_theme() == ["SNOW"]
    workspace.design(DesignOrder("heart", keeps_placed=False))
    finish_fill(workspace)
    assert "." not in rows(workspace) and "".join(filter(str.isupper, rows(workspace))) == "HEART"
    assert not workspace.editor.now.document.circles
    workspace.design(DesignOrder("far too long"))
    finish_fill(workspace)
    assert "long" in workspace.message.lower() and "HEART" in rows(workspace)


@pytest.mark.compiled
def test_a_design_keeps_what_is_placed_but_not_the_last_designs_blocks(opened):
    workspace = opened("a.txt", "#......\n.......\n.......\nS......\nN......\nO......\nW......\n", dictionary=None)
    workspace.editor.point_at(20)
    workspace.editor.toggle_circles()
    workspace.design(DesignOrder(max_words=22))
    finish_fill(workspace)
    first = workspace.editor.now
    assert "".join(first.typed_grid.cells[::7])[-5:] == "#snow" and first.document.circles == {20}
    assert first.designed == first.grid.blocks - {0} and "." not in rows(workspace)
    assert _placed(first).grid.blocks == {0, 14}
    workspace.design(DesignOrder(style="british", keeps_placed=False))
    finish_fill(workspace)
    assert {8, 10, 12} <= workspace.editor.grid.blocks and "colour" in workspace.advice.vocabulary.words
    workspace.undo(), workspace.notice()
    assert workspace.editor.now == first and "colour" not in workspace.advice.vocabulary.words


def test_each_other_fill_is_new_until_there_is_none(opened):
    workspace, seen = filled(opened("a.txt", "...\n.R.\n...\n")), set()
    while "no other fill" not in workspace.message:
        assert rows(workspace) not in seen and rows(workspace)[5] == "R"
        seen.add(rows(workspace))
        workspace.autofill.other_fill()
        finish_fill(workspace)
    squares = [(*lines, *map("".join, zip(*lines, strict=True))) for lines in product(WORDS, repeat=3)]
    assert len(seen) == sum(len(set(entries) & set(WORDS)) == 6 for entries in squares) > 2


def test_the_floor_is_remembered_unless_one_is_given(opened):
    opened("a.xd").choose_floor(45)
    floors = (opened("a.xd"), opened("b.xd"), opened("a.xd", min_score=10))
    assert [workspace.advice.vocabulary.min_score for workspace in floors] == [45, None, 10]


def test_a_change_cancels_a_fill_and_its_late_result_is_dropped(opened, endless_fill):
    (began, cancelled), workspace = endless_fill, opened()
    workspace.autofill.fill()
    began.wait()
    workspace.editor.go_to("2D")
    workspace.notice()
    assert not cancelled.is_set()
    workspace.editor.type("a")
    workspace.notice()
    assert cancelled.is_set() and rows(settle(workspace)) == ".A./.../..."


def test_scores_and_bans_go_to_the_users_list_and_are_undone(opened):
    workspace = opened("a.txt", "...\nORE\n...\n", own_list="mine.txt")
    workspace.rescore("cat", None)
    workspace.rescore("mat", 55)
    assert settle(workspace).advice.words[0] == "mat" and "cat" not in workspace.advice.words
    assert rows(filled(workspace)) == "mat/ORE/wed"
    assert dict(opened(own_list="mine.txt").advice.vocabulary.words) == dict(workspace.advice.vocabulary.words)
    for _ in range(3):
        workspace.undo()
    assert dict(opened(own_list="mine.txt").advice.vocabulary.words) == WORDS
    workspace.redo()
    assert "cat" not in workspace.advice.vocabulary.words


def test_sources_give_suggestions_and_missing_clues(opened):
    Path("clues.csv").write_text("cat,Mouser\ncat,Lap warmer\nore,Mine find\nwed,Marry\ncow,A cow\n")
    workspace = opened("a.txt", "CAT\nORE\nWED\n", sources=["clues.csv"])
    workspace.editor.set_clue(workspace.editor.grid.slots[2], "Tie the knot")
    workspace.sources.add_missing()
    assert settle(workspace).message == "added 2 clues; 3 still to write"
    assert workspace.editor.now.document.clues == {"1A": "Mouser", "4A": "Mine find", "5A": "Tie the knot"}
    Path("clues.csv").unlink()  # It is not read again for each entry.
    workspace.sources.read()
    assert settle(workspace).suggestions(workspace.editor.slot) == ["Mouser", "Lap warmer"]


def test_a_bad_source_is_named_and_the_editor_goes_on(opened):
    Path("empty.csv").write_text("nothing\n")
    workspace = opened("a.txt", "CAT\nORE\nWED\n", sources=["empty.csv"])
    workspace.sources.add_missing()
    assert settle(workspace).message.startswith("empty.csv: has no clues")
