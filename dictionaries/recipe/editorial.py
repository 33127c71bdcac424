"""Reads the editorial files, and applies those that leave entries out."""

import re
from itertools import combinations
from pathlib import Path

from .spelling import entry_of, is_roman_numeral, stems_before, tokens_of, with_s
from .wordnet import WordNet

FOLDER = Path(__file__).parent.parent / "editorial"
_ENDINGS = ("s", "ed", "ing", "er", "est", "ly", "ness")


class Exclusions:
    """Slurs, obscenities and numerals: `spelling in exclusions` for a word or a phrase."""

    def __init__(self, wordnet: WordNet) -> None:
        listed = read_items("excluded.txt")
        tagged = {
            entry
            for entry, senses in wordnet.senses.items()
            if any(sense.usages & {"slur", "obscene"} for sense in senses)
        }
        self._innocent = {form for word in read_items("innocent.txt") for form in (word, with_s(word))}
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


class Unwelcome:
    """Offensive and sexual entries, and the phrases that hold one."""

    def __init__(self) -> None:
        self._entries = {form for entry in read_items("unwelcome.txt") for form in (entry, with_s(entry))}
        self._suspect = frozenset(read_items("suspect-words.txt"))

    def covers(self, words: list[str], is_good: bool = False) -> bool:
        """A review that finds a phrase good clears its words, as in MOBY DICK, but never a listed entry."""
        if is_good or len(words) == 1:
            return "".join(words) in self._entries
        runs = ("".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2))
        return not (self._entries.isdisjoint(runs) and self._suspect.isdisjoint(words))


class Unsuitable:
    """Words that are not for children, in any regular form: `word in unsuitable`."""

    def __init__(self) -> None:
        listed = read_items("unsuitable.txt")
        self._words = frozenset(listed)
        self._families = re.compile("|".join(item.replace("*", ".*") for item in listed if "*" in item))
        self._suitable = re.compile("|".join(read_items("suitable.txt")).replace("*", ".*"))

    def __contains__(self, word: str) -> bool:
        if word in self._words:
            return True
        if self._suitable.fullmatch(word):
            return False
        return bool(self._families.fullmatch(word)) or any(
            stem in self for ending in _ENDINGS for stem in stems_before(word, ending)
        )


def read_rows(name: str) -> list[list[str]]:
    """The fields of each line that has any."""
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [fields for line in lines if (fields := line.partition("#")[0].split())]


def read_items(name: str) -> list[str]:
    return [item for row in read_rows(name) for item in row]


def read_scores(name: str) -> dict[str, int]:
    """A file of `[score]` headings, each followed by the entries that get that score."""
    scores = {}
    score = 0
    for item in read_items(name):
        if item.startswith("["):
            score = int(item.strip("[]"))
        else:
            scores[entry_of(item)] = score
    return scores
