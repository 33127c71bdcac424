"""Scores single lower-case words: the tier sets the level, use lifts it, contrivance lowers it."""

from math import log2

from .scowl import Scowl
from .spelling import stems_before
from .wordnet import WordNet

_TIER_SCORES = {10: 56, 20: 56, 35: 54, 40: 54, 50: 48, 55: 42, 60: 36, 70: 24, 80: 10}
_MOST_FOR_USE = 9

# What an ending costs: (when the glosses use that very form, when they never do).
_ENDINGS = {
    "nesses": (14, 26),
    "ness": (5, 14),
    "ings": (4, 14),
    "ers": (4, 11),
    "est": (4, 12),
    "er": (3, 10),
    "ly": (3, 9),
    "ing": (3, 6),
    "ed": (3, 5),
    "s": (4, 6),
}
_PREFIXES = ("re", "un", "non", "mis", "pre", "out", "over")
_UNSEEN_PREFIX_COST = 5
_UNDEFINED_COST = 5
_UNRELATED = 22  # A word this much better known than its seeming stem is not made from it: alas, ala.


def score_words(scowl: Scowl, wordnet: WordNet) -> dict[str, int]:
    """A score for each of SCOWL's words."""
    scores: dict[str, int] = {}
    for word in sorted(scowl.words, key=len):  # A stem is scored before its inflections.
        scores[word] = _score(word, scowl.words[word], scores, wordnet)
    return scores


def _score(word: str, tier: int, stems: dict[str, int], wordnet: WordNet) -> int:
    seen = max(0, wordnet.in_glosses[word] - wordnet.capitalised[word])
    senses = [sense for sense in wordnet.senses.get(word, []) if sense.lemma == word]
    uses = seen + (wordnet.tagged[word] + len(senses) - 1 if senses else 0)
    score = _TIER_SCORES[tier] + min(_MOST_FOR_USE, round(1.5 * log2(1 + uses)))
    stem, ending = _split(word, stems)
    is_its_own_word = bool(senses) and uses >= 4  # As "butter" and "news" are.
    if stem and not is_its_own_word and stems[stem] >= score - _UNRELATED:
        score = min(score + 2, stems[stem]) - _ENDINGS[ending][seen == 0]
    elif not senses and not seen:
        score -= _UNDEFINED_COST
    if not uses and any(word.startswith(p) and word[len(p) :] in stems for p in _PREFIXES):
        score -= _UNSEEN_PREFIX_COST
    if senses and all("archaic" in sense.usages for sense in senses):
        score = min(score, 35)
    return max(score, 5)


def _split(word: str, stems: dict[str, int]) -> tuple[str, str]:
    """The best-known stem that `word` could be made from, and the ending; else two blanks."""
    splits = [
        (stems[stem] - 3 * (ending == "s"), stem, ending)
        for ending in _ENDINGS
        for stem in stems_before(word, ending)
        if len(stem) >= 3 and stem in stems
    ]
    _, stem, ending = max(splits, default=(0, "", ""))
    return stem, ending
