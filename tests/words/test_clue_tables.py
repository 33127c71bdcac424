"""Tables of words and clues, as people type them and as spreadsheets save them."""

import pytest

from puzzlecli.words.clue_table.reader import WHOLE_LINES, Table

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")

PAIRS = [
    ("river", "It flows, and has banks"),
    ("flood plain", "Flat land"),
    ("t-shirt", "Light top"),
    ("dam", "A wall"),
]
WORDS = [(word, "") for word, _ in PAIRS]


def pairs_in(text, wanted=None):
    return [row[1:] for row in Table([text], "t").rows(wanted)]


def written(form):
    return "".join(form.format(n=number, word=word, clue=clue) + "\n" for number, (word, clue) in enumerate(PAIRS, 1))


@pytest.mark.parametrize("title", ["", "Rivers\n", "Unit 4: Rivers\n\n", "# Rivers\n"])
@pytest.mark.parametrize(
    "form",
    [
        *(f"{{word}}{mark}{{clue}}" for mark in [",", ", ", ";", "\t", "|", " - ", " – ", "—", ": ", " = ", "    "]),
        *['"{word}","{clue}"', '{word},"{clue}",,', ',{word},"{clue}"', '{n},{word},"{clue}"', "{word};50;{clue}"],
        *[
            "{n}. {word} - {clue}",
            "{n}) {word}: {clue}",
            "{n} {word}, {clue}",
            "• {word} - {clue}",
            "{n}.\t{word}\t{clue}",
        ],
        *["{word}\tnoun\t{clue}", "| {word} | {clue} |", "{word},{clue}\n"],
    ],
)
def test_a_word_and_its_clue(title, form):
    assert pairs_in(title + written(form)) == PAIRS


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Word,Clue", "{word},{clue}"),
        ("Rivers,\n,\nterm;definition", "{word};{clue}"),
        ("Clue,Answer", '"{clue}",{word}'),
        ("#,Spelling word,Level,Hint", '{n},{word},easy,"{clue}"'),
        ("Palabra\tPista", "{word}\t{clue}"),
        ("English,Meaning", "{word},{clue}"),
        ("| Word | Clue |\n|---|---|", "| {word} | {clue} |"),
        ("sep=;", "{word};{clue}"),
        ("pubid\tyear\tanswer\tclue", "pub\t2001\t{word}\t{clue}"),
        ("", "{word} {clue}"),
    ],
)
def test_headers(header, form):
    assert pairs_in(f"{header}\n{written(form)}") == PAIRS


@pytest.mark.parametrize("title", ["", "Spelling words\n", "Words\n", "Rivers\n\n", "Week 3:\n"])
@pytest.mark.parametrize("form", ["{word}", "{word},", "{n}. {word}", "- {word}", '"{word}"', "{n},{word}"])
def test_bare_words(title, form):
    assert pairs_in(title + written(form)) == WORDS


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("cat, dog, ice cream", [("cat", ""), ("dog", ""), ("ice cream", "")]),
        ("cat dog owl", [("cat", ""), ("dog", ""), ("owl", "")]),
        ("cat\nA small pet\ndog\nIt barks, at night", [("cat", "A small pet"), ("dog", "It barks, at night")]),
        ("CAT a pet\nICE CREAM cold treat", [("CAT", "a pet"), ("ICE CREAM", "cold treat")]),
        ("cat-a small pet\ndog-it barks", [("cat", "a small pet"), ("dog", "it barks")]),
        ("A small furry pet,cat\nIt barks at night,dog", [("cat", "A small furry pet"), ("dog", "It barks at night")]),
        ("cat,A pet, small, furry\ndog,Barks, bites", [("cat", "A pet, small, furry"), ("dog", "Barks, bites")]),
        ("cat - A pet\ndog: Barks, bites", [("cat", "A pet"), ("dog", "Barks, bites")]),
        ("yes, sir;Reply\ncat;Pet, small", [("yes, sir", "Reply"), ("cat", "Pet, small")]),
        ('cat,"Says\n""meow"""\ndog,"Hi," it barks', [("cat", 'Says "meow"'), ("dog", '"Hi," it barks')]),
        ('cat,"Stray quote\ndog,Barks', [("cat", '"Stray quote'), ("dog", "Barks")]),
        ('pubid\tyear\tanswer\tclue\np\t1999\tHI\t"Greetings!"', [("HI", '"Greetings!"')]),
        ("word,Unit of speech\nclue,Hint", [("word", "Unit of speech"), ("clue", "Hint")]),
        ('cat,"A\tpet"\ndog,It\tbarks\nowl,Hoots', [("cat", "A pet"), ("dog", "It barks"), ("owl", "Hoots")]),
        ("doce,12\nonce,11", [("doce", "12"), ("once", "11")]),
        ("Statue of Liberty\nGolden Gate Bridge", [("Statue of Liberty", ""), ("Golden Gate Bridge", "")]),
        ("Paris\ncat\ndog", [("Paris", ""), ("cat", ""), ("dog", "")]),
        ("cat\ndog,Barks\nowl,Hoots", [("cat", ""), ("dog", "Barks"), ("owl", "Hoots")]),
    ],
)
def test_other_layouts(text, pairs):
    assert pairs_in(text) == pairs


def test_a_title_is_kept_and_noted():
    with pytest.warns(UserWarning, match='t, line 1: skipped "Title: Rivers," as a title'):
        assert Table(["Title: Rivers,\nWord,Clue\ndam,A wall\n"], "t").title == "Rivers"


@pytest.mark.parametrize("form", ["{word},{clue}", '"{word}";"{clue}"', "{n}\t{word}\t{clue}", '{n},{word},"{clue}\n"'])
def test_passing_over_unwanted_rows_loses_no_wanted_one(form):
    text = written(form) * WHOLE_LINES
    every, some = pairs_in(text), pairs_in(text, {"dam", "floodplain"})
    assert every == PAIRS * WHOLE_LINES
    assert [some.count(PAIRS[1]), some.count(PAIRS[3])] == [WHOLE_LINES] * 2 and set(some) <= set(PAIRS)
