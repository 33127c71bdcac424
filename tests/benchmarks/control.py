"""What a constructor's control costs: finding a theme, designing from a grid, and ranking words by their fills.

A data folder has `grids/themed*_seed.txt` and `design/themes.jsonl`. Every figure uses the bundled list.
"""

import json
from random import Random
from statistics import median

from puzzlecli import crossword
from puzzlecli.bundled import boards
from tests.benchmarks.design import cases
from tests.benchmarks.harness import PUZZLE, choose, row, saved, timed

SEARCHES = [
    ["theme", "--hidden", "tea"],
    ["theme", "--with", "ball"],
    ["theme", "--change", ":r"],
    ["theme", "--change", "b:p"],
    ["theme", "--change", ":s"],
    ["search", "--regex", "^ice.*m$"],
    ["search", "--regex", r"(.)\1.*(.)\2"],
]
SLOTS, WORDS = 20, 20


def theme(data):
    row("dict", "Seconds", "Over a plain search")
    for arguments in SEARCHES:
        pairs = [(timed(PUZZLE, "dict", *arguments).cpu, timed(PUZZLE, "dict", "search", "c?t").cpu) for _ in range(7)]
        own, plain = map(min, zip(*pairs, strict=True))
        row(" ".join(arguments), own, own / plain)


def sketch(data):
    """The grid has only the theme's letters, where `design` had put them."""
    ratios = []
    for case in cases(data, "themes"):
        plain = timed(PUZZLE, "crossword", "design", *case["theme"], "--seed", 1, "--jobs", 1, "--format", "json")
        start = saved("start.txt", [line.replace("#", ".") for line in json.loads(plain.out)["pattern"]])
        again = timed(PUZZLE, "crossword", "design", "--grid", start, "--seed", 2, "--jobs", 1, "--format", "json")
        assert set(case["theme"]) <= {entry["word"] for entry in json.loads(again.out)["entries"]}
        ratios.append(again.cpu / plain.cpu)
    row("Themes", "Median --grid / plain", "Most")
    row(len(ratios), median(ratios), max(ratios))


def ranking(data):
    grids = sorted((data / "grids").glob("themed*_seed.txt")) if data else [boards("crossword")["themed15"]]
    grids = {path: crossword.read(path).grid for path in grids}
    slots = [(path, slot) for path, grid in grids.items() for slot in grid.slots if not grid.is_complete(slot)]
    ratios, gains = [], []
    for path, slot in Random(1).sample(slots, SLOTS):
        command = (PUZZLE, "crossword", "candidates", path, "--slot", slot.name, "--rank", "fill", "--jobs", 1)
        fill, ranked = timed(PUZZLE, "crossword", path, "--jobs", 1, runs=3), timed(*command, "--limit", WORDS, runs=3)
        ratios.append(ranked.cpu / fill.cpu)
        gains.append(weakest_gain(path, slot.name))
    row("Slots", f"Median, {WORDS} words / a fill", "Most", "Weakest entry better", "Same", "Worse", "Mean gain")
    counts = [sum(gain > 0 for gain in gains), gains.count(0), sum(gain < 0 for gain in gains)]
    row(SLOTS, median(ratios), max(ratios), *counts, sum(gains) / SLOTS)


def weakest_gain(path, slot):
    """The weakest entry's score with the top word by fill, less that in a default fill with the top word by score."""
    by_fill = next(crossword.candidates(path, slot=slot, rank="fill", limit=WORDS, jobs=1))
    by_score, grid = next(crossword.candidates(path, slot=slot, limit=1, jobs=1)), crossword.read(path).grid
    (cells,) = (each.cells for each in grid.slots if each.name == slot)
    letters = dict(zip(cells, by_score.word.lower(), strict=True))
    typed = grid.with_cells(letters.get(cell, text) for cell, text in enumerate(grid.cells))
    given = {each.name for each in grid.slots if grid.is_complete(each)}
    entries = crossword.solve(crossword.Document(typed), jobs=1).fill.entries
    return by_fill.weakest.score - min(entry.score for entry in entries if entry.slot not in given)


if __name__ == "__main__":
    choose(__doc__, {"theme": theme, "sketch": sketch, "ranking": ranking})
