"""Scores the crossword list. A verdict sets an entry's band. Its mark and its backing rank it within that."""

from bisect import bisect_right
from collections.abc import Collection
from typing import NamedTuple

from .editorial import Exclusions, Unwelcome
from .verdicts import LEAST_MARKS, Reviewed, Verdict

LONGEST_OBSCURE_WORD, LONGEST_POOR_PHRASE, SHORTEST_LONG = 5, 9, 8
_LEAST_LONG_MARK = 3  # Of a longer phrase: some reading found it fair.
_BACKING_STEPS = (50, 53, 60, 70, 80, 90)  # Of the Collaborative Word List's scores
_SURE_MARK, _NEW_BACKING = 7, 0.5  # A sure entry that it lacks is likely to be newer than it.
_LIVELY_SHORT, _LIVELY_LONG, _LONG_PHRASE_OR_NAME = 2, 8, 10  # Bonuses
_NO_BONUS, _WHOLE_BONUS = 55, 65  # By the score before it, so that a doubtful phrase never outranks a sure word.


class Band(NamedTuple):
    lowest: int
    highest: int
    start: float  # At the verdict's least mark, with no backing
    a_mark: float
    whole_backing: int


_GOOD = Band(50, 99, 45, 5, 13)
_BANDS = {
    Verdict.FAIR: Band(40, 49, 41.5, 2.4, 4),
    Verdict.STRAINED: Band(30, 39, 30, 2, 6),
    Verdict.OBSCURE: Band(15, 25, 15, 2, 5),
}


class Scorer:
    def __init__(self, words: Collection[str], collaborative: dict[str, int], excluded: Exclusions) -> None:
        """`words` are the ordinary ones: no names, abbreviations or phrases."""
        self._words, self._collaborative, self._excluded, self._unwelcome = words, collaborative, excluded, Unwelcome()

    def scores(self, reviewed: dict[str, Reviewed]) -> dict[str, int]:
        return {entry: self._score(entry, each) for entry, each in reviewed.items() if self._is_listed(entry, each)}

    def _is_listed(self, entry: str, reviewed: Reviewed) -> bool:
        """A hard grid takes whatever fits, so for the worst entries a low score is not enough."""
        if reviewed.verdict is Verdict.REFUSED or self._unwelcome.covers(reviewed.words, reviewed.is_good):
            return False
        if not reviewed.is_good and " ".join(reviewed.words) in self._excluded:
            return False
        if reviewed.verdict is Verdict.OBSCURE:
            return len(entry) == 2 or (len(entry) <= LONGEST_OBSCURE_WORD and entry in self._words)
        return reviewed.mark >= _LEAST_LONG_MARK or len(entry) <= LONGEST_POOR_PHRASE or entry in self._words

    def _score(self, entry: str, reviewed: Reviewed) -> int:
        band = _GOOD if reviewed.is_good else _BANDS[reviewed.verdict]
        marks = reviewed.mark - LEAST_MARKS[Verdict.GOOD if reviewed.is_good else reviewed.verdict]
        score = band.start + band.a_mark * marks + band.whole_backing * self._backing(entry, reviewed)
        share = min(1, max(0, (score - _NO_BONUS) / (_WHOLE_BONUS - _NO_BONUS)))
        return min(band.highest, max(band.lowest, round(score + share * self._bonus(entry, reviewed))))

    def _backing(self, entry: str, reviewed: Reviewed) -> float:
        """From 0 to 1."""
        if entry not in self._collaborative:
            return _NEW_BACKING if reviewed.mark >= _SURE_MARK else 0
        return bisect_right(_BACKING_STEPS, self._collaborative[entry]) / len(_BACKING_STEPS)

    def _bonus(self, entry: str, reviewed: Reviewed) -> int:
        """Long entries are what a solver remembers."""
        is_lively = reviewed.verdict is Verdict.LIVELY
        if len(entry) < SHORTEST_LONG:
            return _LIVELY_SHORT * is_lively
        is_plain = entry in self._words and len(reviewed.words) == 1
        return _LIVELY_LONG * is_lively + _LONG_PHRASE_OR_NAME * (not is_plain)
