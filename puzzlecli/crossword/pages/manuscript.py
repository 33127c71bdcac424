"""Lays a crossword out as editors ask: contact lines over the filled grid, then double-spaced clues and answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.pages.sheets import Block, Sheets, grid_block, lines_block
from puzzlecli.crossword.pages.styled_lines import line_shapes, wrapped
from puzzlecli.render.drawing import Page, Shape, Text
from puzzlecli.render.typeface import fitted_size, text_width, wrap
from puzzlecli.text.letters import upper

_MARGIN = 72
_SIZE = 12
_DOUBLE_SPACED = 2 * _SIZE
_GAP = 18
_LARGEST_CELL = 44
_LINES_KEPT_TOGETHER = 6
_ANSWER_SHARE = 0.42  # The most of the width that the answers' column may take.


def manuscript_pages(document: Document, contact: Sequence[str], paper: tuple[float, float]) -> list[Page]:
    sheets, grid = Sheets(paper, _MARGIN), document.grid
    for text in (document.author, *contact):
        sheets.add(_paragraph(text, sheets.width, _SIZE))
    sheets.add([Block([], _GAP), *_paragraph(document.title, sheets.width, 16, bold=True), Block([], _GAP / 2)])
    if sheets.room < sheets.width / 2:
        sheets.turn()
    cell = min(_LARGEST_CELL, sheets.width / grid.width, (sheets.room - 2 * _GAP) / grid.height)
    counts = f"{grid.width}x{grid.height}, {len(grid.slots)} words"
    sheets.add([grid_block(document, cell, sheets.width, blank=False), Block([], _GAP / 2), lines_block([counts], 10)])
    sheets.add([Block([], _GAP / 2), *_paragraph(document.notes, sheets.width, 10)])
    sheets.turn()
    sheets.add(list(_clues(document, sheets.width)))
    # Loose pages can be put back together.
    label = " · ".join(filter(None, (document.author, document.title)))
    for number, page in enumerate(sheets.pages[1:], 2):
        page.add(*(Text(_MARGIN, _MARGIN * 0.6, line, 9) for line in wrap(label, sheets.width - 60, 9)[:1]))
        page.add(Text(paper[0] - _MARGIN, _MARGIN * 0.6, f"{number} of {len(sheets.pages)}", 9, "end"))
    return sheets.pages


def _paragraph(text: str, width: float, size: float, bold: bool = False) -> list[Block]:
    lines = wrapped(text, width, size, bold)
    return [Block([*line_shapes(line, 0, size, size, bold)], size * 1.3) for line in lines]


def _clues(document: Document, width: float) -> Iterator[Block]:
    grid = document.grid
    theme = document.theme_slots
    answers = {slot.name: upper(theme.get(slot) or grid.pattern(slot)) for slot in grid.slots}
    column = min(max((text_width(answer, _SIZE) for answer in answers.values()), default=0), width * _ANSWER_SHARE)
    indent = text_width(f"{max((slot.number for slot in grid.slots), default=0)}", _SIZE) + _SIZE
    for down, slots in groupby(grid.slots, lambda slot: slot.down):
        yield Block([Text(0, _SIZE, "DOWN" if down else "ACROSS", _SIZE, bold=True)], _DOUBLE_SPACED, True)
        for slot in slots:
            answer = answers[slot.name]
            lines = wrapped(document.clues.get(slot.name, ""), width - indent - column - _GAP, _SIZE) or [[]]
            for row, line in enumerate(lines):
                shapes: list[Shape] = [*line_shapes(line, indent, _SIZE, _SIZE)]
                if row == 0:
                    shapes.insert(0, Text(indent - _SIZE, _SIZE, str(slot.number), _SIZE, "end"))
                    shapes.append(Text(width - column, _SIZE, answer, fitted_size(answer, column, _SIZE)))
                yield Block(shapes, _DOUBLE_SPACED, row + 1 < len(lines) <= _LINES_KEPT_TOGETHER)
        yield Block([], _SIZE)
