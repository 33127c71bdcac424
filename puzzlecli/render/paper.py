"""Paper sizes, in points. Every command loads them, so they are kept apart from the shapes."""

from enum import StrEnum

LETTER = (612.0, 792.0)
A4 = (595.28, 841.89)
A5 = (419.53, 595.28)
SIX_BY_NINE = (432.0, 648.0)


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"
    A5 = "a5"
    SIX_BY_NINE = "6x9"

    @property
    def size(self) -> tuple[float, float]:
        return {Paper.LETTER: LETTER, Paper.A4: A4, Paper.A5: A5, Paper.SIX_BY_NINE: SIX_BY_NINE}[self]

    @property
    def is_bound(self) -> bool:
        """Whether it is a book's trim size, whose pages need a gutter."""
        return self in (Paper.A5, Paper.SIX_BY_NINE)
