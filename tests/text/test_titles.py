"""The one rule for titles."""

import pytest

from puzzlecli import InputError, InputWarning
from puzzlecli.text.rows import filled_lines
from puzzlecli.text.titles import Fit, count_titles

pytestmark = pytest.mark.filterwarnings("error")


def titles(text, fit):
    return count_titles(filled_lines(text), lambda line: fit if line.number == 1 else Fit.DATA, "f")


@pytest.mark.parametrize(
    ("text", "fit"), [("T\na\nb", Fit.NOT_DATA), ("T\n\na\nb", Fit.DOUBTFUL), ("T\n\n\na\n\nb", Fit.PLAUSIBLE)]
)
def test_a_line_that_cannot_be_data_or_is_set_apart_is_skipped_with_a_note(text, fit):
    with pytest.warns(InputWarning, match='f, line 1: skipped "T" as a title'):
        assert titles(text, fit) == 1


@pytest.mark.parametrize(
    ("text", "fit"),
    [("T\n\na\nb", Fit.DATA), ("T\na\nb", Fit.PLAUSIBLE), ("T\n\na\n\nb", Fit.PLAUSIBLE), ("T", Fit.NOT_DATA)],
    ids=["just like the data", "not set apart", "double-spaced throughout", "the last line"],
)
def test_other_lines_are_data(text, fit):
    assert titles(text, fit) == 0


def test_a_line_that_may_be_either_is_refused_with_advice():
    with pytest.raises(InputError, match='f, line 1: "T" may be a title or data: leave a blank line below a title'):
        titles("T\na\nb", Fit.DOUBTFUL)


READERS = {
    "boggle": (["boggle", "--grid"], "rwkb\ntasl\nytik\neaan\n", "rwkb x"),
    "crossword": (["crossword", "convert", "--grid"], "CAT\nORE\nWED\n", "CAT X"),
    "kakuro": (["kakuro", "--constraints"], "\\ \\ \\\n\\4 1 _\n", None),
    "letter points": (
        ["crossword", "--grid", "given3", "--objective", "letters", "--letter-points"],
        "A 7\nE 9\n",
        None,
    ),
    "word list": (["dict", "search", "*", "--dict"], "rain;60\nsilk;20\n", None),
}


@pytest.mark.parametrize("title", ["Puzzle of the day: 25 December\n", "My first one\n", "Monday\n\n", "week two\n\n"])
@pytest.mark.parametrize("reader", READERS)
def test_every_reader_skips_the_same_titles(puzzle, write, reader, title):
    arguments, text, _ = READERS[reader]
    clean, titled = (puzzle(*arguments, write("f.txt", content)) for content in (text, title + text))
    assert (titled.code, titled.out) == (0, clean.out)
    assert "line 1: skipped" in titled.err


@pytest.mark.parametrize("reader", ["boggle", "crossword"])
def test_a_doubtful_row_is_refused_until_it_is_marked_as_a_title(puzzle, write, reader):
    arguments, text, doubtful = READERS[reader]
    refused = puzzle(*arguments, write("f.txt", f"{doubtful}\n{text}"))
    assert refused.code == 2 and f'line 1: "{doubtful}" may be a title' in refused.err
    assert puzzle(*arguments, write("f.txt", f"{doubtful}\n\n{text}")).code == 0
