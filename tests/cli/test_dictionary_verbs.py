import pytest


@pytest.fixture
def ask(puzzle, write):
    words = write("few.txt", "cat;60\ncot\ncut;20\ncats\nice cream;70\ncafé\nкот\nr2d2\n" + "a" * 200 + ";1\n")
    return lambda *arguments: puzzle("dict", *arguments, "--dict", words.name)


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("c?t", "cat cot cut"),
        ("C.T*", "cat cats cot cut"),
        ("c[ao]?", "cat cot"),
        ("c[^a]t", "cot cut"),
        ("c[a-o]_", "cat cot"),
        ("Ice cr?am", "icecream"),
        ("*é", "cafe"),
        ("К?Т", "кот"),
    ],
)
def test_search_lists_the_best_first(ask, pattern, words):
    assert [word for word, _ in ask("search", pattern).fields] == words.split()


def test_search_sorts_filters_and_limits(ask):
    assert ask("search", "c*", "--sort", "word", "--limit", 2).out == "cafe\t50\ncat\t60\n"
    assert ask("search", "*", "--sort", "length", "--min-score", 55).out == "icecream\t70\ncat\t60\n"
    record = ask("search", "c?t", "--limit", 1, "--format", "json").record
    assert record == {
        "status": "solved",
        "pattern": "c?t",
        "matches": 3,
        "words": [{"word": "cat", "text": "cat", "score": 60}],
    }


def test_no_match_is_exit_1_however_many_stars(ask):
    assert ask("search", "*a" * 40 + "b")[:2] == (1, "")


@pytest.mark.parametrize("pattern", ["", "c[at", "c[]t", "c[z-a]t", "c(a)t", "[^]"])
def test_a_bad_pattern_is_an_error(ask, pattern):
    ran = ask("search", pattern)
    assert ran.code == 2
    assert "pattern" in ran.err


def test_lookup_reads_its_text_as_a_list_is_read(ask):
    assert ask("lookup", "Ice cream", "CAFÉ", "ca", "dog").out == "Ice cream\t2\nCAFÉ\t2\nca\t1\ndog\t0\n"


def test_info_counts_words_and_skipped_lines(ask):
    record = ask("info", "--format", "json").record
    assert (record["words"], record["skipped"]) == (8, {"digits": 1})
    assert record["lengths"] == {"3": 4, "4": 2, "8": 1, "200": 1}
    assert record["scores"] == {"1": 1, "20": 1, "50": 4, "60": 1, "70": 1}
    assert list(record["bundled"]) == ["words", "crossword", "british"]
    assert ["skipped", "digits", "1"] in ask("info").fields


def test_info_groups_many_scores_by_tens(puzzle, write):
    words = write("many.txt", "".join(f"{'a' * length};{length}\n" for length in range(1, 26)))
    bands = [row[1:] for row in puzzle("dict", "info", "--dict", words).fields if row[0] == "score"]
    assert bands == [["0-9", "9"], ["10-19", "10"], ["20-29", "6"]]


def test_the_terminal_views_lose_nothing(ask):
    assert ask("search", "*", "--format", "rich").out.replace("\n", "").count("a" * 200) == 1
    assert "cat 60   cot 50   cut 20" in ask("search", "c?t", "--format", "rich").out
    assert "few.txt: 8 words" in ask("info", "--format", "rich").out
    assert ask("lookup", "[red]", "--format", "rich").out.startswith("[red]  0")
