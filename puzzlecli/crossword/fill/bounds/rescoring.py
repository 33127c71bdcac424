"""Copies of the words with every score put through a curve, so that the searches need know no objective but a sum."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    USUAL_SCORES = 128  # The curve is tabulated for these, from 0.
if TYPE_CHECKING:
    from collections.abc import Callable

    from puzzlecli.crossword.fill.words_by_length import WordsByLength
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.words.kernels.table import WordTable


def rescored_table(table: WordTable, curve: Callable[[int], int]) -> WordTable:
    copy = table.without(())
    _apply(curve, copy.scores, copy.count)
    return copy


def rescored_words(words: WordsByLength, curve: Callable[[int], int]) -> WordsByLength:
    """The words keep their numbers and their levels."""
    copy = words.copy()
    _apply(curve, copy.scores, copy.count)
    return copy


def _apply(curve: Callable[[int], int], scores: Ints, count: int) -> int:
    scratch = Arena()
    usual = scratch.ints_of(map(curve, range(USUAL_SCORES)))
    for word in range(count):
        if 0 <= scores[word] < USUAL_SCORES:
            scores[word] = usual[scores[word]]
        else:
            scores[word] = curve(scores[word])
    return 0
