"""Reads and writes text grids: course boards (`+` open, `-` block) and plain grids (`.` open, `#` block).

Anything but a single letter goes in brackets, as in `[star]` and `[7]`.
"""

from __future__ import annotations

import re
import unicodedata
from functools import partial

from puzzlecli import limits
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.formats.draft import Draft, require_size
from puzzlecli.crossword.grid import BLOCK, OPEN, VOID, Grid
from puzzlecli.errors import InputError, warn
from puzzlecli.text.letters import Accents, is_letter, upper
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import (
    Line,
    as_typed,
    fields_of,
    filled_lines,
    in_rows,
    require_even_spacing,
    require_rectangle,
    require_width,
)
from puzzlecli.text.titles import HEAD_LINES, Fit, count_titles, grid_row_fit

OPENS = "._?+"
BLOCKS = "#-\u2588\u25a0"
STAR = "*"  # A block, in a grid that has no `#`.
_PADDING = " \t,;\"'"
_COURSE_SYMBOLS = frozenset("+-")
_SYMBOLS = frozenset(OPENS + BLOCKS + STAR)
_DIGITS_IN_A_YEAR = 4
_RESERVED = frozenset("[],;\"'")
_SPACE_ADVICE = "write . for an open cell and # for a block"


Row = tuple[int, list[str]]  # A line's number, and its cells.


def read_text(text: str, name: str, keep_accents: Accents) -> Document:
    if len(text) > limits.MEGABYTE:
        raise InputError(f"is too long for a grid within the limit of {limits.CROSSWORD_SIDE} cells a side", name)
    text = unicodedata.normalize("NFC", text)
    if " " not in text:
        return _read(text, name, keep_accents)
    return _read_with_spaces(text, name, keep_accents)


def _read(text: str, name: str, keep_accents: Accents) -> Document:
    titles, size, rows = _find_rows(text, name)
    draft = Draft(len(rows[0][1]), len(rows), name, keep_accents)
    if titles:
        draft.skip("its title line")
    blocks = BLOCKS if any(BLOCK in cells for _, cells in rows) else BLOCKS + STAR
    symbols = frozenset(OPENS + blocks)
    for y, (number, cells) in enumerate(rows):
        for x, token in enumerate(cells):
            if token in symbols:
                draft.cells[y * draft.width + x] = BLOCK if token in blocks else OPEN
            else:
                draft.write(y * draft.width + x, _answer(token, name, number, x + 1))
    return draft.finish(course=_is_course(rows, size, name))


def _answer(token: str, name: str, line: int, column: int) -> str:
    if len(token) == 1 and is_letter(token):
        return token
    if len(token) > 2 and token[0] == "[" and token[-1] == "]":
        return token[1:-1]
    if len(token) > 1 and token.isalpha():
        raise InputError(f"{quoted(token)} is in one cell; a rebus goes in brackets", name, line, column)
    hint = "use . or + for an open cell, # or - for a block, and brackets for a rebus"
    raise InputError(f"{f'unknown symbol {quoted(token)}' if token else 'an empty cell'}; {hint}", name, line, column)


def _is_course(rows: list[Row], size: tuple[int, ...], name: str) -> bool:
    symbols = {token for _, cells in rows for token in cells} & _SYMBOLS
    if "-" in symbols and (others := symbols - _COURSE_SYMBOLS):
        # Some programs write `-` for an open cell and `.` for a block: the very opposite.
        number, cells = next(row for row in rows if "-" in row[1])
        cause = f'"-" and "{min(others)}" are in one grid, so it is unclear which are blocks; use + and -, or . and #'
        raise InputError(cause, name, number, cells.index("-") + 1)
    return symbols <= _COURSE_SYMBOLS if symbols else len(size) == 1


def _find_rows(text: str, name: str) -> tuple[int, tuple[int, ...], list[Row]]:
    """Returns the number of titles, the numbers on any size line, and the rows, which make a rectangle."""
    lines = _without_score([line for line in filled_lines(text) if _has_content(line)], name)
    if not lines:
        raise InputError("has no grid", name)
    titles = count_titles(lines, partial(_fit, lines), name)
    lines = lines[titles:]
    size_line, size = lines[0], _size(lines[0])
    lines = lines[bool(size) :]
    if not lines:
        raise InputError("has a size but no rows", name, size_line.number)
    if _has_blank_cells(lines):
        lines = _blanks_made_open(text, lines, size_line.number if size else 0, name)
    rows = _split(lines)
    require_size(len(rows[0][1]), len(rows), name)
    if size:
        _require_stated_size(size, rows, name, size_line.number)
    else:
        require_even_spacing(lines, name)
    require_rectangle(lines, [len(cells) for _, cells in rows], name)
    return titles, size, rows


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


def _fit(lines: list[Line], line: Line) -> Fit:
    if _size(line):
        return Fit.DATA
    words = line.text.split()
    is_comment = words[0] == "#" and sum(len(word) > 1 and word.isalpha() for word in words) > 1
    if is_comment or ("[" not in line.text and sum(map(str.isdigit, line.text)) >= _DIGITS_IN_A_YEAR):
        return Fit.NOT_DATA  # A cell with a digit, or with several letters, would be in brackets.
    size_line = next(filter(_size, lines[:-1][:HEAD_LINES]), None)
    if size_line is None:
        is_as_wide = len(line.text) == len(lines[-1].text)  # Stars also go round a title.
        return grid_row_fit(line, lines[-1], OPENS + BLOCKS + STAR * is_as_wide)
    # No row stands above a size line, so there a line with a word in it is a title, whatever its width.
    return Fit.DATA if grid_row_fit(line, Line(0, "."), OPENS + BLOCKS) is Fit.DATA else Fit.NOT_DATA


