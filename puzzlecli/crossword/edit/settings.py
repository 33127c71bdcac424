"""What the editor remembers for a puzzle apart from the work on it: the lowest score to use."""

from __future__ import annotations

from contextlib import suppress

from puzzlecli import limits
from puzzlecli.crossword.edit.recovery import key_of
from puzzlecli.text.state import DAMAGE, NewerStateError, StateFile, state_folder

FORMAT, VERSION = "puzzlecli-editor-settings", 1


def remembered_floor(puzzle_path: str) -> int | None:
    with suppress(NewerStateError, *DAMAGE):  # No work is lost with it.
        floor = (_file(puzzle_path).read_if_changed() or {}).get("min_score")
        return floor if isinstance(floor, int) and abs(floor) <= limits.SCORE else None
    return None


def remember_floor(puzzle_path: str, floor: int | None) -> None:
    if floor != remembered_floor(puzzle_path):
        _file(puzzle_path).write(lambda: {"min_score": floor})


def _file(puzzle_path: str) -> StateFile:
    return StateFile(state_folder("settings") / f"{key_of(puzzle_path)}.json", VERSION, FORMAT)
