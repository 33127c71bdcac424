"""Kakuro straight from the rules: try each digit in each cell."""

import functools


@functools.cache
def cells_of(run):
    x, y, length, direction, _ = run
    return tuple((x + step, y) if direction == 1 else (x, y - step) for step in range(length))


def may_hold(run, digits):
    """Whether the run's digits so far differ, and can still make its total."""
    placed = [digits[cell] for cell in cells_of(run) if cell in digits]
    left, total = run.length - len(placed), run.total
    return len(set(placed)) == len(placed) and (total is None or left <= total - sum(placed) <= 9 * left)


def solutions(puzzle):
    """Each solution, as a mapping from cell to digit."""
    cells = sorted({cell for run in puzzle.runs for cell in cells_of(run)})
    runs = {cell: [run for run in puzzle.runs if cell in cells_of(run)] for cell in cells}

    def extend(digits):
        if len(digits) == len(cells):
            yield digits
            return
        cell = cells[len(digits)]
        for digit in [puzzle.givens[cell]] if cell in puzzle.givens else range(1, 10):
            if all(may_hold(run, {**digits, cell: digit}) for run in runs[cell]):
                yield from extend({**digits, cell: digit})

    return extend({})


def has_solution(puzzle):
    return next(solutions(puzzle), None) is not None


def is_solution(puzzle, rows):
    digits = {(x, y): int(mark) for y, row in enumerate(rows[::-1], 1) for x, mark in enumerate(row, 1) if mark != "."}
    return (
        set(digits) == {cell for run in puzzle.runs for cell in cells_of(run)}
        and 0 not in digits.values()
        and all(digits[cell] == digit for cell, digit in puzzle.givens.items())
        and all(may_hold(run, digits) for run in puzzle.runs)
    )
