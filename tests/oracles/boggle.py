"""A naive Boggle solver: looks for each word of the list in turn, by every path. It shares nothing with the package.

A grid maps (x, y) to a tile, and has no entry for a hole. The lower-left cell is (1, 1).
"""

import re

STEPS = {"L": (-1, 0), "R": (1, 0), "U": (0, 1), "D": (0, -1), "N": (-1, 1), "E": (1, 1), "S": (1, -1), "W": (-1, -1)}
SHORTEST = {"basic": 2, "classic": 3, "big": 4, "super": 4}


def grid_of(board, edition="basic"):
    """From rows joined by slashes."""
    rows = [re.findall(r"\[\w+\]|.", row) for row in board.rstrip("/").split("/")]
    tiles = {(x, y): tile.strip("[]") for y, row in enumerate(reversed(rows), 1) for x, tile in enumerate(row, 1)}
    return {cell: "qu" if tile == "q" and edition != "basic" else tile for cell, tile in tiles.items() if tile != "#"}


def paths(grid, word, cell, used=(), steps=""):
    """Each way to spell the word from this cell, as (cells, steps), in the order of the tie-break."""
    if cell in grid and cell not in used and (grid[cell] == "?" or word.startswith(grid[cell])):
        rest, used = word[len(grid[cell]) :], (*used, cell)
        if not rest:
            yield used, steps
            return
        for step, (dx, dy) in STEPS.items():
            yield from paths(grid, rest, (cell[0] + dx, cell[1] + dy), used, steps + step)


def points(word, edition="basic"):
    if edition == "super" and len(word) >= 9:
        return 2 * len(word)
    return {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(len(word), 11)


def solve(board, words, edition="basic", shortest=None):
    """(word, x, y, path, points) for each word on the board, in order."""
    grid, found = grid_of(board, edition), []
    letters, starts = set("".join(grid.values())), sorted(grid)
    for word in sorted(set(words)):
        is_possible = len(word) >= (shortest or SHORTEST[edition]) and ("?" in letters or letters.issuperset(word))
        if is_possible and (first := next((path for start in starts for path in paths(grid, word, start)), None)):
            found.append((word, *first[0][0], first[1], points(word, edition)))
    return found


def lines(board, words, edition="basic", shortest=None):
    return [f"{word}\t{x}\t{y}\t{path}" for word, x, y, path, _ in solve(board, words, edition, shortest)]


def totals(board, words, edition="basic", shortest=None):
    found = solve(board, words, edition, shortest)
    return len(found), sum(word[-1] for word in found)


def unused_cells(board, words, edition="basic"):
    grid = grid_of(board, edition)
    long_enough = [word for word in words if len(word) >= SHORTEST[edition]]
    return set(grid).difference(*(used for word in long_enough for at in grid for used, _ in paths(grid, word, at)))


def spelt(rows, x, y, path):
    """The letters along a path on a plain grid, or None if it leaves the grid or uses a cell twice."""
    cells = [(x, y)]
    for step in path:
        cells.append((cells[-1][0] + STEPS[step][0], cells[-1][1] + STEPS[step][1]))
    if len(set(cells)) < len(cells) or not all(0 < x <= len(rows[0]) and 0 < y <= len(rows) for x, y in cells):
        return None
    return "".join(rows[-y][x - 1] for x, y in cells)
