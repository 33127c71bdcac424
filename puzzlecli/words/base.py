"""What the four dictionaries share: letter case, slicing, and the collection methods."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from puzzlecli.text.letters import fold_case
from puzzlecli.words.interface import Match

_MATCHES = tuple(Match)


def require_collection(words: Iterable[str]) -> None:
    """A string is iterable too, and would silently give its letters."""
    if isinstance(words, str):
        raise TypeError("words come as a collection, not as one string; `load_words` reads a file")


class Dictionary(ABC):
    """A set of words in which case never matters. The hooks of a subclass see lower case only."""

    def add(self, word: str) -> bool:
        """Store a word. True if it was new; the empty string is never stored."""
        word = fold_case(word)
        return bool(word) and self._add(word)

    def delete(self, word: str) -> bool:
        """Remove a word, and the prefixes that only it used. True if it was there."""
        return self._delete(fold_case(word))

    def search_prefix(self, text: str, start: int = 0, end: int | None = None) -> Match:
        """Whether the letters from `start` to `end`, both included, are a word, a longer word's prefix, or both."""
        return _MATCHES[self._search(fold_case(text[start : None if end is None else end + 1]))]

    def matches(self, pattern: str) -> Iterator[str]:
        """The words that fit a pattern in which `?` is any one letter, in sorted order."""
        return iter(sorted(self._matching(fold_case(pattern))))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.search_prefix(word) >= Match.WORD

    def __iter__(self) -> Iterator[str]:
        """The words in sorted order, as they were when iteration began."""
        return iter(sorted(self._all()))

    def __reduce__(self) -> tuple[type[Dictionary], tuple[list[str]]]:
        return type(self), (list(self),)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} words>"

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def _add(self, word: str) -> bool: ...

    @abstractmethod
    def _delete(self, word: str) -> bool: ...

    @abstractmethod
    def _search(self, text: str) -> int: ...

    @abstractmethod
    def _matching(self, pattern: str) -> Iterable[str]: ...

    @abstractmethod
    def _all(self) -> Iterable[str]: ...
