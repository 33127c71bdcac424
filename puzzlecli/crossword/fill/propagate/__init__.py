"""Search with arc consistency. A first fill comes from short runs, each steered by where the earlier ones failed.

For quality, the runs start from the better words only. A slot's *floor*, its lowest level of word, falls when it
keeps failing. In the end every slot has all of its words, so that the search is complete.

A run starts from the areas that earlier ones finished, so that a grid's hard corners need not all be filled in one run.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property

from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.fill.propagate.filler import Filler, Support
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.words_by_length import WordsByLength
from puzzlecli.crossword.rules import GOOD_SCORE
from puzzlecli.parallel.portfolio import QUANTUM, Incumbent, Job, Worker
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import CUT_OFF, EXHAUSTED, FOUND
from puzzlecli.search.walker import NEVER, Walker

FIRST_FAILURES = 100  # The length of the first run. An early mistake is cheaper to abandon than to refute.
GROWTH = 1.3  # Of each run over the last, so that some run is long enough for a proof.
LATE_RUNS, LATE_GROWTH = 7, 1.06  # After so many runs they grow slowly, since a hard fill needs many runs, not long.
PLAIN_RUNS = 2  # Most grids are filled in these, without the lookahead's tables.
WEIGHT_DECAY = 0.5  # What is left of the failure weights after a restart.
NOISE = 1.0  # A letter's weight is scaled by a random factor from 1 to 1 + this, so that runs differ.
SHARES_KEPT = (0.35, 0.55, 0.75)  # The share of the words that each of a slot's floors keeps.
SCORE_BIAS = 2.0  # A word one deviation better counts e to this power times as much in the choice of a letter.
LEVEL_WEIGHTS = [math.exp(SCORE_BIAS * (level - 128) / 32) for level in range(256)]
WORST_SHARE = 0.3  # A slot is among the worst if it has this share of the worst one's failures.
RUNS_PER_FLOOR = 3  # After this many runs, every slot's floor has been lowered at least once more.
HIGH_SCORES = tuple(GOOD_SCORE + more for more in (15, 10, 5, 0))  # Where few words score these, they are floors too.
RUNS_PER_HIGH_FLOOR = 2  # These runs do not grow, so that a hard grid loses little by them.
FEWEST_WORDS = 10_000  # A high floor that keeps fewer is not worth trying.


def floors_of(level_counts: Sequence[int]) -> list[int]:
    """Falling levels that keep about `SHARES_KEPT` of the words, and then 0, which keeps all."""
    total, kept, floors = sum(level_counts), 0, set()
    for level in reversed(range(len(level_counts))):
        before, kept = kept, kept + level_counts[level]
        if kept < total and any(before < share * total <= kept for share in SHARES_KEPT):
            floors.add(level)
    return [*sorted(floors, reverse=True), 0]


def high_floors(words: WordsByLength, first_floor: int) -> list[int]:
    """Falling levels, each of which keeps fewer words than the next, and than the first floor."""
    kept = {sum(words.level_counts[level:]): level for level in map(words.level_of, HIGH_SCORES)}
    return [level for count, level in kept.items() if FEWEST_WORDS <= count < sum(words.level_counts[first_floor:])]


def noisy_filler(task: Task, seed: int) -> Filler:
    """A filler that prefers the better words, and takes another course after each restart."""
    filler = Filler(Domains(task, lazy=True), seed)
    filler.noise = NOISE
    filler.set_level_weights(LEVEL_WEIGHTS)
    return filler


class RestartSearch(Worker):
    walker: Walker

    def __init__(self, task: Task, incumbent: Incumbent, seed: int, best_words_first: bool = True) -> None:
        self.filler, words = noisy_filler(task, seed), task.tables.by_length
        self.walker, self._network, self._incumbent = Walker(self.filler), task.network, incumbent
        floors = floors_of(words.level_counts) if best_words_first else [0]
        self._high_floors = high_floors(words, floors[0]) if best_words_first else []
        self._floors = [*self._high_floors, *floors]
        self._floor_indexes: list[int] = []
        self.late_work, self.late_share = NEVER, 1.0  # After so much work, it asks for only this share.
        self._seed, self._runs, self._cut_offs = seed, 0, 0
        self._plain_support = self.filler.support
        # A large grid has more corners to get through in one run, so its runs are longer, and fewer.
        self._first_failures = FIRST_FAILURES * task.dailies
        self._runs_per_high_floor = math.ceil(RUNS_PER_HIGH_FLOOR / task.dailies)

    def begin(self, job: Job) -> None:
        self.filler.reseed(self._seed)
        self.filler.assume(job.decisions)
        self.filler.domains.decay_weights(0.0)
        self.filler.forget_saved_areas()
        self._cut_offs = 0
        self._floor_indexes = [0] * len(self._network.slots)
        self._runs = -self._runs_per_high_floor * len(self._high_floors)  # Counted from the end of the high floors.
        self._start_run()

    def step(self, budget: Budget) -> bool:
        until, self.share = self.work + QUANTUM, self.late_share if self.work >= self.late_work else 1.0
        while self.work < until:
            code = budget.run(self.walker, until - self.work)
            self.work = self.walker.work
            if code == FOUND:
                self._incumbent.offer(self.filler.solution())
                return False
            if code == EXHAUSTED and not any(self._floors[index] for index in self._floor_indexes):
                return True
            if code in (CUT_OFF, EXHAUSTED):
                if code == CUT_OFF:
                    self._runs, self._cut_offs = self._runs + 1, self._cut_offs + 1
                    self.filler.save_finished_areas()
                self._lower_floors()
                self.filler.domains.decay_weights(WEIGHT_DECAY)
                self._start_run()
        return False

    def failures(self) -> list[float]:
        """How often each slot has run out of words. Earlier runs count for less."""
        return [weight - 1 for weight in self.filler.domains.failure_weights()]

    def _start_run(self) -> None:
        self.walker.restart()
        self.filler.long_tailed = is_hard = self._cut_offs >= PLAIN_RUNS
        self.filler.support = self._lookahead if is_hard else self._plain_support
        growth = GROWTH ** max(0, min(self._runs, LATE_RUNS)) * LATE_GROWTH ** max(0, self._runs - LATE_RUNS)
        self.walker.failure_limit = self.walker.failures + int(self._first_failures * growth)
        self.filler.set_floors([self._floors[index] for index in self._floor_indexes])

    @cached_property
    def _lookahead(self) -> Support:
        from puzzlecli.crossword.fill.propagate.letter_shares import Lookahead  # An easy grid need not load it.

        return Lookahead(self.filler.domains)

    def _lower_floors(self) -> None:
        """Lowers the floors around the slots that failed most, or everywhere if those have all their words."""
        bottom, failures = len(self._floors) - 1, self.failures()
        if bottom:
            worst = [slot for slot, count in enumerate(failures) if count >= WORST_SHARE * max(failures)]
            around = {other for slot in worst for other in (slot, *self._network.neighbours(slot))}
            lowered = {slot for slot in around if self._floor_indexes[slot] < bottom} or range(len(failures))
            runs_per_floor = self._runs_per_high_floor if self._runs < 0 else RUNS_PER_FLOOR
            least = len(self._high_floors) + self._runs // runs_per_floor
            indexes = enumerate(self._floor_indexes)
            self._floor_indexes = [min(bottom, max(least, index + (slot in lowered))) for slot, index in indexes]
