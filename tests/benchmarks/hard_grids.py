"""Proofs that there is no fill, and hard first fills, beside a build of another commit.

    python -m tests.benchmarks.hard_grids --beside OTHER/.venv/bin/puzzle [NAME...] [--data FOLDER]

A data folder has `words/stwl50.txt`, and `hard/` with `nofill_*`, `fills_*` and `unknown_*` grids, besides what
`tests.benchmarks.crossword` reads. Without one, the grids below are used with the bundled list. Figures are CPU
seconds of the whole process on one thread. Every fill is checked here, outside the timing.
"""

import argparse
import json
import statistics
from pathlib import Path

from puzzlecli import load_words
from tests.benchmarks.crossword import course, newspaper, rows_of, verified
from tests.benchmarks.harness import PUZZLE, row, saved, timed

SEEDS = range(3)
CAP = 60  # Seconds. A capped run counts as what it took, which favours the slower build.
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


def solved(build, words, grid, *options, **limits):
    """A run, and its status. A fill is verified."""
    question = ["crossword", *options, "--dict", words, "--grid", grid, "--jobs", 1, "--format", "json"]
    run = timed(build, *question, **{"cap": CAP, **limits})
    record = {"status": "timeout"} if run.capped else json.loads(run.out)
    if record["status"] == "solved" and "grid" in record:
        verified(record["grid"], rows_of(grid), load_words(str(words)), repeats="--best" in options)
    return run.cpu, record["status"]


def compare(label, cases, seconds_of, builds):
    """A row for each case, and one for their total."""
    row(label, "This build", "The other", "Ratio")
    spent = []
    for case in cases:
        mine, other = (seconds_of(build, case) for build in builds)
        row(case.stem, mine, other, other / mine)
        spent.append((mine, other))
    mine, other = map(sum, zip(*spent, strict=True))
    row("All", mine, other, other / mine)
    row("Geometric mean", "", "", statistics.geometric_mean(other / mine for mine, other in spent))


def no_fill(data, builds):
    words, grids = grids_of("nofill", data)

    def seconds(build, grid):
        cpu, status = solved(build, words, grid, cap=10 * CAP)
        assert status == "no_solution", f"{grid.stem}: {status}"
        return cpu

    compare("Proof", grids, seconds, builds)


def hard_fills(data, builds):
    words, grids = grids_of("fills", data)

    def seconds(build, grid):
        runs = [solved(build, words, grid, "--seed", seed) for seed in SEEDS]
        assert all(status != "no_solution" for _, status in runs)
        return statistics.mean(cpu for cpu, _ in runs)

    compare(f"Mean of {len(SEEDS)} seeds", grids, seconds, builds)


def unknown(data, builds):
    words, grids = grids_of("unknown", data)
    row("Grid", "This build", "Seconds", "The other", "Seconds")
    for grid in grids:
        (cpu, status), (other_cpu, other) = (solved(b, words, grid, "--timeout", UNKNOWN_SECONDS) for b in builds)
        assert {status, other} != {"solved", "no_solution"}
        row(grid.stem, status, cpu, other, other_cpu)


def easy_fills(data, builds):
    words, grids = newspaper(data)
    compare("First fill", grids, lambda build, grid: solved(build, words, grid, runs=3)[0], builds)


def course_boards(data, builds):
    words, boards = course(data)
    for goal in ("--best", "--count"):
        compare(goal, boards, lambda build, board, goal=goal: solved(build, words, board, goal, runs=2)[0], builds)


def main():
    benchmarks = {run.__name__: run for run in (no_fill, hard_fills, unknown, easy_fills, course_boards)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", help=f"which to run, from: {', '.join(benchmarks)}")
    parser.add_argument("--beside", type=Path, required=True, help="the `puzzle` command of the other build")
    parser.add_argument("--data", type=Path, help="a folder of public data")
    arguments = parser.parse_args()
    if strangers := set(arguments.names) - set(benchmarks):
        parser.error(f"no such benchmark: {', '.join(strangers)}")
    for name in arguments.names or benchmarks:
        print(f"\n## {name}\n", flush=True)
        benchmarks[name](arguments.data, (PUZZLE, arguments.beside))


if __name__ == "__main__":
    main()
