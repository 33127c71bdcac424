import io
import re

import pytest
from rich.console import Console

from puzzlecli import kakuro
from puzzlecli.kakuro.model import digits_in
from tests.kakuro.cases import SAMPLE, board, open_grid, square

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


def on_a_terminal(view):
    console = Console(
        file=io.StringIO(), width=80, height=24, force_terminal=True, color_system=None, legacy_windows=False
    )
    console.print(view)
    return console.file.getvalue().splitlines()


@pytest.mark.parametrize("side", [4, 6, 9, 11, 12, 15])
def test_a_grid_with_all_its_clues_and_digits_fits_an_ordinary_terminal(side):
    puzzle = open_grid(side, 0.4, longest=4)
    clues = [run.total for run in puzzle.runs]
    solved = kakuro.solve(puzzle)
    for result, numbers in ((kakuro.convert(puzzle), clues), (solved, clues + list(digits_in(solved.grid).values()))):
        lines = on_a_terminal(result)
        assert len(lines) < 24 and max(map(len, lines)) <= 80
        inside = " ".join(line[len(str(side)) :] for line in lines if "╲" in line or "░" in line or "│" in line)
        assert sorted(map(int, re.findall(r"\d+", inside))) == sorted(numbers)


def test_every_view_of_a_9x9_fits_an_ordinary_terminal():
    puzzle, events = board("hard"), []
    kakuro.solve(puzzle, watch=events.append)
    wrong = puzzle._replace(
        givens={cell: digit % 9 + 1 for cell, digit in digits_in(events[-1].details["grid"]).items()}
    )
    views = [kakuro.hint(puzzle), kakuro.explain(puzzle, steps=1), kakuro.solve(wrong), events[5]]
    for view in [*views, kakuro.solve(open_grid(9), unique=True)]:
        assert len(lines := on_a_terminal(view)) < 24 and {line[0] for line in lines} >= set("123456789")
