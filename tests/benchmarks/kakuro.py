"""Kakuro beside CP-SAT and Gecode, on one core, with every answer verified.

    python -m tests.benchmarks.kakuro [NAME...] [--data DIR]

DIR/kakuro holds published.jsonl, hard-solvable.jsonl and hard-impossible.jsonl; without it, the bundled
puzzles stand in. CP-SAT needs `ortools`, in this environment or its base Python. Gecode needs g++ and
libgecode-dev. The peers use up their 3 s on many hard puzzles, so `solvable` and `impossible` take every fifth;
`all-solvable` and `all-impossible` run only when named.
"""

import json
import statistics
import subprocess
import sys
from collections import Counter
from functools import partial
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from time import process_time

from puzzlecli import bundled
from puzzlecli.kakuro import read_all
from puzzlecli.kakuro.formats import Form
from puzzlecli.kakuro.formats.writing import written
from puzzlecli.kakuro.solver import solve
from puzzlecli.search.budget import Budget
from tests.benchmarks.harness import PUZZLE, SCRATCH, choose, compare_cores, row, timed
from tests.kakuro.cases import open_grid, square
from tests.oracles.kakuro import is_solution

HERE = Path(__file__).parent
CAP = 3
PEER_PYTHON = sys.executable if find_spec("ortools") else Path(sys.base_prefix, "bin", "python3")
STAND_INS = {
    "published": ["sample", "easy", "medium", "hard", "expert", "newspaper", "large"],
    "hard-solvable": ["open"],
    "hard-impossible": ["mistyped"],
}


def puzzles_of(data, name):
    boards = bundled.boards("kakuro")
    paths = [data / "kakuro" / f"{name}.jsonl"] if data else [boards[board] for board in STAND_INS[name]]
    return [puzzle for path in paths for puzzle in read_all(path)]


def as_json_lines(puzzles, copies=1):
    path, text = SCRATCH / "puzzles.jsonl", "".join(written(puzzle, Form.JSON) for puzzle in puzzles)
    with path.open("w") as file:
        file.writelines(text for _ in range(copies))
    return path


def peer(*command, unique):
    run = timed(*command, CAP, *["unique"] * unique, cap=3600)
    assert run.code == 0, run.err
    return run.cpu, [
        (float(seconds), verdict, rows) for seconds, verdict, *rows in map(str.split, run.out.splitlines())
    ]


def cp_sat(puzzles, unique=False):
    return peer(PEER_PYTHON, HERE / "kakuro_cp_sat.py", as_json_lines(puzzles), unique=unique)


def gecode(puzzles, unique=False):
    program, path = SCRATCH / "kakuro_gecode", SCRATCH / "puzzles.txt"
    if not program.exists():
        libraries = [f"-lgecode{part}" for part in ("search", "int", "kernel", "support")]
        subprocess.run(["g++", "-O2", "-std=c++17", HERE / "kakuro_gecode.cpp", "-o", program, *libraries], check=True)
    numbers = ([puzzle.width, puzzle.height, len(puzzle.runs), *puzzle.packed_runs()] for puzzle in puzzles)
    path.write_text("".join(" ".join(map(str, line)) + "\n" for line in numbers))
    return peer(program, path, unique=unique)


def ours(puzzles, unique=False):
    """The time includes building the solver's arrays, and verifying the answer."""
    answers = []
    for puzzle in puzzles:
        began = process_time()
        outcome = solve(puzzle, Budget(CAP), unique=unique)
        answers.append((process_time() - began, outcome.status, outcome.rows))
    return answers


def compare(puzzles, expected, answers_by_solver):
    row("solver", "answered", "total s", "median ms", "worst ms", "total / ours")
    our_total = sum(seconds for seconds, _, _ in answers_by_solver["puzzlecli"])
    for solver, answers in answers_by_solver.items():
        for puzzle, (_, verdict, rows) in zip(puzzles, answers, strict=True):
            assert verdict in (expected, "timeout"), (solver, puzzle.name, verdict)
            assert verdict != "solved" or is_solution(puzzle, rows), (solver, puzzle.name)
        times = [min(seconds, CAP) for seconds, _, _ in answers]
        answered = f"{sum(verdict == expected for _, verdict, _ in answers)} of {len(puzzles)}"
        row(solver, answered, sum(times), 1000 * statistics.median(times), 1000 * max(times), sum(times) / our_total)


def published(data):
    puzzles = puzzles_of(data, "published")
    peer_cpu, theirs = cp_sat(puzzles, unique=True)
    compare(puzzles, "solved", {"puzzlecli": ours(puzzles, True), "Gecode": gecode(puzzles, True)[1], "CP-SAT": theirs})
    options = ("--unique", "--jobs", 1, "--format", "json")
    run = timed(PUZZLE, "kakuro", "--constraints", as_json_lines(puzzles), *options, runs=5)
    assert [json.loads(line)["grid"] for line in run.out.splitlines()] == [rows for _, _, rows in theirs]
    row("whole process, CPU s", "puzzlecli", run.cpu, "CP-SAT", peer_cpu, peer_cpu / run.cpu)


