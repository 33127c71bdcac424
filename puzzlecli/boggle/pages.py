"""Boggle for print: boards with lines to write on, and then the words of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from puzzlecli.boggle.model import HOLE, POINTS, WILDCARD, Board, FoundWord, Rules, label_of
from puzzlecli.boggle.rarity import by_rarity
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
    firsts = range(0, len(puzzles), style.per_page)
    pages = [_board_page(puzzles[first : first + style.per_page], style) for first in firsts]
    answers = _AnswerPages(style)
    for puzzle in puzzles:
        answers.add(puzzle)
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


def _board_page(puzzles: Sequence[_Puzzle], style: SheetStyle) -> Page:
    page, top = _headed(style.title, style), MARGIN + 16
    has_wildcard = any(WILDCARD in puzzle.board.cells for puzzle in puzzles)
    for line in wrap(_instructions(style.rules, has_wildcard), page.width - 2 * MARGIN, _SIZE):
        page.add(Text(MARGIN, top := top + _LEADING, line, _SIZE, colour=_FAINT))
    columns = 1 if style.per_page <= 3 else 2 if style.per_page <= 8 else 3
    rows = -(-style.per_page // columns)
    width = (page.width - 2 * MARGIN + _GUTTER) / columns - _GUTTER
    height = (page.height - MARGIN - top) / rows - _GUTTER / 2
    for place, puzzle in enumerate(puzzles):
        x, y = MARGIN + place % columns * (width + _GUTTER), top + place // columns * (height + _GUTTER / 2)
        page.add(Group(list(_playing_area(puzzle, width, height)), x, y + _GUTTER / 2))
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


def _playing_area(puzzle: _Puzzle, width: float, height: float) -> Iterator[Shape]:
    """The board under its caption, and lines to write on beside it or below, whichever leaves it larger."""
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


class _AnswerPages:
    """Each board in small, beside its words by length. Only familiar words may run to several pages."""

    def __init__(self, style: SheetStyle) -> None:
        self._style, self._bottom = style, style.paper.size[1] - MARGIN
        self.pages: list[Page] = []
        self._y = 0.0  # How far down the last page is filled.
        self._turn()

    def add(self, puzzle: _Puzzle) -> None:
        board, left = puzzle.board, MARGIN + _THUMBNAIL + 14
        width = self.pages[0].width - MARGIN - left - _LABEL_WIDTH
        lines = list(_word_lines(puzzle.familiar, width))
        a_page = int((self._bottom - MARGIN - 2 * _CAPTION) // _LEADING)
        lines += _rare_lines(puzzle.rare, width, a_page - len(lines) % a_page)
        height = _CAPTION + max(_THUMBNAIL, len(lines) * _LEADING)
        fits_a_page = height <= self._bottom - MARGIN - _CAPTION
        if self._y + (height if fits_a_page else _CAPTION + _THUMBNAIL) > self._bottom:
            self._turn()
        self._caption(puzzle.caption)
        cell = _THUMBNAIL / max(board.width, board.height, 4)
        self.pages[-1].add(Group(_board_shapes(board), MARGIN, self._y, cell / CELL))
        end = self._y + cell * board.height
        for label, words, is_rare in lines:
            if self._y + _LEADING > self._bottom:
                self._turn()
                self._caption(f"{puzzle.name}, continued")
                end = 0
            if label:
                self.pages[-1].add(Text(left, self._y + 8, label, 8.5, colour=_FAINT))
            text = Text(left + _LABEL_WIDTH, self._y + 8, words, _SIZE)
            self.pages[-1].add(text._replace(size=_RARE_SIZE, colour=_FAINT) if is_rare else text)
            self._y += _LEADING
        self._y = max(self._y, end) + 10

    def _turn(self) -> None:
        self.pages.append(_headed(f"{self._style.title}: answers", self._style))
        self._y = MARGIN + _CAPTION

    def _caption(self, text: str) -> None:
        self._y += _CAPTION
        self.pages[-1].add(Text(MARGIN, self._y - 7, text, 11, bold=True))


def _word_lines(words: list[FoundWord], width: float) -> Iterator[tuple[str, str, bool]]:
    """Each line of words, with a label on the first of each length."""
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
