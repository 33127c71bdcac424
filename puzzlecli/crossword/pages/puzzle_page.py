"""Lays a crossword out for print: its heading, the numbered grid, and clues in columns around it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import BLOCK, VOID, Grid
from puzzlecli.crossword.pages.styled_lines import line_shapes, paragraph, wrapped
from puzzlecli.crossword.styled import Span, joined
from puzzlecli.render.drawing import BLACK, WHITE, Circle, Group, Page, Polyline, Rect, Shape, Text
from puzzlecli.render.flow import Block, Flow, one_picture
from puzzlecli.render.paper import LETTER
from puzzlecli.render.typeface import fitted_size, text_width
from puzzlecli.text.letters import upper

PAGE_MARGIN = 40
_GAP = 14  # Between columns, and around the grid.
_MOST_COLUMNS, _LEAST_PITCH = 4, 110  # A narrower column would break words.
_LEADING, _HEADING_LEADING = 1.2, 1.4
# The size of the clues, and the grid's share of the width. The first pair that keeps to one page is used.
_FITS = ((11, 1.0), (10, 1.0), (9.5, 1.0), (9, 1.0), (9, 0.65), (8.5, 0.65), (8, 0.6), (7.5, 0.55))
_SIZE_ON_SEVERAL_PAGES = 10
_LARGEST_CELL = 40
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


def crossword_pages(document: Document, layout: PageLayout) -> list[Page]:
    pages = _puzzle_pages(document, layout)
    if layout.solution:
        title = joined(": ", ["Solution", document.title])
        pages += _puzzle_pages(replace(document, title=title, notes="", clues={}), PageLayout(paper=layout.paper))
    return pages


def crossword_picture(document: Document, layout: PageLayout) -> Page:
    """A bare grid is cropped closely. Anything more is drawn as its pages, one under another."""
    if _heading(document, layout.paper[0]) or document.clues or layout.solution:
        return one_picture(crossword_pages(document, layout))
    grid = Group(_grid_shapes(document, _PICTURE_CELL, layout.blank), _GAP, _GAP)
    width, height = (side * _PICTURE_CELL + 2 * _GAP for side in (document.grid.width, document.grid.height))
    return Page(width, height, [grid])


def _puzzle_pages(document: Document, layout: PageLayout) -> list[Page]:
    for size, share in _FITS:
        if len(pages := _set_in(document, layout, size, share)) == 1:
            return pages
        if len(pages) > 2:
            break
    return _set_in(document, layout, _SIZE_ON_SEVERAL_PAGES, 1.0)


def _set_in(document: Document, layout: PageLayout, size: float, share: float) -> list[Page]:
    """Lays the pages out with clues in type of this size, and a grid at most this share of their width."""
    flow = Flow(layout.paper, PAGE_MARGIN)
    flow.new_page()
    if heading := _heading(document, flow.width):
        flow.add(heading)
        flow.y += _GAP
    if flow.y > flow.bottom / 2:
        flow.new_page()
    columns = min(_MOST_COLUMNS, int((flow.width + _GAP) // _LEAST_PITCH))
    pitch = (flow.width + _GAP) / columns
    flow.split(_draw_grid(flow, document, layout.blank, share, columns), pitch)
    for blocks in clue_blocks(document, pitch - _GAP, size):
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


def _heading(document: Document, width: float) -> list[Block]:
    credits = [joined(" ", ["Edited by", text]) if key == "editor" else text for key, text in document.credits.items()]
    title_size = max(12, fitted_size(document.title, width - 1, 18, bold=True))
    return [
        *paragraph(document.title, width, title_size, _HEADING_LEADING, bold=True),
        *paragraph(joined(" · ", (document.author, *credits, document.copyright)), width, 10, _HEADING_LEADING),
        *paragraph(document.notes, width, 9, _HEADING_LEADING),
    ]


def clue_blocks(document: Document, width: float, size: float) -> Iterator[list[Block]]:
    """The across clues, then the down. Once any entry has a clue, all are listed, so that a missing one shows."""
    slots = document.grid.slots if document.clues else ()
    indent = text_width(f"{max((slot.number for slot in slots), default=0)} ", size, bold=True) + 2
    for down, group in groupby(slots, lambda slot: slot.down):
        lines = {slot.number: wrapped(document.clues.get(slot.name, ""), width - indent, size) for slot in group}
        first, *rest = (block for number in lines for block in _clue(number, lines[number], indent, size))
        yield [_under_heading("DOWN" if down else "ACROSS", first, size), *rest]


def _under_heading(heading: str, clue: Block, size: float) -> Block:
    """Joins a heading to its first clue, so that a heading never ends a column."""
    drop = size * 1.6
    shapes: list[Shape] = [Text(0, size, heading, size + 1, bold=True), Group(clue.shapes, 0, drop)]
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
    grid = document.grid
    corners = [(cell % grid.width * side, cell // grid.width * side) for cell in range(len(grid.cells))]
    shapes: list[Shape] = []
    for cell, (x, y) in enumerate(corners):
        if grid.cells[cell] != VOID:
            fill = BLACK if grid.cells[cell] == BLOCK else _SHADE if cell in document.shaded else None
            shapes.append(Rect(x, y, side, side, fill, BLACK, side * _RULE))
        if cell in document.circles:
            shapes.append(Circle(x + side / 2, y + side / 2, side * 0.48, None, _CIRCLE, side * _RULE))
    shapes += _edges(grid, side)
    for cell, number in sorted({slot.cells[0]: slot.number for slot in grid.slots if numbered}.items()):
        shapes += _number(number, *corners[cell], side, _backing(document, cell))
    for cell, (x, y) in enumerate(corners):
        if (cell in document.given or not blank) and grid.cells[cell] and grid.is_white(cell):
            shapes.append(_answer(upper(grid.cells[cell]), x, y, side))
    return shapes


def _backing(document: Document, cell: int) -> str | None:
    """The colour that hides a circle where it would run through the cell's number."""
    return None if cell not in document.circles else _SHADE if cell in document.shaded else WHITE


def _number(number: int, x: float, y: float, side: float, backing: str | None) -> Iterator[Shape]:
    size, inset = side * _NUMBER_SIZE, side * 0.07
    if backing:
        yield Rect(x + inset * 0.8, y + inset * 0.4, text_width(str(number), size) + inset / 2, size, backing, None)
    yield Text(x + inset, y + side * 0.28, str(number), size)


def _answer(text: str, x: float, y: float, side: float) -> Text:
    return Text(
        x + side / 2, y + side * 0.6, text, fitted_size(text, side * 0.86, side * _LETTER_SIZE), "middle", centred=True
    )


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
                    weight = side * (_BAR if is_bar else _EDGE)
                    overshoot = 0 if is_bar else weight / 2  # Closes the corners.
                    start = (x * side - dy * overshoot, y * side - dx * overshoot)
                    end = (x * side + dy * (side + overshoot), y * side + dx * (side + overshoot))
                    yield Polyline([start, end], BLACK, weight)
