"""The two dictionaries that keep their words in an array."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable

from puzzlecli.text.letters import fold_case
from puzzlecli.words.base import Dictionary, require_collection
from puzzlecli.words.linear import fitting, search_linearly
from puzzlecli.words.wordlist import WordList


class _ArrayDictionary(Dictionary):
    def __init__(self, words: Iterable[str] = ()) -> None:
        require_collection(words)
        distinct = words if isinstance(words, WordList) else dict.fromkeys(filter(None, map(fold_case, words)))
        self._words = list(distinct)

    def __len__(self) -> int:
        return len(self._words)

    def _all(self) -> Iterable[str]:
        return self._words


class MyDictionary(_ArrayDictionary):
    """A list, searched linearly: the slow baseline."""

    def _add(self, word: str) -> bool:
        if word in self._words:
            return False
        self._words.append(word)
        return True

    def _delete(self, word: str) -> bool:
        if word not in self._words:
            return False
        self._words.remove(word)
        return True

    def _search(self, text: str) -> int:
        return search_linearly(self._words, text)

    def _matching(self, pattern: str) -> Iterable[str]:
        return fitting(self._words, pattern)


class SortedDictionary(_ArrayDictionary):
    """A sorted array, searched by bisection. The words with one prefix lie together."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        super().__init__(words)
        self._words.sort()

    def _find(self, word: str) -> tuple[int, bool]:
        """Where the word belongs, and whether it is there."""
        place = bisect_left(self._words, word)
        return place, place < len(self._words) and self._words[place] == word

    def _add(self, word: str) -> bool:
        place, present = self._find(word)
        if not present:
            self._words.insert(place, word)
        return not present

    def _delete(self, word: str) -> bool:
        place, present = self._find(word)
        if present:
            del self._words[place]
        return present

    def _search(self, text: str) -> int:
        place, present = self._find(text)
        following = place + present
        return 2 * present + (following < len(self._words) and self._words[following].startswith(text))

    def _matching(self, pattern: str) -> Iterable[str]:
        stem = pattern.partition("?")[0]
        first = bisect_left(self._words, stem)
        end = bisect_left(self._words, True, first, key=lambda word: not word.startswith(stem))
        return fitting(self._words[first:end], pattern)
