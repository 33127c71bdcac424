"""Prints a line for each of some seeded searches: its answer and its node count. `.ci/arm` compares two builds' lines.

Each runs on one thread and to its end, so the line depends on no clock.
"""

import json
import sys
from pathlib import Path

from puzzlecli import boggle, crossword, kakuro

FILLED = ("open5", "blocks7", "daily15", "themed15", "sunday21")


def show(name, result):
    record = json.dumps(result.to_dict(), sort_keys=True)
    sys.stdout.write(f"{name}\t{result.nodes} nodes\t{record}\n")


def crosswords():
    for name in FILLED:
        for seed in (1, 2):
            show(f"fill {name}, seed {seed}", crossword.solve(Path(name), seed=seed, jobs=1))
    for search in ("auto", "propagate", "prefix"):
        options = {"search": search, "jobs": 1, "seed": 1}
        show(f"{search}: fill open4", crossword.solve(Path("open4"), **options))
        show(f"{search}: count open3", crossword.solve(Path("open3"), count=True, min_score=60, **options))
        show(f"{search}: best sample", crossword.solve(Path("sample"), best=True, **options))
        show(f"{search}: unfillable5", crossword.solve(Path("unfillable5"), **options))
    for search in ("auto", "propagate"):
        show(f"{search}: count given4", crossword.solve(Path("given4"), count=True, search=search, jobs=1))
    # This is long enough for the search over word sets to join in.
    show("no fill of themeless15", crossword.solve(Path("themeless15"), min_score=66, jobs=1, seed=1))
    for length in (8, 9, 16, 17, 21):  # A vector scan takes letters in groups of eight.
        entry = "." * (length - 1) + "s"
        show(f"count {entry}", crossword.solve(entry, count=True, search="propagate", jobs=1))


def boggles():
    for name in ("sample", "big", "wild", "large"):
        show(f"boggle {name}", boggle.solve(Path(name), jobs=1))
    for board in boggle.generate(count=3, min_words=300, seed=1, jobs=1):
        show("boggle generate", board)
    show("boggle optimize", boggle.optimize(size="3x3", rules="classic", stop_at=500, timeout=1000, seed=1, jobs=1))


def kakuros():
    for name in ("medium", "expert", "newspaper", "mistyped"):
        show(f"kakuro {name}", kakuro.solve(Path(name), unique=True, jobs=1))
    for puzzle in kakuro.generate(size="7x7", count=2, seed=1, jobs=1):
        show("kakuro generate", puzzle)


if __name__ == "__main__":
    crosswords()
    boggles()
    kakuros()
