"""Lays a crossword out for print: its heading, the numbered grid, and clues in columns around it."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, VOID, Grid
from puzzlecli.crossword.pages.styled_lines import line_shapes, paragraph, wrapped
from puzzlecli.crossword.styled import Span, joined
from puzzlecli.render.drawing import (
    BLACK,
    CAPITAL_HEIGHT,
    SMALLEST_TEXT,
    THINNEST_RULE,
    WHITE,
    Circle,
    Group,
    Page,
    Polyline,
    Rect,
    Shape,
    Text,
)
from puzzlecli.render.flow import Block, Flow, one_picture
from puzzlecli.render.headings import name_line
from puzzlecli.render.page_style import Language
from puzzlecli.render.paper import LETTER
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_size, text_width, wrap
from puzzlecli.text.letters import upper

PAGE_MARGIN = 40
_GAP = 14  # Between columns, and around the grid.
_MOST_COLUMNS, _LEAST_PITCH = 4, 110  # A narrower column would break words.
_LEADING, _HEADING_LEADING = 1.2, 1.4
# The size of the clues, and the grid's share of the width. The first pair that keeps to one page is used.
_FITS = (
    (13, 1.0),
    (12, 1.0),
    (11, 1.0),
    (10, 1.0),
    (9.5, 1.0),
    (9, 1.0),
    (9, 0.65),
    (8.5, 0.65),
    (8, 0.6),
    (7.5, 0.55),
)
_SIZES_ON_SEVERAL_PAGES = (14, 13, 12, 11, 10)  # The largest is used that needs no more pages than the last.
_SIZES_UNDER_GRID, _CELL_UNDER_GRID = (14, 12, 11, 10, 9), 2.8  # Few clues go under a grid with cells of so many ems.
_LARGEST_CELL = 84
_SMALLEST_NUMBERED_CELL = 14  # That holds a number and a letter in the smallest type.
_SMALLEST_CELL_BESIDE_CLUES = 18
_PICTURE_CELL = 30
_LINES_KEPT_TOGETHER = 12
_SHADE = "#d9d9d9"
_CIRCLE = "#666666"
# As shares of a cell's side.
_RULE, _EDGE, _BAR = 0.02, 0.05, 0.11
_NUMBER_SIZE, _LETTER_SIZE = 0.27, 0.56


class PageLayout(NamedTuple):
    blank: bool = False  # Without the letters, for a solver.
    solution: bool = False  # With the filled grid on a page of its own at the end.
    paper: tuple[float, float] = LETTER
    contact: tuple[str, ...] | None = None  # The author's lines, if the pages are to be a manuscript for an editor.
    language: Language = Language.EN
    has_name_line: bool = False


def crossword_pages(document: Document, layout: PageLayout) -> list[Page]:
    pages = _puzzle_pages(document, layout)
    if layout.solution:
        label = say(layout.language, "Solution: " if document.title else "Solution")
        solved = replace(document, title=joined("", [label, document.title]), notes="", clues={})
        pages += _puzzle_pages(solved, PageLayout(paper=layout.paper, language=layout.language))
    return pages


def crossword_picture(document: Document, layout: PageLayout) -> Page:
    """A bare grid is cropped closely. Anything more is drawn as its pages, one under another."""
    if _heading(document, layout, layout.paper[0]) or document.clues or layout.solution:
        return one_picture(crossword_pages(document, layout))
    grid = Group(_grid_shapes(document, _PICTURE_CELL, layout.blank), _GAP, _GAP)
    width, height = (side * _PICTURE_CELL + 2 * _GAP for side in (document.grid.width, document.grid.height))
    return Page(width, height, [grid])


def _puzzle_pages(document: Document, layout: PageLayout) -> list[Page]:
    if page := _with_clues_under_grid(document, layout):
        return [page]
    for size, share in _FITS:
        if len(pages := _set_in(document, layout, size, share)) == 1:
            return pages
        if len(pages) > 2:
            break
    fewest = _set_in(document, layout, _SIZES_ON_SEVERAL_PAGES[-1], 1.0)
    larger = (_set_in(document, layout, size, 1.0) for size in _SIZES_ON_SEVERAL_PAGES[:-1])
    return next((pages for pages in larger if len(pages) <= len(fewest)), fewest)


def _started(document: Document, layout: PageLayout) -> Flow:
    flow = Flow(layout.paper, PAGE_MARGIN)
    flow.new_page()
    if heading := _heading(document, layout, flow.width):
        flow.add(heading)
        flow.y += _GAP
    if flow.y > flow.bottom / 2:
        flow.new_page()
    return flow


def _with_clues_under_grid(document: Document, layout: PageLayout) -> Page | None:
    """Sets Across beside Down, and gives the grid the rest of the page. None if that would leave it small."""
    flow, grid = _started(document, layout), document.grid
    pitch = (flow.width + _GAP) / 2
    for size in _SIZES_UNDER_GRID if document.clues and len(flow.pages) == 1 else ():
        lists = list(clue_blocks(document, pitch - _GAP, size, layout.language))
        height = max((sum(block.height for block in blocks) for blocks in lists), default=0)
        cell = min(_LARGEST_CELL, flow.width / grid.width, (flow.room - height - _GAP) / grid.height)
        if cell >= _CELL_UNDER_GRID * size:
            flow.place(grid_block(document, cell, flow.width, layout.blank))
            top = flow.y + _GAP
            for column, blocks in enumerate(lists):
                flow.x, flow.y = PAGE_MARGIN + column * pitch, top
                for block in blocks:
                    flow.place(block)
            return flow.pages[0]
    return None


def _set_in(document: Document, layout: PageLayout, size: float, share: float) -> list[Page]:
    """Lays the pages out with clues in type of this size, and a grid at most this share of their width."""
    flow = _started(document, layout)
    columns = min(_MOST_COLUMNS, int((flow.width + _GAP) // max(_LEAST_PITCH, 11 * size)))
    pitch = (flow.width + _GAP) / columns
    flow.split(_draw_grid(flow, document, layout.blank, share, columns), pitch)
    for blocks in clue_blocks(document, pitch - _GAP, size, layout.language):
        flow.add([*blocks, Block([], size)])
    return flow.pages


def _draw_grid(flow: Flow, document: Document, blank: bool, share: float, columns: int) -> list[float]:
    """Draws the grid, centred or else at the top right, and returns where each column of clues can start."""
    grid, width, top, pitch = document.grid, flow.width, flow.y, (flow.width + _GAP) / columns
    cell = min(_LARGEST_CELL, width / grid.width, flow.room / grid.height)
    narrower = min(cell, min(width - pitch, width * share) / grid.width)
    is_beside_clues = bool(document.clues) and narrower >= _SMALLEST_CELL_BESIDE_CLUES
    cell = narrower if is_beside_clues else cell
    spare = width - cell * grid.width
    flow.draw(Group(_grid_shapes(document, cell, blank), PAGE_MARGIN + (spare if is_beside_clues else spare / 2), top))
    covered = ceil((cell * grid.width + _GAP) / pitch - 1e-6) if is_beside_clues else columns
    return [top] * (columns - covered) + [top + cell * grid.height + _GAP] * covered


def _heading(document: Document, layout: PageLayout, width: float) -> list[Block]:
    edited = say(layout.language, "Edited by")
    credits = [joined(" ", [edited, text]) if key == "editor" else text for key, text in document.credits.items()]
    title_size = max(12, fitted_size(document.title, width - 1, 18, bold=True))
    return [
        *([name_line(width, layout.language)] if layout.has_name_line else []),
        *paragraph(document.title, width, title_size, _HEADING_LEADING, bold=True),
        *paragraph(joined(" · ", (document.author, *credits, document.copyright)), width, 10, _HEADING_LEADING),
        *paragraph(document.notes, width, 9, _HEADING_LEADING),
    ]


def clue_blocks(document: Document, width: float, size: float, language: Language) -> Iterator[list[Block]]:
    """The across clues, then the down. Once any entry has a clue, all are listed, so that a missing one shows."""
    slots = document.grid.slots if document.clues else ()
    indent = text_width(f"{max((slot.number for slot in slots), default=0)} ", size, bold=True) + 2
    for down, group in groupby(slots, lambda slot: slot.down):
        lines = {slot.number: wrapped(document.clues.get(slot.name, ""), width - indent, size) for slot in group}
        first, *rest = (block for number in lines for block in _clue(number, lines[number], indent, size))
        yield [_under_heading(say(language, "Down" if down else "Across").upper(), first, width, size), *rest]


def _under_heading(heading: str, clue: Block, width: float, size: float) -> Block:
    """Joins a heading to its first clue, so that a heading never ends a column."""
    drop = size * 1.6
    fitted = max(SMALLEST_TEXT, fitted_size(heading, width, size + 1, bold=True))
    shapes: list[Shape] = [Text(0, size, heading, fitted, bold=True), Group(clue.shapes, 0, drop)]
    return Block(shapes, drop + clue.height)


def _clue(number: int, lines: list[list[Span]], indent: float, size: float) -> Iterator[Block]:
    """Yields one block, or several if the clue is so long that it must be free to run on into the next column."""
    label: list[Shape] = [Text(indent - size * 0.45, size, str(number), size, "end", bold=True)]
    for start in range(0, len(lines) or 1, _LINES_KEPT_TOGETHER):
        part = lines[start : start + _LINES_KEPT_TOGETHER] or [[]]
        texts = [
            shape
            for row, line in enumerate(part)
            for shape in line_shapes(line, indent, size * (1 + _LEADING * row), size)
        ]
        yield Block([*(label if start == 0 else []), *texts], size * (_LEADING * len(part) + 0.2))


def grid_block(document: Document, cell: float, width: float, blank: bool, numbered: bool = True) -> Block:
    """Centres the grid in `width`."""
    grid, shapes = document.grid, _grid_shapes(document, cell, blank, numbered)
    return Block([Group(shapes, (width - cell * grid.width) / 2)], cell * grid.height)


def _grid_shapes(document: Document, side: float, blank: bool, numbered: bool = True) -> list[Shape]:
    """Draws the grid with its top left corner at the origin, in cells `side` wide."""
    grid, rule = document.grid, max(THINNEST_RULE, min(side * _RULE, 1))
    corners = [(cell % grid.width * side, cell // grid.width * side) for cell in range(len(grid.cells))]
    shapes: list[Shape] = []
    for cell, (x, y) in enumerate(corners):
        if grid.cells[cell] != VOID:
            fill = BLACK if grid.cells[cell] == BLOCK else _SHADE if cell in document.shaded else None
            shapes.append(Rect(x, y, side, side, fill, BLACK, rule))
        if cell in document.circles:
            shapes.append(Circle(x + side / 2, y + side / 2, side * 0.48, None, _CIRCLE, rule))
    shapes += _edges(grid, side)
    for cell, number in sorted({slot.cells[0]: slot.number for slot in grid.slots if numbered}.items()):
        shapes += _number(number, *corners[cell], side, _backing(document, cell))
    for cell, (x, y) in enumerate(corners):
        if (cell in document.given or not blank) and grid.cells[cell] and grid.is_white(cell):
            shapes += _answer(upper(grid.cells[cell]), x, y, side, numbered)
    return shapes


def _backing(document: Document, cell: int) -> str | None:
    """The colour that hides a circle where it would run through the cell's number."""
    return None if cell not in document.circles else _SHADE if cell in document.shaded else WHITE


