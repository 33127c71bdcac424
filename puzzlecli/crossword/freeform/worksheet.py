"""Lays a criss-cross out for a class: a heading, the empty grid, the clues and a word bank; then the answers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from math import ceil

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.pages.puzzle_page import grid_block
from puzzlecli.crossword.pages.styled_lines import line_shapes, lines_block, wrapped
from puzzlecli.crossword.spelling import parts_of
from puzzlecli.crossword.styled import joined
from puzzlecli.render.drawing import Group, Page, Polyline, Rect, Shape, Text
from puzzlecli.render.flow import Block, Flow
from puzzlecli.render.headings import RULED, name_line
from puzzlecli.render.page_style import Language, PageStyle
from puzzlecli.render.phrases import say
from puzzlecli.render.typeface import fitted_line, fitted_size, text_width, wrap
from puzzlecli.text.letters import fold, upper

_MARGIN = 40
_GAP = 16
_LARGEST_CELL = 60
# The size of the text, and the smallest cell that is worth keeping to one page for. The first pair that fits is used.
_FITS = ((14, 36), (12, 24), (11, 22), (10, 19), (9, 16))
_SIZE_ON_SEVERAL_PAGES = 11
_HOLE = "#d9d9d9"


def worksheet_pages(document: Document, texts: Mapping[str, str], word_bank: bool, style: PageStyle) -> list[Page]:
    """`texts` are the words as they were listed, by slot."""
    paper, language = style.paper.size, style.language
    width, clues = paper[0] - 2 * _MARGIN, _clues(document, texts, language)

    def puzzle_text(size: float) -> list[Block]:
        is_fill_in = word_bank and not document.clues
        listing = [] if is_fill_in else _two_lists(document.grid.slots, clues, width, size, language)
        return (_framed(_bank(document, texts, width, size, language), width, paper[1]) if word_bank else []) + listing

    names = [] if style.name_line is False else [name_line(width, language)]
    pages = _pages(document, [*names, *_heading(document.title, document.author, width)], puzzle_text, paper, True)
    if style.answers:
        heading = _heading(say(language, "Answers: " if document.title else "Answers") + document.title, "", width)
        pages += _pages(
            document, heading, lambda size: _answers(document, texts, width, size - 1, language), paper, False
        )
    return pages


def _pages(
    document: Document,
    heading: list[Block],
    text: Callable[[float], list[Block]],
    paper: tuple[float, float],
    blank: bool,
) -> list[Page]:
    """Keeps to one page, unless the cells would be too small to write in. Then the grid is as large as fits."""
    flow, grid = Flow(paper, _MARGIN), document.grid
    flow.new_page()
    flow.add(heading)
    largest = min(_LARGEST_CELL, flow.width / grid.width, (flow.room - _GAP) / grid.height)
    for size, smallest in _FITS:
        blocks = text(size)
        cell = min(largest, (flow.room - sum(block.height for block in blocks) - _GAP - 1) / grid.height)
        if cell >= min(smallest, largest):
            break
    else:
        blocks, cell = text(_SIZE_ON_SEVERAL_PAGES), largest
    drawn = grid_block(document, cell, flow.width, blank)
    holes = Group(_holes(grid, cell), (flow.width - cell * grid.width) / 2)
    flow.place(Block([holes, *drawn.shapes], drawn.height + _GAP))
    flow.add(blocks)
    return flow.pages


def _holes(grid: Grid, side: float) -> list[Shape]:
    """An unused cell with letters on all four sides would look like one to write in, so it is shaded."""
    inner = (y * grid.width + x for y in range(1, grid.height - 1) for x in range(1, grid.width - 1))
    return [
        Rect(cell % grid.width * side, cell // grid.width * side, side, side, _HOLE, None)
        for cell in inner
        if not grid.is_white(cell) and all(grid.is_white(cell + step) for step in (-1, 1, -grid.width, grid.width))
    ]


def _heading(title: str, author: str, width: float) -> list[Block]:
    size = max(13, fitted_size(title, width - 1, 20, bold=True))
    return [
        lines_block(wrap(title, width, size, bold=True, most=4), size, width / 2, "middle", bold=True),
        lines_block(wrap(author, width, 10, most=2), 10, width / 2, "middle"),
        Block([], 8),
    ]


def _subheading(text: str, size: float) -> Block:
    return lines_block([text], size + 1, bold=True)._replace(keeps_with_next=True)


def _clues(document: Document, texts: Mapping[str, str], language: Language) -> dict[str, str]:
    """The clue of a phrase says how many words it has, since the grid does not."""
    counts = {slot: sum(gap == "," for gap, _ in parts_of(texts[slot])) for slot in document.clues}
    return {
        slot: clue
        if counts[slot] < 2 or clue.endswith(")")
        else joined(" ", [clue, f"({say(language, '{n} word|{n} words', counts[slot])})"])
        for slot, clue in document.clues.items()
    }


def _two_lists(
    slots: Sequence[Slot], clues: Mapping[str, str], width: float, size: float, language: Language
) -> list[Block]:
    """Sets Across beside Down. Both are cut into lines of one height, so that a page may end after any line."""
    column, indent, pitch = (width - _GAP) / 2, size * 2.3, size * (1.35 if clues else 1.7)
    lists: list[list[list[Shape]]] = []
    for down, group in groupby(slots, lambda slot: slot.down):
        left = len(lists) * (column + _GAP)
        lists.append([[Text(left, size, say(language, "Down" if down else "Across"), size + 1, bold=True)]])
        for slot in group:
            lines: list[list[Shape]] = [
                [*line_shapes(line, left + indent, size, size)]
                for line in wrapped(clues.get(slot.name, ""), column - indent, size)
            ] or [[Polyline([(left + indent, size + 1), (left + column, size + 1)], RULED)]]
            lines[0].insert(0, Text(left + indent - size / 2, size, str(slot.number), size, "end", bold=True))
            lists[-1] += lines
    rows = range(max(map(len, lists)))
    blocks = [Block([shape for lines in lists if row < len(lines) for shape in lines[row]], pitch) for row in rows]
    return [blocks[0]._replace(keeps_with_next=True), *blocks[1:]]


def _bank(document: Document, texts: Mapping[str, str], width: float, size: float, language: Language) -> list[Block]:
    """Lists the words alphabetically, which gives nothing away. Without clues, it groups them by length."""
    slots = sorted(document.grid.slots, key=lambda slot: fold(texts[slot.name]))
    blocks = [_subheading(say(language, "Word bank"), size)]
    if document.clues:
        blocks += _in_columns([texts[slot.name] for slot in slots], width, size)
    else:
        indent = text_width(say(language, "{n} letter|{n} letters", 99), size, bold=True) + _GAP
        for length in sorted({len(slot.cells) for slot in slots}):
            words = ", ".join(texts[slot.name] for slot in slots if len(slot.cells) == length)
            first, *rest = (lines_block([line], size, indent) for line in wrap(words, width - indent, size))
            first.shapes.insert(0, Text(0, size, say(language, "{n} letter|{n} letters", length), size, bold=True))
            blocks += [first, *rest]
    return blocks


def _framed(blocks: list[Block], width: float, page_height: float) -> list[Block]:
    """Blocks that are too tall for a page have no frame, so that they are free to run on to another."""
    height = sum(block.height for block in blocks)
    if height > page_height - 3 * _MARGIN:
        return [*blocks, Block([], _GAP)]
    frame = Rect(-6, -5, width + 12, height + 7, None, RULED)
    blocks[0] = blocks[0]._replace(shapes=[frame, *blocks[0].shapes])
    return [*(block._replace(keeps_with_next=True) for block in blocks), Block([], _GAP)]


def _answers(
    document: Document, texts: Mapping[str, str], width: float, size: float, language: Language
) -> list[Block]:
    blocks = []
    for down, group in groupby(document.grid.slots, lambda slot: slot.down):
        blocks.append(_subheading(say(language, "Down" if down else "Across"), size))
        cells = [f"{slot.number}. {upper(texts[slot.name])}" for slot in group]
        blocks += [
            *_in_columns(cells, width, size, widest=max(texts.values(), key=len).upper() + "000. "),
            Block([], 6),
        ]
    return blocks[:-1]


def _in_columns(cells: Sequence[str], width: float, size: float, widest: str = "") -> list[Block]:
    """Sets short texts in as many columns as fit, to be read downwards."""
    needed = max(text_width(text, size) for text in [*cells, widest]) + _GAP
    columns = max(1, min(7, int(width // needed)))
    rows, pitch = ceil(len(cells) / columns), width / columns
    return [
        Block(
            [Text(n * pitch, size, *fitted_line(text, pitch - 6, size)) for n, text in enumerate(cells[row::rows])],
            size * 1.35,
        )
        for row in range(rows)
    ]
