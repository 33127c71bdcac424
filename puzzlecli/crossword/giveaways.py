"""Decides whether a clue gives its answer away."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from functools import cache

from puzzlecli.text.letters import fold
from puzzlecli.words.reading import load_words
from puzzlecli.words.roots import roots_of, words_of

# A phrase may share these with its clue: `Top of the list` is fair for CREAMOFTHECROP.
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "as", "at", "by", "for", "from", "i", "in", "is", "it", "of", "on", "or", "s", "the", "to"}
)
_SUFFIXES = ("er", "ers", "ful", "less", "ness", "ish")
_LONGER_AFFIXES = ("y", "ly", "or", "ors", "r", "rs", "re", "un")  # Too often mere chance beside three letters.
_SHORTEST_PART = 3
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0dff])+")  # With the vowel signs of India's scripts.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]")


def gives_away(clue: str, answer: str, parts: Iterable[str] = ()) -> bool:
    """True if the clue holds the answer, a word with the same root, or a compound of either with the other.

    `parts` are the answer's words, where its source shows them.
    """
    answer, words = fold(answer), words_in(clue)
    if _is_spelt_out(answer, words) or (_UNSPACED.match(answer) and answer in "".join(words)):
        return True
    own = {answer, *(part for part in map(fold, [*parts, *words_of(answer)]) if part not in _SMALL_WORDS)}
    roots = frozenset[str]().union(*map(roots_of, own))
    return any(
        not roots.isdisjoint(roots_of(word)) or any(_is_within(word, part) or _is_within(part, word) for part in own)
        for word in set(words) - _SMALL_WORDS
    )


def words_in(clue: str) -> list[str]:
    return _WORD.findall(fold(clue))


def _is_spelt_out(answer: str, words: list[str]) -> bool:
    """Whether one word, or several in a row, spell the answer."""
    for start in range(len(words)):
        spelt = ""
        for word in words[start : start + len(answer)]:
            if not answer.startswith(spelt := spelt + word):
                break
            if spelt == answer:
                return True
    return False


def _is_within(part: str, whole: str) -> bool:
    """SUN is within `sunshine` and RUN within `runner`, but ORE is not within `before`."""
    if len(part) < _SHORTEST_PART or part[:_SHORTEST_PART] not in whole:
        return False
    stems = {part, part.removesuffix("s")} if len(part) > _SHORTEST_PART else {part}
    for stem in stems:
        rests = [whole[len(stem) :]] if whole.startswith(stem) else []
        rests += [before[: -len(stem)] for before in (whole, whole.removesuffix("s")) if before.endswith(stem)]
        for rest in rests:
            if rest in _SUFFIXES or rest in (f"{stem[-1]}er", f"{stem[-1]}ers", f"{stem[-1]}y"):
                return True
            if rest in _LONGER_AFFIXES and len(stem) > _SHORTEST_PART:
                return True
            if len(rest) >= _SHORTEST_PART and rest in _words():
                return True
    return False


@cache
def _words() -> Container[str]:
    return load_words("words")
