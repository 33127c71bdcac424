"""The `Boggle` class, to the letter of the exercise."""

import io

import pytest

from puzzlecli import DLB, Boggle, MyDictionary, NotReadyError, PuzzleError, SortedDictionary, Trie
from tests.words.student import StudentDictionary

GRID = "rwkb\ntasl\nytik\neaan\n"
LINES = ["nail 4 1 LUE", "rain 1 4 SSS", "satin 3 3 LDRS", "silk 3 3 DED", "tail 1 3 RSE", "yeti 1 2 DER"]


def ready(words, grid, **options):
    game = Boggle(**options)
    assert game.get_dictionary(io.StringIO(words)) and game.get_puzzle(io.StringIO(grid))
    return game


@pytest.mark.parametrize("kind", [lambda: None, MyDictionary, SortedDictionary, DLB, Trie, StudentDictionary])
def test_the_exercises_sample_from_one_stream(kind):
    stream = io.StringIO(f"yeti\nTail\nsilk\nsatin\nrain\nrain\nnail\nzoo\na\nit's\n\n{GRID}\nthe rest\n")
    game = Boggle(kind())
    assert game.get_dictionary(stream) is True and game.get_puzzle(stream) is True
    assert stream.read() == "the rest\n"
    assert game.solve() == game.solve() == [line.replace(" ", "\t") for line in LINES]
    assert game.print() == GRID


@pytest.mark.parametrize("grid", ["", "\nab\ncd\n", "ab\nc\n", "a1\ncd\n"])
def test_a_bad_grid_leaves_the_earlier_puzzle(grid):
    game = ready("rain\n", GRID)
    assert game.get_puzzle(io.StringIO(grid)) is False
    assert (game.print(), game.solve()) == (GRID, ["rain\t1\t4\tSSS"])


def test_print_gives_the_grid_as_it_was_read():
    assert Boggle().print() == ""
    assert ready("quit\n", "Qu I\r\nT  S").print() == "Qu I\nT  S\n"


def test_solve_needs_both_inputs():
    without_words, without_grid = Boggle(), Boggle(Trie(["rain"]))
    assert without_words.get_puzzle(io.StringIO(GRID)) and not without_words.get_dictionary(io.StringIO("a\nit's\n"))
    for game, missing in ((without_words, "get_dictionary"), (without_grid, "get_puzzle")):
        with pytest.raises(NotReadyError, match=missing):
            game.solve()


def test_options_are_the_commands():
    assert ready("qi\nquit\n", "qi\nts\n").solve() == ["qi\t1\t2\tR"]
    assert ready("qi\nquit\n", "qi\nts\n", rules="classic").solve() == ["quit\t1\t2\tRW"]
    assert ready("its\nit\n", "qi\nts\n", min_length=3).solve() == ["its\t2\t2\tWR"]
    assert ready("café\ncafe\n", "ca\nfé\n", keep_accents=True).solve() == ["café\t1\t2\tRWR"]
    with pytest.raises(PuzzleError, match="classic"):
        Boggle(rules="deluxe")


def test_a_wildcard_knows_the_letters_of_a_ready_made_dictionary():
    game = Boggle(DLB(["кот"]))
    assert game.get_puzzle(["к?т"]) and game.solve() == ["кот\t1\t1\tRR"]


def test_a_faulty_dictionary_is_reported():
    class Broken(StudentDictionary):
        def search_prefix(self, text, start=0, end=None):
            return {"r": 1}[text]

    with pytest.raises(TypeError, match=r"Trie\(words\)"):
        Boggle(["rain"])
    with pytest.raises(KeyError):
        ready("rain\n", GRID, dictionary=Broken()).solve()