def _number(number: int, x: float, y: float, side: float, backing: str | None) -> Iterator[Shape]:
    size, inset = _number_size(side), side * 0.07
    if backing:
        yield Rect(x + inset * 0.8, y + inset * 0.4, text_width(str(number), size) + inset / 2, size, backing, None)
    yield Text(x + inset, y + inset * 1.2 + size * CAPITAL_HEIGHT, str(number), size)


def _number_size(side: float) -> float:
    return max(min(side * _NUMBER_SIZE, 14), SMALLEST_TEXT * min(1, side / _SMALLEST_NUMBERED_CELL))


def _answer(text: str, x: float, y: float, side: float, numbered: bool) -> Iterator[Text]:
    """Centres the letters in the room under the number. A long rebus takes several lines."""
    top, width = _number_size(side) * 0.75 if numbered else 0, side * 0.9
    size, lines = fitted_size(text, width, max(side * _LETTER_SIZE, min(SMALLEST_TEXT + 0.5, side * 0.75))), [text]
    has_marks = any(unicodedata.category(character)[0] == "M" for character in text)  # These stay by their letter.
    if size < SMALLEST_TEXT and len(text) > 1 and not has_marks:
        size = SMALLEST_TEXT
        while len(lines := wrap(text, width, size)) * size * 0.85 > side - top:
            size *= 0.9
    for row, line in enumerate(lines):
        middle = (top + side) / 2 + (row - (len(lines) - 1) / 2) * size * 0.85
        yield Text(x + side / 2, y + middle, line, size, "middle", centred=True)


def _edges(grid: Grid, side: float) -> Iterator[Polyline]:
    """Draws the bars, and a thick line wherever the puzzle ends."""

    def is_drawn(x: int, y: int) -> bool:
        return 0 <= x < grid.width and 0 <= y < grid.height and grid.cells[y * grid.width + x] != VOID

    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            for dx, dy, bars in ((1, 0, grid.bars_right), (0, 1, grid.bars_below)):
                here, before = is_drawn(x, y), is_drawn(x - dx, y - dy)
                is_bar = here and before and (y - dy) * grid.width + x - dx in bars
                if is_bar or here != before:
                    weight = max(side * _BAR, 2) if is_bar else max(1, min(side * _EDGE, 2.5))
                    overshoot = 0 if is_bar else weight / 2  # Closes the corners.
                    start = (x * side - dy * overshoot, y * side - dx * overshoot)
                    end = (x * side + dy * (side + overshoot), y * side + dx * (side + overshoot))
                    yield Polyline([start, end], BLACK, weight)
