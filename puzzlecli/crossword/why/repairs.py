"""Small changes that make an unfillable grid fill. A repair is offered only with the verified fill that it allows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from puzzlecli.crossword.check.findings import Standards, places, review
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.attempts import attempt
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.grid import BLOCK, OPEN, Grid, Slot
from puzzlecli.crossword.rules import Rules
from puzzlecli.crossword.symmetry import images, misfits
from puzzlecli.crossword.why.results import Repair
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

MOST_OF_A_KIND = 3
MOST_TRIES_OF_A_KIND = 40


class Repairer:
    """Tries changes around the conflict, giving each so many `steps` of search, until the undecided have had `most`."""

    def __init__(
        self, model: Model, conflict: Collection[Slot], budget: Budget, seed: int, steps: int, most: float
    ) -> None:
        self._model, self._grid = model, model.grid
        self._budget, self._seed, self._steps, self._steps_left = budget, seed, steps, most
        self._conflict_cells = dict.fromkeys(cell for slot in conflict for cell in slot.cells)
        self.gave_up = False  # Whether more steps might find more.

    def __iter__(self) -> Iterator[Repair]:
        """Yields the repairs that work, the least drastic first."""
        yield from self._lower_floor()
        clearings = 0
        for changes in (self._single_letters(), self._entries()):
            for repair in self._that_work(changes):
                clearings += 1
                yield repair
        if not clearings:
            yield from self._several_letters()
        yield from self._that_work(self._blocks())
        yield from self._that_work(self._looser_rules())

    def _that_work(self, changes: Iterable[Repair]) -> Iterator[Repair]:
        tried = map(self._tried, islice(changes, MOST_TRIES_OF_A_KIND))
        return islice(filter(None, tried), MOST_OF_A_KIND)

    def _tried(self, change: Repair) -> Repair | None:
        if self._steps_left <= 0 or change._model.fault is not None:
            return None
        tried = attempt(change._model.task, self._budget, self._seed, self._steps)
        self.gave_up |= tried.undecided
        self._steps_left -= self._steps * tried.undecided
        return None if tried.letters is None else replace(change, fill=change._model.fill(tried.letters))

    def _with(self, grid: Grid | None = None, lexicon: Lexicon | None = None, rules: Rules | None = None) -> Model:
        model = self._model
        return Model(grid or model.grid, lexicon or model.lexicon, rules or model.rules, model.task.search)

    def _lower_floor(self) -> Iterator[Repair]:
        """The highest floor that works, by bisection."""
        lexicon, best = self._model.lexicon, None
        if (floor := lexicon.min_score) is None:
            return
        lower = sorted(score for score in set(lexicon.listed.table.all_scores()) if score < floor)
        while lower:
            middle = len(lower) // 2 if best else 0
            model = self._with(lexicon=lexicon.with_floor(lower[middle]))
            found = self._tried(Repair("min_score", f"lower --min-score to {lower[middle]}", model))
            best, lower = found or best, lower[middle + 1 :] if found else lower[:middle]
        yield from filter(None, [best])

    def _clearing(self, kind: str, text: str, cells: Collection[int]) -> Repair:
        return Repair(kind, text, self._with(self._grid.changed(cells, OPEN)), sorted(cells))

    def _letters(self, cells: Collection[int]) -> Repair:
        what = f"the {upper(self._grid.cells[min(cells)])}" if len(cells) == 1 else counted(len(cells), "letter")
        return self._clearing("letters", f"clear {what} at {places(self._grid, cells)}", cells)

    def _single_letters(self) -> Iterator[Repair]:
        return (self._letters([cell]) for cell in self._conflict_cells if self._grid.cells[cell])

    def _entries(self) -> Iterator[Repair]:
        """A dropped entry leaves behind the letters that other given entries share."""
        given = self._model.given
        for slot, entry in given.items():
            if not self._conflict_cells.keys().isdisjoint(slot.cells):
                kept = {cell for other in given if other != slot for cell in other.cells}
                cells = set(slot.cells) - kept or slot.cells
                yield self._clearing("entry", f"drop {upper(entry)} from {slot.name}", cells)

    def _several_letters(self) -> Iterator[Repair]:
        """Clears every letter, then puts back all that leave a fill: entries before letters, the conflict's last."""
        cleared = {cell for cell, text in enumerate(self._grid.cells) if text and self._grid.is_white(cell)}
        best = self._tried(self._letters(cleared)) if cleared else None
        groups = [*(set(slot.cells) for slot in self._model.given), *({cell} for cell in sorted(cleared))]
        for group in sorted(groups, key=lambda cells: (len(cells) == 1, not cells.isdisjoint(self._conflict_cells))):
            if best is not None and group & cleared and cleared - group:
                best = self._tried(self._letters(cleared - group)) or best
                cleared = set(best.cells)
        yield from filter(None, [best])

    def _blocks(self) -> Iterator[Repair]:
        for cells, grid in _block_pairs(self._grid, self._conflict_cells):
            text = f"add {'a block' if len(cells) == 1 else 'blocks'} at {places(grid, cells)}"
            yield Repair("blocks", text, self._with(grid), cells)

    def _looser_rules(self) -> Iterator[Repair]:
        rules = self._model.rules
        if rules.max_shared is not None:
            yield Repair("max_shared", "leave out --max-shared", self._with(rules=rules._replace(max_shared=None)))
        if rules.no_dupes:
            yield Repair("dupes", "leave out --no-dupes", self._with(rules=rules._replace(no_dupes=False)))
        if not rules.repeats:
            yield Repair("repeats", "allow --repeats", self._with(rules=rules._replace(repeats=True)))


def _block_pairs(grid: Grid, cells: Iterable[int]) -> Iterator[tuple[list[int], Grid]]:
    """Each open one of these cells, with its partner if the grid is symmetric, and the grid with blocks there.

    The blocks add no fault that `check` would report, and leave the same entries complete.
    """
    symmetry = next((name for name, broken in misfits(grid).items() if not broken), None)
    partner = images(grid)[symmetry] if symmetry else range(len(grid.cells))
    faults, entries = _faults(grid), _complete_entries(grid)
    for pair in dict.fromkeys(frozenset((cell, partner[cell])) for cell in cells):
        if not any(grid.cells[cell] for cell in pair):
            blocked = grid.changed(pair, BLOCK)
            if _complete_entries(blocked) == entries and not _faults(blocked) - faults:
                yield sorted(pair), blocked


def _complete_entries(grid: Grid) -> set[tuple[int, ...]]:
    return {slot.cells for slot in grid.slots if grid.is_complete(slot)}


def _faults(grid: Grid) -> Counter[str]:
    """The extent of each kind of fault. A grid that lacks symmetry has none to lose."""
    found = review(Document(grid), {}, Standards()).findings
    return Counter({f.check: len(f.slots) + len(f.cells) for f in found if f.is_fault and f.check != "symmetry"})
