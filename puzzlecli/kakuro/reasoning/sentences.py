"""Puts each deduction into words that a player can check against the grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli.kakuro.model import ACROSS, DOWN, Cell, Run, cell_name
from puzzlecli.kakuro.rules import ALL_DIGITS, digits_of, is_decided
from puzzlecli.text.printable import joined

if TYPE_CHECKING:
    from puzzlecli.kakuro.reasoning.regions import Region

Masks = Mapping[Cell, int]

MOST_SPELT_OUT = 4  # Combinations. More are summed up by the digits that they use.
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def combinations_of(size: int, total: int | None, without: int) -> list[int]:
    """Each set of digits with this size and total, as a mask, in rising order."""
    fitting = (mask for mask in _sets_by_size()[size] if not mask & without)
    return sorted((mask for mask in fitting if total in (None, sum(digits_of(mask)))), key=digits_of)


@cache
def _sets_by_size() -> list[list[int]]:
    return [[mask for mask in range(0, ALL_DIGITS + 1, 2) if mask.bit_count() == size] for size in range(10)]


class Position(NamedTuple):
    """A run as it stands."""

    run: Run
    placed: int
    open: dict[Cell, int]

    @classmethod
    def of(cls, run: Run, masks: Masks) -> Position:
        cells = {cell: masks[cell] for cell in run.cells}
        placed = sum(mask for mask in cells.values() if is_decided(mask))
        return cls(run, placed, {cell: mask for cell, mask in cells.items() if not is_decided(mask)})

    @property
    def left(self) -> int | None:
        return self.run.total and self.run.total - sum(digits_of(self.placed))

    @property
    def combinations(self) -> list[int]:
        return combinations_of(len(self.open), self.left, self.placed)

    @property
    def allowed(self) -> int:
        return reduce(or_, self.combinations, 0)

    @property
    def fitting(self) -> list[int]:
        """The combinations that give every cell a digit, and every digit a cell."""
        masks = self.open.values()
        available = reduce(or_, masks, 0)
        return [way for way in self.combinations if not way & ~available and all(way & mask for mask in masks)]


def _digits(mask: int, joiner: str = "or") -> str:
    digits = digits_of(mask)
    if len(digits) > 3 and digits[-1] - digits[0] == len(digits) - 1:
        return f"{digits[0]} to {digits[-1]}"
    return joined(digits, joiner)


def _ways(combinations: Sequence[int]) -> str:
    return joined(("+".join(map(str, digits_of(way))) for way in combinations), "or")


def _need(position: Position) -> str:
    return f"{position.left} in {NUMBER_WORDS[len(position.open)]} cells"


def _needs(position: Position) -> str:
    if position.placed:
        return f"The {position.run} still needs {_need(position)}"
    return f"The {position.run} has {NUMBER_WORDS[position.run.length]} cells"


def _so(before: Masks, after: Masks) -> str:
    """What a supposed digit would make of each cell, in whichever words are fewer."""
    verdicts: dict[str, list[str]] = {}
    for cell, mask in after.items():
        lost = before[cell] & ~mask
        verdict = _digits(mask) if mask.bit_count() <= max(lost.bit_count(), 2) else f"not {_digits(lost)}"
        verdicts.setdefault(verdict, []).append(cell_name(cell))
    parts = [f"{joined(cells)} {'are' if len(cells) > 1 else 'is'} {verdict}" for verdict, cells in verdicts.items()]
    return "; ".join(parts) if any(", " in part or " and " in part for part in parts) else joined(parts)


def _outcome(before: Masks, after: Masks) -> str:
    """Which digits each cell loses, and which it keeps."""
    changes: dict[tuple[int, int], list[str]] = {}
    for cell, mask in after.items():
        changes.setdefault((before[cell] & ~mask, mask), []).append(cell_name(cell))
    parts = []
    for (lost, kept), cells in changes.items():
        ending = "s" * (len(cells) == 1)
        rest = f"is {_digits(kept)}" if is_decided(kept) else f"keep{ending} {_digits(kept, 'and')}"
        parts.append(f"{joined(cells)} lose{ending} {_digits(lost, 'and')}, and {rest}")
    return "; ".join(parts)


def _situation(position: Position) -> str:
    """What a run's total and placed digits allow."""
    run, held = position.run, _digits(position.placed, "and")
    if position.left is None:
        return f"the {run} already has {held}"
    if len(position.open) == 1:
        return f"the {run} has {held}, which leaves {position.left}" if held else f"the {run} is a single cell"
    ways = position.combinations
    are_few = len(ways) <= MOST_SPELT_OUT
    options = f"is {_ways(ways)}" if are_few else f"can use only {_digits(position.allowed, 'and')}"
    if not held:
        return f"the {run}, in {NUMBER_WORDS[run.length]} cells, {options}"
    if not are_few and position.allowed | position.placed == ALL_DIGITS:
        return f"the {run} already has {held}"
    return f"the {run} has {held}, and the other {_need(position)} {options}"


