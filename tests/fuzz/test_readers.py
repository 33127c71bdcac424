"""Each reader by itself, which is many times quicker than through a command. What is read must also be writable."""

import random
from contextlib import contextmanager, suppress

import pytest
from hypothesis import note

from puzzlecli import InputError, Trie
from puzzlecli.boggle import verify
from puzzlecli.boggle.formats.answers import read_played
from puzzlecli.boggle.formats.files import read_boards
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import Board
from puzzlecli.crossword.design.theme import read_theme
from puzzlecli.crossword.formats import read_document
from puzzlecli.crossword.formats.points import parse_points
from puzzlecli.crossword.formats.writing import WRITERS
from puzzlecli.crossword.freeform.word_list import read_list
from puzzlecli.kakuro.formats import BadPuzzle, Form
from puzzlecli.kakuro.formats.answers import read_answer
from puzzlecli.kakuro.formats.reading import PuzzleFile
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.verifier import broken_rules
from puzzlecli.text.decoding import decode
from puzzlecli.text.files import Source
from puzzlecli.text.letters import is_word
from puzzlecli.text.rows import filled_lines
from puzzlecli.words.parsing import parse_list
from puzzlecli.words.patterns import matching
from tests.fuzz.damage import damaged
from tests.fuzz.samples import Samples
from tests.kakuro.cases import PZPRV3, SAMPLE, SAMPLE_ROWS, respelt

pytestmark = pytest.mark.filterwarnings("ignore::puzzlecli.InputWarning")


def word_list(samples, spoil, flag):
    words = parse_list(spoil(samples.word_list()), "f", join_phrases=bool(samples.rng.randrange(2)), keep_accents=flag)
    assert all(is_word(word) and word in words for word in words)
    assert list(Trie(words)) == list(words) == list(words.select(letters=words.alphabet)) == sorted(set(words))


def pattern(samples, spoil, flag):
    words = list(samples.scores())
    assert set(matching(words, decode(spoil("[^q]?*[a-c]*"), "f"), flag)) <= set(words)


def letter_points(samples, spoil, flag):
    assert all(len(letter) == 1 for letter in parse_points(decode(spoil(samples.points_file()), "f"), "f", flag))


def theme(samples, spoil, flag):
    text = decode(spoil("Entry,Clue\n1. lone [star] state (4,4,5),Texas\ncafé crème;9\n"), "f")
    assert all(len(entry.cells) >= 3 and is_word(entry.text) for entry in read_theme(Source.of_text(text, "f"), flag))


def boggle(samples, spoil, flag):
    parser = BoardParser("f", bool(samples.rng.randrange(2)), flag)
    given = read_boards(pieces_of(spoil(samples.boggle())), parser)
    lines = [] if isinstance(given, Board) else [line for block in given for line in filled_lines(block.text)]
    for board in [given] if isinstance(given, Board) else [parser.line(line.text) for line in lines]:
        assert len(board.cells) == board.width * board.height > 0


def boggle_answer(samples, spoil, flag):
    text = decode(spoil(samples.boggle_answer()), "f")
    marked = verify(samples.boggle_line() + "/", text, dictionary=samples.scores(), timeout=0.03)
    assert {fault.kind for fault in marked.faults} <= {"missing", "extra", "path", "start", "order", "no_answer"}
    assert all(read_played(text, "f"))


def crossword(samples, spoil, flag):
    content = samples.crossword()
    if samples.rng.randrange(3) == 0:
        content = samples.rng.choice(list(WRITERS.values()))(read_document(samples.grid().encode(), "f")).data
    document = read_document(spoil(content), samples.rng.choice(["f", "f.xd"]), keep_accents=flag)
    for write in WRITERS.values():
        data = write(document).data
        with refusal_is_a_fault():
            grid = read_document(data, "written", keep_accents=flag).grid
        assert (grid.width, grid.height) == (document.grid.width, document.grid.height)


def clue_table(samples, spoil, flag):
    _, words = read_list(Source.of_text(decode(spoil(samples.clue_table()), "f"), "f"), flag)
    assert words and all(word.answer and "\n" not in word.clue for word in words)


def kakuro(samples, spoil, flag):
    text, form = samples.kakuro(), samples.rng.choice(list(Form))
    if flag:
        text = "\n".join(written(puzzle, form) for puzzle in puzzles_in(text.encode()))
    if flag and form is Form.BACKSLASH:
        text = respelt(text, *map(samples.rng.choice, (["#", "-1", "x"], "_-0", " |,")))
    for puzzle in puzzles_in(spoil(PZPRV3 if samples.rng.randrange(6) == 0 else text)):
        marks_of(puzzle)
        text = written(puzzle, samples.rng.choice(list(Form)))
        with refusal_is_a_fault():
            (again,) = puzzles_in(text.encode(errors="replace"))
        assert (again.width, again.height) == (puzzle.width, puzzle.height)


def kakuro_answer(samples, spoil, flag):
    text = decode(spoil("\n".join(SAMPLE_ROWS) if flag else samples.kakuro_digits()), "f")
    rows = read_answer(Source.of_text(text, "f"), SAMPLE).rows
    assert bool(broken_rules(SAMPLE, rows)) == (rows != SAMPLE_ROWS)


def pieces_of(data):
    return iter(line + "\n" for line in decode(data, "f").split("\n"))


def puzzles_in(data):
    return [entry for entry in PuzzleFile(pieces_of(data), "f").entries() if not isinstance(entry, BadPuzzle)]


@contextmanager
def refusal_is_a_fault():
    try:
        yield
    except InputError as error:
        raise AssertionError(f"cannot read what was written: {error}") from error


READERS = [
    word_list,
    pattern,
    letter_points,
    theme,
    boggle,
    boggle_answer,
    crossword,
    clue_table,
    kakuro,
    kakuro_answer,
]


def attempt(rng, reader):
    def spoil(content):
        note(repr(data := damaged(rng, content)))
        return data

    with suppress(InputError):
        reader(Samples(rng), spoil, bool(rng.randrange(2)))


@pytest.mark.parametrize("reader", READERS)
def test_a_reader_gives_something_sound_or_refuses(fuzz, reader):
    fuzz(lambda rng: attempt(rng, reader))


@pytest.mark.parametrize("reader", READERS)
def test_a_reader_takes_most_samples_undamaged(reader):
    """Else the test above would pass on refusals alone."""
    accepted = 0
    for seed in range(10):
        with suppress(InputError):
            reader(Samples(random.Random(seed)), lambda data: data if isinstance(data, bytes) else data.encode(), False)
            accepted += 1
    assert accepted >= 7
