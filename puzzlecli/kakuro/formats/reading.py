"""Opens a file of puzzles, whatever its format, as a stream."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle, JsonLines, ParsedPuzzle, Skipped
from puzzlecli.kakuro.formats.json_text import JsonValues, read_line
from puzzlecli.text.files import CHUNK_BYTES, Source
from puzzlecli.text.rows import Line
from puzzlecli.text.titles import Fit, count_titles

FORMAT_LINES = 4  # The format shows within so many lines that are neither blank nor comments.
HEAD_BYTES = 1 << 22
JSON_CHUNK = 1 << 18  # Characters of JSON Lines, for one thread at a time: a few milliseconds' work.

_FILLED_LINE = re.compile(r"^[^\S\n]*[^\s#].*", re.MULTILINE)
_JSON_START = re.compile(r"\s*(\{|\[\s*([\[{\]]|$))")
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)  # Around text that was pasted from Markdown.
_JSON_KEY = re.compile(r'"\s*:')


class PuzzleFile:
    """One puzzle or a batch. It can be gone through once."""

    def __init__(self, pieces: Iterator[str], source: str) -> None:
        self.source, self.skipped = source, Skipped()
        self.lines: Iterator[JsonLines] | None = None  # For JSON Lines, instead of `entries`: the text unparsed.
        pieces = (_FENCE.sub("", piece) if "`" in piece else piece for piece in pieces)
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
            self._look_ahead(iter(JsonValues(pieces, self.source, numbers[start], self.skipped)), is_array)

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
    """The start of the file, with its first filled lines. A piece that ends in a brace is part of a long array."""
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
    if _JSON_KEY.search(line.text):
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
