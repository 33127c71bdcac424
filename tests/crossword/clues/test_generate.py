"""`generate`: whole puzzles, singly and as a book."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from puzzlecli import InputError, Monitor, crossword
from puzzlecli.crossword.clue_bank import bundled_bank
from puzzlecli.crossword.pages.book import book_pages
from puzzlecli.render.drawing import Group, Text
from puzzlecli.render.page_style import PageStyle
from puzzlecli.render.paper import Paper

pytestmark = [pytest.mark.compiled, pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")]

SQUARE = ["cat", "ore", "wed", "cow", "are", "ted"]  # They fill a 3x3 in one way, and its mirror image.
GENERATE = ("crossword", "generate", "--seed", 1, "--jobs", 1)


def made(theme=None, **options):
    return list(crossword.generate(theme, **{"size": 5, "seed": 1, "jobs": 1, **options}))


@pytest.mark.parametrize(
    ("options", "level"),
    [
        ({"size": 5}, "easy"),
        ({"size": (7, 6), "difficulty": "hard"}, "hard"),
        ({"size": 7, "style": "british"}, "easy"),
    ],
)
def test_a_puzzle_is_fully_clued_and_passes_a_strict_check(options, level):
    (puzzle,) = made(**options)
    assert crossword.check(puzzle, strict=True).findings == [] and puzzle.unclued == []
    assert all(entry.clue in bundled_bank().clues(entry.word.lower())[level] for entry in puzzle.entries)
    assert crossword.read(bytes(puzzle).decode()) == puzzle.document


def test_a_series_repeats_no_clue_while_there_is_another_and_no_puzzles_are_alike():
    puzzles, uses = made(size=3, count=60), Counter()
    for entry in (entry for puzzle in puzzles for entry in puzzle.entries):
        own = [clue for level in bundled_bank().clues(entry.word.lower()).values() for clue in level]
        assert uses[entry.clue] == min(uses[clue] for clue in own)
        uses[entry.clue] += 1
    answers = [{entry.word for entry in puzzle.entries} for puzzle in puzzles]
    assert len(set().union(*answers)) < 6 * 60, "no answer came twice, so nothing was tested"
    assert all(2 * len(one & other) < len(one) for one, other in combinations(answers, 2))
    assert made(size=3, count=2) == puzzles[:2] != made(size=3, count=2, seed=2)


def test_own_clues_come_first_and_let_more_words_in():
    words, own = ["cat", "ore", "wed", "cow", "are", "ted", "zzq"], {"cat": "Purrer", "ore": "Iron ore"}
    (puzzle,) = made(size=3, dictionary=words, sources=["clues", own])
    assert {entry.word: entry.source for entry in puzzle.entries if entry.source != "clues"} == {"CAT": "mapping"}
    words = ["qat", "ore", "wed", "qow", "are", "ted"]
    assert not made(size=3, dictionary=words, timeout=0.2)[0]
    assert made(size=3, dictionary=words, sources={"qat": "Leaf", "qow": "Made up"})[0].unclued == []


def test_the_bank_stays_out_of_another_language():
    own = dict(zip(["pie", "zqx", "jvk", "pzj", "iqv", "exk"], "ABCDEF", strict=True))
    notes = []
    assert made(size=3, dictionary=set(own), sources=own, monitor=Monitor(on_note=notes.append))[0]
    assert "do not look English" in notes[0]
    del own["pie"]
    assert not made(size=3, dictionary={"pie", *own}, sources=own, timeout=0.2)[0]
    assert made(size=3, dictionary={"pie", *own}, sources=[own, "clues"])[0]


@pytest.mark.parametrize(
    "text",
    [
        "zorbs,Rolling balls\n",
        "Entry\tClue\r\nZORBS\tRolling balls\r\n",
        "Clue,Answer\nRolling balls,zorbs\n",
        "Entry,Clue,Notes\nzorbs,Rolling balls,odd; check it\n",
    ],
)
def test_a_theme_entry_brings_its_clue(puzzle, write, text):
    record = puzzle(*GENERATE, "--size", 5, "--theme-from", write("t.csv", text), "--format", "json").record
    assert {"slot": record["theme"][0], "word": "ZORBS", "clue": "Rolling balls", "source": "theme"} in record[
        "entries"
    ]


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ("zorb ball\n", "`zorb ball,Your clue`, and name that file with --theme-from"),
        ("zorb ball,Big ball to ride in\n", "gives it away"),
        ("zorbs,Odd word\nquibs,Odd word\n", "another entry's too"),
        ("zorbs,Kin of 5-Down\n", "not yet numbered"),
    ],
)
def test_a_theme_without_sound_clues_is_refused_at_once(write, theme, cause):
    path = write("t.csv", theme)
    with pytest.raises(InputError, match=cause):
        crossword.generate(theme_from=path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--size", "2x2"], "from 3 to 30"),
        (["--count", 1001], "limit of 1,000"),
        (["--count", 2, "-o", "a.puz"], "holds one puzzle"),
        (["--count", 2, "-o", "a.xd"], "holds one puzzle"),
        (["--count", 2, "--to", "ipuz"], "holds one puzzle"),
        (["--blank"], "for .svg and .pdf"),
        (["--min-score", 99], "no allowed word has a clue"),
    ],
)
def test_refusals(puzzle, options, cause):
    ran = puzzle(*GENERATE, *options)
    assert (ran.code, ran.out) == (2, "") and cause in ran.err


def test_a_count_that_cannot_be_kept_distinct_keeps_what_was_made(puzzle, write):
    words = write("w.txt", "\n".join(SQUARE))
    ran = puzzle(*GENERATE, "--size", 3, "--dict", words, "--count", 3, "-o", "book.json")
    assert ran.code == 2 and "after 1 puzzle of 3" in ran.err and "half of its answers" in ran.err
    assert len(crossword.read(Path("book.json")).clues) == 6


def test_plain_output_is_xd_even_in_a_txt_file(puzzle):
    out = puzzle(*GENERATE, "--size", 4, "--count", 2).out
    puzzle(*GENERATE, "--size", 4, "--count", 2, "-o", "two.txt")
    assert out.count("## Clues") == 2 and Path("two.txt").read_text("utf-8") == out
    assert "a second puzzle starts here" in puzzle("crossword", "check", "two.txt").err


def test_other_seeds_give_other_minis_and_a_series_changes_its_pattern():
    minis = [made(seed=seed)[0].document.grid for seed in range(20)]
    assert len(set(minis)) == 20 and len({grid.cleared() for grid in minis}) > 2
    one, other = (puzzle.document.grid.cleared().cells for puzzle in made(size=9, count=2))
    assert sum(map(str.__ne__, one, other)) >= 9


def test_a_printed_puzzle_has_its_answers_last_unless_it_is_blank(puzzle):
    puzzle(*GENERATE, "--size", 4, "-o", "a.svg"), puzzle(*GENERATE, "--size", 4, "--blank", "-o", "b.svg")
    first, _, second = Path("a.svg").read_text("utf-8").partition("Solution")
    assert ">E<" not in first and ">E<" in second and ">E<" not in Path("b.svg").read_text("utf-8")


def texts_on(shapes, x=0.0, y=0.0):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts_on(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Text):
            yield shape.text, x + shape.x, y + shape.y


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("size", [5, 9])
def test_a_book_has_every_clue_within_its_pages_and_then_the_answers(paper, size):
    (puzzle,) = made(size=size, title="Break")
    pages = [list(texts_on(page.shapes)) for page in book_pages([puzzle.document] * 7, PageStyle(paper))]
    assert all(30 < x < paper.size[0] - 30 and 30 < y < paper.size[1] - 20 for page in pages for _, x, y in page)
    front, _, back = "".join(text for page in pages for text, _, _ in page).replace(" ", "").partition("Answers")
    assert (
        front.startswith("Break7crosswords") and back.count("".join(puzzle.document.grid.rows()).replace("#", "")) == 7
    )
    assert all(front.count(entry.clue.replace(" ", "")) >= 7 for entry in puzzle.entries)
