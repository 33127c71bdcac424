"""Why a grid has no fill, and what would repair it. Whatever is known when time runs out is kept."""

from __future__ import annotations

from itertools import islice

from puzzlecli.crossword.fill.attempts import efforts
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.why.conflict import SlotConflict
from puzzlecli.crossword.why.repairs import Repairer
from puzzlecli.crossword.why.results import Repair
from puzzlecli.search.status import Status, Stopped

QUICK_TRIES = 2  # Rounds of narrowing before the repairs, which should not wait for a hard proof of minimality.
REPAIR_TRIES = 3


def diagnose(solver: Solver) -> tuple[Status, SlotConflict | None, list[Repair]]:
    """Without a conflict, the grid fills, or else time ran out before that was known."""
    conflict, repairs, rising = None, list[Repair](), efforts()
    try:
        if (letters := solver.find().letters) is not None:
            solver.model.fill(letters)
            return Status.SOLVED, None, []
        conflict = SlotConflict(solver.model, solver.budget, solver.seed)
        for steps in islice(rising, QUICK_TRIES):
            conflict.narrow(steps)
        _add_repairs(solver, conflict, repairs)
        while not conflict.is_minimal:
            conflict.narrow(next(rising))
    except Stopped as stop:
        return stop.status, conflict, repairs
    return Status.NO_SOLUTION, conflict, repairs


def _add_repairs(solver: Solver, conflict: SlotConflict, repairs: list[Repair]) -> None:
    for steps in islice(efforts(), 1, REPAIR_TRIES):
        repairer = Repairer(solver.model, conflict.slots, solver.budget, solver.seed, steps)
        for repair in repairer:
            repairs.append(repair)
            solver.budget.facts["repairs"] = len(repairs)
        if repairs or not repairer.gave_up:
            return
