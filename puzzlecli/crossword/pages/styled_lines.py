"""Wraps and draws lines of text, which may have italics, superscripts and the like."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from puzzlecli.crossword.styled import Span, runs_of
from puzzlecli.render.drawing import BLACK, SMALLEST_TEXT, THINNEST_RULE, Anchor, Polyline, Shape, Text
from puzzlecli.render.flow import Block
from puzzlecli.render.typeface import one_line, text_width, wrap

_LEADING = 1.35
# As shares of the type's size.
_SCRIPT_SIZE = 0.7
_DROPS = {"sup": -0.35, "sub": 0.15}
_RULES = {"u": 0.12, "s": -0.28}
_RULE_WEIGHT = 0.06


def lines_block(
    lines: Sequence[str], size: float, x: float = 0, anchor: Anchor = "start", *, bold: bool = False
) -> Block:
    """Sets lines of plain text as one block."""
    texts = (Text(x, size * (1 + _LEADING * row), line, size, anchor, bold) for row, line in enumerate(lines))
    return Block([*texts], size * _LEADING * len(lines))


def paragraph(text: str, width: float, size: float, leading: float, bold: bool = False) -> list[Block]:
    """Sets styled text as a block a line, so that a page may end after any line."""
    return [
        Block([*line_shapes(line, 0, size, size, bold)], size * leading) for line in wrapped(text, width, size, bold)
    ]


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[list[Span]]:
    """Breaks the text into lines, and returns the runs of each."""
    paragraphs: list[list[Span]] = [[]]
    for run in runs_of(text):
        first, *rest = (Span(one_line(part), run.styles) for part in run.text.split("\n"))
        paragraphs[-1].append(first)
        paragraphs += ([part] for part in rest)
    return [line for runs in paragraphs for line in _lines(runs, width, size, bold)]


def line_shapes(line: Sequence[Span], x: float, y: float, size: float, bold: bool = False) -> Iterator[Shape]:
    """Draws one line from `x`, along the baseline `y`."""
    for text, styles in line:
        drop = sum(share for style, share in _DROPS.items() if style in styles)
        own_size, is_bold = max(SMALLEST_TEXT, size * _SCRIPT_SIZE) if drop else size, bold or "b" in styles
        # An SVG does not show the spaces at the start of a text.
        start = x + text_width(text[: len(text) - len(text.lstrip())], own_size, is_bold)
        yield Text(start, y + drop * size, text.strip(), own_size, bold=is_bold, italic="i" in styles)
        end = x + text_width(text, own_size, is_bold)
        for style, share in _RULES.items():
            if style in styles:
                weight = max(THINNEST_RULE, size * _RULE_WEIGHT)
                yield Polyline([(x, y + share * size), (end, y + share * size)], BLACK, weight)
        x = end


def _lines(runs: list[Span], width: float, size: float, bold: bool) -> Iterator[list[Span]]:
    lines = wrap("".join(run.text for run in runs), width, size, bold or any("b" in run.styles for run in runs))
    if not any(run.styles for run in runs):
        yield from ([Span(line)] for line in lines)
        return
    # Wrapping changes only the spaces, so the other characters find their styles by their order.
    styles = iter([run.styles for run in runs for character in run.text if not character.isspace()])
    for line in lines:
        marks = [None if character.isspace() else next(styles, frozenset[str]()) for character in line]
        around = [frozenset[str](), *(mark or frozenset() for mark in marks), frozenset[str]()]
        shared = [around[n] & around[n + 2] if mark is None else mark for n, mark in enumerate(marks)]
        pairs = groupby(zip(line, shared, strict=True), lambda pair: pair[1])
        yield [Span("".join(character for character, _ in group), mark) for mark, group in pairs]
