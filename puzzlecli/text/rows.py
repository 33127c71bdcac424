"""Finds the rows and cells of a grid in text that someone typed, pasted or exported from a spreadsheet."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from puzzlecli.errors import InputError
from puzzlecli.text.printable import counted

FENCE = r"```\w*"  # Around text that was pasted from Markdown.
SEPARATOR_LINE = r'"?sep=."?'  # A spreadsheet may start its export with it.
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

T = TypeVar("T")


class Line(NamedTuple):
    number: int
    text: str


Sections = dict[str, list[Line]]  # The lines of a file, by their heading.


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
    text = re.sub(rf"\A(\s*)(?:{FENCE}|{SEPARATOR_LINE})[ \t]*$", r"\1", text, flags=re.MULTILINE)
    return text.rstrip().removesuffix("```") if text.rstrip().endswith("\n```") else text


def unfenced(text: str) -> str:
    """Blanks out every Markdown fence, for a batch that is read in pieces. Line numbers stay."""
    return re.sub(rf"(?m)^ *{FENCE} *$", "", text) if "`" in text else text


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


def fields_of(text: str) -> list[str]:
    """As `split_cells`, but a row that nothing sets apart is one field."""
    return split_cells(text) or [unquoted(text)]


def split_at(text: str, separator: str) -> list[str]:
    """The cells of one line of a spreadsheet's export, without their quotes and padding."""
    import csv  # Most grids have no separators.

    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # A cell is longer than any that we take, so the reader will refuse it.
        cells = [text]
    return [unquoted(cell) for cell in cells]


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def filled_in(sections: Sections, key: str) -> list[Line]:
    """Returns the lines of a section that are not blank, or none if there is no such section."""
    return [line for line in sections.get(key, []) if line.text]


def in_rows(cells: Sequence[T], width: int) -> list[Sequence[T]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def require_width(width: int, wanted: int, whose: str, name: str, line: int) -> None:
    """`whose` says where the `wanted` width comes from, as in `<SIZE> promises`."""
    if width != wanted:
        raise InputError(f"this row has {counted(width, 'cell')} where {whose} {wanted}", name, line)


def require_rectangle(lines: list[Line], widths: list[int], name: str) -> None:
    """Raises at the first row whose width differs from that of most."""
    usual = max(dict.fromkeys(widths), key=widths.count, default=0)
    for line, width in zip(lines, widths, strict=True):
        require_width(width, usual, "others have", name, line.number)


def require_even_spacing(lines: list[Line], name: str) -> None:
    """Rows are single-spaced or double-spaced throughout. Any other gap may hide a second grid."""
    gaps = [below.number - above.number for above, below in pairwise(lines)]
    if set(gaps) != {2}:
        for line, gap in zip(lines, gaps, strict=False):
            if gap > 1:
                raise InputError("a blank line inside the grid", name, line.number + 1)
