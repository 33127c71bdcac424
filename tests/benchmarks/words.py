"""Time and memory against the size of a word list: 300,000 words, then 3,000,000.

python -m tests.benchmarks.words
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

from puzzlecli import bundled
from tests.benchmarks.harness import PUZZLE, choose, row, timed

SIZES = (300_000, 3_000_000)
BOARD = "rwkb/tasl/ytik/eaan"
IMPLS = ("list", "sorted", "dlb", "trie")


def write_list(path, size):
    """The bundled words, and made-up ones that join the start of one to the end of another. Scored and shuffled."""
    rng = random.Random(0)
    real = [line.partition(";")[0] for line in bundled.word_lists()["words"].read_text().split()]
    words = dict.fromkeys(real)
    while len(words) < size:
        one, other = rng.choices(real, k=2)
        words[one[: (len(one) + 1) // 2] + other[len(other) // 2 :]] = None
    lines = [f"{word};{rng.randint(1, 99)}\n" for word in words]
    rng.shuffle(lines)
    Path(path).write_text("".join(lines))


def missing_from(path, words):
    missing = set(words)
    with open(path) as lines:
        missing.difference_update(line.partition(";")[0] for line in lines)
    return missing


def looked_up(out, path):
    return out == "rain\t3\nzzzzq\t0\n"


def found_on_board(out, path):
    words = {line.split("\t")[0] for line in out.splitlines()}
    return words >= {"rain", "satin", "yeti"} and not missing_from(path, words)


def filled(out, path):
    rows = out.lower().split("\nscore")[0].split()
    entries = [entry for line in [*rows, *map("".join, zip(*rows, strict=True))] for entry in line.split("#")]
    return len(rows) == 15 and not missing_from(path, filter(None, entries))


JOBS = [
    *((("dict", "lookup", "rain", "zzzzq", "--impl", impl), looked_up) for impl in IMPLS),
    (("boggle", "--board", BOARD), found_on_board),
    (("crossword", "--grid", "daily15"), filled),
]


def growth(data):
    with tempfile.TemporaryDirectory() as folder:
        paths = [f"{folder}/{size}.txt" for size in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            # In a process of its own, since a child's peak memory starts from its parent's.
            code = f"from tests.benchmarks.words import write_list; write_list({path!r}, {size})"
            subprocess.run([sys.executable, "-c", code], check=True)
        row("Command", *(f"{unit} at {size:,}" for unit in ("CPU s", "MB") for size in SIZES), "Time ratio", "MB ratio")
        row(*["---"] * 7)
        for arguments, is_right in JOBS:
            small, large = runs = [timed(PUZZLE, *arguments, "--dict", path, runs=3) for path in paths]
            assert all(run.code == 0 and is_right(run.out, path) for run, path in zip(runs, paths, strict=True)), runs
            ratios = large.cpu / small.cpu, large.megabytes / small.megabytes
            row(
                f"`{' '.join(arguments)}`",
                small.cpu,
                large.cpu,
                round(small.megabytes),
                round(large.megabytes),
                *ratios,
            )


if __name__ == "__main__":
    choose(__doc__, {"growth": growth})
