"""Reads board files: one grid, with or without a title and a size, or a batch of one-line boards."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.boggle.board import HOLE, WILDCARD, Board
from puzzlecli.boggle.parsing import BoardParser, bare_board, set_apart
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import is_word
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, filled_lines, require_even_spacing, unquoted, unwrapped, without_title

MOST_TITLE_LINES = 5
_SIZE = r'[\s,;"]*([0-9]{1,9})(?:[\s,;"xX×]+([0-9]{1,9}))?[\s,;"]*'


class Block(NamedTuple):
    """Whole lines of a batch."""

    first_line: int
    text: str


def read_boards(pieces: Iterator[str], parser: BoardParser) -> Board | Iterator[Block]:
    """A file's one board, or else its batch, which is read only as it is used."""
    head = _head(pieces, parser.name)
    if not _is_batch(filled_lines(head)[: MOST_TITLE_LINES + 1]):
        return read_grid(_whole(head, pieces, parser.name), parser)
    blocks = batch_blocks(chain([head], pieces), parser)
    first = next(blocks)
    if len(boards := filled_lines(first.text)) == 1:
        following = next((block for block in blocks if block.text.strip()), None)
        if following is None:
            return parser.line(boards[0].text, first.first_line + boards[0].number - 1, squares=False)
        return chain([first, following], blocks)
    return chain([first], blocks)


def _head(pieces: Iterator[str], name: str) -> str:
    """Enough of a file to tell a batch from a grid."""
    head = ""
    for piece in pieces:
        head += piece
        _require_within_limit(len(head), name)
        lines = filled_lines(head) if piece.strip() else []
        if len(lines) > MOST_TITLE_LINES or _is_batch(lines):
            break
    return head


def _whole(head: str, pieces: Iterator[str], name: str) -> str:
    parts, size = [head], len(head)
    for piece in pieces:
        parts.append(piece)
        size += len(piece)
        _require_within_limit(size, name)
    return "".join(parts)


def _require_within_limit(size: int, name: str) -> None:
    if size > limits.PUZZLE_BYTES:
        raise InputError(f"larger than the limit of {limits.PUZZLE_BYTES // limits.MEGABYTE} MB", name)


def _is_batch(top: list[Line]) -> bool:
    """By a vote, so that neither a stray slash in a grid nor a bad line in a batch decides."""
    boards = sum(_is_one_line_board(line.text) for line in top)
    rows = sum(not _is_one_line_board(line.text) and not _is_wordy(line.text) for line in top)
    return boards >= max(1, rows)


def _is_one_line_board(text: str) -> bool:
    """A title may have slashes too, in a date or between its words."""
    rows = bare_board(text).split("/")
    is_prose = any(" " in row.strip() and re.search(r"\w{3}|[0-9:]", row) for row in rows)
    return len(rows) > 1 and not is_prose and not all(map(str.isdigit, rows))


def _is_wordy(text: str) -> bool:
    """Whether a line among one-line boards looks like a title, a heading or what wraps them."""
    words = _parts(text)
    if len(words) > 1:
        return max(map(len, words)) > 2 or any(map(str.isdigit, words))
    return words[0].lower() in ("board", "boards") or bool(re.search(r":$|^```|^sep=|^[0-9/]{6}", words[0]))


def batch_blocks(pieces: Iterator[str], parser: BoardParser) -> Iterator[Block]:
    """The lines of a batch, without any title. A batch must hold something."""
    first_line, started = 1, False
    for piece in pieces:
        text = piece if started else _untitled(unwrapped(piece), first_line, parser)
        started = started or bool(text.strip(" \t\n,;"))
        if started:
            yield Block(first_line, text)
        first_line += piece.count("\n")
    if not started:
        raise InputError("has no board", parser.name)


def _untitled(text: str, first_line: int, parser: BoardParser) -> str:
    """The text with its titles blanked, so that the line numbers hold."""
    end = 0
    for line in filled_lines(text)[:-1][:MOST_TITLE_LINES]:
        if not _is_wordy(line.text) or _is_one_line_board(line.text) or parser.is_board(line.text):
            break
        warn(f"skipped {quoted(line.text)} as a title", parser.name, first_line + line.number - 1)
        end = line.number
    return "\n" * end + text.split("\n", end)[-1]


def read_grid(text: str, parser: BoardParser) -> Board:
    lines = filled_lines(unwrapped(text))
    if len(lines) > limits.BOGGLE_CELLS + MOST_TITLE_LINES:
        raise InputError(f"the board has more than the limit of {limits.BOGGLE_CELLS:,} cells", parser.name)
    top, last = lines[: MOST_TITLE_LINES + 2], lines[-1:]
    lines = without_title(
        lines, lambda line: line in top[:MOST_TITLE_LINES] and _is_title(line, top, *last), parser.name
    )
    size = re.fullmatch(_SIZE, lines[0].text) if len(lines) > 1 else None
    rows = lines[1:] if size else lines
    require_even_spacing(rows, parser.name)
    board = parser.rows(rows, one_column=size is not None and size[2] == "1" and int(size[1]) == len(rows))
    if size and sorted((int(size[1]), int(size[2] or size[1]))) != sorted((board.height, board.width)):
        found = f"{counted(board.height, 'row')} of {board.width}"
        raise InputError(
            f"the size is given as {quoted(lines[0].text)}, but there are {found}", parser.name, lines[0].number
        )
    if not size and _may_be_rows_on_one_line(board):
        cause = f"read as one row of {board.width} tiles; for several rows, join them with slashes, as in ab/cd"
        warn(cause, parser.name, rows[0].number)
    return board


def _may_be_rows_on_one_line(board: Board) -> bool:
    is_square = board.width >= 9 and math.isqrt(board.width) ** 2 == board.width
    return board.height == 1 and (is_square or min(map(len, board.tiles), default=0) > 2)


def _is_title(line: Line, top: list[Line], last: Line) -> bool:
    """Whether a line reads as prose and not as a row like the last. A mistyped row must stay, to be refused."""
    if re.fullmatch(_SIZE, line.text):
        return False
    words, tiles = _parts(line.text), _parts(last.text)
    if len(words) > 1 and len(tiles) > 1:
        long_words, long_tiles = (sum(len(part) > 2 for part in parts) for parts in (words, tiles))
        return 2 * long_words >= len(words) and not long_tiles
    if len(words) > 1:
        return max(map(len, words)) > 2 and len("".join(words)) != len(tiles[0])
    following = [below.number for below in top if below.number > line.number]
    stands_apart = len(following) > 1 and following[0] - line.number > following[1] - following[0]
    strange = sum(not (is_word(symbol) or symbol in f"{HOLE}{WILDCARD}[]") for symbol in words[0])
    width = len(tiles) if len(tiles) > 1 else len(tiles[0])
    unlike_a_row = len(words[0]) != width and "[" not in line.text + last.text
    return unlike_a_row and (stands_apart or words[0].endswith(":") or strange > 2)


def _parts(text: str) -> list[str]:
    return [word for cell in set_apart(text) or [unquoted(text)] for word in cell.split()] or [""]
