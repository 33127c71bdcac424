"""Tells the words that a reader knows from those that only a word list does."""

from __future__ import annotations

from collections.abc import Iterable, Set

from puzzlecli.boggle.model import FoundWord, best_first
from puzzlecli.words.wordlist import UNSCORED, WordList

FAMILIAR_SCORE = UNSCORED  # Ordinary words begin here in the bundled list, and a list without scores has no rare word.


def rare_words(words: WordList, listed: WordList) -> frozenset[str]:
    """The rare ones among `words`, a part of `listed`. A list that never reaches the mark is on another scale."""
    familiar = words.select(min_score=FAMILIAR_SCORE)
    is_our_scale = familiar or listed.select(min_score=FAMILIAR_SCORE)
    return frozenset(words).difference(familiar) if is_our_scale and len(familiar) < len(words) else frozenset()


def rare_among(found: Iterable[FoundWord], rare: frozenset[str]) -> frozenset[str]:
    return rare and rare.intersection(word.word for word in found)


def by_rarity(words: Iterable[FoundWord], rare: Set[str]) -> tuple[list[FoundWord], list[FoundWord]]:
    """Splits words into the familiar and the rare, each with the best first."""
    ranked = sorted(words, key=best_first)
    return [word for word in ranked if word.word not in rare], [word for word in ranked if word.word in rare]
