"""What is asked of a new board, and what comes back."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.boggle.generate.dice import Die
from puzzlecli.errors import InputError

UNLIMITED = 1 << 40
Cells = tuple[int, ...]  # A number for each cell, in reading order.


class Goal(NamedTuple):
    min_words: int = 0
    max_words: int = UNLIMITED
    min_points: int = 0
    max_points: int = UNLIMITED
    use_all: bool = False  # Every cell but a hole must be on some path of some word.


class DiceSetup(NamedTuple):
    """`fixed` maps cells, in reading order, to tiles. The rest take dice from `pool`, which indexes `dice`."""

    dice: Sequence[Die]
    pool: Sequence[int]
    fixed: Mapping[int, str]


class Schedule(NamedTuple):
    """A try ends after its steps or its work. Temperatures are fractions of the current cost."""

    steps: int
    work: int
    first_temperature: float
    last_temperature: float


class Attempt(NamedTuple):
    """The best board of one try."""

    board: str  # In one-line form.
    words: int  # -1 if it was not scored.
    points: int
    meets_goal: bool
    work: int


class ScoredCells(NamedTuple):
    """A board as its faces. Boards sort by their points."""

    points: int  # -1 if it was not scored.
    words: int
    cells: Cells


class BoardBatch:
    """Some boards as text, one a line. An object for each plain roll would cost more than the roll."""

    def __init__(self, text: str, scored: Sequence[Attempt] = ()) -> None:
        self.text, self.scored = text, scored

    @classmethod
    def of(cls, scored: Sequence[Attempt]) -> BoardBatch:
        return cls("".join([attempt.board + "\n" for attempt in scored]), scored)

    def __len__(self) -> int:
        return self.text.count("\n")

    def __iter__(self) -> Iterator[Attempt]:
        known = {attempt.board: attempt for attempt in self.scored}
        return (known.get(board) or Attempt(board, -1, -1, True, 0) for board in self.text.split())


def require_size(width: int, height: int, is_annealed: bool) -> None:
    most = limits.BOGGLE_TUNED_CELLS if is_annealed else limits.BOGGLE_CELLS
    if min(width, height) < 1:
        raise InputError("a board needs at least one row and one column", "--size")
    if width * height > most:
        purpose = " for a board that is tuned to its words" if is_annealed else ""
        raise InputError(f"{width}x{height} is past the limit of {most:,} cells{purpose}", "--size")


def random_for(*names: object) -> random.Random:
    """Gives each part of a job its own random numbers, so that no part depends on which thread took it."""
    return random.Random(repr(names))
