"""Scores proper names, abbreviations and the single words that only WordNet has."""

from collections.abc import Iterator
from math import log2

from .scowl import Scowl
from .wordnet import Sense, WordNet

_NAME_SCORES = {10: 52, 35: 52, 40: 50, 50: 32, 55: 28, 60: 28, 70: 14}
_ABBREVIATION_SCORES = {10: 36, 20: 36, 35: 36, 40: 32, 50: 24, 55: 22, 60: 16}
_CONTRACTION_SCORE = 50
_UNLISTED_SCORE = 12


def score_names(scowl: Scowl, wordnet: WordNet) -> Iterator[tuple[str, int]]:
    for name, tier in scowl.names.items():
        # SCOWL's short rare "names" include chess notation and other strings that only score well.
        shortest = 3 if tier <= 50 else 4 if name in wordnet.senses else 6
        if tier in _NAME_SCORES and len(name) >= shortest:
            yield name, _name_score(name, tier, scowl, wordnet)
    for abbreviation, tier in scowl.abbreviations.items():
        if tier in _ABBREVIATION_SCORES and len(abbreviation) >= 3:
            yield abbreviation, _ABBREVIATION_SCORES[tier]
    for contraction, tier in scowl.contractions.items():
        if tier <= 40 and len(contraction) >= 3:
            yield contraction, _CONTRACTION_SCORE
    for entry, senses in wordnet.senses.items():
        if len(entry) >= 5 and any(s.lemma.isalpha() and not is_taxon(s) for s in senses):
            yield entry, _UNLISTED_SCORE


def is_taxon(sense: Sense) -> bool:
    """Whether this is a Latin name, such as `genus Quercus` or `Quercus alba`."""
    first, *rest = sense.lemma.split()
    is_ranked = any(word[0].isupper() for word in rest) and first.islower()
    is_latin = first[0].isupper() and not (rest and sense.is_first_name_for_it)
    return sense.topic in ("animal", "plant") and (is_ranked or is_latin)


def _name_score(name: str, tier: int, scowl: Scowl, wordnet: WordNet) -> int:
    """Names that other definitions lean on are the ones that people know."""
    senses = [sense for sense in wordnet.senses.get(name, []) if sense.lemma[0].isupper()]
    uses = 0 if name in scowl.words else wordnet.capitalised[name] + wordnet.tagged[name]
    score = _NAME_SCORES[tier] + 4 * bool(senses) + min(22, round(4.5 * log2(1 + uses)))
    if name.endswith("s") and name[:-1] in scowl.names and not senses:
        score -= 10
    return min(score, 58)
