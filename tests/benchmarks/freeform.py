"""`crossword freeform` beside genxword, and `crossword clue` on a large table. Every layout is checked here.

A data folder has `design/vocabulary.jsonl`, with a list of words on each line. Without one, lists are drawn from the
bundled words.
"""

import json
import random
import statistics
import sys
from itertools import product
from string import ascii_uppercase

from puzzlecli import load_words
from tests.benchmarks.crossword_peers import entries
from tests.benchmarks.harness import PUZZLE, choose, row, saved, timed
from tests.oracles.crisscross import is_connected

TARGETS = {20: (1.2, 0.43), 40: (1.25, 0.42)}  # By the list's length: crossings a word, and density.
TABLE_ROWS = (600_000, 6_000_000)
# As `genxword --auto` runs it: a second at its default size, then larger sizes until nine words in ten are placed.
# GTK and Cairo only draw its pictures, so they are left out.
GENXWORD = """
import json, random, sys, types
unused = types.SimpleNamespace(require_version=lambda *_: None, Pango=None, PangoCairo=None)
sys.modules.update(dict.fromkeys(["gi", "gi.repository", "cairo"], unused))
from genxword.calculate import Crossword
random.seed(1)
words = sorted(open(sys.argv[1]).read().split(), key=len, reverse=True)
first = 17 if len(words) <= 20 else round((len(words) - 20) / 8) * 2 + 19 if len(words) <= 100 else 41
for side in range(first, first + 12, 2):
    peer = Crossword(side, side, "#", [[word, ""] for word in words])
    peer.compute_crossword()
    if len(peer.best_wordlist) >= 0.9 * len(words):
        break
print(json.dumps({"grid": ["".join(line) for line in peer.best_grid]}))
"""


def word_lists(data):
    """Lists by their length. That of 200 is drawn from the words of the others."""
    rng = random.Random(1)
    if data:
        lists = [json.loads(line) for line in (data / "design/vocabulary.jsonl").read_text().splitlines()]
    else:
        common = [word.upper() for word, score in load_words("words").items() if score >= 55 and 3 < len(word) < 11]
        lists = [rng.sample(common, size) for size in TARGETS for _ in range(10)]
    pool = sorted({word for words in lists for word in words})
    return {size: [words for words in lists if len(words) == size] for size in TARGETS} | {
        200: [rng.sample(pool, 200) for _ in range(2)]
    }


def measured(run, words):
    """The words placed, the crossings for each of them, the density, the runs that are no word, and CPU seconds."""
    rows = json.loads(run.out)["grid"]
    cells = [(x, y) for y, line in enumerate(rows) for x, cell in enumerate(line) if cell != "#"]
    width, height = (max(values) - min(values) + 1 for values in zip(*cells, strict=True))
    runs = entries(rows)
    assert is_connected(rows)
    crossings = sum(map(len, runs)) - len(cells)
    placed = len(set(runs) & set(words))
    return placed, crossings / len(runs), len(cells) / (width * height), len(runs) - placed, run.cpu


def layouts(data):
    """Means over the lists. Density is letters over the bounding box, and time is the whole process's."""
    row("Words", "Program", "Placed", "Crossings a word", "Density", "Stray runs", "CPU s", "Target")
    for size, lists in word_lists(data).items():
        commands = {
            "puzzle": lambda path: (PUZZLE, "crossword", "freeform", path, "--seed", 1, "--format", "json"),
            "genxword": lambda path: (sys.executable, "-c", GENXWORD, path),
        }
        for name, command in commands.items():
            runs = [timed(*command(saved("list.txt", words))) for words in lists]
            if not all(run.out for run in runs):
                row(size, name, runs[0].err.strip().splitlines()[-1])
                continue
            figures = (measured(run, words) for run, words in zip(runs, lists, strict=True))
            placed, crossings, density, strays, cpu = map(statistics.fmean, zip(*figures, strict=True))
            least_crossings, least_density = TARGETS.get(size, (0, 0))
            is_met = placed == size and not strays and crossings >= least_crossings and density >= least_density
            row(size, name, f"{placed:.1f}", crossings, density, strays, cpu, "met" if is_met else "missed")


def clue_table(data):
    """A made-up table in the xd project's layout, in which one row in 200 clues an entry of the grid."""
    grid, answers = saved("grid.txt", ["CAT", "ORE", "WED"]), ["CAT", "ORE", "WED", "COW", "ARE", "TED"]
    others = ["".join(letters) for letters in product(ascii_uppercase[:10], repeat=5)]

    def lines(count):
        yield "pubid\tyear\tanswer\tclue"
        for number in range(count):
            answer = others[number % len(others)] if number % 200 else answers[number // 200 % len(answers)]
            yield f"pub\t{1950 + number % 70}\t{answer}\tMade-up hint number {number}"

    row("Rows", "CPU s", "Peak MB")
    for count in TABLE_ROWS:
        table = saved("clues.tsv", lines(count))
        run = timed(PUZZLE, "crossword", "clue", "--grid", grid, "--from", table, "--format", "json")
        assert json.loads(run.out)["unclued"] == []
        row(f"{count:,}", run.cpu, run.megabytes)


if __name__ == "__main__":
    choose(__doc__, {"layouts": layouts, "clue_table": clue_table})
