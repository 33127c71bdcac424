"""Looks for better fills by beam search, in rounds of growing width.

A round first fills the whole grid afresh at three sharpnesses, which finds arrangements of valuable words that no small
change leads to. At the one that did best, it then refills regions: of its own best fill, and then of the incumbent.
"""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, TypeAlias

from puzzlecli import limits
from puzzlecli.crossword.fill.beam.beam_search import Beam
from puzzlecli.crossword.fill.beam.partial_fills import PartialFills
from puzzlecli.crossword.fill.beam.word_sets import WordSets
from puzzlecli.crossword.fill.duplicates import Duplicates
from puzzlecli.crossword.fill.task import CACHE_BYTES, Task
from puzzlecli.parallel.portfolio import NO_SCORE, QUANTUM, Incumbent, Job, Traceable, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND, PAUSED

FIRST_WIDTH, GROWTH = 16, 1.5  # The first round takes a fraction of a second.
TRY_WIDTH = 700  # For a first fill. A quarter of it, or four times as much, finds far fewer in the same time.
MOST_WIDTH = 1024  # It bounds the memory. Later rounds are further tries at this width.
SHARPNESS_STEP = 1.35  # Between a round's three. The next round's are centred on the best of them.
MOST_STEPS = 4  # From the sharpness that the spread of the scores suggests.
MOST_WHOLE_CELLS = 2500  # A whole fill's time grows as the square of the cells, so a larger grid has only regions.
CELLS_PER_REPAIR, REPAIR_CELLS = 30, (15, 50)  # A whole fill that is stuck has so many cells reopened, and goes on.
URGENCY, URGENCY_KEPT = 0.3, 0.8  # Cells that it left open are filled earlier in the next few.
REGION_CELLS = (30, 130)
REGION_WIDTH, MOST_REGION_WIDTH = 0.5, 64  # The first is a share of the round's width.
REFILL_SHARE = 0.3  # Each of a round's two refills gets this much of the work that its whole fills took.
WHOLE_WORK = 50_000  # They count as at least this for each unit of width, which is usual for a 15x15.
TEMPERATURE = 1.5  # At first a region may lose about this much of its log weight, to leave a local optimum.
PULL, NOISE = 0.05, 0.1  # The most delay for each step from a random cell, and at random, so that tries differ.
PYTHON_WORK = 20  # What choosing and setting up a region costs, for each cell of the grid.
LEAST_CACHE_BYTES = 16 * limits.MEGABYTE  # For a thread. A beam that overflows its cache is kept narrower after.
ROW_BYTES = 8 * limits.MEGABYTE  # Enough for a 15x15 at a width of about 800.

# Drawing words by weight, instead of evenly, gives up this much entropy in the average slot, in nats. About this suited
# newspaper grids, with theme lists and with evenly spread scores. The search moves on from it, as other grids need.
DIVERGENCE = 1.1
MOST_OF_POSSIBLE = 0.85  # Where many words share the top score, even drawing only those gives up less than that.
BINS = 64  # Scores are rounded to so many, which bounds the time taken.
HALVINGS = 12

Plan: TypeAlias = Generator[None, bool, None]  # It yields when the beam has begun, and is told if that found a fill.
Stage: TypeAlias = Generator[None, bool, bool]  # Part of a plan, which returns whether it found a fill.


