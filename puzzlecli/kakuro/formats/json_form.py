"""Puzzles as JSON: one object, an array of them, or one a line."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.kakuro.formats.entries import BadPuzzle, Entry
from puzzlecli.kakuro.model import DIRECTION_NAMES, Draft, Puzzle, Run
from puzzlecli.text.printable import quoted
from puzzlecli.text.rows import as_typed

PUZZLE_KEYS = ("width", "height", "constraints", "givens", "name", "difficulty", "status")
RUN_KEYS = ("x", "y", "length", "direction", "sum")
GIVEN_KEYS = ("x", "y", "digit")
_DIRECTIONS = {name: number for number, name in DIRECTION_NAMES.items()}
_BLANKS = re.compile(r"\s*")


class _Twice(dict[str, Any]):
    """An object that had a key twice. Keeping either value would be a guess."""

    key: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) == len(pairs):
        return members
    twice, unseen = _Twice(members), set(members)
    for key, _ in pairs:
        if key not in unseen:
            twice.key = key
        unseen.discard(key)
    return twice


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def as_record(puzzle: Puzzle) -> dict[str, object]:
    record: dict[str, object] = {} if puzzle.name is None else {"name": puzzle.name}
    record.update(width=puzzle.width, height=puzzle.height)
    if puzzle.difficulty is not None:
        record["difficulty"] = puzzle.difficulty
    record["constraints"] = [run_record(run) for run in puzzle.runs]
    if puzzle.givens:
        record["givens"] = [{"x": x, "y": y, "digit": digit} for (x, y), digit in puzzle.givens.items()]
    return record


def run_record(run: Run) -> dict[str, int | None]:
    return dict(zip(RUN_KEYS, run, strict=True))


def read_line(text: str, source: str, number: int) -> Entry | None:
    """One line of JSON Lines; None if it is blank or a comment."""
    if text.lstrip()[:1] in ("", "#"):
        return None
    try:
        value, end = _decode(text, _skip_blanks(text, 0))
        if text[end:].strip() not in ("", ","):
            raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        if as_typed(text) != text:
            return read_line(as_typed(text), source, number)
        return BadPuzzle(InputError(_syntax_cause(error), source, number, error.colno))
    return _entry(value, source, number)


class Documents:
    """JSON values laid out in any way, read one puzzle at a time so that a long array needs little memory."""

    def __init__(self, pieces: Iterator[str], source: str, first_line: int) -> None:
        self._pieces, self._source = pieces, source
        self._text, self._at, self._line = "", 0, first_line  # `_line` is the number of the line at `_at`.

    def __iter__(self) -> Iterator[Entry]:
        while mark := self._peek():
            if mark == "[":
                yield from self._array()
            else:
                yield self._puzzle()

    def _array(self) -> Iterator[Entry]:
        self._move_to(self._at + 1)
        while (mark := self._peek()) != "]":
            yield self._puzzle()
            if (mark := self._peek()) == ",":
                self._move_to(self._at + 1)
            elif mark != "]":
                raise self._fault(json.JSONDecodeError("Expecting ',' or ']'", self._text, self._at))
        self._move_to(self._at + 1)

    def _puzzle(self) -> Entry:
        while True:
            try:
                value, end = _decode(self._text, self._at)
            except json.JSONDecodeError as error:
                if not self._mend(error):
                    raise self._fault(error) from None
            else:
                entry = _entry(value, self._source, self._line)
                self._move_to(end)
                return entry

    def _mend(self, error: json.JSONDecodeError) -> bool:
        """Read on if the text only stops short, or undo a word processor's quotes."""
        if _skip_blanks(self._text, error.pos) == len(self._text):
            return self._read_more()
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
        """Double what is in hand, so that a large puzzle is parsed only a few times over."""
        line_start = self._text.rfind("\n", 0, self._at) + 1
        held, more, size = self._text[line_start:], [], 0
        if len(held) > limits.PUZZLE_BYTES:
            cause = f"a puzzle is larger than the limit of {limits.PUZZLE_BYTES // limits.MEGABYTE} MB"
            raise InputError(cause, self._source, self._line)
        for piece in self._pieces:
            more.append(piece)
            if (size := size + len(piece)) >= len(held):
                break
        if more:
            self._text, self._at = held + "".join(more), self._at - line_start
        return bool(more)

    def _fault(self, error: json.JSONDecodeError) -> InputError:
        place = max(self._at, min(error.pos, len(self._text.rstrip())))
        line = self._line + self._text.count("\n", self._at, place)
        return InputError(_syntax_cause(error), self._source, line, place - self._text.rfind("\n", 0, place))


