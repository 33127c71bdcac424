"""Large-neighbourhood search: empties a region of the best fill, and refills it by branch and bound."""

from __future__ import annotations

import os
import random
from collections.abc import Sequence

from puzzlecli.crossword.kernels.branch_and_bound import BranchAndBound
from puzzlecli.crossword.kernels.words_by_length import LEVELS_PER_DEVIATION
from puzzlecli.crossword.rules import GOOD_SCORE, Objective, clean_value
from puzzlecli.crossword.task import Task
from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND, PAUSED
from puzzlecli.search.walker import Walker

FAILURES = 400  # Allowed in one region.
REGIONS_PER_INCREASE = 100  # After this many regions without a gain, the allowance grows by `FAILURES`.
ROOT_SWEEPS, NODE_SWEEPS = 3, 1  # Fewer than for a proof: here a quick bound is worth more than a tight one.
SIZE_STEP = 1.03  # Regions grow by this when one is exhausted and shrink when one is not, so half of them are.
FLOOR_DROP = (0.5, 1.5)  # In deviations. Words further below a region's mean are left out, so that it can be larger.


class NeighbourhoodSearch(Worker):
    """Never finishes, and proves nothing."""

    def __init__(self, task: Task, incumbent: Incumbent, seed: int, is_brief: bool = False) -> None:
        self._search = BranchAndBound(task.domains(), seed, task.points, task.rules.by_words)
        self._search.root_sweeps, self._search.node_sweeps = ROOT_SWEEPS, NODE_SWEEPS
        self.walker, self._network, self._incumbent = Walker(self._search), task.network, incumbent
        self._task, self._random = task, random.Random(seed)
        self._size = float(os.environ.get("SZ", 20))  # Cells in a region.
        self._failures = int(os.environ.get("FB", 50)) if is_brief else int(os.environ.get("FL", FAILURES))
        self._focus = (
            0.0
            if task.rules.objective is not Objective.CLEAN
            else 1.0
            if is_brief
            else float(os.environ.get("FO", 0.8))
        )
        self._regions_without_gain = 0

    def begin(self, job: Job) -> None:
        self._open_region()

    def step(self, budget: Budget) -> bool:
        until = self.work + QUANTUM
        while self.work < until:
            self._search.need = self._incumbent.score + 1
            code = budget.run(self.walker, until - self.work)
            self.work = self.walker.work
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
        letters, region = self._incumbent.letters or (), self._region()
        self.walker.restart()
        self.walker.failure_limit = self.walker.failures + self._failures * (
            1 + self._regions_without_gain // REGIONS_PER_INCREASE
        )
        self._search.domains.decay_weights(0.0)
        self._search.assume([(v, letter, letter, True) for v, letter in enumerate(letters) if v not in region])
        if self._task.rules.by_words:
            self._search.set_floors(self._floors(letters, region))

    def _floors(self, letters: Sequence[int], region: set[int]) -> list[int]:
        """A slot that is only partly emptied has few words left, so it keeps at least the one that it has."""
        network, task = self._network, self._task
        entries = network.entries(letters)
        touched = [slot for slot, variables in enumerate(network.open_variables) if not region.isdisjoint(variables)]
        levels = {slot: task.by_length.level_of(task.lexicon.listed_score(entries[slot]) or 0) for slot in touched}
        drop = LEVELS_PER_DEVIATION * self._random.uniform(*FLOOR_DROP)
        floor = max(0, int(sum(levels.values()) / len(levels) - drop))
        floors = [0] * len(entries)
        for slot, level in levels.items():
            floors[slot] = floor if region.issuperset(network.open_variables[slot]) else min(floor, level)
        return floors

    def _first_slot(self) -> int:
        """For a clean fill, mostly a weak entry's: each as often as it costs."""
        slots = range(len(self._network.slots))
        if self._focus and self._random.random() < self._focus:
            scores = self._task.word_scores(self._incumbent.letters or ())
            if any(costs := [max(0, GOOD_SCORE - clean_value(score)) for score in scores]):
                return self._random.choices(slots, costs)[0]
        return self._random.randrange(len(slots))

    def _region(self) -> set[int]:
        """Whole slots, grown from one, preferring those that the region already covers most of."""
        network, draw = self._network, self._random.random
        region: set[int] = set()
        frontier = {self._first_slot()}
        while frontier and len(region) < self._size:
            missing = {slot: sum(v not in region for v in network.open_variables[slot]) for slot in sorted(frontier)}
            slot = min(missing, key=lambda slot: missing[slot] * (0.3 + draw()) / network.lengths[slot])
            region.update(network.open_variables[slot])
            frontier.update(network.neighbours(slot))
            frontier = {other for other in frontier if not region.issuperset(network.open_variables[other])}
        return region
