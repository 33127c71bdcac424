"""Narrows a grid that has no fill down to a few slots that cannot be filled together.

It ranks the slots by their part in the latest proof, and sees if the first few have no fill. Then it drops the lowest
ranked in groups, which it halves where that fails, since a proof costs far more than a fill of what is left.
A slot without which the rest can be filled is needed in every smaller set too, so it is asked about once.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from puzzlecli.crossword.fill.attempts import FillAttempt, SearchLog, attempt
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.network import Network
from puzzlecli.crossword.fill.task import task_for
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.search.budget import Budget
from puzzlecli.text.printable import counted, joined

WORST = 3
DOUBT = 2.0  # The proof's least share of an attempt.
QUICK_STEPS = 3  # For the first few slots alone.
SHARES_OF_BLAME = (0.003, 0.03, 0.15, 1)  # Of the worst slot's. The slots up to each are tried as a group.


class SlotConflict:
    """Starts from a model that is proved to have no fill. At every moment, its `slots` are proved to have none."""

    def __init__(self, model: Model, budget: Budget, seed: int, blame: Sequence[float] = ()) -> None:
        """`blame` is each slot's part in that proof."""
        self._task, self._budget, self._seed = model.task, budget, seed
        self._fault = model.obvious_fault
        self.scope = model.lexicon.scope if model.fault is None else ""  # Says which words, if it is not all.
        self._blame = dict.fromkeys(self._fault.slots, 0.0) if self._fault else _ranked(self._task.network, blame)
        self._needed = set(self.slots if self._fault else ())

    @property
    def slots(self) -> list[Slot]:
        return list(self._blame)

    @property
    def is_minimal(self) -> bool:
        return len(self._needed) == len(self.slots)

    @property
    def names(self) -> list[str]:
        return [slot.name for slot in sorted(self.slots, key=lambda slot: (slot.down, slot.number))]

    @property
    def worst(self) -> list[str]:
        """The names of the few slots that had most part in the proof. They may have a fill by themselves."""
        return [slot.name for slot, blame in islice(self._blame.items(), WORST) if blame]

    @property
    def text(self) -> str:
        return f"{self._cause}, {self.scope}" if self.scope else self._cause

    @property
    def _cause(self) -> str:
        if self._fault is not None:
            return self._fault.text
        names = joined(self.names, most=len(self.slots))
        if len(self.slots) == 1:
            return f"{names} cannot be filled"
        return f"{counted(len(self.slots), 'slot')} cannot be filled together: {names}"

    def narrow(self, steps: int) -> Iterator[None]:
        """Drops the slots that so many steps of search show to be unnecessary, and yields whenever it has."""
        size = 2
        while size < len(self.slots) and not self._needed:
            tried = self._keep_if_refuted(self.slots[:size], min(steps, QUICK_STEPS))
            if tried.refuted:
                yield
            size = len(self.slots) if tried.undecided else size + max(2, size // 2)
        asked = set(self._needed)
        for share in SHARES_OF_BLAME:
            most = share * max(self._blame.values(), default=0)
            slight = [slot for slot in self.slots[::-1] if self._blame[slot] <= most and slot not in asked]
            asked.update(slight)
            yield from self._drop(slight, steps)

    def _drop(self, group: list[Slot], steps: int, known: FillAttempt | None = None) -> Iterator[None]:
        """Drops all of a group, or else what it can of each half. What comes of dropping all may be `known`."""
        if not group:
            return
        tried = known or self._keep_if_refuted([slot for slot in self.slots if slot not in group], steps)
        if tried.refuted:
            yield
        elif len(group) > 1:
            half, before = len(group) // 2, len(self.slots)
            yield from self._drop(group[:half], steps)
            yield from self._drop(group[half:], steps, tried if len(self.slots) == before - half else None)
        elif not tried.undecided:
            self._needed.update(group)

    def _keep_if_refuted(self, slots: Sequence[Slot], steps: int) -> FillAttempt:
        whole, log = self._task, SearchLog()
        in_order = filter(set(slots).__contains__, whole.network.slots)
        part = task_for(whole.network.grid, in_order, whole.lexicon, whole.rules, whole.search)
        if whole.search is not FillSearch.PREFIX:  # The prefix search prunes more with only the part's own lengths.
            part = part.with_tables_of(whole)
        tried = attempt(part, self._budget, self._seed, steps, doubt=DOUBT, on_search=log)
        if tried.refuted:
            self._blame = _ranked(part.network, log.blame())
            self._budget.facts["slots"] = len(slots)
        return tried


def _ranked(network: Network, blame: Sequence[float]) -> dict[Slot, float]:
    """The slots with their blame, the most first, and then by their distance from the worst.

    A slot with given letters may be settled once, at the root, and yet shorten the whole proof. So it takes the blame
    of the slots that it crosses.
    """
    if not blame:
        return dict.fromkeys(network.slots, 0.0)
    nearest = [blame.index(max(blame))]
    seen = set(nearest)
    for slot in nearest:
        fresh = [other for other in dict.fromkeys(network.neighbours(slot)) if other not in seen]
        nearest += fresh
        seen.update(fresh)
    parts = {slot: blame[slot] for slot in (*nearest, *range(len(blame)))}
    for slot, pattern in enumerate(network.patterns):
        if pattern.strip("?"):
            parts[slot] = max(blame[other] for other in (slot, *network.neighbours(slot)))
    return {network.slots[slot]: parts[slot] for slot in sorted(parts, key=lambda slot: -parts[slot])}
