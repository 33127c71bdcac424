"""Keeps puzzles apart. A size has so few best designs that many seeds would come to the same one."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.specification import Sketch, Specification
from puzzlecli.crossword.design.theme import SHORTEST_ENTRY
from puzzlecli.crossword.design.word_tiers import CHOICE_SHORT

LARGEST_OPEN, LARGEST_MINI, LARGEST_SMALL = 5, 6, 11  # Cells a side.
LEAST_WORDS = 1000
MINI_SHARE, SMALL_SHARE = 0.55, 0.75  # Of the words. With 0.7, nine times as many pairs of 5x5s were alike.


def recent_patterns(wanted: Specification) -> int:
    """How many of the last patterns the next must differ from. A small grid has few good ones."""
    return max(0, min(wanted.width, wanted.height) - LARGEST_MINI) * 2 // 3


def varied(filler: PatternFiller, random: Random) -> list[PatternFiller]:
    """A filler to try first, with random blocks and, for a small grid, a random share of the better words."""
    wanted, words = _with_blocks(filler.wanted, random), filler.words.select(min_score=CHOICE_SHORT)
    side = max(wanted.width, wanted.height)
    if len(words) < LEAST_WORDS:
        return []
    if side > LARGEST_SMALL:
        return [] if wanted is filler.wanted else [filler.narrowed(wanted)]
    share = MINI_SHARE if side <= LARGEST_MINI else SMALL_SHARE
    words = words.keeping({word for word in words if random.random() < share})
    return [PatternFiller(wanted, words, filler.alphabet, is_choice=True)]


def _with_blocks(wanted: Specification, random: Random) -> Specification:
    """A theme varies the pattern by itself. Without one, a mini would have no blocks, and a large grid the same few."""
    width, height = wanted.width, wanted.height
    if wanted.theme or wanted.sketch or wanted.is_lattice:
        return wanted
    if max(width, height) <= LARGEST_MINI:
        most = width * height // 6
        blocks = random.choice(range(0, most + 1, 2)) if max(width, height) <= LARGEST_OPEN else most
        return replace(wanted, max_blocks=min(blocks, wanted.max_blocks), seeks_blocks=True)
    if min(width, height) <= LARGEST_SMALL:
        return wanted
    inner = random.randrange(SHORTEST_ENTRY, height // 2) * width + random.randrange(
        SHORTEST_ENTRY, width - SHORTEST_ENTRY
    )
    cells = [random.randrange(SHORTEST_ENTRY, width // 2), inner]
    return replace(wanted, sketch=Sketch(wanted.grid([], [*cells, *map(wanted.image, cells)]), frozenset(), (), ()))
