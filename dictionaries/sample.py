"""Fills random grids and prints the entries that they use most, which are the ones most worth reading again.

From the project's root: `python -m dictionaries.sample --seed 1`.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from puzzlecli import crossword, load_words

from .patterns import SIZE, draw_pattern, entries
from .recipe.verdicts import Verdict, read_reviewed

THEMED, THEMELESS = (74, 76, 78), (66, 68, 70, 72)  # Counts of entries
GOOD = 50
_FILLS_A_PATTERN = 8  # Drawing a pattern takes longer than filling it.


def with_theme(rows: list[str], long_entries: dict[int, list[str]], random: Random) -> list[str]:
    """With entries given in the two longest across slots, since a theme forces awkward letters."""
    text = "#".join(rows)
    for slot in sorted(text.split("#"), key=len)[-2:]:
        if len(slot) in long_entries:
            text = f"#{text}#".replace(f"#{slot}#", f"#{random.choice(long_entries[len(slot)])}#", 1)[1:-1]
    return [text[start : start + SIZE] for start in range(0, len(text), SIZE + 1)]


def fills(scores: Mapping[str, int], seconds: float, random: Random) -> Iterator[list[str]]:
    """The entries that the filler chose, for one grid after another. A pattern is dropped when a fill fails."""
    good = [entry for entry, score in scores.items() if score >= GOOD]
    long_entries = {size: [entry for entry in good if len(entry) == size] for size in range(9, SIZE + 1)}
    while True:
        words = random.choice(THEMED + THEMELESS)
        pattern = draw_pattern(words, random)
        for _ in range(_FILLS_A_PATTERN):
            rows = with_theme(pattern, long_entries, random) if words in THEMED else pattern
            seed = random.randrange(2**31)
            fill = crossword.solve("\n".join(rows), dictionary=scores, seed=seed, jobs=1, timeout=seconds).fill
            if fill is None:
                break
            given = entries(rows)
            yield [entry for entry in entries([row.lower() for row in fill.rows]) if entry not in given]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--timeout", type=float, default=3, help="seconds for each fill")
    parser.add_argument("--limit", type=int, default=1500, help="how many entries to print")
    parser.add_argument("--verdict", choices=list(Verdict), help="print only the entries with this verdict")
    options = parser.parse_args()

    made = islice(fills(load_words("crossword"), options.timeout, Random(options.seed)), options.fills)
    uses, reviewed = Counter(entry for fill in made for entry in fill), read_reviewed()
    wanted = [entry for entry, _ in uses.most_common() if options.verdict in (None, reviewed[entry].verdict)]
    for entry in wanted[: options.limit]:
        print(*reviewed[entry].words)


if __name__ == "__main__":
    main()
