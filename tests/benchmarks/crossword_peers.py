"""Other fillers, each run as a whole process. They take a word file and rows with `.` open and `#` for blocks.

As a module: `blacksquare|cp_sat WORDS ROW...`, which prints what the peer found.
"""

import re
import shutil
import sys
from pathlib import Path
from string import ascii_uppercase

from tests.oracles.crossword import POINTS

CP_SAT_SECONDS = 25


def slots(rows):
    """Each run of two or more white cells, as its (row, column) pairs."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    across = [
        [(y, x) for x in range(*run.span())] for y, row in enumerate(rows) for run in re.finditer("[^#]{2,}", row)
    ]
    down = [
        [(y, x) for y in range(*run.span())] for x, line in enumerate(columns) for run in re.finditer("[^#]{2,}", line)
    ]
    return across + down


def entries(rows):
    return ["".join(rows[y][x] for y, x in slot) for slot in slots(rows)]


def qxw_command(words, rows, deck):
    """Saves the grid as a deck, which is Qxw's input in batch mode."""
    lines = [f".DICTIONARY 1 {words}", ".UNIQUE 1", ".RANDOM 0"]
    for slot, entry in zip(slots(rows), entries(rows), strict=True):
        lines.append(" ".join(f"r{y}c{x}" for y, x in slot) + (f" ={entry}" if entry.strip(".") else ""))
    deck.write_text("\n".join(lines) + "\n")
    return [shutil.which("qxw") or "/usr/games/qxw", "-b", deck]


def qxw_rows(output, rows):
    """The grid that Qxw's list of words makes."""
    cells = [list(row) for row in rows]
    for slot, word in zip(slots(rows), re.findall(r"^W\d+ (\S+)", output, re.MULTILINE), strict=True):
        for (y, x), letter in zip(slot, word.upper(), strict=True):
            cells[y][x] = letter
    return ["".join(row) for row in cells]


def script_command(peer, words, rows):
    return [sys.executable, "-m", __name__, peer, words, *rows]


def blacksquare(words, rows):
    from blacksquare import Crossword, WordList

    grid = Crossword(grid=[list(row.replace(".", " ")) for row in rows], symmetry=None, word_list=WordList(words))
    filled = grid.fill(timeout=None, show_progress=False)
    for y, row in enumerate(rows):
        print("".join("#" if cell == "#" else filled[y, x].str for x, cell in enumerate(row)))


def cp_sat(words, rows):
    """The best Scrabble score, with a table constraint for each slot."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    white = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "#"]
    letters = {cell: model.new_int_var(0, 25, "") for cell in white}
    points = {cell: model.new_int_var(1, 10, "") for cell in white}
    for y, x in white:
        model.add_element(letters[y, x], list(POINTS.values()), points[y, x])
        if rows[y][x] != ".":
            model.add(letters[y, x] == ascii_uppercase.index(rows[y][x]))
    for slot in slots(rows):
        table = [[ascii_uppercase.index(letter) for letter in word] for word in words if len(word) == len(slot)]
        model.add_allowed_assignments([letters[cell] for cell in slot], table)
    model.maximize(sum(points.values()))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, CP_SAT_SECONDS
    status = solver.solve(model)
    verdict = solver.status_name(status).lower()
    print(f"{verdict}, best {solver.objective_value:.0f}, bound {solver.best_objective_bound:.0f}")


if __name__ == "__main__":
    peer, path, *grid_rows = sys.argv[1:]
    {"blacksquare": blacksquare, "cp_sat": cp_sat}[peer](Path(path).read_text().upper().split(), grid_rows)
