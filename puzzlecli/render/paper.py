"""Paper sizes, in points. They are apart from the shapes, which a command that prints nothing need not import."""

from enum import StrEnum

LETTER = (612.0, 792.0)
A4 = (595.28, 841.89)


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def size(self) -> tuple[float, float]:
        return A4 if self is Paper.A4 else LETTER
