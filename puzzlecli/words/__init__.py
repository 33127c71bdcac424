"""Word lists: the verbs of `puzzle dict`, `DictInterface` and its four implementations."""

from typing import TYPE_CHECKING

from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.words.api import WordOrder, info, lookup, read, search, tree
    from puzzlecli.words.dictionaries import DLB, MyDictionary, SortedDictionary, Trie
    from puzzlecli.words.dlb_nodes import DlbNode, TreeNode
    from puzzlecli.words.interface import DictInterface, Match
    from puzzlecli.words.personal_lists import ban, set
    from puzzlecli.words.reading import load_words
    from puzzlecli.words.results import ListEdit, ListSummary, Lookup, Matches, Tree

__all__ = [
    "DLB",
    "DictInterface",
    "DlbNode",
    "ListEdit",
    "ListSummary",
    "Lookup",
    "Match",
    "Matches",
    "MyDictionary",
    "SortedDictionary",
    "Tree",
    "TreeNode",
    "Trie",
    "WordOrder",
    "ban",
    "info",
    "load_words",
    "lookup",
    "read",
    "search",
    "set",
    "tree",
]

__getattr__ = lazy_names(
    __name__,
    {
        "api": ("WordOrder", "info", "lookup", "read", "search", "tree"),
        "dictionaries": ("DLB", "MyDictionary", "SortedDictionary", "Trie"),
        "interface": ("DictInterface", "Match"),
        "reading": ("load_words",),
        "personal_lists": ("ban", "set"),
        "results": ("ListEdit", "ListSummary", "Lookup", "Matches", "Tree"),
        "dlb_nodes": ("DlbNode", "TreeNode"),
    },
)
