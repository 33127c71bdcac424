"""Checks a grid against American, British or course rules, and counts its words and blocks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from puzzlecli.crossword.check.results import Finding, Review
from puzzlecli.crossword.document import AMERICAN, BRITISH, Document
from puzzlecli.crossword.dupes import own_roots, rebuses_in, sharers
from puzzlecli.crossword.grid import BLOCK, OPEN, Grid, Slot
from puzzlecli.crossword.rules import RuleSet
from puzzlecli.crossword.symmetry import misfits
from puzzlecli.search.status import Status
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, joined, listed

LOW_SCORE = 30  # Below this an entry draws a warning, when no floor is asked for.
SMALLEST_LATTICE = 5


class Standards(NamedTuple):
    min_length: int = 3
    min_score: int | None = None
    allow_unchecked: bool = False
    strict: bool = False  # Warnings are faults too.
    rules: RuleSet | None = None  # Without them the pattern is judged as standard, and the entries by the grid's kind.


def review(document: Document, scores: Mapping[str, int], standards: Standards) -> Review:
    """Open cells are no fault: only complete entries are looked up in `scores`."""
    grid = document.grid
    broken = misfits(grid)
    is_course = grid.course if standards.rules is None else standards.rules is RuleSet.COURSE
    theme = {} if is_course else document.theme_slots
    unchecked = _underchecked_entries if style_of(document) == BRITISH else _unchecked_cells
    findings = list(_weak_entries(grid, scores, standards.min_score, is_course, theme))
    if standards.rules is not RuleSet.COURSE:
        findings[:0] = [
            *_asymmetry(grid, broken),
            *_disconnected_areas(grid),
            *_short_entries(grid, standards.min_length),
            *(() if standards.allow_unchecked else unchecked(grid)),
            *_repeats(grid, is_course),
            *(() if is_course else _dupes(grid, theme)),
        ]
    elif standards.min_score is None:
        findings = [finding for finding in findings if finding.is_fault]  # The course has no weak words.
    if document.clues:
        from puzzlecli.crossword.check.clue_findings import clue_findings  # A bare grid need not load it.

        findings += clue_findings(document)
    findings = [finding._replace(is_fault=finding.is_fault or standards.strict) for finding in findings]
    return Review(
        Status.FAILED if any(finding.is_fault for finding in findings) else Status.SOLVED,
        [name for name, cells in broken.items() if not cells],
        _counts(grid, scores, theme),
        dict(sorted(Counter(len(slot.cells) for slot in grid.slots).items())),
        findings,
        document,
    )


def _counts(grid: Grid, scores: Mapping[str, int], theme: Collection[Slot]) -> dict[str, int | float]:
    lengths = [len(slot.cells) for slot in grid.slots]
    complete = list(filter(grid.is_complete, grid.slots))
    points = [scores.get(grid.pattern(slot), 0) for slot in complete if slot not in theme]
    return {
        "words": len(lengths),
        "blocks": grid.cells.count(BLOCK),
        "open_cells": grid.cells.count(OPEN),
        "complete_entries": len(complete),
        **({"mean_length": round(sum(lengths) / len(lengths), 2)} if lengths else {}),
        **({"mean_score": round(sum(points) / len(points), 1)} if points else {}),
    }


def _asymmetry(grid: Grid, broken: dict[str, set[int]]) -> Iterator[Finding]:
    nearest = min(broken, key=lambda name: len(broken[name]))
    if cells := broken[nearest]:
        text = f"no symmetry; the nearest is {nearest}, broken at {places(grid, cells)}"
        yield Finding("symmetry", text, cells=tuple(sorted(cells)))


def _disconnected_areas(grid: Grid) -> Iterator[Finding]:
    areas = sorted(white_areas(grid), key=len, reverse=True)
    if cut_off := [cell for area in areas[1:] for cell in area]:
        starts = places(grid, [min(area) for area in areas[1:]])
        text = f"the grid is in {len(areas)} parts that are not connected; the smaller start at {starts}"
        yield Finding("connection", text, cells=tuple(sorted(cut_off)))


def white_areas(grid: Grid) -> Iterator[list[int]]:
    """The groups of white cells that entries join together."""
    neighbours = defaultdict(list)
    for slot in grid.slots:
        for first, second in pairwise(slot.cells):
            neighbours[first].append(second)
            neighbours[second].append(first)
    seen: set[int] = set()
    for start in filter(grid.is_white, range(len(grid.cells))):
        if start not in seen:
            area = [start]
            seen.add(start)
            for cell in area:
                new = [other for other in neighbours[cell] if other not in seen]
                area += new
                seen.update(new)
            yield area


def _short_entries(grid: Grid, min_length: int) -> Iterator[Finding]:
    if slots := tuple(slot for slot in grid.slots if len(slot.cells) < min_length):
        text = f"{_entries(slots)} shorter than {min_length} cells: {listed([slot.name for slot in slots])}"
        yield Finding("short", text, slots=slots)


def _unchecked_cells(grid: Grid) -> Iterator[Finding]:
    uses = Counter(cell for slot in grid.slots for cell in slot.cells)
    if cells := tuple(cell for cell in range(len(grid.cells)) if grid.is_white(cell) and uses[cell] < 2):
        yield Finding("unchecked", f"{counted(len(cells), 'unchecked cell')}: {places(grid, cells)}", cells=cells)


def style_of(document: Document) -> str:
    return document.style or (BRITISH if _is_lattice(document.grid) else AMERICAN)


def _is_lattice(grid: Grid) -> bool:
    """Every second cell of every second row is a block. That shows a British grid whose file names no style."""
    return min(grid.width, grid.height) >= SMALLEST_LATTICE and not any(
        grid.is_white(y * grid.width + x) for y in range(1, grid.height, 2) for x in range(1, grid.width, 2)
    )


def _underchecked_entries(grid: Grid) -> Iterator[Finding]:
    uses = Counter(cell for slot in grid.slots for cell in slot.cells)

    def is_fair(slot: Slot) -> bool:
        checked = [uses[cell] == 2 for cell in slot.cells]
        return 2 * sum(checked) >= len(checked) and all(map(any, pairwise(checked)))

    if slots := tuple(slot for slot in grid.slots if not is_fair(slot)):
        names = listed([slot.name for slot in slots])
        text = f"{_entries(slots)} less than half checked, or with two unchecked cells in a row: {names}"
        yield Finding("unchecked", text, slots=slots)


def _repeats(grid: Grid, is_course: bool) -> Iterator[Finding]:
    for entry, slots in sharers({slot: [grid.pattern(slot)] for slot in grid.slots if grid.is_complete(slot)}).items():
        text = f"{upper(entry)} is repeated: {listed([slot.name for slot in slots])}"
        yield Finding("repeat", text, is_fault=not is_course, slots=tuple(slots))


def _dupes(grid: Grid, theme: Mapping[Slot, str]) -> Iterator[Finding]:
    """A repeated entry counts once. Theme entries may share roots, and so may entries that cross the theme's rebus."""
    first = {grid.pattern(slot): slot for slot in reversed(grid.slots) if grid.is_complete(slot)}
    if len(first) < 2:
        return
    rebuses, roots = rebuses_in(grid.cells[cell] for slot in theme for cell in slot.cells), {}
    for slot in sorted(first.values(), key=lambda slot: (slot.down, slot.number)):
        crossed = () if slot in theme else rebuses.intersection(grid.cells[cell] for cell in slot.cells)
        roots[slot] = sorted(own_roots(theme.get(slot) or grid.pattern(slot), crossed))
    for slots in dict.fromkeys(map(tuple, sharers(roots).values())):
        if not all(slot in theme for slot in slots):
            names = joined(f"{slot.name} {upper(grid.pattern(slot))}" for slot in slots)
            yield Finding("dupe", f"{names} share a root", False, slots)


