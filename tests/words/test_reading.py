"""Word lists as people bring them."""

import gzip
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlecli import InputError, InputWarning, limits, load_words
from puzzlecli.words.parsing import parse_list
from puzzlecli.words.reading import read_lists
from puzzlecli.words.wordlist import WordList

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*read as (UTF|Windows)")

PLAIN = "rain\nsilk\ntail\n"
SCORED = "rain;60\nsilk;20\ntail;50\n"
CLEAN = {PLAIN: {"rain": 50, "silk": 50, "tail": 50}, SCORED: {"rain": 60, "silk": 20, "tail": 50}}
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "dos end of file": lambda text: text.replace("\n", "\r\n") + "\x1a",
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "gzipped utf-16": lambda text: gzip.compress(text.encode("utf-16")),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "padded": lambda text: " " + text.replace("\n", " \t\n\u00a0"),
    "upper case": str.upper,
    "unsorted and repeated": lambda text: "".join(reversed(text.splitlines(keepends=True))) + text,
    "commas": lambda text: text.replace(";", ","),
    "tabs": lambda text: text.replace(";", "\t"),
    "quotes": lambda text: "".join('"' + line.replace(";", '","') + '"\n' for line in text.split()),
    "curly quotes": lambda text: "".join(
        "\u201c" + line.replace(";", "\u201d;\u201c") + "\u201d\n" for line in text.split()
    ),
    "empty columns and rows": lambda text: text.replace("\n", ";;\n;;\n"),
    "comments": lambda text: "# mine; 2,000 words\n" + text + "  #cat;50\n",
    "header": lambda text: "Word,Score\n" + text,
}


def parsed(text, **options):
    return parse_list(text.encode(), "list.txt", **options)


@pytest.mark.parametrize("text", CLEAN, ids=["plain", "scored"])
@pytest.mark.parametrize("way", SAVED)
def test_any_way_of_saving_gives_the_clean_list(write, text, way):
    words = load_words(write("list.txt", SAVED[way](text)))
    assert list(words.items()) == list(CLEAN[text].items())
    assert set(words.skipped) <= {"a header"}


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("rain;60;falls in Spain, mainly", 60),
        ("rain,60,7", 60),
        ("rain\t60\ta clue; or two", 60),
        ("rain;", 50),
        ("rain;0", 0),
        ("rain;+60", 60),
        ("rain;-5", -5),
        ("rain;\u20135", -5),
        ("rain;59.6", 60),
        ("rain;59,6", 60),
        ("rain;1000000", 1_000_000),
        *((f"rain{score}", 1000) for score in (";1,000", "\t1 000", ',"1,000"', ";1,000.2")),
        ("rain;1.000.000", 1_000_000),
        ("rain;60 # wet", 60),
    ],
)
def test_scores(line, score):
    assert dict(parsed(f"cat;1\n{line}\n")) == {"cat": 1, "rain": score}


@pytest.mark.parametrize("text", CLEAN, ids=["plain", "scored"])
@pytest.mark.parametrize("title", ["My word list\n\n", "Words for Friday: 25 December\n", "Words:\n", "Vocabulary\n\n"])
def test_a_title_is_skipped_and_mentioned(text, title):
    with pytest.warns(InputWarning, match="list.txt, line 1: skipped .* as a title"):
        assert dict(parsed(title + text)) == CLEAN[text]


def test_a_first_line_that_could_be_an_entry_is_one():
    assert list(parsed("word\nrain\n")) == ["rain", "word"]
    assert list(parsed("ice cream\nrain\n")) == ["icecream", "rain"]


def test_a_phrase_above_many_single_words_is_a_title_only_if_it_cannot_be_an_entry():
    singles = "".join(f"{letter * 3}\n" for letter in "abcdefghijklmnopqrstuvwxyz")
    for title, join_phrases in [
        ("My words\n", True),
        ("week 12\n", True),
        ("my words\n\n", True),
        ("my words\n", False),
    ]:
        with pytest.warns(InputWarning, match="as a title"):
            assert len(parsed(title + singles, join_phrases=join_phrases)) == 26
    with pytest.raises(InputError, match=r'line 1: "ice cream" may be a title or data: leave a blank line'):
        parsed("ice cream\n" + singles)
    assert "cat" in parsed("cat\n\n" + singles)


@pytest.mark.parametrize(
    "text",
    [
        "Score,Word\n60,rain\n",
        'id;"Answer";note;Rating\n1;rain;"wet; cold";60\n',
        ",,rain,60\n",
        "\tword\tscore\n\train\t60",
    ],
)
def test_a_header_or_a_margin_moves_the_columns(text):
    assert dict(parsed(text)) == {"rain": 60}


def test_crosswords_join_phrases_and_boggle_skips_them():
    text = "rain\nice cream;60\nit\u2019s\nX\u2013ray\nyes, sir;20\n"
    assert dict(parsed(text)) == {"icecream": 60, "its": 50, "rain": 50, "xray": 50, "yessir": 20}
    strict = parsed(text, join_phrases=False)
    assert (list(strict), strict.skipped) == (["rain"], {"spaces or punctuation": 4})


