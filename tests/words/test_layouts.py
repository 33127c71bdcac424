"""Lists with definitions, counts or reasons, and the lists of phrases that must not be taken for them."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import DLB, Crossword, InputError, InputWarning, MyDictionary, limits, load_words
from puzzlecli.words.parsing import parse_list
from puzzlecli.words.reading import read_exclusions

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*as a title")

MEANINGS = {"aa": "rough, cindery lava", "rain": "water from clouds; wet", "silk": "a cloth", "tail": "the end of it"}


def parsed(text, **options):
    return dict(parse_list(text.encode(), "list.txt", **options))


@pytest.mark.parametrize("title", ["", "Club list (2019), 4 words with definitions\n\n"])
@pytest.mark.parametrize("join_phrases", [True, False])
@pytest.mark.parametrize(
    "line",
    ["{up} {text} [n -S]", "{up} {text}", "{up}\t{text}", "{word}: {text}", "{word} - {text}", '{word},"{text}"'],
)
def test_a_definition_is_left_out(line, join_phrases, title):
    text = "".join(line.format(word=word, up=word.upper(), text=text) + "\n" for word, text in MEANINGS.items())
    with pytest.warns(InputWarning, match="as its definition"):
        assert parsed(title + text, join_phrases=join_phrases) == dict.fromkeys(MEANINGS, 50)


def test_a_phrase_keeps_its_words_before_a_tab_and_a_header_is_no_entry():
    with pytest.warns(InputWarning, match="as its definition"):
        assert list(parsed("word\tclue\nice cream\tA cold sweet\nrain\tWet weather\n")) == ["icecream", "rain"]


@pytest.mark.parametrize(
    "phrases",
    [
        ["ICE CREAM", "Once in a blue moon", "Easy as pie", "over the top", "New York"],
        ["ICE CREAM", "NEW YORK", "EASY AS PIE"],
        ["TV show", "US Open", "UN envoy"],
        ["A cappella", "I told you so", "A lot of it"],
        ["cat", "dog", "NASA pilot", "fish"],
    ],
)
def test_a_list_of_phrases_stays_one(phrases):
    assert set(parsed("\n".join(phrases))) == {phrase.replace(" ", "").lower() for phrase in phrases}


def test_long_lines_that_could_be_either_draw_a_warning():
    with pytest.warns(InputWarning, match="read each line as one phrase; if it is a word and its definition"):
        parsed("rain water that falls from the clouds\nsilk a cloth that is made from cocoons\n")


@pytest.mark.parametrize("line", ["{0} {1}", "{0}  {1:,}", "{1:7} {0}", "{1}\t{0}", "{1},{0}", "{0}\t{1}"])
def test_a_count_is_the_score(line):
    counts = {"water": 90210, "ice cream": 7140, "lantern": 88}
    text = "".join(line.format(*entry) + "\n" for entry in counts.items())
    assert parsed(text) == {"water": 90210, "icecream": 7140, "lantern": 88}


def test_a_comma_in_a_score_is_told_from_a_third_field_by_the_other_lines():
    assert parsed("rain,1,000\n") == {"rain": 1000}
    assert parsed("rain,1,500\nsilk,20\n") == {"rain": 1500, "silk": 20}
    assert parsed("rain,1,500\nsilk,20,7\n") == {"rain": 1, "silk": 20}


@pytest.mark.parametrize("line", ["{1}. {0}", "{1}) {0}", "{1}\t{0}"])
def test_line_numbers_are_not_counts(line):
    assert parsed("\n".join(line.format(word, n) for n, word in enumerate(MEANINGS, 1))) == dict.fromkeys(MEANINGS, 50)


@given(st.lists(st.integers(0, 10**15) | st.integers(10**9, 10**9 + 3), min_size=1, max_size=20), st.randoms())
def test_counts_past_the_limit_are_scaled_in_order(counts, rng: random.Random):
    counts = {"w" + "a" * n: count for n, count in enumerate([*counts, limits.SCORE + 1])}
    lines = [f"{word}\t{count}\n" for word, count in counts.items()]
    rng.shuffle(lines)
    with pytest.warns(InputWarning, match="within that limit, in the same order"):
        scores = parsed("".join(lines))
    assert all((counts[a] < counts[b]) == (scores[a] < scores[b]) for a in counts for b in counts)
    assert max(scores.values()) == limits.SCORE


@pytest.mark.parametrize("first", ["yes, sir", "cat;high"])
def test_a_first_line_never_vanishes_silently(first):
    with pytest.warns(InputWarning, match=f'line 1: skipped "{first}"'):
        assert list(parsed(f"{first}\nrain\nsilk\n")) == ["rain", "silk"]


@pytest.mark.parametrize(
    "line",
    [
        "scum",
        "SCUM;10",
        "scum,too rude",
        "scum, too rude",
        "scum # rude",
        "scum#rude",
        "scum\trude",
        "scum (rude)",
        "scum: rude",
        "scum - rude",
        '"scum","rude"',
    ],
)
@pytest.mark.parametrize("others", ["", "ugly\nice cream\n# fine\n"])
def test_an_exclusion_may_give_its_reason(write, line, others, recwarn):
    excluded = read_exclusions(write("no.txt", f"{line}\n{others}"), False)
    assert excluded >= {"scum", *(["ugly", "icecream"] if others else [])}
    assert not excluded & {"rude", "fine", "ice"}


def test_only_the_letters_that_are_kept_keep_their_accents(write):
    path = write("list.txt", "Cañón\naño\n")
    assert list(load_words(path, keep_letters="Ñ")) == ["año", "cañon"]
    assert list(load_words(path, keep_letters="n\u0303, ó")) == ["año", "cañón"]
    with pytest.raises(InputError, match=r"--keep-letters: .* is not a run of letters"):
        load_words(path, keep_letters="ñ1")


def test_an_open_file_is_a_collection_of_words(write):
    path = write("list.txt", "cat\r\n\ncot \n")
    for kind in (DLB, MyDictionary):
        with open(path, newline="") as lines:
            assert list(kind(lines)) == ["cat", "cot"]
    with open(path) as lines:
        assert Crossword(lines, "C.T").count().fills == 2
