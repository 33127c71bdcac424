"""Fills random grids and prints the most used entries that no review has covered, most used first.

From the project's root: `python -m dictionaries.sample --seed 1`.
"""

import argparse
import sys
import textwrap
from collections import Counter
from pathlib import Path
from random import Random

from puzzlecli import Crossword, load_words

from .patterns import SIZE, draw_pattern, entries
from .recipe.editorial import VERDICTS, read_scores, read_verdicts

THEMED, THEMELESS = (74, 76, 78), (66, 68, 70, 72)  # Counts of entries
_SECONDS_A_FILL = 0.3
_FILLS_A_PATTERN = 8  # Drawing a pattern takes longer than filling it.


def with_theme(rows: list[str], long_entries: dict[int, list[str]], random: Random) -> list[str]:
    """With entries given in the two longest across slots, since a theme forces awkward letters."""
    text = "#".join(rows)
    for slot in sorted(text.split("#"), key=len)[-2:]:
        if len(slot) in long_entries:
            text = f"#{text}#".replace(f"#{slot}#", f"#{random.choice(long_entries[len(slot)])}#", 1)[1:-1]
    return [text[start : start + SIZE] for start in range(0, len(text), SIZE + 1)]


def sample(path: Path, grids: int, random: Random) -> list[list[str]]:
    """The fills that were found in time."""
    scores = load_words(str(path))
    long_entries = {size: [e for e in scores if len(e) == size and scores[e] >= 50] for size in range(9, SIZE + 1)}
    fills = []
    for number in range(grids):
        if number % _FILLS_A_PATTERN == 0:
            words = random.choice(THEMED + THEMELESS)
            pattern = draw_pattern(words, random)
        rows = with_theme(pattern, long_entries, random) if words in THEMED else pattern
        seed = random.randrange(2**31)
        if fill := Crossword(scores, "\n".join(rows), seed=seed, jobs=1, timeout=_SECONDS_A_FILL).fill().fill:
            fills.append([row.lower() for row in fill.rows])
    return fills


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=Path, default=Path(__file__).with_name("crossword.txt"))
    parser.add_argument("--grids", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--limit", type=int, default=1500, help="how many entries to print")
    parser.add_argument("--verdict", choices=VERDICTS, help="print the entries with this verdict, to read them again")
    options = parser.parse_args()

    fills = sample(options.list, options.grids, Random(options.seed))
    uses = Counter(entry for rows in fills for entry in entries(rows))
    verdicts = read_verdicts()
    reviewed = set(verdicts).union(*map(read_scores, ("names.txt", "phrases.txt", "rescored.txt")))
    new = [entry for entry, _ in uses.most_common() if entry not in reviewed]
    wanted = [entry for entry, _ in uses.most_common() if verdicts.get(entry) == options.verdict]
    print(textwrap.fill(" ".join((wanted if options.verdict else new)[: options.limit]), 120))
    share = sum(uses[entry] for entry in new) / max(1, uses.total())
    print(f"{len(fills)} fills; {share:.1%} of their entries are not reviewed", file=sys.stderr)


if __name__ == "__main__":
    main()
