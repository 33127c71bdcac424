"""What a crossword's file lets a game know: the solution or its checksum, and any letters to start from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from puzzlecli.crossword.grid import Grid


class Opening(NamedTuple):
    """What a file holds for its solver, beside the puzzle. The mappings are by cell."""

    entered: Mapping[int, str] = {}  # In another program.
    given: Mapping[int, str] = {}  # By the setter.
    seconds: float = 0.0
    matches_lock: Callable[[Sequence[str]], bool] | None = None  # Judges a full grid's rows, if the solution is locked.


class AnswerKey:
    """The grid's letters are the solution. It may lack some or all of them."""

    def __init__(self, grid: Grid, opening: Opening) -> None:
        self.answers = {cell: text for cell, text in enumerate(grid.cells) if grid.is_white(cell)}
        self.is_whole = all(self.answers.values())
        self.can_judge = self.is_whole or opening.matches_lock is not None  # Whether a full grid is right or wrong.
        self._matches_lock = opening.matches_lock
        self._has_any = any(text for cell, text in self.answers.items() if cell not in opening.given)

    @property
    def why_no_answers(self) -> str:
        """Why no letter can be checked or revealed; empty if some can."""
        if self._has_any or self.is_whole:
            return ""
        if self._matches_lock:
            return "The solution is locked, so only a full grid is checked, and nothing revealed."
        return "The file has no solution, so nothing can be checked or revealed."

    def agrees(self, cell: int, text: str) -> bool:
        """As in Across Lite, a rebus's first letter will do. So will either side of `A/B`."""
        answer = self.answers[cell]
        return bool(text) and text in (answer, answer[:1], *answer.split("/"))

    def is_solved_by(self, entered: Grid) -> bool:
        if self._matches_lock is None:
            return all(self.agrees(cell, entered.cells[cell]) for cell in self.answers)
        return all(entered.cells) and self._matches_lock(entered.rows())
