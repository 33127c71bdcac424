"""Streams the words and clues of a table: a teacher's list, a spreadsheet's export, or millions of rows."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.clue.headings import line_fit, starts_with_header, title_in
from puzzlecli.crossword.clue.line_layouts import (
    BULLET,
    DELIMITERS,
    NUMBER,
    Columns,
    Hyphenated,
    LineLayout,
    Separated,
    Spaced,
    cells_of,
    column_layout,
    has_clues_first,
    header_layout,
    is_punctuation,
    mostly,
    separator_of,
    spaced_layout,
    usual_separator,
)
from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import quoted, squeezed
from puzzlecli.text.rows import FENCE, SEPARATOR_LINE, Line, unquoted
from puzzlecli.text.titles import MOST_TITLES, count_titles, note_title

VOTING_LINES = 200
MOST_LINE_CHARACTERS = 20 * limits.CLUE_CHARACTERS
MOST_CELL_LINES = 20  # A quote that is open for longer is only a stray one.
PARTS_OF_SPEECH = "(?:n|v|adj|adv|interj|prep|pron|conj)"  # As Scrabble's lists name them.

_OFFICE_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".pages", ".rtf", ".pdf")
_NO_CONTENT = re.compile(rf'[\s,;|"\-=_*+:]*|\s*{FENCE}|{SEPARATOR_LINE}')
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*$')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*"(?:[,;\t]|$)')
_NUMBERS = r'[\s,;|":=-]*[$£€]?\d[\d\s,;|".%$£€-]*'
_TOTAL = re.compile(rf'(?i)[\s,;|"]*(?:grand |sub-?)?totals?(?: words| points)?{_NUMBERS}(?:words\W*)?')
_SPACES = str.maketrans({"\u00a0": " ", "\u3000": " ", "\u200b": None, "\u00ad": None})


class ClueRow(NamedTuple):
    line: int
    word: str  # As it was written.
    clue: str


class Table:
    """`pieces` hold whole lines. Only the first lines are kept, so `rows` can be gone through once."""

    def __init__(self, pieces: Iterable[str], name: str) -> None:
        self.name, self.title = name, ""
        self._layout: LineLayout | None = None  # None for bare words.
        self._is_numbered = False
        self._lines = _numbered_lines(pieces)
        self._head = list(islice(self._tidied(self._lines), VOTING_LINES))
        if 1 < len(self._head) < VOTING_LINES and self._skips_as_total(self._head[-1]):
            self._head.pop()
        if not self._take_header():
            self._head = list(self._joined(iter(self._head)))
            self._vote()

    @property
    def is_xd(self) -> bool:
        return isinstance(self._layout, Columns) and self._layout.is_xd

    @property
    def is_scored(self) -> bool:
        """Whether a number follows most words, as in a scored word list."""
        texts = [self._split(line.text)[1] for line in self._head]
        return mostly(texts, lambda text: re.match(r"-?\d+(\.\d+)?($|[;\t,])", text))

    @property
    def is_scrabbles(self) -> bool:
        """Whether it has the notes of Scrabble's lists, such as `[n -S]`. Elsewhere `[n]` is the clue's own."""
        texts = [line.text for line in self._head]
        is_inflected = any(re.search(rf"\[{PARTS_OF_SPEECH} [-A-Z]+[], ]", text) for text in texts)
        return is_inflected or mostly(texts, lambda text: re.match(rf"[A-Z]+[ \t].*\[{PARTS_OF_SPEECH}]", text))

    def rows(self, wanted: Container[str] | None = None) -> Iterator[ClueRow]:
        """Given the lower-case words that are `wanted`, most other rows are passed over without being parsed."""
        rest = self._lines if wanted is None else self._prefiltered(wanted)
        lines, is_scored = chain(self._head, self._tidied(rest)), self.is_scored
        for number, text in lines if self.is_xd else self._joined(lines):
            if text.startswith("#") and not text[1:2].isalnum():
                warn(f"skipped {quoted(text)} as a comment", self.name, number)
            elif is_scored or not self._skips_as_total(Line(number, text)):  # `total;50` is a word and its score.
                word, clue = self._split(text)
                yield ClueRow(number, " ".join(word.split()), squeezed(clue))

    def _skips_as_total(self, line: Line) -> bool:
        """A spreadsheet's total has only numbers beside it, where the word TOTAL would have a clue."""
        if is_total := bool(_TOTAL.fullmatch(line.text)):
            warn(f"skipped {quoted(line.text)} as a total", self.name, line.number)
        return is_total

    def _prefiltered(self, wanted: Container[str]) -> Iterator[tuple[int, str]]:
        layout = self._layout
        if isinstance(layout, Columns):
            delimiter, column = layout.delimiter, layout.word
        elif isinstance(layout, Separated) and layout.usual in DELIMITERS and not layout.is_clue_first:
            delimiter, column = layout.usual, 0
        else:
            yield from self._lines
            return
        is_xd = self.is_xd
        for line in self._lines:
            cells = line[1].split(delimiter, column + 1)
            word = cells[column] if len(cells) > column + 1 else ""
            is_unwanted = word.isalpha() and word.isascii() and word.lower() not in wanted
            # An odd quote may open or close a cell of several lines, and any quote may hide a delimiter.
            if not is_unwanted or (not is_xd and '"' in line[1] and (column or line[1].count('"') % 2)):
                yield line

    def _tidied(self, lines: Iterator[tuple[int, str]]) -> Iterator[Line]:
        for number, text in lines:
            if not _NO_CONTENT.fullmatch(text) or text.count('"') == 1:
                if len(text) > MOST_LINE_CHARACTERS:
                    warn(f"read only the first {MOST_LINE_CHARACTERS:,} characters of the line", self.name, number)
                    text = text[:MOST_LINE_CHARACTERS]
                text = (text if text.isascii() else text.translate(_SPACES)).strip(" ")
                text = re.sub(" {3,}", "  ", text) if "   " in text else text  # Long gaps would slow the patterns.
                yield Line(number, text[1:-1].strip(" ") if text.startswith("|") and text.endswith("|") else text)

    def _joined(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Joins the lines of each quoted cell that spans several."""
        held: list[Line] = []
        while line := held.pop(0) if held else next(lines, None):
            if line.text.count('"') % 2 and _OPEN_QUOTE.search(line.text):
                held += islice(lines, MOST_CELL_LINES - len(held))
                end = next((index for index, other in enumerate(held) if other.text.count('"') % 2), None)
                if end is not None and _CLOSING_QUOTE.match(held[end].text):
                    line = Line(line.number, " ".join(part.text for part in [line, *held[: end + 1]]))
                    del held[: end + 1]
            yield line

    def _split(self, text: str) -> tuple[str, str]:
        layout = self._layout
        if not isinstance(layout, Columns):
            text = self._unnumbered(text)
        return layout.split(text) if layout and text else (unquoted(text), "")

    def _unnumbered(self, text: str) -> str:
        found = (self._is_numbered and NUMBER.match(text)) or BULLET.match(text)
        return (text[found.end() :] if found else text).lstrip(DELIMITERS + " ")

    def _take_header(self) -> bool:
        """Use a header that names the columns. Whatever is above it is a title."""
        for index, line in enumerate(self._head[: MOST_TITLES + 1]):
            above = [other.text.strip(DELIMITERS) for other in self._head[:index]]
            if (layout := header_layout(line.text)) and not (index > 1 and mostly(above, separator_of)):
                for title in self._head[:index]:
                    note_title(title, self.name)
                self.title = title_in(self._head[:index])
                self._layout, self._head = layout, self._head[index + 1 :]
                self._is_numbered = bool(self._head) and all(NUMBER.match(other.text) for other in self._head)
                return True
        return False

    def _vote(self) -> None:
        lines = [line.text for line in self._head if not line.text.startswith("# ")]
        voters = lines[1:] if len(lines) > 3 else lines  # The first may be a title.
        self._is_numbered = mostly(voters, NUMBER.match)
        texts = [text for text in map(self._unnumbered, voters) if text]
        if not texts:
            return
        separator = usual_separator(texts)
        if self._take_run_of_words(texts, separator) or self._take_alternate_lines():
            return
        spaced = spaced_layout(texts)
        if separator is not None and not (spaced and is_punctuation(separator, texts, spaced)):
            self._layout = self._separated(voters, texts, separator)
        else:
            self._layout = Hyphenated() if mostly(texts, Hyphenated.fits) else spaced
        titles = count_titles(self._head, lambda line: line_fit(line, self._head, self._layout, self._split), self.name)
        self.title, self._head = title_in(self._head[:titles]), self._head[titles:]
        if starts_with_header(self._head, self._split):
            header = self._head.pop(0)
            warn(f"skipped {quoted(header.text)} as a header", self.name, header.number)
        if isinstance(self._layout, Spaced):
            advice = "if a line is one phrase, end it with a comma"
            warn(f"read each line as a word and then its clue; {advice}", self.name)
        elif self._layout is None and mostly(texts, lambda text: " " in text):
            warn("read each line as one phrase; if it has a clue, put a comma after the word", self.name)

    def _separated(self, lines: list[str], texts: list[str], separator: str) -> LineLayout:
        if separator in DELIMITERS and (columns := column_layout(lines, separator)):
            if columns.clue is not None and columns.width > 2 and not columns.is_xd:
                warn(f"read column {columns.word + 1} as words, and column {columns.clue + 1} as clues", self.name)
            return columns
        if has_clues_first(texts, separator):
            warn("read each line as a clue and then its word; a header such as word,clue sets the order", self.name)
            return Separated(separator, is_clue_first=True)
        return Separated(separator)

    def _take_run_of_words(self, texts: list[str], separator: str | None) -> bool:
        """Reads the table as bare words, several to a line as in `cat, dog, bird`, if it looks so."""
        if separator is None and (len(texts) > 1 or len(texts[0].split()) < 3):
            return False
        if separator is not None and separator not in DELIMITERS:
            return False

        def words_in(text: str) -> list[str]:
            cells = cells_of(text, separator) if separator else text.split()
            return [cell.strip() for cell in cells if cell.strip()]

        rows = [words_in(text) for text in texts]
        cells = [cell for row in rows for cell in row]
        is_table = len(rows) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) < 5
        if is_table or any(len(row) < 3 for row in rows[:-1] or rows) or any(map(str.isdigit, cells)):
            return False
        if separator and any(
            0 < text.count(f"{separator} ") < text.rstrip(separator).count(separator) for text in texts
        ):
            return False  # As in `cat,small, furry`: the first comma is a spreadsheet's, and the next a clue's.
        if any(len(cell.split()) > 3 for cell in cells) or not mostly(cells, lambda cell: " " not in cell):
            return False
        warn("read each line as several words, without clues", self.name)
        self._head = [Line(number, word) for number, text in self._head for word in words_in(self._unnumbered(text))]
        self._lines = (Line(number, word) for number, text in self._lines for word in words_in(text))
        return True

    def _take_alternate_lines(self) -> bool:
        """Reads the table as each word on a line of its own and its clue on the next, if it looks so."""
        start = len(self._head) % 2  # An odd line is a title.
        words, clues = self._head[start::2], self._head[start + 1 :: 2]
        lengths = [
            (len(self._unnumbered(word.text).split()), len(clue.text.split()))
            for word, clue in zip(words, clues, strict=True)
        ]
        if len(lengths) < 2 or any(separator_of(word.text) for word in words) or max(lengths)[0] > 4:
            return False
        if all(separator_of(clue.text) and " " not in Separated(",").split(clue.text)[0] for clue in clues):
            return False  # Each of those lines has a word of its own.
        if any(clue < word for word, clue in lengths) or not mostly(lengths, lambda pair: pair[1] > max(pair[0], 2)):
            return False
        for title in self._head[:start]:
            note_title(title, self.name)
        self.title = title_in(self._head[:start])
        warn("read every second line as the clue for the word above it", self.name)
        lines = chain(self._head[start:], self._tidied(self._lines))
        self._lines = ((word.number, f"{word.text}\t{next(lines, Line(0, '')).text}") for word in lines)
        self._layout, self._head = Separated("\t"), []
        return True


def _numbered_lines(pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
    return enumerate(chain.from_iterable(piece.removesuffix("\n").split("\n") for piece in pieces), 1)


def require_text_file(name: str) -> None:
    if name.lower().endswith(_OFFICE_SUFFIXES):
        raise InputError("is not a text file; save it as CSV or as plain text", name)
