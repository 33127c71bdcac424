"""Seeded random small crosswords, with every kind of cell and rule, and their answers from the oracle."""

import functools
import itertools
import random
import zlib
from typing import NamedTuple

from puzzlecli.crossword import read
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.grid import Grid
from puzzlecli.crossword.rules import FillSearch, Objective, Rules, RuleSet, rules_for
from puzzlecli.native.arena import COMPILED
from puzzlecli.words.wordlist import WordList
from tests.oracles import crossword as oracle

SEEDS = range(150 if COMPILED else 25)
MOST_FILLS = 2000 if COMPILED else 200


class Case(NamedTuple):
    grid: Grid
    scores: dict
    rules: Rules
    fills: dict  # Each fill's cells, with its score.

    def model(self, search=FillSearch.AUTO, impl=None):
        return Model(self.grid, Lexicon(WordList.of(self.scores), impl=impl), self.rules, search)


def grid_of(text, **options):
    return read(text, **options).grid


def random_grid(rng, letters):
    width, height = rng.choice([(2, 2), (3, 3), (3, 3), (4, 3), (2, 4), (4, 4), (5, 3), (7, 1), (5, 2)])
    clutter = rng.choice([0, 0, 1, 3])
    kinds = ["", "#", letters[0], letters[1], letters[:2]]
    cells = rng.choices(kinds, [14, clutter, clutter / 3, clutter / 3, clutter / 6], k=width * height)
    bars = [frozenset(c for c in range(len(cells)) if rng.random() < clutter / 40) for _ in range(2)]
    return Grid(width, height, tuple(cells), *bars)


def random_scores(rng, letters):
    scores = {}
    for length in range(2, 8):
        for _ in range(rng.randint(1, 5 * min(length, 4))):
            scores["".join(rng.choices(letters, k=length))] = rng.randint(-20, 99)
    return scores


@functools.cache
def toy_roots(entry):
    """One or two roots of an entry, which it shares with few enough others that most cases have fills."""
    return frozenset(str(zlib.crc32(part.encode()) % 60) for part in {entry, entry[-3:] if len(entry) > 3 else entry})


def case(seed, no_dupes=False):
    """With `no_dupes`, the objective may be `clean`, and the roots must be patched to `toy_roots`."""
    return _case(seed, no_dupes)  # The cache would tell `case(1)` from `case(1, False)`.


@functools.cache
def _case(seed, no_dupes):
    rng = random.Random(seed)
    while True:
        letters = rng.choice(["ab", "aqz", "aeb", "aяq"])
        grid, scores = random_grid(rng, letters), random_scores(rng, letters)
        points = {letter: rng.randint(-5, 12) for letter in letters if rng.random() < 0.3}
        name, objective = rng.choice(list(RuleSet)), rng.choice(list(Objective)[: 2 + no_dupes])
        rules = rules_for(grid, name, rng.random() < 0.5, objective, points, rng.choice([None] * 5 + [2, 3]), no_dupes)
        found = oracle.all_fills(
            grid, scores, name is RuleSet.COURSE, rules.repeats, rules.max_shared, toy_roots if rules.no_dupes else None
        )
        fills = list(itertools.islice(found, MOST_FILLS))
        if len(fills) < MOST_FILLS and (fills or rng.random() < 0.2):
            all_points = {**oracle.POINTS, **points}
            scored = {cells: oracle.score(grid, cells, scores, objective, all_points) for cells in fills}
            return Case(grid, scores, rules, scored)
