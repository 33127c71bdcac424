"""The undo history in a recovery file. A step holds only what differs from its neighbour nearer the present."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from puzzlecli.crossword.edit.cursor import Cursor
from puzzlecli.crossword.edit.state import EditorState

Step = tuple[EditorState, Cursor]
Fields = dict[str, Any]


class StepEncoder:
    """It remembers each step's record, since the file is written again after every change."""

    def __init__(self, fields_of: Callable[[EditorState], Fields]) -> None:
        self._fields_of = fields_of
        self._known: dict[tuple[int, int], tuple[Step, EditorState, Fields]] = {}  # Holding them keeps their ids.

    def encoded(self, now: EditorState, *stacks: Sequence[Step]) -> list[list[Fields]]:
        """Each stack's records, from its last step back."""
        known, self._known, records = self._known, {}, [list[Fields]() for _ in stacks]
        for own, stack in zip(records, stacks, strict=True):
            nearer = now
            for step in reversed(stack):
                key = id(step), id(nearer)
                self._known[key] = known.get(key) or (step, nearer, self._record(step, nearer))
                own.append(self._known[key][2])
                nearer = step[0]
        return records

    def _record(self, step: Step, nearer: EditorState) -> Fields:
        own, other = _by_key(self._fields_of(step[0])), _by_key(self._fields_of(nearer))
        changes = {key: _difference(value, other[key]) for key, value in own.items() if value != other[key]}
        return {"cursor": step[1][:2], "changes": changes}


def decoded_steps(
    records: Sequence[Fields], now: Mapping[str, Any], state_of: Callable[[Fields], EditorState]
) -> tuple[Step, ...]:
    """The stack that `StepEncoder` wrote. A step that changed only a word's score is left out."""
    fields, steps = _by_key(now), list[Step]()
    for record in filter(lambda record: record["changes"], records):
        for key, change in record["changes"].items():
            fields[key] = _patched(fields[key], change)
        state, (cell, down) = state_of({**fields, "cells": list(fields["cells"].values())}), record["cursor"]
        steps.append((state, Cursor(range(len(state.grid.cells))[cell], bool(down))))
    return tuple(reversed(steps))


def _by_key(fields: Mapping[str, Any]) -> Fields:
    return {**fields, "cells": {str(cell): text for cell, text in enumerate(fields["cells"])}}


def _difference(own: Any, other: Any) -> Any:
    """For a table, only the keys that differ. None takes one out."""
    if not isinstance(own, dict):
        return own
    return {key: own.get(key) for key in own | other if own.get(key) != other.get(key)}


def _patched(value: Any, change: Any) -> Any:
    return (
        {key: each for key, each in (value | change).items() if each is not None} if isinstance(value, dict) else change
    )
