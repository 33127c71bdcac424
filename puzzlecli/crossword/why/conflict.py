"""Narrows a grid that has no fill down to a few slots that cannot be filled together.

It ranks the slots by their failures, keeps the first 2, 4, 8... that have no fill, and then drops slots one at a time.
A slot without which the rest can be filled is needed in every smaller set too, so it is asked about once.
"""

from __future__ import annotations

from collections.abc import Sequence

from puzzlecli.crossword.fill.attempts import FIRST_STEPS, attempt
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.propagate import RestartSearch
from puzzlecli.crossword.fill.task import task_for
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.parallel.portfolio import Incumbent, run_workers
from puzzlecli.search.budget import Budget
from puzzlecli.text.printable import counted, joined


class SlotConflict:
    """Starts from a model that is proved to have no fill. At every moment, its `slots` are proved to have none."""

    def __init__(self, model: Model, budget: Budget, seed: int) -> None:
        self._task, self._budget, self._seed = model.task, budget, seed
        self._fault = model.obvious_fault
        self.slots = list(self._fault.slots if self._fault else self._task.network.slots)
        self._needed = set(self.slots if self._fault else ())
        self._is_ranked = False

    @property
    def is_minimal(self) -> bool:
        return len(self._needed) == len(self.slots)

    @property
    def names(self) -> list[str]:
        return [slot.name for slot in sorted(self.slots, key=lambda slot: (slot.down, slot.number))]

    @property
    def text(self) -> str:
        if self._fault is not None:
            return self._fault.text
        names = joined(self.names, most=len(self.slots))
        if len(self.slots) == 1:
            return f"{names} cannot be filled"
        return f"{counted(len(self.slots), 'slot')} cannot be filled together: {names}"

    def narrow(self, steps: int) -> None:
        """Drops each slot that so many steps of search show to be unnecessary."""
        if not self.is_minimal and not self._is_ranked:
            self.slots, self._is_ranked = self._by_failures(), True
        size = 2
        while size < len(self.slots) and not self.is_minimal:
            self._keep_if_refuted(self.slots[:size], steps)
            size *= 2
        for slot in self.slots[::-1]:
            if slot not in self._needed and self._keep_if_refuted([s for s in self.slots if s != slot], steps):
                self._needed.add(slot)

    def _keep_if_refuted(self, slots: Sequence[Slot], steps: int) -> bool:
        """Keeps only these slots if they have no fill. Returns True if a fill of them was found instead."""
        whole = self._task
        part = task_for(whole.network.grid, slots, whole.lexicon, whole.rules, whole.search)
        if whole.search is not FillSearch.PREFIX:  # The prefix search prunes more with only the part's own lengths.
            part = part.with_tables_of(whole)
        tried = attempt(part, self._budget, self._seed, steps)
        if tried.refuted:
            self.slots = list(slots)
            self._budget.facts["slots"] = len(slots)
        return tried.letters is not None

    def _by_failures(self) -> list[Slot]:
        """The slots that failed most in a short search, and then the rest by their distance from the worst."""
        network = self._task.network
        if self._task.search is FillSearch.PREFIX:
            return self.slots
        probe = RestartSearch(self._task, Incumbent(self._task.score), self._seed, best_words_first=False)
        run_workers([probe], self._budget, steps=FIRST_STEPS)
        failures = probe.failures()
        nearest = [failures.index(max(failures))]
        for slot in nearest:
            nearest += [other for other in dict.fromkeys(network.neighbours(slot)) if other not in nearest]
        order = dict.fromkeys([*nearest, *range(len(failures))])
        return [network.slots[slot] for slot in sorted(order, key=lambda slot: -failures[slot])]
