"""A function for each verb of `puzzle boggle`. This module holds what the command needs beside the public names."""

from puzzlecli.text.files import Source

BOARD_OPTION = "--board"
SHEET_SUFFIXES = (".pdf", ".svg")


def one_line_source(text: str) -> Source:
    """The value of `--board`. Unlike a file's text, it is always one board, and a square needs no slashes."""
    return Source.of_text(text, BOARD_OPTION)
