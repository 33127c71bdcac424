"""Turns a puzzle into a JSON object, and back."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.kakuro.formats import BadPuzzle, ParsedPuzzle, Skipped
from puzzlecli.kakuro.model import DIRECTION_NAMES, Puzzle, PuzzleDraft, Run
from puzzlecli.text.json_tree import is_nested_past
from puzzlecli.text.printable import quoted

PUZZLE_KEYS = ("width", "height", "constraints", "givens", "name", "difficulty", "status")
RUN_KEYS = ("x", "y", "length", "direction", "sum")
GIVEN_KEYS = ("x", "y", "digit")
_TEXT_KEYS = ("text", "name", "difficulty", "status")
_XCSP_KEYS = ("nrows", "ncols", "clues")
_OTHER_KEYS = frozenset(("text", "nRows", "error", "grid"))
TOO_DEEP = f"nested too deeply, past the limit of {limits.NESTING} levels"
Ignore = Callable[[str], None]  # Told of each unknown key.
_DIRECTIONS = {name: number for number, name in DIRECTION_NAMES.items()}


class _RepeatedKey(dict[str, Any]):
    """An object that had a key twice. Keeping either value would be a guess."""

    key: str


def object_of(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) == len(pairs):
        return members
    repeated, unseen = _RepeatedKey(members), set(members)
    for key, _ in pairs:
        if key not in unseen:
            repeated.key = key
        unseen.discard(key)
    return repeated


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


def puzzle_of_json(value: Any, source: str, line: int, skipped: Skipped, depth: int = 0) -> ParsedPuzzle:
    """`depth` counts the arrays that hold the value."""

    def ignore(key: str) -> None:
        warn(f"ignored the unknown key {quoted(key)}", source)
        skipped.add(f"the key {quoted(key)}")

    name = None
    try:
        if is_nested_past(value, limits.NESTING - depth):
            raise InputError(f"the JSON is {TOO_DEEP}")
        if not isinstance(value, dict):
            raise InputError(f"a puzzle is an object with width, height and constraints, not {_shown(value)}")
        if "constraints" not in value and not _OTHER_KEYS.isdisjoint(value):
            name = _label(value, "name")
            return _other_record(value, source, skipped, ignore)
        members = _members(value, PUZZLE_KEYS, 3, ignore)
        if members.get("status", "solved") != "solved":
            skipped.add('the key "status"')
        name, difficulty = _label(members, "name"), _label(members, "difficulty")
        draft = PuzzleDraft(_whole(members["width"], "width"), _whole(members["height"], "height"))
        _each(members["constraints"], "constraint", lambda item: draft.add_run(_run(item, ignore)))
        givens = [] if members.get("givens") is None else members["givens"]
        _each(givens, "given", lambda item: _add_given(draft, item, ignore))
        return draft.finished()._replace(name=name, difficulty=difficulty)
    except InputError as error:
        return BadPuzzle(InputError(error.cause, source, line), name)


def _other_record(value: dict[str, Any], source: str, skipped: Skipped, ignore: Ignore) -> Puzzle:
    """Reads XCSP's data file, or the record in which `convert` and `generate` put the text of another format."""
    if "nRows" in value:
        return _xcsp_puzzle(_members(value, _XCSP_KEYS, 3, ignore), ignore)
    if "error" in value:
        raise InputError(f"this record holds no puzzle, but the error {_shown(value['error'])}")
    if not isinstance(value.get("text"), str):
        raise InputError('this record holds no puzzle, which has "width", "height" and "constraints"')
    from puzzlecli.kakuro.formats.text import read_text_puzzles  # Start-up: JSON need not load it.

    members = _members(value, _TEXT_KEYS, 1, ignore)
    puzzle, *others = read_text_puzzles([members["text"]], source, skipped)
    if isinstance(puzzle, BadPuzzle):
        raise InputError(f'in "text": {puzzle.error.cause}')
    if others:
        raise InputError('"text" holds several puzzles')
    return puzzle._replace(
        name=_label(members, "name") if "name" in members else puzzle.name,
        difficulty=_label(members, "difficulty") if "difficulty" in members else puzzle.difficulty,
    )


def _xcsp_puzzle(members: dict[str, Any], ignore: Ignore) -> Puzzle:
    """Each square has the total across as `x` and the total down as `y`: -1 for none, and both 0 in a white cell."""
    from puzzlecli.kakuro.formats.squares import Clue, Square, SquareError, puzzle_of  # Start-up, as above.

    def square(item: Any) -> Square:
        totals = _values(item, ("x", "y"), ignore)
        across, down = (-1 if total in (-1, "-1") else _whole(total, "total") for total in totals)
        return 0 if across == down == 0 else Clue(max(down, 0), max(across, 0))

    height, width, rows = _whole(members["nrows"], "nRows"), _whole(members["ncols"], "nCols"), members["clues"]
    if not (isinstance(rows, list) and 0 < len(rows) == height) or any(
        not isinstance(row, list) or len(row) != width for row in rows
    ):
        raise InputError(f'the "clues" of an XCSP file must be {height} rows of {width}, as "nRows" and "nCols" say')
    try:
        return puzzle_of([list(map(square, row)) for row in rows])
    except SquareError as error:
        raise InputError(f"XCSP row {error.square[0] + 1}, cell {error.square[1] + 1}: {error.cause}") from None


def _members(value: dict[str, Any], keys: tuple[str, ...], required: int, ignore: Ignore) -> dict[str, Any]:
    """Returns an object's members under lower-case keys. The first `required` of the `keys` must be there."""
    members = (
        value if isinstance(value, _RepeatedKey) else object_of([(key.strip().lower(), value[key]) for key in value])
    )
    if isinstance(members, _RepeatedKey):
        raise InputError(f"the key {quoted(members.key)} appears twice")
    for key in members:
        if key not in keys:
            ignore(key)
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


def _values(item: Any, keys: tuple[str, ...], ignore: Ignore) -> list[Any]:
    if type(item) is dict and tuple(item) == keys:
        return list(item.values())
    if isinstance(item, dict):
        members = _members(item, keys, len(keys), ignore)
        return [members[key] for key in keys]
    if not isinstance(item, list) or len(item) != len(keys):
        raise InputError(f"expected an object, or a list of {', '.join(keys)}, not {_shown(item)}")
    return item


def _run(item: Any, ignore: Ignore) -> Run:
    x, y, length, direction, total = _values(item, RUN_KEYS, ignore)
    if isinstance(direction, str) and not direction.strip().isdigit():
        if direction.strip().lower() not in _DIRECTIONS:
            raise InputError(f'the direction must be 1, 2, "across" or "down", not {quoted(direction)}')
        direction = _DIRECTIONS[direction.strip().lower()]
    total = None if total is None else _whole(total, "sum")
    return Run(_whole(x, "x"), _whole(y, "y"), _whole(length, "length"), _whole(direction, "direction"), total)


def _add_given(draft: PuzzleDraft, item: Any, ignore: Ignore) -> None:
    x, y, digit = _values(item, GIVEN_KEYS, ignore)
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
