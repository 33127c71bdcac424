"""How clean and lively the bundled list's fills are, as judged by a list that had no part in making it.

python -m tests.benchmarks.quality --data FOLDER

A data folder has `grids/themed*.txt`, `grids/themeless*.txt`, the judge `words/stwl.dict`, and `words/enable2k.txt`.
Only shares are printed, so that the judge's opinion of a word cannot find its way into the bundled list.
"""

import json
from itertools import chain
from pathlib import Path

from puzzlecli import load_words
from puzzlecli.words.roots import roots_of
from tests.benchmarks.crossword_peers import entries
from tests.benchmarks.harness import PUZZLE, choose, row, timed

PAIRS = Path(__file__).parents[1] / "data/dupe-pairs.txt"
JUDGED_GOOD = 50
USABLE = 45
LONG = 8


def judged_good(data):
    if not data:
        raise SystemExit("this benchmark needs --data, since the judge's list is not bundled")
    return {word for word, score in load_words(data / "words/stwl.dict").items() if score >= JUDGED_GOOD}


def percent(words, among):
    return 100 * sum(word in among for word in words) / len(words)


def print_shares(data, seeds, commands):
    """`commands` has those of each kind of grid. A lively entry is good, and is not a word of a word game."""
    good = judged_good(data)
    lively = good.difference(load_words(data / "words/enable2k.txt"))
    row("Grids", "Fills", "Good, %", "By seed", "Long good, %", "Long lively, %", "Mean, s")
    row(*["---"] * 7)
    for kind, each in commands.items():
        runs = [
            [timed(PUZZLE, "crossword", *command, "--seed", seed, "--jobs", 1, "--format", "json") for command in each]
            for seed in range(seeds)
        ]
        by_seed = [[word.lower() for run in some for word in entries(json.loads(run.out)["grid"])] for some in runs]
        used, shares = list(chain(*by_seed)), [percent(words, good) for words in by_seed]
        long, times = [word for word in used if len(word) >= LONG], [run.cpu for some in runs for run in some]
        spread = f"{min(shares):.1f}-{max(shares):.1f}"
        long_shares = percent(long, good), percent(long, lively)
        row(kind, len(times), percent(used, good), spread, *long_shares, sum(times) / len(times))


def fills(data, *options):
    grids = sorted(grid for grid in (data or Path()).glob("grids/*.txt") if "seed" not in grid.stem)
    return {
        kind: [("--grid", grid, *options) for grid in grids if grid.stem.startswith(kind)]
        for kind in ("themed", "themeless")
    }


def first_fills(data):
    print_shares(data, 10, fills(data))


def best_fills(data):
    print_shares(data, 1, fills(data, "--best", "--objective", "clean", "--timeout", 5))


def designs(data):
    print_shares(data, 20, {"designed, at most 70 words": [("design", "--max-words", 70)]})


def long_entries(data):
    wanted = [word for word in judged_good(data) if 9 <= len(word) <= 15]
    row("Good entries of 9 to 15 letters", f"Scored {USABLE} or more, %", f"Scored {JUDGED_GOOD} or more, %")
    row("---", "---", "---")
    listed = (set(load_words("crossword").select(min_score=floor)) for floor in (USABLE, JUDGED_GOOD))
    row(len(wanted), *(percent(wanted, words) for words in listed))


def dupes(data):
    rows = [line.split() for line in PAIRS.read_text().splitlines() if not line.startswith("#")]
    row("Pairs labelled", "Count", "Called dupes, %")
    row("---", "---", "---")
    for label in ("dupe", "accident"):
        found = [not roots_of(one).isdisjoint(roots_of(other)) for one, other, given in rows if given == label]
        row(label, len(found), 100 * sum(found) / len(found))


if __name__ == "__main__":
    choose(__doc__, {"first": first_fills, "best": best_fills, "design": designs, "long": long_entries, "dupes": dupes})
