"""What the benchmarks share: timing a whole process, and printing a table."""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

PUZZLE = str(Path(sys.executable).with_name("puzzle"))
_scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
SCRATCH = Path(_scratch.name)


class Timed(NamedTuple):
    code: int
    out: str
    err: str
    cpu: float
    wall: float
    megabytes: float  # An upper bound: a child starts with the peak of its parent.

    @property
    def capped(self):
        return self.code < 0


def saved(name, lines):
    with (SCRATCH / name).open("w") as file:
        file.writelines(line + "\n" for line in lines)
    return SCRATCH / name


def timed(*command, cap=600, runs=1):
    """The cheapest of some runs of a command, which is killed after `cap` seconds."""
    return min((_run([str(part) for part in command], cap) for _ in range(runs)), key=lambda run: run.cpu)


def _run(command, cap):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        began = time.monotonic()
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=environment)
        guard = threading.Timer(cap, child.kill)
        guard.start()
        _, status, usage = os.wait4(child.pid, 0)
        guard.cancel()
        child.returncode = os.waitstatus_to_exitcode(status)
        wall = time.monotonic() - began
        out.seek(0), err.seek(0)
        cpu = usage.ru_utime + usage.ru_stime
        return Timed(child.returncode, out.read(), err.read(), cpu, wall, usage.ru_maxrss / 1024)


def compare_cores(label, run_on, answer=lambda run: run.out):
    """A row for a job, from three pairs of runs on one core and two: the median pair, and the range of the ratios."""
    pairs = []
    for _ in range(3):
        one, two = run_on(1), run_on(2)
        assert one.code == two.code == 0 and answer(one) == answer(two)
        pairs.append((one.wall / two.wall, one.wall, two.wall, two.cpu / two.wall))
    (least, *_), (ratio, one, two, busy), (most, *_) = sorted(pairs)
    row(label, one, two, f"{ratio:.2f}", f"{least:.2f}-{most:.2f}", f"{busy:.2f}")


def choose(description, benchmarks, slow=()):
    """Run the benchmarks named on the command line, or all but the slow. Each takes the data folder, or None."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", help=f"which to run, from: {', '.join(benchmarks)}")
    parser.add_argument("--data", type=Path, help="a folder of public data; the default is the bundled boards")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(benchmarks):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    for name in arguments.names or [name for name in benchmarks if name not in slow]:
        print(f"\n## {name}\n", flush=True)
        benchmarks[name](arguments.data)


def row(*cells):
    """One line of a Markdown table."""
    print(
        "| " + " | ".join(f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )
