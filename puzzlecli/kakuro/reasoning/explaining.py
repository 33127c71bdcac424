"""Solves a puzzle as a person would: one deduction at a time, always by the cheapest rule that helps.

Afterwards, pencil marks that no later deduction looked at are left out.
"""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator
from itertools import combinations, islice
from typing import NamedTuple

from puzzlecli.errors import VerificationError
from puzzlecli.kakuro.formats.squares import squares_of
from puzzlecli.kakuro.kernels.marks import marks_of
from puzzlecli.kakuro.model import Cell, Puzzle, Run, digits_in, runs_by_cell
from puzzlecli.kakuro.reasoning import sentences
from puzzlecli.kakuro.reasoning.chains import ChainFinder
from puzzlecli.kakuro.reasoning.regions import balanced_regions
from puzzlecli.kakuro.reasoning.sentences import Position
from puzzlecli.kakuro.rules import (
    ALL_DIGITS,
    ARRANGEMENT,
    ASSUMPTION,
    BALANCE,
    BOUNDS,
    COMBINATION,
    ONLY_PLACE,
    PAIR,
    PARTNER,
    RULE_NAMES,
    SUM,
    digits_of,
    is_decided,
)
from puzzlecli.kakuro.solver import KakuroOutcome, solve
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped

_WHOLE_RUN = {PARTNER: sentences.by_partner, COMBINATION: sentences.by_combination}
_ONE_CELL = {BOUNDS: sentences.by_bounds, ONLY_PLACE: sentences.by_only_place, ARRANGEMENT: sentences.by_arrangement}


class Step(NamedTuple):
    """One deduction: its rule's name, its words, the runs that it uses, and the digits that each cell loses."""

    rule: str
    text: str
    runs: list[Run]
    removed: dict[Cell, list[int]]


class Derivation(NamedTuple):
    """The status is FAILED if the rules stall on a puzzle that has one solution."""

    outcome: KakuroOutcome
    steps: list[Step]


class NextDigit(NamedTuple):
    cell: Cell
    digit: int
    steps: list[Step]


class _Deduction(NamedTuple):
    rule: int
    text: str
    runs: list[Run]
    kept: dict[Cell, int]  # The digits that the rule allows in each cell.
    relies_on: Collection[Cell]  # The open cells whose pencil marks it reads.


