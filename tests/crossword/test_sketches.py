"""`design --grid` and `--count`."""

import re
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from puzzlecli import InputError, crossword

pytestmark = [pytest.mark.compiled, pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")]


def sketch(*placed, side=9):
    """Each is a row, a column and a text, which runs down if it is in lower case."""
    cells = [["."] * side for _ in range(side)]
    for row, column, text in placed:
        for step, letter in enumerate(text):
            cells[row + step * text.islower()][column + step * (not text.islower())] = letter.upper()
    return "".join("".join(row) + "\n" for row in cells)


def designed(grid, theme=None, **options):
    made = crossword.design(theme, grid=grid, seed=1, jobs=1, **options)
    assert re.fullmatch("".join(crossword.read(grid).grid.rows()), "".join(made.fill.rows))
    assert crossword.check(made).passed
    return made, {entry.word: entry.slot for entry in made.fill.entries}


def test_placed_words_become_entries_across_and_down_and_a_partner_faces_the_theme():
    made, slots = designed(sketch((6, 4, "ZORBS"), (0, 8, "cat")), ["plant", "zorbs"])
    assert slots["CAT"].endswith("D") and made.theme == [slots["PLANT"], slots["ZORBS"]]
    assert made.fill.rows[2].startswith("PLANT#") and made.document.theme == ("plant", "zorbs")


def test_the_letters_between_stacked_entries_and_a_fragment_are_extended():
    _, slots = designed(sketch((0, 0, "CATS#"), (1, 0, "AREA#"), (2, 0, "RENT#"), (10, 0, "THR"), side=11))
    assert {"CATS", "AREA", "RENT"} <= slots.keys() and "THR" not in slots


def test_the_files_style_symmetry_marks_and_clues_stay(puzzle, write):
    write(
        "a.xd",
        "Title: Mine\n\n\n#.....#\n.......\n...a...\n.......\nZORBING\n.......\n.......\n\n\nA11. Sport ~ ZORBING\n",
    )
    start = crossword.read(Path("a.xd"))
    (slot,) = (slot for slot in start.grid.slots if start.grid.is_complete(slot))
    write("a.xd", Path("a.xd").read_text().replace("A11.", f"A{slot.number}."))
    assert puzzle("crossword", "design", "--grid", "a.xd", "--seed", 1, "-o", "a.xd").code == 0
    saved = crossword.read(Path("a.xd"))
    assert (saved.title, saved.circles, list(saved.clues.values())) == ("Mine", {17}, ["Sport"])
    assert "left-right" in crossword.check(saved).symmetries


@pytest.mark.parametrize("seed", range(6))
def test_any_part_of_a_design_is_accepted_and_kept(seed):
    random, whole = Random(seed), crossword.design(size=7, seed=seed, jobs=1).document.grid
    kept = {cell for slot in random.sample(whole.slots, 2) for cell in slot.cells} | whole.blocks
    designed("\n".join(whole.changed(set(range(49)) - kept, "").rows()))


@pytest.mark.parametrize(
    ("placed", "options", "cause"),
    [
        (
            [(0, 0, "#"), (8, 8, "Q")],
            {"symmetry": "half-turn"},
            'needs a block at row 9 column 9, but that cell has "Q"',
        ),
        ([(0, 0, "AB#")], {}, "fewer than 3 cells, so there must be a block at row 1 column 1"),
        ([(0, 0, "QZ")], {}, 'no allowed word can take in "QZ", across from row 1 column 1'),
        (
            [(2, 0, "ZQRBS"), (6, 3, "X")],
            {},
            'to end "ZQRBS" there must be a block at row 3 column 6, but it faces row 7',
        ),
        ([(4, 0, "#" * 9)], {}, "cut off row"),
        ([(0, 0, "PLANT"), (2, 0, "PLANT")], {}, "starts at both row 1 column 1 and row 3 column 1"),
        ([(1, 1, "A")], {"style": "british"}, "lattice has a block at row 2 column 2"),
        ([(0, 0, "PLANT")], {"max_words": 19}, "words already"),
        ([(0, 0, "PLANT")], {"max_blocks": 1}, "need 2 blocks"),
        ([], {"size": 15}, "9x9 already"),
    ],
)
def test_what_cannot_be_legal_is_named(placed, options, cause):
    with pytest.raises(InputError, match=cause):
        crossword.design(grid=sketch(*placed), **options)


def test_several_patterns_differ_and_come_best_first(puzzle):
    designs = list(crossword.design("plant", size=9, count=3, seed=1))
    for one, other in combinations((each.pattern for each in designs), 2):
        mirrored = {cell - cell % 9 + 8 - cell % 9 for cell in other.blocks}
        assert min(len(one.blocks ^ other.blocks), len(one.blocks ^ mirrored)) >= 9
    assert [each._looks for each in designs] == sorted(each._looks for each in designs)
    command = ("crossword", "design", "plant", "--size", 9, "--count", 3, "--seed", 1)
    assert re.search(r"1\. \d+ words, \d+ blocks +2\. \d+ words", puzzle(*command, "--format", "rich").out)
    assert "choose it with --pick" in puzzle(*command, "-o", "a.ipuz").err
    puzzle(*command, "--pick", 2, "-o", "a.ipuz")
    assert crossword.read(Path("a.ipuz")).grid == designs[1].document.grid


def test_too_few_patterns_keep_those_that_there_are():
    *designs, last = crossword.design(size=3, count=2, seed=1, timeout=0.3)
    assert len(designs) == 1 and "after 1 pattern of 2" in last.notes[0]


def test_check_takes_a_style():
    ring, lattice = "\n".join(["....."] + [".###."] * 3 + ["....."]), ".....\n.#.#.\n" * 2 + ".....\n"
    assert not crossword.check(ring, style="british").passed and crossword.check(lattice, style="british").passed
    assert not crossword.check(lattice, style="american").passed
