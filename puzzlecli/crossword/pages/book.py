"""Lays several crosswords out as a book: any title page, the puzzles, and then their answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.pages.puzzle_page import PAGE_MARGIN, PageLayout, clue_blocks, crossword_pages, grid_block
from puzzlecli.render.book import MARGIN, add_title_page, book_flow, number_pages
from puzzlecli.render.drawing import Group, Page, Shape, Text
from puzzlecli.render.flow import Block, Flow
from puzzlecli.render.paper import Paper
from puzzlecli.text.printable import counted

_GAP = 16
_CAPTION = 22  # The height above a grid.
_LARGEST_MINI = 8  # Cells a side. So small a puzzle shares its page.
_MINI_CELL, _MINI_SHARE = 28, 0.36  # Its grid's most: of a cell's side, and of the page's width.
_WIDE_COLUMN = 150  # Of its clues, which then have larger type.
_ANSWER_CELL, _LEAST_ANSWER_WIDTH = 10.5, 72


def book_pages(documents: Sequence[Document], paper: Paper, has_answers: bool) -> list[Page]:
    """The puzzles have one size, title and author."""
    first, flow = documents[0], book_flow(paper)
    if has_title_page := bool(first.title or first.author):
        add_title_page(flow, first.title or "Crosswords", [counted(len(documents), "crossword"), first.author])
    puzzles = [replace(document, title=f"Puzzle {number}", author="") for number, document in enumerate(documents, 1)]
    if max(first.grid.width, first.grid.height) <= _LARGEST_MINI:
        flow.new_page()
        flow.add([block for puzzle in puzzles for block in (_mini(puzzle, flow.width), Block([], _GAP))])
    else:
        for puzzle in puzzles:
            _add_whole_pages(flow, puzzle, paper)
    if has_answers:
        _add_answers(flow, puzzles)
    number_pages(flow, paper, has_title_page)
    return flow.pages


def _mini(document: Document, width: float) -> Block:
    """The grid, with the across and the down clues in two columns beside it."""
    cell = min(_MINI_CELL, _MINI_SHARE * width / document.grid.width)
    side = cell * document.grid.width
    grid, pitch = grid_block(document, cell, side, blank=True), (width - side) / 2
    shapes: list[Shape] = [Text(0, 12, document.title, 13, bold=True), Group(grid.shapes, 0, _CAPTION)]
    height, size = grid.height, 11 if pitch > _WIDE_COLUMN else 8.5
    for column, blocks in enumerate(clue_blocks(document, pitch - _GAP, size)):
        y = -size / 4
        for block in blocks:
            shapes.append(Group(block.shapes, side + _GAP + column * pitch, _CAPTION + y))
            y += block.height
        height = max(height, y)
    return Block(shapes, _CAPTION + height)


def _add_whole_pages(flow: Flow, document: Document, paper: Paper) -> None:
    """Lays the puzzle out on paper that has this book's room within its own margins."""
    margin, (_, height) = PAGE_MARGIN, paper.size
    size = (flow.width + 2 * margin, height - 2 * (MARGIN - margin))
    for page in crossword_pages(document, PageLayout(blank=True, paper=size)):
        flow.new_page()
        flow.draw(Group(page.shapes, flow.x - margin, MARGIN - margin))


def _add_answers(flow: Flow, puzzles: list[Document]) -> None:
    grid = puzzles[0].grid
    columns = max(1, int((flow.width + _GAP) // (max(_ANSWER_CELL * grid.width, _LEAST_ANSWER_WIDTH) + _GAP)))
    pitch = (flow.width + _GAP) / columns
    flow.new_page()
    flow.add([Block([Text(0, 12, "Answers", 18, bold=True)], _CAPTION + 6)])
    cell = min((pitch - _GAP) / grid.width, (flow.room - _CAPTION) / grid.height)
    for start in range(0, len(puzzles), columns):
        shapes: list[Shape] = []
        for column, puzzle in enumerate(puzzles[start : start + columns]):
            answer = grid_block(puzzle, cell, cell * grid.width, blank=False, numbered=False)
            shapes += [
                Text(column * pitch, 11, puzzle.title, 10, bold=True),
                Group(answer.shapes, column * pitch, _GAP),
            ]
        flow.add([Block(shapes, _GAP + cell * grid.height), Block([], _GAP)])
