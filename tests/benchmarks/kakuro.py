"""Kakuro beside CP-SAT and Gecode, on one core, with every answer verified.

    python -m tests.benchmarks.kakuro [NAME...] [--data DIR]

DIR/kakuro holds published.jsonl, hard-solvable.jsonl and hard-impossible.jsonl; without it, the bundled
puzzles stand in. CP-SAT runs under $PEER_PYTHON (default python3), which needs `ortools`. Gecode needs
g++ and libgecode-dev. $EVERY=N takes every Nth puzzle, for a shorter run.
"""

import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path
from time import process_time

from puzzlecli import bundled
from puzzlecli.kakuro.formats.reading import open_puzzles
from puzzlecli.kakuro.formats.writing import Form, written
from puzzlecli.kakuro.solving import solve
from puzzlecli.search.budget import Budget
from tests.benchmarks.harness import PUZZLE, choose, row, timed
from tests.oracles.kakuro import is_solution

HERE = Path(__file__).parent
CAP = 3
STAND_INS = {
    "published": ["sample", "easy", "medium", "hard", "expert", "newspaper", "large"],
    "hard-solvable": ["open"],
    "hard-impossible": ["mistyped"],
}
_folder = tempfile.TemporaryDirectory()
SCRATCH = Path(_folder.name)


def puzzles_of(data, name):
    boards = bundled.boards("kakuro")
    paths = [data / "kakuro" / f"{name}.jsonl"] if data else [boards[board] for board in STAND_INS[name]]
    return [puzzle for path in paths for puzzle in open_puzzles(str(path)).entries()][:: int(os.getenv("EVERY", "1"))]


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
    return peer(os.getenv("PEER_PYTHON", "python3"), HERE / "kakuro_cp_sat.py", as_json_lines(puzzles), unique=unique)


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


def hard(name, expected, solver):
    """One peer at a time, since each may use up the cap on most puzzles."""

    def benchmark(data):
        puzzles = puzzles_of(data, name)
        compare(puzzles, expected, {"puzzlecli": ours(puzzles), solver.__name__: solver(puzzles)[1]})

    return benchmark


def generating(_):
    start = timed(PUZZLE, "kakuro", "--constraints", "sample", runs=7).cpu
    row("size", "difficulty", "ms a puzzle", f"as a share of start-up, {1000 * start:.0f} ms")
    for size, count in (("9x9", 100), ("15x15", 30), ("30x30", 4)):
        for difficulty in ("easy", "medium", "hard", "expert"):
            order = ("--size", size, "--difficulty", difficulty, "--count", count, "--seed", 1, "--jobs", 1)
            run = timed(PUZZLE, "kakuro", "generate", *order)
            assert run.code == 0 and len(set(run.out.splitlines())) == count
            row(size, difficulty, 1000 * (run.cpu - start) / count, (run.cpu - start) / count / start)


def cores(data):
    """Needs an idle machine."""
    puzzles = puzzles_of(data, "published")
    copies = -(-100_000 // len(puzzles))
    jobs = {
        f"{copies * len(puzzles):,} puzzles": ("--constraints", as_json_lines(puzzles, copies), "--unique"),
        "generate": ("generate", "--size", "15x15", "--count", 150, "--seed", 1),
        "count": ("--constraints", "open", "--count", "--limit", 10**7),
    }
    row("job", "one core s", "two cores s", "speed-up", "MB")
    for name, options in jobs.items():
        one, two = (timed(PUZZLE, "kakuro", *options, "--jobs", n, "-o", SCRATCH / f"{n}.txt") for n in (1, 2))
        assert (
            one.code == two.code == 0 and subprocess.run(["cmp", SCRATCH / "1.txt", SCRATCH / "2.txt"]).returncode == 0
        )
        row(name, one.wall, two.wall, one.wall / two.wall, max(one.megabytes, two.megabytes))


if __name__ == "__main__":
    choose(
        __doc__,
        {
            "published": published,
            "solvable-gecode": hard("hard-solvable", "solved", gecode),
            "solvable-cp-sat": hard("hard-solvable", "solved", cp_sat),
            "impossible-cp-sat": hard("hard-impossible", "no_solution", cp_sat),
            "impossible-gecode": hard("hard-impossible", "no_solution", gecode),
            "generating": generating,
            "cores": cores,
        },
    )
