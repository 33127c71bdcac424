"""Rolls dice onto a board, then turns and swaps them by simulated annealing until the board meets a goal.

A board's *cost* is the factor by which it is off the goal, so 1 meets it. Being a ratio, it suits one
schedule of temperatures whatever the scores.
"""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.boggle.generate.goals import Attempt, DiceSetup, Goal, Schedule
from puzzlecli.boggle.kernels.int_buffer import IntBuffer
from puzzlecli.boggle.kernels.scorer import Scorer
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.native.intrinsics import copy_items, highest_bit, ints_from, next_random, random_below, scramble
    from puzzlecli.search.codes import EXHAUSTED, PAUSED

    SMOOTHING = 10  # Added to both sides of a ratio, so that a board with no words has a cost too.
    SWAPS_IN_100 = 40
    DRAWS = 1 << 30
if TYPE_CHECKING:
    from puzzlecli.boggle.kernels.packed_trie import PackedTrie


class BoardAnnealer(Kernel):
    """Makes one try for each seed. Without a goal, a try is a roll, and nothing is scored."""

    def __init__(self, trie: PackedTrie, width: int, height: int, goal: Goal | None) -> None:
        Kernel.__init__(self)
        if min(width, height) < 1 or width > 2**28 // height:
            raise ValueError("no such size")
        self._faces, self._width, self._height, self._is_scored = trie.faces, width, height, goal is not None
        if goal is not None:
            self._scorer = Scorer(trie, width * height)
            self._least_words, self._most_words, self._least_points, self._most_points, self._use_all = goal
        self._memory = Arena()
        self._cells, self._best = self._memory.ints(width * height), self._memory.ints(width * height)
        self._text, self._tallies = IntBuffer(), IntBuffer()
        self._seed = self._last_seed = self._step = self._random = 0
        self._cost = self._best_cost = 0.0

    def set_up(self, setup: DiceSetup, schedule: Schedule, seeds: range) -> None:
        """Prepare the tries, dropping any earlier ones."""
        number = self._faces.number
        free = [cell for cell in range(self._width * self._height) if cell not in setup.fixed]
        if len(setup.pool) < len(free) or not all(setup.dice) or set(setup.pool) - set(range(len(setup.dice))):
            raise ValueError("the dice do not cover the board")
        for cell in range(self._width * self._height) if setup.fixed else ():
            self._cells[cell] = number(setup.fixed.get(cell, "#"))
        self._setup_memory = memory = Arena()
        self._free, self._free_count = memory.ints_of(free), len(free)
        self._sides = memory.ints_of([number(tile) for die in setup.dice for tile in die])
        self._first_side = memory.ints_of(accumulate([0, *map(len, setup.dice)]))
        self._pool, self._pool_size = memory.ints_of(setup.pool), len(setup.pool)
        # The first dice are those on the free cells, and the rest are not in use.
        self._die, self._shown = memory.ints(self._pool_size), memory.ints(self._pool_size)
        self._steps, self._most_work, self._first_temperature, self._last_temperature = schedule
        self._seed, self._last_seed, self._step = seeds.start, seeds.stop, 0
        self._text.size = self._tallies.size = 0

    def advance(self, until: int) -> int:
        while self._seed < self._last_seed:
            if self.work >= until:
                return PAUSED
            if self._step == 0:
                self._roll()
            else:
                self._change()
            self._step += 1
            if self._best_cost <= 1 or not self._free_count or self._progress() >= 1:
                self._write_best()
                self._seed, self._step = self._seed + 1, 0
        return EXHAUSTED

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)

    def _throw(self, die: int) -> int:
        first = self._first_side[die]
        return self._sides[first + self._below(self._first_side[die + 1] - first)]

    def _show(self, index: int, face: int) -> None:
        self._shown[index] = face
        if index < self._free_count:
            self._cells[self._free[index]] = face

    def _swap(self, one: int, other: int) -> None:
        die, face = self._die[one], self._shown[one]
        self._die[one], self._die[other] = self._die[other], die
        self._show(one, self._shown[other])
        self._show(other, face)

    def _roll(self) -> None:
        self._random, self._began = scramble(scramble(self._seed)), self.work
        for index in range(self._pool_size):
            self._die[index] = self._pool[index]
            self._show(index, self._throw(self._die[index]))
            self._swap(index, self._below(index + 1))
        self._best_cost = -1
        self._cost = self._evaluate()

    def _change(self) -> None:
        """Turn a die or swap two, and go back unless the board is nearly as good or better."""
        one = other = self._below(self._free_count)
        face = self._shown[one]
        if self._below(100) < SWAPS_IN_100:
            other = self._below(self._pool_size)
            self._swap(one, other)
        else:
            self._show(one, self._throw(self._die[one]))
        self.work += 1
        if self._shown[one] != face:
            cost = self._evaluate()
            if cost <= self._cost * self._tolerance():
                self._cost = cost
            else:
                self._swap(one, other)
                self._show(one, face)

    def _progress(self) -> float:
        """How far the try has got, from 0 to 1, by its steps or its work, whichever is further spent."""
        return max(self._step / (self._steps + 0.5), (self.work - self._began) / (self._most_work + 0.5))

    def _tolerance(self) -> float:
        """The factor by which a change may raise the cost and be kept: 1 plus a roughly exponential random part."""
        cooling = (self._last_temperature - self._first_temperature) * self._progress()
        return 1 + exponential(self._below(DRAWS)) * (self._first_temperature + cooling)

    def _evaluate(self) -> float:
        """The cost of the board as it stands, which is kept if it is the best of this try."""
        size, cost, words, points = self._width * self._height, 1.0, -1, -1
        self.nodes += 1
        self.work += size
        if self._is_scored:
            before, cost = self._scorer.nodes, 1e30
            if self._scorer.score(self._cells, self._width, self._height, self._use_all):
                words, points = self._scorer.words, self._scorer.points
                cost = _outside(words, self._least_words, self._most_words)
                cost *= _outside(points, self._least_points, self._most_points)
                cost *= 1 + self._use_all * self._scorer.unused * 2.0 / size
            self.work += self._scorer.nodes - before
        if cost < self._best_cost or self._best_cost < 0:
            self._best_cost, self._best_words, self._best_points = cost, words, points
            copy_items(self._best, self._cells, size)
        return cost

    def _write_best(self) -> int:
        for cell in range(self._width * self._height):
            first, end = self._faces.starts[self._best[cell]], self._faces.starts[self._best[cell] + 1]
            if end - first > 1:
                self._text.put(ord("["))
            self._text.put_all(ints_from(self._faces.letters, first), end - first)
            if end - first > 1:
                self._text.put(ord("]"))
            if (cell + 1) % self._width == 0 and (cell + 1 < self._width * self._height or self._height == 1):
                self._text.put(ord("/"))
        self._text.put(ord("\n"))
        self._tallies.put(self._best_words)
        self._tallies.put(self._best_points)
        self._tallies.put(self._best_cost <= 1)
        return self._tallies.put(min(self.work - self._began, 1 << 30))

    def take_results(self) -> list[Attempt]:
        """The best board of each try that has ended since the last call."""
        boards, results = self.take_text().split("\n"), []
        for index in range(len(boards) - 1):
            tally = ints_from(self._tallies.items, 4 * index)
            results.append(Attempt(boards[index], tally[0], tally[1], tally[2] != 0, tally[3]))
        return results

    def take_text(self) -> str:
        """As `take_results`, but only the boards, one a line."""
        self._tallies.size = 0
        return self._text.take_text()


def exponential(draw: int) -> float:
    """Roughly exponential with mean 1, from a draw below `DRAWS`. It avoids `log`, which differs between machines."""
    octave = highest_bit(draw + 1)
    return 0.7 * (31 - octave - (draw + 1) / (1.0 * (1 << octave)))


def _outside(value: int, least: int, most: int) -> float:
    """The factor by which a value lies outside a range; 1 inside it."""
    if value < least:
        return (least + 1.0 * SMOOTHING) / (value + SMOOTHING)
    return (value + 1.0 * SMOOTHING) / (most + SMOOTHING) if value > most else 1.0
