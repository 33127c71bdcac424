"""Lays a crossword out as editors ask: contact lines over the filled grid, then double-spaced clues and answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.pages.puzzle_page import grid_block
from puzzlecli.crossword.pages.styled_lines import line_shapes, lines_block, paragraph, wrapped
from puzzlecli.render.drawing import SMALLEST_TEXT, Page, Shape, Text
from puzzlecli.render.flow import Block, Flow
from puzzlecli.render.page_style import Language
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_size, text_width, wrap
from puzzlecli.text.letters import upper

_MARGIN = 72
_SIZE = 12
_LEADING = 1.3
_DOUBLE_SPACED = 2 * _SIZE
_GAP = 18
_LARGEST_CELL = 44
_LINES_KEPT_TOGETHER = 6
_ANSWER_SHARE = 0.42  # The most of the width that the answers' column may take.


def manuscript_pages(
    document: Document, contact: Sequence[str], paper: tuple[float, float], language: Language
) -> list[Page]:
    flow, grid = Flow(paper, _MARGIN), document.grid
    flow.new_page()
    for text in (document.author, *contact):
        flow.add(paragraph(text, flow.width, _SIZE, _LEADING))
    title = paragraph(document.title, flow.width, 16, _LEADING, bold=True)
    flow.add([Block([], _GAP), *title, Block([], _GAP / 2)])
    if flow.room < flow.width / 2:
        flow.new_page()
    cell = min(_LARGEST_CELL, flow.width / grid.width, (flow.room - 2 * _GAP) / grid.height)
    counts = f"{grid.width}x{grid.height}, {say(language, '{n} word|{n} words', len(grid.slots))}"
    flow.add([grid_block(document, cell, flow.width, blank=False), Block([], _GAP / 2), lines_block([counts], 10)])
    flow.add([Block([], _GAP / 2), *paragraph(document.notes, flow.width, 10, _LEADING)])
    flow.new_page()
    flow.add(list(_clues(document, flow.width, language)))
    # A running head lets loose pages be put back together.
    label = " · ".join(filter(None, (document.author, document.title)))
    for number, page in enumerate(flow.pages[1:], 2):
        page.add(*(Text(_MARGIN, _MARGIN * 0.6, line, 9) for line in wrap(label, flow.width - 60, 9)[:1]))
        page.add(
            Text(
                paper[0] - _MARGIN,
                _MARGIN * 0.6,
                say(language, "{n} of {last}", number, last=len(flow.pages)),
                9,
                "end",
            )
        )
    return flow.pages


def _clues(document: Document, width: float, language: Language) -> Iterator[Block]:
    grid = document.grid
    theme = document.theme_slots
    answers = {slot.name: upper(theme.get(slot) or grid.pattern(slot)) for slot in grid.slots}
    column = min(max((text_width(answer, _SIZE) for answer in answers.values()), default=0), width * _ANSWER_SHARE)
    indent = text_width(f"{max((slot.number for slot in grid.slots), default=0)}", _SIZE) + _SIZE
    for down, slots in groupby(grid.slots, lambda slot: slot.down):
        heading = say(language, "Down" if down else "Across").upper()
        yield Block([Text(0, _SIZE, heading, _SIZE, bold=True)], _DOUBLE_SPACED, True)
        for slot in slots:
            answer = answers[slot.name]
            lines = wrapped(document.clues.get(slot.name, ""), width - indent - column - _GAP, _SIZE) or [[]]
            size = fitted_size(answer, column, _SIZE)
            parts = [answer] if size >= SMALLEST_TEXT else wrap(answer, column, size := SMALLEST_TEXT)
            lines += [[]] * (len(parts) - len(lines))
            for row, line in enumerate(lines):
                shapes: list[Shape] = [*line_shapes(line, indent, _SIZE, _SIZE)]
                if row == 0:
                    shapes.insert(0, Text(indent - _SIZE, _SIZE, str(slot.number), _SIZE, "end"))
                shapes += (Text(width - column, _SIZE, part, size) for part in parts[row : row + 1])
                yield Block(shapes, _DOUBLE_SPACED, row + 1 < len(lines) <= _LINES_KEPT_TOGETHER)
        yield Block([], _SIZE)
