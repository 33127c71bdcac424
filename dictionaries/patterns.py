"""Draws random block patterns that follow a newspaper's rules, for sampling the crossword list."""

import re
from math import inf
from random import Random

SIZE = 15
_STEPS = 1500
_RUN = re.compile(r"[^#]+")


def entries(rows: list[str]) -> list[str]:
    columns = map("".join, zip(*rows, strict=True))
    return [run for line in (*rows, *columns) for run in _RUN.findall(line)]


def draw_pattern(words: int, random: Random) -> list[str]:
    """Symmetric and connected, with exactly this many entries, none shorter than three letters."""
    while True:
        rows = ["." * SIZE] * SIZE
        cost = _cost(rows, words)
        for _ in range(_STEPS):
            trial = _with_bar(rows, random)
            if (new := _cost(trial, words)) <= cost + random.expovariate(1):
                rows, cost = trial, new
        if len(entries(rows)) == words and _is_whole(rows):
            return rows


def _with_bar(rows: list[str], random: Random) -> list[str]:
    """With a line of up to four cells, and its symmetric partner, turned to blocks or opened."""
    cells = list("".join(rows))
    row, column, is_down = random.randrange(SIZE), random.randrange(SIZE), random.random() < 0.5
    mark = "#" if rows[row][column] == "." else "."
    for step in range(random.choice((1, 1, 2, 3, 4))):
        at = min(SIZE - 1, row + step * is_down) * SIZE + min(SIZE - 1, column + step * (not is_down))
        cells[at] = cells[-1 - at] = mark
    return ["".join(cells[start : start + SIZE]) for start in range(0, len(cells), SIZE)]


def _cost(rows: list[str], words: int) -> float:
    """Low near the wanted count, with few blocks and few entries that are very short or very long."""
    lengths = [len(entry) for entry in entries(rows)]
    if min(lengths) < 3:
        return inf
    very_long = sum(max(0, length - 9) for length in lengths)
    return 2 * abs(len(lengths) - words) + (lengths.count(3) + very_long + "".join(rows).count("#")) / 2


def _is_whole(rows: list[str]) -> bool:
    left = {(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "#"}
    reached = [left.pop()]
    for y, x in reached:
        near = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
        left -= near
        reached += near
    return not left
