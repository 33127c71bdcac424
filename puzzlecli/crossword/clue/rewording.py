"""Puts a definition into its answer's form: `move fast` clues RAN as `Moved fast`.

Where that cannot be done safely, the definition keeps its words and gains a tag such as `(plural)`.
"""

from __future__ import annotations

import re
from collections.abc import Container, Mapping

from puzzlecli.crossword.clue.inflection import PASTS, PLURALS, Inflection, regular

_THIRD_PERSON = {"be": "is", "have": "has"}
_VERB_FORMS = (Inflection.THIRD_PERSON, Inflection.PAST, Inflection.ING)
# An article, up to three words before the noun, and a phrase after it that has no verb to agree with it.
_NOUN_PHRASE = re.compile(
    r"(?:an? |the |any )?((?:(?!(?:of|or|and|that|who|which|in|for|with|to|on|by|from|used) )[\w-]+ ){0,3}?)([a-z]+)"
    r"((?: (?:of|in|for|with|on|from|at|between|used|made|having|consisting|containing) .*)?)"
)
_ADJECTIVE_PHRASE = re.compile(r"([a-z]{3,})((?: (?:in|of|to|with) .*)?)")
_NO_DEGREES = ("bad", "far", "good", "little", "many", "much", "not", "out", "well")
_NO_HEADS = ("any", "one", "each", "either", "someone", "something", "anything", "kind", "type", "sort")


class Reworder:
    """Rewords definitions. The irregular forms map each to its bases, as in WordNet's `.exc` files."""

    def __init__(
        self,
        nouns: Container[str],
        verbs: Container[str],
        irregular_nouns: Mapping[str, list[str]],
        irregular_verbs: Mapping[str, list[str]],
    ) -> None:
        self._nouns, self._verbs = nouns, verbs
        self._plurals = {base: form for form, bases in irregular_nouns.items() for base in bases} | PLURALS
        self._verb_forms: dict[str, list[str]] = {}
        for form, bases in irregular_verbs.items():
            for base in bases:
                self._verb_forms.setdefault(base, []).append(form)

    def clue(self, text: str, form: Inflection) -> tuple[str, bool]:
        """The clue, and whether it needed a tag."""
        reworded = self._reworded(text, form)
        clue = f"{text} ({form})" if reworded is None else reworded
        return clue[:1].upper() + clue[1:], reworded is None

    def _reworded(self, text: str, form: Inflection) -> str | None:
        if form is Inflection.BASE:
            return text
        if form is Inflection.PLURAL:
            return self._plural_phrase(text)
        if form in _VERB_FORMS:
            return self._verb_phrase(text.removeprefix("to ").split(), form)
        found = _ADJECTIVE_PHRASE.fullmatch(text)
        if found is None or found[1].endswith(("ing", "ed", "er")) or found[1] in _NO_DEGREES:
            return None
        if re.fullmatch(r"[^aeiou]*[aeiou]+[^aeiou]*e?|\w{2,4}y", found[1]):
            return regular(found[1], form) + found[2]
        return f"{'more' if form is Inflection.COMPARATIVE else 'most'} {text}"

    def _plural_phrase(self, text: str) -> str | None:
        found = _NOUN_PHRASE.fullmatch(text)
        if found is None or found[2] in _NO_HEADS or found[2] not in self._nouns or found[2].endswith(("s", "ing")):
            return None
        before, noun, after = found.groups()
        if re.search(r"\b(an?|the|its?|is|has|whose|where) ", before) or re.search(
            r" (or|and) an? |\b(its?|that|which)\b", after
        ):
            return None
        plural = f"{noun[:-2]}en" if noun.endswith("man") and noun != "human" else regular(noun, Inflection.PLURAL)
        return before + self._plurals.get(noun, plural) + after

    def _verb_phrase(self, words: list[str], form: Inflection) -> str | None:
        """The first verb changes, and any that `or`, `and` or a comma joins straight to it."""
        end = 0
        while end < len(words):
            verb, comma, _ = words[end].partition(",")
            if (changed := self._verb(verb, form)) is None:
                if end:
                    break
                return None
            words[end] = changed + comma
            if words[end + 1 : end + 2] in (["or"], ["and"]):
                end += 1
            elif not comma:
                break
            end += 1
        # A later verb, as in `take in or give out`, would be left behind.
        later = zip(words[end + 1 :], words[end + 2 :], strict=False)
        if any(
            joiner in ("or", "and") and word in self._verbs and self._is_likely_verb(word) for joiner, word in later
        ):
            return None
        return " ".join(words)

    def _is_likely_verb(self, word: str) -> bool:
        return word in PASTS or word not in self._nouns or word in ("cause", "move", "act", "turn", "use", "form")

    def _verb(self, verb: str, form: Inflection) -> str | None:
        if verb not in self._verbs and verb not in PASTS:
            return None
        if form is Inflection.THIRD_PERSON:
            return _THIRD_PERSON.get(verb) or regular(verb, form)
        if form is Inflection.PAST and verb in PASTS:
            return PASTS[verb]
        listed = self._verb_forms.get(verb, [])
        fitting = [other for other in listed if other.endswith("ing" if form is Inflection.ING else "ed")]
        if fitting:
            return fitting[0]
        is_irregular = form is Inflection.PAST and any(not other.endswith(("ing", "s")) for other in listed)
        return None if is_irregular else regular(verb, form)
