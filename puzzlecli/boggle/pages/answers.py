"""Lays out the words of each board, by length."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from puzzlecli.boggle.model import FoundWord
from puzzlecli.boggle.pages.board import CAPTION, SolvedBoard, board_shapes
from puzzlecli.render.drawing import BLACK, Group, Shape, Text
from puzzlecli.render.flow import Block, Flow
from puzzlecli.render.headings import FAINT, start_sheet
from puzzlecli.render.legibility import is_legible
from puzzlecli.render.page_style import Language, PageStyle
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_line, text_width, wrap

_SIZE, _LARGER_SIZES = 9.5, (16.0, 14.0, 12.0, 11.0)  # Of the answers, which are larger if one page then holds all.
_RARE_SIZE, _LABEL_SIZE, _LEADING, _THUMBNAIL = 0.8, 0.9, 1.32, 8.0  # As multiples of that.
_NARROW = 24  # Words in a column of fewer ems than this go under their label, not beside it.


class _Answer(NamedTuple):
    """A board's words in type of one size, beside the board in small unless that would be too small to read."""

    size: float
    thumbnail: list[Shape]
    thumbnail_height: float
    lines: list[list[Shape]]

    @property
    def height(self) -> float:
        return CAPTION + max(self.thumbnail_height, len(self.lines) * _LEADING * self.size) + self.size


def add_answers(flow: Flow, puzzles: list[SolvedBoard], heading: str, style: PageStyle) -> None:
    """Only familiar words may run to several pages."""
    start_sheet(flow, heading, style, is_for_solver=False)
    page_room = flow.room

    def in_size(size: float) -> Iterator[_Answer]:
        return (_answer(puzzle, flow.width, page_room, size, style.language) for puzzle in puzzles)

    def fits_one_page(size: float) -> bool:
        return all(height < page_room - size for height in accumulate(answer.height for answer in in_size(size)))

    size = next(filter(fits_one_page, _LARGER_SIZES), _SIZE)
    for puzzle, answer in zip(puzzles, in_size(size), strict=True):
        # A long list starts wherever its board fits, since to keep it whole would leave much of a page empty.
        needed = answer.height - size if answer.height < page_room / 3 else CAPTION + size * _THUMBNAIL
        if needed > flow.room:
            start_sheet(flow, heading, style, is_for_solver=False)
        _add_caption(flow, puzzle.caption, size)
        flow.draw(Group(answer.thumbnail, flow.x, flow.y))
        board_end = flow.y + answer.thumbnail_height
        for line in answer.lines:
            if flow.room < _LEADING * size:
                start_sheet(flow, heading, style, is_for_solver=False)
                _add_caption(flow, say(style.language, "{name}, continued", name=puzzle.name), size)
                board_end = 0
            flow.place(Block(line, _LEADING * size))
        flow.y = max(flow.y, board_end) + size


def _add_caption(flow: Flow, text: str, size: float) -> None:
    flow.y += CAPTION
    flow.draw(Text(flow.x, flow.y - 7, *fitted_line(text, flow.width, min(size + 1.5, 14), bold=True), bold=True))


def _answer(puzzle: SolvedBoard, width: float, page_room: float, size: float, language: Language) -> _Answer:
    board, groups = puzzle.board, list(_by_length(puzzle.familiar, language))
    cell = _THUMBNAIL * size / max(board.width, board.height, 4)
    thumbnail = shapes if is_legible(shapes := board_shapes(board, cell)) else []
    left = (_THUMBNAIL + 1.5) * size if thumbnail else 0
    rare_label = say(language, "{n} rare word|{n} rare words", len(puzzle.rare))
    indent = max(text_width(label, _LABEL_SIZE * size) for label in [rare_label, *dict(groups)]) + size
    is_narrow = width - left - indent < _NARROW * size
    start = left if is_narrow else left + indent

    def labelled(label: str, texts: list[str], text_size: float, colour: str) -> list[list[Shape]]:
        rows: list[list[Shape]] = [[Text(start, 0.85 * size, text, text_size, colour=colour)] for text in texts]
        tag = Text(left, 0.85 * size, label, _LABEL_SIZE * size, bold=is_narrow, colour=FAINT)
        return [[tag], *rows] if is_narrow else [[tag, *rows[0]], *rows[1:]]

    lines = [line for label, words in groups for line in labelled(label, wrap(words, width - start, size), size, BLACK)]
    if puzzle.rare:
        lines_a_page = int((page_room - CAPTION) // (_LEADING * size))
        room = max(1, lines_a_page - len(lines) % lines_a_page - is_narrow)
        rare = _rare_lines(puzzle.rare, width - start, _RARE_SIZE * size, room, language)
        lines += labelled(rare_label, rare, _RARE_SIZE * size, FAINT)
    return _Answer(size, thumbnail, cell * board.height if thumbnail else 0, lines)


def _by_length(words: list[FoundWord], language: Language) -> Iterator[tuple[str, str]]:
    """Yields a label and the words, for each length."""
    for (length, points), group in groupby(words, lambda word: (len(word.word), word.points)):
        label = f"{say(language, '{n} letter|{n} letters', length)}, {say(language, '{n} point|{n} points', points)}"
        yield label, ", ".join(word.word for word in group)


def _rare_lines(words: list[FoundWord], width: float, size: float, room: int, language: Language) -> list[str]:
    """Lists the words that fit in `room` lines, and counts the rest."""
    lines = wrap(", ".join(word.word for word in words), width, size)
    if len(lines) > room:
        lines = lines[: room - 1]
        left_out = len(words) - "".join(lines).count(",")
        lines.append(say(language, "and {n} more" if lines else "not listed", left_out))
    return lines
