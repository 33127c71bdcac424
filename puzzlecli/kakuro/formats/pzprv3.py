"""Reads the file that puzz.link saves.

After `pzprv3` and `kakuro` come the rows and the columns, a line each. Then the clues, with the top row and left column
as single totals, `across,down` for an inner block and `.` for a white cell. Then the player's digits, without that
row and column. The author and the history of moves may follow.
"""

from __future__ import annotations

import re

from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import Skipped
from puzzlecli.kakuro.formats.squares import Clue, Square, located_puzzle
from puzzlecli.kakuro.model import Puzzle, PuzzleDraft
from puzzlecli.text.printable import counted, quoted
from puzzlecli.text.rows import Line, unquoted

HEADER_LINES = 4
_START = re.compile(r"""[\s"']*pzprv3(\.[0-9]+)?[\s"',;]*""", re.IGNORECASE)
_TRAILER = re.compile(r"\s*(info:|history:|TrialData)", re.IGNORECASE)
_TOTAL = r"(-1|[0-9]{1,4})"  # No total is written 0, or -1 in later versions.
_ENTRY = re.compile(r"([1-9.]|[-+=%0])(\[[0-9,]*])?")  # A digit, none, or a tint; then pencil marks.


def starts_pzprv3(text: str) -> bool:
    return bool(_START.fullmatch(text))


class Pzprv3Lines:
    """The lines of one such file, as they are gathered."""

    def __init__(self, first: Line, source: str, skipped: Skipped) -> None:
        self._lines, self._source, self._skipped = [first], source, skipped
        self._size = (0, 0)
        self._is_in_trailer = False

    def takes(self, line: Line) -> bool:
        """Add the line, unless it starts something else. A faulty header raises `InputError`."""
        if starts_pzprv3(line.text):
            return False
        if self._is_in_trailer or _TRAILER.match(line.text):
            self._is_in_trailer = True
            self._skipped.add(f"the notes and history from line {line.number}")
            return True
        if len(self._lines) > HEADER_LINES + 2 * self._size[0]:
            return False
        self._lines.append(line)
        if len(self._lines) == HEADER_LINES:
            self._size = self._read_header()
        return True

    def _read_header(self) -> tuple[int, int]:
        kind, *sides = (Line(number, text.strip(" \t,;\"'")) for number, text in self._lines[1:])
        if kind.text.lower() != "kakuro":
            raise InputError(f"this pzprv3 file holds {quoted(kind.text)}, not kakuro", self._source, kind.number)
        for side, noun in zip(sides, ("rows", "columns"), strict=True):
            if not re.fullmatch("[0-9]{1,9}", side.text):
                raise InputError(f"{quoted(side.text)} is not a number of {noun}", self._source, side.number)
        try:
            draft = PuzzleDraft(int(sides[1].text), int(sides[0].text))
        except InputError as error:
            raise InputError(error.cause, self._source, sides[0].number) from None
        return draft.height, draft.width

    def puzzle(self) -> Puzzle:
        """The player's digits become given ones."""
        (height, width), body = self._size, self._lines[HEADER_LINES:]
        if not height or len(body) not in (height + 1, 2 * height + 1):
            raise InputError("the pzprv3 file ends too soon", self._source, self._lines[-1].number)
        clues, entries = body[: height + 1], body[height + 1 :]
        table = [
            [self._square(cell, row, column, line) for column, cell in enumerate(self._cells(line, width + 1))]
            for row, line in enumerate(clues)
        ]
        for squares, line in zip(table[1:], entries, strict=False):
            for column, cell in enumerate(self._cells(line, width), 1):
                if not (entry := _ENTRY.fullmatch(cell)):
                    raise InputError(f'cell {column}: {quoted(cell)} is not a digit or "."', self._source, line.number)
                if "1" <= entry[1] <= "9" and not isinstance(squares[column], Clue):
                    squares[column] = int(entry[1])
                if entry[2] or entry[1] in "-+=%":
                    self._skipped.add(f"the pencil marks on line {line.number}")
        return located_puzzle(table, [line.number for line in clues], self._source)

    def _cells(self, line: Line, count: int) -> list[str]:
        cells = [unquoted(cell) for cell in line.text.replace(";", " ").split()]
        if len(cells) != count:
            cause = f"this row has {counted(len(cells), 'cell')}, but the size calls for {count}"
            raise InputError(cause, self._source, line.number)
        return cells

    def _square(self, cell: str, row: int, column: int, line: Line) -> Square:
        if cell == ".":
            return 0 if row and column else Clue()
        if not (clue := re.fullmatch(f"{_TOTAL},{_TOTAL}" if row and column else _TOTAL, cell)):
            wanted = '"across,down" or "."' if row and column else "a total"
            raise InputError(f"cell {column + 1}: {quoted(cell)} is not {wanted}", self._source, line.number)
        totals = [max(int(total), 0) for total in clue.groups()]
        return Clue(down=totals[-1] if column else 0, across=totals[0] if row else 0)