def hard(name, expected, every):
    def benchmark(data):
        puzzles = puzzles_of(data, name)[::every]
        compare(
            puzzles, expected, {"puzzlecli": ours(puzzles), "Gecode": gecode(puzzles)[1], "CP-SAT": cp_sat(puzzles)[1]}
        )

    return benchmark


def large(_):
    """Random digits in a 200x200 grid, whole process."""
    row("white cells", "longest run", "CPU s", "MB")
    for blocks, longest in ((0, 9), (0.05, 9), (0.2, 9), (0.4, 9), (0.7, 9), (0.3, 5), (0.3, 4), (0.1, 3)):
        puzzle = open_grid(200, blocks, longest=longest)
        run = timed(PUZZLE, "kakuro", "--constraints", as_json_lines([puzzle]), cap=60)
        assert is_solution(puzzle, run.out.split())
        row(f"{len(puzzle.whites) / 200**2:.0%}", longest, run.cpu, run.megabytes)


def generating(_):
    start = timed(PUZZLE, "kakuro", "--constraints", "sample", runs=7).cpu
    row("size", "difficulty", "ms a puzzle", f"as a share of start-up, {1000 * start:.0f} ms")
    for size, count in (("9x9", 60), ("15x15", 20), ("30x30", 3)):
        for difficulty in ("easy", "medium", "hard", "expert"):
            order = ("--size", size, "--difficulty", difficulty, "--count", count, "--seed", 1, "--jobs", 1)
            run = timed(PUZZLE, "kakuro", "generate", *order, "-o", SCRATCH / "made.jsonl")
            assert (
                timed(PUZZLE, "kakuro", "grade", "--constraints", SCRATCH / "made.jsonl").out.split()
                == [difficulty] * count
            )
            row(size, difficulty, 1000 * (run.cpu - start) / count, (run.cpu - start) / count / start)


def book(_):
    """A hundred 9x9 puzzles as a book with answers, beside the same as JSON Lines. Whole process, best of five."""
    row("difficulty", "generating, CPU s", "book, CPU s", "ratio")
    for levels in (["easy"], ["medium"], ["easy", "medium", "hard", "expert"]):
        order = [PUZZLE, "kakuro", "generate", "--count", 100 // len(levels), "--seed", 1, "--jobs", 1]
        order += [part for level in levels for part in ("--difficulty", level)]
        printing = ("--title", "Sums", "--paper", "6x9", "--per-page", 2, "-o", SCRATCH / "book.pdf")
        pairs = [(timed(*order, "-o", SCRATCH / "made.jsonl"), timed(*order, *printing)) for _ in range(5)]
        assert all(run.code == 0 for pair in pairs for run in pair)
        plain, printed = (min(run.cpu for run in runs) for runs in zip(*pairs, strict=True))
        row(", ".join(levels), plain, printed, printed / plain)


def grades(data):
    run = timed(
        PUZZLE, "kakuro", "grade", "--constraints", as_json_lines(puzzles_of(data, "published")), "--format", "json"
    )
    row("difficulty", "hardest rule", "puzzles")
    for grade, count in Counter(
        (one["difficulty"], one["rule"]) for one in map(json.loads, run.out.splitlines())
    ).items():
        row(*grade, count)


def batch_of(data, size):
    puzzles = puzzles_of(data, "published")
    copies = -(-size // len(puzzles))
    return copies * len(puzzles), as_json_lines(puzzles, copies)


def batches(data):
    """Run this first or alone: a child's peak memory starts from this process's."""
    row("puzzles", "CPU s", "microseconds each", "MB")
    for size in (10_000, 100_000):
        count, path = batch_of(data, size)
        run = timed(PUZZLE, "kakuro", "--constraints", path, "--unique", "--jobs", 1, "-o", SCRATCH / "out.txt")
        assert run.code == 0
        row(f"{count:,}", run.cpu, 1e6 * run.cpu / count, run.megabytes)


def cores(data):
    """Needs an idle machine."""
    count, path = batch_of(data, 60_000)
    (grid := SCRATCH / "square.json").write_text(written(square(5, 18), Form.JSON))
    (few := SCRATCH / "few.jsonl").write_text("".join(islice(path.open(), 50_000)))
    jobs = {
        f"solve {count:,} puzzles": ("--constraints", path, "--unique"),
        "grade 50,000 puzzles": ("grade", "--constraints", few),
        "generate 250 at 15x15": ("generate", "--size", "15x15", "--count", 250, "--seed", 1),
        "generate 2,500 easy at 9x9": ("generate", "--difficulty", "easy", "--count", 2500, "--seed", 1),
        "count an open 5x5": ("--constraints", grid, "--count"),
    }
    row("job", "one core s", "two cores s", "speed-up", "range", "cores busy")
    for name, options in jobs.items():
        compare_cores(name, partial(timed, PUZZLE, "kakuro", *options, "--jobs"))


if __name__ == "__main__":
    choose(
        __doc__,
        {
            **{job.__name__: job for job in (batches, large, published, grades, generating, book, cores)},
            "solvable": hard("hard-solvable", "solved", every=5),
            "impossible": hard("hard-impossible", "no_solution", every=5),
            "all-solvable": hard("hard-solvable", "solved", every=1),
            "all-impossible": hard("hard-impossible", "no_solution", every=1),
        },
        slow=("all-solvable", "all-impossible"),
    )
