"""Scores WordNet's phrases, and inflects the good ones: EAT UP gives EATS UP and ATE UP."""

from collections.abc import Iterator
from math import log2

from .names import is_taxon
from .spelling import entry_of, tokens_of, with_s
from .wordnet import Sense, WordNet

_PART_OF_SPEECH_SCORES = {"verb": 50, "adv": 52, "adj": 42, "noun": 42}
_TOPIC_BONUSES = {
    "food": 6,
    "artifact": 3,
    "state": -4,
    "animal": -10,
    "substance": -10,
    "body": -12,
    "plant": -18,
}
_NAME_SCORE = 24
_FAMILIAR = 52  # A phrase loses a point for each that its rarest word is below this.
_WORTH_INFLECTING = 46
_INFLECTION_COSTS = (3, 5)  # When the glosses use that very form, and when they never do.
_LINKING_WORDS = frozenset({"a", "and", "at", "for", "in", "of", "on", "the", "to"})
_PARTICLES = frozenset(
    {"a", "at", "by", "for", "in", "into", "it", "off", "on", "out", "the", "to", "up", "upon"}
    | {"about", "along", "apart", "around", "aside", "away", "back", "down", "over", "with"}
)


def score_phrases(wordnet: WordNet, words: dict[str, int]) -> Iterator[tuple[str, int]]:
    """Each phrase, with its spaces, and a score. `words` has the scores of single words."""
    for senses in wordnet.senses.values():
        for sense in senses:
            tokens = tokens_of(sense.lemma)
            if _is_phrase(sense, tokens):
                score = _score(sense, tokens, wordnet, words)
                yield " ".join(tokens), score
                if score >= _WORTH_INFLECTING and sense.lemma.islower():
                    for form in _inflections(sense, tokens, wordnet, words):
                        is_seen = " ".join(form) in wordnet.in_glosses
                        yield " ".join(form), score - _INFLECTION_COSTS[not is_seen]


def _is_phrase(sense: Sense, tokens: list[str]) -> bool:
    is_spelt_out = not any(c.isdigit() or c in "./" for c in sense.lemma)
    return len(tokens) > 1 and len("".join(tokens)) > 3 and is_spelt_out and not is_taxon(sense)


def _score(sense: Sense, tokens: list[str], wordnet: WordNet, words: dict[str, int]) -> int:
    uses = wordnet.in_glosses[" ".join(tokens)] + 2 * wordnet.tagged[entry_of(sense.lemma)]
    if not sense.lemma.islower():
        return _NAME_SCORE + min(34, round(9 * log2(1 + uses)))
    score = _PART_OF_SPEECH_SCORES[sense.part_of_speech] + min(10, round(4 * log2(1 + uses)))
    if sense.part_of_speech == "noun":
        score += _TOPIC_BONUSES.get(sense.topic, 0) - 4 * (not sense.is_first_name_for_it)
    elif sense.part_of_speech == "verb" and not _is_phrasal(tokens):
        score -= 8
    parts = [entry_of(token.removesuffix("'s")) for token in tokens if token not in _LINKING_WORDS]
    rarest = min((words.get(part, 25) for part in parts), default=_FAMILIAR)
    return max(5, score + 5 * ("informal" in sense.usages) - max(0, _FAMILIAR - rarest))


def _inflections(sense: Sense, tokens: list[str], wordnet: WordNet, words: dict[str, int]) -> list[list[str]]:
    def is_familiar(word: str) -> bool:
        return words.get(word, 0) >= _WORTH_INFLECTING

    if sense.part_of_speech == "verb" and "-" not in sense.lemma and tokens[0] != "be":
        # "ice skate" bends its last word; only a verb with a particle surely bends its first.
        if _is_phrasal(tokens):
            forms = _verb_forms(tokens[0], wordnet)
            return [[form, *tokens[1:]] for form in forms if is_familiar(form)]
    elif sense.topic in ("artifact", "person", "animal", "food") and len(tokens) == 2:
        plural = with_s(tokens[1])
        if is_familiar(plural) and wordnet.in_glosses[plural] * 5 > wordnet.in_glosses[tokens[1]]:
            return [[tokens[0], plural]]
    return []


def _is_phrasal(tokens: list[str]) -> bool:
    return tokens[1] in _PARTICLES


def _verb_forms(verb: str, wordnet: WordNet) -> list[str]:
    irregular = wordnet.irregular_verbs.get(verb, [])
    stem = verb.removesuffix("e")
    forms = [verb + "es" if verb in ("do", "go") else with_s(verb), *irregular]
    if not any(form.endswith("ing") for form in irregular):
        forms.append((verb if verb.endswith("ee") else stem) + "ing")
    if not irregular:
        forms.append(stem + "ed")
    return forms
