"""Reads board files: one grid, with or without a title and a size, or a batch of one-line boards."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice, takewhile
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.boggle.formats.parsing import BoardParser, bare_board, is_json, is_record, set_apart
from puzzlecli.boggle.model import HOLE, WILDCARD, Board
from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, as_typed, filled_lines, require_even_spacing, unquoted, unwrapped
from puzzlecli.text.titles import HEAD_LINES, Fit, count_titles, differs_in_case, grid_row_fit

VOTING_LINES = 6  # How many lines decide whether a file is a grid or a batch.
USUAL_CELLS = (9, 16, 25, 36)  # A line this long may be a whole board.
LOPSIDED = 4  # A grid with one side this many times the other is less likely than a batch.
_SIZE = r'[\s,;"]*([0-9]{1,9})(?:[\s,;"xX×]+([0-9]{1,9}))?[\s,;"]*'
LEAST_CELLS = 9  # A line of four letters is more likely a row than a 2x2 board.
MOST_ROWS_OF_FOUR = 8


class LineBlock(NamedTuple):
    """Whole lines of a batch."""

    first_line: int
    text: str

    def lines(self) -> list[Line]:
        """Returns the lines that are not blank."""
        numbered = enumerate(self.text.split("\n"), self.first_line)
        return [Line(number, text) for number, text in numbered if as_typed(text).strip(" \t\n,;")]


def read_boards(pieces: Iterator[str], parser: BoardParser) -> Board | Iterator[LineBlock]:
    """Returns a file's one board, or else its batch, which is read only as it is used."""
    head = _head_of(pieces, parser.name, _is_batch)
    if not _is_batch(filled_lines(head)[:HEAD_LINES]):
        return _read_grid(_whole(head, pieces, parser.name), parser)
    blocks = _batch_blocks(chain([head], pieces), parser)
    first = next(blocks)
    if len(boards := filled_lines(first.text)) == 1:
        following = next((block for block in blocks if block.text.strip()), None)
        if following is None:
            return parser.line(boards[0].text, first.first_line + boards[0].number - 1, squares=False)
        return chain([first, following], blocks)
    return chain([first], blocks)


def _head_of(pieces: Iterator[str], name: str, are_boards: Callable[[list[Line]], bool]) -> str:
    """Reads enough of a file to tell a batch from a grid."""
    head = ""
    for piece in pieces:
        head += piece
        _require_within_limit(len(head), name)
        lines = filled_lines(head) if piece.strip() else []
        if len(lines) >= HEAD_LINES or are_boards(lines):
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


def _is_one_line_board(text: str) -> bool:
    """A title may have slashes too, in a date or between its words."""
    if is_record(text):
        return True
    rows = bare_board(text).split("/")
    has_words = any(" " in row.strip() and re.search(r"\w{3}|[0-9:]", row) for row in rows)
    return len(rows) > 1 and not has_words and not all(map(str.isdigit, rows))


def _is_batch(top: list[Line], is_board: Callable[[str], bool] = _is_one_line_board) -> bool:
    """The first lines vote, so that neither a stray slash in a grid nor a bad line in a batch decides."""
    verdicts = ((is_board(line.text), line.text) for line in top)
    votes = list(islice((vote for vote, text in verdicts if vote or not _is_prose(text)), VOTING_LINES))
    return 2 * sum(votes) >= max(1, len(votes))


def _is_prose(text: str) -> bool:
    """Whether a line is no attempt at a board, but several words, a date, a column heading or a code fence."""
    words = [word for cell in set_apart(text) or [unquoted(text)] for word in cell.split()] or [""]
    if len(words) > 1:
        return max(map(len, words)) > 2 or any(map(str.isdigit, words))
    return words[0].lower() in ("board", "boards") or bool(re.search(r":$|^```|^sep=|^[0-9/]{6}", words[0]))


