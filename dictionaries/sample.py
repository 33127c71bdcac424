"""Fills random grids and prints the most used entries that no review has covered, most used first.

From the project's root: `python -m dictionaries.sample --seed 1`.
"""

import argparse
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from random import Random

from puzzlecli import crossword, load_words

from .patterns import SIZE, draw_pattern, entries
from .recipe.editorial import VERDICTS, read_scores, read_verdicts

THEMED, THEMELESS = (74, 76, 78), (66, 68, 70, 72)  # Counts of entries
GOOD, WEAK = 50, 40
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


def print_markdowns(saved: Path, scores: Mapping[str, int]) -> None:
    """How much a review found: the shares of a round's entries that have since fallen below good, or become weak."""
    used = [item.split(";") for item in saved.read_text(encoding="ascii").split()]
    for floor in (GOOD, WEAK):
        fallen = sum(int(score) >= floor > scores.get(entry, 0) for entry, score in used)
        print(f"{fallen / max(1, len(used)):.1%} of the entries used have fallen below {floor}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", type=Path, default=Path(__file__).with_name("crossword.txt"))
    parser.add_argument("--fills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--timeout", type=float, default=1, help="seconds for each fill")
    parser.add_argument("--limit", type=int, default=1500, help="how many entries to print")
    parser.add_argument("--verdict", choices=VERDICTS, help="print the entries with this verdict, to read them again")
    parser.add_argument("--save", type=Path, help="write each fill's entries and their scores to this file")
    parser.add_argument("--since", type=Path, help="only say how many of a saved round's entries are now marked down")
    options = parser.parse_args()

    scores = load_words(options.list)
    if options.since:
        print_markdowns(options.since, scores)
        return
    made = list(islice(fills(scores, options.timeout, Random(options.seed)), options.fills))
    if options.save:
        lines = (" ".join(f"{entry};{scores[entry]}" for entry in fill) + "\n" for fill in made)
        options.save.write_text("".join(lines), encoding="ascii")
    uses = Counter(entry for fill in made for entry in fill)
    verdicts = read_verdicts()
    reviewed = set(verdicts).union(*map(read_scores, ("names.txt", "phrases.txt", "rescored.txt")))
    new = [entry for entry, _ in uses.most_common() if entry not in reviewed]
    wanted = [entry for entry, _ in uses.most_common() if verdicts.get(entry) == options.verdict]
    print(textwrap.fill(" ".join((wanted if options.verdict else new)[: options.limit]), 120))
    share = sum(uses[entry] for entry in new) / max(1, uses.total())
    print(f"{len(made)} fills; {share:.1%} of their entries are not reviewed", file=sys.stderr)


if __name__ == "__main__":
    main()
