"""The two dictionaries that keep their words in a tree of letters."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from puzzlecli.words.base import Dictionary, require_collection
from puzzlecli.words.interface import DictInterface
from puzzlecli.words.nodes import DlbNodes, Nodes, TrieNodes
from puzzlecli.words.stepper import AskingStepper, Stepper
from puzzlecli.words.wordlist import WordList


class _TreeDictionary(Dictionary):
    _layout: ClassVar[type[Nodes]]

    def __init__(self, words: Iterable[str] = ()) -> None:
        require_collection(words)
        self._nodes = self._layout()
        if isinstance(words, WordList):
            self._nodes.add_table(words.table)
        else:
            for word in words:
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


class Trie(_TreeDictionary):
    """A trie whose nodes find a child in one step, by a bit mask. The fastest of the four."""

    _layout = TrieNodes


def stepper_for(dictionary: DictInterface) -> Stepper:
    """How a compiled search walks this dictionary: along its nodes, or else by calling its `search_prefix`."""
    overridden = getattr(dictionary.search_prefix, "__func__", None) is not Dictionary.search_prefix
    if isinstance(dictionary, _TreeDictionary) and not overridden:
        return dictionary._nodes
    return AskingStepper(dictionary)
