"""The result of `optimize`."""

from collections.abc import Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any

from puzzlecli.boggle.generate.results import GeneratedBoard
from puzzlecli.text.printable import counted
from puzzlecli.verbs.output import Format
from puzzlecli.verbs.results import result_class

if TYPE_CHECKING:
    from rich.console import RenderableType


@result_class
class BestBoard(GeneratedBoard):
    """A board that `optimize` found. It is `optimal` only if an exhausted search has shown that none scores more."""

    words: int
    score: int
    optimal: bool = field(default=False, kw_only=True)
    _stop_at: int | None = field(default=None, compare=False, kw_only=True)
    _stop: str = field(default="", compare=False, kw_only=True)  # Says why and when a proof was cut short.
    _is_listed: bool = field(default=False, compare=False, kw_only=True)  # By `at_least`, among others.

    def to_dict(self) -> dict[str, Any]:
        return {**super().to_dict(), "optimal": self.optimal}

    @property
    def notes(self) -> list[str]:
        if self._is_listed or self.optimal:
            return [] if self._is_listed else [f"proved: no board scores more than {counted(self.score, 'point')}"]
        found = f"best found: {counted(self.score, 'point')}{self._shortfall()}; a better board is not ruled out"
        return [*filter(None, [self._stop]), found]

    def __str__(self) -> str:
        return f"{self.board}\t{self.words}\t{self.score}\n"

    def _notes_for(self, format: Format) -> Sequence[str]:
        return self.notes if format is Format.PLAIN else list(filter(None, [self._stop]))

    def _view(self) -> "RenderableType | None":
        """Drawn, a list's first and best boards would scroll away."""
        return None if self._is_listed else super()._view()

    @property
    def _caveat(self) -> str:
        if self.optimal:
            return "Proved: no board scores more."
        return f"Best found{self._shortfall()}; a better one may exist."

    def _shortfall(self) -> str:
        return f", short of {self._stop_at:,}" if self._stop_at is not None and self.score < self._stop_at else ""
