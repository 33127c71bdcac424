"""Scores a crossword entry from its two sources' scores and, if it has been reviewed, the verdict."""

from bisect import bisect_right

LONGEST_SHORT, LONGEST_MEDIUM = 6, 8

# An estimate's row is the band of the Collaborative score, and its column the band of the dictionaries' score.
# A source that lacks the entry gives it 0.
_COLLABORATIVE_BANDS = (30, 40, 50, 55, 75)
_DICTIONARY_BANDS = (1, 20, 30, 40, 45, 52)
_UP_TO_EIGHT_LETTERS = (
    (0, 10, 15, 20, 25, 30, 35),
    (0, 15, 20, 25, 30, 35, 40),
    (0, 20, 25, 30, 35, 40, 45),
    (30, 30, 32, 35, 40, 46, 49),
    (33, 33, 35, 38, 42, 46, 49),
    (42, 38, 40, 42, 45, 49, 49),
)
_LONGER = (
    (0, 0, 0, 20, 25, 30, 35),
    (0, 0, 20, 25, 30, 35, 40),
    (0, 0, 25, 30, 35, 40, 45),
    (45, 35, 38, 45, 45, 46, 49),
    (45, 35, 40, 45, 45, 47, 49),
    (47, 38, 45, 47, 47, 49, 49),
)
_MOST_FOR_UNREVIEWED_SHORT = 44  # Short entries are most of a fill, and the sources often flatter them.
_POOR_SCORES = {"strained": 32, "obscure": 18}
# By the count of merits.
_FAIR_SCORES = (42, 45, 46, 47, 48, 48)
_GOOD_SCORES = (50, 52, 54, 59, 65, 70)
_GOOD_LONG_SCORES = (52, 56, 66, 68, 70, 70)


def score_entry(letters: int, dictionary: int, collaborative: int, verdict: str | None) -> int:
    if verdict == "good":
        return (_GOOD_LONG_SCORES if letters > LONGEST_MEDIUM else _GOOD_SCORES)[_merits(dictionary, collaborative)]
    if verdict == "fair":
        return _FAIR_SCORES[_merits(dictionary, collaborative)]
    if verdict:
        return _POOR_SCORES[verdict]
    score = estimate(letters, dictionary, collaborative)
    return min(score, _MOST_FOR_UNREVIEWED_SHORT) if letters <= LONGEST_SHORT else score


def estimate(letters: int, dictionary: int, collaborative: int) -> int:
    """What the sources alone say. It is high only where they agree, and always below 50."""
    table = _UP_TO_EIGHT_LETTERS if letters <= LONGEST_MEDIUM else _LONGER
    return table[bisect_right(_COLLABORATIVE_BANDS, collaborative)][bisect_right(_DICTIONARY_BANDS, dictionary)]


def _merits(dictionary: int, collaborative: int) -> int:
    """Entries with the same verdict are ranked by how strongly the sources back them."""
    return sum((collaborative >= 50, collaborative >= 75, dictionary >= 45, dictionary >= 54, dictionary >= 60))
