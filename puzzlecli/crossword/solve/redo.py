"""`solve` with `redo`: a filled grid with some of its entries replaced."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import field
from functools import partial
from typing import Any, NamedTuple

from puzzlecli.crossword.document import Document
from puzzlecli.crossword.fill.revision import Redo
from puzzlecli.crossword.grid import OPEN, Slot, named_slot
from puzzlecli.crossword.options import Setup
from puzzlecli.crossword.rules import Rules, RuleSet
from puzzlecli.crossword.solve.results import Solution
from puzzlecli.crossword.solve.tracing import FillListener
from puzzlecli.errors import InputError
from puzzlecli.search.budget import Budget
from puzzlecli.search.status import Status, Stopped
from puzzlecli.text.letters import upper
from puzzlecli.text.printable import counted, joined, listed
from puzzlecli.verbs.options import FileName
from puzzlecli.verbs.results import STOP_NOTES, result_class
from puzzlecli.verbs.trace import Watcher, tracing

LONG_ENTRY = 8  # Letters.


class Change(NamedTuple):
    """An entry before and after, in upper case."""

    slot: str
    old: str
    new: str


@result_class
class Revision(Solution):
    """A `Solution` that says which entries changed."""

    changes: list[Change]
    _reason: str = field(compare=False)  # Why there is no fill, should there be none.
    _redone: list[str] = field(compare=False)
    _is_cut_short: bool = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        if self.status is Status.NO_SOLUTION:
            return {
                "status": self.status,
                "reason": self._reason,
                "slots": self._redone,
                **self._model.lexicon.scope_record(),
            }
        return {**super().to_dict(), **({"changes": [change._asdict() for change in self.changes]} if self else {})}

    @property
    def notes(self) -> list[str]:
        if self.fill is None:
            return [f"no fill: {self._reason}"] if self.status is Status.NO_SOLUTION else super().notes
        changes = listed([f"{slot} {old} to {new}" for slot, old, new in self.changes], most=8)
        cause = STOP_NOTES.get(self.status, "the effort ran out" if self._is_cut_short else "")
        stop = [f"{cause}: a smaller change may exist"] if cause else []
        return [f"changed {counted(self._model.grid.cells.count(OPEN), 'cell')}: {changes}", *stop, *self._weak_notes()]


def revise(
    setup: Setup,
    document: Document,
    redo: Sequence[str],
    keep: Sequence[str],
    trace: FileName | None = None,
    watch: Watcher | None = None,
) -> Revision:
    grid = setup.grid(document)
    redone = list(dict.fromkeys(named_slot(grid, name, "--redo") for name in redo))
    kept = {named_slot(grid, name, "--keep") for name in keep}
    if both := [slot.name for slot in redone if slot in kept]:
        raise InputError(f"{joined(both)} cannot be both redone and kept")
    if unfinished := [slot.name for slot in grid.slots if not grid.is_complete(slot)]:
        raise InputError(f"the grid must be filled first, but has open cells in {listed(unfinished)}", "--redo")
    rules = setup.rules(document)
    spared = _spared(document, rules) - {*redone, *kept}
    redo_keeping = partial(Redo, grid, setup.words_for(grid.cleared(), rules), rules, redone)
    with setup.call.timed("build"):
        search = redo_keeping(kept | spared)
    status, budget, in_the_way = Status.SOLVED, setup.call.budget.child(setup.timeout), list[Slot]()
    with ExitStack() as stack:
        is_traced = trace is not None or watch is not None
        tracer = stack.enter_context(tracing(trace, watch, setup.call)) if is_traced else None
        stack.enter_context(setup.call.searching())
        listen = FillListener(tracer, search.model).attach if tracer else None
        try:
            search.run(budget, setup.seed, listen)
        except Stopped as stop:
            status = stop.status
        outcome = search.outcome()
        if outcome is None and spared and status is Status.SOLVED:
            in_the_way = _in_the_way(redo_keeping(kept), spared, budget, setup.seed)
    setup.call.stats["search"] = "branch and bound"
    model, fill = outcome or (search.model, None)
    if fill is None and status is Status.SOLVED:
        status = Status.NO_SOLUTION
    pairs = ((slot.name, grid.pattern(slot), fill._grid.pattern(slot)) for slot in grid.slots) if fill else ()
    changes = [Change(name, upper(old), upper(new)) for name, old, new in pairs if old != new]
    names, stay = [slot.name for slot in redone], [slot.name for slot in grid.slots if slot in search.kept]
    reason = f"nothing can replace {joined(names)} {setup.words_for(grid, rules).scope}".rstrip()
    if in_the_way:
        entries = joined(f"{slot.name} {upper(grid.pattern(slot))}" for slot in in_the_way)
        flags = " ".join(f"--redo {slot.name}" for slot in in_the_way)
        kind = "in the theme" if document.theme_slots else "long, so perhaps in the theme"
        reason += f" and keep {entries} ({kind}); to allow the change, add {flags}"
    elif stay:
        reason += f" while keeping {joined(stay)}"
    details = changes, reason, names, search.is_cut_short
    return Revision(status, fill, None, False, document, model, *details, nodes=budget.nodes, seconds=budget.elapsed)


def _spared(document: Document, rules: Rules) -> set[Slot]:
    """The theme. Where the file marks none, any long entry may be part of one."""
    if document.theme_slots or rules.name is not RuleSet.STANDARD:
        return set(document.theme_slots)
    return {slot for slot in document.grid.slots if len(document.grid.pattern(slot)) >= LONG_ENTRY}


def _in_the_way(search: Redo, spared: set[Slot], budget: Budget, seed: int) -> list[Slot]:
    """Those of the spared entries that a search which is free to change them does change."""
    with suppress(Stopped):
        search.run(budget, seed, gives_up=True)
    outcome = search.outcome()
    return sorted(slot for slot in spared if outcome and slot not in outcome[0].given)