def _weak_entries(
    grid: Grid, scores: Mapping[str, int], min_score: int | None, is_course: bool, theme: Collection[Slot]
) -> Iterator[Finding]:
    """Standard rules accept an entry that is not listed, since it may be of a theme that the file does not mark."""
    entries = {slot: grid.pattern(slot) for slot in grid.slots if grid.is_complete(slot) and slot not in theme}
    floor = LOW_SCORE if min_score is None else min_score
    if slots := tuple(slot for slot, entry in entries.items() if entry not in scores):
        names = listed([f"{slot.name} {upper(entries[slot])}" for slot in slots])
        yield Finding("unlisted", f"{_entries(slots)} not in the word list: {names}", is_course, slots)
    if slots := tuple(slot for slot, entry in entries.items() if scores.get(entry, floor) < floor):
        names = listed([f"{slot.name} {upper(entries[slot])} ({scores[entries[slot]]})" for slot in slots])
        yield Finding("low_score", f"{_entries(slots)} scored below {floor}: {names}", min_score is not None, slots)


def _entries(slots: Collection[Slot]) -> str:
    return counted(len(slots), "entry", "entries")


def places(grid: Grid, cells: Collection[int]) -> str:
    return listed([f"row {cell // grid.width + 1} column {cell % grid.width + 1}" for cell in sorted(cells)])