class Worksheet:
    """A player's grid, with pencil marks."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.squares = squares_of(puzzle)
        self.masks = _first_masks(puzzle)
        self._rows = [list(row) for row in puzzle.rows(puzzle.givens)]

    def apply(self, step: Step) -> None:
        for (x, y), digits in step.removed.items():
            for digit in digits:
                self.masks[x, y] &= ~(1 << digit)
            if is_decided(self.masks[x, y]):
                self._rows[-y][x - 1] = str(self.masks[x, y].bit_length() - 1)

    def rows(self) -> list[str]:
        return ["".join(row) for row in self._rows]


def _first_masks(puzzle: Puzzle) -> dict[Cell, int]:
    return {cell: 1 << puzzle.givens[cell] if cell in puzzle.givens else ALL_DIGITS for cell in puzzle.whites}


def explain(puzzle: Puzzle, budget: Budget, most: int | None = None) -> Derivation:
    """Lists the deductions in order. With `most`, it gives only that many, as the whole explanation begins."""
    outcome = solve(puzzle, budget, unique=True)
    if outcome.status not in (Status.SOLVED, Status.MULTIPLE):
        return Derivation(outcome, [])
    reasoner = _Reasoner(puzzle, budget)
    try:
        has_stalled = not reasoner.reason(most)
    except Stopped as stop:
        has_stalled, outcome = False, outcome._replace(status=stop.status)
    steps = list(islice(_replayed(puzzle, reasoner.needed(reasoner.open_cells())), most and min(most, sys.maxsize)))
    if has_stalled and len(steps) != most and outcome.status is Status.SOLVED:
        outcome = outcome._replace(status=Status.FAILED)
    solution = digits_in(outcome.rows or [])
    if any(solution[cell] in digits for step in steps for cell, digits in step.removed.items()):
        raise VerificationError("a step removes a digit of the solution")
    return Derivation(outcome, steps)


def first_digit(puzzle: Puzzle, budget: Budget, hardest: int = ASSUMPTION) -> NextDigit | None:
    """The first digit that the rules up to `hardest` decide, or None if they stall. The puzzle must have a solution."""
    reasoner = _Reasoner(puzzle, budget)
    if (cell := reasoner.reason_to_a_digit(hardest)) is None:
        return None
    return NextDigit(cell, reasoner.masks[cell].bit_length() - 1, list(_replayed(puzzle, reasoner.needed(set()))))


def _replayed(puzzle: Puzzle, deductions: list[_Deduction]) -> Iterator[Step]:
    masks = _first_masks(puzzle)
    for rule, text, runs, kept, _ in deductions:
        removed = {cell: digits_of(masks[cell] & ~mask) for cell, mask in kept.items() if masks[cell] & ~mask}
        masks.update({cell: masks[cell] & kept[cell] for cell in removed})
        yield Step(RULE_NAMES[rule], text, runs, removed)


class _Reasoner:
    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self._runs, self._budget = puzzle.runs, budget
        self._marks = marks_of(puzzle)
        self._places = self._marks.graph.places()
        self.masks = _first_masks(puzzle)
        self._crossing = runs_by_cell(puzzle.runs)
        self._numbers = {run: number for number, run in enumerate(puzzle.runs)}
        # The runs that each rule has yet to look at. The latest comes first, so that steps stay near each other.
        self._unplaced = dict.fromkeys(reversed(puzzle.runs))
        self._pending = [dict(self._unplaced) for _ in range(ARRANGEMENT + 1)]
        self._history: list[tuple[_Deduction, dict[Cell, int]]] = []

    def reason(self, most: int | None) -> bool:
        """Deduces to the end, or until the first `most` steps are certain. False if the rules stall."""
        certain = 0  # A step that decides a cell is never left out.
        while self._marks.undecided and certain != most:
            self._budget.check()
            if (deduction := self._cheapest(ASSUMPTION)) is None:
                return False
            self._apply(deduction)
            if len(self._history) == certain + 1 and any(map(is_decided, self._history[-1][1].values())):
                certain += 1
        return True

    def reason_to_a_digit(self, hardest: int) -> Cell | None:
        while self._marks.undecided and (deduction := self._cheapest(hardest)):
            self._budget.check()
            self._apply(deduction)
            if decided := [cell for cell, mask in self._history[-1][1].items() if is_decided(mask)]:
                return decided[0]
        return None

    def _cheapest(self, hardest: int) -> _Deduction | None:
        deduction = self._placement() or self._within_a_run(hardest)
        if deduction is None and hardest >= BALANCE:
            deduction = self._balance()
        return self._assumption() if deduction is None and hardest >= ASSUMPTION else deduction

    def open_cells(self) -> set[Cell]:
        return {cell for cell, mask in self.masks.items() if not is_decided(mask)}

    def needed(self, wanted: set[Cell]) -> list[_Deduction]:
        """The deductions that decide a cell or mark a wanted one, and those whose marks a needed one reads."""
        needed = []
        for deduction, changed in reversed(self._history):
            if any(cell in wanted or is_decided(mask) for cell, mask in changed.items()):
                needed.append(deduction)
                wanted.update(deduction.relies_on)
        return needed[::-1]

    def _apply(self, deduction: _Deduction) -> None:
        changed = {cell: self.masks[cell] & mask for cell, mask in deduction.kept.items() if self.masks[cell] & ~mask}
        self._history.append((deduction, changed))
        self.masks.update(changed)
        for cell, mask in changed.items():
            self._marks.restrict(self._marks.graph.cell_at(*cell), mask)
            for pending in [*self._pending, self._unplaced] if is_decided(mask) else self._pending:
                for run in self._crossing[cell]:
                    pending.pop(run, None)
                    pending[run] = None

    def _placement(self) -> _Deduction | None:
        """A cell that the totals and the placed digits decide, with no pencil marks at all."""
        while self._unplaced:
            position = Position.of(next(reversed(self._unplaced)), self.masks)
            for cell in position.open:
                if deduction := self._placement_at(cell, position):
                    return deduction
            self._unplaced.popitem()
        return None

    def _placement_at(self, cell: Cell, position: Position) -> _Deduction | None:
        both = [position, *(Position.of(run, self.masks) for run in self._crossing[cell] if run != position.run)]
        for alone in both:
            if is_decided(alone.allowed):
                kept = {cell: alone.allowed}
                return _Deduction(SUM, sentences.by_last_cell(alone, cell), [alone.run], kept, ())
        if is_decided(digit := both[0].allowed & both[-1].allowed):
            return _Deduction(SUM, sentences.crossing(cell, *both), self._crossing[cell], {cell: digit}, ())
        return None

    def _within_a_run(self, hardest: int) -> _Deduction | None:
        for rule, pending in enumerate(self._pending[: hardest + 1]):
            while pending:
                run, _ = pending.popitem()
                if narrowed := self._marks.preview(self._numbers[run], rule):
                    after = {self._places[cell]: mask for cell, mask in narrowed}
                    return _in_words(rule, Position.of(run, self.masks), after)
        return None

    def _balance(self) -> _Deduction | None:
        for region in balanced_regions(self._runs, digits_in(self._marks.rows()))[:1]:
            return _Deduction(BALANCE, sentences.by_balance(region), region.runs, {region.exit: 1 << region.digit}, ())
        return None

    def _assumption(self) -> _Deduction | None:
        runs_of = [[self._numbers[run] for run in self._crossing[cell]] for cell in self._places]
        if (chain := ChainFinder(self._marks, runs_of, self._budget).shortest()) is None:
            return None
        cell, broken = self._places[chain.cell], self._runs[chain.broken]
        links = [(self._runs[run], {self._places[at]: mask for at, mask in narrowed}) for run, narrowed in chain.links]
        runs = [*(run for run, _ in links), broken]
        read = [place for run in runs for place in run.cells if not is_decided(self.masks[place])]
        text = sentences.by_assumption(cell, chain.digit, links, broken, self.masks)
        return _Deduction(ASSUMPTION, text, runs, {cell: self.masks[cell] & ~(1 << chain.digit)}, read)


def _in_words(rule: int, position: Position, after: dict[Cell, int]) -> _Deduction:
    runs = [position.run]
    if rule == SUM:
        decided = [cell for cell, mask in after.items() if is_decided(mask)]
        allowed = dict.fromkeys(position.open, position.allowed)
        return _Deduction(rule, sentences.by_sum(position, after), runs, allowed, decided)
    if rule == PAIR:
        return next(_pairs(position))
    if rule in _ONE_CELL:
        after = dict([min(after.items(), key=lambda change: change[1].bit_count())])
    return _Deduction(rule, {**_WHOLE_RUN, **_ONE_CELL}[rule](position, after), runs, after, position.open)


def _pairs(position: Position) -> Iterator[_Deduction]:
    for twins in combinations(position.open, 2):
        pair = position.open[twins[0]]
        after = {cell: mask & ~pair for cell, mask in position.open.items() if mask & pair and cell not in twins}
        if pair == position.open[twins[1]] and pair.bit_count() == 2 and after:
            yield _Deduction(PAIR, sentences.by_pair(position, after, twins), [position.run], after, position.open)
