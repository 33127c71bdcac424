"""The words for one slot that lead to a whole fill. Each is proved by finding, and verifying, such a fill."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, islice

from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.methods.restarts import Restarter
from puzzlecli.crossword.methods.workers import Finder
from puzzlecli.crossword.rules import Search
from puzzlecli.crossword.solve import Solver
from puzzlecli.crossword.workbench.trials import Trial, efforts
from puzzlecli.errors import VerificationError
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget
from puzzlecli.words.kernels.linear import fitting

TRIES_IN_TURN = 3  # About a second. A word that is still undecided then waits until all others have had their turn.


class Candidates:
    """Iterating yields the words best first, but for those that were `set_aside`, which come last."""

    def __init__(self, solver: Solver, slot: Slot) -> None:
        self._solver, self._model, self._slot = solver, solver.model, slot
        ranked = sorted(self._fitting(), key=self._model.entry_score, reverse=True)
        self.undecided = dict.fromkeys(ranked)  # Best first. A word leaves when it is proved or refuted.
        self.fitting = len(ranked)
        self.set_aside: list[str] = []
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
            yield from self._settle(words, islice(efforts(), TRIES_IN_TURN))
            self.set_aside += filter(self.undecided.__contains__, words)
        yield from self._settle(self.set_aside, islice(efforts(), TRIES_IN_TURN, None))

    def _settle(self, words: list[str], rising_efforts: Iterator[int]) -> Iterator[str]:
        solver = self._solver
        for steps in rising_efforts:
            if not (words := [word for word in words if word in self.undecided]):
                return
            trials = ordered_map(partial(self._try, steps), words, solver.threads, solver.budget)
            for word, trial in zip(words, trials, strict=True):
                if not trial.undecided:
                    del self.undecided[word]
                    solver.budget.facts["undecided"] = len(self.undecided)
                if trial.letters is not None:
                    if self._model.fill(trial.letters)._grid.pattern(self._slot) != word:
                        raise VerificationError(f"the fill for {word} does not have it")
                    yield word

    def _try(self, steps: int, word: str, budget: Budget) -> Trial:
        """It depends on nothing that was tried before, so the result is the same on any number of threads."""
        worker, found = self._search(budget)
        found.letters = None
        worker.begin(self._placing(word))
        for _ in range(steps):
            if worker.step(budget):
                return Trial(None, True)
            if found.letters is not None:
                break
        return Trial(found.letters, False)

    def _search(self, budget: Budget) -> tuple[Restarter | Finder, Incumbent]:
        """This thread's search, which leans towards the first fill: far from the slot, that still works."""
        task, mine = self._model.task, self._searches
        if not hasattr(mine, "worker"):
            mine.found = Incumbent(task.score)
            if task.search is Search.PREFIX:
                mine.worker = Finder(task.prefix_search(), mine.found)
            else:
                mine.worker = Restarter(task, mine.found, self._solver.seed, picky=False)
                mine.worker.filler.hint(self._hint)
            mine.worker.begin(Job())
            mine.worker.step(budget)  # Else the first word would be charged for setting up.
        return mine.worker, mine.found

    def _placing(self, word: str) -> Job:
        network = self._model.task.network
        if self._slot in self._model.given:
            return Job()
        pairs = zip(network.spellings[network.slots.index(self._slot)], map(network.alphabet.index, word), strict=True)
        return Job(tuple((variable, code, code, True) for variable, code in pairs if variable < len(network.cells)))
