"""`boggle optimize --prove` under classic rules. Every board is scored again by the oracle, outside the timing.

DIR/words/enable2k.txt is the word list, or else the bundled one. `three_by_four` takes twenty minutes of CPU, and
`four_by_four` some minutes and a C compiler, so they run only by name.
"""

import json
import statistics
import subprocess
import sysconfig
from pathlib import Path

from puzzlecli.boggle.optimize.proof.cell_order import CellOrder
from tests.benchmarks.boggle import PROVED_MAXIMA, word_list, words_of
from tests.benchmarks.harness import PUZZLE, SCRATCH, choose, compare_cores, row, timed
from tests.oracles import boggle as oracle

SAMPLES = 100


def proved(data, size, *options):
    question = ["--dict", word_list(data), "--size", size, "--rules", "classic", "--format", "json", *options]
    return timed(PUZZLE, "boggle", "optimize", "--prove", *question, cap=4 * 3600)


def report(data, size, *options):
    run, words = proved(data, size, *options), list(words_of(data))
    records = [json.loads(line) for line in run.out.splitlines()]
    assert records[0]["optimal"] and (not data or records[0]["score"] == PROVED_MAXIMA[size])
    assert all(oracle.totals(record["board"], words, "classic")[1] == record["score"] for record in records[:50])
    row("Size", "Boards", "Best", "CPU s", "Clock s", "MB")
    row(size, len(records), records[0]["score"], run.cpu, run.wall, round(run.megabytes))


def three_by_three(data):
    report(data, "3x3", "--at-least", 500 if data else 400, "--jobs", 1)


def three_by_four(data):
    report(data, "3x4", "--jobs", 2)


def two_cores(data):
    row("Job", "One core", "Two", "Ratio", "Range", "Cores busy")
    for size in ("3x3", "5x2"):
        compare_cores(size, lambda jobs, size=size: proved(data, size, "--jobs", jobs))


def four_by_four(data, width=4, height=4):
    """Each job stands for all that it was drawn from, of which symmetry leaves a share."""
    program, order, root = SCRATCH / "proof_sample", CellOrder(width, height), Path(__file__).parents[2]
    source, includes = Path(__file__).with_name("proof_sample.c"), [f"-I{root}", f"-I{sysconfig.get_path('include')}"]
    subprocess.run(["cc", "-O3", *includes, source, "-o", program], check=True)
    need = PROVED_MAXIMA[f"{width}x{height}"] + 1
    run = timed(program, word_list(data), width, height, need, SAMPLES, 1, *order.cells, cap=3600)
    jobs = [tuple(map(float, line.split())) for line in run.out.splitlines()]
    hours = [seconds / chance / len(order.readings) / 3600 for chance, _, seconds in jobs]
    error = statistics.stdev(hours) / len(hours) ** 0.5
    row("Jobs", "Hours", "Standard error", "Median terms", "Most terms")
    sizes = [int(terms) for _, terms, _ in jobs]
    row(len(jobs), round(statistics.mean(hours)), round(error), statistics.median_low(sizes), max(sizes))


if __name__ == "__main__":
    jobs = (three_by_three, two_cores, three_by_four, four_by_four)
    choose(__doc__, {job.__name__: job for job in jobs}, slow=["three_by_four", "four_by_four"])
