"""A British grid takes the `british` layer, unless lists are named."""

from dataclasses import replace

import pytest

from puzzlecli import crossword, load_words, words
from puzzlecli.crossword.edit import edit

LAYERED = words.read(["crossword", "british"])


def british(text):
    return replace(crossword.read(text), style="british")


@pytest.mark.parametrize(
    ("american", "respelt"),
    [
        ("color", "colour"),
        ("centered", "centred"),
        ("realize", "realise"),
        ("traveler", "traveller"),
        ("aluminum", "aluminium"),
        ("colorwheel", "colourwheel"),
        ("sparetire", "sparetyre"),
    ],
)
def test_a_british_spelling_takes_the_american_ones_place(american, respelt):
    assert american not in LAYERED
    assert LAYERED[respelt] >= load_words("crossword")[american] >= 50


def test_the_layer_adds_british_words_and_spares_names_and_shared_spellings():
    assert min(LAYERED[word] for word in ("lorry", "cheque", "carbootsale", "pearlharbor", "tire", "among")) >= 50
    assert "pearlharbour" not in LAYERED


@pytest.mark.parametrize("layout", ["COLO.R\n", "CENT..\n"])
def test_a_fill_is_spelt_as_its_style_is(layout):
    fills = {each.fill.rows[0] for each in crossword.solve(british(layout), all=True, min_score=50)}
    assert fills & {"COLOUR", "CENTRE"} and "CENTER" not in fills
    assert crossword.solve(british("CENTE.\n"), dictionary="crossword").fill.rows == ["CENTER"]


def test_check_knows_the_words_of_each_grids_style():
    reviews = crossword.check([british("CENTER\n"), british("CARBOOTSALE\n"), crossword.read("CENTER\n")])
    assert [any("list" in found.text for found in review.warnings) for review in reviews] == [True, False, False]


def test_the_editor_offers_british_words(tmp_path):
    crossword.convert(british("......\n")).save(path := tmp_path / "cryptic.ipuz")
    workspace = edit(str(path))
    assert workspace.advice.vocabulary.matches("cent??").count("centre") == 1
    assert not workspace.advice.vocabulary.allows("center")


@pytest.mark.compiled
def test_a_british_design_draws_on_the_layer():
    def designed(**options):
        return crossword.design(style="british", size="7x7", seed=1, jobs=1, **options).fill.rows

    assert designed() == designed(dictionary=["crossword", "british"]) != designed(dictionary="crossword")
