"""Searches for the highest-scoring board by many independent runs of annealing. It proves nothing."""

from __future__ import annotations

from contextlib import closing
from itertools import count
from threading import Lock

from puzzlecli.boggle.generation.goals import Attempt, DiceSetup, Goal, Schedule, letter_die, random_for
from puzzlecli.boggle.kernels.annealer import BoardAnnealer
from puzzlecli.boggle.kernels.packed_trie import PackedTrie, choose_faces
from puzzlecli.boggle.model import Rules
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import PAUSED
from puzzlecli.words.wordlist import WordList

# Scores have a few strong local optima, so many short runs find the best one sooner than one long run.
STEPS_A_CELL = 400
MOST_RUN_WORK = 2_000_000_000  # Some seconds: a large board must cool within the time that people give it.
HOT, COLD = 1.0, 0.3  # Temperatures, divided by the number of cells, as one cell's share of the score is.


class BoardOptimizer:
    """`best` is up to date whenever `run` is stopped."""

    def __init__(self, width: int, height: int, words: WordList, rules: Rules, seed: int, stop_at: int) -> None:
        faces = choose_faces(words, ["qu"] if rules.q_is_qu and "q" in words.alphabet else [])
        cells = width * height
        self._trie, self._size = PackedTrie(words, faces, rules), (width, height)
        # A board with every word cannot be beaten, so there is no need to go on.
        self._goal = Goal(min_points=min(stop_at, self._trie.total_points))
        self._setup = DiceSetup([letter_die(words, faces.tiles, rules.q_is_qu)], [0] * cells, {})
        self._schedule = Schedule(STEPS_A_CELL * cells, MOST_RUN_WORK, HOT / cells, COLD / cells)
        self._first_seed = random_for(seed).getrandbits(60)
        self._lock = Lock()
        self.best: Attempt | None = None
        self.runs = 0

    def run(self, jobs: int, budget: Budget) -> None:
        """Go on until a board has enough points. Of those that do, the earliest run's counts, whatever `jobs` is."""
        with closing(ordered_map(self._anneal, count(self._first_seed), jobs, budget)) as results:
            for attempt in results:
                self.runs += 1
                budget.facts["runs"] = self.runs
                if attempt.meets_goal:
                    break
        self.best = attempt

    def _anneal(self, seed: int, budget: Budget) -> Attempt:
        annealer = BoardAnnealer(self._trie, *self._size, self._goal)
        annealer.set_up(self._setup, self._schedule, range(seed, seed + 1))
        while True:
            code = budget.run_slice(annealer)
            (attempt,) = annealer.best_so_far()
            self._consider(attempt, budget)
            if code != PAUSED:
                return attempt

    def _consider(self, attempt: Attempt, budget: Budget) -> None:
        with self._lock:
            if attempt.points >= 0 and (self.best is None or attempt.points > self.best.points):
                self.best = attempt
                budget.facts.update({"best found": attempt.points, "board": attempt.board[:41]})
