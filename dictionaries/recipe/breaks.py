"""Decides where each entry breaks into words: as a source spells it, or else by segmentation."""

from collections.abc import Iterable

from .editorial import read_spellings
from .packaged import read_pair_counts, read_word_counts
from .scowl import Scowl
from .segmentation import Segmenter
from .spelling import entry_of, words_of
from .wordnet import WordNet

_LAST_FAMILIAR_TIER = 60


def find_breaks(entries: Iterable[str], phrases: list[str], scowl: Scowl, wordnet: WordNet) -> dict[str, list[str]]:
    """The words of each entry. `phrases` are the spellings that were made from WordNet's."""
    lemmas = [words_of(sense.lemma) for senses in wordnet.senses.values() for sense in senses]
    edited = [words_of(spelling) for name in ("names.txt", "rescored.txt") for spelling in read_spellings(name)]
    kinds = (scowl.words, scowl.names, scowl.abbreviations, scowl.contractions)
    # Later spellings win, so that CARPET stays one word even if some source has CAR PET.
    spellings = [
        *([word] for word in scowl.words),
        *(words for words in lemmas if len(words) == 1),
        *edited,
        *(words for words in lemmas if len(words) > 1),
        *map(words_of, phrases),
        *map(words_of, read_spellings("phrases.txt")),
        *([word] for kind in kinds for word, tier in kind.items() if tier <= _LAST_FAMILIAR_TIER),
        *map(words_of, read_spellings("breaks.txt")),
    ]
    known = {"".join(words): words for words in spellings}
    others = {word for words in edited for word in words} | {
        word for words in lemmas for word in words if len(word) > 3 and word not in scowl.words
    }
    others |= {word for spelling in read_spellings("breaks.txt") for word in words_of(spelling)}
    segmenter = Segmenter(read_word_counts(), read_pair_counts(), scowl, set(map(entry_of, others)))
    return {
        entry: known.get(entry) or ([entry] if entry in scowl.names else segmenter.split(entry)) for entry in entries
    }
