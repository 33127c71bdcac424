"""The four implementations of `DictInterface`: a list, a sorted array, a DLB and a trie."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import ClassVar

from puzzlecli.text.letters import fold_case
from puzzlecli.words.dlb_nodes import DlbNode
from puzzlecli.words.implementations import CheckedDictionary, Implementation, UsersClass
from puzzlecli.words.interface import DictInterface, Impl, Match
from puzzlecli.words.kernels.linear import fitting, search_linearly
from puzzlecli.words.kernels.nodes import DlbNodes, Nodes, TrieNodes
from puzzlecli.words.kernels.stepper import AskingStepper, Stepper
from puzzlecli.words.wordlist import WordList

_MATCHES = tuple(Match)


def require_collection(words: Iterable[str]) -> None:
    """A string is iterable too, and would silently give its letters."""
    if isinstance(words, str):
        raise TypeError("words come as a collection, not as one string; `load_words` reads a file")


def _stripped(words: Iterable[str]) -> Iterator[str]:
    """An open file is a collection of words too, but for its line ends."""
    return (str.strip(word, " \t\r\n\ufeff") for word in words)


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


class _ArrayDictionary(Dictionary):
    def __init__(self, words: Iterable[str] = ()) -> None:
        require_collection(words)
        distinct = (
            words if isinstance(words, WordList) else dict.fromkeys(filter(None, map(fold_case, _stripped(words))))
        )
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


class _TreeDictionary(Dictionary):
    _layout: ClassVar[type[Nodes]]

    def __init__(self, words: Iterable[str] = ()) -> None:
        require_collection(words)
        self._nodes = self._layout()
        if isinstance(words, WordList):
            self._nodes.add_table(words.table)
        else:
            for word in _stripped(words):
                self.add(word)

    @property
    def node_count(self) -> int:
        """One for each distinct prefix of the words that are stored."""
        return self._nodes.live

    def __len__(self) -> int:
        return self._nodes.words

    def _add(self, word: str) -> bool:
        return self._nodes.add(word)

    def _delete(self, word: str) -> bool:
        return self._nodes.delete(word)

    def _search(self, text: str) -> int:
        return self._nodes.search(text)

    def _matching(self, pattern: str) -> Iterable[str]:
        return self._nodes.matching(pattern)

    def _all(self) -> Iterable[str]:
        return self._nodes.matching(None)


class DLB(_TreeDictionary):
    """A de la Briandais trie: each node has a character, a child and a sibling. Deleting frees nodes."""

    _layout = DlbNodes
    _nodes: DlbNodes

    @property
    def root(self) -> DlbNode:
        """The node above the first letters."""
        return DlbNode(self._nodes, 0)


class Trie(_TreeDictionary):
    """A trie whose nodes find a child in one step, by a bit mask. The fastest of the four."""

    _layout = TrieNodes


def stepper_for(dictionary: DictInterface) -> Stepper:
    """How a compiled search walks this dictionary: along its nodes, or else by calling its `search_prefix`."""
    overridden = getattr(dictionary.search_prefix, "__func__", None) is not Dictionary.search_prefix
    if isinstance(dictionary, _TreeDictionary) and not overridden:
        return dictionary._nodes
    return AskingStepper(dictionary)


_CLASSES: dict[Impl, type[_ArrayDictionary | _TreeDictionary]] = {
    Impl.LIST: MyDictionary,
    Impl.SORTED: SortedDictionary,
    Impl.DLB: DLB,
    Impl.TRIE: Trie,
}


def build_dictionary(impl: Implementation, words: Iterable[str]) -> Dictionary | CheckedDictionary:
    if isinstance(impl, UsersClass):
        return CheckedDictionary(impl, words, Trie())
    return _CLASSES[impl](words)


def impl_of(dictionary: object) -> Impl | None:
    """None for any other class, even a subclass, which may answer in a way of its own."""
    return next((impl for impl, kind in _CLASSES.items() if type(dictionary) is kind), None)
