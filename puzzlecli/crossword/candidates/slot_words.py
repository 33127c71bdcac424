"""The words for one slot that lead to a whole fill. Each is proved by finding, and verifying, such a fill."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, groupby, islice

from puzzlecli.crossword.fill.attempts import FIRST_STEPS, Attempt, efforts
from puzzlecli.crossword.fill.propagate.crossings import CrossingSearch
from puzzlecli.crossword.fill.propagate.restarts import RestartSearch
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.workers import Finder
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.errors import VerificationError
from puzzlecli.parallel.portfolio import Incumbent, Job, Worker
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.words.kernels.linear import fitting

TRIES_IN_TURN = 3  # About a second. A word that is still undecided then waits until all others have had their turn.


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

    def __iter__(self) -> Iterator[str]:
        alone = Solver(self._model, self._solver.budget, self._solver.seed)  # Racing threads could find another fill.
        if (letters := alone.find().letters) is None:
            self.undecided.clear()
            return
        self._hint = letters
        for _, equals in groupby(list(self.undecided), self._model.entry_score):
            words = list(equals)
            yield from self._decide(words, islice(efforts(), TRIES_IN_TURN))
            self.deferred += filter(self.undecided.__contains__, words)
        yield from self._decide(self.deferred, islice(efforts(), TRIES_IN_TURN, None))

    def _decide(self, words: list[str], rising_efforts: Iterator[int]) -> Iterator[str]:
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
                    if self._model.fill(tried.letters)._grid.pattern(self._slot) != word:
                        raise VerificationError(f"the fill for {word} does not have it")
                    yield word

    def _try(self, steps: int, word: str, budget: Budget) -> Attempt:
        """It depends on nothing that was tried before, so the result is the same on any number of threads."""
        worker, found = self._search(budget)
        found.letters, job = None, self._placing(word)
        worker.begin(job)
        workers: list[Worker] = [worker]
        if steps > FIRST_STEPS and isinstance(worker, RestartSearch):
            workers.append(self._prover(job, found))
        for worker_in_turn in islice(cycle(workers), steps):
            if worker_in_turn.step(budget):
                return Attempt(None, True)
            if found.letters is not None:
                break
        return Attempt(found.letters, False)

    def _prover(self, job: Job, found: Incumbent) -> Finder:
        """This thread's, for a word that the first try did not settle."""
        mine = self._searches
        if not hasattr(mine, "crossings"):
            mine.crossings = CrossingSearch(self._model.task.domains(lazy=True))
            mine.crossings.hint(self._hint)
            mine.prover = Finder(mine.crossings, found)
        prover: Finder = mine.prover
        prover.begin(job)
        mine.crossings.refocus()
        return prover

    def _search(self, budget: Budget) -> tuple[RestartSearch | Finder, Incumbent]:
        """This thread's search, which tries the first fill's letters first: far from the slot, they still work."""
        task, mine = self._model.task, self._searches
        if not hasattr(mine, "worker"):
            mine.found = Incumbent(task.score)
            if task.search is FillSearch.PREFIX:
                mine.worker = Finder(task.prefix_search(), mine.found)
            else:
                mine.worker = RestartSearch(task, mine.found, self._solver.seed, best_words_first=False)
                mine.worker.filler.hint(self._hint)
            mine.worker.begin(Job())
            mine.worker.step(budget)  # So that setting up does not count against the first word's steps.
        return mine.worker, mine.found

    def _placing(self, word: str) -> Job:
        network = self._model.task.network
        if self._slot in self._model.given:
            return Job()
        pairs = zip(network.spellings[network.slots.index(self._slot)], map(network.alphabet.index, word), strict=True)
        return Job(tuple((variable, code, code, True) for variable, code in pairs if variable < len(network.cells)))
