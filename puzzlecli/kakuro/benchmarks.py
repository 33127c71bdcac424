"""The time to a first solution, and to the proof that it is the only one."""

from __future__ import annotations

from functools import partial

from puzzlecli.bench.timing import Case, Run, RunOutcome, Trial
from puzzlecli.kakuro.generating import generate
from puzzlecli.kakuro.model import Difficulty, Puzzle
from puzzlecli.kakuro.solving import solve
from puzzlecli.search.budget import Budget

SIDES = (5, 10, 15, 20, 25, 30)


def generated(width: int, height: int, seed: int, budget: Budget) -> Puzzle:
    """An expert puzzle, since propagation finishes the easier ones without a search."""
    return generate(width, height, Difficulty.EXPERT, seed, budget).puzzle


def case_of(name: str, puzzle: Puzzle, seed: int) -> Case:
    trials = [
        Trial(search, None, partial(_prepare, puzzle, search == "unique", seed)) for search in ("first", "unique")
    ]
    return Case(name, puzzle.width, puzzle.height, trials)


def _prepare(puzzle: Puzzle, unique: bool, seed: int) -> Run:
    def run(budget: Budget) -> RunOutcome:
        outcome = solve(puzzle, budget, unique=unique, seed=seed)
        return RunOutcome(outcome.status, outcome.nodes)

    return run
