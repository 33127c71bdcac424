"""Solvers for Boggle, Kakuro and crossword grids. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlecli.boggle.game import Boggle
    from puzzlecli.crossword.api import Crossword
    from puzzlecli.crossword.results import CountResult, Entry, Fill, FillResult
    from puzzlecli.errors import InputError, InputWarning, NotReadyError, PuzzleError
    from puzzlecli.kakuro.exercise import Kakuro
    from puzzlecli.search.status import Status, Stopped
    from puzzlecli.words.arrays import MyDictionary, SortedDictionary
    from puzzlecli.words.interface import DictInterface, Match
    from puzzlecli.words.reading import load_words
    from puzzlecli.words.tries import DLB, Trie

__version__ = "1.0.0"

__all__ = [
    "DLB",
    "Boggle",
    "CountResult",
    "Crossword",
    "DictInterface",
    "Entry",
    "Fill",
    "FillResult",
    "InputError",
    "InputWarning",
    "Kakuro",
    "Match",
    "MyDictionary",
    "NotReadyError",
    "PuzzleError",
    "SortedDictionary",
    "Status",
    "Stopped",
    "Trie",
    "load_words",
]

# Each name is imported on first use, so that a command loads only its own puzzle.
_HOMES = {
    "boggle.game": ("Boggle",),
    "crossword.api": ("Crossword",),
    "crossword.results": ("CountResult", "Entry", "Fill", "FillResult"),
    "errors": ("InputError", "InputWarning", "NotReadyError", "PuzzleError"),
    "search.status": ("Status", "Stopped"),
    "kakuro.exercise": ("Kakuro",),
    "words.arrays": ("MyDictionary", "SortedDictionary"),
    "words.interface": ("DictInterface", "Match"),
    "words.reading": ("load_words",),
    "words.tries": ("DLB", "Trie"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
