"""Counts solutions: by listing them while that is quick, then as a product over independent parts, on all cores."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import closing
from math import prod
from typing import TYPE_CHECKING

from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.kernels.restart_search import RestartSearch
from puzzlecli.kakuro.model import Puzzle, connected_runs, digits_in
from puzzlecli.kakuro.rules import ARRANGEMENT, digits_of, is_decided
from puzzlecli.kakuro.solver import KakuroOutcome, first_solution
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import NEVER

if TYPE_CHECKING:
    from puzzlecli.kakuro.solve.tracing import SearchListener

QUICK_WORK = 500_000  # Some 10 ms: a count that ends within this is not worth splitting.
CASES = 256  # Enough that the largest is a small share of the whole.


def count(
    puzzle: Puzzle,
    budget: Budget,
    *,
    limit: int | None = None,
    jobs: int = 1,
    seed: int = 0,
    listener: SearchListener | None = None,
) -> KakuroOutcome:
    """A count that reaches `limit` stops there, and is not exact."""
    search, nodes = RestartSearch(marks_of(puzzle), seed), budget.nodes
    tally, rows = _Tally(), None
    try:
        rows = first_solution(puzzle, search, budget, listener)
        if rows and not tally.list_solutions(search, limit, budget, QUICK_WORK):
            if listener is not None:
                listener.end("the trace stops here: the count goes on by independent parts, each a search of its own")
            _multiply_parts(puzzle, tally, limit, jobs, budget)
        status = Status.SOLVED if rows else Status.NO_SOLUTION
    except Stopped as stop:
        status = stop.status
    found = min(tally.total, limit or tally.total)
    exact = status in (Status.SOLVED, Status.NO_SOLUTION) and found != limit
    return KakuroOutcome(status, rows, None, budget.nodes - nodes, found, exact)


class _Tally:
    """A lower bound that is true at every moment, so that a count which is stopped has something to show."""

    def __init__(self) -> None:
        self.listed = 0
        self.factors: list[list[_Tally]] = []  # Independent parts, each the sum of its cases.
        self._finished = 1  # The product of the parts that are done with.

    @property
    def total(self) -> int:
        return max(self.listed, self._finished * prod(_sum(cases) for cases in self.factors) if self.listed else 0)

    def list_solutions(self, search: RestartSearch, limit: int | None, budget: Budget, work: int = NEVER) -> bool:
        """Counts solutions one by one, and returns False if the work runs out first."""
        walker, until = search.walker, min(search.work + work, NEVER)
        walker.report_from = min(limit or NEVER, NEVER)
        code = FOUND if walker.found >= walker.report_from else PAUSED
        self.listed = walker.found
        while code == PAUSED and search.work < until:
            code = budget.run_slice(search, until)
            self.listed = walker.found
        return code in (FOUND, EXHAUSTED)

    def close_factor(self) -> None:
        self._finished *= _sum(self.factors.pop())


def _sum(cases: list[_Tally]) -> int:
    return max(1, sum(case.total for case in cases))  # The whole has a solution, so each part has.


def _multiply_parts(puzzle: Puzzle, tally: _Tally, limit: int | None, jobs: int | None, budget: Budget) -> None:
    """The puzzle must have a solution. A long part is split into cases, unless `jobs` is None."""
    for part in _independent_parts(puzzle):
        cases = [_Tally()]
        tally.factors.append(cases)
        if not cases[0].list_solutions(RestartSearch(marks_of(part)), limit, budget, QUICK_WORK if jobs else NEVER):
            _add_cases(part, cases, tally, limit, jobs or 1, budget)
        tally.close_factor()
        if limit and tally.total >= limit:
            return


def _add_cases(part: Puzzle, cases: list[_Tally], whole: _Tally, limit: int | None, jobs: int, budget: Budget) -> None:
    def count_case(job: tuple[Puzzle, _Tally], budget: Budget) -> None:
        case, tally = job
        tally.list_solutions(RestartSearch(marks_of(case)), 1, budget)
        if tally.listed:
            _multiply_parts(case, tally, limit, None, budget)

    puzzles = _cases(part, budget)
    cases[:] = [_Tally() for _ in puzzles]
    with closing(ordered_map(count_case, zip(puzzles, cases, strict=True), jobs, budget)) as finished:
        for _ in finished:
            found = whole.total
            if found.bit_length() < 100:
                budget.facts["solutions"] = found
            if limit and found >= limit:
                return


def _independent_parts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """What propagation leaves open, as small puzzles that share no open cell."""
    marks = marks_of(puzzle)
    marks.settle(ARRANGEMENT)
    digits = digits_in(marks.rows())
    for runs in connected_runs(puzzle.runs, puzzle.whites - digits.keys()):
        cells = {cell for run in runs for cell in run.cells}
        xs, ys = {x for x, _ in cells}, {y for _, y in cells}
        left, below = min(xs) - 1, min(ys) - 1
        moved = tuple(run._replace(x=run.x - left, y=run.y - below) for run in runs)
        givens = {(x - left, y - below): digits[x, y] for x, y in cells if (x, y) in digits}
        yield Puzzle(max(xs) - left, max(ys) - below, moved, givens)


def _cases(part: Puzzle, budget: Budget) -> list[Puzzle]:
    """The part with a few more digits given, in every way: the cases are disjoint, and cover it."""
    cases = deque([part])
    finished: list[Puzzle] = []
    while cases and len(cases) + len(finished) < CASES:
        budget.check()
        case = cases.popleft()
        marks = marks_of(case)
        if not marks.settle(ARRANGEMENT):
            continue
        cells = zip(marks.all_masks(), marks.graph.places(), strict=True)
        if choices := [(mask, place) for mask, place in cells if not is_decided(mask)]:
            mask, place = min(choices, key=lambda choice: choice[0].bit_count())
            cases.extend(case._replace(givens={**case.givens, place: digit}) for digit in digits_of(mask))
        else:
            finished.append(case)
    return [*cases, *finished]
