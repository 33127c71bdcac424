"""Raises a board's score by simulated annealing: it changes a face, or swaps two.

Nearly every change is for the worse. So the loss that a step will accept is drawn first, and the board is scored only
if a `ScoreModel` expects it to come near that. Gains and losses are fractions of the score.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.generate.goals import Schedule, ScoredCells
from puzzlecli.boggle.kernels.scorer import Scorer
from puzzlecli.boggle.optimize.score_model import ScoreModel
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.boggle.generate.annealer import DRAWS, SMOOTHING, exponential
    from puzzlecli.native.intrinsics import copy_items, next_random, random_below, scramble
    from puzzlecli.search.codes import EXHAUSTED, PAUSED

    NEAR_SWAPS_IN_100 = 30  # With a neighbour, which keeps many of the words.
    FAR_SWAPS_IN_100 = 30
    STEP_WORK = 30  # An estimate takes about as long as this many of the scorer's steps.
    LEARNING_IN_100 = 30  # How much of its error on a change the model makes good.
    MARGIN_IN_100 = 50  # Of the model's mean error. So the worse the model is, the more boards are scored.
    ERRORS_AVERAGED = 100
    CACHE_SLOTS = 1 << 16  # About as many boards as a run scores.
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.boggle.kernels.packed_trie import PackedTrie


class ScoreAnnealer(Kernel):
    """Anneals one board after another, and keeps its model between them. `nodes` counts the boards scored."""

    def __init__(self, trie: PackedTrie, width: int, height: int, die: Sequence[int], goal: int, seed: int) -> None:
        """New faces are drawn from `die`. A board with `goal` points ends the annealing."""
        Kernel.__init__(self)
        if min(width, height) < 1 or width > 2**20 // height:
            raise ValueError("no such size")
        self._face_count, self._width, self._height, self._size = trie.faces.count, width, height, width * height
        self._require_faces(die)
        self._scorer, self._model = Scorer(trie, self._size), ScoreModel(self._face_count, width, height)
        self._memory = Arena()
        self._die, self._sides, self._best = self._memory.ints_of(die), len(die), self._memory.ints(self._size)
        self._cached_keys, self._cached_points = self._memory.masks(CACHE_SLOTS), self._memory.longs(CACHE_SLOTS)
        self._most_neighbours = max(1, min(width, 3) * min(height, 3) - 1)
        self._goal, self._random, self._mean_error = goal, scramble(scramble(seed)), 0.0
        self._step = self._points = self._began = 0
        self._best_words = self._best_points = -1
        self._is_running = False

    def _require_faces(self, faces: Sequence[int]) -> None:
        if not faces or min(faces) < 0 or max(faces) >= self._face_count:
            raise ValueError("no such face")

    def set_up(self, cells: Sequence[int], schedule: Schedule) -> None:
        """Start from these faces, given in reading order."""
        self._require_faces(cells)
        if len(cells) != self._size:
            raise ValueError("the board's size and its cells disagree")
        scratch = Arena()
        self._model.lay(scratch.ints_of(cells))
        copy_items(self._best, self._model.cells, self._size)
        self._steps, self._most_work, self._first_temperature, self._last_temperature = schedule
        self._step, self._began, self._is_running = 0, self.work, True
        self._best_words = self._best_points = -1

    def best(self) -> ScoredCells:
        """The best board since `set_up`."""
        return ScoredCells(self._best_points, self._best_words, tuple([self._best[cell] for cell in range(self._size)]))

    def advance(self, until: int) -> int:
        while self._is_running:
            if self.work >= until:
                return PAUSED
            progress = max(self._step / (self._steps + 0.5), (self.work - self._began) / (self._most_work + 0.5))
            if self._step == 0:
                self._points = self._score()
            else:
                self._change(self._first_temperature + (self._last_temperature - self._first_temperature) * progress)
            self._step += 1
            self.work += STEP_WORK
            self._is_running = progress < 1 and self._best_points < self._goal
        return EXHAUSTED

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)

    def _partner(self, cell: int) -> int:
        """The cell to swap with, or the cell itself if it is to get a new face."""
        kind, degree = self._below(100), self._model.degree(cell)
        if kind < NEAR_SWAPS_IN_100 and degree:
            return self._model.neighbours[self._model.first[cell] + self._below(degree)]
        return self._below(self._size) if kind < NEAR_SWAPS_IN_100 + FAR_SWAPS_IN_100 else cell

    def _change(self, temperature: float) -> None:
        one = self._below(self._size)
        other = self._partner(one)
        old = self._model.cells[one]
        new = self._die[self._below(self._sides)] if other == one else self._model.cells[other]
        if new == old:
            return
        # Few words pass through an edge cell. Were it as hot as the middle, it would still be random when that froze.
        share = max(self._model.degree(one), self._model.degree(other)) / (1.0 * self._most_neighbours)
        least_gain = -temperature * share * share * exponential(self._below(DRAWS))
        estimate = self._move(one, other, new, 0.0)
        if estimate + self._mean_error * MARGIN_IN_100 / 100 < least_gain:
            self._move(one, other, old, 0.0)
            return
        points = self._look_up()
        gain = 2.0 * (points - self._points) / (points + self._points + 2 * SMOOTHING)  # Near the ratio's logarithm.
        error, norm = gain - estimate, self._model.norm(one) + (self._model.norm(other) if other != one else 0)
        self._mean_error += (max(error, -error) - self._mean_error) / ERRORS_AVERAGED
        self._move(one, other, old, -error * LEARNING_IN_100 / (100 * norm))  # Going back, so the sign is reversed.
        if gain >= least_gain:
            self._move(one, other, new, 0.0)
            self._points = points

    def _move(self, one: int, other: int, face: int, correction: float) -> float:
        """Put a face in `one`, whose own goes to `other` if that is another cell. Returns the estimated gain."""
        displaced = self._model.cells[one]
        estimate = self._model.put(one, face, correction)
        return estimate if other == one else estimate + self._model.put(other, displaced, correction)

    def _look_up(self) -> int:
        """The board's points, from the cache if it can be. A best board is always scored, so it rests on no hash."""
        key = 1
        for cell in range(self._size):
            key = scramble(next_random(key ^ self._model.cells[cell]))
        self.work += self._size
        slot = key % CACHE_SLOTS
        if self._cached_keys[slot] != key or self._cached_points[slot] > self._best_points:
            self._cached_keys[slot], self._cached_points[slot] = key, self._score()
        return self._cached_points[slot]

    def _score(self) -> int:
        """The board's points, or -1 if it is too repetitive to score. It is kept if it is the best."""
        before = self._scorer.nodes
        is_scored = self._scorer.score(self._model.cells, self._width, self._height, False)
        self.nodes += 1
        self.work += self._scorer.nodes - before
        if not is_scored:
            return -1
        if self._scorer.points > self._best_points:
            self._best_points, self._best_words = self._scorer.points, self._scorer.words
            copy_items(self._best, self._model.cells, self._size)
        return self._scorer.points