def _batch_blocks(pieces: Iterator[str], parser: BoardParser) -> Iterator[LineBlock]:
    """Yields the lines of a batch, without any title. An empty batch is an error."""
    first_line, started = 1, False
    for piece in pieces:
        text = piece if started else _untitled(unwrapped(piece), first_line, parser)
        started = started or bool(text.strip(" \t\n,;"))
        if started:
            yield LineBlock(first_line, _bare(text))
        first_line += piece.count("\n")
    if not started:
        raise InputError("has no board", parser.name)


def _bare(text: str) -> str:
    """Cuts ordinary records down to their boards, which the kernels read. Other records are read too, but slowly."""
    if "{" in text:
        text = re.sub(r'(?m)^\{"status": "solved", "board": "([a-z#\[\]]+/[a-z#\[\]/]*)".*$', r"\1", text)
    return re.sub(r"(?m)^([^\s/]+/\S*)\t[0-9]+\t[0-9]+$", r"\1", text) if "\t" in text else text


def _untitled(text: str, first_line: int, parser: BoardParser) -> str:
    """Blanks out the titles, so that the line numbers hold."""
    top = [Line(first_line + line.number - 1, line.text) for line in filled_lines(text)[:HEAD_LINES]]
    titles = count_titles(top, lambda line: _batch_line_fit(line.text, top[-1].text, parser), parser.name)
    end = top[titles - 1].number - first_line + 1 if titles else 0
    return "\n" * end + text.split("\n", end)[-1]


def _batch_line_fit(text: str, later: str, parser: BoardParser) -> Fit:
    """A mistyped board is never refused as doubtful, since in a batch it gets a record of its own."""
    if _is_one_line_board(text) or is_json(text):
        return Fit.DATA
    if parser.is_board(text):
        return Fit.PLAUSIBLE if differs_in_case(text, later) and "[" not in text else Fit.DATA
    return Fit.NOT_DATA if _is_prose(text) else Fit.PLAUSIBLE


def _read_grid(text: str, parser: BoardParser) -> Board | Iterator[LineBlock]:
    """Reads one grid, or a batch if there is no size line and the lines are plainly whole boards."""
    lines = filled_lines(unwrapped(text))
    if len(lines) > limits.BOGGLE_CELLS + HEAD_LINES:
        raise InputError(f"the board has more than the limit of {limits.BOGGLE_CELLS:,} cells", parser.name)
    lines = lines[count_titles(lines, lambda line: _row_fit(line, lines[-1], parser.q_is_qu), parser.name) :]
    size = re.fullmatch(_SIZE, lines[0].text) if len(lines) > 1 else None
    rows = lines[1:] if size else lines
    require_even_spacing(rows, parser.name)
    board = parser.rows(rows, one_column=size is not None and size[2] == "1" and int(size[1]) == len(rows))
    if size and sorted((int(size[1]), int(size[2] or size[1]))) != sorted((board.height, board.width)):
        found = f"{counted(board.height, 'row')} of {board.width}"
        raise InputError(
            f"the size is given as {quoted(lines[0].text)}, but there are {found}", parser.name, lines[0].number
        )
    return board if size else _as_meant(board, rows, parser)


def _as_meant(grid: Board, rows: list[Line], parser: BoardParser) -> Board | Iterator[LineBlock]:
    """Rereads an unlikely grid: one row of 16 letters, a thousand such rows, or the row `rwkb tasl ytik eaan`."""
    width, height, tiles = grid.width, grid.height, [grid.tile_of(cell) for cell in grid.cells[: grid.width]]
    if height == 1 and width > 1 and "[" not in rows[0].text and len(set(map(len, tiles))) == 1 and len(tiles[0]) > 2:
        return parser.line("/".join(tiles))
    side = math.isqrt(width)
    if height == 1 and width in USUAL_CELLS:
        return grid._replace(width=side, height=side)
    if height == 1 and ((width >= 9 and side * side == width) or min(map(len, grid.tiles), default=0) > 2):
        cause = f"read as one row of {width} tiles; for several rows, join them with slashes, as in ab/cd"
        warn(cause, parser.name, rows[0].number)
    elif width in USUAL_CELLS and height != width and not set_apart(rows[0].text):
        if height > LOPSIDED * width or (width > 9 and width >= LOPSIDED * height):
            warn(f'read as {height:,} boards of {side}x{side}; for one, add "{height} {width}" above', parser.name)
            squares = (
                Board(side, side, grid.cells[n * width : (n + 1) * width], grid.long_tiles) for n in range(height)
            )
            return iter([LineBlock(rows[0].number, "".join(f"{square}\n" for square in squares))])
        cause = f"read as one board of {height:,} rows of {width}; if each line is a board, "
        warn(cause + "put slashes between its rows, or pipe it through `puzzle boggle score`", parser.name)
    return grid


