"""A function for each verb of `puzzle crossword`. The names here are what else the command and the apps need."""

from typing import TYPE_CHECKING

from puzzlecli.crossword.document import DOCUMENTS
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Slot
from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.crossword.api.playing import CrosswordGame, Mark, Scope, open_game
    from puzzlecli.crossword.editing.cursor import Cursor
    from puzzlecli.crossword.editing.puzzle_file import EditedFile
    from puzzlecli.crossword.editing.workspace import Workspace

__all__ = [
    "BLOCK",
    "DOCUMENTS",
    "OPEN",
    "VOID",
    "CrosswordGame",
    "Cursor",
    "EditedFile",
    "Mark",
    "Scope",
    "Slot",
    "Workspace",
    "open_game",
]

__getattr__ = lazy_names(
    "puzzlecli.crossword",
    {
        "api.playing": ("CrosswordGame", "Mark", "Scope", "open_game"),
        "editing.cursor": ("Cursor",),
        "editing.puzzle_file": ("EditedFile",),
        "editing.workspace": ("Workspace",),
    },
)
