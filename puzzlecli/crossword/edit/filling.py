"""The searches that write in the grid, each a `BackgroundSearch`. None changes a typed letter."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from puzzlecli import crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.edit import analysis
from puzzlecli.crossword.edit.state import EditorState, opened
from puzzlecli.crossword.edit.vocabulary import Vocabulary
from puzzlecli.crossword.grid import OPEN, Grid, Slot, open_area
from puzzlecli.crossword.rules import Objective, clean_value
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted
from puzzlecli.verbs.monitor import Monitor

CHOICE = 50  # Words for a slot. With fewer, its entry may well be forced.
IMPROVING_SECONDS = 3.0  # Spent on a better fill, while the first is on show.


class FillReport(NamedTuple):
    """A message for the user, and the grid if there is a new one. A search's later report replaces its earlier one."""

    text: str
    grid: Grid | None = None
    filled: frozenset[int] = frozenset()
    design: Document | None = None  # If the pattern is new.
    designed: frozenset[int] = frozenset()

    def applied_to(self, state: EditorState) -> EditorState:
        """The state may have gained clues since the search began."""
        if self.grid is None:
            return state
        changed = replace(state.with_grid(self.grid), filled=self.filled)
        if made := self.design:
            marked = replace(changed.document, circles=made.circles, shaded=made.shaded)
            return replace(
                changed, document=replace(marked, theme=made.theme, style=made.style), designed=self.designed
            )
        return changed


class AnsweredFill(NamedTuple):
    """A fill, and the question that it answers."""

    grid: Grid
    start: Grid
    objective: Objective


