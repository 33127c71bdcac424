"""Makes one tidy line of each row of a table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from puzzlecli import limits
from puzzlecli.errors import warn
from puzzlecli.text.rows import FENCE, SEPARATOR_LINE, Line

MOST_LINE_CHARACTERS = 20 * limits.CLUE_CHARACTERS
MOST_CELL_LINES = 20  # A quote that is open for longer is only a stray one.

_NO_CONTENT = re.compile(rf'[\s,;|"\-=_*+:]*|\s*{FENCE}|{SEPARATOR_LINE}[,;\t]*')
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t]) ?"(?:[^"]|"")*$')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*" *(?:[,;\t]|$)')
_EMPTY_CELL = re.compile(r'^""(?=[,;\t])|(?<=[,;\t])""(?=(?:[,;\t]""){0,99}$)')  # At either end of a row.
_SPACES = str.maketrans({"\u00a0": " ", "\u3000": " ", "\u200b": None, "\u00ad": None})

Lines = Iterator[tuple[int, str]]  # With their numbers.


def tidied(lines: Iterable[tuple[int, str]], name: str) -> Iterator[Line]:
    """The lines that have any content, without padding."""
    for number, text in lines:
        if not _NO_CONTENT.fullmatch(text) or text.count('"') == 1:
            if len(text) > MOST_LINE_CHARACTERS:
                warn(f"read only the first {MOST_LINE_CHARACTERS:,} characters of the line", name, number)
                text = text[:MOST_LINE_CHARACTERS]
            text = (text if text.isascii() else text.translate(_SPACES)).strip(" ")
            text = _EMPTY_CELL.sub("", text) if '""' in text else text
            text = re.sub(" {3,}", "  ", text) if "   " in text else text  # Long gaps would slow the patterns.
            yield Line(number, text[1:-1].strip(" ") if text.startswith("|") and text.endswith("|") else text)


def joined(lines: Lines, more: Iterable[tuple[int, str]] = ()) -> Lines:
    """Joins the lines of each quoted cell that spans several. A cell that is still open at the end draws on `more`."""
    held: list[tuple[int, str]] = []
    while line := held.pop(0) if held else next(lines, None):
        if line[1].count('"') % 2 and _OPEN_QUOTE.search(line[1]):
            for other in chain(held[:], islice(chain(lines, more), MOST_CELL_LINES - len(held))):
                held += [other] * (other not in held)
                if other[1].count('"') % 2:
                    if _CLOSING_QUOTE.match(other[1]):
                        end = held.index(other) + 1
                        line, held = (line[0], " ".join(part[1] for part in [line, *held[:end]])), held[end:]
                    break
        yield line
