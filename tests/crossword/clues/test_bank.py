"""The bundled bank, its rules, and the verbs that draw on it."""

import subprocess
import sys
from pathlib import Path

import pytest

from dictionaries.clues import faults
from puzzlecli import bundled, crossword, load_words
from puzzlecli.crossword.clue_bank import bundled_bank
from tests.crossword.editing_support import opened, settle  # noqa: F401

MINI = "CAT\nORE\nWED\n"
SCORES = {"cat": 60, "cats": 60, "kitten": 60, "tabbies": 60, "felid": 30}
SOUND = ["cat\tLap warmer\tCool dude", "cats\tThey purr\tLong-running musical", "kitten\tBall of fur\t"]


@pytest.mark.compiled
def test_the_bank_keeps_its_rules():
    lines = bundled.clue_bank().read_text(encoding="utf-8").splitlines()
    assert len(lines) > 30_000 and list(faults(lines, load_words("crossword"))) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Cool dude", "Wildcat, say", "gives its answer away"),
        ("Cool dude", "Very " * 14 + "cool", "is longer"),
        ("Cool dude", "<i>Cool</i> dude", "has markup"),
        ("Cool dude", '"Cool dude', "unclosed"),
        ("Cool dude", "Pet for 5-Down", "a reference"),
        ("Cool dude", "", "lacks an easy or a hard"),
        ("Ball of fur", "Lap-warmer?", "repeats a clue of cat"),
        ("They purr", "Lap warmers", "repeats a clue of cat"),
        ("kitten", "tabbies", "kitten: has no clue"),
        ("kitten\t", "felid\tA\tB\nkitten\t", "felid: is not a good entry"),
        ("kitten", "abc", "out of order"),
        ("fur\t", "fur", "two fields"),
    ],
)
def test_each_rule_finds_its_fault(old, new, fault):
    assert list(faults(SOUND, SCORES)) == []
    (found,) = faults("\n".join(SOUND).replace(old, new).split("\n"), SCORES)
    assert fault in found


@pytest.mark.parametrize(("options", "level"), [({}, "easy"), ({"difficulty": "hard"}, "hard")])
def test_without_a_source_the_bank_clues_at_that_difficulty(options, level):
    for entry in crossword.clue(MINI, **options).entries:
        assert entry.source == "clues" and entry.clue in bundled_bank().clues(entry.word.lower())[level]


def test_the_bank_joins_other_sources_only_by_name_and_a_folder_of_that_name_wins(puzzle, write):
    command = ("crossword", "clue", write("g.txt", MINI), "--format", "json", "--from", write("t.csv", "cat,Purrer\n"))
    ran = puzzle(*command, "--difficulty", "hard")
    assert len(ran.record["unclued"]) == 5 and "--from clues adds" in ran.err
    first, *rest = puzzle(*command, "--from", "clues").record["entries"]
    assert first["clue"] == "Purrer" and {entry["source"] for entry in rest} == {"clues"}
    Path("clues").mkdir()
    write("clues/old.csv", "ore,Mine yield\n")
    assert len(puzzle(*command, "--from", "clues").record["unclued"]) == 4
    assert puzzle("crossword", "clue", "g.txt", "--format", "json").record["unclued"] == []


def test_suggestions_list_the_difficulty_first():
    levels = bundled_bank().clues("ore")
    listed = [choice.clue for choice in crossword.clue(MINI, suggest="4A", difficulty="hard")]
    assert sorted(listed[: len(levels["hard"])]) == sorted(levels["hard"])
    assert sorted(listed[len(levels["hard"]) :]) == sorted(levels["easy"])


def test_a_manuscript_names_the_banks_clues():
    clued = crossword.clue(MINI, sources=[{"cat": "My own", "cow": "Mine too"}, "clues"], enumerate=True)
    assert crossword.convert(clued, submission=True).notes[-1].endswith("bank's: 4A, 5A, 2D, 3D")


def test_the_editor_suggests_from_the_bank(opened):  # noqa: F811
    workspace = opened("a.txt", MINI, difficulty="hard")
    workspace.sources.add_missing()
    slot, clues = settle(workspace).editor.grid.slots[0], workspace.editor.now.document.clues
    assert len(clues) == 6 and clues["1A"] in bundled_bank().clues("cat")["hard"]
    assert set(bundled_bank().clues("cat")["easy"]) < set(workspace.suggestions(slot))


def test_no_other_verb_opens_the_bank(tmp_path):
    code = f"""
import sys
sys.addaudithook(lambda event, about: event == "open" and str(about[0]).endswith("clues.txt") and print("opened"))
from puzzlecli import crossword
clued = crossword.clue({MINI!r}, sources={{"cat": "Pet"}})
crossword.check(clued), crossword.convert(clued).save("a.pdf"), crossword.solve(clued), crossword.design(size=3)
print("so far")
crossword.clue({MINI!r})
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=tmp_path, check=True)
    assert ran.stdout == "so far\nopened\n"
