"""Proofs that there is no fill, the reasons for them, and hard first fills.

A data folder has `words/stwl50.txt`, and `hard/` with `nofill_*`, `fills_*` and `unknown_*` grids.
Without one, the grids below are used with the bundled list. Figures are CPU
seconds of the whole process on one thread. Every fill is checked here, outside the timing.
"""

import json
import statistics

from puzzlecli import load_words
from tests.benchmarks.crossword import rows_of, verified
from tests.benchmarks.harness import PUZZLE, choose, row, saved, timed

SEEDS = range(3)
UNKNOWN_SECONDS = 20
STAIR = ["......###......", ".......##......", "........#......", "....#....#.....", "....#.....##..."]
STAIR += ["...#...........", "###...........#"]
CORNERS = [".......#.......", ".......#.......", ".......#.......", "......#........", "###...#....#..."]
CORNERS += [".....#....#....", "....#....#....."]
OWN_GRIDS = {
    "nofill": {f"stair_{given}": (STAIR, f"##....{given}...##") for given in ("ERAT", "TERS")},
    "fills": {"corners": (CORNERS, "...#.......#...")},
    "unknown": {"stair": (STAIR, "##...........##")},
}


def grids_of(kind, data):
    """A word file, and the grids."""
    if data:
        return data / "words/stwl50.txt", sorted((data / "hard").glob(f"{kind}_*.txt"))
    words = saved("hard.txt", load_words("crossword").select(min_score=0 if kind == "fills" else 50))
    halves = OWN_GRIDS[kind].items()
    return words, [
        saved(f"{name}.txt", [*top, middle, *(r[::-1] for r in top[::-1])]) for name, (top, middle) in halves
    ]


def solved(words, grid, *options):
    """The seconds of a run, and its record. A fill is verified."""
    run = timed(PUZZLE, "crossword", *options, "--dict", words, "--grid", grid, "--jobs", 1, "--format", "json")
    record = json.loads(run.out)
    if record["status"] == "solved" and "grid" in record:
        verified(record["grid"], rows_of(grid), load_words(str(words)), repeats=False)
    return run.cpu, record


def no_fill(data):
    words, grids = grids_of("nofill", data)
    row("Grid", "Proof", "`why`", "Slots", "Repairs")
    for grid in grids:
        (proof, refuted), (why, reason) = solved(words, grid), solved(words, grid, "why")
        assert refuted["status"] == "no_solution" and reason["minimal"], grid.stem
        row(grid.stem, proof, why, len(reason["conflict"]), len(reason["repairs"]))


def hard_fills(data):
    words, grids = grids_of("fills", data)
    row("Grid", f"Mean of {len(SEEDS)} seeds")
    for grid in grids:
        runs = [solved(words, grid, "--seed", seed) for seed in SEEDS]
        assert all(record["status"] == "solved" for _, record in runs)
        row(grid.stem, statistics.mean(cpu for cpu, _ in runs))


def unknown(data):
    words, grids = grids_of("unknown", data)
    row("Grid", *(f"Seed {seed}" for seed in SEEDS))
    for grid in grids:
        runs = [solved(words, grid, "--seed", seed, "--timeout", UNKNOWN_SECONDS) for seed in SEEDS]
        assert not {"solved", "no_solution"} <= {record["status"] for _, record in runs}
        row(grid.stem, *(f"{record['status']}, {cpu:.1f} s" for cpu, record in runs))


if __name__ == "__main__":
    choose(__doc__, {run.__name__: run for run in (no_fill, hard_fills, unknown)})
