"""Criss-crosses the slow and obvious way. Rows have `#` for an unused cell."""

import re
from itertools import permutations


def runs(rows):
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return sorted(run for line in lines for run in re.findall("[^#]{2,}", line))


def is_connected(rows):
    left = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "#"}
    part = {left.pop()}
    while joined := {(x, y) for x, y in left if part & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}}:
        part |= joined
        left -= joined
    return not left


def most_words(words):
    """How many can be laid out by adding one word at a time, in any order, with a legal grid at each step."""

    def rows_of(cells):
        xs, ys = zip(*cells, strict=True)
        return [
            "".join(cells.get((x, y), "#") for x in range(min(xs), max(xs) + 1)) for y in range(min(ys), max(ys) + 1)
        ]

    def longest(cells, order, done):
        best = done
        for word in order[done : done + 1]:
            for (x, y), letter in cells.items():
                for at in (at for at in range(len(word)) if word[at] == letter):
                    for dx, dy in ((1, 0), (0, 1)):
                        new = {(x + (i - at) * dx, y + (i - at) * dy): each for i, each in enumerate(word)}
                        agrees = all(cells.get(cell, each) == each for cell, each in new.items())
                        if agrees and runs(rows_of(cells | new)) == sorted(order[: done + 1]):
                            best = max(best, longest(cells | new, order, done + 1))
        return best

    return max(longest({(x, 0): each for x, each in enumerate(order[0])}, order, 1) for order in permutations(words))
