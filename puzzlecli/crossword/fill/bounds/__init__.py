"""Branch and bound for the best fill, over a whole grid or a region of it.

Large-neighbourhood search empties one region of the best fill after another, and refills it.
"""

from __future__ import annotations

import math
import random
from bisect import bisect_left
from collections.abc import Sequence

from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound, TopScoreSearch
from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.words_by_length import LEVELS, LEVELS_PER_DEVIATION
from puzzlecli.crossword.fill.workers import refilling
from puzzlecli.crossword.rules import Objective, shortfall
from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED
from puzzlecli.search.walker import Walker

FAILURES = 400  # Allowed in one region.
REGIONS_PER_INCREASE = 100  # After this many regions without a gain, the allowance grows by `FAILURES`.
ROOT_SWEEPS, NODE_SWEEPS = 3, 1  # Fewer than for a proof: here a quick bound is worth more than a tight one.
FIRST_SIZE = 20.0  # Cells in a region.
SIZE_STEP = 1.03  # Regions grow by this when one is exhausted and shrink when one is not, so half of them are.
FLOOR_DROP = (0.5, 1.5)  # In deviations. Words further below a region's mean are left out, so that it can be larger.
CLEAN_SIZES = (40.0, 75.0)  # One corner of a newspaper grid, or a corner and its way out.
WEAK_STARTS = 0.8  # The share of a clean fill's regions that are grown from a weak entry.
CLEAN_BIAS = 50  # A word worth this much more counts e times as much in the choice of a letter.
TOP_SCORE = 100  # In that choice, a higher score counts as this.
REGION_WORK = 2000  # Charged for the Python that opens a region.
NOISE = 1.0  # So that a region that is drawn again is searched in another order.


class NeighbourhoodSearch(Worker):
    """Improves the incumbent, which must have a fill. It never finishes, and proves nothing."""

    walker: Walker

    def __init__(self, task: Task, incumbent: Incumbent, seed: int) -> None:
        self._is_clean = task.rules.objective is Objective.CLEAN
        self._search = _clean_search(task, seed) if self._is_clean else region_search(task, seed)
        self.walker, self._network, self._incumbent = Walker(self._search), task.network, incumbent
        self._task, self._random = task, random.Random(seed)
        self._size = FIRST_SIZE
        self._regions_without_gain = 0

    def begin(self, job: Job) -> None:
        self._open_region()

    def step(self, budget: Budget) -> bool:
        until = self.work + QUANTUM
        while self.work < until:
            self._search.need = self._incumbent.score + 1
            before = self.walker.work
            code = budget.run(self.walker, until - self.work)
            self.work += self.walker.work - before
            if code == FOUND:
                self._incumbent.offer(self._search.solution())
                self._regions_without_gain = 0
            elif code != PAUSED:
                self._size *= SIZE_STEP if code == EXHAUSTED else 1 / SIZE_STEP
                self._size = max(2.0, min(self._size, len(self._network.cells)))
                self._regions_without_gain += 1
                self._open_region()
        return False

    def _open_region(self) -> None:
        letters = self._incumbent.letters or ()
        scores = self._task.word_scores(letters) if self._task.rules.by_words else []
        region = self._network.region(self._first_slot(scores), self._next_size(), self._random.random)
        allowance = FAILURES * (1 + self._regions_without_gain // REGIONS_PER_INCREASE)
        self.work += REGION_WORK
        self.walker.restart()
        self.walker.failure_limit = self.walker.failures + allowance
        self._search.domains.decay_weights(0.0)
        self._search.assume(refilling(region, letters).decisions)
        if scores:
            self._search.set_floors(self._floors(scores, region))

    def _floors(self, scores: Sequence[int], region: set[int]) -> list[int]:
        """A slot that is only partly emptied has few words left, so it keeps at least the one that it has."""
        network, words = self._network, self._task.tables.by_length
        touched = [slot for slot, variables in enumerate(network.open_variables) if not region.isdisjoint(variables)]
        levels = {slot: words.level_of(scores[slot]) for slot in touched}
        drop = LEVELS_PER_DEVIATION * self._random.uniform(*FLOOR_DROP)
        floor = max(0, int(sum(levels.values()) / len(levels) - drop))
        floors = [0] * len(scores)
        for slot, level in levels.items():
            floors[slot] = floor if region.issuperset(network.open_variables[slot]) else min(floor, level)
        return floors

    def _next_size(self) -> float:
        """In a clean fill the floors soon exhaust most regions, which therefore says little about their size."""
        if not self._is_clean:
            return self._size
        return min(self._random.uniform(*CLEAN_SIZES), len(self._network.cells) * self._random.uniform(0.4, 1.0))

    def _first_slot(self, scores: Sequence[int]) -> int:
        """Draws a slot. In a clean fill that is mostly a weak entry's, with a chance in proportion to its cost."""
        if self._is_clean and self._random.random() < WEAK_STARTS and any(costs := list(map(shortfall, scores))):
            return self._random.choices(range(len(costs)), costs)[0]
        return self._random.randrange(len(self._network.slots))


def region_search(task: Task, seed: int) -> BranchAndBound:
    """Branch and bound that is tuned for many small searches."""
    search = BranchAndBound(task, seed)
    search.root_sweeps, search.node_sweeps = ROOT_SWEEPS, NODE_SWEEPS
    return search


def _clean_search(task: Task, seed: int) -> TopScoreSearch:
    search, level_of = TopScoreSearch(Domains(task, lazy=True), seed), task.tables.by_length.level_of
    lowest = (bisect_left(range(TOP_SCORE), level, key=level_of) for level in range(LEVELS))  # Score in each level.
    search.set_level_weights([math.exp(task.rules.value(score) / CLEAN_BIAS) for score in lowest])
    search.noise = NOISE
    return search
