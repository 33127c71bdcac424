"""The search for a first fill: short runs of the filler, each steered by where the earlier ones failed.

For quality, the runs start from the better words only. A slot gets more of its words back when it keeps failing,
and in the end all slots have them all, so that the search is complete.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from puzzlecli.crossword.kernels.filler import Filler
from puzzlecli.crossword.task import Task
from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, EXHAUSTED, FOUND
from puzzlecli.search.walker import Walker

FIRST_FAILURES = 100  # The length of the first run. An early mistake is cheaper to abandon than to refute.
GROWTH = 1.3  # Of each run over the last, so that some run is long enough for a proof.
FADE = 0.5  # What is left of the failure weights after a restart.
NOISE = 1.0  # A letter's promise is scaled by a random factor from 1 to 1 + this, so that runs differ.
SHARES_KEPT = (0.35, 0.55, 0.75)  # The rungs of a slot's floor: the share of the words that each keeps.
LEAN = 1.5  # A word one deviation better counts e to this power times as much in the choice of a letter.
BLAME = 0.3  # A slot is among the worst if it has this share of the worst one's failures.
RUNS_PER_FLOOR = 3  # After this many runs, every slot has come down at least one more rung.


def floors_of(level_counts: Sequence[int]) -> list[int]:
    """Falling levels that keep about `SHARES_KEPT` of the words, and then 0, which keeps all."""
    total, kept, floors = sum(level_counts), 0, set()
    for level in reversed(range(len(level_counts))):
        before, kept = kept, kept + level_counts[level]
        if kept < total and any(before < share * total <= kept for share in SHARES_KEPT):
            floors.add(level)
    return [*sorted(floors, reverse=True), 0]


class Restarter(Worker):
    def __init__(self, task: Task, incumbent: Incumbent, seed: int, picky: bool = True) -> None:
        self.filler = Filler(task.domains(), seed)
        self.filler.noise = NOISE
        self.filler.lean([math.exp(LEAN * (level - 128) / 32) for level in range(256)])
        self._walker, self._network, self.incumbent = Walker(self.filler), task.network, incumbent
        self._floors = floors_of(task.shelves.level_counts) if picky else [0]
        self._rungs: list[int] = []
        self._seed, self._runs = seed, 0

    def begin(self, job: Job) -> None:
        self.filler.reseed(self._seed)
        self.filler.assume(job.decisions)
        self.filler.domains.fade_weights(0.0)
        self._rungs, self._runs = [0] * len(self._network.slots), 0
        self._start_run()

    def step(self, budget: Budget) -> bool:
        until = self.work + QUANTUM
        while self.work < until:
            code = budget.run(self._walker, until - self.work)
            self.work = self._walker.work
            if code == FOUND:
                self.incumbent.offer(self.filler.solution())
                return False
            if code == EXHAUSTED and not any(self._floors[rung] for rung in self._rungs):
                return True
            if code in (CUT_OFF, EXHAUSTED):
                self._runs += code == CUT_OFF
                self._lower_floors()
                self.filler.domains.fade_weights(FADE)
                self._start_run()
        return False

    def _start_run(self) -> None:
        self._walker.restart()
        self._walker.failure_limit = self._walker.failures + int(FIRST_FAILURES * GROWTH**self._runs)
        self.filler.set_floors([self._floors[rung] for rung in self._rungs])

    def _lower_floors(self) -> None:
        """Around the slots that failed most, or everywhere if those have all their words already."""
        bottom, failures = len(self._floors) - 1, [weight - 1 for weight in self.filler.domains.failure_weights()]
        if bottom:
            worst = [slot for slot, count in enumerate(failures) if count >= BLAME * max(failures)]
            around = {other for slot in worst for other in (slot, *self._network.neighbours(slot))}
            lowered = {slot for slot in around if self._rungs[slot] < bottom} or range(len(failures))
            least = self._runs // RUNS_PER_FLOOR
            self._rungs = [min(bottom, max(least, rung + (slot in lowered))) for slot, rung in enumerate(self._rungs)]