def crossing(cell: Cell, first: Position, second: Position) -> str:
    digit = first.allowed & second.allowed
    first, second = sorted((first, second), key=lambda position: position.allowed.bit_count())
    if first.allowed & ~second.placed == digit:
        held = f"the {second.run} already has its {_digits(first.allowed & second.placed, 'and')}"
        return capitalised(f"{_situation(first)}. But {held}, so {cell_name(cell)} is {_digits(digit)}.")
    both = f"{capitalised(_situation(first))}. {capitalised(_situation(second))}."
    return f"{both} They cross at {cell_name(cell)}, which can only be {_digits(digit)}."


def by_last_cell(position: Position, cell: Cell) -> str:
    if position.placed and position.left:
        return f"{capitalised(_situation(position))} for {cell_name(cell)}."
    return f"{capitalised(_situation(position))}, so {cell_name(cell)} is {_digits(position.allowed)}."


def by_sum(position: Position, after: Masks) -> str:
    """The open cells' marks may yet be left out of the explanation, so the words rest only on a decided cell's."""
    gone, allowed = _digits(ALL_DIGITS & ~position.allowed, "and"), _digits(position.allowed, "and")
    text = f"{capitalised(_situation(position))}. In its open cells, cross out {gone}; only {allowed} can stay."
    decided = {cell: mask for cell, mask in after.items() if is_decided(mask)}
    return f"{text} So {_outcome(position.open, decided)}." if decided else text


def by_partner(position: Position, after: Masks) -> str:
    first, second = position.open
    left = position.left or 0
    pairs = [f"{digit}+{left - digit}" for digit in digits_of({**position.open, **after}[first])]
    return (
        f"In the {position.run}, {cell_name(first)} and {cell_name(second)} must make {left}. "
        f"Their candidates allow only {joined(pairs, 'or')}, so {_outcome(position.open, after)}."
    )


def by_bounds(position: Position, after: Masks) -> str:
    ((cell, mask),) = after.items()
    others = [digits_of(other) for place, other in position.open.items() if place != cell]
    lost, kept = digits_of(position.open[cell] & ~mask), digits_of(mask)
    most, least, left = sum(map(max, others)), sum(map(min, others)), position.left or 0
    if lost[0] < kept[0] and lost[-1] > kept[-1]:
        theirs, its = f"from {least} to {most}", f"from {left - most} to {left - least}"
    elif lost[0] < kept[0]:
        theirs, its = f"at most {most}", f"at least {left - most}"
    else:
        theirs, its = f"at least {least}", f"at most {left - least}"
    rest = f"{left} is still needed. The open cells" if position.placed else "the cells"
    return (
        f"In the {position.run}, {rest} other than {cell_name(cell)} make {theirs}, "
        f"which leaves {its}, so {_outcome(position.open, after)}."
    )


def _fitting_ways(position: Position) -> str:
    if position.left is None or len(position.fitting) > MOST_SPELT_OUT:
        return f"Think of each set of digits that the candidates allow for the rest of the {position.run}."
    return f"{_needs(position)}, and its candidates allow only {_ways(position.fitting)}."


def by_combination(position: Position, after: Masks) -> str:
    lost = reduce(or_, (position.open[cell] & ~mask for cell, mask in after.items()))
    return f"{_fitting_ways(position)} That rules out {_digits(lost, 'and')}, so {_outcome(position.open, after)}."


def by_only_place(position: Position, after: Masks) -> str:
    ((cell, mask),) = after.items()
    must = f"It must have {_digits(mask)}, which only {cell_name(cell)} can hold"
    return f"{_fitting_ways(position)} {must}, so {_outcome(position.open, after)}."


def by_pair(position: Position, after: Masks, twins: Sequence[Cell]) -> str:
    return (
        f"In the {position.run}, {joined(map(cell_name, twins))} must be "
        f"{_digits(position.open[twins[0]], 'and')} between them, so {_outcome(position.open, after)}."
    )


def by_arrangement(position: Position, after: Masks) -> str:
    ((cell, mask),) = after.items()
    return (
        f"With {_digits(position.open[cell] & ~mask)} at {cell_name(cell)}, the other cells could not finish "
        f"the {position.run} from their candidates without repeating a digit, so {_outcome(position.open, after)}."
    )


def by_balance(region: Region) -> str:
    def side(direction: int, left: int) -> str:
        return f"{joined((f'the {run}' for run in region.runs if run.direction == direction), most=5)} need {left}"

    return (
        f"Between them, {side(ACROSS, region.across)} more, and {side(DOWN, region.down)}. Both cover the same "
        f"open cells but for {cell_name(region.exit)}, which must be the difference, {region.digit}."
    )


def by_assumption(cell: Cell, digit: int, links: Sequence[tuple[Run, Masks]], broken: Run, masks: Masks) -> str:
    """Of what each run narrows, only the cells that a later run holds are named."""
    later = [*(run for run, _ in links), broken]
    supposed = {place: masks[place] for run in later for place in run.cells} | {cell: 1 << digit}
    parts = [f"Suppose {cell_name(cell)} is {digit}."]
    for index, (run, after) in enumerate(links, 1):
        onward = {place for other in later[index:] for place in other.cells}
        shown = {place: mask for place, mask in after.items() if place in onward}
        parts.append(f"{'In' if index > 1 else 'Then in'} the {run}, {_so(supposed, shown)}.")
        supposed.update(after)
    parts.append(
        f"That leaves no way to finish the {broken}, so {_outcome(masks, {cell: masks[cell] & ~(1 << digit)})}."
    )
    return " ".join(parts)
