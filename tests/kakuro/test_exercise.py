import doctest

import pytest

from puzzlecli import InputError, Kakuro, NotReadyError, PuzzleError
from puzzlecli.kakuro import exercise
from tests.kakuro.cases import SAMPLE_RUNS


def built(runs, width=4, height=4):
    grid = Kakuro(width, height)
    assert all(grid.add_constraint(*run) for run in runs)
    return grid


def test_the_sample_before_and_after():
    grid = built(SAMPLE_RUNS)
    assert grid.ready_to_solve() and str(grid) == grid.print() == ".**.\n****\n****\n.**.\n"
    assert grid.solve() and str(grid) == grid.print() == ".94.\n2739\n1827\n.51.\n"


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        ((2, 1, 4, 1, 6), "leaves the 4x4 grid"),  # The exercise's misprint.
        ((0, 1, 2, 1, 6), "leaves"),
        ((1, 5, 2, 2, 6), "leaves"),
        ((1, 1, 2, 2, 6), "leaves"),
        ((3, 4, 2, 1, 6), "overlaps"),
        ((4, 4, 1, 1, 6), "needs a block between"),
        ((1, 1, 2, 3, 6), "direction"),
        ((1, 1, 0, 1, 6), "a run has 1 to 9"),
        ((1, 1, 2, 1, 2), "from 3 to 17"),
        ((1, 1, 2, 1, 18), "from 3 to 17"),
        ((1, 1, 2, 1, 0), "from 3 to 17"),
        ((1, 1, 2.5, 1, 6), "not a whole number"),
    ],
)
def test_a_refused_run_changes_nothing_and_has_a_reason(run, reason):
    grid = built(SAMPLE_RUNS[:1])
    assert grid.add_constraint(*run) is False
    assert reason in grid.refusal and str(grid) == ".**.\n....\n....\n....\n"
    assert all(grid.add_constraint(*run) for run in SAMPLE_RUNS[1:]) and grid.refusal is None


@pytest.mark.parametrize("runs", [[], SAMPLE_RUNS[1:], [*SAMPLE_RUNS[:1], (1, 3, 3, 1, 12), *SAMPLE_RUNS[2:]]])
def test_it_is_not_ready_until_each_line_is_one_run(runs):
    grid = built(runs)
    assert grid.ready_to_solve() is False
    with pytest.raises(NotReadyError):
        grid.solve()
    assert issubclass(NotReadyError, PuzzleError)


def test_no_solution_leaves_the_grid_unchanged():
    grid = built([(2, 4, 2, 1, 14), *SAMPLE_RUNS[1:]])
    assert grid.solve() is False and str(grid) == ".**.\n****\n****\n.**.\n"


def test_a_one_cell_run_needs_no_clue_but_may_have_one():
    grid = built([(1, 1, 2, 1, 17)], 2, 1)
    assert grid.solve() and str(grid) in ("89\n", "98\n")
    assert grid.add_constraint(2, 1, 1, 2, 8) and str(grid) == "**\n"
    assert grid.solve() and str(grid) == "98\n"


@pytest.mark.parametrize("size", [(0, 4), (4, -1), (201, 4), ("4", 4)])
def test_a_bad_size_is_an_error(size):
    with pytest.raises(InputError):
        Kakuro(*size)


def test_the_docstring_example():
    assert doctest.testmod(exercise) == (0, 3)