def _row_fit(line: Line, last: Line, q_is_qu: bool) -> Fit:
    """A grid's data includes its size line. Where `q` is qu, `Qu` typed among single letters is one cell."""
    if re.fullmatch(_SIZE, line.text) or is_json(line.text):
        return Fit.DATA
    if q_is_qu:
        line, last = (Line(row.number, re.sub("[qQ][uU]", "q", row.text)) for row in (line, last))
    return grid_row_fit(line, last, HOLE + WILDCARD)


def read_squares(pieces: Iterator[str], parser: BoardParser) -> Board | Iterator[LineBlock]:
    """Reads the input of `score`, where a line without slashes may be a whole square board or a row of one grid.

    The first board of a batch is given as soon as it has arrived.
    """
    are_boards = partial(_are_boards, parser=parser)
    head = _head_of(pieces, parser.name, are_boards)
    top = filled_lines(head)[:HEAD_LINES]
    is_one_line = sum(not _is_prose(line.text) for line in top) == 1 and not _has_size(top)
    if are_boards(top) or is_one_line:
        return _unless_a_grid(_batch_blocks(chain([head], pieces), parser), parser)
    given = _read_grid(_whole(head, pieces, parser.name), parser)
    if isinstance(given, Board) and given.width == 4 and given.height > MOST_ROWS_OF_FOUR and not _has_size(top):
        raise _doubt(given.width, given.height, parser.name)
    return given


def _are_boards(top: list[Line], parser: BoardParser) -> bool:
    def is_square(text: str) -> bool:
        return len(set_apart(text) or ()) <= 1 and _cells(text, parser) >= LEAST_CELLS

    return _is_batch(top) or (not _has_size(top) and _is_batch(top, is_square))


def _has_size(top: list[Line]) -> bool:
    above = takewhile(lambda line: _is_prose(line.text) or re.fullmatch(_SIZE, line.text), top[:-1])
    return any(re.fullmatch(_SIZE, line.text) for line in above)


def _cells(text: str, parser: BoardParser) -> int:
    """How many tiles a line has if it is a board, or else 0."""
    with suppress(InputError):
        return len(parser.line(text).cells)
    return 0


def _unless_a_grid(blocks: Iterator[LineBlock], parser: BoardParser) -> Iterator[LineBlock]:
    """Refuses a batch that is also a square grid, such as 16 lines of 16 letters."""
    first = next(blocks)
    lines = first.lines()
    side = _cells(lines[0].text, parser) if lines else 0
    left = side - len(lines)
    if side < LEAST_CELLS or left < 0 or any("/" in line.text or is_record(line.text) for line in lines):
        yield from chain([first], blocks)
        return
    # Waiting for more lines would stall a program that sends a board and awaits its score, so then a refusal is late.
    held = [] if left else [first]
    if left:
        yield first
    for block in blocks:
        left -= len(block.lines())
        if left < 0:
            yield from chain(held, [block], blocks)
            return
        if not held:
            yield block
    if left == 0:
        raise _doubt(side, side, parser.name)


def _doubt(width: int, height: int, name: str) -> InputError:
    side = math.isqrt(width)
    return InputError(
        f"may be one board of {height:,} rows, or {height:,} boards of {side}x{side}: "
        f'for one, add "{height} {width}" as a first line; for several, put slashes between the rows of each',
        name,
    )
