"""Finds the easiest next digit: the one that needs the cheapest rules, and then the fewest steps.

Reasoning over the whole grid finds the cheapest rules that give any digit, but it wanders. So the same rules are tried
around each run, and then each run that the best derivation can do without is dropped.
"""

from __future__ import annotations

from collections.abc import Iterable

from puzzlecli.kakuro.model import Cell, Puzzle, Run, cell_name, runs_by_cell
from puzzlecli.kakuro.reasoning.explaining import NextDigit, Step, first_digit
from puzzlecli.kakuro.rules import ARRANGEMENT, RULE_NAMES
from puzzlecli.search.budget import Budget

SEARCH_RULE = "search"  # Not a rule of deduction: it stands in where those stall.
MOST_NEIGHBOURHOODS = 150  # More than a newspaper's puzzle has runs.


def easiest_digit(puzzle: Puzzle, budget: Budget) -> NextDigit | None:
    """A cell, its digit and the steps to it, or None if the rules stall. The puzzle must have a solution."""

    def open_count(run: Run) -> int:
        return sum(cell not in puzzle.givens for cell in run.cells)

    runs = sorted(filter(open_count, puzzle.runs), key=open_count)  # A run's last cell is the plainest hint of all.
    if (best := _derived(puzzle, runs, budget, len(RULE_NAMES))) is None or len(best.steps) == 1:
        return best
    hardest, crossing = _cost(best)[0], runs_by_cell(runs)
    for centre in runs[:MOST_NEIGHBOURHOODS] if hardest <= ARRANGEMENT else ():
        near = [run for cell in centre.cells if cell not in puzzle.givens for run in crossing[cell]]
        if (found := _derived(puzzle, near, budget, hardest)) and _cost(found) < _cost(best):
            best = found
    for spare in _runs_of(best):
        fewer = [run for run in _runs_of(best) if run != spare]
        if fewer and (found := _derived(puzzle, fewer, budget, hardest)) and _cost(found) <= _cost(best):
            best = found
    return best


def searched_digit(puzzle: Puzzle, solution: dict[Cell, int], is_unique: bool) -> NextDigit:
    """The first open cell's digit in a solution."""
    cell = min(solution.keys() - puzzle.givens.keys(), key=lambda cell: (-cell[1], cell[0]))
    digit, name = solution[cell], cell_name(cell)
    if is_unique:
        text = f"No rule gives a digit from here. A search of every case shows that {name} is {digit}."
    else:
        text = f"No rule gives a digit from here, and there are several solutions. In one of them, {name} is {digit}."
    removed = {cell: [other for other in range(1, 10) if other != digit]}
    return NextDigit(cell, digit, [Step(SEARCH_RULE, text, runs_by_cell(puzzle.runs)[cell], removed)])


def _derived(puzzle: Puzzle, runs: Iterable[Run], budget: Budget, hardest: int) -> NextDigit | None:
    """The first digit that these runs give by themselves."""
    part = puzzle._replace(runs=tuple(dict.fromkeys(runs)))
    givens = {cell: puzzle.givens[cell] for cell in part.whites if cell in puzzle.givens}
    return first_digit(part._replace(givens=givens), budget, hardest)


def _cost(found: NextDigit) -> tuple[int, int]:
    return max(RULE_NAMES.index(step.rule) for step in found.steps), len(found.steps)


def _runs_of(found: NextDigit) -> list[Run]:
    return list(dict.fromkeys(run for step in found.steps for run in step.runs))
