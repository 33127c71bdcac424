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

SIDES = range(4, 31)
MOST_PATTERNS = 2000  # For one puzzle.
MOST_BLOCKS_ADDED = 100
SMALL = 60  # With fewer cells, a new pattern is quicker than repairing a stuck one.
MOST_REPEATS = 200  # In a row, before a size is taken to have no more puzzles to give.

# The share of white cells to aim at, and the longest run. Weak rules cannot finish an open grid.
_SHAPES = {
    Difficulty.EASY: (0.66, 6),
    Difficulty.MEDIUM: (0.70, 8),
    Difficulty.HARD: (0.73, 9),
    Difficulty.EXPERT: (0.74, 9),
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


class TimedPuzzle(NamedTuple):
    puzzle: Puzzle
    solution: list[str]
    rating: float
    nodes: int
    seconds: float


def require_size(width: int, height: int) -> None:
    if width not in SIDES or height not in SIDES:
        raise InputError(f"each side must be from {SIDES[0]} to {SIDES[-1]}, not {width}x{height}", "--size")


def generate(
    width: int, height: int, difficulty: Difficulty, seed: int | str, budget: Budget
) -> tuple[Puzzle, list[str], float]:
    """A puzzle, its solution and its rating. The same arguments always give the same puzzle."""
    require_size(width, height)
    random = Random(f"{difficulty} {width}x{height} {seed}")
    white_share, longest = _SHAPES[difficulty]
    for _ in range(MOST_PATTERNS):
        budget.check()
        pattern = BlockPattern(width, height, random)
        if pattern.draw(white_share, longest):
            puzzle = _with_totals(Puzzle(width, height, (), difficulty=difficulty), pattern, difficulty, random, budget)
            graded = None if puzzle is None else grade(puzzle, budget)
            if puzzle and graded and graded.outcome.rows and graded.rating and graded.difficulty is difficulty:
                return puzzle, graded.outcome.rows, graded.rating
    raise NoPuzzleFoundError(f"found no {difficulty} {width}x{height} puzzle in {MOST_PATTERNS:,} patterns")


def _with_totals(
    blank: Puzzle, pattern: BlockPattern, difficulty: Difficulty, random: Random, budget: Budget
) -> Puzzle | None:
    """Where the annealing gets stuck, it adds a block and goes on from the same digits."""
    rule = HARDEST_RULE[difficulty]
    easier_rule = max((other for other in HARDEST_RULE.values() if other < rule), default=-1)
    fill: dict[Cell, int] = {}
    for _ in range(MOST_BLOCKS_ADDED):
        runs = tuple(lines_of(pattern.whites()))
        marks = marks_of(blank._replace(runs=runs))
        places = marks.graph.places()
        digits = [fill[cell] for cell in places] if fill else None
        annealer = DigitAnnealer(marks, rule, easier_rule, int(random.random() * 2**53), digits)
        if budget.run(annealer) == FOUND:
            totals = zip(runs, annealer.totals(), strict=True)
            return blank._replace(runs=tuple(Run(*run[:4], total) for run, total in totals))
        fill = dict(zip(places, annealer.digits(), strict=True))
        stuck = [places[cell] for cell in annealer.open_cells()]
        if not pattern.block_one_of(stuck):
            if len(places) < SMALL or not stuck:
                return None
            fill = _randomised(fill, runs, stuck, random)
    return None


def _randomised(fill: dict[Cell, int], runs: tuple[Run, ...], stuck: list[Cell], random: Random) -> dict[Cell, int]:
    """The fill with new digits in the runs of the stuck cells."""
    crossing, fill = runs_by_cell(runs), dict(fill)
    for cell in sorted({cell for centre in stuck for run in crossing[centre] for cell in run.cells}):
        taken = {fill[other] for run in crossing[cell] for other in run.cells if other != cell}
        free = [digit for digit in range(1, 10) if digit not in taken]
        fill[cell] = free[int(random.random() * len(free))]
    return fill


def generate_many(spec: PuzzleSpec, jobs: int, budget: Budget) -> Generator[TimedPuzzle, None, None]:
    """Different puzzles, named by difficulty, size, seed and number. They do not depend on `jobs`."""
    width, height, difficulty, wanted, seed, timeout = spec

    def make(number: int, budget: Budget) -> TimedPuzzle:
        budget = budget.child(timeout)
        return TimedPuzzle(
            *generate(width, height, difficulty, f"{seed} {number}", budget), budget.nodes, budget.elapsed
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
