"""`--best` on lists with a few valuable words, and where the top words fill. Every fill is checked here.

A data folder has `packing/words.dict` with its `packing/grid*.txt`, `words/stwl.dict` and `grids/themeless66*.txt`.
docs/performance.md names their sources. Set PUZZLE_BEFORE to another version's command to compare with it.
"""

import json
import os
import random
import statistics
from itertools import product

from puzzlecli import load_words
from tests.benchmarks.crossword import BOARDS, rows_of, verified
from tests.benchmarks.harness import PUZZLE, choose, row, saved, timed

COMMANDS = {"puzzle": PUZZLE} | ({"Before": before} if (before := os.environ.get("PUZZLE_BEFORE")) else {})
SEEDS = range(1, 4)


def run(command, words, grid, seed, *options):
    question = ("--dict", words, "--grid", grid, "--seed", seed, "--jobs", 1, "--format", "json")
    return timed(command, "crossword", *question, *options)


def scored(name, scores):
    return saved(f"{name}.dict", (f"{word};{score}" for word, score in scores.items()))


def best_entries(command, words, grid, seconds, seeds):
    """Those of each seed's fill."""
    listed, given = load_words(str(words)), rows_of(grid)
    runs = [run(command, words, grid, seed, "--best", "--timeout", seconds) for seed in seeds]
    return [verified(json.loads(done.out)["grid"], given, listed) for done in runs]


def competition(data):
    """The score on each grid, where a few hundred theme words score their length and the others nothing."""
    if data:
        words, grids = data / "packing/words.dict", sorted((data / "packing").glob("grid*.txt"))
    else:
        listed = list(load_words("crossword"))
        theme = random.Random(1).sample([word for word in listed if 4 <= len(word) <= 9], 400)
        words, grids = scored("theme", dict.fromkeys(listed, 0) | {w: len(w) for w in theme}), [BOARDS / "daily15.txt"]
    scores = load_words(str(words))
    row("Command", "Seconds", *(grid.stem for grid in grids), "Mean")
    for (name, command), (seconds, seeds) in product(COMMANDS.items(), ((2, SEEDS), (20, SEEDS[:1]))):
        fills = [best_entries(command, words, grid, seconds, seeds) for grid in grids]
        means = [statistics.mean(sum(map(scores.get, entries)) for entries in by_seed) for by_seed in fills]
        row(name, seconds, *(f"{mean:.1f}" for mean in (*means, statistics.mean(means))))


def themes(data):
    """Theme words in the fill after 5 s, when some random words are layered over a scored list at 1,000."""
    listed = load_words(str(data / "words/stwl.dict") if data else "crossword")
    scores = dict(zip(listed, listed.table.all_scores(), strict=True))
    usable = [word for word, score in scores.items() if 4 <= len(word) <= 10 and score >= 50]
    row("Theme words", "Grid", *COMMANDS)
    for count, grid in ((30, "daily15"), (300, "daily15"), (3000, "daily15"), (300, "sunday21")):
        theme = set(random.Random(count).sample(usable, count))
        words = scored("layered", scores | dict.fromkeys(theme, 1000))
        fills = [best_entries(command, words, BOARDS / f"{grid}.txt", 5, SEEDS) for command in COMMANDS.values()]
        means = [statistics.mean(len(theme.intersection(entries)) for entries in by_seed) for by_seed in fills]
        row(count, grid, *(f"{mean:.1f}" for mean in means))


def top_words(data):
    """CPU seconds of the whole process: `--best`, and a first fill from the words that score 50, which is the most."""
    if data:
        words, grid = data / "words/stwl.dict", next((data / "grids").glob("themeless66*.txt"))
    else:
        listed = load_words("crossword")
        capped = {word: min(score, 50) for word, score in zip(listed, listed.table.all_scores(), strict=True)}
        words, grid = scored("capped", capped), BOARDS / "daily15.txt"
    row("Seed", "--best", "--min-score 50", "Ratio")
    ratios = []
    for seed in range(1, 11):
        best, plain = (run(PUZZLE, words, grid, seed, *goal) for goal in (["--best"], ["--min-score", 50]))
        assert json.loads(best.out)["optimal"] and json.loads(best.out)["score"] == json.loads(plain.out)["score"]
        ratios.append(best.cpu / plain.cpu)
        row(seed, best.cpu, plain.cpu, ratios[-1])
    row("Most", "", "", max(ratios))


if __name__ == "__main__":
    choose(__doc__, {benchmark.__name__: benchmark for benchmark in (competition, themes, top_words)})
