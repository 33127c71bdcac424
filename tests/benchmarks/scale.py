"""Start-up, two cores against one, and how evenly a proof can be cut for a cluster."""

import json
import sys
from collections import deque
from functools import partial
from itertools import pairwise

from puzzlecli import Crossword, load_words
from puzzlecli.crossword.fill.questions import Count
from puzzlecli.parallel.cluster_worker import BundleSearch
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from tests.benchmarks.crossword import BOARDS
from tests.benchmarks.harness import PUZZLE, choose, compare_cores, row, timed

BARE_APP = "import typer\napp = typer.Typer()\napp.command()(lambda: None)\napp()"
PIECES = 1000


def start_up(_):
    """Each command on its sample, with its bundled word list."""
    bare = timed(sys.executable, "-c", BARE_APP, runs=15)
    row("Command", "CPU seconds", "Bare Typer apps", "MB")
    for command in ("boggle", "kakuro", "crossword"):
        run = timed(PUZZLE, command, runs=15)
        row(command, run.cpu, run.cpu / bare.cpu, round(run.megabytes))


def two_cores(_):
    """Seconds on the clock, on bundled boards."""
    row("Job", "One core", "Two", "Ratio", "Range", "Cores busy")
    for grid, *options in [
        ("open5", "--count", "--min-score", 50),
        ("open7", "--count", "--min-score", 54),
        ("open7", "--best", "--min-score", 54),
        ("open6", "--best", "--min-score", 50),
        ("blocks8", "--best", "--objective", "words"),
        ("blocks5", "--count", "--min-score", 54, "--no-repeats"),
        ("themed15", "candidates", "--slot", "1A", "--limit", 3000),
    ]:
        run_on = partial(timed, PUZZLE, "crossword", *options, "--grid", grid, "--format", "json", "--jobs")
        compare_cores(" ".join(map(str, [grid, *options])), run_on, numbers)


def numbers(run):
    return [(record.get("count"), record.get("score")) for record in map(json.loads, run.out.splitlines())]


def cut(_):
    """Cut a count as a cluster does when many workers are idle, then run each piece to its end, with no more cuts."""
    row("Count", "Fills", "Pieces", "Longest piece's share of the work")
    for name, floor in [("open7", 50), ("open5", 50)]:
        crossword = Crossword(load_words("crossword"), (BOARDS / f"{name}.txt").read_text(), min_score=floor)
        task = crossword._model.task
        worker, pieces = Count().methods(task, Incumbent(task.score))[-1].make(0), deque([[Job()]])
        while 0 < len(pieces) < PIECES:
            search = BundleSearch(worker, pieces.popleft())
            while len(search.left) == 1 and not search.work(Budget(), 0):
                pass
            pieces += filter(None, (search.left[::2], search.left[1::2]))
        marks = [worker.work]
        for jobs in pieces:
            BundleSearch(worker, jobs).work(Budget(), float("inf"))
            marks.append(worker.work)
        assert worker.tally == crossword.count().fills
        longest = max(after - before for before, after in pairwise(marks))
        row(f"{name} --min-score {floor}", worker.tally, len(pieces), f"{longest / worker.work:.2%}")


if __name__ == "__main__":
    choose(__doc__, {run.__name__: run for run in (start_up, two_cores, cut)})
