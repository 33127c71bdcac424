"""Text grids in which a space is a cell, where it is usually padding or sets the cells apart."""

from __future__ import annotations

import re
from collections.abc import Callable

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.text import BLOCKS, OPENS, STAR
from puzzlecli.errors import InputError, warn
from puzzlecli.text.rows import as_typed

_ADVICE = "write . for an open cell and # for a block"


def read_with_spaces(text: str, name: str, read: Callable[[str], Document]) -> Document:
    """Spaces are taken for cells only if the grid makes no sense otherwise, or has a whole row of them inside it."""
    lines = as_typed(text).rstrip("\n").split("\n")
    first = _first_row(lines)
    rows = lines[first:]
    signs = set("".join(rows))
    has_opens, has_blocks = not signs.isdisjoint(OPENS), not signs.isdisjoint(BLOCKS + STAR)
    # A column of spaces is padding or a separator, unless there would be no white cell without it.
    is_padded = any(set(cells) == {" "} for cells in zip(*rows, strict=True)) and signs - set(f" {BLOCKS}{STAR}")
    is_rectangle = len(rows) > 1 and " " in "".join(rows[1:]) and signs != {" "} and not is_padded
    filled = [row for row in rows if row.strip()]
    if not (is_rectangle and any(row.isspace() for row in rows[1:-1]) and " " in "".join(filled)):
        try:
            return read(text)
        except InputError as error:
            if not is_rectangle:
                raise _with_hint(error, lines) from None
    if has_opens == has_blocks:
        line = first + next(y for y, row in enumerate(rows, 1) if " " in row)
        raise InputError(f"a space seems to be a cell, and may be open or a block; {_ADVICE}", name, line)
    sign = ("-" if "+" in signs else "#") if has_opens else ("+" if "-" in signs else ".")
    document = read("\n".join(lines[:first] + [row.replace(" ", sign) for row in rows]))
    warn(f"read each space as {'a block' if has_opens else 'an open cell'}", name)
    return document


def _first_row(lines: list[str]) -> int:
    """Where the last lines start that are of one length, and have only what a cell may be."""
    first, signs = len(lines), set(f" {OPENS}{BLOCKS}{STAR}")
    while first and len(lines[first - 1]) == len(lines[-1]) and all(map(str.isalpha, set(lines[first - 1]) - signs)):
        first -= 1
    return first


def _with_hint(error: InputError, lines: list[str]) -> InputError:
    """An editor may have cut the spaces off the ends of the rows, and then they cannot be counted."""
    rows = [line for line in lines if line.strip() and not re.search(r"[0-9,;:\t]|\w{3} \w|\w \w{3}", line)]
    is_uneven = len({len(row) - len(row.lstrip()) for row in rows}) > 1
    has_gaps = any(re.search(r"\S\S +\S|\S +\S\S|\S  +\S", row) for row in rows)
    has_blank_rows = "blank line" in error.cause and any(line.isspace() for line in lines)
    if not (is_uneven or has_gaps or has_blank_rows) or "limit" in error.cause:
        return error
    return InputError(f"{error.cause}; if a space is a cell, {_ADVICE}", error.source, error.line, error.column)
