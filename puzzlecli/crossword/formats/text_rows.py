"""Finds a text grid's rows among its titles, size line, separators and printed score."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.formats.draft import require_size
from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import counted
from puzzlecli.text.rows import (
    Line,
    as_typed,
    filled_lines,
    require_even_spacing,
    require_rectangle,
    split_cells,
    unquoted,
    without_title,
)

OPENS = "._?+"
BLOCKS = "#-\u2588\u25a0"
_PADDING = " \t,;\"'"
_MOST_TITLES = 10


class Row(NamedTuple):
    number: int
    cells: list[str]


def find_rows(text: str, name: str) -> tuple[tuple[int, ...], list[Row]]:
    """The numbers on the size line, if there is one, and the rows, which make a rectangle."""
    if len(text) > limits.MEGABYTE:
        raise InputError(f"is too long for a grid within the limit of {limits.CROSSWORD_SIDE} cells a side", name)
    text = unicodedata.normalize("NFC", text)
    lines = _without_score([line for line in filled_lines(text) if _has_content(line)], name)
    if not lines:
        raise InputError("has no grid", name)
    titles = _count_titles(lines)
    lines = without_title(lines, lines[:titles].__contains__, name)
    size_line, size = lines[0], _size(lines[0])
    lines = lines[bool(size) :]
    if not lines:
        raise InputError("has a size but no rows", name, size_line.number)
    if _has_blank_cells(lines):
        lines = _blanks_made_open(text, lines, size_line.number if size else 0, name)
    rows = _split(lines)
    require_size(len(rows[0].cells), len(rows), name)
    if size:
        _require_stated_size(size, rows, name, size_line.number)
    else:
        require_even_spacing(lines, name)
    require_rectangle(lines, [len(row.cells) for row in rows], name)
    return size, rows


def _has_content(line: Line) -> bool:
    return any(character not in _PADDING and not character.isspace() for character in line.text)


def _without_score(lines: list[Line], name: str) -> list[Line]:
    """A printed fill ends with its score."""
    for index, line in enumerate(lines):
        if ":" in line.text and re.fullmatch(r"(?i)score:[\s,;\"]*-?[0-9]+", line.text.strip(_PADDING)):
            if lines[index + 1 :]:
                raise InputError("more follows the score; give one grid at a time", name, lines[index + 1].number)
            return lines[:index]
    return lines


def _size(line: Line) -> tuple[int, ...]:
    text = line.text.strip(_PADDING)
    found = text[0].isdigit() and re.fullmatch(r"([0-9]{1,18})(?:[\s,;\"xX×]+([0-9]{1,18}))?", text)
    return tuple(int(number) for number in found.groups() if number) if found else ()


def _count_titles(lines: list[Line]) -> int:
    """All that stands above a size line is a title. Without one, a title must look unlike a row."""
    for count, line in enumerate(lines[:-1][:_MOST_TITLES]):
        if _size(line):
            return count
        if not _reads_as_words(line.text):
            break
    count = 0
    while count < min(len(lines) - 1, _MOST_TITLES) and _is_title(lines[count], lines[count + 1], lines[-1]):
        count += 1
    return count


def _reads_as_words(text: str) -> bool:
    symbols = sum(character in OPENS + BLOCKS + "[]" for character in text)
    return re.search(r"\w\w", text.replace("_", ".")) is not None and 3 * symbols < len(text)


def _is_title(line: Line, below: Line, last: Line) -> bool:
    if not _reads_as_words(line.text):
        return False
    text = line.text.strip(_PADDING)
    fits = len(_tokens(re.sub(f"[{_PADDING}]", "", text))) == len(_tokens(re.sub(f"[{_PADDING}]", "", last.text)))
    is_set_apart = below.number > line.number + 1
    is_phrase = ":" in text or any(" " in cell.strip() for cell in re.split(r"[,;\t]", text))
    if is_phrase and (":" in text or not _is_spaced_out(last)):
        return is_set_apart or not fits or ":" in text
    return (is_set_apart or (is_phrase and not _is_spaced_out(line))) and not fits


def _is_spaced_out(line: Line) -> bool:
    """Whether most of the line is single characters with spaces between."""
    words = line.text.split()
    return 2 * sum(len(word) == 1 for word in words) > len(words) > 1


def _tokens(text: str) -> list[str]:
    return re.findall(r"\[[^][]*]|.", text) if "[" in text else list(text)


def _fields(line: Line) -> list[str]:
    return split_cells(line.text) or [unquoted(line.text)]


def _split(lines: list[Line]) -> list[Row]:
    """Empty columns on either side are a spreadsheet's padding."""
    fields = [_fields(line) for line in lines]
    margin = min(next((x for x, cell in enumerate(row) if cell), 0) for row in fields)
    rows = []
    for line, row in zip(lines, fields, strict=True):
        filled = [x for x, cell in enumerate(row) if cell]
        cells = _tokens(row[filled[0]]) if len(filled) == 1 else row[margin : max(filled, default=0) + 1]
        rows.append(Row(line.number, cells))
    return rows


def _has_blank_cells(lines: list[Line]) -> bool:
    """Whether this is a spreadsheet's grid in which an open cell is simply left empty."""
    rows = [_fields(line) for line in lines]
    cells = {cell for row in rows for cell in row}
    if "" not in cells or any(cell in OPENS or len(_tokens(cell)) > 1 for cell in cells - {""}):
        return False
    columns = [tuple(x for x, cell in enumerate(row) if cell) for row in rows]
    is_solid = len(set(columns)) == 1 and columns[0] == tuple(range(columns[0][0], columns[0][-1] + 1))
    return len(set(map(len, rows))) == 1 and not (is_solid and cells - {"", *BLOCKS})


def _blanks_made_open(text: str, lines: list[Line], after: int, name: str) -> list[Line]:
    """Such a grid's empty rows are rows too, so it is taken exactly as it was saved."""
    width = len(_fields(lines[0]))
    open_cell = "+" if any("-" in line.text for line in lines) else "."
    numbers = {line.number for line in lines}
    rows = []
    for number, raw in enumerate(as_typed(text).split("\n"), 1):
        cells = _fields(Line(number, raw.strip(" \r")))
        if number in numbers or (number > after and len(cells) == width and not any(cells)):
            rows.append(Line(number, " ".join(cell or open_cell for cell in cells)))
    warn(f"read its empty cells as open, in a grid {width} wide and {len(rows)} high", name)
    return rows


def _require_stated_size(size: tuple[int, ...], rows: list[Row], name: str, line: int) -> None:
    height, width = size[0], size[-1]
    if len(rows) == width and len(rows[0].cells) == height:  # Given as width and height.
        height, width = width, height
    if len(rows) != height:
        raise InputError(f"this line promises {counted(height, 'row')}, but the grid has {len(rows)}", name, line)
    for row in rows:
        if len(row.cells) != width:
            cause = f"this row has {counted(len(row.cells), 'cell')} where line {line} promises {width}"
            raise InputError(cause, name, row.number)
