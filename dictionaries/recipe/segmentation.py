"""Finds the likeliest words of an entry that has no spaces, by Viterbi search over word and pair counts."""

from math import log

from .scowl import Scowl
from .spelling import entry_of, with_s

# A cost is minus the log of a probability, in hundredths, so that no platform's rounding can break a tie.
_RARE_WORD, _RARE_NAME, _ABBREVIATION, _CONTRACTION = 1650, 1500, 1450, 800
_LETTER = 1150
_ADDED_S = 300  # A possessive, or a plural that the sources lack.
_UNKNOWN, _UNKNOWN_LETTER = 1050, 215
_UNSEEN_PAIR = 70
_SHORT_WORDS = frozenset(
    {"ad", "ah", "al", "am", "an", "as", "at", "aw", "ax", "be", "by", "cd", "de", "dj", "do", "dr", "ed", "ex", "go"}
    | {"ha", "he", "hi", "ho", "id", "if", "im", "in", "is", "it", "la", "ma", "me", "mr", "my", "no", "of", "oh"}
    | {"ok", "on", "or", "ox", "oz", "pa", "pc", "so", "st", "to", "tv", "uh", "up", "us", "we", "ya", "ye", "yo"}
    | {"a", "i"}
)


class Segmenter:
    def __init__(self, counts: dict[str, int], pairs: dict[str, int], scowl: Scowl, others: set[str]) -> None:
        """`others` are further words and names, taken to be as common as a rare name."""
        total, pair_total = sum(counts.values()), sum(pairs.values())
        costs = dict.fromkeys(scowl.words, _RARE_WORD)
        costs |= {name: _RARE_NAME + 10 * max(0, tier - 50) for name, tier in scowl.names.items()}
        costs |= {short: _ABBREVIATION for short, tier in scowl.abbreviations.items() if tier <= 50}
        costs |= dict.fromkeys(others, _RARE_NAME)
        for word, count in counts.items():
            costs[entry_of(word)] = min(_cost(count / total), costs.get(entry_of(word), _RARE_WORD))
        for word, tier in scowl.contractions.items():
            if tier <= 40:
                costs[word] = min(_CONTRACTION, costs.get(word, _CONTRACTION))
        costs = {word: cost for word, cost in costs.items() if len(word) > 2 or word in _SHORT_WORDS}
        with_endings = {
            form: cost + _ADDED_S
            for word, cost in costs.items()
            if len(word) > 2
            for form in (word + "s", with_s(word))
        }
        letters = dict.fromkeys("bcdefghjklmnopqrstuvwxyz", _LETTER)
        self._costs = with_endings | dict.fromkeys(_SHORT_WORDS, _LETTER) | letters | costs
        self._pair_costs = {
            pair: max(0, _cost(count / pair_total) - self._costs[first])
            for pair, count in pairs.items()
            if (first := pair.split()[0]) in self._costs
        }

    def split(self, entry: str) -> list[str]:
        """A stretch that is no known word stays whole, as most surnames should."""
        # For each position: the cheapest ways to reach it, by their last word.
        paths: list[list[tuple[int, list[str]]]] = [[(0, [])]]
        for end in range(1, len(entry) + 1):
            known, unknown = [], []
            for start in range(end):
                word = entry[start:end]
                if word in self._costs:
                    known.append(min((cost + self._step(words, word), [*words, word]) for cost, words in paths[start]))
                elif len(word) > 3 or len(word) == len(entry):
                    cost, words = paths[start][0]
                    unknown.append((cost + _UNKNOWN + _UNKNOWN_LETTER * len(word), [*words, word]))
            paths.append(sorted(known + unknown)[:3])
        return paths[-1][0][1]

    def _step(self, before: list[str], word: str) -> int:
        alone = self._costs[word]
        if not before:
            return alone
        return min(alone + _UNSEEN_PAIR, self._pair_costs.get(f"{before[-1]} {word}", alone + _UNSEEN_PAIR))


def _cost(probability: float) -> int:
    return round(-100 * log(probability))