@dataclass(frozen=True)
class FillRequest:
    state: EditorState
    vocabulary: Vocabulary
    seed: int
    jobs: int
    excluded: Collection[str] = ()

    def fill(self, monitor: Monitor) -> Iterator[FillReport]:
        """Fills every open cell."""
        yield from self._fill((), None, range(len(self.state.grid.cells)), monitor)

    def fill_area(self, slot: Slot, monitor: Monitor) -> Iterator[FillReport]:
        """Fills the open cells that can be reached from a slot."""
        area = {cell for other in open_area(self.state.grid, slot) for cell in other.cells}
        yield from self._fill((), [slot], area, monitor)

    def fill_cells(self, cells: Collection[int], monitor: Monitor) -> Iterator[FillReport]:
        """Fills these cells afresh, and the entries through them. The open area around them is proved to fill."""
        slots = [slot for slot in self.state.grid.slots if not set(cells).isdisjoint(slot.cells)]
        yield from self._fill(cells, slots, {cell for slot in slots for cell in slot.cells}, monitor)

    def other_fill(self, seen: Collection[Grid], monitor: Monitor) -> Iterator[FillReport]:
        """A whole fill that is none of these. If it can, it has none of their words where there was a choice."""
        typed, words = self.state.typed_grid, self.vocabulary.matches
        free = [
            slot for slot in typed.slots if not typed.is_complete(slot) and len(words(typed.pattern(slot))) > CHOICE
        ]
        used = sorted({grid.pattern(slot) for grid in seen for slot in free})
        tries = (
            replace(self, excluded=used[::step])._solved(typed, None, Objective.CLEAN, monitor, analysis.QUICK_SECONDS)
            for step in (1, 4)
        )
        if found := next((grid for grid in chain(tries, self._all(typed, monitor)) if grid and grid not in seen), None):
            count = sum(found.pattern(slot) != self.state.grid.pattern(slot) for slot in found.slots)
            text = f"another fill, with {counted(count, 'new entry', 'new entries')}; Ctrl-Z brings back the last"
            yield self._report(found, range(len(found.cells)))._replace(text=text)
        else:
            yield FillReport("there is no other fill around your letters")

    def _all(self, grid: Grid, monitor: Monitor) -> Iterator[Grid]:
        for each in crossword.solve(Document(grid), all=True, **analysis.options_for(self.vocabulary, monitor)):
            if each.status is Status.INTERRUPTED:
                raise Stopped(each.status)
            if isinstance(each, crossword.Solution) and each.fill is not None:
                yield each.fill._grid

    def _fill(
        self, cleared: Collection[int], region: Sequence[Slot] | None, wanted: Collection[int], monitor: Monitor
    ) -> Iterator[FillReport]:
        if (found := self._first(cleared, region, monitor)) is None:
            yield FillReport(f"{'the grid' if region is None else 'this area'} has no fill around your letters")
            return
        remark = "; every fill has a dupe" * (found.objective is not Objective.CLEAN)
        yield self._report(found.grid, wanted, f"{remark}; looking for a cleaner fill")
        better = self._solved(found.start, region, found.objective, monitor, IMPROVING_SECONDS, best=True)
        yield self._report(max(found.grid, better or found.grid, key=self._cleanness), wanted, remark)

    def _first(self, cleared: Collection[int], region: Sequence[Slot] | None, monitor: Monitor) -> AnsweredFill | None:
        """The filler's own letters give way if they must, a ring of crossing entries at a time."""
        grid, filled = self.state.grid, self.state.filled
        loose = filled.intersection(cleared)
        broken = analysis.broken_cells(grid, filled, self.vocabulary)
        loose |= broken & _cells_in_reach(opened(grid, loose | broken), region)
        while True:
            start = opened(grid, loose)
            wider = loose | (filled & _cells_in_reach(start, region))
            if wider == loose and region is None:
                wider = filled  # An entry that is cut off may hold a word that is wanted here.
            is_last = wider == loose
            for objective in (Objective.CLEAN, Objective.WORDS)[: 1 + is_last]:
                if found := self._solved(
                    start, region, objective, monitor, None if is_last else analysis.QUICK_SECONDS
                ):
                    return AnsweredFill(found, start, objective)
            if is_last:
                return None
            loose = wider

    def _solved(
        self,
        grid: Grid,
        region: Sequence[Slot] | None,
        objective: Objective,
        monitor: Monitor,
        timeout: float | None,
        *,
        best: bool = False,
        redo: str | None = None,
        keep: Sequence[str] = (),
    ) -> Grid | None:
        """Returns None if there is no fill, or none was found in time."""
        for slot in [None] if region is None else region:
            if slot is not None and grid.is_complete(slot):
                continue
            solution = crossword.solve(
                Document(grid, theme=self.state.document.theme),
                region=None if slot is None else slot.name,
                best=best,
                redo=redo,
                keep=keep,
                objective=objective,
                exclude=self.excluded,
                timeout=timeout,
                seed=self.seed,
                jobs=self.jobs,
                **analysis.options_for(self.vocabulary, monitor),
            )
            if solution.status is Status.INTERRUPTED:
                raise Stopped(solution.status)
            if solution.fill is None:
                return None
            grid = solution.fill._grid  # Its `document` would take longer, holding the lock that keys wait for.
        return grid

    def _cleanness(self, grid: Grid) -> int:
        scores = (self.vocabulary.words.get(grid.pattern(slot)) for slot in grid.slots)
        return sum(clean_value(score) for score in scores if score is not None)

    def _report(self, found: Grid, wanted: Collection[int], remark: str = "") -> FillReport:
        """Of the cells that were open, only the `wanted` keep their letters."""
        old = self.state.grid
        grid = opened(found, [cell for cell, text in enumerate(old.cells) if not text and cell not in wanted])
        typed = self.state.typed_grid.cells
        filled = frozenset(cell for cell, text in enumerate(grid.cells) if text and not typed[cell])
        added = len(filled - self.state.filled)
        changed = sum(grid.cells[cell] != old.cells[cell] for cell in self.state.filled)
        parts = [f"filled {counted(added, 'cell')}"] * bool(added)
        parts += [f"changed {changed} of the filler's letters"] * bool(changed)
        return FillReport((" and ".join(parts) or "nothing changed") + remark, grid, filled)

    def redo(self, slot: Slot, monitor: Monitor) -> Iterator[FillReport]:
        """Finds another word for a whole entry, changing little around it."""
        old = self.state.grid
        filler, new = replace(self, excluded=[*self.excluded, old.pattern(slot)]), None
        if OPEN not in old.cells and (keep := self._typed_slots(slot)) is not None:
            new = filler._solved(old, None, Objective.CLEAN, monitor, analysis.QUICK_SECONDS, redo=slot.name, keep=keep)
        # `solve` redoes only a full grid, and keeps whole entries where single letters would do.
        if new is None and (found := filler._first(slot.cells, [slot], monitor)):
            new = found.grid
        if new is None:
            yield FillReport(f"nothing else can replace {upper(old.pattern(slot))} around your letters")
            return
        report = self._report(new, ())
        others = sum(old.pattern(other) != new.pattern(other) for other in old.slots if old.is_complete(other)) - 1
        also = f", and {counted(others, 'other entry', 'other entries')} changed" * bool(others)
        yield report._replace(text=f"{slot.name} is now {upper(new.pattern(slot))}{also}")

    def _typed_slots(self, redone: Slot) -> list[str] | None:
        """Names other slots that hold all of the typed letters between them. None means that no slots do."""
        typed, names = self.state.typed_grid, []
        left = {cell for slot in typed.slots for cell in slot.cells if typed.cells[cell]}
        for slot in sorted(typed.slots, key=lambda slot: typed.pattern(slot).count("?")):
            if slot != redone and not left.isdisjoint(slot.cells):
                names.append(slot.name)
                left.difference_update(slot.cells)
        return None if left else names


def _cells_in_reach(grid: Grid, region: Sequence[Slot] | None) -> set[int]:
    """The cells of the unfinished slots that a fill of this region, or of everything, completes."""
    slots = set(grid.slots) if region is None else set()
    for slot in region or ():
        if slot not in slots:
            slots |= open_area(grid, slot)
    return {cell for slot in slots if not grid.is_complete(slot) for cell in slot.cells}
