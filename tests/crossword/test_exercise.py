"""The `Crossword` class."""

import pytest

from puzzlecli import DLB, Crossword, DictInterface, Entry, InputError, MyDictionary, Status, Stopped
from tests.words.student import StudentDictionary

WORDS = ["lens", "ton", "ac", "thaw", "at", "etch", "no", "snow"]
BOARD = "4\n++++\n-+++\n++-+\n++++\n"
FILL = "LENS\n-TON\nAC-O\nTHAW\nScore: 22\n"


@pytest.mark.parametrize("holder", [list, DLB, MyDictionary, StudentDictionary])
def test_any_kind_of_dictionary_gives_the_same_answers(holder):
    crossword = Crossword(holder(WORDS), BOARD)
    best, count = crossword.best(), crossword.count()
    assert (str(crossword.fill().fill), str(best.fill), best.optimal, best.bound) == (FILL, FILL, True, 22)
    assert (int(count), count.exact) == (1, True)
    assert [fill.rows for fill in crossword] == [["LENS", "#TON", "AC#O", "THAW"]]


def test_a_student_s_dictionary_obeys_scores_floors_and_exclusions():
    dictionary = StudentDictionary(["cat", "cot", "cut", "cit"])
    assert isinstance(dictionary, DictInterface)
    crossword = Crossword(dictionary, "...", scores={"cat": 90, "cot": 70, "cit": 10}, min_score=50, exclude=["CAT"])
    assert crossword.best().fill.entries == [Entry("1A", "COT", 70)]
    assert crossword.count().fills == 2


def test_no_fill_is_false():
    result = Crossword(["cat"], "Z..").fill()
    assert not result and result.status is Status.NO_SOLUTION


def test_a_time_limit_is_a_status_or_stops_an_iterator():
    crossword = Crossword(WORDS, BOARD, timeout=1e-9)
    assert crossword.fill().status is crossword.best().status is crossword.count().status is Status.TIMEOUT
    assert not crossword.count().exact
    with pytest.raises(Stopped):
        list(crossword)


def test_variety_ends_when_no_fill_differs_enough():
    fills = list(Crossword(["ab", "cd", "ef"], "..#..").variety(9))
    assert len(fills) == 3


@pytest.mark.parametrize(
    "options", [{"rules": "chess"}, {"timeout": 0}, {"letter_points": {"qu": 1}}, {"exclude": "cat"}, {"region": "7D"}]
)
def test_bad_options_are_input_errors(options):
    with pytest.raises(InputError):
        Crossword(WORDS, BOARD, **options)


def test_words_are_excluded_as_the_command_excludes_them():
    crossword = Crossword(["icecream", "overcoat"], "........", exclude=["Ice cream"])
    assert [fill.rows for fill in crossword] == [["OVERCOAT"]]
    assert Crossword(["café", "cats"], "....", exclude=["CAFÉ"]).count().fills == 1
