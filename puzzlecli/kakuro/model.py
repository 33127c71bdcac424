"""A puzzle as its setter wrote it, and what makes one well formed.

A *run* is a line of white cells between blocks, and its *total* is the clue. The lower-left cell is (1, 1).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.printable import counted

ACROSS, DOWN = 1, 2
DIRECTION_NAMES = {ACROSS: "across", DOWN: "down"}
LONGEST_RUN = 9
BLOCK, EMPTY = ".", "*"

Cell = tuple[int, int]


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Run(NamedTuple):
    """From the cell (x, y), direction 1 goes right and 2 goes down."""

    x: int
    y: int
    length: int
    direction: int
    total: int | None  # None is a clue left blank.

    def cell(self, place: int) -> Cell:
        """The cell `place` steps from the first. The clue is at -1."""
        return (self.x + place, self.y) if self.direction == ACROSS else (self.x, self.y - place)

    @property
    def cells(self) -> list[Cell]:
        x, y, length, direction, _ = self
        if direction == ACROSS:
            return [(column, y) for column in range(x, x + length)]
        return [(x, row) for row in range(y, y - length, -1)]

    @property
    def label(self) -> str:
        """The run as a player names it, such as `21 across`."""
        return f"{self.total or 'run'} {DIRECTION_NAMES[self.direction]}"

    def __str__(self) -> str:
        return f"{self.label} at {cell_name((self.x, self.y))}"


class Puzzle(NamedTuple):
    """The size leaves out the clue row and column. `givens` maps (x, y) to a digit."""

    width: int
    height: int
    runs: tuple[Run, ...]
    givens: Mapping[Cell, int] = {}  # Shared, and never changed.
    name: str | None = None
    difficulty: str | None = None  # Only a label: grading never reads it.

    @property
    def whites(self) -> set[Cell]:
        return {cell for run in self.runs for cell in run.cells}

    def packed_runs(self) -> bytes:
        """Five bytes a run, as the kernels take them, with 0 for a blank clue."""
        return bytes([value or 0 for run in self.runs for value in run])

    def rows(self, digits: Mapping[Cell, int]) -> list[str]:
        """The grid with these digits in it, top row first."""
        rows = [[BLOCK] * self.width for _ in range(self.height)]
        for x, y in self.whites:
            rows[-y][x - 1] = str(digits.get((x, y), EMPTY))
        return ["".join(row) for row in rows]

    def without_givens(self) -> Puzzle:
        return self._replace(givens={})


def digits_in(rows: list[str]) -> dict[Cell, int]:
    lines = enumerate(reversed(rows), 1)
    return {(x, y): int(mark) for y, row in lines for x, mark in enumerate(row, 1) if "1" <= mark <= "9"}


def cell_name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def total_range(length: int) -> range:
    """The totals that so many different digits can make."""
    return range(length * (length + 1) // 2, length * (19 - length) // 2 + 1)


def impossible_total(length: int, total: int) -> str | None:
    """Why so many different digits cannot make the total; None if they can."""
    if total in (totals := total_range(length)):
        return None
    makes = f"from {totals[0]} to {totals[-1]}" if len(totals) > 1 else f"only {totals[0]}"
    return f"{counted(length, 'cell')} can make {makes}, not {total}"


def lines_of(whites: set[Cell]) -> Iterator[Run]:
    """Every unbroken line of white cells, with a blank clue: across, then down, each in reading order."""
    ordered = sorted(whites, key=lambda cell: (-cell[1], cell[0]))
    for direction, right, up in ((ACROSS, 1, 0), (DOWN, 0, -1)):
        for x, y in ordered:
            if (x - right, y - up) not in whites:
                length = 1
                while (x + length * right, y + length * up) in whites:
                    length += 1
                yield Run(x, y, length, direction, None)


class PuzzleDraft:
    """A puzzle being put together. Each step raises `InputError`, and changes nothing, if it breaks a rule."""

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= limits.KAKURO_SIDE and 1 <= height <= limits.KAKURO_SIDE):
            raise InputError(f"width and height must be from 1 to {limits.KAKURO_SIDE}, not {width} and {height}")
        self.width, self.height = width, height
        self.runs: list[Run] = []
        self.givens: dict[Cell, int] = {}
        self._owners: dict[int, dict[Cell, Run]] = {ACROSS: {}, DOWN: {}}

    def add_run(self, run: Run) -> None:
        self._require_possible(run)
        owners, cells = self._owners[run.direction], run.cells
        for cell in (*cells, run.cell(-1), run.cell(run.length)):
            if cell in owners:
                clash = "overlaps" if cell in cells else "needs a block between it and"
                raise InputError(f"the {run} {clash} the {owners[cell]}")
        owners.update(dict.fromkeys(cells, run))
        self.runs.append(run)

    def _require_possible(self, run: Run) -> None:
        x, y, length, direction, total = run
        if direction not in DIRECTION_NAMES:
            raise InputError(f"the direction must be 1 (across) or 2 (down), not {direction}")
        if not 1 <= length <= LONGEST_RUN:
            raise InputError(f"the {run} has {counted(length, 'cell')}, but a run has 1 to {LONGEST_RUN}")
        last_x, last_y = run.cell(length - 1)
        if x < 1 or last_y < 1 or last_x > self.width or y > self.height:
            raise InputError(f"the {run}, of {counted(length, 'cell')}, leaves the {self.width}x{self.height} grid")
        if total is not None and total not in total_range(length):
            raise InputError(f"the {run} is impossible: {impossible_total(length, total)}")

    def add_given(self, cell: Cell, digit: int) -> None:
        if not 1 <= digit <= 9:
            raise InputError(f"the digit at {cell_name(cell)} must be from 1 to 9, not {digit}")
        if not any(cell in owners for owners in self._owners.values()):
            raise InputError(f"a digit is given at {cell_name(cell)}, which is not a white cell")
        if self.givens.setdefault(cell, digit) != digit:
            raise InputError(f"both {self.givens[cell]} and {digit} are given at {cell_name(cell)}")

    def finished(self) -> Puzzle:
        """The puzzle, provided that each line of two or more white cells is exactly one run."""
        if not self.runs:
            raise InputError("the puzzle has no runs")
        across, down = self._owners[ACROSS], self._owners[DOWN]
        if across.keys() != down.keys():  # Otherwise no line can lack its run, since runs never touch.
            for line in lines_of({*across, *down}):
                self._require_clued(line)
        return Puzzle(self.width, self.height, tuple(self.runs), dict(self.givens))

    def _require_clued(self, line: Run) -> None:
        owners = self._owners[line.direction]
        run = next((owners[cell] for cell in line.cells if cell in owners), None)
        if line.length > 1 and (run is None or run.length != line.length):
            cells = f"{line.length} white cells {DIRECTION_NAMES[line.direction]} from {cell_name(line.cell(0))}"
            raise InputError(
                f"the {cells} have no clue" if run is None else f"the {run} covers only part of the {cells}"
            )


def validated(puzzle: Puzzle) -> Puzzle:
    """The puzzle, which a caller may have built or changed. Raises `InputError` unless it is well formed."""
    draft = PuzzleDraft(puzzle.width, puzzle.height)
    for run in puzzle.runs:
        draft.add_run(run)
    for cell, digit in puzzle.givens.items():
        draft.add_given(cell, digit)
    draft.finished()
    return puzzle


def runs_by_cell(runs: Iterable[Run]) -> dict[Cell, list[Run]]:
    """The one or two runs through each white cell."""
    crossing: dict[Cell, list[Run]] = {}
    for run in runs:
        for cell in run.cells:
            crossing.setdefault(cell, []).append(run)
    return crossing


def runs_around(start: Run, crossing: Mapping[Cell, list[Run]]) -> list[Run]:
    """The runs that are linked to one through the cells of `crossing`, nearest first."""
    reached, seen = [start], {start}
    for run in reached:
        for cell in run.cells:
            for other in crossing.get(cell, ()):
                if other not in seen:
                    seen.add(other)
                    reached.append(other)
    return reached


def connected_runs(runs: tuple[Run, ...], links: set[Cell]) -> Iterator[list[Run]]:
    """The groups of runs that these cells hold together. A run with none of them is in no group."""
    crossing = {cell: both for cell, both in runs_by_cell(runs).items() if cell in links}
    seen: set[Run] = set()
    for first, *_ in crossing.values():
        if first not in seen:
            group = runs_around(first, crossing)
            seen.update(group)
            yield group
