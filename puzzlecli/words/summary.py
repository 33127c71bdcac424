"""What a word list holds, in figures."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from puzzlecli.words.wordlist import WordList

_MOST_BANDS = 16


class Band(NamedTuple):
    lowest: int
    highest: int
    words: int

    @property
    def label(self) -> str:
        if self.lowest == self.highest:
            return str(self.lowest)
        return f"{self.lowest}{' to ' if self.lowest < 0 else '-'}{self.highest}"


class Summary(NamedTuple):
    words: int
    alphabet: str
    lengths: dict[int, int]  # How many words have each length,
    scores: dict[int, int]  # and each score.
    skipped: dict[str, int]  # Lines of the file that gave no word, by reason.

    def score_bands(self) -> list[Band]:
        """Each score alone if there are few, else scores by tens, or by hundreds and so on."""
        step = 1
        while len({score // step for score in self.scores}) > _MOST_BANDS:
            step *= 10
        counts: Counter[int] = Counter()
        for score, words in self.scores.items():
            counts[score // step * step] += words
        return [Band(lowest, lowest + step - 1, words) for lowest, words in counts.items()]


def summarise(words: WordList) -> Summary:
    lengths, scores = Counter(map(len, words)), Counter(words.table.all_scores())
    skipped = dict(words.skipped.most_common())
    return Summary(len(words), words.alphabet, dict(sorted(lengths.items())), dict(sorted(scores.items())), skipped)
