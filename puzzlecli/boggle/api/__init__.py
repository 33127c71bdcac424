"""A function for each verb."""

from puzzlecli.text.files import Source

BOARD_OPTION = "--board"
SHEET_SUFFIXES = (".pdf", ".svg")
SOLUTION_SUFFIXES = (*SHEET_SUFFIXES, ".csv")


def one_line_source(text: str) -> Source:
    """The value of `--board`. Unlike a file's text, it is always one board, and a square needs no slashes."""
    return Source.of_text(text, BOARD_OPTION)
