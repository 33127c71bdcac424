"""What a dictionary must be able to do."""

from enum import IntEnum, StrEnum
from typing import Protocol, runtime_checkable


class Match(IntEnum):
    """The answer of `search_prefix`. The two bits are independent."""

    NEITHER = 0
    PREFIX = 1  # Of a longer word.
    WORD = 2
    BOTH = 3


@runtime_checkable
class DictInterface(Protocol):
    """All that the word solvers ask of a dictionary. They pass it lower-case text."""

    def add(self, word: str) -> bool:
        """Store a word. True if it was new."""
        ...

    def search_prefix(self, text: str, start: int = 0, end: int | None = None) -> int:
        """A `Match` for the letters from `start` to `end`, both included."""
        ...


class Impl(StrEnum):
    """The bundled implementations, by the names that `--impl` takes."""

    LIST = "list"
    SORTED = "sorted"
    DLB = "dlb"
    TRIE = "trie"


# A compiled search holds a prefix as a *cursor*: the two low bits are its `Match`, the rest is the dictionary's own,
# and 0 is a dead end. `kernels/stepper.pxd` gives compiled code these same numbers.
IS_PREFIX = 1
IS_WORD = 2
ROOT = 1  # The empty prefix.
