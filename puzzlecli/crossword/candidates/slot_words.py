"""The words for one slot that lead to a whole fill. Each is proved by finding, and verifying, such a fill."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, islice

from puzzlecli.crossword.fill.attempts import FIRST_STEPS, FillAttempt, efforts
from puzzlecli.crossword.fill.propagate import RestartSearch
from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
from puzzlecli.crossword.fill.questions import crossing_search, prefix_search
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.workers import Finder
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.errors import VerificationError
from puzzlecli.parallel.portfolio import Incumbent, Job, Worker, run_workers
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.words.kernels.linear import fitting

TRIES_IN_TURN = 3  # About a second. A word that is still undecided then waits until all others have had their turn.


class _Refocusing(Finder):
    """Tries to refute a word that the first try did not settle, where the grid is tightest with that word in it."""

    problem: CrossingSearch

    def begin(self, job: Job) -> None:
        super().begin(job)
        self.problem.refocus()


class CandidateSearch:
    """Iterating yields the words best first, except those that were `deferred`, which come last."""

    def __init__(self, solver: Solver, slot: Slot) -> None:
        self._solver, self._model, self._slot = solver, solver.model, slot
        ranked = sorted(self._fitting(), key=self._model.entry_score, reverse=True)
        self.undecided = dict.fromkeys(ranked)  # Best first. A word leaves when it is proved or refuted.
        self.fitting = len(ranked)
        self.deferred: list[str] = []
        self._hint: Sequence[int] = ()
        self._searches = threading.local()

    def _fitting(self) -> list[str]:
        if self._slot in self._model.given:
            return [self._model.given[self._slot]]
        pattern = self._model.grid.pattern(self._slot)
        words = self._model.task.lexicon.usable([len(pattern)]).select(lengths=[len(pattern)])
        return fitting(list(words), pattern)

    def alone(self) -> Solver:
        """For the first fill. Racing threads could each time find another."""
        return Solver(self._model, self._solver.budget, self._solver.seed)

    def __iter__(self) -> Iterator[str]:
        for word, letters in self.fills(self.alone().find().letters):
            if self._model.fill(letters)._grid.pattern(self._slot) != word:
                raise VerificationError(f"the fill for {word} does not have it")
            yield word

    def fills(self, first: Sequence[int] | None) -> Iterator[tuple[str, Sequence[int]]]:
        """Each word with a solution that is close to the `first`, which is None if the grid has none."""
        if first is None:
            self.undecided.clear()
            return
        self._hint = first
        for _, equals in groupby(list(self.undecided), self._model.entry_score):
            words = list(equals)
            yield from self._decide(words, islice(efforts(), TRIES_IN_TURN))
            self.deferred += filter(self.undecided.__contains__, words)
        yield from self._decide(self.deferred, islice(efforts(), TRIES_IN_TURN, None))

    def _decide(self, words: list[str], rising_efforts: Iterator[int]) -> Iterator[tuple[str, Sequence[int]]]:
        solver = self._solver
        for steps in rising_efforts:
            if not (words := [word for word in words if word in self.undecided]):
                return
            attempts = ordered_map(partial(self._try, steps), words, solver.threads, solver.budget)
            for word, tried in zip(words, attempts, strict=True):
                if not tried.undecided:
                    del self.undecided[word]
                    solver.budget.facts["undecided"] = len(self.undecided)
                if tried.letters is not None:
                    yield word, tried.letters

    def _try(self, steps: int, word: str, budget: Budget) -> FillAttempt:
        """A try depends on nothing that was tried before, so the result is the same on any number of threads."""
        task, mine = self._model.task, self._searches
        if not hasattr(mine, "found"):
            mine.found, mine.prover = task.incumbent(), None
            mine.finder = self._finder(mine.found)
            run_workers([mine.finder], budget, steps=1)  # So that setting up does not count against the first word.
        workers = [mine.finder]
        if steps > FIRST_STEPS and task.search is not FillSearch.PREFIX:
            mine.prover = mine.prover or _Refocusing(crossing_search(task, self._hint), mine.found)
            workers.append(mine.prover)
        mine.found.letters = None
        refuted = run_workers(workers, budget, self.placing(word), until=mine.found.has_solution, steps=steps)
        return FillAttempt(mine.found.letters, refuted)

    def _finder(self, found: Incumbent) -> Worker:
        """A search that tries the first fill's letters first: far from the slot, they still work."""
        task = self._model.task
        if task.search is FillSearch.PREFIX:
            return Finder(prefix_search(task), found)
        search = RestartSearch(task, found, self._solver.seed, best_words_first=False)
        search.filler.hint(self._hint)
        return search

    def placing(self, word: str) -> Job:
        network = self._model.task.network
        if self._slot in self._model.given:
            return Job()
        pairs = zip(network.spellings[network.slots.index(self._slot)], map(network.alphabet.index, word), strict=True)
        return Job(tuple((variable, code, code, True) for variable, code in pairs if variable < len(network.cells)))
