import io

import pytest
from rich.console import Console

from puzzlecli import kakuro
from tests.kakuro.cases import SAMPLE, open_grid, square

IN_ASCII = r"""Kakuro  2x2, 4 runs
  +-----+-----+-----+
  |:::::| \   | \   |
  |:::::|3  \ |3  \ |
  +-----+-----+-----+
2 | \  3| (1) |  2  |
  |   \ |     |     |
  +-----+-----+-----+
1 | \  3|  2  |  1  |
  |   \ |     |     |
  +-----+-----+-----+
           1     2
Solved, and proved unique
"""


def shown(view, encoding="utf-8"):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    Console(file=stream, width=80).print(view)
    return stream.buffer.getvalue().decode(encoding)


def test_a_solution_on_a_terminal_without_unicode():
    puzzle = square(2, 3)._replace(givens={(1, 2): 1})
    assert shown(kakuro.solve(puzzle, unique=True), "ascii") == IN_ASCII


@pytest.mark.parametrize("side", [12, 18, 30, 110])
def test_a_wide_grid_fits_80_columns_and_loses_no_clue(side):
    puzzle = open_grid(side)
    rows = shown(kakuro.convert(puzzle)).splitlines()
    assert max(map(len, rows)) <= 80
    inside = " ".join(row.partition("│")[2] for row in rows).replace("╲", " ").replace("│", " ").replace("░", " ")
    assert sorted(map(int, inside.split())) == sorted(run.total for run in puzzle.runs)


def test_marks_do_not_rest_on_colour():
    wrong = SAMPLE._replace(givens={(1, 3): 1, (3, 4): 4})
    text = shown(kakuro.solve(wrong))
    assert "┃ [1] ┃" in text and "│ (4) │" in text
    assert "┃ [4] ┃" in shown(kakuro.explain(SAMPLE, steps=1))


def test_a_name_stays_text():
    text = shown(kakuro.convert(SAMPLE._replace(name="[red]x :cat:\x1b[2J")))
    assert text.startswith("[red]x :cat:") and "\x1b" not in text
