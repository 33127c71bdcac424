"""Builds the dictionary that `--impl` names."""

from collections.abc import Callable, Iterable

from puzzlecli.words.arrays import MyDictionary, SortedDictionary
from puzzlecli.words.base import Dictionary
from puzzlecli.words.interface import Impl
from puzzlecli.words.tries import DLB, Trie

_CLASSES: dict[Impl, Callable[[Iterable[str]], Dictionary]] = {
    Impl.LIST: MyDictionary,
    Impl.SORTED: SortedDictionary,
    Impl.DLB: DLB,
    Impl.TRIE: Trie,
}


def build_dictionary(impl: Impl, words: Iterable[str]) -> Dictionary:
    return _CLASSES[impl](words)


def impl_of(dictionary: Dictionary) -> Impl | None:
    """None for a subclass, which may answer in a way of its own."""
    return next((impl for impl, kind in _CLASSES.items() if type(dictionary) is kind), None)
