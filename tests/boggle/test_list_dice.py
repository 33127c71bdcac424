"""Dice made from a word list."""

from itertools import product
from statistics import median

import pytest

from puzzlecli import boggle, load_words
from puzzlecli.boggle.generate.list_dice import dice_from, letter_die
from puzzlecli.boggle.model import rules_for
from puzzlecli.words.wordlist import WordList

SPANISH = {"año", "niño", "señor", "leña", "cañón", "casa", "rosa", "luna", "queso"}


def tiles(**options):
    return {
        tile
        for made in boggle.generate(count=40, seed=1, **options)
        for tile in boggle.read(made.board, keep_accents=True).tiles
    }


def test_they_are_the_default_for_another_alphabet():
    assert tiles(dictionary=SPANISH, keep_letters="ñ") == {*"añonisercl", "u", "qu"}
    assert tiles(dictionary={"кот", "ток"}) == set("кот")
    assert "w" in tiles(dictionary=SPANISH, keep_accents=False)
    assert "w" in tiles(dictionary=SPANISH, keep_letters="ñ", dice="edition")
    assert tiles(dictionary={"cat"}, dice="list") == set("cat")


def test_a_few_loan_words_leave_a_list_english():
    plain = ["".join(letters) for letters in product("aeio", "lnrst", "aeio", "lnrstw")]
    english = {*plain, "piñata", "señor", "doppelgänger", "ångström"}
    for order in ({}, {"max_words": 0}, {"include": "piñata"}):
        assert tiles(dictionary=english, **order) & set("ñäöå") == set("ñ" if "include" in order else "")
    assert "k" in tiles(dictionary=english)
    assert set(letter_die(WordList.of(english), [*"aeioñäöå"], False)) == set("aeio")
    spanish = {word.replace("w", "d") for word in plain} | {word + "ño" for word in plain[::40]}
    german = {word.replace("o", "ö") if number % 3 else word for number, word in enumerate(plain)}
    for words, letter in ((spanish, "ñ"), (german, "ö")):
        assert tiles(dictionary=words) & {letter, "k"} == {letter}


@pytest.mark.parametrize("words", [["a"], ["aa", "ab"], ["qat"], [chr(0x4E00 + n) * 2 for n in range(300)]])
@pytest.mark.parametrize("rules", ["basic", "super"])
def test_any_list_gives_a_board(words, rules):
    (made,) = boggle.generate(dictionary=set(words), dice="list", rules=rules, seed=1)
    assert set("".join(boggle.read(made.board).tiles)) <= {*"".join(words), "u"}


@pytest.mark.compiled
def test_vowels_have_dice_of_their_own():
    words = WordList.of(load_words("words"))
    dice = dice_from(words, [*words.alphabet, "qu"], rules_for("classic"))
    assert [len(die) for die in dice] == [6] * 16
    assert 5 <= sum(set(die) <= set("aeiouy") for die in dice) <= 7


@pytest.mark.compiled
def test_their_boards_are_at_least_as_rich_as_the_editions():
    ours, boxed = (
        [made.words for made in boggle.generate(count=200, seed=1, dice=dice)] for dice in ("list", "edition")
    )
    assert median(ours) >= median(boxed) and min(ours) >= min(boxed)
