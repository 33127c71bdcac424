"""Works out the roots by which two entries are dupes: Porter2 stems, after undoing irregular forms."""

import snowballstemmer  # type: ignore[import-untyped, import-not-found, unused-ignore]

from .editorial import read_spellings
from .scowl import Scowl
from .spelling import entry_of, with_s
from .wordnet import WordNet

_MISSED_BY_BOTH = {"goes": ["go"], "does": ["do"], "buses": ["bus"], "gases": ["gas"], "people": ["person"]}
_LAST_COMMON_TIER = 50


class Roots:
    def __init__(self, scowl: Scowl, wordnet: WordNet) -> None:
        self._stemmer = snowballstemmer.stemmer("english")
        self._small = frozenset(read_spellings("small-words.txt"))
        self._bases = {word: [word[:-3] + "man"] for word in scowl.words if _is_plural_of_man(word, scowl, wordnet)}
        for part_of_speech, form, bases in wordnet.inflections:
            has_own_plural = scowl.words.get(with_s(form), 99) <= _LAST_COMMON_TIER
            # WordNet lists FEED as its own base to block FEE, and DIVE as a plural of DIVA.
            if form not in bases and (part_of_speech == "verb" or not has_own_plural):
                # ROSE goes with ROSES as well as with RISE.
                self._bases.setdefault(form, [form] if has_own_plural else []).extend(map(entry_of, bases))
        self._bases |= _MISSED_BY_BOTH

    def stem(self, word: str) -> str:
        return str(self._stemmer.stemWord(word))

    def of(self, words: list[str]) -> list[str]:
        """The roots of an entry with these words. One made of small words alone is its own root."""
        main = [word for word in words if len(word) > 1 and word not in self._small] or ["".join(words)]
        return list(dict.fromkeys(self.stem(base) for word in main for base in self._bases.get(word, [word])))


def _is_plural_of_man(word: str, scowl: Scowl, wordnet: WordNet) -> bool:
    """True of FIREMEN, but not of OMEN or RAMEN."""
    return (
        word.endswith("men")
        and word[:-3] + "man" in wordnet.senses
        and word + "s" not in scowl.words
        and word != "ramen"
    )
