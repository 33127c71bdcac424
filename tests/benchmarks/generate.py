"""`puzzle crossword generate` beside `design`, and a fresh `play` beside one of a file. It needs no data folder."""

import os
import pty
import signal
import subprocess
import time
from statistics import median

from puzzlecli.text.state import STATE_VARIABLE
from tests.benchmarks.design import OWN_THEMES
from tests.benchmarks.harness import PUZZLE, SCRATCH, choose, row, saved, timed

SEEDS = range(1, 9)


def sizes(data):
    """CPU seconds of the whole process, on one core."""
    themes = [
        saved(f"theme{number}.csv", [f"{entry},Clue number {place}" for place, entry in enumerate(theme)])
        for number, theme in enumerate(OWN_THEMES["themes"])
    ]
    cases = {f"{side}x{side}": [["--size", side] for _ in SEEDS] for side in (5, 9, 15, 21)}
    cases["15x15, themed"] = [["--theme-from", themes[seed % len(themes)]] for seed in SEEDS]
    row("Mean seconds", "generate", "design", "Ratio")
    for name, options in cases.items():
        totals = {"generate": 0.0, "design": 0.0}
        for seed, own in zip(SEEDS, options, strict=True):
            for verb in totals:
                run = timed(PUZZLE, "crossword", verb, *own, "--seed", seed, "--jobs", 1)
                assert run.code == 0, run.err
                totals[verb] += run.cpu / len(SEEDS)
        row(name, *totals.values(), totals["generate"] / totals["design"])


def seconds_to_screen(*arguments):
    ours, theirs = pty.openpty()
    environment = os.environ | {STATE_VARIABLE: str(SCRATCH / str(time.time_ns())), "TERM": "xterm-256color"}
    began, drawn = time.perf_counter(), b""
    with subprocess.Popen(
        [PUZZLE, "crossword", "play", *arguments],
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        env=environment,
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
    ) as child:
        os.close(theirs)
        while b"Across" not in drawn:
            drawn += os.read(ours, 1 << 16)
        seconds = time.perf_counter() - began
        child.send_signal(signal.SIGKILL)
    os.close(ours)
    return seconds


def play(data):
    """Clock seconds until the clues are drawn, on one core."""
    path = SCRATCH / "mini.xd"
    assert timed(PUZZLE, "crossword", "generate", "--size", 5, "-o", path).code == 0
    pairs = [(seconds_to_screen("--seed", str(seed)), seconds_to_screen(path)) for seed in range(15)]
    fresh, opened = map(median, zip(*pairs, strict=True))
    row("Median seconds", "Fresh", "A file", "Ratio")
    row("5x5", fresh, opened, fresh / opened)


if __name__ == "__main__":
    choose(__doc__, {"sizes": sizes, "play": play})
