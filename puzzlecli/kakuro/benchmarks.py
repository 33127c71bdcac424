"""The time to a first solution, and to the proof that it is the only one."""

from __future__ import annotations

from functools import partial

from puzzlecli.bench.timing import BenchOptions, Case, Run, RunOutcome, Trial, numbered
from puzzlecli.bundled import PuzzleName
from puzzlecli.errors import InputError
from puzzlecli.kakuro.generate.generator import generate
from puzzlecli.kakuro.model import Difficulty, Puzzle
from puzzlecli.kakuro.reading import read_all
from puzzlecli.kakuro.solver import solve
from puzzlecli.search.budget import Budget
from puzzlecli.verbs.monitor import Call

TITLE = "Kakuro: time to the first solution, and to prove it unique"
SIDES = (5, 10, 15, 20, 25, 30)


def cases(options: BenchOptions, call: Call) -> list[Case]:
    """Generated puzzles are expert ones, since propagation finishes the easier ones without a search."""
    if options.dictionary or options.impls:
        raise InputError("Kakuro uses no dictionary", "--dict" if options.dictionary else "--impl")
    puzzles = []
    for file, source in options.sources(PuzzleName.KAKURO):
        puzzles += numbered(file, list(read_all(source)))
    for width, height in options.sizes_or(SIDES):
        call.budget.facts["generating"] = name = f"expert {width}x{height}"
        puzzle, *_ = generate(width, height, Difficulty.EXPERT, options.seed, call.budget)
        puzzles.append((name, puzzle))
    return [_case(name, puzzle, options.seed) for name, puzzle in puzzles]


def _case(name: str, puzzle: Puzzle, seed: int) -> Case:
    trials = [
        Trial(search, None, partial(_prepare, puzzle, search == "unique", seed)) for search in ("first", "unique")
    ]
    return Case(name, puzzle.width, puzzle.height, trials)


def _prepare(puzzle: Puzzle, unique: bool, seed: int) -> Run:
    def run(budget: Budget) -> RunOutcome:
        outcome = solve(puzzle, budget, unique=unique, seed=seed)
        return RunOutcome(outcome.status, outcome.nodes)

    return run
