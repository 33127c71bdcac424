"""Puts the crossword list together: every source's entries, their word breaks, and their scores."""

from itertools import chain
from typing import NamedTuple

from .blend import estimate, score_entry
from .breaks import find_breaks
from .editorial import Exclusions, Unwelcome, read_scores, read_verdicts
from .names import score_names
from .packaged import read_collaborative
from .phrases import score_phrases
from .scowl import Scowl
from .spelling import entry_of
from .wordnet import WordNet

LAST_COMMON_TIER = 70
_JUNK = 30
_LONGEST_KEPT_WORD = 5


class Candidate(NamedTuple):
    """What the sources say of an entry. A score is 0 if the source lacks it."""

    words: list[str]
    dictionary: int  # From SCOWL, WordNet and the editorial additions
    collaborative: int


def gather(words: dict[str, int], scowl: Scowl, wordnet: WordNet, excluded: Exclusions) -> dict[str, Candidate]:
    phrases = list(score_phrases(wordnet, words))
    dictionary, collaborative = _dictionary_scores(words, phrases, scowl, wordnet, excluded), read_collaborative()
    edited = read_verdicts().keys() | read_scores("rescored.txt").keys()
    entries = sorted(
        entry
        for entry in dictionary.keys() | collaborative.keys() | edited
        if entry in edited
        or _is_worth_listing(entry, estimate(len(entry), dictionary.get(entry, 0), collaborative.get(entry, 0)), words)
    )
    breaks = find_breaks(entries, [spelling for spelling, _ in phrases], scowl, wordnet)
    return {
        entry: Candidate(breaks[entry], dictionary.get(entry, 0), collaborative.get(entry, 0))
        for entry in entries
        if entry in dictionary or entry in edited or " ".join(breaks[entry]) not in excluded
    }


def score_candidates(candidates: dict[str, Candidate], words: dict[str, int]) -> dict[str, int]:
    """Each step overrides the one before: the sources, the verdicts, the fixed scores, the unwelcome words."""
    added = read_scores("names.txt") | read_scores("phrases.txt")
    verdicts = {entry: "good" if score >= 50 else "fair" for entry, score in added.items()} | read_verdicts()
    scores = {
        entry: score_entry(len(entry), dictionary, collaborative, verdicts.get(entry))
        for entry, (_, dictionary, collaborative) in candidates.items()
    }
    scores |= {entry: max(score, scores[entry]) for entry, score in added.items() if verdicts[entry] == "good"}
    scores |= read_scores("not-words.txt") | read_scores("rescored.txt")
    unwelcome = Unwelcome()
    for entry, candidate in candidates.items():
        if unwelcome.covers(candidate.words, is_good=verdicts.get(entry) == "good"):
            del scores[entry]  # A low score is not enough: a hard grid takes whatever fits.
    return {entry: score for entry, score in scores.items() if _is_worth_listing(entry, score, words)}


def _is_worth_listing(entry: str, score: int, words: dict[str, int]) -> bool:
    """A filler reaches for junk whenever a grid is hard, so of the worst entries only short words stay."""
    return score > _JUNK or len(entry) == 2 or (len(entry) <= _LONGEST_KEPT_WORD and entry in words)


def _dictionary_scores(
    words: dict[str, int], phrases: list[tuple[str, int]], scowl: Scowl, wordnet: WordNet, excluded: Exclusions
) -> dict[str, int]:
    """Words, names, abbreviations and phrases, each entry scored by its best reading."""
    common = {
        word: score
        for word, score in words.items()
        if scowl.words[word] <= LAST_COMMON_TIER or (len(word) > 4 and word in wordnet.senses)
    }
    scores: dict[str, int] = {}
    for spelling, score in chain(common.items(), score_names(scowl, wordnet), phrases):
        entry = entry_of(spelling)
        if spelling not in excluded:
            scores[entry] = max(score + _length_bonus(entry, score), scores.get(entry, 0))
    for name in ("names.txt", "phrases.txt"):
        for entry, score in read_scores(name).items():
            scores[entry] = max(score, scores.get(entry, 0))
    return scores


def _length_bonus(entry: str, score: int) -> int:
    """Solvers enjoy a familiar long entry more than a familiar short one."""
    return min(4, len(entry) - 4) if score >= 50 else 0
