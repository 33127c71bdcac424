"""Finds the rows and cells of a grid in text that someone typed, pasted or exported from a spreadsheet."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import counted, quoted

# What word processors and web pages put in place of what was typed.
_TYPED = {
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff", ""),
    **dict.fromkeys("\u2028\u2029\x0b\x0c\x85", "\n"),
    "\u2026": "...",
}


class Line(NamedTuple):
    number: int
    text: str


def as_typed(text: str) -> str:
    """Undo typographic dashes, quotes, spaces and ellipses."""
    for fancy, plain in _TYPED.items():
        if fancy in text:
            text = text.replace(fancy, plain)
    return text


def unwrapped(text: str) -> str:
    """Blank out a Markdown fence around the text, and a spreadsheet's `sep=;` line. Line numbers stay."""
    if not text[:100].lstrip().startswith(("```", "sep=", '"sep=')):
        return text
    text = re.sub(r'\A(\s*)(?:```\w*|"?sep=."?)[ \t]*$', r"\1", text, flags=re.MULTILINE)
    return text.rstrip().removesuffix("```") if text.rstrip().endswith("\n```") else text


def filled_lines(text: str) -> list[Line]:
    """The lines that are not blank, as typed, with their numbers. Tabs are kept: they may set empty cells apart."""
    lines = enumerate(as_typed(text).split("\n"), 1)
    return [Line(number, line.strip(" \r")) for number, line in lines if line.strip(" \r\t,;")]


def split_cells(text: str) -> list[str] | None:
    """The cells of a row that tabs, commas, semicolons or spaces set apart; None if nothing does.

    Empty cells are kept, at the ends too, since only the puzzle knows whether they are padding.
    """
    for separator in "\t,;":
        if separator in text:
            return split_at(text, separator)
    return [unquoted(cell) for cell in text.split()] if " " in text else None


def split_at(text: str, separator: str) -> list[str]:
    """The cells of one line of a spreadsheet's export, without their quotes and padding."""
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # A cell is longer than any that we take, so the reader will refuse it.
        cells = [text]
    return [unquoted(cell) for cell in cells]


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def without_title(lines: list[Line], is_title: Callable[[Line], bool], name: str) -> list[Line]:
    """The lines after any titles, each of which is mentioned. The last line is never a title."""
    start = 0
    while start < len(lines) - 1 and is_title(lines[start]):
        warn(f"skipped {quoted(lines[start].text)} as a title", name, lines[start].number)
        start += 1
    return lines[start:]


def require_rectangle(lines: list[Line], widths: list[int], name: str) -> None:
    """Blame the first row that differs from most of the others."""
    usual = max(dict.fromkeys(widths), key=widths.count, default=0)
    for line, width in zip(lines, widths, strict=True):
        if width != usual:
            raise InputError(f"this row has {counted(width, 'cell')} where others have {usual}", name, line.number)


def require_even_spacing(lines: list[Line], name: str) -> None:
    """Rows are single-spaced or double-spaced throughout. Any other gap may hide a second grid."""
    gaps = [below.number - above.number for above, below in pairwise(lines)]
    if set(gaps) != {2}:
        for line, gap in zip(lines, gaps, strict=False):
            if gap > 1:
                raise InputError("a blank line inside the grid", name, line.number + 1)
