"""What makes a fill legal, and what makes it good."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from puzzlecli.crossword.grid import Grid

DEFAULT_LIST = "crossword"
BRITISH_LISTS = (DEFAULT_LIST, "british")
GOOD_SCORE = 50  # By the convention of constructors' lists.
WEAK_SCORE = 40  # A fill marks the entries that score less.
ALL_WORDS = "--min-score 0 takes the rarer words too"
_SCRABBLE = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
SCRABBLE_POINTS = {letter: points for points, letters in _SCRABBLE.items() for letter in letters}


class RuleSet(StrEnum):
    COURSE = "course"
    STANDARD = "standard"


class Objective(StrEnum):
    LETTERS = "letters"
    WORDS = "words"
    CLEAN = "clean"


class FillSearch(StrEnum):
    AUTO = "auto"
    PREFIX = "prefix"
    PROPAGATE = "propagate"


class Rules(NamedTuple):
    name: RuleSet
    repeats: bool
    objective: Objective
    points: Mapping[str, int]
    max_shared: int | None  # Letters in a row that two entries may have in common, unless both were given.
    no_dupes: bool = False  # No two entries share a root, unless both were given.
    theme: tuple[str, ...] = ()  # Given entries whose word breaks, and so whose roots, are known.
    style: str = ""  # The document's, which chooses the default lists.
    of_version_1: bool = False  # Dupes are those that version 1.0 saw, for a search that began with it.

    @property
    def by_words(self) -> bool:
        return self.objective is not Objective.LETTERS

    def value(self, score: int) -> int:
        """What an entry with this score adds to a fill's, where words are what scores."""
        return clean_value(score) if self.objective is Objective.CLEAN else score


def clean_value(score: int) -> int:
    """A point above a good score gains 1. To fall short of it costs 50, and then 10 a point."""
    return score if score >= GOOD_SCORE else 10 * (score - GOOD_SCORE)


def shortfall(score: int) -> int:
    """What an entry costs a clean fill, beside one with a good score."""
    return max(0, GOOD_SCORE - clean_value(score))


def rules_for(
    grid: Grid,
    name: RuleSet | None = None,
    repeats: bool | None = None,
    objective: Objective | None = None,
    points: Mapping[str, int] | None = None,
    max_shared: int | None = None,
    no_dupes: bool = False,
) -> Rules:
    """The default rules for this kind of grid, with any that are given. `points` replace Scrabble's by letter."""
    name = name or (RuleSet.COURSE if grid.course else RuleSet.STANDARD)
    is_course = name is RuleSet.COURSE
    objective = objective or (Objective.LETTERS if is_course else Objective.WORDS)
    all_points = {**SCRABBLE_POINTS, **(points or {})}
    no_dupes = no_dupes or objective is Objective.CLEAN
    return Rules(name, is_course if repeats is None else repeats, objective, all_points, max_shared, no_dupes)
