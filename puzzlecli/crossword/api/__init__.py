"""A function for each verb of `puzzle crossword`. The command takes from here the suffixes that `-o` may have."""

from puzzlecli.crossword.document import DOCUMENTS

__all__ = ["DOCUMENTS"]
