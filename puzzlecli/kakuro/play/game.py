"""A Kakuro being solved by a person: digits, pencil marks, and what the rules say of them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from puzzlecli.games.grid_game import GridGame
from puzzlecli.games.progress import ProgressFile
from puzzlecli.kakuro.model import DOWN, Cell, Puzzle, Run, runs_by_cell
from puzzlecli.kakuro.reasoning.sentences import combinations_of
from puzzlecli.kakuro.rules import digits_of
from puzzlecli.kakuro.verifier import verify


class Square(NamedTuple):
    """A digit, or 0. The pencil marks stay under it, and show again if it is erased."""

    digit: int = 0
    marks: frozenset[int] = frozenset()


class KakuroGame(GridGame[Cell, Square]):
    """Any grid that keeps the rules wins, so a game needs no search. A fresh puzzle has the `seed` that made it."""

    def __init__(self, puzzle: Puzzle, seed: int | None = None) -> None:
        self.puzzle, self.seed, self._crossing = puzzle, seed, runs_by_cell(puzzle.runs)
        self._broken: set[Run] = set()
        whites = sorted(self._crossing, key=lambda cell: (-cell[1], cell[0]))
        empty = {cell: Square(puzzle.givens.get(cell, 0)) for cell in whites}
        clued = sorted(run for run in puzzle.runs if run.total)
        file = ProgressFile.of_puzzle("kakuro", [whites, clued, sorted(puzzle.givens.items())])
        super().__init__(puzzle.name or "Kakuro", empty, clued, file)
        self._resume()

    @property
    def digits(self) -> dict[Cell, int]:
        return {cell: square.digit for cell, square in self.cells.items() if square.digit}

    def runs_at(self, cell: Cell) -> list[Run]:
        """Returns the across run, then the down."""
        return sorted(self._crossing.get(cell, ()), key=lambda run: run.direction)

    @property
    def run(self) -> Run:
        """The run that typing follows."""
        return min(self.runs_at(self.cursor), key=lambda run: (run.direction == DOWN) != self.down)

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
        for run in self._broken:
            placed = self.placed(run)
            blamed = [digit for digit in placed if placed.count(digit) > 1] or placed
            broken |= {cell for cell in run.cells if self.cells[cell].digit in blamed}
        return broken

    def turn(self) -> None:
        self.down = self.run.direction != DOWN

    def move(self, right: int, down: int) -> None:
        """Moves to the next white cell that way, over any blocks."""
        x, y = self.cursor
        while 1 <= (x := x + right) <= self.puzzle.width and 1 <= (y := y - down) <= self.puzzle.height:
            if (x, y) in self.cells:
                self.cursor = x, y
                return

    def next_empty(self, step: int) -> None:
        """Moves in reading order, and from the last cell to the first."""
        order = list(self.cells)[::step]
        after = order.index(self.cursor) + 1
        self.cursor = next((cell for cell in order[after:] + order if not self.cells[cell].digit), self.cursor)

    def enter(self, digit: int, *, advance: bool = True) -> None:
        """Writes a digit, and rubs out the marks for it in both runs. The cursor advances within its run."""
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
        """Pencils in the digits that the combinations of both runs leave. A mark that was rubbed out stays out."""

        @cache
        def options(run: Run) -> frozenset[int]:
            return frozenset().union(*self.combinations(run)).difference(self.placed(run))

        empty = [cell for cell in (self.cells if everywhere else [self.cursor]) if not self.cells[cell].digit]
        found = {cell: frozenset.intersection(*map(options, self._crossing[cell])) for cell in empty}
        self._change({cell: Square(0, marks & self.cells[cell].marks or marks) for cell, marks in found.items()})

    def erase(self, *, back: bool = False) -> None:
        """Erases the digit, or else the marks. With `back`, it steps back first if there is nothing to erase here."""
        if back and (self.cells[self.cursor] == Square() or self.cursor in self.puzzle.givens):
            self.place_cursor(self.run.cell(self.run.cells.index(self.cursor) - 1))
        if self._is_free(self.cursor):
            square = self.cells[self.cursor]
            self._change({self.cursor: Square(0, square.marks) if square.digit else Square()})

    def _is_free(self, cell: Cell) -> bool:
        return not self.is_solved and cell not in self.puzzle.givens

    def _judge(self, changed: Iterable[Cell]) -> None:
        touched = {run for cell in changed for run in self._crossing[cell]}
        self._broken = (self._broken - touched) | set(filter(self.fault, touched))
        super()._judge(changed)

    def _is_right(self) -> bool:
        if self._broken or not all(square.digit for square in self.cells.values()):
            return False
        verify(self.puzzle, self.puzzle.rows(self.digits))
        return True

    def _name(self, cell: Cell) -> str:
        return f"{cell[0]},{cell[1]}"

    def _stored(self, value: Square) -> object:
        return [value.digit, sorted(value.marks)]

    def _loaded(self, cell: Cell, stored: Any) -> Square:
        digit, marks = stored
        square = Square(int(digit), frozenset(map(int, marks)))
        if not (0 <= square.digit <= 9 and square.marks.issubset(range(1, 10))):
            raise ValueError("not a digit")
        return self._empty[cell] if cell in self.puzzle.givens else square


@cache
def _combinations(length: int, total: int | None) -> list[tuple[int, ...]]:
    return [tuple(digits_of(mask)) for mask in combinations_of(length, total, 0)]
