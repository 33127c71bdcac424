"""Word lists: the verbs of `puzzle dict`, `DictInterface` and its four implementations."""

from typing import TYPE_CHECKING

from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.words.api import WordOrder, info, lookup, read, search
    from puzzlecli.words.dictionaries import DLB, MyDictionary, SortedDictionary, Trie
    from puzzlecli.words.interface import DictInterface, Match
    from puzzlecli.words.reading import load_words
    from puzzlecli.words.results import ListSummary, Lookup, Matches

__all__ = [
    "DLB",
    "DictInterface",
    "ListSummary",
    "Lookup",
    "Match",
    "Matches",
    "MyDictionary",
    "SortedDictionary",
    "Trie",
    "WordOrder",
    "info",
    "load_words",
    "lookup",
    "read",
    "search",
]

__getattr__ = lazy_names(
    __name__,
    {
        "api": ("WordOrder", "info", "lookup", "read", "search"),
        "dictionaries": ("DLB", "MyDictionary", "SortedDictionary", "Trie"),
        "interface": ("DictInterface", "Match"),
        "reading": ("load_words",),
        "results": ("ListSummary", "Lookup", "Matches"),
    },
)
