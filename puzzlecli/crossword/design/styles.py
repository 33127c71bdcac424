"""The kinds of grid that `design` makes."""

from enum import StrEnum


class Style(StrEnum):
    AMERICAN = "american"
    BRITISH = "british"


class Symmetry(StrEnum):
    HALF_TURN = "half-turn"
    MIRROR = "mirror"
