"""A function for each verb of `puzzle crossword`. The names here are what else the command and the apps need."""

from typing import TYPE_CHECKING

from puzzlecli.crossword.document import DOCUMENTS
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID
from puzzlecli.lazy import lazy_names

if TYPE_CHECKING:
    from puzzlecli.crossword.api.playing import CrosswordGame, Mark, Scope, open_game

__all__ = ["BLOCK", "DOCUMENTS", "OPEN", "VOID", "CrosswordGame", "Mark", "Scope", "open_game"]

__getattr__ = lazy_names(__name__, {"playing": ("CrosswordGame", "Mark", "Scope", "open_game")})
