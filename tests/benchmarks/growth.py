"""Measures the tables in docs/algorithms.md again, and redraws its graph: python -m tests.benchmarks.growth"""

import json
import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path

from puzzlecli.text.printable import duration

DOCS = Path(__file__).parents[2] / "docs"
COLUMNS = "Nodes | Look-ups | `list` | `sorted` | `dlb` | `trie` | `auto`"


def line(board, rows):
    trie = next(row for row in rows if row["impl"] == "trie")
    counts = [f"{trie[key]:,}{'+' * (trie['seconds'] is None)}" for key in ("nodes", "lookups")]
    times = [f"> {duration(row['cap'])}" if row["seconds"] is None else duration(row["seconds"]) for row in rows]
    return f"| {' | '.join([f'`{board}`', *counts, *times])} |\n"


def rewrite(first_heading, *options):
    headings = f"| {first_heading} | {COLUMNS} |\n"
    command = [sys.executable, "-m", "puzzlecli", "bench", "--timeout", "10", "--format", "json"]
    out = subprocess.check_output([*command, *options], text=True)
    boards = groupby(map(json.loads, out.splitlines()), lambda row: row["board"])
    table = headings + "|---|" + "--:|" * 7 + "\n" + "".join(line(board, list(rows)) for board, rows in boards)
    page = DOCS / "algorithms.md"
    page.write_text(re.sub(re.escape(headings) + r"(?:\|.*\n)+", table, page.read_text("utf-8")), "utf-8")
    print(table, end="")


if __name__ == "__main__":
    rewrite("Board", "--plot", DOCS / "growth.svg")
    rewrite("Board, `--best`", "--best")
