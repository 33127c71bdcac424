"""Works out the roots by which two entries are dupes.

A word is traced back through inflection and derivation to its *head*: ERASERS to ERASER to ERASE. Its root is the
head's Porter2 stem, so that it agrees with that of a word that is not listed. A head that `parts.txt` takes apart, as
it does SUNSET and PRIESTESS, has the roots of its parts too.
"""

import re
from collections.abc import Callable
from functools import cache

from snowballstemmer import stemmer

from .editorial import read_items, read_rows
from .scowl import Scowl
from .spelling import entry_of, stems_before, with_s
from .wordnet import WordNet

_MISSED_BY_BOTH = {"goes": ["go"], "does": ["do"], "buses": ["bus"], "gases": ["gas"], "people": ["person"]}
_LAST_COMMON_TIER = 50
# Each with the part of speech of its base. Any may have a plural.
_ENDINGS = {"s": "", "es": "", "ed": "verb", "ing": "verb", "er": "adj", "est": "adj", "ly": "adj", "ness": "adj"}
_ENDINGS |= {"ful": "noun", "less": "noun"}
_DOUBLES_ITS_END = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")  # HAT gives HATTED, so HATED is not from it.
_SHORTEST_BASE = 3


class Roots:
    def __init__(self, scowl: Scowl, wordnet: WordNet) -> None:
        self.stem: Callable[[str], str] = cache(stemmer("english").stemWord)
        self._scowl, self._wordnet = scowl, wordnet
        self._small = frozenset(read_items("small-words.txt"))
        self._parts = {word: parts for word, *parts in read_rows("parts.txt")}
        lemmas = (entry for entry, senses in wordnet.senses.items() if any(" " not in sense.lemma for sense in senses))
        self._known = {*lemmas, *scowl.words, *scowl.names, *scowl.abbreviations}
        self._bases = {word: [word[:-3] + "man"] for word in scowl.words if _is_plural_of_man(word, scowl, wordnet)}
        for part_of_speech, form, bases in wordnet.inflections:
            has_own_plural = scowl.words.get(with_s(form), 99) <= _LAST_COMMON_TIER
            # WordNet lists FEED as its own base to block FEE, and DIVE as a plural of DIVA.
            if form not in bases and (part_of_speech == "verb" or not has_own_plural):
                # ROSE goes with ROSES as well as with RISE, and LIVES with LIVE as well as with LIFE.
                regular = [form] if has_own_plural else self._uninflected(form) if form.endswith("s") else []
                self._bases.setdefault(form, regular).extend(map(entry_of, bases))
        self._bases |= _MISSED_BY_BOTH
        # Of the heads with one stem, as ANT and ANTE have, the shortest keeps it.
        heads = sorted(word for word in self._known if self._heads(word) == [word])
        self._owners = {self.stem(head): head for head in sorted(heads, key=len, reverse=True)}

    def of(self, words: list[str]) -> list[str]:
        """The roots of an entry with these words. One made of small words alone is its own root."""
        main = [word for word in words if len(word) > 1 and word not in self._small] or ["".join(words)]
        heads = list(dict.fromkeys(head for word in main for head in self._heads(word)))
        for head in heads:  # The list grows, so that a part is taken apart in its turn.
            parts = (part for part in self._parts.get(head, ()) if part not in self._small)
            heads += [each for part in parts for each in self._heads(part) if each not in heads]
        return list(dict.fromkeys(map(self._root, heads)))

    def _root(self, head: str) -> str:
        stem = self.stem(head)
        return head if head in self._known and self._owners.get(stem, head) != head else stem

    def _heads(self, word: str) -> list[str]:
        return [self._head(base) for base in self._bases.get(word, [word])]

    def _head(self, word: str) -> str:
        while shorter := self._uninflected(word) or self._underived(word):
            word = max(shorter, key=lambda base: (self._wordnet.tagged[base], base in self._scowl.words))
        return word

    def _uninflected(self, word: str) -> list[str]:
        pairs = [(base, ending) for ending in _ENDINGS for base in stems_before(word, ending)]
        pairs += [(word[:-1] + "e", "ly")] if word.endswith("bly") else []
        return [base for base, ending in pairs if base in self._known and self._is_form(word, base, ending)]

    def _is_form(self, word: str, base: str, ending: str) -> bool:
        """A word with a meaning of its own, as NEWS, SEED and NUMBER have, is a form only if Porter2 agrees."""
        if ending == "es" and not base.endswith("o"):
            return False
        if ending[0] in "ei" and word == base + ending and _DOUBLES_ITS_END.fullmatch(base):
            return False
        is_word = base in self._scowl.words or base in self._wordnet.senses
        if is_word and self.stem(word) == self.stem(base):
            return True
        if len(base) < _SHORTEST_BASE and word in self._scowl.words:
            return False
        if not _ENDINGS[ending]:
            return word not in self._wordnet.senses and (is_word or word not in self._scowl.names)
        is_name = word in self._scowl.names and word not in self._scowl.words
        return (
            not is_name and self._parts_of_speech(word) <= {"adj"} and _ENDINGS[ending] in self._parts_of_speech(base)
        )

    def _underived(self, word: str) -> list[str]:
        """The relatives that it is spelt from: ERASE for ERASURE, and TIE for UNTIE."""
        return [
            base
            for base in sorted(self._wordnet.relatives.get(word, ()))
            if len(base) >= _SHORTEST_BASE
            and len(base) < len(word)
            and (word.startswith(base[:-1] if base[-1] in "ey" else base) or word == "un" + base)
        ]

    def _parts_of_speech(self, word: str) -> set[str]:
        return {sense.part_of_speech for sense in self._wordnet.senses.get(word, ()) if sense.lemma == word}


def _is_plural_of_man(word: str, scowl: Scowl, wordnet: WordNet) -> bool:
    """True of FIREMEN, but not of OMEN or RAMEN."""
    return (
        word.endswith("men")
        and word[:-3] + "man" in wordnet.senses
        and word + "s" not in scowl.words
        and word != "ramen"
    )
