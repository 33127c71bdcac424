"""Puzzles for the tests: the sample, bundled ones, and random ones of any size."""

from pathlib import Path
from random import Random

from hypothesis import strategies as st

from puzzlecli import kakuro
from puzzlecli.kakuro.formats.reading import PuzzleFile
from puzzlecli.kakuro.formats.url import read_url
from puzzlecli.kakuro.model import Puzzle, Run, lines_of, total_range

SAMPLE_RUNS = [
    *[(2, 4, 2, 1, 13), (1, 3, 4, 1, 21), (1, 2, 4, 1, 18), (2, 1, 2, 1, 6)],
    *[(1, 3, 2, 2, 3), (2, 4, 4, 2, 29), (3, 4, 4, 2, 10), (4, 3, 2, 2, 16)],
]
SAMPLE = Puzzle(4, 4, tuple(Run(*run) for run in SAMPLE_RUNS))
PZPRV3 = "pzprv3\nkakuro\n4\n4\n0 0 29 10 0\n0 13,3 . . 0,16\n21 . . . .\n18 . . . .\n0 6,0 . . 0,0\n" + ". . . .\n" * 4
SAMPLE_ROWS = [".94.", "2739", "1827", ".51."]
DEEP_FAULT = read_url(
    "?kakuro/4/4/88l3-r-fl.jKdE"
)  # No solution, though its totals balance and each run can be filled.


def board(name):
    return kakuro.read(Path(name))


def read(text):
    """Every entry of a file with this text."""
    return list(PuzzleFile(iter([text]), "k.txt").entries())


def essence(puzzle):
    """What a puzzle asks, whatever the order of its runs. A lone cell with no clue asks nothing."""
    runs = {run for run in puzzle.runs if run.length > 1 or run.total}
    return puzzle.width, puzzle.height, puzzle.whites, runs, dict(puzzle.givens)


def clued(width, height, digits):
    """The puzzle whose totals these digits make."""
    runs = (line._replace(total=sum(digits[cell] for cell in line.cells)) for line in lines_of(set(digits)))
    return Puzzle(width, height, tuple(runs))


def square(side, total):
    """No blocks, and the same total for every run."""
    whites = {(x + 1, y + 1) for x in range(side) for y in range(side)}
    return Puzzle(side, side, tuple(line._replace(total=total) for line in lines_of(whites)))


def side_by_side(*puzzles):
    """One grid, with a column of blocks between the parts."""
    runs, left = [], 0
    for puzzle in puzzles:
        runs += [run._replace(x=run.x + left) for run in puzzle.runs]
        left += puzzle.width + 1
    return Puzzle(left - 1, max(puzzle.height for puzzle in puzzles), tuple(runs))


def with_total(puzzle, run, total):
    return puzzle._replace(runs=tuple(run._replace(total=total) if other == run else other for other in puzzle.runs))


def random_digits(width, height, blocks, random, longest=9):
    """A valid fill. A cell is a block with the chance `blocks`, unless that would leave a run of one."""
    digits = {}

    def before(x, y, right, up):
        return (
            [digits[x + right, y + up], *before(x + right, y + up, right, up)] if (x + right, y + up) in digits else []
        )

    for y in range(height, 0, -1):
        for x in range(1, width + 1):
            runs = before(x, y, -1, 0), before(x, y, 0, 1)
            free = [digit for digit in range(1, 10) if digit not in runs[0] + runs[1]]
            if free and max(map(len, runs)) < longest and (random.random() > blocks or 1 in map(len, runs)):
                digits[x, y] = random.choice(free)
    return digits or {(1, 1): 5}


def open_grid(side, blocks=0.2, seed=1, longest=9):
    """It has a solution, and if it is large, a great many."""
    return clued(side, side, random_digits(side, side, blocks, Random(seed), longest))


def mistyped(puzzle, random):
    run = random.choice(puzzle.runs)
    totals = sorted(total_range(run.length), key=lambda total: abs(total - (run.total or 0)))[1:4]
    return with_total(puzzle, run, random.choice(totals or [45]))


def small_puzzle(seed):
    """Small enough for the oracle. It may have blank clues, wrong totals, and given digits, right or wrong."""
    random = Random(seed)
    width, height = random.choice([(1, 3), (2, 2), (3, 2), (2, 4), (5, 2), (3, 3), (3, 3), (4, 3), (3, 4)])
    digits = random_digits(width, height, 0.15 if width * height < 10 else 0.4, random, 5 if height == 2 else 3)
    puzzle = clued(width, height, digits)
    for _ in range(random.choice([0, 0, 0, 1, 2])):
        puzzle = mistyped(puzzle, random)
    for _ in range(random.choice([0, 0, 0, 1, 2])):
        puzzle = with_total(puzzle, random.choice(puzzle.runs), None)
    cells = random.sample(sorted(digits), min(len(digits), random.choice([0, 0, 1, 2])))
    return puzzle._replace(givens={cell: random.choice([digits[cell], random.randint(1, 9)]) for cell in cells})


def respelt(backslash_text, block, white, separator):
    spelling = {"\\": block, "_": white}
    rows = (row.split() for row in backslash_text.splitlines() if not row.startswith("#"))
    return "".join(separator.join(spelling.get(cell, cell) for cell in row) + "\n" for row in rows)


def damaged(text, seed):
    """The text with a character or two dropped, added or changed."""
    random = Random(seed)
    for _ in range(random.randint(1, 2)):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(["", *'0123459 ,:"\\_[]{}-.ez']) + text[at + random.randint(0, 1) :]
    return text


seeds = st.integers(0, 1 << 32)
small_puzzles = seeds.map(small_puzzle)
