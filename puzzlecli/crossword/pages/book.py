"""Lays several crosswords out as a book: any title page, the puzzles, and then their answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, product
from math import ceil, prod

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.pages.puzzle_page import PAGE_MARGIN, PageLayout, clue_blocks, crossword_pages, grid_block
from puzzlecli.crossword.styled import joined
from puzzlecli.render.book import MARGIN, add_title_page, book_flow, number_pages
from puzzlecli.render.drawing import Group, Page, Shape, Text
from puzzlecli.render.flow import Block, Flow
from puzzlecli.render.headings import start_sheet
from puzzlecli.render.page_style import Language, PageStyle
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_line

_GAP = 16
_CAPTION = 22  # The height above a grid.
_LARGEST_MINI = 8  # Cells a side. So small a puzzle shares its page.
_MINI_CELL, _MINI_SHARE = 28, 0.36  # Its grid's most: of a cell's side, and of the page's width.
_SMALLEST_MINI_CELL = 20
_WIDE_COLUMN = 150  # Of its clues, which then have larger type.
_ANSWER_CELL, _LARGEST_ANSWER_CELL, _LEAST_ANSWER_WIDTH = 10.5, 40, 72


def book_pages(documents: Sequence[Document], style: PageStyle) -> list[Page]:
    """The puzzles have one size, title and author. Without a title page, each sheet has those two."""
    first, language = documents[0], style.language
    style = style._replace(title=first.title, author=first.author)
    is_book = style.is_book(len(documents))
    flow = book_flow(style.paper, is_book)
    if is_book:
        subtitle = say(language, "{n} crossword|{n} crosswords", len(documents))
        add_title_page(flow, style.title or say(language, "Crosswords"), subtitle, style.author)
        style = style._replace(title="", author="")
    puzzles = [replace(each, title=say(language, "Puzzle {n}", number)) for number, each in enumerate(documents, 1)]
    cell = min(_MINI_CELL, _MINI_SHARE * flow.width / first.grid.width)
    is_mini = max(first.grid.width, first.grid.height) <= _LARGEST_MINI and cell >= _SMALLEST_MINI_CELL
    if is_mini and len(puzzles) > 2:  # Two would leave half of their page empty.
        _add_minis(flow, [_mini(puzzle, cell, flow.width, language) for puzzle in puzzles], style)
    else:
        for puzzle in puzzles:
            headed = replace(puzzle, title=joined(" · ", [style.title, puzzle.title]), author=style.author)
            _add_whole_pages(flow, headed, style)
    if style.answers is not False:
        _add_answers(flow, puzzles, style)
    number_pages(flow, style.paper, is_book)
    return flow.pages


def _add_minis(flow: Flow, minis: list[Block], style: PageStyle) -> None:
    """Shares the puzzles evenly among the pages that they need, and spreads each page's over its height."""
    while minis:
        start_sheet(flow, style.title, style)
        most = max(1, sum(end <= flow.room + _GAP for end in accumulate(mini.height + _GAP for mini in minis)))
        count = ceil(len(minis) / ceil(len(minis) / most))
        gap = max(_GAP, min(5 * _GAP, (flow.room - sum(mini.height for mini in minis[:count])) / count))
        for mini in minis[:count]:
            flow.place(mini._replace(height=mini.height + gap))
        minis = minis[count:]


def _mini(document: Document, cell: float, width: float, language: Language) -> Block:
    """The grid, with the across and the down clues in two columns beside it."""
    side = cell * document.grid.width
    grid, pitch = grid_block(document, cell, side, blank=True), (width - side) / 2
    shapes: list[Shape] = [Text(0, 12, document.title, 13, bold=True), Group(grid.shapes, 0, _CAPTION)]
    height, size = grid.height, 11 if pitch > _WIDE_COLUMN else 8.5
    for column, blocks in enumerate(clue_blocks(document, pitch - _GAP, size, language)):
        y = -size / 4
        for block in blocks:
            shapes.append(Group(block.shapes, side + _GAP + column * pitch, _CAPTION + y))
            y += block.height
        height = max(height, y)
    return Block(shapes, _CAPTION + height)


def _add_whole_pages(flow: Flow, document: Document, style: PageStyle) -> None:
    """Lays the puzzle out on paper that has this book's room within its own margins."""
    margin, (_, height) = PAGE_MARGIN, style.paper.size
    size = (flow.width + 2 * margin, height - 2 * (MARGIN - margin))
    layout = PageLayout(blank=True, paper=size, language=style.language, has_name_line=bool(style.name_line))
    for page in crossword_pages(document, layout):
        flow.new_page()
        flow.draw(Group(page.shapes, flow.x - margin, MARGIN - margin))


def _add_answers(flow: Flow, puzzles: list[Document], style: PageStyle) -> None:
    """Takes as few pages as legible letters allow, and then draws the grids as large as those pages do."""
    grid, heading = puzzles[0].grid, say(style.language, "Answers")
    start_sheet(flow, heading, style, is_for_solver=False)

    def cell_in(columns: int, rows: int) -> float:
        width, height = flow.box_size(columns, rows, _GAP)
        return min(width / grid.width, (height - _CAPTION) / grid.height, _LARGEST_ANSWER_CELL)

    least = max(_ANSWER_CELL, _LEAST_ANSWER_WIDTH / max(grid.width, grid.height))
    layouts = [layout for layout in product(range(1, 8), range(1, 9)) if cell_in(*layout) >= least] or [(1, 1)]
    columns, rows = min(layouts, key=lambda layout: (ceil(len(puzzles) / prod(layout)), -cell_in(*layout)))
    cell, width = cell_in(columns, rows), flow.box_size(columns, rows, _GAP)[0]
    spare = (width - cell * grid.width) / 2
    for start in range(0, len(puzzles), columns * rows):
        if start:
            start_sheet(flow, heading, style, is_for_solver=False)
        for puzzle, (x, y) in zip(puzzles[start:], flow.box_corners(columns, rows, _GAP), strict=False):
            answer = grid_block(puzzle, cell, width, blank=False, numbered=False)
            caption = Text(x + spare, y + _CAPTION - 6, *fitted_line(puzzle.title, width - spare, 10, True), bold=True)
            flow.draw(caption, Group(answer.shapes, x, y + _CAPTION))
