"""Cuts down a board that repeats one pattern, as a board made by copying a small one does.

Moved left or down by the pattern's size, a path spells the same word from a start that is preferred.
So every listed path lies within one pattern and one word of the lower-left corner.
"""

from math import lcm

from puzzlecli.boggle.board import Board


def corner_of(board: Board, longest_word: int) -> Board:
    """The part of the board that holds the first path of every word."""
    columns = "".join([board.cells[x :: board.width] for x in range(board.width)])
    width = min(board.width, _period(columns, board.height) + longest_word)
    height = min(board.height, _period(board.cells, board.width) + longest_word)
    if (width, height) == (board.width, board.height):
        return board
    starts = range((board.height - height) * board.width, len(board.cells), board.width)
    return Board(width, height, "".join([board.cells[start : start + width] for start in starts]), board.long_tiles)


def _period(lines: str, line_length: int) -> int:
    """After how many lines the text repeats itself, or else how many lines it has."""
    shift = lines.find(lines[: len(lines) // 2], 1)
    repeats = shift > 0 and lines.startswith(lines[shift:])
    return (lcm(shift, line_length) if repeats else len(lines)) // line_length
