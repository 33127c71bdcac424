"""Decides which theme entries face each other, and draws the places that an annealing run starts from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from puzzlecli.crossword.design.specification import Specification
from puzzlecli.crossword.design.theme import SHORTEST_ENTRY
from puzzlecli.errors import InputError

TRIES = 60  # To place one entry. Each may stray further from its evenly spaced row.
NOBODY = -1


class Unit(NamedTuple):
    """An entry, with the entry that faces it. Under a half-turn, `lower` puts the first in the grid's lower half."""

    entry: int
    partner: int = NOBODY
    lower: bool = False


class Placement(NamedTuple):
    places: list[tuple[int, int]]  # Each entry's row and column.
    partners: list[int]


def ordered_units(wanted: Specification) -> list[Unit]:
    """The units that keep the theme's order, from the top. Raises `InputError` if equal lengths cannot then face."""
    lengths = wanted.lengths
    if wanted.is_mirror:
        return _neighbours(wanted, range(len(lengths)))

    @cache
    def nested(first: int, last: int) -> tuple[Unit, ...]:
        """The fewest units for these entries. Their pairs form a longest palindrome among the lengths."""
        if first >= last:
            return (Unit(first),) if first == last else ()
        if lengths[first] == lengths[last]:
            return (Unit(first, last), *nested(first + 1, last - 1))
        upper, lower = (Unit(first), *nested(first + 1, last)), (Unit(last, lower=True), *nested(first, last - 1))
        return min(upper, lower, key=len)

    units = list(nested(0, len(lengths) - 1))
    alone = Counter(lengths[unit.entry] for unit in units if unit.partner == NOBODY)
    if max(alone.values(), default=0) > 1:
        raise InputError(
            f"in the order {', '.join(map(str, lengths))}, entries of equal length cannot all face each other: "
            "the first faces the last, and so on inwards",
            "--in-order",
        )
    return units


def _neighbours(wanted: Specification, order: Sequence[int]) -> list[Unit]:
    """Pairs each entry with the next, if they are as long and can face each other."""
    lengths, units = wanted.lengths, list[Unit]()
    for entry in order:
        is_waiting = units and units[-1].partner == NOBODY and lengths[units[-1].entry] == lengths[entry]
        if is_waiting and wanted.can_face(lengths[entry]):
            units[-1] = Unit(units[-1].entry, entry)
        else:
            units.append(Unit(entry))
    return units


def _shuffled_units(wanted: Specification, random: Random) -> list[Unit]:
    lengths = wanted.lengths
    units = _neighbours(wanted, sorted(range(len(lengths)), key=lambda entry: (lengths[entry], random.random())))
    random.shuffle(units)
    centred = [unit for unit in units if unit.partner == NOBODY and wanted.can_centre(lengths[unit.entry])]
    if centred and not wanted.is_mirror:
        units.append(units.pop(units.index(centred[0])))
    return [unit._replace(lower=not wanted.is_mirror and random.random() < 0.5) for unit in units]


class Placer:
    def __init__(self, wanted: Specification, random: Random) -> None:
        self._wanted, self._random, self._lengths = wanted, random, wanted.lengths
        self._ordered = ordered_units(wanted) if wanted.in_order else None
        self._fixed, self._fixed_rows = dict[tuple[int, int], bool](), set[int]()
        if sketch := wanted.sketch:
            whites = {*sketch.letters, *sketch.marked}
            for cell in (*whites, *map(wanted.image, whites), *sketch.grid.blocks):
                self._fixed[divmod(cell, wanted.width)] = sketch.grid.is_white(cell)
            starts = [placed.cells[0] for placed in sketch.entries if placed.entry in sketch.theme and not placed.down]
            self._fixed_rows = {cell // wanted.width for cell in (*starts, *map(wanted.image, starts))}

    def draw(self) -> Placement | None:
        """Places that are spread evenly down the grid; None if the entries collided."""
        wanted, count = self._wanted, len(self._lengths)
        units = self._ordered or _shuffled_units(wanted, self._random)
        takes_middle = bool(units) and not wanted.is_mirror and self._is_centred(units[-1])
        rows = self._even_rows(len(units) if wanted.is_mirror else 2 * len(units) - takes_middle)
        placement, taken = Placement([(0, 0)] * count, [NOBODY] * count), dict(self._fixed)
        for index, unit in enumerate(units):
            is_middle = takes_middle and unit is units[-1]
            is_centred = is_middle or (wanted.is_mirror and self._is_centred(unit))
            row = wanted.height // 2 if is_middle else rows[index]
            if not self._place(unit, row, 0 if is_middle else 1, is_centred, placement, taken):
                return None
        return placement

    def _even_rows(self, count: int) -> list[float]:
        """So many rows, spread among those of the entries that are fixed."""
        height, count = self._wanted.height, count + len(self._fixed_rows)
        margin = 2 if height >= 2 * count + 3 and height > 9 else 0
        rows = [margin + (height - 1 - 2 * margin) / max(1, count - 1) * index for index in range(count)]
        for fixed in sorted(self._fixed_rows):
            rows.remove(min((abs(row - fixed), row) for row in rows)[1])
        return rows

    def _is_centred(self, unit: Unit) -> bool:
        """Now and then an entry that could be centred is not, in case its letters do not suit the middle."""
        length, wanted = self._lengths[unit.entry], self._wanted
        could = unit.partner == NOBODY and wanted.can_centre(length)
        return could and (not wanted.can_face(length) or self._random.random() < 0.85)

    def _place(
        self,
        unit: Unit,
        even_row: float,
        stray: float,
        is_centred: bool,
        placement: Placement,
        taken: dict[tuple[int, int], bool],
    ) -> bool:
        """`taken` says of each cell that earlier units decide whether it is white."""
        wanted, length, random = self._wanted, self._lengths[unit.entry], self._random
        for tried in range(TRIES):
            aim = even_row + stray * random.uniform(-0.9, 0.9) * (1 + tried / 6)
            row = min(wanted.rows, key=lambda row: abs(row - aim))
            column = (wanted.width - length) // 2 if is_centred else self._column(length, is_tidy=tried < TRIES // 2)
            image = (row if wanted.is_mirror else wanted.height - 1 - row, wanted.width - length - column)
            here = (row, column)
            if not is_centred and image[0] == row and abs(image[1] - column) <= length:
                continue
            cells = {
                (y, x + offset): 0 <= offset < length for y, x in (here, image) for offset in range(-1, length + 1)
            }
            if not any(cell in taken and (white or taken[cell]) for cell, white in cells.items()):
                taken.update(cells)
                first, second = sorted((here, image), reverse=unit.lower)
                placement.places[unit.entry] = first
                if unit.partner != NOBODY:
                    placement.places[unit.partner] = second
                    placement.partners[unit.entry], placement.partners[unit.partner] = unit.partner, unit.entry
                return True
        return False

    def _column(self, length: int, is_tidy: bool) -> int:
        """A tidy column is at an edge, or leaves room for a word on both sides."""
        spare = self._wanted.width - length
        inner = range(SHORTEST_ENTRY + 1, spare - SHORTEST_ENTRY) if is_tidy else range(spare + 1)
        return self._random.choice(inner if inner and self._random.random() < 0.4 else (0, spare))
