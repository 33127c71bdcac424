"""Boggle for print: boards with lines to write on, and then every word of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from puzzlecli.boggle.model import HOLE, POINTS, WILDCARD, Board, Rules, label_of
from puzzlecli.boggle.results import SheetStyle, Solution
from puzzlecli.render.drawing import Group, Page, Polyline, Rect, Shape, Text
from puzzlecli.render.typeface import fitted_size, wrap
from puzzlecli.search.status import Status
from puzzlecli.text.printable import counted

CELL = 60.0  # At full size.
MARGIN = 44.0
_GUTTER = 22.0
_CAPTION = 20.0  # The height above a board.
_RULED, _RULED_WIDTH = 23.0, 105.0  # The spacing of the lines to write on, and their least width.
_ROOM_FOR_LINES = 280.0  # Less is all given to the board.
_SIZE, _LEADING = 9.5, 12.5  # Of the answers.
_THUMBNAIL, _LABEL_WIDTH = 76.0, 92.0
_FAINT, _RULE, _SHADE = "#555555", "#aaaaaa", "#d4d4d4"


def sheet_pages(solutions: Sequence[Solution], style: SheetStyle) -> list[Page]:
    """The answers start on a new page, so that the boards can be handed out without them."""
    numbered = list(enumerate(solutions, 1))
    firsts = range(0, len(numbered), style.per_page)
    pages = [_board_page(numbered[first : first + style.per_page], style) for first in firsts]
    answers = _AnswerPages(style)
    for number, solution in numbered:
        answers.add(number, solution)
    pages += answers.pages
    for number, page in enumerate(pages, 1):
        page.add(Text(page.width / 2, page.height - MARGIN / 2, str(number), 9, "middle", colour=_FAINT))
    return pages


def stacked(pages: Sequence[Page]) -> Page:
    """The pages one below another, for a format that has only one."""
    width, height = pages[0].width, pages[0].height
    shapes: list[Shape] = [Group(page.shapes, 0, place * height) for place, page in enumerate(pages)]
    shapes += [
        Polyline([(0, place * height), (width, place * height)], _RULE, dash=4) for place in range(1, len(pages))
    ]
    return Page(width, height * len(pages), shapes)


def _headed(title: str, style: SheetStyle) -> Page:
    width, height = style.paper.size
    size = fitted_size(title, width - 2 * MARGIN, 20, bold=True)
    return Page(width, height, [Text(MARGIN, MARGIN + 10, title, size, bold=True)])


def _board_page(boards: Sequence[tuple[int, Solution]], style: SheetStyle) -> Page:
    page, top = _headed(style.title, style), MARGIN + 16
    has_wildcard = any(WILDCARD in solution.board.cells for _, solution in boards)
    for line in wrap(_instructions(style.rules, has_wildcard), page.width - 2 * MARGIN, _SIZE):
        page.add(Text(MARGIN, top := top + _LEADING, line, _SIZE, colour=_FAINT))
    columns = 1 if style.per_page <= 3 else 2 if style.per_page <= 8 else 3
    rows = -(-style.per_page // columns)
    width = (page.width - 2 * MARGIN + _GUTTER) / columns - _GUTTER
    height = (page.height - MARGIN - top) / rows - _GUTTER / 2
    for place, (number, solution) in enumerate(boards):
        x, y = MARGIN + place % columns * (width + _GUTTER), top + place // columns * (height + _GUTTER / 2)
        page.add(Group(list(_playing_area(number, solution, width, height)), x, y + _GUTTER / 2))
    return page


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


def _playing_area(number: int, solution: Solution, width: float, height: float) -> Iterator[Shape]:
    """The board under its caption, and lines to write on beside it or below, whichever leaves it larger."""
    board, room = solution.board, height - _CAPTION
    share = 0.55 if max(board.width, board.height) <= 10 and max(width, room) > _ROOM_FOR_LINES else 1.0
    beside = min(share * width / board.width, room / board.height, CELL * 1.2)
    above = min(width / board.width, share * room / board.height, CELL * 1.2)
    is_beside = width > room if beside == above else beside > above
    cell = max(beside, above)
    left = 0.0 if is_beside and share < 1 else (width - cell * board.width) / 2
    caption = f"Board {number}: {_totals(solution)}"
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
    """With its top left corner at the origin."""
    shapes: list[Shape] = []
    for index, cell in enumerate(board.cells):
        x, y = index % board.width * CELL, index // board.width * CELL
        shapes.append(Rect(x, y, CELL, CELL, _SHADE if cell == HOLE else None))
        if cell != HOLE:
            label = label_of(board.tile_of(cell))
            size = fitted_size(label, 0.8 * CELL, 0.56 * CELL, bold=True)
            shapes.append(Text(x + CELL / 2, y + CELL / 2, label, size, "middle", bold=True, centred=True))
    return [*shapes, Rect(0, 0, board.width * CELL, board.height * CELL, stroke_width=2.5)]


def _totals(solution: Solution) -> str:
    totals = f"{counted(len(solution.words), 'word')}, {counted(solution.score, 'point')}"
    return totals if solution.status is Status.SOLVED else f"at least {totals}"


class _AnswerPages:
    """Each board in small, beside its words by length. A long list runs on over pages."""

    def __init__(self, style: SheetStyle) -> None:
        self._style, self._bottom = style, style.paper.size[1] - MARGIN
        self.pages: list[Page] = []
        self._y = 0.0  # How far down the last page is filled.
        self._turn()

    def add(self, number: int, solution: Solution) -> None:
        board, left = solution.board, MARGIN + _THUMBNAIL + 14
        lines = list(_word_lines(solution, self.pages[0].width - MARGIN - left - _LABEL_WIDTH))
        height = _CAPTION + max(_THUMBNAIL, len(lines) * _LEADING)
        fits_a_page = height <= self._bottom - MARGIN - _CAPTION
        if self._y + (height if fits_a_page else _CAPTION + _THUMBNAIL) > self._bottom:
            self._turn()
        self._caption(f"Board {number}: {_totals(solution)}")
        cell = _THUMBNAIL / max(board.width, board.height, 4)
        self.pages[-1].add(Group(_board_shapes(board), MARGIN, self._y, cell / CELL))
        end = self._y + cell * board.height
        for label, words in lines:
            if self._y + _LEADING > self._bottom:
                self._turn()
                self._caption(f"Board {number}, continued")
                end = 0
            if label:
                self.pages[-1].add(Text(left, self._y + 8, label, 8.5, colour=_FAINT))
            self.pages[-1].add(Text(left + _LABEL_WIDTH, self._y + 8, words, _SIZE))
            self._y += _LEADING
        self._y = max(self._y, end) + 10

    def _turn(self) -> None:
        self.pages.append(_headed(f"{self._style.title}: answers", self._style))
        self._y = MARGIN + _CAPTION

    def _caption(self, text: str) -> None:
        self._y += _CAPTION
        self.pages[-1].add(Text(MARGIN, self._y - 7, text, 11, bold=True))


def _word_lines(solution: Solution, width: float) -> Iterator[tuple[str, str]]:
    """Each line of words, longest first, with a label on the first of each length."""
    words = sorted(solution.words, key=lambda word: (-len(word.word), word.word))
    for (length, points), group in groupby(words, lambda word: (len(word.word), word.points)):
        label = f"{counted(length, 'letter')}, {counted(points, 'point')}"
        for place, line in enumerate(wrap(", ".join(word.word for word in group), width, _SIZE)):
            yield "" if place else label, line
