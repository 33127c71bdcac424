import json
from dataclasses import replace

import ipuz
import pytest

from puzzlecli import crossword
from puzzlecli.crossword.design.theme import parse_entry
from puzzlecli.crossword.formats.writing import WRITERS
from puzzlecli.errors import InputError

LATTICE = "REDWINE\n.#.#.#.\n.......\n.#.#.#.\nTEATIME\n"


def themed(text, *theme, **more):
    return replace(crossword.read(text), theme=theme, **more)


def checks(document, **options):
    return {
        finding.check: [slot.name for slot in finding.slots]
        for finding in crossword.check(document, **options).findings
    }


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("Bed  Rotting", "bed rotting"),
        ("Jack-in-the-box!", "jack-in-the-box"),
        ("Don't stop - ever", "dont stop ever"),
        ("win some,lose some", "win some lose some"),
        ("wait\u2014what", "wait what"),
        ("[star]fish café", "starfish cafe"),
    ],
)
def test_a_theme_entry_keeps_its_word_breaks(typed, phrase):
    assert parse_entry(typed, False).phrase == phrase


@pytest.mark.parametrize("suffix", [".ipuz", ".xd"])
def test_a_saved_design_keeps_its_theme_and_style(suffix, tmp_path):
    made = crossword.design("[c a]t-s", size="3x3", dictionary={"ore", "wed", "caow", "tre", "sed"}, seed=1)
    made.save(path := tmp_path / f"made{suffix}")
    copy = crossword.read(path)
    assert (copy, copy.theme, copy.style) == (made.document, ("c at-s",), "american")
    assert [slot.name for slot in copy.theme_slots] == made.theme
    crossword.convert(path).save(path)
    assert crossword.read(path) == copy
    crossword.convert(path, clear=True).save(cleared := tmp_path / f"cleared{suffix}")
    assert "AT-S" not in cleared.read_text()


def test_the_ipuz_fields_are_extensions_that_other_editors_keep():
    data = ipuz.read(WRITERS[".ipuz"](themed(LATTICE, "red wine", style="british")).data.decode())
    assert data["volatile"] == {"puzzlecli:theme": "", "puzzlecli:style": ""}
    assert WRITERS[".xd"](crossword.read(json.dumps(data))).lost == []
    data["volatile"]["com.example:notes"] = "*"
    assert json.loads(WRITERS[".ipuz"](crossword.read(json.dumps(data))).data) == data


def test_another_programs_theme_header_is_not_ours():
    text = "## Metadata\nTheme: CAT\nStyle: Cryptic\n## Grid\nCAT\n"
    assert crossword.read(text).theme == ()
    with pytest.raises(InputError, match="not american or british"):
        crossword.read(text.replace("Style", "Grid-Style"))


@pytest.mark.parametrize("suffix", [".txt", ".puz"])
def test_the_other_formats_say_that_they_lose_them(suffix):
    lost = WRITERS[suffix](themed(LATTICE, "red wine", style="british")).lost
    assert lost == ["which entries are the theme", "the British style"]


def test_check_holds_a_british_grid_to_a_lattices_rules():
    assert "unchecked" not in checks(themed("...\n.#.\n...", style="british"))
    assert "unchecked" in checks(themed("....\n.##.\n....", style="british"))
    assert "unchecked" not in checks(LATTICE)
    assert "unchecked" in checks(themed(LATTICE, style="american"))


def test_check_finds_no_fault_in_the_theme():
    grid, words = "HOTTEA#TEAS#TEA", {"teas": 5, "tea": 5}
    found = checks(themed(grid, "hot tea", "teas", "tea"), dictionary=words, allow_unchecked=True)
    assert found.keys() <= {"symmetry", "connection"}
    found = checks(themed(grid, "hot tea", "teas"), dictionary=words, allow_unchecked=True)
    assert (found["low_score"], found["dupe"][-2:], "unlisted" in found) == (["3A"], ["2A", "3A"], False)


def test_entries_that_cross_a_themes_rebus_may_share_its_root():
    grid = "[heart]ED##\nS####"
    assert "dupe" in checks(grid)
    assert "dupe" not in checks(themed(grid, "hearted"))


def test_enumerations_follow_the_theme():
    document = themed("BEDROTTING#ZIPZAP", "bed rotting", "zip-zap", clues={"2A": "Sound"})
    source = {"bedrotting": "Lazing"}
    assert crossword.clue(document, sources=source, enumerate=True).document.clues == {
        "1A": "Lazing (3,7)",
        "2A": "Sound (3-3)",
    }
    assert next(crossword.clue(document, sources=source, enumerate=True, suggest="1A")).clue == "Lazing (3,7)"


def test_print_has_a_british_grids_lengths_and_a_themes_breaks():
    document = themed("ZIPZAP#CAT", "zip zap", style="british", clues={"1A": "Sound", "2A": "Pet (1,2)"})
    page = str(crossword.convert(document, to="svg", blank=True))
    assert ">Sound (3,3)<" in page and ">Pet (1,2)<" in page
    assert ">ZIP ZAP<" in str(crossword.convert(document, to="svg", submission=True))
