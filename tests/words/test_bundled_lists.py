import re

import pytest

from puzzlecli import bundled

TEXTS = {name: path.read_text(encoding="ascii") for name, path in bundled.word_lists().items()}
LISTS = {name: dict(line.split(";") for line in text.splitlines()) for name, text in TEXTS.items()}


@pytest.mark.parametrize(("name", "size"), [("words", 150_000), ("crossword", 200_000)])
def test_a_list_is_large_and_in_the_form_that_loads_fastest(name, size):
    assert re.fullmatch(r"(?:[a-z]{2,21};[0-9]{1,2}\n)++", TEXTS[name])
    assert list(LISTS[name]) == sorted(LISTS[name])
    assert TEXTS[name].count("\n") == len(LISTS[name]) >= size


@pytest.mark.parametrize("name", LISTS)
def test_exclusions_spare_innocent_words(name):
    excluded = (bundled.word_lists()[name].parent / "editorial/excluded.txt").read_text()
    listed = re.sub("#.*", "", excluded).replace("*", "").split()
    assert LISTS[name].keys().isdisjoint([*listed, "ii", "xiv", "xxx", "mmm"])
    assert LISTS[name].keys() >= {"mix", "civil", "spade", "spices", "raccoon", "swanky", "squawk", "taco", "queen"}


def test_only_the_crossword_list_has_names_abbreviations_and_phrases():
    assert LISTS["words"].keys() >= {"rain", "yeti", "nail", "satin", "silk", "tail"}
    assert LISTS["words"].keys().isdisjoint({"ohio", "fbi", "eatsup", "icecream"})
    assert LISTS["crossword"].keys() >= {"ohio", "fbi", "eatsup", "icecream"}


def test_good_fill_scores_50_and_glue_less():
    assert all(int(LISTS["crossword"][word]) >= 50 for word in ("apple", "oreo", "icecream", "noway", "arena", "alas"))
    assert all(int(LISTS["crossword"][word]) < 45 for word in ("sse", "anoa", "mfr", "eeriness", "ctn"))
