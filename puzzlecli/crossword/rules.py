"""What makes a fill legal, and what makes it good."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from puzzlecli.crossword.grid import Grid

DEFAULT_LIST = "crossword"
_SCRABBLE = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
SCRABBLE_POINTS = {letter: points for points, letters in _SCRABBLE.items() for letter in letters}


class RuleSet(StrEnum):
    COURSE = "course"
    STANDARD = "standard"


class Objective(StrEnum):
    LETTERS = "letters"
    WORDS = "words"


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

    @property
    def by_words(self) -> bool:
        return self.objective is Objective.WORDS


def rules_for(
    grid: Grid,
    name: RuleSet | None = None,
    repeats: bool | None = None,
    objective: Objective | None = None,
    points: Mapping[str, int] | None = None,
    max_shared: int | None = None,
) -> Rules:
    """The default rules for this kind of grid, with any that are given. `points` replace Scrabble's by letter."""
    name = name or (RuleSet.COURSE if grid.course else RuleSet.STANDARD)
    is_course = name is RuleSet.COURSE
    objective = objective or (Objective.LETTERS if is_course else Objective.WORDS)
    all_points = {**SCRABBLE_POINTS, **(points or {})}
    return Rules(name, is_course if repeats is None else repeats, objective, all_points, max_shared)
