"""Makes the `british` layer. Each American spelling in the crossword list is banned, and hands on its score."""

import re
from pathlib import Path
from typing import NamedTuple

from .crossword import Scorer
from .editorial import read_rows
from .scowl import read_region
from .spelling import entry_of, words_of
from .verdicts import read_reviewed

# Each is tried at every place in a word, alone and then with another. SCOWL says which result is the British spelling.
_CHANGES = (
    *(("iz", "is"), ("yz", "ys"), ("or", "our"), ("er", "re"), ("ere", "re"), ("er", "r"), ("ns", "nc"), ("ic", "is")),
    *(("l", "ll"), ("ll", "l"), ("e", "ae"), ("e", "oe"), ("og", "ogue"), ("og", "ogu"), ("ay", "ey"), ("ol", "oul")),
    *(("ow", "ough"), ("ft", "ught"), ("sk", "sc"), ("f", "ph"), ("z", "s"), ("eu", "oeu"), ("ck", "que")),
)


class Layer(NamedTuple):
    banned: set[str]
    scores: dict[str, int]
    breaks: dict[str, list[str]]


def british_layer(scores: dict[str, int], breaks: dict[str, list[str]], scorer: Scorer, scowl_folder: Path) -> Layer:
    """What to lay over the crossword list, which has these scores and word breaks. It lowers no score."""
    respelt, reviewed = _respelt(breaks, scowl_folder), read_reviewed("british-words.txt")
    offers = [(words, scores[entry]) for entry, words in respelt.items() if all(words)]
    offers += [(reviewed[entry].words, score) for entry, score in scorer.scores(reviewed).items()]
    layer = Layer(respelt.keys() - reviewed.keys(), {}, {})
    for words, score in sorted(offers, key=lambda offer: offer[1]):
        if (entry := "".join(words)) not in layer.banned and score > scores.get(entry, 0):
            layer.scores[entry], layer.breaks[entry] = score, words
    return layer


def _respelt(breaks: dict[str, list[str]], scowl_folder: Path) -> dict[str, list[str]]:
    """The British words of each entry that has an American spelling. A word that has no British one is blank."""
    british = read_region(scowl_folder, "british")
    american = read_region(scowl_folder, "american") - british - read_region(scowl_folder, "british_variant_1")
    spellings = {word: [_british_spelling(word, british)] for word in american}
    # A row's last spelling is the British one, so a row of one keeps its entry as it is.
    spellings |= {entry_of(row[0]): words_of(row[-1]) for row in read_rows("british-spellings.txt")}
    changed = {
        entry: spellings.get(entry) or [each for word in words for each in spellings.get(word, [word])]
        for entry, words in breaks.items()
    }
    return {entry: words for entry, words in changed.items() if "".join(words) != entry}


def _british_spelling(word: str, british: set[str]) -> str:
    """Blank if there is none."""
    once = _changed({word})
    return min(once & british or _changed(once) & british, default="")


def _changed(words: set[str]) -> set[str]:
    return {
        word[: found.start()] + new + word[found.end() :]
        for word in words
        for old, new in _CHANGES
        for found in re.finditer(old, word)
    }
