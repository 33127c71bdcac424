"""`read` and `read_all`, and what any verb makes of its first argument."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from os import PathLike, fsdecode
from typing import Any, NamedTuple, TypeAlias, Unpack

from puzzlecli import bundled
from puzzlecli.boggle.formats.files import LineBlock, read_boards
from puzzlecli.boggle.formats.parsing import BoardParser
from puzzlecli.boggle.model import Board
from puzzlecli.boggle.options import RulesName, Setup
from puzzlecli.bundled import PuzzleInput
from puzzlecli.errors import InputError
from puzzlecli.text.files import Source
from puzzlecli.verbs.declaring import checks_options
from puzzlecli.verbs.options import AccentOptions
from puzzlecli.verbs.results import Failure, Result

OneBoard: TypeAlias = Board | Result | Mapping[str, Any]  # A result or its record stands for its board.
Rows: TypeAlias = Sequence[str] | Sequence[Sequence[str]]
BoardInput: TypeAlias = OneBoard | PuzzleInput | Rows
Reader: TypeAlias = Callable[[Iterator[str], BoardParser], Board | Iterator[LineBlock]]

BOARD_OPTION = "--board"
ITEMS_A_BLOCK = 100  # Boards taken from an iterable at a time.


class BatchInput(NamedTuple):
    """One-line boards, which are read as they are used, and the parser for them."""

    blocks: Iterator[LineBlock]
    parser: BoardParser


class ReadOptions(AccentOptions, total=False):
    rules: RulesName  # It decides only whether `q` is qu.


@checks_options
def read(puzzle: BoardInput, **options: Unpack[ReadOptions]) -> Board:
    """One board, from a `Path`, its text, its rows, or a result that has one."""
    return one_board(puzzle, Setup(options), "so use read_all")


@checks_options
def read_all(puzzle: BoardInput, **options: Unpack[ReadOptions]) -> Iterator[Board]:
    """Each board of a batch, as it is asked for. A bad one raises `InputError` in its turn."""
    return _boards(board_or_batch(puzzle, Setup(options)))


def text_source(given: PuzzleInput, name: str) -> Source:
    """An input other than the board: a string is its text, and a path names its file."""
    if isinstance(given, Source):
        return given
    if not isinstance(given, str | PathLike):
        raise InputError(f"is a Path or its text, not {type(given).__name__}", name)
    return Source.of_text(given, name) if isinstance(given, str) else Source.file(fsdecode(given))


def one_board(puzzle: BoardInput, setup: Setup, advice: str) -> Board:
    if isinstance(given := board_or_batch(puzzle, setup), Board):
        return given
    lines = list(islice((line for block in given.blocks for line in block.lines()), 2))
    if len(lines) != 1:
        raise InputError(f"holds several boards, {advice}" if lines else "has no board", given.parser.name)
    return given.parser.line(lines[0].text, lines[0].number)


def board_or_batch(
    puzzle: BoardInput | Iterable[BoardInput], setup: Setup, reader: Reader = read_boards
) -> Board | BatchInput:
    if isinstance(puzzle, Board | Result | Mapping):
        return _under_rules(puzzle, setup)
    if isinstance(puzzle, Iterable) and not isinstance(puzzle, str | bytes | Source):
        if (source := _rows_source(puzzle)) is None:
            return BatchInput(_blocks_of(puzzle, setup), setup.parser("boards"))
    else:
        source = bundled.puzzle_source(puzzle, "boggle")
    parser = setup.parser(source.name)
    if source.text is not None and source.name == BOARD_OPTION:
        return parser.line(source.text)
    given = reader(source.stream_text(), parser)
    return given if isinstance(given, Board) else BatchInput(given, parser)


def _rows_source(items: Iterable[Any]) -> Source | None:
    """A list of rows, or of lists of tiles, as text. Any other list is of whole boards."""
    if not isinstance(items, list | tuple) or not items:
        return None
    if all(isinstance(item, str) and "/" not in item and "\n" not in item.strip() for item in items):
        return None if set(items) <= _bundled_names() else Source.of_text("\n".join(map(str.strip, items)), "rows")
    is_table = all(type(row) in (list, tuple) and all(isinstance(tile, str) for tile in row) for row in items)
    if is_table and any(len(tile) == 1 for row in items for tile in row):
        return one_line_source("".join("".join(f"[{tile}]" for tile in row) + "/" for row in items))
    return None


@cache
def _bundled_names() -> set[str]:
    return set(bundled.boards("boggle"))


def _under_rules(given: OneBoard, setup: Setup) -> Board:
    """The board may have been read under other rules, or built by hand, so its tiles are read again."""
    if isinstance(given, Failure):
        raise InputError(f"is a failure, and has no board: {given.message}", "board")
    board = given.get("board") if isinstance(given, Mapping) else getattr(given, "board", given)
    if isinstance(board, str):
        return setup.parser("board").line(board)
    if not isinstance(board, Board):
        raise InputError(f'this {type(given).__name__} has no "board"', "board")
    if min(board.width, board.height) < 1 or board.width * board.height != len(board.cells):
        raise InputError("its size and its cells disagree", "board")
    return setup.parser("board").line(str(board))


def _boards(given: Board | BatchInput) -> Iterator[Board]:
    if isinstance(given, Board):
        yield given
        return
    for block in given.blocks:
        for line in block.lines():
            yield given.parser.line(line.text, line.number, squares=False)


def _blocks_of(puzzles: Iterable[BoardInput], setup: Setup) -> Iterator[LineBlock]:
    """An iterable as a batch's lines. The boards before an error are still answered."""
    first, lines = 1, []
    try:
        for puzzle in puzzles:
            for line in _lines_of(puzzle, setup):
                lines.append(line + "\n")
                if len(lines) == ITEMS_A_BLOCK:
                    yield LineBlock(first, "".join(lines))
                    first, lines = first + len(lines), []
    except InputError:
        yield LineBlock(first, "".join(lines))
        raise
    yield LineBlock(first, "".join(lines))


def _lines_of(puzzle: BoardInput, setup: Setup) -> Iterable[str]:
    """A string of one line is left for the batch to read, so that a bad one gets its record."""
    if isinstance(puzzle, str) and puzzle not in _bundled_names() and len(lines := puzzle.strip().splitlines()) == 1:
        return lines
    return map(str, _boards(board_or_batch(puzzle, setup)))


def one_line_source(text: str) -> Source:
    """The value of `--board`. Unlike a file's text, it is always one board, and a square needs no slashes."""
    return Source.of_text(text, BOARD_OPTION)
