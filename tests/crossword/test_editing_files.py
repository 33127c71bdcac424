"""The editor's opening, saving and recovery."""

# ruff: noqa: F811 (the fixtures are imported)
import json
import os
from pathlib import Path

import puz
import pytest

from puzzlecli import InputError, crossword
from puzzlecli.crossword.edit.cursor import Cursor
from tests.crossword.editing_support import opened, rows, settle  # noqa: F401

CASES = Path(__file__).parents[1] / "data/cases"
EXOLVE = "exolve-begin\nexolve-width: 3\nexolve-height: 3\nexolve-grid:\nCAT\nORE\nWED\nexolve-end\n"


def with_everything(workspace):
    editor = workspace.editor
    editor.type("c")
    editor.set_rebus("star")
    editor.toggle_circles()
    editor.cursor = Cursor(4)
    editor.toggle_shading()
    editor.toggle_bar(below=False)
    editor.go_to("1A")
    editor.set_clue(editor.slot, "[bold]Clue[/] é")
    editor.set_about("title", "Title")
    editor.set_about("author", "Author")
    return workspace


def objection(storage, file=None):
    return (file or storage.file).objection(storage.editor.now.document)


def files():
    return [name for name in os.listdir() if name != "state"]


def saved(workspace):
    workspace.save(workspace.storage.file)
    return workspace


@pytest.mark.parametrize("name", ["a.ipuz", "a.xd"])
def test_a_full_format_holds_everything(opened, state, name):
    workspace = saved(with_everything(opened(name)))
    assert crossword.read(Path(name)) == workspace.editor.now.document and not workspace.storage.is_unsaved
    assert workspace.close() is None and not list(state.glob("recovery/*"))


@pytest.mark.parametrize(("name", "lost"), [("a.puz", "bars"), ("a.txt", "1 clue")])
def test_what_a_format_cannot_hold_is_named_and_comes_back(opened, name, lost):
    workspace = saved(with_everything(opened(name)))
    assert lost in workspace.message and lost in workspace.close()
    again = opened(name)
    assert again.editor.now == workspace.editor.now and "could not hold" in again.message


def test_the_fillers_letters_are_still_its_own_next_time(opened):
    workspace = opened("a.txt", "...\nORE\n...\n")
    workspace.autofill.fill()
    saved(settle(workspace)).close()
    assert rows(opened("a.txt")) == "cat/ORE/wed"
    assert rows(opened("a.txt", "BAT\nORE\nWED\n")) == "BAT/ORE/WED"  # Another program's.


def test_a_save_that_fails_leaves_the_file_and_the_work(opened, monkeypatch):
    workspace = opened("a.txt", "...\n...\n...\n")
    workspace.editor.type("c")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"a\.txt: cannot be written: No space"):
        saved(workspace)
    assert Path("a.txt").read_text() == "...\n...\n...\n" and files() == ["a.txt"] and workspace.storage.is_unsaved
    workspace.notice()
    while "will not survive a crash" not in workspace.message:
        assert workspace.is_busy
        workspace.poll(is_idle=False)


def test_a_file_that_changed_or_appeared_is_objected_to(opened):
    old, new = opened("a.txt", "...\n...\n...\n").storage, opened("b.txt").storage
    assert objection(old) == objection(new) == ""
    for storage in (old, new):
        Path(storage.file.path).write_text("CAT\n...\n...\n")
        assert "has changed on disk" in objection(storage)
    assert objection(old, old.other_file("b.txt")) == "b.txt exists already"


def test_unsaved_work_is_offered_until_it_is_answered(opened):
    (first := with_everything(opened("a.txt", "...\n...\n...\n"))).close()
    Path("a.txt").write_text("AB\nCD\n")
    assert "is kept" in opened("a.txt").close()
    workspace = opened("a.txt")
    assert "The file has changed since" in workspace.storage.offer_text
    workspace.storage.restore()
    assert workspace.editor.now == first.editor.now and "changed on disk" in objection(workspace.storage)
    for _ in workspace.editor.steps[0]:
        settle(workspace).undo()
    assert rows(settle(workspace)) == "AB/CD"
    workspace.redo()
    assert workspace.close(discards=True) is None and opened("a.txt").storage.offer is None


