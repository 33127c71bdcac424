"""Why a grid has no fill, and what would mend it. Whatever is known when time runs out is kept."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from puzzlecli.crossword.solve import Solver
from puzzlecli.crossword.workbench.conflict import Conflict
from puzzlecli.crossword.workbench.repairs import Repair, Repairer
from puzzlecli.crossword.workbench.trials import efforts
from puzzlecli.search.status import Status, Stopped

QUICK_TRIES = 2  # At narrowing, before the repairs: those should not wait for a hard proof of minimality.
REPAIR_TRIES = 3


class Diagnosis(NamedTuple):
    """Without a conflict, the grid fills, or else time ran out before that was known."""

    status: Status
    conflict: Conflict | None
    repairs: list[Repair]


def diagnose(solver: Solver) -> Diagnosis:
    conflict, repairs, rising = None, list[Repair](), efforts()
    try:
        if (letters := solver.find(proving=True).letters) is not None:
            solver.model.fill(letters)
            return Diagnosis(Status.SOLVED, None, [])
        conflict = Conflict(solver.model, solver.budget, solver.seed)
        for steps in islice(rising, QUICK_TRIES):
            conflict.narrow(steps)
        _add_repairs(solver, conflict, repairs)
        while not conflict.is_minimal:
            conflict.narrow(next(rising))
    except Stopped as stop:
        return Diagnosis(stop.status, conflict, repairs)
    return Diagnosis(Status.NO_SOLUTION, conflict, repairs)


def _add_repairs(solver: Solver, conflict: Conflict, repairs: list[Repair]) -> None:
    for steps in islice(efforts(), 1, REPAIR_TRIES):
        repairer = Repairer(solver.model, conflict.slots, solver.budget, solver.seed, steps)
        for repair in repairer:
            repairs.append(repair)
            solver.budget.facts["repairs"] = len(repairs)
        if repairs or not repairer.gave_up:
            return
