"""What `check` finds in clues, and references that follow their entries."""

import json
from dataclasses import replace
from random import Random

import pytest

from puzzlecli import crossword
from puzzlecli.crossword.edit.state import EditorState
from puzzlecli.crossword.grid import BLOCK, OPEN
from puzzlecli.crossword.references import references_in, renumbered

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

SOUND = {"1A": "Lap warmer", "4A": "Mine yield", "5A": "Marry", "1D": "Milker", "2D": "Exist", "3D": "Talk series"}


def mini(clues):
    return replace(crossword.read("CAT\nORE\nWED\n"), clues={slot: clue for slot, clue in clues.items() if clue})


@pytest.mark.parametrize(
    ("clues", "found"),
    [
        ({}, []),
        (dict.fromkeys(SOUND, ""), []),
        ({"3D": "", "4A": ""}, ["unclued 4A 3D"]),
        ({"1A": "Kitty, or wildcat"}, ["giveaway 1A"]),
        ({"5A": "Have a wedding"}, ["giveaway 5A"]),
        ({"1A": "EXIST (3)"}, ["same_clue 1A 2D"]),
        ({"1A": "With 2- and 9-Down, a pet"}, ["reference 1A"]),
        ({"1A": "See 4-Down"}, ["reference 1A"]),
        ({"1A": "Seen in 3-D, 9 down the road"}, []),
        ({"1A": "Pet (1,3)"}, ["enumeration 1A"]),
        ({"1A": "Pet (1-2)", "4A": "Film (1984)", "5A": "Film (300)"}, []),
        ({"1A": "A phrase (3,3,3)", "4A": "See 1", "5A": "See 1"}, []),
        ({"1A": "With 5-Across, a phrase (3,3)", "5A": "-", "2D": "-"}, []),
    ],
)
def test_findings(clues, found):
    review = crossword.check(mini(SOUND | clues))
    assert [" ".join([each.check, *(slot.name for slot in each.slots)]) for each in review.warnings] == found
    assert review.passed and crossword.check(mini(SOUND | clues), strict=True).passed == (not found)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("See 17-Across", "See 18-Across"),
        ("With 17 Across and 5-Down, 17 things", "With 18 Across and 6-Down, 17 things"),
        ("Like 17-, 20- and 23-Across", "Like 18-Across, 21-Across and 9-Down"),
        ("17- or 20-across's kin", "18- or 21-across's kin"),
        ("17/20 ACROSS", "18/21 ACROSS"),
        ("Mixed 23ac and 5dn (4)", "Mixed 9dn and 6dn (4)"),
        ("See 5", "See 6"),
        ("See 23A", "See 9D"),
        ("see 5 down", "see 6 down"),
        ("Rival of 7-Down", "Rival of ?-Down"),
        *[
            (same, same)
            for same in ["See 99-Down", "5 down, 1 to go", "In 5-D", "See 5 films", "$17 Across", "2.5-Down"]
        ],
    ],
)
def test_each_way_to_write_a_reference(old, new):
    names = {"17A": "18A", "20A": "21A", "23A": "9D", "5D": "6D", "7D": ""}
    assert renumbered(old, names, names.get) == new


def test_a_reference_follows_its_answer_to_another_place_and_keeps_its_italics():
    old = crossword.read("## Grid\nCAT\nORE\nWED\n## Clues\nA1. {/Pet/} by 4-Across ~ CAT\nA4. Rock ~ ORE\n")
    new = old.with_grid(crossword.read("COW\nARE\nTED\n").grid)
    assert "D1. {/Pet/} by 2-Down ~ CAT" in str(crossword.convert(new, to="xd"))


def test_retyping_one_of_two_equal_entries_leaves_its_references():
    state = EditorState(replace(crossword.read("CAT\nARE\nTEN\n"), clues={"5A": "See 1-Down"}))
    assert state.with_texts({3: "o"}).document.clues["5A"] == "See 1-Down"


def test_a_clue_that_was_set_aside_returns_with_the_new_numbers():
    state = EditorState(replace(crossword.read("....\n....\nCATS\nDOGS\n"), clues={"6A": "Foes of 7-Across"}))
    state = state.with_texts({8: "b"}).with_texts({0: BLOCK, 1: BLOCK, 4: BLOCK}).with_texts({8: "c"})
    assert state.document.clues == {"4A": "Foes of 5-Across"}


@pytest.mark.parametrize("seed", range(20))
def test_after_any_blocks_a_reference_means_the_same_cells(seed):
    random, document = Random(seed), crossword.read("daily15")
    own, meant = random.sample(document.grid.slots, 2)
    state = EditorState(replace(document, clues={own.name: f"See {meant.number}-{'Down' if meant.down else 'Across'}"}))

    def is_clear(cell):
        return all(abs(cell - other) not in (0, 1, 15) for other in (*own.cells, *meant.cells))

    for cell in filter(is_clear, random.sample(range(225), 12)):
        state = state.with_texts({cell: BLOCK if state.grid.is_white(cell) else OPEN})
    slots = {slot.name: slot for slot in state.grid.slots}
    ((name, clue),) = state.document.clues.items()
    assert slots[name].cells == own.cells and slots[references_in(clue, slots)[0][1]].cells == meant.cells


def test_a_files_own_numbers_are_turned_into_the_usual_ones_and_back():
    own = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 2, "height": 2},
        "puzzle": [[10, 20], [30, 0]],
        "solution": [["A", "T"], ["H", "O"]],
        "clues": {"Across": [[10, "By 30-Across"], [30, "Laugh"]], "Down": [[10, "Sigh"], [20, "Toward"]]},
    }
    document = crossword.read(json.dumps(own))
    assert document.clues["1A"] == "By 3-Across"
    edited = replace(document, clues={**document.clues, "3A": "Kin of 2-Down"})
    written = json.loads(str(crossword.convert(edited, to="ipuz")))
    assert written["clues"]["Across"] == [[10, "By 30-Across"], [30, "Kin of 20-Down"]]
