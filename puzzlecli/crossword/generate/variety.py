"""Keeps puzzles apart. A size has so few best designs that many seeds would come to the same one."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.specification import Specification
from puzzlecli.crossword.design.word_tiers import CHOICE_SHORT

LARGEST_OPEN, LARGEST_MINI, LARGEST_SMALL = 5, 6, 11  # Cells a side.
LEAST_WORDS = 1000
MINI_SHARE, SMALL_SHARE = 0.55, 0.75  # Of the words. With 0.7, nine times as many pairs of 5x5s were alike.


def recent_patterns(wanted: Specification) -> int:
    """How many of the last patterns the next must differ from. A small grid has few good ones."""
    return max(0, min(wanted.width, wanted.height) - LARGEST_MINI) * 2 // 3


def varied(filler: PatternFiller, random: Random) -> list[PatternFiller]:
    """A filler with a random share of the better words, unless the grid is large or the words are few."""
    wanted = filler.wanted
    side, words = max(wanted.width, wanted.height), filler.words.select(min_score=CHOICE_SHORT)
    if side > LARGEST_SMALL or len(words) < LEAST_WORDS:
        return []
    share = MINI_SHARE if side <= LARGEST_MINI else SMALL_SHARE
    words = words.keeping({word for word in words if random.random() < share})
    return [PatternFiller(_with_blocks(wanted, random), words, filler.alphabet, is_choice=True)]


def _with_blocks(wanted: Specification, random: Random) -> Specification:
    """A themeless mini has up to a sixth of its cells blocked. Left to itself, it would have none."""
    side = max(wanted.width, wanted.height)
    if side > LARGEST_MINI or wanted.theme or wanted.is_lattice:
        return wanted
    most = wanted.width * wanted.height // 6
    blocks = random.choice(range(0, most + 1, 2)) if side <= LARGEST_OPEN else most
    return replace(wanted, max_blocks=min(blocks, wanted.max_blocks), seeks_blocks=True)
