"""Finds the puzzles in a text file: grids and URLs, among titles, comments and blank lines."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle, ParsedPuzzle
from puzzlecli.kakuro.formats.grids import has_whites, read_grid, row_fit
from puzzlecli.kakuro.formats.url import is_url, read_url
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import Line, filled_lines
from puzzlecli.text.titles import MOST_TITLES, Fit, count_titles, note_title

LONGEST_LINE = 200_000  # A URL of the largest grid is under half of this.
_SIZE = re.compile(r"""[\s,;"']*([0-9]{1,9})["']?[\s,;xX×]+["']?([0-9]{1,9})[\s,;"']*""")
_LABEL = re.compile(r"# (name|difficulty): (.*)")


class _PuzzleLines:
    """The lines of one puzzle, as they are gathered."""

    def __init__(self) -> None:
        self.labels: dict[str, str] = {}
        self.titles: list[Line] = []  # The lines above the rows, which `count_titles` has yet to accept.
        self.size: tuple[int, int] | None = None
        self.start = 0  # The number of the line with the size or the URL. No row can come before that.
        self.rows: list[Line] = []

    def takes(self, line: Line) -> bool:
        """Whether a line that comes after some rows is one more. A new grid starts with its row of clues."""
        gap = line.number - self.rows[-1].number
        if is_url(line.text) or (_SIZE.fullmatch(line.text) and not _is_row(line)):  # `,7 0` is a row.
            return False
        if gap == 1 or has_whites(line.text):
            return gap == 1 or _is_row(line)
        return _is_row(line) and len(self.rows) > 1 and gap == self.rows[1].number - self.rows[0].number

    def parsed(self, source: str, url: Line | None = None) -> ParsedPuzzle:
        name = self.labels.get("name")
        try:
            self._skip_titles(source, url)
            puzzle = read_url(url.text) if url else read_grid(self.rows, self.size, source)
        except InputError as error:
            return BadPuzzle(InputError(error.cause, source, url.number) if url else error, name)
        return puzzle._replace(name=name, difficulty=self.labels.get("difficulty"))

    def _skip_titles(self, source: str, url: Line | None) -> None:
        """Note each title, or raise `InputError` at one that may be a mistyped row."""
        if self.titles:
            start, data = (url.number, [url]) if url else (self.start, self.rows[:2])
            count_titles(
                self.titles + data, lambda line: Fit.NOT_DATA if line.number < start else row_fit(line), source
            )

    def add(self, line: Line, source: str) -> None:
        if not self.rows and (size := _SIZE.fullmatch(line.text)):
            self.size, self.start = (int(size[1]), int(size[2])), line.number
        elif self.rows or _is_row(line):
            self.rows.append(line)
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
        return InputError(f"{quoted(text)} is not JSON, a row of a Kakuro grid or a puzz.link URL", source, number)


def read_text_puzzles(pieces: Iterable[str], source: str) -> Iterator[ParsedPuzzle]:
    grid, found = _PuzzleLines(), False
    labels: dict[str, str] = {}
    for line in _lines(pieces, source):
        if line.text.lstrip("\t,;\"'").startswith("#"):
            labels.update([(label[1], label[2])] if (label := _LABEL.fullmatch(line.text)) else [])
            continue
        if grid.rows and not grid.takes(line):
            yield grid.parsed(source)
            grid, found = _PuzzleLines(), True
        grid.labels.update(labels)
        labels.clear()
        if is_url(line.text):
            yield grid.parsed(source, line)
            grid, found = _PuzzleLines(), True
        else:
            grid.add(line, source)
    if grid.rows:
        yield grid.parsed(source)
    elif found and grid.size is None:
        for line in grid.titles:
            note_title(line, source)
    else:
        raise grid.no_puzzle(source) if grid.titles or not grid.size else InputError("a size has no grid", source)


def _is_row(line: Line) -> bool:
    return row_fit(line) is Fit.DATA


def _lines(pieces: Iterable[str], source: str) -> Iterator[Line]:
    before = 0
    for piece in pieces:
        for number, text in filled_lines(piece):
            if len(text) > LONGEST_LINE:
                raise InputError("the line is too long to be a row or a URL", source, before + number)
            yield Line(before + number, text)
        before += piece.count("\n")
