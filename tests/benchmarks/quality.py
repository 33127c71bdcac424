"""How clean the bundled list's fills are, as judged by a list that had no part in making it.

python -m tests.benchmarks.quality --data FOLDER

A data folder has `grids/themed*.txt`, `grids/themeless*.txt` and the judge, `words/stwl.dict`. Only shares are
printed, so that the judge's opinion of a word cannot find its way into the bundled list.
"""

import json
from pathlib import Path

from puzzlecli import load_words
from tests.benchmarks.crossword_peers import entries
from tests.benchmarks.harness import PUZZLE, choose, row, timed

WORDS = Path(__file__).parents[2] / "dictionaries/crossword.txt"
JUDGED_GOOD = 50
USABLE = 45


def judged_good(data):
    if not data:
        raise SystemExit("this benchmark needs --data, since the judge's list is not bundled")
    return {word for word, score in load_words(str(data / "words/stwl.dict")).items() if score >= JUDGED_GOOD}


def filled(grid, *options):
    run = timed(PUZZLE, "crossword", "--dict", WORDS, "--grid", grid, "--jobs", 1, "--format", "json", *options)
    assert run.code in (0, 3), run.err
    return [entry.lower() for entry in entries(json.loads(run.out)["grid"])]


def shares(data, seeds, *options):
    """For each kind of grid, the share of entries that are judged good: over all seeds, and its range by seed."""
    good = judged_good(data)
    row("Grids", "Fills", "Good, %", "By seed")
    row(*["---"] * 4)
    for kind in ("themed", "themeless"):
        grids = sorted(grid for grid in (data / "grids").glob(f"{kind}*.txt") if "seed" not in grid.stem)
        by_seed = []
        for seed in range(seeds):
            used = [entry for grid in grids for entry in filled(grid, "--seed", seed, *options)]
            by_seed.append(100 * sum(entry in good for entry in used) / len(used))
        row(kind, seeds * len(grids), sum(by_seed) / seeds, f"{min(by_seed):.1f}-{max(by_seed):.1f}")


def first_fills(data):
    shares(data, 5)


def best_fills(data):
    shares(data, 1, "--best", "--objective", "clean", "--timeout", 5)


def long_entries(data):
    wanted = [word for word in judged_good(data) if 9 <= len(word) <= 15]
    scores = load_words(str(WORDS))
    row("Good entries of 9 to 15 letters", f"Scored {USABLE} or more, %")
    row("---", "---")
    row(len(wanted), 100 * sum(scores.get(word, 0) >= USABLE for word in wanted) / len(wanted))


if __name__ == "__main__":
    choose(__doc__, {"first": first_fills, "best": best_fills, "long": long_entries})
