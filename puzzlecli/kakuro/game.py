"""A Kakuro being solved by a person: digits, pencil marks, and what the rules say of them."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

from puzzlecli.games.grid_game import GridGame
from puzzlecli.games.progress import ProgressFile
from puzzlecli.kakuro.model import ACROSS, DOWN, Cell, Puzzle, Run, runs_by_cell
from puzzlecli.kakuro.reasoning.sentences import combinations_of
from puzzlecli.kakuro.rules import digits_of
from puzzlecli.kakuro.verifier import verify


class Square(NamedTuple):
    """A digit, or 0. The pencil marks stay under it, and show again if it is erased."""

    digit: int = 0
    marks: frozenset[int] = frozenset()


class KakuroGame(GridGame[Cell, Square]):
    """Any grid that keeps the rules wins, so a game needs no search."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self._crossing = puzzle, runs_by_cell(puzzle.runs)
        whites = sorted(self._crossing, key=lambda cell: (-cell[1], cell[0]))
        self._start = {cell: Square(puzzle.givens.get(cell, 0)) for cell in whites}
        identity = [sorted(puzzle.runs), sorted(puzzle.givens.items())]
        super().__init__(dict(self._start), ProgressFile.of_puzzle("kakuro", identity))
        self.direction = ACROSS
        self.hints = 0
        self._resume()

    @property
    def digits(self) -> dict[Cell, int]:
        return {cell: square.digit for cell, square in self.cells.items() if square.digit}

    def runs_at(self, cell: Cell) -> list[Run]:
        """Across, then down."""
        return sorted(self._crossing.get(cell, ()), key=lambda run: run.direction)

    @property
    def run(self) -> Run:
        """The one that typing follows."""
        return min(self.runs_at(self.cursor), key=lambda run: run.direction != self.direction)

    def placed(self, run: Run) -> list[int]:
        return [digit for cell in run.cells if (digit := self.cells[cell].digit)]

    def combinations(self, run: Run) -> list[tuple[int, ...]]:
        """The sets of digits that make the run's total, and have all those placed in it."""
        placed = set(self.placed(run))
        return [digits for digits in _combinations(run.length, run.total) if placed.issubset(digits)]

    def fault(self, run: Run) -> str:
        """Why the digits in a run cannot stand; empty if they can."""
        placed = self.placed(run)
        if repeated := [digit for digit in placed if placed.count(digit) > 1]:
            return f"{repeated[0]} is repeated"
        if not placed or self.combinations(run):
            return ""
        return f"it adds up to {sum(placed)}" if len(placed) == run.length else "no combination fits"

    def broken_cells(self) -> set[Cell]:
        """The repeated digits of each run with a fault, or else all of its digits."""
        broken = set()
        for run in {run for cell in self.digits for run in self._crossing[cell]}:
            if self.fault(run):
                placed = self.placed(run)
                blamed = [digit for digit in placed if placed.count(digit) > 1] or placed
                broken |= {cell for cell in run.cells if self.cells[cell].digit in blamed}
        return broken

    def candidates(self, cell: Cell) -> frozenset[int]:
        """The digits that the combinations of both runs leave for an empty cell."""
        options = (set().union(*self.combinations(run)).difference(self.placed(run)) for run in self.runs_at(cell))
        return frozenset(set.intersection(*options))

    def turn(self) -> None:
        self.direction = DOWN if self.run.direction == ACROSS else ACROSS

    def move(self, right: int, down: int) -> None:
        """To the next white cell that way, over any blocks."""
        x, y = self.cursor
        while 1 <= (x := x + right) <= self.puzzle.width and 1 <= (y := y - down) <= self.puzzle.height:
            if (x, y) in self.cells:
                self.cursor = x, y
                return

    def next_empty(self, step: int) -> None:
        """In reading order, and round again."""
        order = list(self.cells)[::step]
        after = order.index(self.cursor) + 1
        self.cursor = next((cell for cell in order[after:] + order if not self.cells[cell].digit), self.cursor)

    def enter(self, digit: int, *, advance: bool = True) -> None:
        """Write a digit, and rub out the marks for it in both runs. The cursor advances within its run."""
        if self._is_free(self.cursor):
            square = self.cells[self.cursor]
            changes = {self.cursor: square._replace(digit=digit)}
            for cell in (cell for run in self.runs_at(self.cursor) for cell in run.cells if cell != self.cursor):
                changes[cell] = self.cells[cell]._replace(marks=self.cells[cell].marks - {digit})
            self._change(changes)
        if advance:
            self.place_cursor(self.run.cell(self.run.cells.index(self.cursor) + 1))

    def toggle_mark(self, digit: int) -> None:
        """A digit in the cell gives way to the mark."""
        if self._is_free(self.cursor):
            square = self.cells[self.cursor]
            self._change({self.cursor: Square(0, square.marks | {digit} if square.digit else square.marks ^ {digit})})

    def mark_candidates(self, *, everywhere: bool = False) -> None:
        """Pencil in the candidates. A mark that the player has rubbed out does not come back."""
        empty = [cell for cell in (self.cells if everywhere else [self.cursor]) if not self.cells[cell].digit]
        found = {cell: self.candidates(cell) for cell in empty}
        self._change({cell: Square(0, marks & self.cells[cell].marks or marks) for cell, marks in found.items()})

    def erase(self, *, back: bool = False) -> None:
        """The digit, or else the marks. With `back`, a cell with nothing to erase passes to the one before it."""
        if back and (self.cells[self.cursor] == Square() or self.cursor in self.puzzle.givens):
            self.place_cursor(self.run.cell(self.run.cells.index(self.cursor) - 1))
        if self._is_free(self.cursor):
            square = self.cells[self.cursor]
            self._change({self.cursor: Square(0, square.marks) if square.digit else Square()})

    def restart(self) -> None:
        self.hints = 0 if self.is_solved else self.hints
        self._restart(self._start)

    def _is_free(self, cell: Cell) -> bool:
        return not self.is_solved and cell not in self.puzzle.givens

    def _is_right(self) -> bool:
        if not all(square.digit for square in self.cells.values()) or any(map(self.fault, self.puzzle.runs)):
            return False
        verify(self.puzzle, self.puzzle.rows(self.digits))
        return True

    def _record(self) -> dict[str, Any]:
        cells = [[digit, sorted(marks)] for digit, marks in self.cells.values()]
        return {"title": self.puzzle.name, "cursor": self.cursor, "hints": self.hints, "cells": cells}

    def _restore(self, record: dict[str, Any]) -> None:
        squares = [Square(int(digit), frozenset(map(int, marks))) for digit, marks in record["cells"]]
        if not all(0 <= digit <= 9 and marks.issubset(range(1, 10)) for digit, marks in squares):
            raise ValueError("not a digit")
        cells, (x, y) = dict(zip(self.cells, squares, strict=True)), map(int, record["cursor"])
        self.hints = int(record["hints"])
        self.cells.update({cell: square for cell, square in cells.items() if cell not in self.puzzle.givens})
        self.place_cursor((x, y))


@cache
def _combinations(length: int, total: int | None) -> list[tuple[int, ...]]:
    return [tuple(digits_of(mask)) for mask in combinations_of(length, total, 0)]
