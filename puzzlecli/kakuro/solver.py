"""Finds a solution, and on request proves that it is the only one."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.model import Puzzle
from puzzlecli.kakuro.verifier import verify
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND
from puzzlecli.search.status import Status, Stopped

if TYPE_CHECKING:
    from puzzlecli.kakuro.solve.tracing import SearchListener


class KakuroOutcome(NamedTuple):
    """What a search found, and why it stopped. Every grid here has been verified."""

    status: Status
    rows: list[str] | None = None
    other: list[str] | None = None  # A second solution.
    nodes: int = 0
    solutions: int | None = None  # Only from counting: exact if `exact`, else a lower bound.
    exact: bool = False


def solve(
    puzzle: Puzzle, budget: Budget, *, unique: bool = False, seed: int = 0, listener: SearchListener | None = None
) -> KakuroOutcome:
    """With `unique`, SOLVED means that there is no other solution."""
    search = RestartSearch(marks_of(puzzle), seed)
    rows = other = None
    try:
        rows = first_solution(puzzle, search, budget, listener)
        if rows and unique:
            other = next_solution(puzzle, search, budget)
        status = Status.MULTIPLE if other else Status.SOLVED if rows else Status.NO_SOLUTION
    except Stopped as stop:
        status = stop.status
    return KakuroOutcome(status, rows, other, search.nodes)


def only_solution(puzzle: Puzzle, budget: Budget, work: int) -> list[str] | None:
    """The solution, if so much work finds it, and as much again proves that there is no other."""
    search = RestartSearch(marks_of(puzzle))
    with suppress(Stopped):
        if budget.run(search, work) == FOUND:
            verify(puzzle, rows := search.marks.rows())
            return rows if budget.run(search, work) == EXHAUSTED else None
    return None


def first_solution(
    puzzle: Puzzle, search: RestartSearch, budget: Budget, listener: SearchListener | None
) -> list[str] | None:
    """The listener goes on to hear the rest of the search."""
    if listener is not None:
        listener.attach(search)
    rows = next_solution(puzzle, search, budget)
    if listener is not None and rows is None:
        listener.exhausted()
    return rows


def next_solution(puzzle: Puzzle, search: RestartSearch, budget: Budget) -> list[str] | None:
    if budget.run(search) != FOUND:
        return None
    rows = search.marks.rows()
    verify(puzzle, rows)
    return rows