class BeamRounds(Worker):
    """Improves the incumbent, which must have a fill. It never finishes, and proves nothing."""

    def __init__(
        self, task: Task, incumbent: Incumbent, seed: int, threads: int = 1, first_width: int = FIRST_WIDTH
    ) -> None:
        self._first_width = first_width
        self._task, self._incumbent, self._random = task, incumbent, random.Random(seed)
        self._sets = WordSets(task.tables.by_length, max(LEAST_CACHE_BYTES, CACHE_BYTES // threads))
        self.problem = PartialFills(task.network, self._sets, Duplicates(task))
        self._beam = Beam(self.problem, MOST_WIDTH, ROW_BYTES)
        self._sharpness = sharpness_for({n: self._sets.scores(n) for n in task.lengths}, Counter(task.network.lengths))
        self._points = [divmod(cell, task.network.grid.width) for cell in task.network.cells]
        self._urgency = [0.0] * len(self._points)
        self._letters: Sequence[int] = ()  # The fill whose regions are refilled.
        self._score, self._most_width, self._other_work = NO_SCORE, float(MOST_WIDTH), 0
        self._plan: Plan | None = None
        self._listener: Callable[[Any, int, int], object] | None = None

    def traceable(self) -> Traceable:
        return self

    def listen(self, listener: Callable[[Any, int, int], object]) -> None:
        """A beam has no one path to show, so its only event is "found", for each fill that beats the incumbent."""
        self._listener = listener

    def begin(self, job: Job) -> None:
        """The rounds go on from where they were."""

    def step(self, budget: Budget) -> bool:
        if self._plan is None:  # On a cluster, the incumbent has no fill until now.
            self._plan = self._rounds()
            next(self._plan)
        until = self.work + QUANTUM
        while self.work < until:
            code = budget.run(self._beam, until - self.work)
            if code == FOUND and self._beam.score > self._incumbent.score:
                self._incumbent.offer(self.problem.solution())
                if self._listener is not None and not self._listener("found", 0, FOUND):
                    self._listener = None
            if code != PAUSED:
                self._plan.send(code == FOUND)
            self.work = self._beam.work + self._other_work
        return False

    def _rounds(self) -> Plan:
        width, centre = float(self._first_width), 0
        while True:
            began, scores, self._score = self.work, dict[int, int](), NO_SCORE
            for steps in (centre, centre + 1, centre - 1) if len(self._points) <= MOST_WHOLE_CELLS else ():
                self._reset(self._sharpness * SHARPNESS_STEP**steps)
                scores[steps] = self._beam.score if (yield from self._fill_whole(width)) else NO_SCORE
            if scores:
                centre = max(scores, key=scores.__getitem__) if self._score > NO_SCORE else centre - 1
                centre = max(-MOST_STEPS, min(centre, MOST_STEPS))
            self._reset(self._sharpness * SHARPNESS_STEP**centre)
            effort = REFILL_SHARE * max(self.work - began, WHOLE_WORK * width)
            for follows_incumbent in (self._score == NO_SCORE, True):
                yield from self._refill(min(REGION_WIDTH * width, MOST_REGION_WIDTH), effort, follows_incumbent)
            width = min(width * GROWTH, self._most_width)

    def _reset(self, sharpness: float) -> None:
        self._sets.reset(sharpness)
        self._other_work += self._task.tables.by_length.count

    def _fill_whole(self, width: float) -> Stage:
        letters, region = [-1] * len(self._points), list(range(len(self._points)))
        for repairs in range(2 + len(region) // CELLS_PER_REPAIR):
            if (yield from self._search(letters, region, width, NO_SCORE)):
                if self._beam.score >= self._score:
                    self._letters, self._score = self.problem.solution(), self._beam.score
                return True
            if self._sets.is_full:
                self._most_width = self._most_width if repairs else max(1, width / GROWTH)
                break
            letters = self.problem.solution()
            if not repairs:
                pairs = zip(self._urgency, letters, strict=True)
                self._urgency = [URGENCY_KEPT * urgency + URGENCY * (letter < 0) for urgency, letter in pairs]
            left = [variable for variable in region if letters[variable] < 0]
            region = self._region(self._random.choice(left), len(left) + self._random.uniform(*REPAIR_CELLS), left)
        return False

    def _refill(self, width: float, effort: float, follows_incumbent: bool) -> Plan:
        until, followed = self.work + effort, NO_SCORE
        while self.work < until:
            if follows_incumbent and self._incumbent.score > followed:
                followed = self._incumbent.score
                self._letters = self._incumbent.letters or ()
                self._score = self._task.score(self._letters)
            region = self._region(self._random.randrange(len(self._points)), self._random.uniform(*REGION_CELLS))
            heat = TEMPERATURE * (until - self.work) / effort
            loss = heat * self._random.expovariate(self._sets.sharpness) if self._sets.sharpness else 0
            if (yield from self._search(self._letters, region, width, self._score - int(loss))):
                self._letters, self._score = self.problem.solution(), self._beam.score

    def _search(self, letters: Sequence[int], region: Sequence[int], width: float, need: int) -> Stage:
        if self._sets.is_full:
            self._reset(self._sets.sharpness)
        draw, points = self._random.random, self._points
        start, pull = points[self._random.choice(region)], PULL * draw()
        delays = [pull * math.dist(start, points[v]) + NOISE * draw() - self._urgency[v] for v in region]
        self.problem.set_region(letters, region, delays)
        self._beam.need = need
        self._beam.begin(int(width))
        self._other_work += PYTHON_WORK * len(points)
        return (yield)

    def _region(self, centre: int, size: float, start: Sequence[int] = ()) -> list[int]:
        """Adds whole slots, from about the nearest to the centre, until there are so many cells."""
        distances, draw = [math.dist(self._points[centre], point) for point in self._points], self._random.random
        slots, region = self._task.network.open_variables, set(start)
        for slot in sorted(slots, key=lambda slot: sum([distances[v] for v in slot]) / len(slot) + 2 * draw()):
            if len(region) >= size:
                break
            region.update(slot)
        return sorted(region)


class BeamTries(BeamRounds):
    """Looks for a first fill of a hard grid, by one wide whole fill after another. Each heeds scores less."""

    def __init__(self, task: Task, incumbent: Incumbent, seed: int, threads: int, heeds_scores: bool) -> None:
        super().__init__(task, incumbent, seed, threads)
        self._sharpness *= heeds_scores

    def _rounds(self) -> Plan:
        while True:
            self._reset(self._sharpness)
            yield from self._fill_whole(min(TRY_WIDTH, self._most_width))
            self._sharpness /= 2


def sharpness_for(scores: Mapping[int, Sequence[int]], slots: Mapping[int, int]) -> float:
    """How strongly the beam should prefer the words that score more, judged by the spread of the scores.

    Both mappings are by length. The answer is 0 if the words of each length all score the same.
    """
    spreads = [(slots[length], _gaps(Counter(scores[length]))) for length in slots if scores[length]]
    gaps = [gap for _, spread in spreads for gap in spread if gap]
    if not gaps:
        return 0.0

    def divergence(sharpness: float) -> float:
        return sum(count * _divergence(spread, sharpness) for count, spread in spreads) / sum(slots.values())

    low, high = 0.01 / max(gaps), 30 / min(gaps)  # From nearly even weights, to none but the top score's.
    wanted = min(DIVERGENCE, MOST_OF_POSSIBLE * divergence(high))
    for _ in range(HALVINGS):
        middle = math.sqrt(low * high)
        low, high = (middle, high) if divergence(middle) < wanted else (low, middle)
    return high


def _gaps(counts: Mapping[int, int]) -> Counter[int]:
    """How many words fall short of the top score by each amount."""
    top, gaps = max(counts), Counter[int]()
    step = 1 + (top - min(counts)) // BINS if len(counts) > BINS else 1
    for score, count in counts.items():
        gaps[-((score - top) // step) * step] += count
    return gaps


def _divergence(gaps: Counter[int], sharpness: float) -> float:
    """The Kullback-Leibler divergence of the weighted draw from the even one."""
    weights = {gap: count * math.exp(-sharpness * gap) for gap, count in gaps.items()}
    total = sum(weights.values())
    return math.log(gaps.total() / total) - sharpness * sum(gap * weight for gap, weight in weights.items()) / total
