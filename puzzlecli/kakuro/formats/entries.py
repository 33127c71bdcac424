"""What the readers yield."""

from typing import NamedTuple, TypeAlias

from puzzlecli.errors import InputError
from puzzlecli.kakuro.model import Puzzle


class BadPuzzle(NamedTuple):
    """A puzzle that could not be read. It is yielded, not raised, so that the rest of a batch goes on."""

    error: InputError
    name: str | None = None


class JsonLines(NamedTuple):
    """Whole lines of a batch, not yet parsed."""

    text: str
    source: str
    first_line: int


Entry: TypeAlias = Puzzle | BadPuzzle
