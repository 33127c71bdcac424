"""Scores a crossword entry from its two sources' scores and, if it has been reviewed, the verdict."""

from bisect import bisect_right

LONGEST_SHORT, LONGEST_MEDIUM = 6, 8

# An estimate's row is the band of the Collaborative score, and its column the band of the dictionaries' score.
# A source that lacks the entry gives it 0, and an estimate of 0 leaves the entry out.
_COLLABORATIVE_BANDS = (30, 40, 50, 55, 75)
_DICTIONARY_BANDS = (1, 20, 30, 40, 45, 52)
_UP_TO_EIGHT_LETTERS = (
    (0, 10, 18, 25, 30, 33, 38),
    (0, 20, 24, 28, 33, 37, 42),
    (0, 25, 28, 32, 37, 41, 45),
    (36, 33, 34, 38, 42, 46, 50),
    (39, 36, 37, 40, 43, 47, 50),
    (44, 41, 42, 44, 46, 50, 51),
)
_LONGER = (
    (0, 0, 0, 25, 30, 33, 38),
    (0, 0, 22, 28, 33, 37, 42),
    (0, 22, 27, 32, 37, 42, 45),
    (45, 36, 40, 45, 45, 47, 50),
    (46, 38, 42, 46, 46, 48, 50),
    (48, 41, 45, 48, 48, 50, 51),
)
_MOST_FOR_UNREVIEWED_SHORT = 44  # Short entries are most of a fill, and the sources often flatter them.
_VERDICT_SCORES = {"fair": 45, "strained": 34, "obscure": 22}
_LEAST_FOR_GOOD = 53


def score_entry(words: list[str], dictionary: int, collaborative: int, verdict: str | None) -> int:
    letters = sum(map(len, words))
    if verdict == "good":
        return _good_score(len(words) > 1 and letters > LONGEST_SHORT, dictionary, collaborative)
    if verdict == "obscure" and not dictionary:
        return 0  # Mostly fragments of phrases, which nobody would want.
    if verdict:
        return _VERDICT_SCORES[verdict]
    score = estimate(letters, dictionary, collaborative)
    return min(score, _MOST_FOR_UNREVIEWED_SHORT) if letters <= LONGEST_SHORT else score


def estimate(letters: int, dictionary: int, collaborative: int) -> int:
    """What the sources alone say. It is high only where they agree, and always below a reviewed good entry."""
    table = _UP_TO_EIGHT_LETTERS if letters <= LONGEST_MEDIUM else _LONGER
    return table[bisect_right(_COLLABORATIVE_BANDS, collaborative)][bisect_right(_DICTIONARY_BANDS, dictionary)]


def _good_score(is_long_phrase: bool, dictionary: int, collaborative: int) -> int:
    """Good entries are ranked by how strongly the sources back them."""
    merits = (collaborative >= 50, collaborative >= 75, dictionary >= 45, dictionary >= 54, dictionary >= 60)
    return _LEAST_FOR_GOOD + 2 * (sum(merits) + is_long_phrase)