def _skip_blanks(text: str, at: int) -> int:
    blanks = _BLANKS.match(text, at)
    return blanks.end() if blanks else at


def _decode(text: str, at: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, at)
    except json.JSONDecodeError:
        raise
    except RecursionError:
        raise json.JSONDecodeError("Nested too deeply", text, at) from None
    except ValueError:
        raise json.JSONDecodeError("A number is too long", text, at) from None


def _syntax_cause(error: json.JSONDecodeError) -> str:
    if not error.doc[error.pos :].strip():
        return "broken JSON: it ends too soon"
    return f"broken JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at').removesuffix(' starting')}"


def _entry(value: Any, source: str, line: int) -> Entry:
    name = None
    try:
        if not isinstance(value, dict):
            raise InputError(f"a puzzle is an object with width, height and constraints, not {_shown(value)}")
        members = _members(value, PUZZLE_KEYS, 3, source)
        name, difficulty = _label(members, "name"), _label(members, "difficulty")
        draft = Draft(_whole(members["width"], "width"), _whole(members["height"], "height"))
        _each(members["constraints"], "constraint", lambda item: draft.add_run(_run(item, source)))
        givens = [] if members.get("givens") is None else members["givens"]
        _each(givens, "given", lambda item: _add_given(draft, item, source))
        return draft.finished()._replace(name=name, difficulty=difficulty)
    except InputError as error:
        return BadPuzzle(InputError(error.cause, source, line), name)


def _members(value: dict[str, Any], keys: tuple[str, ...], required: int, source: str) -> dict[str, Any]:
    """An object's members under lower-case keys, of which the first so many must be there."""
    members = value if isinstance(value, _Twice) else _object([(key.strip().lower(), value[key]) for key in value])
    if isinstance(members, _Twice):
        raise InputError(f"the key {quoted(members.key)} appears twice")
    for key in members:
        if key not in keys:
            warn(f"ignored the unknown key {quoted(key)}", source)
    for key in keys[:required]:
        if key not in members:
            raise InputError(f'"{key}" is missing' + ("; a blank clue is null" if key == "sum" else ""))
    return members


def _each(items: Any, noun: str, add: Callable[[Any], None]) -> None:
    if not isinstance(items, list):
        raise InputError(f'"{noun}s" must be a list, not {_shown(items)}')
    for number, item in enumerate(items, 1):
        try:
            add(item)
        except InputError as error:
            raise InputError(f"{noun} {number}: {error.cause}") from None


def _values(item: Any, keys: tuple[str, ...], source: str) -> list[Any]:
    if type(item) is dict and tuple(item) == keys:
        return list(item.values())
    if isinstance(item, dict):
        members = _members(item, keys, len(keys), source)
        return [members[key] for key in keys]
    if not isinstance(item, list) or len(item) != len(keys):
        raise InputError(f"expected an object, or a list of {', '.join(keys)}, not {_shown(item)}")
    return item


def _run(item: Any, source: str) -> Run:
    x, y, length, direction, total = _values(item, RUN_KEYS, source)
    if isinstance(direction, str) and not direction.strip().isdigit():
        if direction.strip().lower() not in _DIRECTIONS:
            raise InputError(f'the direction must be 1, 2, "across" or "down", not {quoted(direction)}')
        direction = _DIRECTIONS[direction.strip().lower()]
    total = None if total is None else _whole(total, "sum")
    return Run(_whole(x, "x"), _whole(y, "y"), _whole(length, "length"), _whole(direction, "direction"), total)


def _add_given(draft: Draft, item: Any, source: str) -> None:
    x, y, digit = _values(item, GIVEN_KEYS, source)
    draft.add_given((_whole(x, "x"), _whole(y, "y")), _whole(digit, "digit"))


def _whole(value: Any, key: str) -> int:
    """A whole number, which a spreadsheet may have written as 4.0 or "4"."""
    if type(value) is int:
        return value
    if isinstance(value, float | str) and (digits := re.fullmatch(r"\s*([0-9]{1,18})(\.0*)?\s*", str(value))):
        return int(digits[1])
    raise InputError(f'"{key}" must be a whole number, not {_shown(value)}')


def _label(members: dict[str, Any], key: str) -> str | None:
    value = members.get(key)
    if isinstance(value, list | dict):
        raise InputError(f'"{key}" must be text, not {_shown(value)}')
    return None if value is None else str(value)


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return f"a list of {len(value)}" if isinstance(value, list) else "an object"
    return quoted(value) if isinstance(value, str) else json.dumps(value)[:40]
