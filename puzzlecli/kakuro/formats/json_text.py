"""Finds the puzzles in JSON text: one object, an array of them, or one a line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.kakuro.formats import BadPuzzle, ParsedPuzzle, Skipped
from puzzlecli.kakuro.formats.json_form import TOO_DEEP, object_of, puzzle_of_json
from puzzlecli.text.rows import as_typed

_BLANKS = re.compile(r"\s*")
_DECODER = json.JSONDecoder(object_pairs_hook=object_of)


def read_line(text: str, source: str, number: int, skipped: Skipped | None = None) -> ParsedPuzzle | None:
    """One line of JSON Lines; None if it is blank or a comment."""
    skipped = skipped or Skipped()
    if text.lstrip()[:1] in ("", "#"):
        if text.strip():
            skipped.add(f"the comment on line {number}")
        return None
    try:
        value, end = decode_value(text, _skip_blanks(text, 0))
        if text[end:].strip() not in ("", ","):
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        if as_typed(text) != text:
            return read_line(as_typed(text), source, number, skipped)
        return BadPuzzle(InputError(_syntax_cause(error), source, number, error.colno))
    return puzzle_of_json(value, source, number, skipped)


class JsonValues:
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
                value, end = decode_value(self._text, self._at)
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


def decode_value(text: str, at: int) -> tuple[Any, int]:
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
