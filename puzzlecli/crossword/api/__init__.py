"""A function for each verb of `puzzle crossword`. The names here are what else the command and the apps need."""

from puzzlecli.crossword.document import DOCUMENTS
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID

__all__ = ["BLOCK", "DOCUMENTS", "OPEN", "VOID"]
