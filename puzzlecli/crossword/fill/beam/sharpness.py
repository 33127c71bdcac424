"""How strongly the beam search should prefer the words that score more, judged by the spread of the scores."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence

# Drawing words by weight, instead of evenly, gives up this much entropy in the average slot, in nats. About this suited
# newspaper grids, with theme lists and with evenly spread scores. The search moves on from it, as other grids need.
DIVERGENCE = 1.1
MOST_OF_POSSIBLE = 0.85  # Where many words share the top score, even drawing only those gives up less than that.
BINS = 64  # Scores are rounded to so many, which bounds the time taken.
HALVINGS = 12


def sharpness_for(scores: Mapping[int, Sequence[int]], slots: Mapping[int, int]) -> float:
    """From the words' scores and the number of slots, each by length. 0 if the words of each length score the same."""
    spreads = [(slots[length], _gaps(Counter(scores[length]))) for length in slots if scores[length]]
    gaps = [gap for _, spread in spreads for gap in spread if gap]
    if not gaps:
        return 0.0

    def divergence(sharpness: float) -> float:
        return sum(count * _divergence(spread, sharpness) for count, spread in spreads) / sum(slots.values())

    low, high = 0.01 / max(gaps), 30 / min(gaps)  # From nearly even weights, to none but the top score's.
    wanted = min(DIVERGENCE, MOST_OF_POSSIBLE * divergence(high))
    for _ in range(HALVINGS):
        middle = math.sqrt(low * high)
        low, high = (middle, high) if divergence(middle) < wanted else (low, middle)
    return high


def _gaps(counts: Mapping[int, int]) -> Counter[int]:
    """How many words fall short of the top score by each amount."""
    top, gaps = max(counts), Counter[int]()
    step = 1 + (top - min(counts)) // BINS if len(counts) > BINS else 1
    for score, count in counts.items():
        gaps[-((score - top) // step) * step] += count
    return gaps


def _divergence(gaps: Counter[int], sharpness: float) -> float:
    """Kullback and Leibler's, of the weighted draw from the even one."""
    weights = {gap: count * math.exp(-sharpness * gap) for gap, count in gaps.items()}
    total = sum(weights.values())
    return math.log(gaps.total() / total) - sharpness * sum(gap * weight for gap, weight in weights.items()) / total
