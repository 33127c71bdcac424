"""Lays out boards with lines to write on, and writes the file once it has them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlecli import limits
from puzzlecli.boggle.model import POINTS, WILDCARD, Rules
from puzzlecli.boggle.pages.answers import add_answers
from puzzlecli.boggle.pages.board import CAPTION, SolvedBoard, board_shapes, solved_board
from puzzlecli.errors import InputError
from puzzlecli.render.book import add_title_page, book_flow, number_pages
from puzzlecli.render.drawing import Group, Page, Polyline, Shape, Text
from puzzlecli.render.flow import Flow, one_picture
from puzzlecli.render.headings import RULED, start_sheet
from puzzlecli.render.legibility import is_legible
from puzzlecli.render.page_style import Language
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_size, text_width, wrap
from puzzlecli.verbs.output import Output

if TYPE_CHECKING:
    from puzzlecli.boggle.results import SheetStyle, Solution

_TITLE = "Boggle"
_LARGEST_CELL = 80.0
_GUTTER = 22.0
_RULED, _RULED_WIDTH = 23.0, 80.0  # The spacing of the lines to write on, and their least width.
_ROOM_FOR_LINES = 230.0  # Less is all given to the board.


def sheet_pages(solutions: Sequence[Solution], style: SheetStyle) -> tuple[list[Page], bool]:
    """Also says whether any page has fewer boards than were asked for, to keep them legible.

    The answers start on a new page, so that the boards can be handed out without them.
    """
    page, title = style.page, style.page.title or _TITLE
    puzzles = [
        solved_board(number, solution, style.rules, page.language) for number, solution in enumerate(solutions, 1)
    ]
    is_book = page.paper.is_bound and page.is_book(len(puzzles))
    flow, left, is_thinned = book_flow(page.paper, is_book), puzzles, False
    if is_book:
        add_title_page(flow, title, say(page.language, "{n} boards", len(puzzles)), page.author)
    while left:
        wanted = left[: style.per_page]
        rules = _instructions(style.rules, any(WILDCARD in each.board.cells for each in wanted), page.language)
        start_sheet(flow, title, page._replace(author="") if is_book else page, rules)
        drawn = _add_boards(flow, wanted)
        left, is_thinned = left[drawn:], is_thinned or drawn < len(wanted)
    if page.answers is not False:
        add_answers(flow, puzzles, say(page.language, "{title}: answers", title=title), page)
    number_pages(flow, page.paper, is_book)
    return flow.pages, is_thinned


def stacked(pages: Sequence[Page]) -> Page:
    """Makes one picture of the pages, with a dashed line between each two."""
    picture, tops = one_picture(pages), (place * pages[0].height for place in range(1, len(pages)))
    picture.add(*(Polyline([(0, top), (picture.width, top)], RULED, dash=4) for top in tops))
    return picture


def _add_boards(flow: Flow, puzzles: Sequence[SolvedBoard]) -> int:
    """Fills the page with as many of the boards as stay legible, and returns how many."""
    for count in range(len(puzzles), 0, -1):
        columns = 1 if count <= 3 else 2 if count <= 8 else 3
        boxes = columns, -(-count // columns), _GUTTER
        areas = [list(_playing_area(puzzle, *flow.box_size(*boxes))) for puzzle in puzzles[:count]]
        if all(is_legible(area) for area in areas):
            break
    flow.draw(*(Group(area, x, y + _GUTTER / 2) for area, (x, y) in zip(areas, flow.box_corners(*boxes), strict=False)))
    return len(areas)


def _instructions(rules: Rules, wildcards: bool, language: Language) -> str:
    longest = len(POINTS) - 1
    points: list[tuple[object, object]] = [(size, POINTS[size]) for size in range(max(3, rules.shortest), longest)]
    if rules.long_word_rate:
        points += [(longest, POINTS[-1])] * (rules.shortest <= longest)
        rate = say(language, "{n} a letter", rules.long_word_rate)
        points.append((say(language, "{n} or more", max(longest + 1, rules.shortest)), rate))
    else:
        points.append((say(language, "{n} or more", max(longest, rules.shortest)), POINTS[-1]))
    scale = ", ".join(f"{size}\u00a0=\u00a0{score}" for size, score in points)
    sentences = [
        say(language, "Find words of {n} or more letters.", rules.shortest),
        say(language, "Join tiles that touch at a side or a corner, and use no tile twice in a word."),
        *[say(language, "A ? is any letter.")] * wildcards,
        say(language, "Points, by letters in the word: {points}.", points=scale),
    ]
    return " ".join(sentences)


def _playing_area(puzzle: SolvedBoard, width: float, height: float) -> Iterator[Shape]:
    """Draws the board under its caption, with lines to write on beside or below it, whichever leaves it larger."""
    size = fitted_size(puzzle.caption, width, 11, bold=True)
    size, lines = (size, [puzzle.caption]) if size >= 9 else (8, [puzzle.name, *wrap(puzzle.totals, width, 8)])
    top = CAPTION + 10 * (len(lines) - 1)
    board, room = puzzle.board, height - top
    share = 0.55 if max(board.width, board.height) <= 10 and max(width, room) > _ROOM_FOR_LINES else 1.0
    beside = min(share * width / board.width, room / board.height, _LARGEST_CELL)
    above = min(width / board.width, share * room / board.height, _LARGEST_CELL)
    is_beside = width > room if beside == above else beside > above
    cell = max(beside, above)
    left = 0.0 if is_beside and share < 1 else (width - cell * board.width) / 2
    start = max(0, min(left, width - max(text_width(line, size, not row) for row, line in enumerate(lines))))
    for row, line in enumerate(lines):
        yield Text(start, CAPTION - 7 + 10 * row, line, size, bold=not row)
    yield Group(board_shapes(board, cell), left, top)
    if is_beside:
        yield from _ruled(left + cell * board.width + _GUTTER, top, width, height)
    else:
        yield from _ruled(0, top + cell * board.height + 6, width, height)


def _ruled(left: float, top: float, right: float, bottom: float) -> Iterator[Shape]:
    columns = int((right - left + 12) // (_RULED_WIDTH + 12))
    columns -= columns > 2  # Where there is room, a line is long enough for a long word.
    for column in range(columns):
        pitch = (right - left + 12) / columns
        for row in range(1, int((bottom - top) // _RULED) + 1):
            x, y = left + column * pitch, top + row * _RULED
            yield Polyline([(x, y), (x + pitch - 12, y)], RULED)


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
        (pages, is_thinned), style = sheet_pages(self._solutions, self._style), self._style.page
        out.write_pages([stacked(pages)] if out.document == ".svg" else pages, style.title or _TITLE, style.author)
        if is_thinned:
            out.note(f"{self._style.per_page} boards a page would be too small to read, so some pages have fewer")
