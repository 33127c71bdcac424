"""Why a grid has no fill, and what would repair it. Whatever is known when time runs out is kept."""

from __future__ import annotations

import math
from collections.abc import Iterator

from puzzlecli.crossword.fill.attempts import FIRST_STEPS, SearchLog, efforts
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.why.conflict import SlotConflict
from puzzlecli.crossword.why.repairs import Repairer
from puzzlecli.crossword.why.results import Repair
from puzzlecli.search.status import Status, Stopped

# Efforts, in steps of search.
LEAST_NARROWING, NARROWING_A_STEP = 32, 5  # For each try at first, and for each step of the whole grid's proof.
REPAIR_STEPS = (32, 128)  # For each change, in each round. There is another only while none has worked.
# A grid that takes a long proof is tight all over. A small change either frees it, or leaves a search as long.
TIGHT_REPAIR_STEPS, TIGHT_RETRIES_A_STEP = (4, 16), 4


class Diagnoser:
    """Its attributes are true whenever `findings` yields, and after it ends. `status` is None until it is known."""

    def __init__(self, solver: Solver) -> None:
        self.status: Status | None = None
        self.conflict: SlotConflict | None = None
        self.repairs: list[Repair] = []
        self._solver = solver

    def findings(self) -> Iterator[None]:
        """Yields once there is proved to be no fill, and then at each smaller conflict and each repair."""
        try:
            yield from self._findings()
        except Stopped as stop:
            self.status = stop.status

    def _findings(self) -> Iterator[None]:
        solver = self._solver
        solver.on_search = log = SearchLog()
        if (letters := solver.find().letters) is not None:
            solver.model.fill(letters)
            self.status = Status.SOLVED
            return
        self.status, proof_steps = Status.NO_SOLUTION, log.steps()
        self.conflict = conflict = SlotConflict(solver.model, solver.budget, solver.seed, log.blame())
        yield
        rising = efforts(max(LEAST_NARROWING, NARROWING_A_STEP * proof_steps))
        yield from conflict.narrow(next(rising))
        yield from self._add_repairs(conflict, proof_steps)  # These should not wait for a hard proof of minimality.
        while not conflict.is_minimal:
            yield from conflict.narrow(next(rising))

    def _add_repairs(self, conflict: SlotConflict, proof_steps: int) -> Iterator[None]:
        solver, is_tight = self._solver, proof_steps > FIRST_STEPS
        in_all = math.inf, TIGHT_RETRIES_A_STEP * proof_steps if is_tight else math.inf
        for steps, most in zip(TIGHT_REPAIR_STEPS if is_tight else REPAIR_STEPS, in_all, strict=True):
            repairer = Repairer(solver.model, conflict.slots, solver.budget, solver.seed, steps, most)
            for repair in repairer:
                self.repairs.append(repair)
                solver.budget.facts["repairs"] = len(self.repairs)
                yield
            if self.repairs or not repairer.gave_up:
                return


def diagnose(solver: Solver) -> tuple[Status, SlotConflict | None, list[Repair]]:
    """Without a conflict, the grid fills, or else time ran out before that was known."""
    diagnoser = Diagnoser(solver)
    for _ in diagnoser.findings():
        pass
    assert diagnoser.status is not None
    return diagnoser.status, diagnoser.conflict, diagnoser.repairs
