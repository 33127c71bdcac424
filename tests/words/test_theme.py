"""`dict theme`, and `dict search` by a regular expression or a length."""

import re
from itertools import product
from random import Random

import pytest

from puzzlecli import InputError, limits, words

PHRASES = "k-pop album;60\nOpal ring;70\ndrop a line;50\nsnow day;60\nsnow ball;55\nday trip;40\nfoot traffic;70\n"
PHRASES += "football;60\nballast;60\nlast call;50\nast ring;50\nballpark;30\npark bench;70\nice cream cone;60\n"


def found(**options):
    return [(entry.text, entry.link) for entry in words.theme(**options).entries]


def test_a_hidden_word_spans_a_break_of_the_users_list(write):
    mine = write("mine.txt", PHRASES)
    assert found(hidden=["Opal", "icecream"], dictionary=mine) == [("k pop album", "opal"), ("drop a line", "opal")]
    assert found(hidden="opal", dictionary={"top alto": 5, "opal": 9}) == [("top alto", "opal")]


def test_a_list_without_spaces_has_the_bundled_breaks_or_else_guessed_ones():
    mine = {"whiteasasheet": 50, "teapot": 50, "steam": 50, "fasteatingcontest": 50}
    assert [text for text, _ in found(hidden="tea", dictionary=mine)] == ["white as a sheet", "fast eating contest"]


def test_a_partner_makes_a_real_entry_that_is_no_weaker_than_the_phrase(write):
    expected = [("snow day", "snow ball"), ("foot traffic", "football")]
    assert found(with_="ball", dictionary=write("mine.txt", PHRASES)) == expected


@pytest.mark.parametrize(("old", "new"), [("", "a"), ("b", ""), ("a", "b"), ("ab", "c"), ("c", "aa")])
def test_changes_are_those_of_a_naive_search(old, new):
    random = Random(old + new)
    scores = {"".join(random.choices("abc", k=random.randint(2, 5))): random.randrange(99) for _ in range(150)}

    def is_joined(before, after):
        singles = (before[:at] + new + before[at + len(old) :] for at in range(9) if before.startswith(old, at))
        longer, shorter, source, target = (
            (new, old, after, before) if len(new) >= len(old) else (old, new, before, after)
        )
        return after in singles or (longer in source and source.replace(longer, shorter) == target)

    entries = words.theme(change=f"{old}:{new}", dictionary=scores).entries
    pairs = sorted((entry.link.replace(" ", ""), entry.word) for entry in entries)
    assert pairs == [pair for pair in product(sorted(scores), repeat=2) if is_joined(*pair)] != []
    assert entries == sorted(entries, key=lambda entry: (len(entry.word), -entry.score))


def test_the_command_groups_limits_and_shows_what_is_hidden(puzzle, write):
    command = ("dict", "theme", "--dict", write("mine.txt", PHRASES), "--hidden", "opal", "wda")
    assert puzzle(*command, "--limit", 1).fields == [["snow day", "7", "60", "wda"], ["k pop album", "9", "60", "opal"]]
    assert "k pOP ALbum" in puzzle(*command, "--format", "rich").out
    entry = puzzle(*command, "--length", "8-", "--min-score", 55, "--format", "json").record["entries"]
    assert entry == [{"word": "kpopalbum", "text": "k pop album", "length": 9, "score": 60, "hidden": "opal"}]
    assert puzzle(*command, "--length", 20).code == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "give one of"),
        ({"hidden": "a", "change": ":r"}, "give one of"),
        ({"hidden": "r2d2"}, "not a run of letters"),
        ({"with_": ["a"] * 101}, "limit of 100"),
        *[({"change": change}, "not a change") for change in ["r", ":", "a:a", "a:b:c", "1:2"]],
        *[({"change": ":r", "length": length}, "not a length") for length in ["x", "9-3", "-", "0", "3 4"]],
    ],
)
def test_theme_refusals(options, cause):
    with pytest.raises(InputError, match=cause):
        words.theme(**options)


@pytest.mark.parametrize("expression", ["^ice.*m$", r"(.)\1.*(.)\2", "Q(?!u)", "^[^aeiouy]+$"])
def test_a_regular_expression_finds_what_pythons_own_does(expression):
    listed = words.read("words")
    expected = [word for word in listed if 4 <= len(word) <= 6 and re.search(expression, word, re.IGNORECASE)]
    assert list(words.search(regex=expression, length="4-6", sort="word", dictionary=listed).words) == expected


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("(", "not a regular"),
        ("(?R)", "not a regular"),
        ("a" * 501, "500"),
        ("(a{999}){999}", "product"),
        (r"(.*)*\1\1z", "ran past"),
    ],
)
def test_a_bad_or_runaway_expression_is_refused(monkeypatch, expression, cause):
    monkeypatch.setattr(limits, "REGEX_SECONDS", 0.05)
    with pytest.raises(InputError, match=cause):
        words.search(regex=expression, dictionary={"z" + "a" * 60: 50})
