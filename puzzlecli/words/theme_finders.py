"""Finds the entries for three kinds of theme: a hidden word, words that go with a word, and a change of letters."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from puzzlecli.words.breaks import WordBreaks
from puzzlecli.words.roots import GOOD_PART, SHORTEST_PART, SMALL_WORDS, roots_of


class ThemeCandidate(NamedTuple):
    """`text` has the word's breaks. `link` is the hidden word, the entry made with the given word, or the old entry."""

    word: str
    text: str
    score: int
    link: str


def hiding(hidden: Sequence[str], scores: Mapping[str, int], breaks: WordBreaks) -> Iterator[ThemeCandidate]:
    """The phrases in which one of these words spans a break."""
    for word in hidden:
        texts = breaks.guesses(entry for entry in breaks.unknown if word in entry)
        texts |= {entry: text for entry, text in breaks.phrases.items() if word in entry and entry in scores}
        for entry, text in texts.items():
            if hiding_place(word, text) is not None and entry in scores:
                yield ThemeCandidate(entry, text, scores[entry], word)


def hiding_place(word: str, text: str) -> int | None:
    """The letters before the word, where it spans a break. ICE CREAM CONE does not hide ICE CREAM."""
    edges = {0, *accumulate(map(len, text.split()))}
    for start in _places(word, text.replace(" ", "")):
        end = start + len(word)
        if not edges.isdisjoint(range(start + 1, end)) and not edges >= {start, end}:
            return start
    return None


def going_with(given: Sequence[str], scores: Mapping[str, int], breaks: WordBreaks) -> Iterator[ThemeCandidate]:
    """The phrases that begin or end with a word that makes another entry with one of these, on either side."""
    for word in given:
        links = _partners(word, scores, breaks)
        partners = tuple(links)
        likely = (entry for entry in breaks.unknown if entry.startswith(partners) or entry.endswith(partners))
        for entry, text in (breaks.guesses(likely) | breaks.phrases).items():
            found = links.get(text.partition(" ")[0]), links.get(text.rpartition(" ")[2])
            if any(found) and entry in scores and word not in text.split():
                link_score, link = max(filter(None, found))
                if link_score >= min(scores[entry], GOOD_PART) and entry != link.replace(" ", ""):
                    yield ThemeCandidate(entry, text, scores[entry], link)


def _partners(word: str, scores: Mapping[str, int], breaks: WordBreaks) -> dict[str, tuple[int, str]]:
    """Each word that makes an entry with this one, and that entry's score and text. BALLAST is not BALL and AST."""
    partners, unknown = dict[str, tuple[int, str]](), set(breaks.unknown)
    for entry in [entry for entry in scores if word in entry]:
        for parts in ([entry.removesuffix(word), word], [word, entry.removeprefix(word)]):
            other = parts[parts[0] == word]
            if "".join(parts) == entry and len(other) >= SHORTEST_PART and other not in SMALL_WORDS:
                text = breaks.phrases.get(entry, entry)
                is_compound = text == entry and roots_of(entry) >= roots_of(word) | roots_of(other)
                if is_compound or text.split() == parts or (entry in unknown and other in scores):
                    partners[other] = max(partners.get(other, (scores[entry], text)), (scores[entry], text))
    return partners


def changed(old: str, new: str, scores: Mapping[str, int], breaks: WordBreaks) -> Iterator[ThemeCandidate]:
    """The entries that another becomes when `old` is changed to `new`, in one place or in all. Either may be empty."""
    if len(new) >= len(old):  # It is quicker to look for the longer of the two.
        pairs = _rewritings(new, old, scores)
    else:
        pairs = [(after, before) for before, after in _rewritings(old, new, scores)]
    texts = breaks.texts([*chain.from_iterable(pairs)])
    return (ThemeCandidate(after, texts[after], scores[after], texts[before]) for after, before in pairs)


def _rewritings(old: str, new: str, scores: Mapping[str, int]) -> list[tuple[str, str]]:
    """Each entry that has `old`, with each other entry that it becomes."""
    pairs, size = list[tuple[str, str]](), len(old)
    for entry in [entry for entry in scores if old in entry]:
        if (other := entry.replace(old, new)) in scores:
            pairs.append((entry, other))
        start = entry.find(old) if entry.count(old[0]) > 1 else -1
        while start >= 0:
            if (other := entry[:start] + new + entry[start + size :]) in scores:
                pairs.append((entry, other))
            start = entry.find(old, start + 1)
    return list(dict.fromkeys(pairs))


def _places(part: str, whole: str) -> Iterator[int]:
    start = whole.find(part)
    while start >= 0:
        yield start
        start = whole.find(part, start + 1)
