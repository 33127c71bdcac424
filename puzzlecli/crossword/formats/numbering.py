"""Puts clues that a file gives by number on the slots of its grid."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlecli.crossword.formats.draft import Draft
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.references import renumbered

LINKS = "links between entries that share a clue"
DIAGRAMLESS = "the mark that it is diagramless"


class NumberedClue(NamedTuple):
    label: str  # Such as `3`, or `3, 2d` for a clue that runs on into a second entry.
    down: bool
    text: str
    answer: str = ""
    cell: int | None = None  # Its first cell, where the file says so and not only by the label.


def usual_labels(grid: Grid) -> dict[str, int]:
    return {str(slot.number): slot.cells[0] for slot in grid.slots}


def place_clues(draft: Draft, clues: Sequence[NumberedClue], labels: Mapping[str, int]) -> dict[str, int]:
    """Returns, by slot name, the index of the clue that each slot got. `labels` gives the cell of each label."""
    starts = _starts(draft.grid())
    placed: dict[str, int] = {}
    strays, linked = [], []
    for index, clue in enumerate(clues):
        first, *rest = _parts(clue.label)
        slot = _slot(clue, labels, starts)
        if slot is None or draft.clues.get(slot.name):
            strays += [clue.label + "AD"[clue.down]] if clue.text else []
            continue
        placed[slot.name], draft.clues[slot.name] = index, clue.text
        draft.remember(slot.name, clue.answer)
        linked += [(slot, part) for part in rest]
        if first and first != str(slot.number):
            draft.keep("the file's own numbering")
    names = {label + slot.name[-1]: slot.name for label, slot in _labelled(labels, starts)}
    draft.clues.update({slot: renumbered(draft.clues[slot], names, names.__getitem__) for slot in placed})
    for head, part in linked:
        draft.keep(LINKS)
        number, direction = part.rstrip("adAD"), part[-1:].lower()
        for down in {"a": [False], "d": [True]}.get(direction, [head.down, not head.down]):
            if (slot := starts.get((labels.get(number), down))) and slot != head:
                see = f"See {head.number} {'Down' if head.down else 'Across'}"
                draft.clues[slot.name] = draft.clues.get(slot.name) or see
                break
    draft.drop_clues(strays)
    return placed


def count_strays(grid: Grid, clues: Sequence[NumberedClue], labels: Mapping[str, int]) -> int:
    starts = _starts(grid)
    return sum(_slot(clue, labels, starts) is None for clue in clues)


def _starts(grid: Grid) -> dict[tuple[int | None, bool], Slot]:
    return {(slot.cells[0], slot.down): slot for slot in grid.slots}


def _labelled(labels: Mapping[str, int], starts: dict[tuple[int | None, bool], Slot]) -> list[tuple[str, Slot]]:
    ways = (False, True)
    return [(label, starts[cell, down]) for label, cell in labels.items() for down in ways if (cell, down) in starts]


def _slot(clue: NumberedClue, labels: Mapping[str, int], starts: dict[tuple[int | None, bool], Slot]) -> Slot | None:
    label = _parts(clue.label)[0]
    return starts.get((labels.get(label) if clue.cell is None and label else clue.cell, clue.down))


def _parts(label: str) -> list[str]:
    return re.findall(r"[^-,/&\s]+", re.sub(r"(?i)(?<=[0-9])[ -]?(?:(a)cross|(d)own)", r"\1\2", label)) or [""]
