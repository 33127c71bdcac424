"""What the editor carries from one sitting to the next, alone or beside another editor."""

# ruff: noqa: F811 (the fixtures are imported)
import hashlib
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import crossword
from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.designing import DesignOrder
from puzzlecli.crossword.edit.typed_markup import as_typed, from_typed
from puzzlecli.crossword.formats.writing import WRITERS
from puzzlecli.crossword.styled import Span, runs_of, styled
from tests.crossword.editing_support import jobs, opened, rows, settle  # noqa: F401

FULL = "CAT\nORE\nWED\n"
ITALIC = (Span("Jaws", frozenset("i")), Span(" star"))

# It gives the puzzle a title, says what became of that, and waits to be killed.
TITLER = """
import sys
from puzzlecli.crossword.edit import edit

workspace = edit("a.ipuz", dictionary={"cat": 50})
workspace.editor.set_about("title", sys.argv[1])
workspace.notice()
workspace.storage.recovery.flush()
print(workspace.message, flush=True)
for line in sys.stdin:
    print(workspace.save(workspace.storage.file), flush=True)
"""


def clued(workspace, clue="Mouser", name="1A"):
    workspace.editor.go_to(name)
    workspace.editor.set_clue(workspace.editor.slot, clue)
    return workspace


def typed(workspace, letters, cell=0):
    workspace.editor.cursor = Cursor(cell)
    workspace.editor.type(letters)
    return workspace


def saved(workspace):
    assert workspace.save(workspace.storage.file)
    return workspace


def clues(workspace):
    return workspace.editor.now.document.clues


def started(opened, name):
    return typed(typed(typed(opened(name), "cat"), "ore", 3), "wed", 6)


@pytest.fixture
def titler(opened):
    saved(started(opened, "a.ipuz")).close()
    children = []

    def start(title):
        command = [sys.executable, "-c", TITLER, title]
        children.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1))
        return children[-1]

    yield start
    for child in children:
        with child:
            child.kill()


@pytest.mark.parametrize("name", ["a.ipuz", "a.xd", "a.puz", "a.txt"])
def test_a_clue_that_was_set_aside_returns_in_a_later_sitting(opened, name):
    saved(clued(started(opened, name), "<i>Jaws</i> star")).close()
    saved(typed(opened(name), "b")).close()
    opened(name).close()
    typed(opened(name), "m").close(discards=True)
    last = typed(opened(name), "c")
    assert last.storage.offer is None and runs_of(clues(last)["1A"]) == ITALIC


def test_it_returns_after_another_program_has_changed_the_file(opened):
    saved(typed(clued(started(opened, "a.ipuz")), "b")).close()
    Path("a.ipuz").write_text(Path("a.ipuz").read_text() + "\n")
    opened("a.ipuz").close()
    last = typed(opened("a.ipuz"), "c")
    assert last.storage.offer is None and clues(last) == {"1A": "Mouser"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [("BAT\nORE\nWED\n", {"4A": "Lode"}), ("ORE#\n#CAT\n", {"1A": "Lode", "4A": "Mouser"})],
)
def test_clues_that_a_txt_could_not_hold_are_offered_after_it_changes(opened, text, expected):
    saved(clued(clued(opened("a.txt", FULL)), "Lode", "4A")).close()
    assert "is kept" in opened("a.txt", text).close()
    workspace = opened("a.txt")
    assert "with 2 clues" in workspace.storage.offer_text
    workspace.storage.restore()
    workspace.close(discards=True)
    again = opened("a.txt")
    assert (clues(again), again.storage.offer, rows(again)) == (expected, None, "/".join(text.split()))
    assert "Mouser" in clues(typed(again, "c")).values()


def test_discarding_later_work_keeps_what_a_txt_could_not_hold(opened):
    saved(clued(opened("a.txt", FULL))).close()
    clued(opened("a.txt"), "Worse").close()
    (workspace := opened("a.txt")).storage.decline(discards=True)
    workspace.close()
    assert clues(opened("a.txt")) == {"1A": "Mouser"}


def test_two_editors_that_save_one_txt_lose_neither_clue(opened):
    first, second = opened("a.txt", FULL), opened("a.txt")
    saved(clued(first)).close()
    saved(clued(second, "Lode", "4A")).close()
    (workspace := opened("a.txt")).storage.restore()
    assert clues(workspace) == {"1A": "Mouser", "4A": "Lode"}


def test_editors_that_are_killed_each_leave_their_work(opened, titler):
    first = titler("First")
    assert "another editor" not in first.stdout.readline()
    second = titler("Second")
    assert "another editor" in second.stdout.readline()
    third = typed(opened("a.ipuz"), "b")
    assert third.storage.offer is None
    saved(settle(third)).close()
    for child in (first, second):
        child.kill()
        child.wait()
    titles = []
    for _ in range(2):
        workspace = opened("a.ipuz")
        assert "another editor" not in workspace.message
        beside = opened("a.ipuz")
        assert beside.storage.offer is None
        beside.close()
        workspace.storage.restore()
        titles.append(workspace.editor.now.document.title)
        workspace.close(discards=True)
    assert sorted(titles) == ["First", "Second"] and opened("a.ipuz").storage.offer is None


def test_of_editors_that_save_at_once_only_one_does_so_unasked(titler):
    children = {title: titler(title) for title in "ABCD"}
    for child in children.values():
        child.stdout.readline()
    for child in children.values():
        child.stdin.write("\n")
    winners = [title for title, child in children.items() if child.stdout.readline() == "True\n"]
    assert winners == [crossword.read(Path("a.ipuz")).title]


