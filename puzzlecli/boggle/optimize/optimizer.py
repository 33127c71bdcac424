"""Searches for the highest-scoring board by a memetic algorithm. It proves nothing.

A run anneals some random boards into a population. Then it makes new boards from their parts and anneals those, until
its best board has long stood still. Runs share nothing, so each thread takes its own.
"""

from __future__ import annotations

from contextlib import closing
from itertools import count, islice
from threading import Lock

from puzzlecli.boggle.generate.goals import Attempt, Schedule, ScoredCells, random_for
from puzzlecli.boggle.generate.list_dice import letter_die
from puzzlecli.boggle.kernels.packed_trie import PackedTrie, choose_faces
from puzzlecli.boggle.model import Rules, line_of
from puzzlecli.boggle.optimize.population import Population
from puzzlecli.boggle.optimize.score_annealer import ScoreAnnealer
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import PAUSED
from puzzlecli.words.wordlist import WordList

MOST_MEMBERS = 16
POPULATION_CELLS = 400  # In all its members. Large boards have time for only a few.
PATIENCE = 150  # Boards annealed since a run's best. Scores have a few strong local optima, so then it starts afresh.
STEPS_A_PAIR = 12  # Of cells, for a random board. A child starts from good parts, and gets half as many.
MOST_ANNEAL_WORK = 2_000_000_000  # Some seconds: a large board must cool within the time that people give it.
# Temperatures, divided by the number of cells, as one cell's share of the score is. A child starts warm, which
# mends its seam and keeps most of its middle.
HOT, WARM, COLD = 1.1, 0.8, 0.45


class BoardOptimizer:
    """`best` is up to date whenever `run` is stopped."""

    def __init__(self, width: int, height: int, words: WordList, rules: Rules, seed: int, stop_at: int) -> None:
        faces = choose_faces(words, ["qu"] if rules.q_is_qu and "q" in words.alphabet else [])
        self._trie, self._width, self._height, self._seed = PackedTrie(words, faces, rules), width, height, seed
        # A board with every word cannot be beaten, so there is no need to go on.
        self._goal = min(stop_at, self._trie.total_points)
        self._die = [faces.number(tile) for tile in letter_die(words, faces.tiles, rules.q_is_qu)]
        self._lock = Lock()
        self.best: Attempt | None = None
        self.runs = 0

    def run(self, jobs: int, budget: Budget, most_runs: int | None = None) -> None:
        """Go on until a board has enough points. Of equal boards, the earliest run's counts, whatever `jobs` is."""
        best = ScoredCells(-1, -1, ())
        with closing(ordered_map(self._evolve, islice(count(), most_runs), jobs, budget)) as results:
            for board in results:
                best = board if board.points > best.points else best
                self.runs += 1
                budget.facts["runs"] = self.runs
                if board.points >= self._goal:
                    break
        self.best = self._attempt(best)

    def _evolve(self, number: int, budget: Budget) -> ScoredCells:
        """The best board of one run."""
        random, cells = random_for(self._seed, number), self._width * self._height
        annealer = ScoreAnnealer(self._trie, self._width, self._height, self._die, self._goal, random.getrandbits(60))
        capacity, steps = min(max(POPULATION_CELLS // cells, 1), MOST_MEMBERS), STEPS_A_PAIR * cells * cells
        population = Population(self._width, self._height, capacity, random)
        best, annealed, last_gain = ScoredCells(-1, -1, ()), 0, 0
        while best.points < self._goal and annealed - last_gain <= PATIENCE:
            if annealed < capacity:
                start = tuple(random.choices(self._die, k=cells))
                annealer.set_up(start, Schedule(steps, MOST_ANNEAL_WORK, HOT / cells, COLD / cells))
            else:
                annealer.set_up(population.child(), Schedule(steps // 2, MOST_ANNEAL_WORK, WARM / cells, COLD / cells))
            board = self._anneal(annealer, budget)
            population.offer(board)
            annealed += 1
            if board.points > best.points:
                best, last_gain = board, annealed
        return best

    def _anneal(self, annealer: ScoreAnnealer, budget: Budget) -> ScoredCells:
        while True:
            code = budget.run_slice(annealer)
            self._consider(board := annealer.best(), budget)
            if code != PAUSED:
                return board

    def _consider(self, board: ScoredCells, budget: Budget) -> None:
        with self._lock:
            if board.points > (-1 if self.best is None else self.best.points):
                self.best = self._attempt(board)
                budget.facts.update({"best found": board.points, "board": self.best.board[:41]})

    def _attempt(self, board: ScoredCells) -> Attempt:
        tiles = self._trie.faces.tiles
        text = line_of([tiles[face] for face in board.cells], self._width)
        return Attempt(text, board.words, board.points, board.points >= self._goal, 0)
