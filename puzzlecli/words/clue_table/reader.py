"""Streams the words and clues of a table: a teacher's list, a spreadsheet's export, or millions of rows."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from puzzlecli.errors import InputError, warn
from puzzlecli.text.printable import quoted, squeezed
from puzzlecli.text.rows import Line
from puzzlecli.text.titles import MOST_TITLES, Fit, count_titles, differs_in_case, note_title
from puzzlecli.words.clue_table import headers, layouts
from puzzlecli.words.clue_table.headers import BULLET, NUMBER, SECTION
from puzzlecli.words.clue_table.layouts import BARE, DELIMITERS, Columns, Layout, Reading, Separated, Spaced
from puzzlecli.words.clue_table.lines import Lines, joined, tidied
from puzzlecli.words.clue_table.scoring import ADVICE, NEVER_PROSE, best_layout, mostly

WHOLE_LINES = 1000  # A table of no more lines is scored whole.
SAMPLE_LINES = 100  # Of a longer one.

_NUMBERS = r'[\s,;|":=-]*[$£€]?\d[\d\s,;|".%$£€-]*'
_TOTAL = re.compile(rf'(?i)[\s,;|"]*(?:grand |sub-?)?totals?(?: words| points)?{_NUMBERS}(?:words\W*)?')


class ClueRow(NamedTuple):
    line: int
    word: str  # As it was written.
    clue: str


class Table:
    """`pieces` hold whole lines. Only the first lines are kept, so the rows can be gone through once.

    `phrases` says that answers may be long and need no clue, as in a theme or a word list.
    """

    def __init__(self, pieces: Iterable[str], name: str, *, phrases: bool = False) -> None:
        self.name, self.title, self.header, self._phrases = name, "", "", phrases
        self.layout: Layout = BARE
        self._is_numbered, self._margin = False, ""
        self._rest: Lines = enumerate(chain.from_iterable(text.removesuffix("\n").split("\n") for text in pieces), 1)
        self._head = list(islice(tidied(self._rest, self.name), WHOLE_LINES + 1))
        is_whole = len(self._head) <= WHOLE_LINES
        if is_whole and len(self._head) > 1 and self._skips_as_total(self._head[-1]):
            self._head.pop()
        is_named = self._take_header()
        if not self.is_xd:
            self._head = [Line(*line) for line in joined(iter(self._head), self._rest)]
        sample = self._head if is_whole else self._head[:SAMPLE_LINES]
        voters = [line for line in sample if not (self._is_comment(line.text) or SECTION.fullmatch(line.text))]
        # A first line that may be a title has no vote.
        if len(voters) > 1 and not self.header and not NEVER_PROSE.search(first := voters[0].text.strip(DELIMITERS)):
            is_unlike = headers.is_item(voters[1].text) and not headers.is_item(first)
            voters = voters[1:] if len(voters) > 3 or is_unlike or headers.TITLE_SIGNS.search(first) else voters
        if voters and not isinstance(self.layout, Columns):
            self._is_numbered = mostly(voters, lambda line: NUMBER.match(line.text))
            self._margin = min((re.split(f"[^{DELIMITERS}]", line.text)[0] for line in voters), key=len)
        if not is_named and (voters := [Line(n, item) for n, text in voters if (item := self._unmarked(text))]):
            self._choose(voters)
        self.sample = [self._read(line.text) for line in self._head[:SAMPLE_LINES]]
        self._has_clues = mostly(self.sample, lambda reading: reading.clue, 0.45)
        self._has_items = mostly(self._head[:SAMPLE_LINES], lambda line: headers.is_item(line.text))
        self._words = "".join(reading.word for reading in self.sample if reading.clue or not self._has_clues)

    @property
    def is_xd(self) -> bool:
        return isinstance(self.layout, Columns) and self.layout.is_xd

    @property
    def first_line(self) -> str:
        return self._unmarked(self._head[0].text)

    @property
    def is_scored(self) -> bool:
        """Whether a number follows most words, as in a scored word list."""
        return mostly(self.sample, lambda reading: re.match(r"-?\d+(\.\d+)?($|[;\t,])", reading.clue))

    def rows(self, wanted: Container[str] | None = None) -> Iterator[ClueRow]:
        """Given the lower-case words that are `wanted`, most other rows are passed over without being parsed."""
        head = self._head[:SAMPLE_LINES]
        rest: Lines = chain(self._head[SAMPLE_LINES:], self._rest)
        rest = tidied(rest if wanted is None else self._prefiltered(rest, wanted), self.name)
        return self._rows(chain(head, rest if self.is_xd else joined(rest)), is_strict=wanted is None)

    def words(self) -> Lines:
        """Each row's line and its word, with `;` and its score if it has one. A plain row takes one match."""
        match = re.compile(self._plain_start() + r'(?![ "]*[-+]?\d)').match
        lines = chain(self._head, self._rest if self.is_xd or isinstance(self.layout, Spaced) else joined(self._rest))
        for line in lines:
            if (found := match(line[1])) and line[1] != self.header:
                yield line[0], found[1]
                continue
            for number, word, clue in self._rows(tidied([line], self.name), is_strict=False):
                yield number, f'"{word}";{clue * bool(re.fullmatch(r"[-+0-9.,]+([;,].*)?", clue))}'

    def _rows(self, lines: Iterable[tuple[int, str]], is_strict: bool) -> Iterator[ClueRow]:
        previous = 0
        for number, text in lines:
            is_after_gap, previous = number > previous + 1, number
            if self._is_comment(text):
                if not self._phrases:
                    warn(f"skipped {quoted(text)} as a comment", self.name, number)
            elif text != self.header and not (_TOTAL.fullmatch(text) and self._skips_total_inside(number, text)):
                word, clue, separator = self._read(text)
                if not clue and self._is_heading(text, word, is_after_gap):
                    warn(f"skipped {quoted(text)} as a heading", self.name, number)
                elif is_strict and self._has_clues and not (clue or separator) and self._is_stray(text, word):
                    raise InputError(f"{quoted(text)} does not fit the other lines; {ADVICE}", self.name, number)
                else:
                    yield ClueRow(number, " ".join(word.split()), squeezed(clue))

    def _is_comment(self, text: str) -> bool:
        return text.startswith(("#", '"#')) and (self._phrases or not text.lstrip('"')[1:2].isalnum())

    def _is_heading(self, text: str, word: str, is_after_gap: bool) -> bool:
        """Such as `Across`, among lines that have clues or bullets."""
        if self._has_items and not headers.is_item(text) and not word.islower():
            return True
        is_set_off = is_after_gap and differs_in_case(word, self._words)
        return text.endswith(":") or (self._has_clues and (is_set_off or bool(SECTION.fullmatch(text))))

    def _is_stray(self, text: str, word: str) -> bool:
        """A clue without its word, or the end of one that ran on to another line."""
        if self._has_items and not headers.is_item(text):
            return True
        is_clue_first = isinstance(self.layout, Separated) and self.layout.is_clue_first
        return " " in word and (is_clue_first or (not self._phrases and (word.count(" ") > 3 or word.endswith("."))))

    def _skips_total_inside(self, number: int, text: str) -> bool:
        return not self.is_scored and self._skips_as_total(Line(number, text))  # `total;50` is a word and its score.

    def _skips_as_total(self, line: Line) -> bool:
        """A spreadsheet's total has only numbers beside it, where the word TOTAL would have a clue."""
        if is_total := bool(_TOTAL.fullmatch(line.text)):
            warn(f"skipped {quoted(line.text)} as a total", self.name, line.number)
        return is_total

    def _plain_start(self) -> str:
        """A pattern for the start of an ordinary row, which finds its word many times as fast as the layout does."""
        layout, word = self.layout, r'"?([^\W\d]{2,}(?: [^\W\d]+){0,4})"?'
        mark = re.escape(self._margin) + r"\d+[.)]?[\t,; ]+" * self._has_items
        if isinstance(layout, Columns):
            cell = f'[^{layout.delimiter}"]*[{layout.delimiter}]'
            return f"{'' if self.header else mark}{cell * layout.word}{word}[{layout.delimiter}]"
        if isinstance(layout, Separated) and not layout.is_clue_first:
            return f"{mark}{word}(?:{layouts.SEPARATORS[layout.usual].pattern})(?=.)"
        if layout is layouts.FIXED_WIDTH or layout == Spaced(layouts.capitals_end):
            return mark + "([A-Z]{2,}) (?![A-Z]{2})"
        return "(?!)"

    def _prefiltered(self, lines: Iterable[tuple[int, str]], wanted: Container[str]) -> Lines:
        """Where a delimiter sets the words apart, a split finds them faster still."""
        match, is_xd = re.compile(self._plain_start()).match, self.is_xd
        delimiter = next((each.separator for each in self.sample if each.separator in tuple(DELIMITERS)), "\t")
        rows = [
            (line.text.split(delimiter)[:-1], each.word) for line, each in zip(self._head, self.sample, strict=False)
        ]
        columns = {
            cells.index(word)
            for cells, word in rows
            if word in cells and '"' not in "".join(cells[: cells.index(word)])
        }
        column = columns.pop() if len(columns) == 1 and mostly(rows, lambda row: row[1] in row[0]) else -1
        for line in lines:
            if column < 0:
                word = found[1] if (found := match(line[1])) else ""
            else:
                word = cells[column] if len(cells := line[1].split(delimiter, column + 1)) > column + 1 else ""
            is_unwanted = word.isalpha() and word.isascii() and word.lower() not in wanted
            # An odd quote may open or close a cell of several lines, and any quote may hide a delimiter.
            if not is_unwanted or (not is_xd and '"' in line[1] and (column > 0 or line[1].count('"') % 2)):
                yield line

    def _read(self, text: str) -> Reading:
        layout = BARE if SECTION.fullmatch(text) else self.layout
        reading = layout.read(text if self.header and isinstance(layout, Columns) else self._unmarked(text))
        if reading.word.startswith("**") and reading.word.endswith("**"):  # Markdown's bold type.
            reading = reading._replace(word=reading.word.strip("*"))
        bullet = BULLET.match(reading.word)  # In a cell of its own, or before an answer that comes last.
        return reading._replace(word=reading.word[bullet.end() :]) if bullet else reading

    def _unmarked(self, text: str) -> str:
        text = text.removeprefix(self._margin)
        found = BULLET.match(text) or (self._is_numbered and NUMBER.match(text))
        return text[found.end() :].lstrip(DELIMITERS + " ") if found else text

    def _take_header(self) -> bool:
        """Drops a header and the titles above it. Returns whether it names the columns."""
        for index, line in enumerate(self._head[: MOST_TITLES + 1]):
            above = [text.strip(DELIMITERS) for _, text in self._head[:index] if not self._is_comment(text)]
            named = headers.header_layout(line.text)
            if named and not (len(above) > (named is not True) and mostly(above, layouts.separator_of)):
                self._drop_titles(index, note=True)
                self.header = self._head.pop(0).text
                self.layout = BARE if named is True else named
                return named is not True
        return False

    def _drop_titles(self, count: int, note: bool) -> None:
        for title in self._head[: count * note]:
            note_title(title, self.name)
        self.title, self._head = self.title or headers.title_in(self._head[:count]), self._head[count:]

    def _choose(self, voters: list[Line]) -> None:
        texts = [line.text for line in voters]
        if not (self._phrases or self.header) and (self._take_run_of_words(texts) or self._take_alternate_lines()):
            return
        self.layout = layout = best_layout(voters, self.name, self._phrases)
        if len(texts) > 1 and all(
            re.match(r"(?i)(?:q|a|word|clue|question|answer|term|definition):", t) for t in texts
        ):
            raise InputError(f"its lines begin with labels; {ADVICE}", self.name, voters[0].number)
        if self.header:
            self.header = self.header if not isinstance(layout, Columns) else ""  # Its columns are counted unmarked.
        else:
            self._take_titles()
        if isinstance(layout, Columns) and layout.clue is not None and not layout.is_xd:
            shift = len(self._margin) + self._is_numbered + 1
            warn(f"read column {layout.word + shift} as words, and column {layout.clue + shift} as clues", self.name)
        elif layout in layouts.ANSWER_LAST or (isinstance(layout, Separated) and layout.is_clue_first):
            warn("read each line as a clue and then its word; a header such as word,clue sets the order", self.name)
        elif isinstance(layout, Spaced) and not self._phrases:
            warn("read each line as a word and then its clue; if a line is one phrase, end it with a comma", self.name)
        elif layout is BARE and not self._phrases and mostly(texts, lambda text: " " in text):
            warn("read each line as one phrase; if it has a clue, put a comma after the word", self.name)

    def _take_titles(self) -> None:
        def fit(line: Line) -> Fit:
            below = [text for number, text in self._head[:SAMPLE_LINES] if number > line.number]
            below = [text for text in below if not SECTION.fullmatch(text)] or below
            return headers.title_fit(line, below, self.layout, self._read, self._phrases)

        self._drop_titles(count_titles(self._head, fit, self.name), note=False)
        entries = [self._read(text) for _, text in self._head[:SAMPLE_LINES]]
        if len(entries) > 1 and headers.is_loose_header(entries, self._phrases):
            header = self._head.pop(0)
            warn(f"skipped {quoted(header.text)} as a header", self.name, header.number)

    def _take_run_of_words(self, texts: list[str]) -> bool:
        """Reads the table as bare words, several to a line as in `cat, dog, bird`, if it looks so."""
        separator = layouts.separator_of(texts[0]) or ""
        if separator not in DELIMITERS or (not separator and len(texts) > 1):
            return False

        def words_in(text: str) -> list[str]:
            return [*filter(None, map(str.strip, layouts.cells_of(text, separator) if separator else text.split()))]

        rows = [words_in(text) for text in texts]
        cells = [cell for row in rows for cell in row]
        is_table = len(rows) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) < 5
        # In `cat,small, furry` the first comma is a spreadsheet's, and the next a clue's.
        is_mixed = separator and any(0 < t.count(f"{separator} ") < t.rstrip(separator).count(separator) for t in texts)
        if is_table or is_mixed or any(len(row) < 3 for row in rows[:-1] or rows) or any(map(str.isdigit, cells)):
            return False
        if any(len(cell.split()) > 3 for cell in cells) or not mostly(cells, lambda cell: " " not in cell):
            return False
        warn("read each line as several words, without clues", self.name)
        self._head = [Line(number, word) for number, text in self._head for word in words_in(self._unmarked(text))]
        self._rest = ((number, word) for number, text in self._rest for word in words_in(text))
        return True

    def _take_alternate_lines(self) -> bool:
        """Reads the table as each word on a line of its own and its clue on the next, if it looks so."""
        start = len(self._head) % 2 * (len(self._head) <= WHOLE_LINES)  # An odd line is a title.
        texts = [self._unmarked(line.text) for line in self._head[start : start + SAMPLE_LINES]]
        words, clues = texts[::2], texts[1::2]
        lengths = [(len(word.split()), len(clue.split())) for word, clue in zip(words, clues, strict=True)]
        if len(lengths) < 2 or any(map(layouts.separator_of, words)) or max(lengths)[0] > 4:
            return False
        if any(map(SECTION.fullmatch, clues)) or mostly(self._head, lambda line: NUMBER.match(line.text), 0.55):
            return False
        if all(layouts.separator_of(clue) and " " not in Separated(",").read(clue).word for clue in clues):
            return False  # Each of those lines has a word of its own.
        if any(clue < word for word, clue in lengths) or not mostly(lengths, lambda pair: pair[1] > max(pair[0], 2)):
            return False
        self._drop_titles(start, note=True)
        warn("read every second line as the clue for the word above it", self.name)
        lines = chain(self._head, tidied(self._rest, self.name))
        self._rest = ((word.number, f"{word.text}\t{next(lines, Line(0, '')).text}") for word in lines)
        self.layout, self._head = Separated("\t"), list(islice(tidied(self._rest, self.name), SAMPLE_LINES))
        return True
