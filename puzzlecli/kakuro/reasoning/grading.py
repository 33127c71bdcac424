"""Grades a puzzle by the hardest rule that it needs: the first at which the rules so far decide every cell."""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.kakuro.kernels.marks import Marks, marks_of
from puzzlecli.kakuro.kernels.prober import Prober
from puzzlecli.kakuro.model import Difficulty, Puzzle, digits_in
from puzzlecli.kakuro.reasoning.regions import balanced_regions
from puzzlecli.kakuro.rules import ARRANGEMENT, ASSUMPTION, BALANCE, ONLY_PLACE, PARTNER, RULE_NAMES
from puzzlecli.kakuro.solver import KakuroOutcome, solve
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped

HARDEST_RULE = {
    Difficulty.EASY: PARTNER,
    Difficulty.MEDIUM: ONLY_PLACE,
    Difficulty.HARD: ARRANGEMENT,
    Difficulty.EXPERT: ASSUMPTION,
}
DIFFICULTY_OF_RULE = [
    next(level for level, hardest in HARDEST_RULE.items() if rule <= hardest) for rule in range(len(RULE_NAMES))
]

_GRADE_NUMBERS = [list(Difficulty).index(level) + 1 for level in DIFFICULTY_OF_RULE]
HALF_EFFORT = 500  # The effort that puts a rating halfway through its grade: about that of a medium 9x9.
STALLED_RATING = len(Difficulty) + 1.0


class Grading(NamedTuple):
    """Only a puzzle with exactly one solution has a difficulty."""

    outcome: KakuroOutcome
    difficulty: Difficulty | None = None
    rule: str | None = None  # None for an expert puzzle on which even the last rule stalls.
    rating: float | None = None


def rating_of(rule: int, effort: int) -> float:
    """The grade's number, from 1, and a fraction that grows with the effort, as `Marks.finishing_rule` counts it."""
    return (1000 * _GRADE_NUMBERS[rule] + 1000 * effort // (effort + HALF_EFFORT)) / 1000


def grade(puzzle: Puzzle, budget: Budget) -> Grading:
    """Given digits count only if the clues alone have several solutions: a player's progress changes no grade."""
    outcome = solve(puzzle, budget, unique=True)
    if outcome.status is not Status.SOLVED:
        return Grading(outcome)
    try:
        if puzzle.givens and solve(puzzle.without_givens(), budget, unique=True).status is Status.SOLVED:
            puzzle = puzzle.without_givens()
        budget.check()
        needed = hardest_rule(puzzle, budget)
    except Stopped as stop:
        return Grading(outcome._replace(status=stop.status))
    if needed is None:
        return Grading(outcome, Difficulty.EXPERT, None, STALLED_RATING)
    rule, effort = needed
    return Grading(outcome, DIFFICULTY_OF_RULE[rule], RULE_NAMES[rule], rating_of(rule, effort))


def hardest_rule(puzzle: Puzzle, budget: Budget) -> tuple[int, int] | None:
    """The rule and the effort, or None if the rules stall. The puzzle must have a solution."""
    marks = marks_of(puzzle)
    if (rule := marks.finishing_rule()) >= 0:
        return rule, marks.effort
    effort = marks.effort + (BALANCE + 1) * marks.undecided
    _balance(puzzle, marks, budget)
    if not marks.undecided:
        return BALANCE, effort
    effort += (ASSUMPTION + 1) * marks.undecided
    changes = -1
    while marks.undecided and marks.changes > changes:
        budget.run(Prober(marks))
        changes = marks.changes
        _balance(puzzle, marks, budget)
    return None if marks.undecided else (ASSUMPTION, effort)


def _balance(puzzle: Puzzle, marks: Marks, budget: Budget) -> None:
    while marks.undecided and (regions := balanced_regions(puzzle.runs, digits_in(marks.rows()))):
        budget.check()
        for region in regions:
            marks.restrict(marks.graph.cell_at(*region.exit), 1 << region.digit)
        marks.settle(ARRANGEMENT)
