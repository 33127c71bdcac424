"""Opens a file of puzzles as a stream: text, or JSON that holds one object, an array of them, or one a line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle, JsonLines, ParsedPuzzle, Skipped
from puzzlecli.kakuro.formats.json_form import TOO_DEEP, object_of, puzzle_of_json
from puzzlecli.text.files import CHUNK_BYTES, Source
from puzzlecli.text.rows import Line, as_typed, unfenced
from puzzlecli.text.titles import Fit, count_titles

FORMAT_LINES = 4  # The format shows within so many lines that are neither blank nor comments.
HEAD_BYTES = 1 << 22
JSON_CHUNK = 1 << 18  # Characters of JSON Lines, for one thread at a time: a few milliseconds' work.

_FILLED_LINE = re.compile(r"^[^\S\n]*[^\s#].*", re.MULTILINE)
_JSON_START = re.compile(r"\s*(\{|\[\s*([\[{\]]|$))")
_BLANKS = re.compile(r"\s*")
_DECODER = json.JSONDecoder(object_pairs_hook=object_of)


class PuzzleFile:
    """One puzzle or a batch. It can be gone through once."""

    def __init__(self, pieces: Iterator[str], source: str) -> None:
        self.source, self.skipped = source, Skipped()
        self.lines: Iterator[JsonLines] | None = None  # For JSON Lines, instead of `entries`: the text unparsed.
        pieces = map(unfenced, pieces)
        head, lines = _head(pieces)
        if any(_JSON_START.match(line[0]) for line in lines):
            self._open_json(head, lines, pieces)
        else:
            from puzzlecli.kakuro.formats.text import read_text_puzzles  # Start-up: JSON need not load it.

            self._look_ahead(read_text_puzzles(chain([head], pieces), source, self.skipped), is_batch=False)

    def _open_json(self, head: str, lines: list[re.Match[str]], pieces: Iterator[str]) -> None:
        numbers = [head.count("\n", 0, line.start()) + 1 for line in lines]
        start = count_titles([Line(n, line[0]) for n, line in zip(numbers, lines, strict=True)], _json_fit, self.source)
        if head[: lines[start].start()].strip():
            self.skipped.add(f"the text above line {numbers[start]}")
        pieces = chain([head[lines[start].start() :]], pieces)
        is_array = lines[start][0].lstrip().startswith("[")
        if not is_array and len(lines) > start + 1 and any(_is_whole_puzzle(line[0]) for line in lines[start:]):
            self.is_batch = True
            self.lines = _chunks(pieces, self.source, numbers[start])
            self._entries = _parsed(self.lines, self.skipped)
        else:
            self._look_ahead(iter(_JsonValues(pieces, self.source, numbers[start], self.skipped)), is_array)

    def _look_ahead(self, entries: Iterator[ParsedPuzzle], is_batch: bool) -> None:
        entries = _ending_in_fault(entries)
        first = list(islice(entries, 2))
        if not first:
            raise InputError("holds no puzzle", self.source)
        self.is_batch = is_batch or len(first) > 1
        if len(first) == 1 and isinstance(first[0], BadPuzzle):
            raise first[0].error
        self._entries = chain(first, entries)

    def entries(self) -> Iterator[ParsedPuzzle]:
        return self._entries


def open_puzzles(source: Source) -> PuzzleFile:
    """Raises `InputError` if it holds nothing but a bad puzzle."""
    return PuzzleFile(source.stream_text(cuts_arrays=True), source.name)


def _head(pieces: Iterator[str]) -> tuple[str, list[re.Match[str]]]:
    """Reads the file's start, and finds its first filled lines. A piece that ends in a brace is a long array's."""
    head = ""
    lines: list[re.Match[str]] = []
    for piece in pieces:
        start, head = len(head), head + piece
        lines += islice(_FILLED_LINE.finditer(head, start), FORMAT_LINES - len(lines))
        if len(lines) == FORMAT_LINES or piece.endswith("}") or (len(head) > HEAD_BYTES and len(lines) != 1):
            break
    return head, lines


def _json_fit(line: Line) -> Fit:
    """A line with a key or a brace may be a damaged record."""
    if _JSON_START.match(line.text):
        return Fit.DATA
    if re.search(r'"\s*:', line.text):
        return Fit.PLAUSIBLE
    if "{" in line.text or "}" in line.text:
        return Fit.DOUBTFUL if any(map(str.isalpha, line.text)) else Fit.DATA
    return Fit.NOT_DATA


def _is_whole_puzzle(line: str) -> bool:
    return line.lstrip().startswith("{") and line.rstrip().rstrip(",").endswith("}") and "constraints" in line.lower()


def _chunks(pieces: Iterator[str], source: str, line: int) -> Iterator[JsonLines]:
    """A short piece means that the writer has paused, so the lines so far are passed on at once."""
    held: list[str] = []
    for piece in chain(pieces, [""]):
        held.append(piece)
        if len(piece) < CHUNK_BYTES // 2 or sum(map(len, held)) >= JSON_CHUNK:
            if text := "".join(held):
                yield JsonLines(text if text.endswith("\n") else text + "\n", source, line)
            line += text.count("\n")
            held.clear()


def _parsed(chunks: Iterator[JsonLines], skipped: Skipped) -> Iterator[ParsedPuzzle]:
    for text, source, first_line in chunks:
        for number, line in enumerate(text.split("\n"), first_line):
            if (entry := read_line(line, source, number, skipped)) is not None:
                yield entry


def _ending_in_fault(entries: Iterator[ParsedPuzzle]) -> Iterator[ParsedPuzzle]:
    """A fault past which nothing can be read becomes the last entry, so that those before it are answered."""
    try:
        yield from entries
    except InputError as error:
        yield BadPuzzle(error)


def read_line(text: str, source: str, number: int, skipped: Skipped | None = None) -> ParsedPuzzle | None:
    """Reads one line of JSON Lines. Returns None if it is blank or a comment."""
    skipped = skipped or Skipped()
    if text.lstrip()[:1] in ("", "#"):
        if text.strip():
            skipped.add(f"the comment on line {number}")
        return None
    try:
        value, end = _decode_value(text, _skip_blanks(text, 0))
        if text[end:].strip() not in ("", ","):
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        if as_typed(text) != text:
            return read_line(as_typed(text), source, number, skipped)
        return BadPuzzle(InputError(_syntax_cause(error), source, number, error.colno))
    return puzzle_of_json(value, source, number, skipped)


class _JsonValues:
    """JSON values laid out in any way, read one puzzle at a time so that a long array needs little memory."""

    def __init__(self, pieces: Iterator[str], source: str, first_line: int, skipped: Skipped) -> None:
        self._pieces, self._source, self._skipped = pieces, source, skipped
        self._text, self._at, self._line = "", 0, first_line  # `_line` is the number of the line at `_at`.
        self._dropped = 0  # How much of its first line is no longer in `_text`.

    def __iter__(self) -> Iterator[ParsedPuzzle]:
        while mark := self._peek():
            if mark == "[":
                yield from self._array()
            else:
                yield self._puzzle(0)

    def _array(self) -> Iterator[ParsedPuzzle]:
        self._move_to(self._at + 1)
        while (mark := self._peek()) != "]":
            yield self._puzzle(1)
            if (mark := self._peek()) == ",":
                self._move_to(self._at + 1)
            elif mark != "]":
                raise self._fault(json.JSONDecodeError("Expecting ',' or ']'", self._text, self._at))
        self._move_to(self._at + 1)

    def _puzzle(self, depth: int) -> ParsedPuzzle:
        while True:
            try:
                value, end = _decode_value(self._text, self._at)
            except json.JSONDecodeError as error:
                if not self._recover(error):
                    raise self._fault(error) from None
            else:
                entry = puzzle_of_json(value, self._source, self._line, self._skipped, depth)
                self._move_to(end)
                return entry

    def _recover(self, error: json.JSONDecodeError) -> bool:
        """Whether it is worth parsing again, after reading more text or undoing a word processor's quotes."""
        stops_short = _skip_blanks(self._text, error.pos) == len(self._text) or error.msg.startswith("Unterminated")
        if stops_short and self._read_more():
            return True
        rest = self._text[self._at :]
        self._text = self._text[: self._at] + as_typed(rest)
        return not self._text.endswith(rest)

    def _peek(self) -> str:
        self._move_to(_skip_blanks(self._text, self._at))
        while self._at == len(self._text) and self._read_more():
            self._move_to(_skip_blanks(self._text, self._at))
        return self._text[self._at : self._at + 1]

    def _move_to(self, at: int) -> None:
        self._line += self._text.count("\n", self._at, at)
        self._at = at

    def _read_more(self) -> bool:
        """Double the buffered text, so that a large puzzle is parsed only a few times over."""
        held, more, size = self._text[self._at :], [], 0
        if len(held) > limits.PUZZLE_BYTES:
            cause = f"a puzzle is larger than the limit of {limits.PUZZLE_BYTES // limits.MEGABYTE} MB"
            raise InputError(cause, self._source, self._line)
        for piece in self._pieces:
            more.append(piece)
            if (size := size + len(piece)) >= len(held):
                break
        if more:
            self._dropped = self._column(self._at) - 1
            self._text, self._at = held + "".join(more), 0
        return bool(more)

    def _fault(self, error: json.JSONDecodeError) -> InputError:
        place = max(self._at, min(error.pos, len(self._text.rstrip())))
        line = self._line + self._text.count("\n", self._at, place)
        return InputError(_syntax_cause(error), self._source, line, self._column(place))

    def _column(self, place: int) -> int:
        line_end = self._text.rfind("\n", 0, place)
        return place - line_end + (self._dropped if line_end < 0 else 0)


def _skip_blanks(text: str, at: int) -> int:
    blanks = _BLANKS.match(text, at)
    return blanks.end() if blanks else at


def _decode_value(text: str, at: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, at)
    except json.JSONDecodeError:
        raise
    except RecursionError:
        raise json.JSONDecodeError(TOO_DEEP, text, at) from None
    except ValueError:
        raise json.JSONDecodeError("A number is too long", text, at) from None


def _syntax_cause(error: json.JSONDecodeError) -> str:
    if not error.doc[error.pos :].strip():
        return "broken JSON: it ends too soon"
    return f"broken JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at').removesuffix(' starting')}"
