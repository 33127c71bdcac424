"""Reads and writes Kakuro puzzles: JSON, three kinds of text grid, and puzz.link URLs."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from puzzlecli.errors import InputError
from puzzlecli.kakuro.model import Puzzle


class Form(StrEnum):
    """The formats that a puzzle can be written in."""

    JSON = "json"
    BACKSLASH = "backslash"
    KAK = "kak"
    PUZZLEKIT = "puzzlekit"
    URL = "url"

    @property
    def is_one_line(self) -> bool:
        return self in (Form.JSON, Form.URL)


FORM_OF_SUFFIX = {".json": Form.JSON, ".jsonl": Form.JSON, ".kak": Form.KAK, ".kakuro": Form.BACKSLASH}
PRINT_SUFFIXES = (".svg", ".pdf")
PUZZLE_SUFFIXES = (*FORM_OF_SUFFIX, *PRINT_SUFFIXES)


class BadPuzzle(NamedTuple):
    """A puzzle that could not be read. It is yielded, not raised, so that the rest of a batch goes on."""

    error: InputError
    name: str | None = None


class Skipped:
    """Remembers what a file held beside its puzzles, such as a comment. Such a file is not converted in place."""

    def __init__(self) -> None:
        self.first: str | None = None

    def add(self, what: str) -> None:
        self.first = self.first or what


class JsonLines(NamedTuple):
    """Whole lines of a batch, not yet parsed."""

    text: str
    source: str
    first_line: int


ParsedPuzzle: TypeAlias = Puzzle | BadPuzzle
