"""What the searches give, which is also what the `Crossword` class returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlecli.crossword.formats.text import grid_text
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper


class Entry(NamedTuple):
    """One word of a fill, in upper case, in a slot such as `17A`."""

    slot: str
    word: str
    score: int


@dataclass(frozen=True, repr=False)
class Fill:
    """A filled grid that has passed the verifier. `str` gives it as the command prints it."""

    score: int
    _grid: Grid
    _slots: Sequence[Slot] = field(compare=False)
    _words: Sequence[str] = field(compare=False)
    _score_of: Callable[[str], int] = field(compare=False)

    @property
    def rows(self) -> list[str]:
        """In upper case, with `#` for blocks, and a rebus as its first letter."""
        return self._grid.rows()

    @property
    def entries(self) -> list[Entry]:
        """The across entries by number, then the down entries."""
        pairs = zip(self._slots, self._words, strict=True)
        return [Entry(slot.name, upper(word), self._score_of(word)) for slot, word in pairs]

    def __str__(self) -> str:
        return f"{grid_text(self._grid)}Score: {self.score}\n"

    def __repr__(self) -> str:
        return f"Fill(score={self.score}, rows={self.rows})"


class FillResult(NamedTuple):
    """A fill, or the status that says why there is none. `bound` and `optimal` are what `best` has proved."""

    status: Status
    fill: Fill | None = None
    bound: int | None = None
    optimal: bool = False

    def __bool__(self) -> bool:
        return self.fill is not None


class CountResult(NamedTuple):
    """A number of fills, which is only a lower bound unless it is `exact`."""

    status: Status
    fills: int
    exact: bool

    def __int__(self) -> int:
        return self.fills

    def __bool__(self) -> bool:
        return self.fills > 0
