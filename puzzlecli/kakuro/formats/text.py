"""Finds the puzzles in a text file: grids, URLs and pzprv3 files, among titles, comments and blank lines."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle, ParsedPuzzle, Skipped
from puzzlecli.kakuro.formats.grids import has_whites, is_hash_row, read_grid, row_fit, rows_of_hashes
from puzzlecli.kakuro.formats.pzprv3 import Pzprv3Lines, starts_pzprv3
from puzzlecli.kakuro.formats.url import is_url, read_url
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, filled_lines
from puzzlecli.text.titles import MOST_TITLES, Fit, count_titles, note_title

LONGEST_LINE = 200_000  # A URL of the largest grid is under half of this.
_SIZE = re.compile(r"""[\s,;"']*([0-9]{1,9})["']?[\s,;xX×]+["']?([0-9]{1,9})[\s,;"']*""")
_RULE = re.compile(r"(?=.*[-=]{3})[\s|+:=-]+")  # Between the rows of a table.
_LABEL = re.compile(r"# (name|difficulty): (.*)")


class _PuzzleLines:
    """The lines of one puzzle, as they are gathered."""

    def __init__(self, skipped: Skipped) -> None:
        self._skipped = skipped
        self.labels: dict[str, str] = {}
        self.titles: list[Line] = []  # The lines above the rows, which `count_titles` has yet to accept.
        self.size: tuple[int, int] | None = None
        self.start = 0  # The number of the line with the size or the URL. No row can come before that.
        self.rows: list[Line] = []
        self.rules = 0  # How many lines of dashes have come since the last row.
        self._hashes: list[Line] = []  # Lines of nothing but `#`, which are rows only if a grid of them follows.
        self._spacing = 0  # The gap between the first two rows.

    def _gap(self, line: Line) -> int:
        return line.number - self.rows[-1].number - self.rules

    def is_comment(self, line: Line) -> bool:
        """Whether the line is a comment, and not a row that starts with `#` for a block."""
        if not line.text.lstrip("\t,;\"'").startswith("#"):
            return False
        goes_on = self.rows and self.takes(line) and is_hash_row(line, self.rows[0])
        starts = (not self.rows or self._gap(line) > 1) and is_hash_row(line, None)
        if not (goes_on or starts or self.rows or line.text.strip("#\t,;| ")):
            self._hashes = [*self._hashes[-limits.KAKURO_SIDE :], line]
        return not (goes_on or starts)

    def takes(self, line: Line) -> bool:
        """Whether a line that comes after some rows is one more. A new grid starts with its row of clues."""
        gap = self._gap(line)
        if is_url(line.text) or (_SIZE.fullmatch(line.text) and not _is_row(line)):  # `,7 0` is a row.
            return False
        if gap == 1 or has_whites(line.text):
            return gap == 1 or _is_row(line)
        return _is_row(line) and gap == self._spacing

    def parsed(self, source: str, first: Line | None = None, saved: Pzprv3Lines | None = None) -> ParsedPuzzle:
        """Reads the rows' puzzle or, with `first`, that of this URL or of the pzprv3 file that starts there."""
        name = self.labels.get("name")
        try:
            self._skip_titles(source, first)
            puzzle = (
                saved.puzzle() if saved else read_url(first.text) if first else read_grid(self.rows, self.size, source)
            )
        except InputError as error:
            return BadPuzzle(InputError(error.cause, source, first.number) if first and not saved else error, name)
        return puzzle._replace(name=name, difficulty=self.labels.get("difficulty"))

    def _skip_titles(self, source: str, first: Line | None) -> None:
        """Note each title, or raise `InputError` at one that may be a mistyped row."""
        if self.titles:
            self._skipped.add(f"the title on line {self.titles[0].number}")
            start, data = (first.number, [first]) if first else (self.start, self.rows[:2])
            count_titles(
                self.titles + data, lambda line: Fit.NOT_DATA if line.number < start else row_fit(line), source
            )

    def add(self, line: Line, source: str) -> None:
        if not self.rows and (size := _SIZE.fullmatch(line.text)):
            self.size, self.start = (int(size[1]), int(size[2])), line.number
        elif self.rows or _is_row(line):
            if not self.rows and line.text.startswith("#"):
                self.rows = rows_of_hashes(self._hashes, line)
            self._spacing = self._gap(line) if len(self.rows) == 1 else self._spacing
            self.rows.append(line)
            self.rules = 0
        else:
            self.titles.append(line)
        if len(self.rows) > limits.KAKURO_SIDE + 1:
            raise InputError(f"a grid may have at most {limits.KAKURO_SIDE} rows below its clues", source, line.number)
        if len(self.titles) > MOST_TITLES:
            raise self.no_puzzle(source)

    def no_puzzle(self, source: str) -> InputError:
        if not self.titles:
            return InputError("holds no puzzle", source)
        number, text = self.titles[0]
        return InputError(
            f"{quoted(text)} is not JSON, a row of a Kakuro grid, or a puzz.link URL or file", source, number
        )


def read_text_puzzles(pieces: Iterable[str], source: str, skipped: Skipped) -> Iterator[ParsedPuzzle]:
    grid, found = _PuzzleLines(skipped), False
    labels: dict[str, str] = {}
    for line, saved in _lines_and_pzprv3(_lines(pieces, source), source, skipped):
        if _RULE.fullmatch(line.text):
            grid.rules += 1
            continue
        if grid.is_comment(line):
            label = _LABEL.fullmatch(line.text)
            if not label or label[1] in labels:
                skipped.add(f"the comment on line {line.number}")
            labels.update([(label[1], label[2])] if label else [])
            continue
        if grid.rows and (saved or not grid.takes(line)):
            yield grid.parsed(source)
            grid, found = _PuzzleLines(skipped), True
        if labels.keys() & grid.labels.keys():
            skipped.add(f"a label above line {line.number}")
        grid.labels.update(labels)
        labels.clear()
        if saved or is_url(line.text):
            yield grid.parsed(source, line, saved)
            grid, found = _PuzzleLines(skipped), True
        else:
            grid.add(line, source)
    if labels or (grid.titles and not grid.rows):
        skipped.add("the text after the last puzzle")
    if grid.rows:
        yield grid.parsed(source)
    elif found and grid.size is None:
        for line in grid.titles:
            note_title(line, source)
    else:
        raise grid.no_puzzle(source) if grid.titles or not grid.size else InputError("a size has no grid", source)


def _lines_and_pzprv3(
    lines: Iterator[Line], source: str, skipped: Skipped
) -> Iterator[tuple[Line, Pzprv3Lines | None]]:
    """Yields each line. For a pzprv3 file it yields only the first, with the whole file beside it."""
    line = next(lines, None)
    while line is not None:
        first, saved = line, Pzprv3Lines(line, source, skipped) if starts_pzprv3(line.text) else None
        if saved is None:
            yield first, None
        line = next((line for line in lines if saved is None or not saved.takes(line)), None)
        if saved is not None:
            yield first, saved


def _is_row(line: Line) -> bool:
    return row_fit(line) is Fit.DATA


def _lines(pieces: Iterable[str], source: str) -> Iterator[Line]:
    before = 0
    for piece in pieces:
        for number, text in filled_lines(piece):
            if len(text) > LONGEST_LINE:
                raise InputError("the line is too long to be a row or a URL", source, before + number)
            if text.strip("| \t"):  # A table's empty row is a blank line.
                yield Line(before + number, text)
        before += piece.count("\n")
