import pytest

from puzzlecli.errors import InputError
from puzzlecli.kakuro.generate import generator
from puzzlecli.kakuro.generate.generator import NoPuzzleFoundError, PuzzleSpec, generate, generate_many
from puzzlecli.kakuro.model import Difficulty, digits_in, lines_of
from puzzlecli.kakuro.reasoning.grading import grade
from puzzlecli.kakuro.solver import solve
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from tests.oracles.kakuro import is_solution, solutions


def is_connected(cells):
    reached = [min(cells)]
    for x, y in reached:
        reached += {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & cells - set(reached)
    return len(reached) == len(cells)


@pytest.mark.compiled
@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize(("width", "height"), [(4, 4), (5, 4), (9, 9), (4, 30), (14, 11)])
def test_a_puzzle_keeps_every_promise(width, height, difficulty):
    assert_promises(width, height, difficulty)


@pytest.mark.compiled
def test_the_largest_size():
    assert_promises(30, 30, Difficulty.MEDIUM)


def assert_promises(width, height, difficulty):
    puzzle, solution, _ = generate(width, height, difficulty, 1, Budget())
    whites, lengths = puzzle.whites, {run.length for run in puzzle.runs}
    assert (puzzle.width, puzzle.height, puzzle.difficulty, dict(puzzle.givens)) == (width, height, difficulty, {})
    assert whites == {(width + 1 - x, height + 1 - y) for x, y in whites}
    assert (len({x for x, _ in whites}), len({y for _, y in whites})) == (width, height)
    assert is_connected(whites) and len(whites) >= 0.55 * width * height
    assert {run._replace(total=None) for run in puzzle.runs} == set(lines_of(whites))
    assert min(lengths) >= 2 and 4 <= max(lengths) <= 9 and all(run.total for run in puzzle.runs)
    assert is_solution(puzzle, solution)
    assert solve(puzzle, Budget(), unique=True).status is Status.SOLVED
    assert grade(puzzle._replace(difficulty=None), Budget()).difficulty is difficulty


@pytest.mark.parametrize("seed", range(3))
def test_the_oracle_finds_just_the_one_solution(seed):
    puzzle, solution, _ = generate(4, 4, Difficulty.EASY, seed, Budget())
    assert list(solutions(puzzle)) == [digits_in(solution)]


@pytest.mark.compiled
def test_a_series_has_different_puzzles_whatever_the_jobs():
    spec = PuzzleSpec(4, 4, Difficulty.EASY, 150, seed=5)
    alone = [made[:3] for made in generate_many(spec, 1, Budget())]
    assert len({puzzle.runs for puzzle, *_ in alone}) == 150
    assert [made[:3] for made in generate_many(spec, 3, Budget())] == alone
    assert next(generate_many(spec._replace(seed=6), 1, Budget())).puzzle.runs != alone[0][0].runs


@pytest.mark.parametrize("size", [(2, 9), (9, 31), (0, 0)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(InputError, match="from 3 to 30"):
        generate(*size, Difficulty.EASY, 1, Budget())


@pytest.mark.parametrize(("size", "max_sum", "most"), [((3, 10), 45, 9), ((5, 3), 10, 4)])
def test_a_strip_that_no_run_can_span_is_refused(size, max_sum, most):
    with pytest.raises(InputError, match=f"the other is at most {most}"):
        generate(*size, Difficulty.EASY, 1, Budget(), max_sum)


@pytest.mark.compiled
@pytest.mark.parametrize(("side", "max_sum"), [(3, 6), (3, 15), (4, 10), (5, 10), (5, 20), (9, 12)])
def test_a_puzzle_for_children_has_small_sums_and_one_solution(side, max_sum):
    for seed in range(5):
        puzzle, solution, _ = generate(side, side, Difficulty.EASY, seed, Budget(), max_sum)
        assert max(run.total for run in puzzle.runs) <= max_sum
        assert grade(puzzle._replace(difficulty=None), Budget()).difficulty is Difficulty.EASY
        if side <= 5:
            assert list(solutions(puzzle)) == [digits_in(solution)]


@pytest.mark.compiled
def test_sums_too_small_for_the_size_are_named():
    with pytest.raises(NoPuzzleFoundError, match=r"with sums up to 6.*greater --max-sum"):
        generate(5, 5, Difficulty.EASY, 1, Budget(), 6)


@pytest.mark.compiled
@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("side", [6, 9, 12])
def test_grids_are_white_up_to_their_edges(side, difficulty):
    grids = [generate(side, side, difficulty, seed, Budget())[0].whites for seed in range(8)]
    edges = [sum(cell[axis] == 1 for cell in whites) / side for whites in grids for axis in (0, 1)]
    assert sum(map(len, grids)) / 8 >= 0.66 * side * side
    assert sum(edge < 0.4 for edge in edges) <= 1


def test_a_series_of_more_puzzles_than_there_are_ends(monkeypatch):
    only = generate(4, 4, Difficulty.EASY, 1, Budget())
    monkeypatch.setattr(generator, "generate", lambda *_: only)
    with pytest.raises(NoPuzzleFoundError, match="found only 1 different"):
        list(generate_many(PuzzleSpec(4, 4, Difficulty.EASY, 2, seed=1), 1, Budget()))


def test_generating_obeys_the_clock():
    with pytest.raises(Stopped):
        generate(30, 30, Difficulty.EXPERT, 1, Budget(0.01))
