"""Hunts the highest-scoring board by many independent runs of annealing. It proves nothing."""

from __future__ import annotations

from contextlib import closing
from itertools import count
from threading import Lock

from puzzlecli.boggle.annealer import Annealer
from puzzlecli.boggle.lexicon import Lexicon, choose_faces
from puzzlecli.boggle.orders import UNLIMITED, Goal, Made, Schedule, Setting, chance, letter_die
from puzzlecli.boggle.rules import Rules
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import PAUSED
from puzzlecli.words.wordlist import WordList

# Scores fall into a few deep basins, so many short runs find the best one sooner than one long run.
STEPS_A_CELL = 400
MOST_RUN_WORK = 2_000_000_000  # Some seconds: a large board must cool within the time that people give it.
HOT, COLD = 1.0, 0.3  # Over the number of cells, since one cell's share of the score falls with that.


class Optimizer:
    """`best` is up to date whenever `run` is stopped."""

    def __init__(self, width: int, height: int, words: WordList, rules: Rules, seed: int, stop_at: int | None) -> None:
        faces = choose_faces(words, ["qu"] if rules.q_is_qu and "q" in words.alphabet else [])
        cells = width * height
        self._lexicon, self._size = Lexicon(words, faces, rules), (width, height)
        # A board with every word cannot be beaten, so there is no need to go on.
        self._goal = Goal(min_points=min(UNLIMITED if stop_at is None else stop_at, self._lexicon.total_points))
        self._setting = Setting([letter_die(words, faces.tiles, rules.q_is_qu)], [0] * cells, {})
        self._schedule = Schedule(STEPS_A_CELL * cells, MOST_RUN_WORK, HOT / cells, COLD / cells)
        self._first_seed = chance(seed).getrandbits(60)
        self._lock = Lock()
        self.best: Made | None = None
        self.runs = 0

    def run(self, jobs: int, budget: Budget) -> None:
        """Go on until a board has enough points. Of those that do, the earliest run's counts, whatever `jobs` is."""
        with closing(ordered_map(self._anneal, count(self._first_seed), jobs, budget)) as results:
            for made in results:
                self.runs += 1
                budget.facts["runs"] = self.runs
                if made.meets_goal:
                    break
        self.best = made

    def _anneal(self, seed: int, budget: Budget) -> Made:
        annealer = Annealer(self._lexicon, *self._size, self._goal)
        annealer.set_up(self._setting, self._schedule, range(seed, seed + 1))
        while True:
            code = budget.run_slice(annealer)
            (made,) = annealer.best_so_far()
            self._consider(made, budget)
            if code != PAUSED:
                return made

    def _consider(self, made: Made, budget: Budget) -> None:
        with self._lock:
            if made.points >= 0 and (self.best is None or made.points > self.best.points):
                self.best = made
                budget.facts.update({"best found": made.points, "board": made.board[:41]})
