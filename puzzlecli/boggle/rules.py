"""The rules of each edition."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from puzzlecli.errors import InputError

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # By length; longer words score as the last.


class Edition(StrEnum):
    BASIC = "basic"
    CLASSIC = "classic"
    BIG = "big"
    SUPER = "super"


class SortKey(StrEnum):
    """How words are listed. The longest or the dearest come first, and ties are alphabetical."""

    WORD = "word"
    LENGTH = "length"
    POINTS = "points"


class Rules(NamedTuple):
    edition: Edition
    shortest: int
    q_is_qu: bool
    side: int  # Only the default for new boards.
    long_word_rate: int = 0  # If set, the points for each letter of a word that is past the table.

    def points(self, length: int) -> int:
        if length < len(POINTS):
            return POINTS[length]
        return self.long_word_rate * length or POINTS[-1]


BASIC = Rules(Edition.BASIC, 2, False, 4)
_EDITIONS: dict[str, Rules] = {
    Edition.BASIC: BASIC,
    Edition.CLASSIC: Rules(Edition.CLASSIC, 3, True, 4),
    Edition.BIG: Rules(Edition.BIG, 4, True, 5),
    Edition.SUPER: Rules(Edition.SUPER, 4, True, 6, long_word_rate=2),
}


def rules_for(edition: str, min_length: int | None = None) -> Rules:
    if edition not in _EDITIONS:
        raise InputError(f"there are no rules called {edition!r}; choose from {', '.join(_EDITIONS)}")
    if min_length is None:
        return _EDITIONS[edition]
    if min_length < 1:
        raise InputError("the shortest word must have at least one letter")
    return _EDITIONS[edition]._replace(shortest=min(min_length, 2**31 - 1))