def test_recovered_work_has_its_undo_and_its_redo(opened):
    first = with_everything(opened("a.txt", "...\n...\n...\n"))
    first.editor.type("xy"), first.editor.toggle_block(), first.undo()
    first.close()
    second = opened("a.txt")
    second.storage.restore()
    states = [[[state for state, _ in stack] for stack in each.editor.steps] for each in (first, second)]
    assert states[0] == states[1] and len(states[0][0]) > 5 and len(states[0][1]) == 1


def test_a_damaged_history_does_not_cost_the_work(opened):
    (first := with_everything(opened())).close()
    path = first.storage.recovery.path
    path.write_text(json.dumps(json.loads(path.read_text()) | {"past": [{"changes": {"cells": 7}}]}))
    second = opened()
    second.storage.restore()
    assert second.editor.now == first.editor.now and len(second.editor.steps[0]) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 3}, "another version"), ({"width": 0}, "damaged"), ({"filled": [99]}, "damaged"), (None, "damaged")],
)
def test_a_recovery_file_that_is_not_understood_is_set_aside(opened, change, cause):
    (first := with_everything(opened())).close()
    path = first.storage.recovery.path
    text = path.read_text()[:40] if change is None else json.dumps(json.loads(path.read_text()) | change)
    path.write_text(text)
    workspace = opened()
    assert cause in workspace.message and workspace.storage.offer is None
    assert [file.read_text() for file in path.parent.iterdir()] == [text]


def test_a_format_that_is_only_read_is_saved_under_another_name(opened):
    workspace = opened("a.exolve", EXOLVE)
    storage = workspace.storage
    assert not storage.file.is_writable
    workspace.editor.type("b")
    settle(workspace).save(storage.other_file(storage.file.other_name))
    workspace.close()
    assert crossword.read(Path("a.ipuz")).grid.rows()[0] == "BAT" and Path("a.exolve").read_text() == EXOLVE
    assert opened("a.exolve").storage.offer is None


@pytest.mark.parametrize("name", ["sample.cfp", "diagramless.ipuz", "linked.ipuz", "markup.puz", "xwordinfo.json"])
def test_other_programs_files_open_and_are_recovered(opened, name):
    workspace = opened(name, (CASES / name).read_bytes())
    workspace.editor.type("zz")
    assert "is kept" in workspace.close()
    assert opened(name).storage.offer.state == workspace.editor.now


def test_a_locked_puzzle_opens_with_its_clues_and_is_not_replaced_unasked(opened):
    locked = puz.Puzzle()
    locked.width, locked.height, locked.solution, locked.fill = 4, 4, "ABCDEFGHIJKLMNOP", "-" * 16
    locked.clues = [f"Clue {number}" for number in range(8)]
    locked.lock_solution(1234)
    workspace = opened("a.puz", locked.tobytes())
    assert rows(workspace) == "..../..../..../...." and len(workspace.editor.now.document.clues) == 8
    assert objection(workspace.storage) == ""
    workspace.editor.type("word")
    assert workspace.editor.now.document.clues["1A"] == "Clue 0"
    assert "locked" in objection(workspace.storage)


@pytest.mark.parametrize(
    ("name", "text", "options", "cause"),
    [
        ("a.docx", None, {}, "the editor saves as"),
        ("-", None, {}, "not stdin"),
        ("no/a.xd", None, {}, "cannot be written"),
        ("a.xd", None, {"size": "101x3"}, "100"),
        ("a.xd", None, {"size": "wide"}, "wide"),
        ("a.xd", None, {"sources": ["none.csv"]}, "none.csv: no such file"),
        ("a.xd", None, {"jobs": 0}, "jobs"),
        ("a.txt", "..\n..\n", {"size": "3x3"}, "is 2x2 already"),
        ("a.ipuz", "{ broken", {}, "a.ipuz"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(opened, name, text, options, cause):
    with pytest.raises(InputError, match=cause):
        opened(name, text, **options)
    assert files() == [name] * (text is not None)
