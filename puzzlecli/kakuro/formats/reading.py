"""Opens a file of puzzles, whatever its format, as a stream."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, islice

from puzzlecli.errors import InputError, warn
from puzzlecli.kakuro.formats.entries import BadPuzzle, Entry, JsonLines
from puzzlecli.kakuro.formats.json_text import Documents, read_line
from puzzlecli.text.files import CHUNK_BYTES, display_name, stream_text
from puzzlecli.text.printable import quoted

HEAD_LINES = 4  # The format shows within so many lines that are neither blank nor comments.
HEAD_BYTES = 1 << 22
STRETCH = 1 << 18  # Of JSON Lines, for one thread at a time: a few milliseconds' work.

_FILLED_LINE = re.compile(r"^[^\S\n]*[^\s#].*", re.MULTILINE)
_JSON_START = re.compile(r"\s*(\{|\[\s*([\[{\]]|$))")
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)  # Around text that was pasted from Markdown.
_TITLE = re.compile(r'(?!.*("\s*:|[{}])).*')


class PuzzleFile:
    """One puzzle or a batch. It can be gone through once."""

    def __init__(self, pieces: Iterator[str], source: str) -> None:
        self.source = source
        self.lines: Iterator[JsonLines] | None = None  # For JSON Lines, instead of `entries`: the text unparsed.
        pieces = (_FENCE.sub("", piece) if "`" in piece else piece for piece in pieces)
        head, lines = _head(pieces)
        start = next((index for index, line in enumerate(lines) if not _is_title(line[0])), len(lines))
        if any(_JSON_START.match(line[0]) for line in lines[start:]):
            self._open_json(head, lines, start, pieces)
        else:
            from puzzlecli.kakuro.formats.text import read_text_puzzles

            self._look_ahead(read_text_puzzles(chain([head], pieces), source), is_batch=False)

    def _open_json(self, head: str, lines: list[re.Match[str]], start: int, pieces: Iterator[str]) -> None:
        numbers = [head.count("\n", 0, line.start()) + 1 for line in lines]
        for title, number in zip(lines[:start], numbers, strict=False):
            warn(f"skipped {quoted(title[0].strip())} as a title", self.source, number)
        pieces = chain([head[lines[start].start() :]], pieces)
        is_array = lines[start][0].lstrip().startswith("[")
        if not is_array and len(lines) > start + 1 and any(_is_whole_puzzle(line[0]) for line in lines[start:]):
            self.is_batch = True
            self.lines = _stretches(pieces, self.source, numbers[start])
            self._entries = _parsed(self.lines)
        else:
            self._look_ahead(iter(Documents(pieces, self.source, numbers[start])), is_array)

    def _look_ahead(self, entries: Iterator[Entry], is_batch: bool) -> None:
        entries = _ending_in_fault(entries)
        first = list(islice(entries, 2))
        if not first:
            raise InputError("holds no puzzle", self.source)
        self.is_batch = is_batch or len(first) > 1
        if len(first) == 1 and isinstance(first[0], BadPuzzle):
            raise first[0].error
        self._entries = chain(first, entries)

    def entries(self) -> Iterator[Entry]:
        return self._entries


def open_puzzles(path: str, name: str | None = None) -> PuzzleFile:
    """Raises `InputError` if the file holds nothing but a bad puzzle."""
    name = name or display_name(path)
    return PuzzleFile(stream_text(path, name, cuts_arrays=True), name)


def _head(pieces: Iterator[str]) -> tuple[str, list[re.Match[str]]]:
    """The start of the file, with its first filled lines. A piece that ends in a brace is part of a long array."""
    head = ""
    lines: list[re.Match[str]] = []
    for piece in pieces:
        start, head = len(head), head + piece
        lines += islice(_FILLED_LINE.finditer(head, start), HEAD_LINES - len(lines))
        if len(lines) == HEAD_LINES or piece.endswith("}") or (len(head) > HEAD_BYTES and len(lines) != 1):
            break
    return head, lines


def _is_title(line: str) -> bool:
    return not _JSON_START.match(line) and bool(_TITLE.fullmatch(line))


def _is_whole_puzzle(line: str) -> bool:
    return line.lstrip().startswith("{") and line.rstrip().rstrip(",").endswith("}") and "constraints" in line.lower()


def _stretches(pieces: Iterator[str], source: str, line: int) -> Iterator[JsonLines]:
    """A short piece means that the writer has paused, so what there is goes on at once."""
    held: list[str] = []
    for piece in chain(pieces, [""]):
        held.append(piece)
        if len(piece) < CHUNK_BYTES // 2 or sum(map(len, held)) >= STRETCH:
            if text := "".join(held):
                yield JsonLines(text if text.endswith("\n") else text + "\n", source, line)
            line += text.count("\n")
            held.clear()


def _parsed(stretches: Iterator[JsonLines]) -> Iterator[Entry]:
    for text, source, first_line in stretches:
        for number, line in enumerate(text.split("\n"), first_line):
            if (entry := read_line(line, source, number)) is not None:
                yield entry


def _ending_in_fault(entries: Iterator[Entry]) -> Iterator[Entry]:
    """A fault past which nothing can be read becomes the last entry, so that those before it are answered."""
    try:
        yield from entries
    except InputError as error:
        yield BadPuzzle(error)
