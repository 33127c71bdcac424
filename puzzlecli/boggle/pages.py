"""Boggle for print: boards with lines to write on, and then the words of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli import limits
from puzzlecli.boggle.model import HOLE, POINTS, WILDCARD, Board, FoundWord, Rules, label_of
from puzzlecli.boggle.rarity import by_rarity
from puzzlecli.errors import InputError
from puzzlecli.render.drawing import Group, Page, Polyline, Rect, Shape, Text
from puzzlecli.render.flow import Flow, one_picture
from puzzlecli.render.typeface import fitted_size, wrap
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted
from puzzlecli.verbs.output import Output

if TYPE_CHECKING:
    from puzzlecli.boggle.results import SheetStyle, Solution

CELL = 60.0  # At full size.
MARGIN = 44.0
_GUTTER = 22.0
_CAPTION = 20.0  # The height above a board.
_RULED, _RULED_WIDTH = 23.0, 105.0  # The spacing of the lines to write on, and their least width.
_ROOM_FOR_LINES = 280.0  # Less is all given to the board.
_SIZE, _RARE_SIZE, _LEADING = 9.5, 7.5, 12.5  # Of the answers.
_THUMBNAIL, _LABEL_WIDTH = 76.0, 92.0
_FAINT, _RULE, _SHADE = "#555555", "#aaaaaa", "#d4d4d4"


class _Puzzle(NamedTuple):
    """A board and the words that its sheet asks for, each list with the best first."""

    name: str
    board: Board
    familiar: list[FoundWord]
    rare: list[FoundWord]
    is_complete: bool

    @property
    def caption(self) -> str:
        words = counted(len(self.familiar), "familiar word" if self.rare else "word")
        points = counted(sum(word.points for word in self.familiar), "point")
        return f"{self.name}: {'' if self.is_complete else 'at least '}{words}, {points}"


def _puzzle(number: int, solution: Solution, rules: Rules) -> _Puzzle:
    familiar, rare = by_rarity((word for word in solution.words if len(word.word) >= rules.shortest), solution._rare)
    return _Puzzle(f"Board {number}", solution.board, familiar, rare, solution.status is Status.SOLVED)


def sheet_pages(solutions: Sequence[Solution], style: SheetStyle) -> list[Page]:
    """The answers start on a new page, so that the boards can be handed out without them."""
    puzzles = [_puzzle(number, solution, style.rules) for number, solution in enumerate(solutions, 1)]
    flow = Flow(style.paper.size, MARGIN)
    for first in range(0, len(puzzles), style.per_page):
        _add_boards(flow, puzzles[first : first + style.per_page], style)
    heading = f"{style.title}: answers"
    _new_page(flow, heading, _CAPTION)
    for puzzle in puzzles:
        _add_answers(flow, puzzle, heading)
    for number, page in enumerate(flow.pages, 1):
        page.add(Text(page.width / 2, page.height - MARGIN / 2, str(number), 9, "middle", colour=_FAINT))
    return flow.pages


def stacked(pages: Sequence[Page]) -> Page:
    """Makes one picture of the pages, with a dashed line between each two."""
    picture, tops = one_picture(pages), (place * pages[0].height for place in range(1, len(pages)))
    picture.add(*(Polyline([(0, top), (picture.width, top)], _RULE, dash=4) for top in tops))
    return picture


def _new_page(flow: Flow, heading: str, height: float) -> None:
    flow.new_page()
    flow.draw(Text(MARGIN, MARGIN + 10, heading, fitted_size(heading, flow.width, 20, bold=True), bold=True))
    flow.y += height


def _add_boards(flow: Flow, puzzles: Sequence[_Puzzle], style: SheetStyle) -> None:
    _new_page(flow, style.title, 16)
    has_wildcard = any(WILDCARD in puzzle.board.cells for puzzle in puzzles)
    for line in wrap(_instructions(style.rules, has_wildcard), flow.width, _SIZE):
        flow.y += _LEADING
        flow.draw(Text(MARGIN, flow.y, line, _SIZE, colour=_FAINT))
    columns = 1 if style.per_page <= 3 else 2 if style.per_page <= 8 else 3
    boxes = columns, -(-style.per_page // columns), _GUTTER
    for puzzle, (x, y) in zip(puzzles, flow.box_corners(*boxes), strict=False):
        flow.draw(Group(list(_playing_area(puzzle, *flow.box_size(*boxes))), x, y + _GUTTER / 2))


def _instructions(rules: Rules, has_wildcard: bool) -> str:
    longest = len(POINTS) - 1
    points = [f"{length}: {POINTS[length]}" for length in range(max(3, rules.shortest), longest)]
    if rules.long_word_rate:
        points += [f"{longest}: {POINTS[-1]}"] * (rules.shortest <= longest)
        points.append(f"{max(longest + 1, rules.shortest)} or more: {rules.long_word_rate} a letter")
    else:
        points.append(f"{max(longest, rules.shortest)} or more: {POINTS[-1]}")
    return (
        f"Find words of {rules.shortest} or more letters. Join tiles that touch at a side or a corner, and use no "
        f"tile twice in a word. {'A ? is any letter. ' * has_wildcard}Points, by letters in the word: "
        f"{', '.join(point.replace(':', ' =') for point in points)}."
    )


def _playing_area(puzzle: _Puzzle, width: float, height: float) -> Iterator[Shape]:
    """Draws the board under its caption, with lines to write on beside or below it, whichever leaves it larger."""
    board, room = puzzle.board, height - _CAPTION
    share = 0.55 if max(board.width, board.height) <= 10 and max(width, room) > _ROOM_FOR_LINES else 1.0
    beside = min(share * width / board.width, room / board.height, CELL * 1.2)
    above = min(width / board.width, share * room / board.height, CELL * 1.2)
    is_beside = width > room if beside == above else beside > above
    cell = max(beside, above)
    left = 0.0 if is_beside and share < 1 else (width - cell * board.width) / 2
    caption = puzzle.caption
    yield Text(left, _CAPTION - 7, caption, fitted_size(caption, width - left, 11, bold=True), bold=True)
    yield Group(_board_shapes(board), left, _CAPTION, cell / CELL)
    if is_beside:
        yield from _ruled(left + cell * board.width + _GUTTER, _CAPTION, width, height)
    else:
        yield from _ruled(0, _CAPTION + cell * board.height + 6, width, height)


def _ruled(left: float, top: float, right: float, bottom: float) -> Iterator[Shape]:
    columns = int((right - left + 12) // (_RULED_WIDTH + 12))
    for column in range(columns):
        pitch = (right - left + 12) / columns
        for row in range(1, int((bottom - top) // _RULED) + 1):
            x, y = left + column * pitch, top + row * _RULED
            yield Polyline([(x, y), (x + pitch - 12, y)], _RULE, 0.5)


def _board_shapes(board: Board) -> list[Shape]:
    """Draws the board with its top left corner at the origin."""
    shapes: list[Shape] = []
    for index, cell in enumerate(board.cells):
        x, y = index % board.width * CELL, index // board.width * CELL
        shapes.append(Rect(x, y, CELL, CELL, _SHADE if cell == HOLE else None))
        if cell != HOLE:
            label = label_of(board.tile_of(cell))
            size = fitted_size(label, 0.8 * CELL, 0.56 * CELL, bold=True)
            shapes.append(Text(x + CELL / 2, y + CELL / 2, label, size, "middle", bold=True, centred=True))
    return [*shapes, Rect(0, 0, board.width * CELL, board.height * CELL, stroke_width=2.5)]


def _add_answers(flow: Flow, puzzle: _Puzzle, heading: str) -> None:
    """Draws the board in small, beside its words by length. Only familiar words may run to several pages."""
    board, left = puzzle.board, MARGIN + _THUMBNAIL + 14
    width, page_room = MARGIN + flow.width - left - _LABEL_WIDTH, flow.bottom - MARGIN - _CAPTION
    lines = list(_word_lines(puzzle.familiar, width))
    lines_a_page = int((page_room - _CAPTION) // _LEADING)
    lines += _rare_lines(puzzle.rare, width, lines_a_page - len(lines) % lines_a_page)
    height = _CAPTION + max(_THUMBNAIL, len(lines) * _LEADING)
    if (height if height <= page_room else _CAPTION + _THUMBNAIL) > flow.room:
        _new_page(flow, heading, _CAPTION)
    _add_caption(flow, puzzle.caption)
    cell = _THUMBNAIL / max(board.width, board.height, 4)
    flow.draw(Group(_board_shapes(board), MARGIN, flow.y, cell / CELL))
    board_end = flow.y + cell * board.height
    for label, words, is_rare in lines:
        if flow.room < _LEADING:
            _new_page(flow, heading, _CAPTION)
            _add_caption(flow, f"{puzzle.name}, continued")
            board_end = 0
        if label:
            flow.draw(Text(left, flow.y + 8, label, 8.5, colour=_FAINT))
        text = Text(left + _LABEL_WIDTH, flow.y + 8, words, _SIZE)
        flow.draw(text._replace(size=_RARE_SIZE, colour=_FAINT) if is_rare else text)
        flow.y += _LEADING
    flow.y = max(flow.y, board_end) + 10


def _add_caption(flow: Flow, text: str) -> None:
    flow.y += _CAPTION
    flow.draw(Text(MARGIN, flow.y - 7, text, 11, bold=True))


def _word_lines(words: list[FoundWord], width: float) -> Iterator[tuple[str, str, bool]]:
    """Yields each line of words, with a label on the first line of each length."""
    for (length, points), group in groupby(words, lambda word: (len(word.word), word.points)):
        label = f"{counted(length, 'letter')}, {counted(points, 'point')}"
        for place, line in enumerate(wrap(", ".join(word.word for word in group), width, _SIZE)):
            yield "" if place else label, line, False


def _rare_lines(words: list[FoundWord], width: float, room: int) -> list[tuple[str, str, bool]]:
    """Lists the words that fit in `room` lines, and counts the rest."""
    lines = wrap(", ".join(word.word for word in words), width, _RARE_SIZE)
    if len(lines) > room:
        lines = lines[: room - 1]
        left_out = len(words) - "".join(lines).count(",")
        lines.append(f"and {left_out:,} more" if lines else "not listed")
    return [("" if place else counted(len(words), "rare word"), line, True) for place, line in enumerate(lines)]


def require_printable(width: int, height: int, cells_in_all: int) -> None:
    if max(width, height) > limits.BOGGLE_SHEET_SIDE:
        raise InputError(f"{width}x{height} is past the limit of {limits.BOGGLE_SHEET_SIDE} cells a side for print")
    if cells_in_all > limits.BOGGLE_SHEET_CELLS:
        raise InputError(f"the boards are past the limit of {limits.BOGGLE_SHEET_CELLS:,} cells for one printed file")


def print_solution(solution: Solution, style: SheetStyle, out: Output) -> None:
    out.collector(lambda: _Sheets(style)).add(solution)


class _Sheets:
    def __init__(self, style: SheetStyle) -> None:
        self._style, self._cells = style, 0
        self._solutions: list[Solution] = []

    def add(self, solution: Solution) -> None:
        self._cells += len(solution.board.cells)
        require_printable(solution.board.width, solution.board.height, self._cells)
        self._solutions.append(solution)

    def finish(self, out: Output) -> None:
        pages = sheet_pages(self._solutions, self._style)
        out.write_pages([stacked(pages)] if out.document == ".svg" else pages, self._style.title)
