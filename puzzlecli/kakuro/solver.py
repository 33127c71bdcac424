"""Finds a solution, and on request proves that it is the only one."""

from __future__ import annotations

from typing import NamedTuple

from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.verifier import verify
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND
from puzzlecli.search.status import Status, Stopped


class KakuroOutcome(NamedTuple):
    """What a search found, and why it stopped. Every grid here has been verified."""

    status: Status
    rows: list[str] | None = None
    other: list[str] | None = None  # A second solution.
    nodes: int = 0
    solutions: int | None = None  # Only from counting: exact if `exact`, else a lower bound.
    exact: bool = False


def solve(puzzle: Puzzle, budget: Budget, *, unique: bool = False, seed: int = 0) -> KakuroOutcome:
    """With `unique`, SOLVED means that there is no other solution."""
    search = RestartSearch(marks_of(puzzle), seed)
    rows = other = None
    try:
        rows = next_solution(puzzle, search, budget)
        if rows and unique:
            other = next_solution(puzzle, search, budget)
        status = Status.MULTIPLE if other else Status.SOLVED if rows else Status.NO_SOLUTION
    except Stopped as stop:
        status = stop.status
    return KakuroOutcome(status, rows, other, search.nodes)


def next_solution(puzzle: Puzzle, search: RestartSearch, budget: Budget) -> list[str] | None:
    if budget.run(search) != FOUND:
        return None
    rows = search.marks.rows()
    verify(puzzle, rows)
    return rows