@pytest.mark.parametrize("before", [None, b"", b"# mine\r\nmat;55 # good\r\ncat,40,a pet"])
def test_undoing_scores_and_bans_leaves_the_list_as_it_was(opened, before):
    path = Path("mine.txt")
    if before is not None:
        path.write_bytes(before)
    workspace = opened(own_list="mine.txt")
    for word, score in [("zap", 60), ("cat", None), ("cat", 70), ("mat", None)]:
        workspace.rescore(word, score)
    after = path.read_bytes()
    for step in (workspace.undo, workspace.redo, workspace.undo):
        for _ in range(4):
            step()
        assert (path.read_bytes() if path.exists() else None) == (after if step == workspace.redo else before)


def themed(text, *theme, style=""):
    """An `.ipuz` file's bytes."""
    return WRITERS[".ipuz"](replace(crossword.read(text), theme=theme, style=style)).data


def test_only_a_themes_letters_are_the_users_until_others_are_typed(opened):
    workspace = opened("a.ipuz", themed(FULL, "o re"))
    assert rows(workspace) == "cat/ORE/wed" and workspace.editor.likely_theme() == ["O RE"]
    typed(workspace, "c").close()
    assert rows(opened("a.ipuz")) == "Cat/ORE/wed"
    assert rows(opened("a.ipuz", themed("CAT\nORE\nWET\n", "o re"))) == "Cat/ORE/wet"


def test_theme_entries_are_not_weak_nor_dupes_and_a_british_grid_may_have_unchecked_cells(opened):
    text = "RATED\n.#.#.\n.....\n.#.#.\nRATES\n"
    before = settle(opened("a.ipuz", themed(text, style="american"))).advice.survey
    assert before.dupes and before.weak and "unchecked" in [finding.check for finding in before.findings]
    advice = settle(opened("b.ipuz", themed(text, "rated", "rates", style="british"))).advice
    assert not (advice.survey.dupes or advice.survey.weak or advice.survey.findings or advice.choice("rated").is_dupe)


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["b.ipuz", "b.txt"])
def test_a_design_keeps_the_style_and_its_theme_is_recovered_and_saved(opened, name):
    workspace = opened("a.ipuz", themed(".......\n" * 7, style="british"), dictionary=None)
    workspace.design(DesignOrder("red wine"))
    while workspace.autofill.activity:
        workspace.poll(is_idle=False)
        for thread in jobs():
            thread.join()
    made = workspace.editor.now
    assert (made.document.theme, made.document.style) == (("red wine",), "british") and made.grid.cells[8] == "#"
    workspace.close()
    (workspace := opened("a.ipuz")).storage.restore()
    workspace.save(workspace.storage.other_file(name))
    workspace.close()
    assert opened(name).editor.now == made


def test_a_themes_rebus_and_word_breaks_are_offered_to_design(opened):
    workspace = opened("a.ipuz", themed("A[STAR]X\nORE\nWED\n", "a star x"))
    assert workspace.editor.likely_theme() == ["A [STAR] X"]


@pytest.mark.parametrize("name", ["a.ipuz", "a.xd", "a.puz"])
@pytest.mark.parametrize("text", ["<i>Jaws</i> star", "{/Jaws/} star"])
def test_typed_italics_are_recovered_and_saved(opened, name, text):
    saved(clued(started(opened, name), "Jaws star")).close()
    workspace = clued(opened(name), text)
    assert workspace.storage.is_unsaved
    workspace.editor.set_about("title", text)
    workspace.close()
    (workspace := opened(name)).storage.restore()
    assert not saved(workspace).storage.lost
    document = crossword.read(Path(name))
    assert runs_of(document.clues["1A"]) == runs_of(document.title) == ITALIC


@pytest.mark.parametrize("text", ["AC\\DC", "x < y & z", "The <i> tag", "{1, 2}", "{#1#}", "One\n\nTwo"])
def test_what_only_looks_like_markup_stays(text):
    assert from_typed(text, "notes") == as_typed(text) == text


@given(st.lists(st.tuples(st.lists(st.sampled_from(["<i>", "</i>", "{/", "/}", "&lt;", "\\", "a"])), st.booleans())))
def test_any_clue_comes_back_from_its_prompt(parts):
    text = styled(Span("".join(words), frozenset("i" * is_italic)) for words, is_italic in parts)
    assert runs_of(from_typed(as_typed(text))) == text.runs


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_recovery_file_of_the_first_version_opens_with_the_files_letters(opened, state, is_saved):
    Path("a.txt").write_text("AÑO\nORE\nWED\n", "utf-8")
    record = {
        **dict.fromkeys(["title", "author", "copyright", "notes"], ""),
        **dict.fromkeys(["bars_right", "bars_below", "circles", "shaded"], ()),
        **{key: {} for key in ("credits", "answers", "unplaced", "set_aside")},
        **{"version": 1, "saved": is_saved, "digest": hashlib.sha256(Path("a.txt").read_bytes()).hexdigest()},
        **{"width": 3, "cells": [*"anoorewed"], "course": False, "filled": [8], "clues": {"1A": "Doce meses"}},
    }
    key = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath("a.txt")))).hexdigest()[:24]
    (state / "recovery").mkdir(parents=True)
    (state / f"recovery/{key}.json").write_text(json.dumps(record))
    workspace = opened("a.txt")
    if not is_saved:
        workspace.storage.restore()
    assert (rows(workspace), clues(workspace)) == ("AÑO/ORE/WEd", {"1A": "Doce meses"})
    saved(workspace).close()
    assert opened("a.txt").storage.offer is None and len([*state.glob("recovery/*")]) == 1
