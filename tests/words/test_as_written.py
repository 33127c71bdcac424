"""A list's letters and numbers mean what its author meant."""

import random

import pytest
from snowballstemmer import stemmer

from puzzlecli import InputError, bundled, words
from puzzlecli.words.roots import SortedLines

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "año ano bär år cafe garcon"),
        ({"keep_accents": False}, "ano bar ar cafe garcon"),
        ({"keep_accents": True}, "año ano bär år café garçon"),
        ({"keep_letters": "ç"}, "ano bar ar cafe garçon"),
    ],
)
def test_an_alphabets_own_letters_stay(write, options, expected):
    assert set(words.read(write("list", "año\nano\nBär\når\ncafé\ngarçon\n"), **options)) == set(expected.split())


@pytest.mark.parametrize(("floor", "count"), [(5, 4), (50, 3), (61, 2), (1_000_002, 1), (10**9 + 1, 0)])
def test_a_floor_applies_to_the_numbers_as_written(write, floor, count):
    path = write("list", "the;1000000000\ncat;1000001\ndog;60\nemu;5\n")
    assert list(words.search("*", dictionary=path, min_score=floor).words) == ["the", "cat", "dog", "emu"][:count]


@pytest.mark.parametrize(("last", "is_word"), [("Total;30", False), ("total,30", False), ("total;50", True)])
def test_a_total_row_is_no_word(write, last, is_word):
    assert ("total" in words.read(write("list", f"cat;10\ndog;20\n{last}\n"))) == is_word


@pytest.mark.parametrize(("text", "codec"), [("кот\nсобака\nдом\n", "cp1251"), ("γάτα\nσκύλος\n", "cp1253")])
def test_another_code_page_is_refused_by_name(write, text, codec):
    with pytest.raises(InputError, match=f"Windows-{codec[2:]}"):
        words.read(write("list", text.encode(codec)))
    assert len(words.read(write("list", "été\ncréée\nmääräys\n".encode("cp1252")))) == 3


def test_a_python_list_of_words_is_words(write):
    assert set(words.read(["rain", "tail"])) == {"rain", "tail"}
    assert set(words.read([str(write("a.txt", "cat\n")), str(write("b.txt", "dog\n"))])) == {"cat", "dog"}


def test_the_stemmer_is_the_one_that_built_the_roots():
    rows = (line.split("\t") for line in bundled.roots_table().read_text().splitlines())
    stem = stemmer("english").stemWord  # A word has a line only where its root is not its own stem.
    assert [entry for entry, parts, roots in rows if parts == entry and roots == stem(entry)] == []
    assert [stem(word) for word in ("evening", "paste", "university")] == ["evening", "paste", "universiti"]


def test_a_sorted_file_is_searched_as_a_dict_is(write):
    rng = random.Random(0)
    keys = ["".join(rng.choices("abc", k=rng.randint(1, 9))) for _ in range(3000)]
    table = {key: str(number) for number, key in enumerate(sorted(keys[::2]))}
    lines = SortedLines(write("table", "".join(f"{key};{value}\n" for key, value in table.items())).read_bytes(), b";")
    prefixes = {key[:end] for key in table for end in range(10)}
    assert [(lines.rest(key), lines.has_prefix(key)) for key in keys] == [
        (table.get(key), key in prefixes) for key in keys
    ]
