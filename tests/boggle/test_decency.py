"""What a new board spells in a straight line."""

import pytest

from puzzlecli import boggle
from puzzlecli.boggle.generate.decency import DecencyFilter


@pytest.mark.parametrize(
    "board", ["xxxx/xsex/xxxx", "xxxx/xesx/xxxx", "xsxx/xexx/xxxx", "xsxx/xxex/xxxx", "x[qu]xx/xexx/sxxx"]
)
def test_rows_columns_and_diagonals_are_read_both_ways(board):
    assert DecencyFilter(4, 3, []).kept(f"{board}\nxxse/xaaa/aaaa\n") == "xxse/xaaa/aaaa\n"


@pytest.mark.compiled
def test_no_rolled_board_has_such_a_line():
    for made in boggle.generate(count=600, seed=2, dictionary={"cat"}):
        rows = made.board.replace("[qu]", "q").split("/")
        lines = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
        assert not any(word in lines + " " + lines[::-1] for word in ("ass", "tit", "sex"))


def test_an_included_word_is_never_in_the_way():
    (made,) = boggle.generate(size="5x1", include="class", dictionary={"class"}, seed=1)
    assert made.board in ("class/", "ssalc/")
