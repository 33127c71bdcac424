"""Makes puzzles: a pattern of blocks, then totals that give it one solution at the difficulty asked for."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from itertools import count, islice
from random import Random
from typing import NamedTuple

from puzzlecli.errors import InputError, PuzzleError
from puzzlecli.kakuro.generate.annealer import DigitAnnealer
from puzzlecli.kakuro.generate.block_pattern import BlockPattern
from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.model import Cell, Difficulty, Puzzle, Run, lines_of, runs_by_cell
from puzzlecli.kakuro.reasoning.grading import HARDEST_RULE, grade
from puzzlecli.parallel.processes import forked_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND

SIDES = range(3, 31)
GREATEST_SUM = 45
LEAST_MAX_SUM = 6  # A pattern needs runs of three cells.
MOST_PATTERNS = 2000  # For one puzzle. A tiny grid has few patterns, and gives up sooner.
PATTERNS_PER_CELL = 25
USUAL_PATTERNS = 30  # After these, any share of white cells is tried: a tiny grid or small sums may need it.
MOST_BLOCKS_ADDED = 100
SMALL = 60  # With fewer cells, a new pattern is quicker than repairing a stuck one.
MOST_REPEATS = 200  # In a row, before a size is taken to have no more puzzles to give.

# The share of white cells to aim at, and the longest run. Weak rules cannot finish an open grid.
_SHAPES = {
    Difficulty.EASY: (0.68, 6),
    Difficulty.MEDIUM: (0.72, 8),
    Difficulty.HARD: (0.74, 9),
    Difficulty.EXPERT: (0.75, 9),
}


class NoPuzzleFoundError(PuzzleError):
    """No puzzle, or no further one, was found for what was asked."""


class PuzzleSpec(NamedTuple):
    width: int
    height: int
    difficulty: Difficulty
    wanted: int
    seed: int
    timeout: float | None = None  # For each puzzle.
    max_sum: int = GREATEST_SUM


class TimedPuzzle(NamedTuple):
    puzzle: Puzzle
    solution: list[str]
    rating: float
    nodes: int
    seconds: float


def require_size(width: int, height: int, max_sum: int = GREATEST_SUM) -> None:
    if width not in SIDES or height not in SIDES:
        raise InputError(f"each side must be from {SIDES[0]} to {SIDES[-1]}, not {width}x{height}", "--size")
    # A block in the middle line would cut the grid in two.
    if min(width, height) == SIDES[0] and max(width, height) > (longest := _longest_run(max_sum)):
        raise InputError(f"with a side of 3, the other is at most {longest}, not {max(width, height)}", "--size")


def _longest_run(max_sum: int) -> int:
    return max(length for length in range(1, 10) if length * (length + 1) // 2 <= max_sum)


def generate(
    width: int, height: int, difficulty: Difficulty, seed: int | str, budget: Budget, max_sum: int = GREATEST_SUM
) -> tuple[Puzzle, list[str], float]:
    """A puzzle, its solution and its rating. The same arguments always give the same puzzle."""
    max_sum = min(max_sum, GREATEST_SUM)
    require_size(width, height, max_sum)
    random = Random(f"{difficulty} {width}x{height} {seed}")
    white_share, longest = _SHAPES[difficulty]
    longest = min(9 if min(width, height) == SIDES[0] else longest, _longest_run(max_sum))
    blank = Puzzle(width, height, (), difficulty=difficulty)
    most = min(MOST_PATTERNS, PATTERNS_PER_CELL * width * height)
    for tried in range(most):
        budget.check()
        share = white_share if tried < USUAL_PATTERNS else 0.5 + random.random() / 2
        pattern = BlockPattern(width, height, share, longest, _seed_from(random))
        if pattern.draw():
            puzzle = _with_totals(blank, pattern, difficulty, max_sum, random, budget)
            graded = None if puzzle is None else grade(puzzle, budget)
            if puzzle and graded and graded.outcome.rows and graded.rating and graded.difficulty is difficulty:
                return puzzle, graded.outcome.rows, graded.rating
    sums = f" with sums up to {max_sum}" if max_sum < GREATEST_SUM else ""
    raise NoPuzzleFoundError(
        f"found no {difficulty} {width}x{height} puzzle{sums} in {most:,} tries; "
        f"try another --difficulty or --size{', or a greater --max-sum' if sums else ''}"
    )


def _seed_from(random: Random) -> int:
    return int(random.random() * 2**53)


def _with_totals(
    blank: Puzzle, pattern: BlockPattern, difficulty: Difficulty, max_sum: int, random: Random, budget: Budget
) -> Puzzle | None:
    """Where the annealing gets stuck, it adds a block and goes on from the same digits."""
    rule = HARDEST_RULE[difficulty]
    easier_rule = max((other for other in HARDEST_RULE.values() if other < rule), default=-1)
    fill: dict[Cell, int] = {}
    stripes = _longest_run(max_sum)
    for _ in range(MOST_BLOCKS_ADDED):
        runs = tuple(lines_of(pattern.whites()))
        marks = marks_of(blank._replace(runs=runs))
        places = marks.graph.places()
        # Diagonal stripes are a valid fill of any pattern.
        digits = [fill[x, y] if fill else (x + y) % stripes + 1 for x, y in places]
        annealer = DigitAnnealer(marks, rule, easier_rule, max_sum, _seed_from(random), digits)
        if not fill:
            annealer.shuffle()
        if budget.run(annealer) == FOUND:
            totals = zip(runs, annealer.totals(), strict=True)
            return blank._replace(runs=tuple(Run(*run[:4], total) for run, total in totals))
        fill = dict(zip(places, annealer.digits(), strict=True))
        stuck = [places[cell] for cell in annealer.open_cells()]
        if not pattern.block_one_of(stuck):
            if len(places) < SMALL or not stuck:
                return None
            fill = _randomised(fill, runs, stuck, max_sum, random)
    return None


def _randomised(
    fill: dict[Cell, int], runs: tuple[Run, ...], stuck: list[Cell], max_sum: int, random: Random
) -> dict[Cell, int]:
    """The fill with new digits in the runs of the stuck cells."""
    crossing, fill = runs_by_cell(runs), dict(fill)
    for cell in sorted({cell for centre in stuck for run in crossing[centre] for cell in run.cells}):
        others = [{fill[other] for other in run.cells if other != cell} for run in crossing[cell]]
        free = [d for d in range(1, 10) if all(d not in taken and d + sum(taken) <= max_sum for taken in others)]
        fill[cell] = free[int(random.random() * len(free))]
    return fill


def generate_many(spec: PuzzleSpec, jobs: int, budget: Budget) -> Generator[TimedPuzzle, None, None]:
    """Different puzzles, named by difficulty, size, seed and number. They do not depend on `jobs`."""
    width, height, difficulty, wanted, seed, timeout, max_sum = spec

    def make(number: int, budget: Budget) -> TimedPuzzle:
        budget = budget.child(timeout)
        return TimedPuzzle(
            *generate(width, height, difficulty, f"{seed} {number}", budget, max_sum), budget.nodes, budget.elapsed
        )

    seen: set[int] = set()
    numbers, repeats = count(), 0
    while missing := min(wanted - len(seen), 1 << 30):
        with closing(forked_map(make, islice(numbers, missing), min(jobs, missing), budget)) as results:
            for made in results:
                key = hash(made.puzzle.runs)  # Of whole numbers alone, so it is the same in every process.
                repeats = repeats + 1 if key in seen else 0
                if repeats == MOST_REPEATS:
                    raise NoPuzzleFoundError(f"found only {len(seen):,} different {difficulty} puzzles of this size")
                if not repeats:
                    seen.add(key)
                    name = f"{difficulty} {width}x{height} {seed}-{len(seen)}"
                    yield made._replace(puzzle=made.puzzle._replace(name=name))