def test_skipped_lines_are_counted_by_reason():
    with pytest.warns(InputWarning, match='line 6: skipped "cat;high"'):
        words = parsed("rain\nr2d2\nh\u2082o\n???\nbe\x07ll\ncat;high\ndog;low\n")
    assert list(words) == ["rain"]
    assert words.skipped == {"digits": 2, "no letters": 1, "control characters": 1, "a score that is not a number": 2}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_latin_accents_fold_unless_kept(write, encoding):
    path = write("list.txt", "Café\nFuß\nŒuf\n".encode(encoding))
    assert list(load_words(path)) == ["cafe", "fuss", "oeuf"]
    assert list(load_words(path, keep_accents=True)) == ["café", "fuß", "œuf"]


def test_an_accent_may_be_a_character_of_its_own():
    assert (list(parsed("cafe\u0301\n")), list(parsed("cafe\u0301\n", keep_accents=True))) == (["cafe"], ["café"])


def test_other_alphabets_stay_as_they_are():
    russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
    assert parsed("\n".join(russian.upper())).alphabet == "".join(sorted(russian))
    assert list(parsed("Ёж\nЙод\nहिंदी\n")) == ["йод", "ёж", "हिंदी"]


@pytest.mark.parametrize("name", ["en.dic", "stems.txt"])
def test_a_hunspell_file_gives_its_stems(write, name):
    with pytest.warns(InputWarning, match="inflections are missing"):
        assert list(load_words(write(name, "3\nrain/SDG\nsilk\ntail/M po:noun\n"))) == PLAIN.split()


def test_the_later_score_wins(write):
    first, second = write("a.txt", "cat;10\ndog;20\ndog;25\nr2d2\n"), write("b.txt", "cat;90\nant\nc3po\n")
    words = read_lists([str(first), str(second)])
    assert (dict(words), words.skipped) == ({"ant": 50, "cat": 90, "dog": 25}, {"digits": 2})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "has no words"),
        ("\n# nothing\n", "has no words"),
        ("rain50\nsilk20\n", "a score goes after a semicolon"),
        (b"rain\n\x00\x01\x02\x7f\x80" * 9, "line 2: is not text"),
        (PLAIN.encode("utf-16-be"), "UTF-16 with a byte-order mark"),
        (gzip.compress(PLAIN.encode(), mtime=0)[:-6], "damaged gzip"),
        ("cat\nrain;-1000001\n", "line 2: the score -1000001 is past the limit"),
        ("cat\n\n" + "a" * (limits.WORD_LETTERS + 1), "line 3: a word is longer than the limit"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_refusal_names_the_file_and_the_cause(write, content, cause):
    with pytest.raises(InputError, match=f"list.txt.*{cause}"):
        load_words(write("list.txt", content))


@pytest.mark.parametrize("limit", ["WORD_LIST_BYTES", "WORD_LIST_LINES"])
def test_limits_apply_after_unpacking(write, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(InputError, match="limit"):
        load_words(write("list.gz", gzip.compress(b"cat\n" * 1001)))


def test_a_path_comes_before_a_bundled_name(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("words", "cat\n")
    assert list(load_words("words")) == ["cat"]
    with pytest.raises(InputError, match=r"nowhere: no such file, nor a bundled one \(words, crossword, british\)"):
        load_words("nowhere")


ENTRIES = st.lists(st.tuples(st.text("abzя字", min_size=1, max_size=7), st.integers(-5, 100)))


@given(ENTRIES)
def test_a_list_is_sorted_and_each_word_has_its_last_score(entries):
    words = parsed("".join(f"{word.upper()};{score}\n" for word, score in entries))
    assert list(words.items()) == sorted(dict(entries).items())
    assert all(words[word.upper()] == score for word, score in dict(entries).items())
    assert (words.get("c"), words.get(5), pickle.loads(pickle.dumps(words))) == (None, None, words)


def test_a_long_list_with_long_shared_prefixes_and_many_repeats():
    rng = random.Random(3)
    entries = [("a" * rng.randrange(13) + "".join(rng.choices("abя", k=3)), score) for score in range(3000)]
    words = parsed("".join(f"{word};{score}\n" for word, score in entries))
    assert list(words.items()) == sorted(dict(entries).items())


@given(ENTRIES, st.sets(st.integers(1, 7)), st.integers(-9, 100), st.sampled_from(["ab", "aя字", "abzя字"]))
def test_selecting_equals_filtering(entries, lengths, floor, letters):
    scores = dict(entries)
    wanted = {w: s for w, s in scores.items() if len(w) in lengths and s >= floor and set(w) <= set(letters)}
    words = WordList.of(scores)
    assert dict(words.select(lengths=lengths, min_score=floor, letters=letters)) == wanted
    assert set(words.without(wanted)) == scores.keys() - wanted.keys()
    assert words.alphabet == "".join(sorted(set("".join(scores))))
