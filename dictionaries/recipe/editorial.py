"""The editor's last word: entries to leave out, and scores that replace the computed ones."""

from collections.abc import Iterator
from pathlib import Path

from .spelling import entry_of, is_roman_numeral, tokens_of, with_s
from .wordnet import WordNet

_FOLDER = Path(__file__).parent.parent / "editorial"


class Exclusions:
    """Slurs, obscenities and numerals: `spelling in exclusions` for a word or a phrase."""

    def __init__(self, wordnet: WordNet) -> None:
        listed = _items("excluded.txt")
        tagged = {
            entry
            for entry, senses in wordnet.senses.items()
            if any(sense.usages & {"slur", "obscene"} for sense in senses)
        }
        self._innocent = {form for word in _items("innocent.txt") for form in (word, with_s(word))}
        self._fragments = tuple(item.strip("*") for item in listed if item.startswith("*"))
        stems = (tagged - self._innocent) | {item for item in listed if item.isalpha()}
        self._entries = stems | {with_s(stem) for stem in stems}

    def __contains__(self, spelling: str) -> bool:
        entry = entry_of(spelling)
        if entry in self._innocent:
            return False
        parts = [entry_of(token.removesuffix("'s")) for token in tokens_of(spelling)]
        return (
            is_roman_numeral(entry)
            or not self._entries.isdisjoint([entry, *parts])
            or any(fragment in part for part in parts for fragment in self._fragments)
        )


def read_scores(name: str) -> dict[str, int]:
    """A file of `[score]` headings, each followed by the entries that get that score."""
    scores = {}
    score = 0
    for item in _items(name):
        if item.startswith("["):
            score = int(item.strip("[]"))
        else:
            scores[entry_of(item)] = score
    return scores


def _items(name: str) -> list[str]:
    return [item for line in _lines(name) for item in line.split()]


def _lines(name: str) -> Iterator[str]:
    for line in (_FOLDER / name).read_text(encoding="utf-8").splitlines():
        yield line.partition("#")[0]
