"""The searches that write in the grid, each run as a `Job`. None but `design` changes a typed letter."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzlecli import crossword
from puzzlecli.crossword.document import Document
from puzzlecli.crossword.editing.analysis import QUICK_SECONDS, broken_cells, options_for
from puzzlecli.crossword.editing.snapshot import Snapshot, opened
from puzzlecli.crossword.editing.vocabulary import Vocabulary
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.monitor import Monitor
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted

OBJECTIVE = "words"
IMPROVING_SECONDS = 3.0


class Outcome(NamedTuple):
    """Words for the user, and the grid if there is a new one. A job's later outcome replaces its earlier one."""

    text: str
    grid: Grid | None = None
    filled: frozenset[int] = frozenset()

    def applied_to(self, snapshot: Snapshot) -> Snapshot:
        """The snapshot may have gained clues since the search began."""
        return snapshot if self.grid is None else replace(snapshot.with_grid(self.grid), filled=self.filled)


@dataclass(frozen=True)
class Filler:
    snapshot: Snapshot
    vocabulary: Vocabulary
    seed: int
    jobs: int
    excluded: Collection[str] = ()

    def fill(self, monitor: Monitor) -> Iterator[Outcome]:
        """Every open cell."""
        grid = self.snapshot.grid
        yield from self._fill(set(), None, range(len(grid.cells)), monitor)

    def fill_area(self, slot: Slot, monitor: Monitor) -> Iterator[Outcome]:
        """The open cells that can be reached from a slot."""
        yield from self._fill(set(), [slot], range(len(self.snapshot.grid.cells)), monitor)

    def fill_cells(self, cells: Collection[int], monitor: Monitor) -> Iterator[Outcome]:
        """These cells afresh, and the entries through them. The open area around them is proved to fill."""
        slots = [slot for slot in self.snapshot.grid.slots if not set(cells).isdisjoint(slot.cells)]
        yield from self._fill(set(cells), slots, {cell for slot in slots for cell in slot.cells}, monitor)

    def redo(self, slot: Slot, monitor: Monitor) -> Iterator[Outcome]:
        """Another word for a whole entry, changing little around it."""
        grid = self.snapshot.grid
        filler = replace(self, excluded=[*self.excluded, grid.pattern(slot)])
        for outcome in filler._fill(set(slot.cells), [slot], (), monitor, improves=False):
            yield outcome._replace(text=self._redo_text(slot, outcome.grid))

    def _redo_text(self, slot: Slot, new: Grid | None) -> str:
        old = self.snapshot.grid
        if new is None:
            return f"nothing can replace {upper(old.pattern(slot))} around your letters"
        others = sum(old.pattern(other) != new.pattern(other) for other in old.slots) - 1
        also = f", and {counted(others, 'other entry', 'other entries')} changed" * bool(others)
        return f"{slot.name} is now {upper(new.pattern(slot))}{also}"

    def _fill(
        self,
        cleared: set[int],
        region: Sequence[Slot] | None,
        wanted: Collection[int],
        monitor: Monitor,
        improves: bool = True,
    ) -> Iterator[Outcome]:
        """Of the cells that were open, only the `wanted` keep their letters. The filler's own give way if they must."""
        grid, filled = self.snapshot.grid, self.snapshot.filled
        loose = (cleared & filled) | broken_cells(grid, filled, self.vocabulary)
        while True:
            start = opened(grid, loose)
            wider = loose | (filled & {c for slot in grid.slots if not start.is_complete(slot) for c in slot.cells})
            found = self._solved(start, region, monitor, timeout=None if wider == loose else QUICK_SECONDS)
            if found is not None:
                break
            if wider == loose:
                yield Outcome("no fill exists around your letters")
                return
            loose = wider
        yield self._outcome(found, wanted, "; looking for a cleaner fill" * improves)
        if improves:
            better = self._solved(start, region, monitor, timeout=IMPROVING_SECONDS, best=True)
            yield self._outcome(better or found, wanted)

    def _solved(
        self, grid: Grid, region: Sequence[Slot] | None, monitor: Monitor, timeout: float | None, best: bool = False
    ) -> Grid | None:
        """None if there is no fill, or none in the time."""
        names = [None] if region is None else region
        for slot in names:
            if slot is not None and grid.is_complete(slot):
                continue
            solution = crossword.solve(
                Document(grid),
                region=slot and slot.name,
                best=best,
                objective=OBJECTIVE,
                exclude=self.excluded,
                timeout=timeout,
                seed=self.seed,
                jobs=self.jobs,
                **options_for(self.vocabulary, monitor),
            )
            if solution.status is Status.INTERRUPTED:
                raise Stopped(solution.status)
            if not solution:
                return None
            grid = solution.document.grid
        return grid

    def _outcome(self, found: Grid, wanted: Collection[int], remark: str = "") -> Outcome:
        old = self.snapshot.grid
        grid = opened(found, [cell for cell, text in enumerate(old.cells) if not text and cell not in wanted])
        typed = self.snapshot.typed_grid.cells
        filled = frozenset(cell for cell, text in enumerate(grid.cells) if text and not typed[cell])
        added = len(filled - self.snapshot.filled)
        changed = sum(grid.cells[cell] != old.cells[cell] for cell in self.snapshot.filled)
        parts = [f"filled {counted(added, 'cell')}"] * bool(added)
        parts += [f"changed {changed} of the filler's letters"] * bool(changed)
        return Outcome((" and ".join(parts) or "nothing needed filling") + remark, grid, filled)

    def design(self, theme: list[str], symmetry: str, monitor: Monitor) -> Iterator[Outcome]:
        """A new pattern of the same size. The theme's letters count as typed."""
        grid = self.snapshot.grid
        made = crossword.design(
            theme,
            size=(grid.width, grid.height),
            symmetry="mirror" if symmetry == "left-right" else "half-turn",
            dictionary=self.vocabulary.words,
            min_score=self.vocabulary.min_score,
            keep_accents=self.vocabulary.accents is True,
            keep_letters=self.vocabulary.accents if isinstance(self.vocabulary.accents, str) else None,
            seed=self.seed,
            jobs=self.jobs,
            monitor=monitor,
        )
        if made.document is None or made.pattern is None:
            yield Outcome(made.notes[0])
            return
        filled = frozenset(cell for cell, text in enumerate(made.pattern.cells) if not text)
        places = f", with the theme at {', '.join(made.theme)}" * bool(theme)
        yield Outcome(f"designed a grid of {len(made.pattern.slots)} words{places}", made.document.grid, filled)