def _tokens(text: str) -> list[str]:
    return re.findall(r"\[[^][]*]|.", text) if "[" in text else list(text)


def _split(lines: list[Line]) -> list[Row]:
    """Empty columns on either side are a spreadsheet's padding."""
    fields = [fields_of(line.text) for line in lines]
    margin = min(next((x for x, cell in enumerate(row) if cell), 0) for row in fields)
    rows = []
    for line, row in zip(lines, fields, strict=True):
        filled = [x for x, cell in enumerate(row) if cell]
        cells = _tokens(row[filled[0]]) if len(filled) == 1 else row[margin : max(filled, default=0) + 1]
        rows.append((line.number, cells))
    return rows


def _has_blank_cells(lines: list[Line]) -> bool:
    """Whether this is a spreadsheet's grid in which an open cell is simply left empty."""
    rows = [fields_of(line.text) for line in lines]
    cells = {cell for row in rows for cell in row}
    if "" not in cells or any(cell in OPENS or len(_tokens(cell)) > 1 for cell in cells - {""}):
        return False
    columns = [tuple(x for x, cell in enumerate(row) if cell) for row in rows]
    is_solid = len(set(columns)) == 1 and columns[0] == tuple(range(columns[0][0], columns[0][-1] + 1))
    return len(set(map(len, rows))) == 1 and not (is_solid and cells - {"", STAR, *BLOCKS})


def _blanks_made_open(text: str, lines: list[Line], after: int, name: str) -> list[Line]:
    """Writes each empty cell as open. An empty row of such a grid is a row too, so none is dropped."""
    width = len(fields_of(lines[0].text))
    open_cell = "+" if any("-" in line.text for line in lines) else "."
    numbers = {line.number for line in lines}
    rows = []
    for number, raw in enumerate(as_typed(text).split("\n"), 1):
        cells = fields_of(raw.strip(" \r"))
        if number in numbers or (number > after and len(cells) == width and not any(cells)):
            rows.append(Line(number, " ".join(cell or open_cell for cell in cells)))
    warn(f"read its empty cells as open, in a grid {width} wide and {len(rows)} high", name)
    return rows


def _require_stated_size(size: tuple[int, ...], rows: list[Row], name: str, line: int) -> None:
    height, width = size[0], size[-1]
    if len(rows) == width and len(rows[0][1]) == height:  # Given as width and height.
        height, width = width, height
    if len(rows) != height:
        raise InputError(f"this line promises {counted(height, 'row')}, but the grid has {len(rows)}", name, line)
    for number, cells in rows:
        require_width(len(cells), width, f"line {line} promises", name, number)


def _read_with_spaces(text: str, name: str, keep_accents: Accents) -> Document:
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
            return _read(text, name, keep_accents)
        except InputError as error:
            if not is_rectangle:
                raise _with_hint(error, lines) from None
    if has_opens == has_blocks:
        line = first + next(y for y, row in enumerate(rows, 1) if " " in row)
        raise InputError(f"a space seems to be a cell, and may be open or a block; {_SPACE_ADVICE}", name, line)
    sign = ("-" if "+" in signs else "#") if has_opens else ("+" if "-" in signs else ".")
    document = _read("\n".join(lines[:first] + [row.replace(" ", sign) for row in rows]), name, keep_accents)
    warn(f"read each space as {'a block' if has_opens else 'an open cell'}", name)
    return document


def _first_row(lines: list[str]) -> int:
    """Finds where the grid starts: it is the last lines that are of one length and hold only cells."""
    first, signs = len(lines), set(f" {OPENS}{BLOCKS}{STAR}")
    while first and len(lines[first - 1]) == len(lines[-1]) and all(map(str.isalpha, set(lines[first - 1]) - signs)):
        first -= 1
    return first


def _with_hint(error: InputError, lines: list[str]) -> InputError:
    """Adds advice if spaces look like cells. They cannot be counted once an editor has cut them off the rows' ends."""
    rows = [line for line in lines if line.strip() and not re.search(r"[0-9,;:\t]|\w{3} \w|\w \w{3}", line)]
    is_uneven = len({len(row) - len(row.lstrip()) for row in rows}) > 1
    has_gaps = any(re.search(r"\S\S +\S|\S +\S\S|\S  +\S", row) for row in rows)
    has_blank_rows = "blank line" in error.cause and any(line.isspace() for line in lines)
    if not (is_uneven or has_gaps or has_blank_rows) or "limit" in error.cause:
        return error
    return InputError(f"{error.cause}; if a space is a cell, {_SPACE_ADVICE}", error.source, error.line, error.column)


def grid_text(grid: Grid) -> str:
    """Writes the rows in upper case, in the grid's own symbols. Bars are left out, and a void is a block."""
    open_cell, block = "+-" if grid.course else ".#"
    symbols = {OPEN: open_cell, BLOCK: block, VOID: block}
    tokens = [symbols.get(text) or (_token(text) if can_spell(text) else open_cell) for text in grid.cells]
    return "".join("".join(row) + "\n" for row in in_rows(tokens, grid.width))


def board_text(grid: Grid) -> str:
    """Writes `grid_text`, under the line with its size that a course board starts with."""
    return (f"{grid.height}\n" if grid.course and grid.width == grid.height else "") + grid_text(grid)


def can_spell(text: str) -> bool:
    return _RESERVED.isdisjoint(text)


def _token(text: str) -> str:
    return upper(text) if len(text) == 1 and text.isalpha() else f"[{upper(text)}]"
