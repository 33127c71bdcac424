"""For each word of a slot, the cleanest whole fill that a counted effort finds with it.

All words start from one clean fill. Short runs refill a region around the word, down a *ladder* of lower floors and
larger regions. That gives cleaner fills than large-neighbourhood search does, and sooner.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import chain, count, islice, repeat
from typing import NamedTuple

from puzzlecli.crossword.candidates.slot_words import CandidateSearch
from puzzlecli.crossword.fill.polishing import polish_value
from puzzlecli.crossword.fill.propagate import WEIGHT_DECAY, floors_of, noisy_filler
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.results import Entry, Fill
from puzzlecli.crossword.fill.solver import Solver
from puzzlecli.crossword.fill.workers import Finder, refilling
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE, FillSearch
from puzzlecli.errors import VerificationError
from puzzlecli.parallel.portfolio import Decision, Job
from puzzlecli.text.letters import upper

CORNER, HALF, WHOLE = 60, 100, math.inf  # Cells.
# Each rung's lowest score, and its region around the word. Only a word that spoils its half may change the rest.
LADDER = ((65, CORNER), (60, CORNER), (55, CORNER), (55, HALF), (50, HALF), (50, WHOLE), (40, WHOLE), (30, WHOLE))
RUNS, RUN_FAILURES = 2, 100  # Under each floor.
RUNS_A_WORD = 3  # In the search for promising words.
DUPE_COST = polish_value(GOOD_SCORE) - polish_value(WEAK_SCORE)

Decisions = tuple[Decision, ...]


class Rung(NamedTuple):
    floor: int  # A level.
    levels: list[int]  # The floor of each slot.
    outside: Decisions  # They keep the first fill's letters outside the region.


class WordFill(NamedTuple):
    """`weakest` is the fill's lowest entry that was not given. `weakest_near` is the lowest that the word affects."""

    word: str
    score: int  # By the objective.
    fill: Fill
    fill_score: int
    weakest: Entry | None
    weakest_near: Entry | None
    dupes: int

    def rank(self) -> tuple[int, int, str]:
        return -self.fill_score, -self.score, self.word


class FillRanking:
    """Each word that has a fill comes once: from `promising`, or else from `rest`, which is to be asked second."""

    def __init__(self, solver: Solver, slot: Slot) -> None:
        self._solver, self._model, self._slot, self._task = solver, solver.model, slot, solver.model.task
        self.search, self._finders = CandidateSearch(solver, slot), cache(self._new_finder)
        self._place = None if slot in self._model.given else self._task.network.slots.index(slot)
        self._has_floors = self._task.search is not FillSearch.PREFIX
        self._first: Sequence[int] = ()

    def promising(self, most: int, start: Grid | None = None) -> Iterator[WordFill]:
        """The first fill's word, and then those that the search itself chooses under the highest floors.

        The first fill is `start`, if that is a fill of the grid.
        """
        if (first := self._solution_in(start) or self.search.alone().first_letters()) is None:
            self.search.undecided.clear()
            return
        self._first = first
        yield self._described(first)
        if self._has_floors and self._place is not None:
            yield from map(self._described, islice(self._other_words(self._place, RUNS_A_WORD * most), most - 1))

    def _solution_in(self, filled: Grid | None) -> Sequence[int] | None:
        if filled is not None and min(letters := self._task.network.letters_in(filled), default=-1) >= 0:
            with suppress(VerificationError):
                self._model.fill(letters)
                return letters
        return None

    def rest(self) -> Iterator[WordFill]:
        """The other words, by their own scores, as the `search` proves them."""
        for word, letters in self.search.fills(self._first):
            self.search.undecided[word] = None  # Until its fill is ready, since a stop may come first.
            yield self._described(self._cleaner(word, letters) if self._has_floors else letters)

    def _other_words(self, place: int, runs: int) -> Iterator[Sequence[int]]:
        """Lawler's method: a solution divides the rest of its job by the first of the slot's letters that differs."""
        variables, order, rungs = self._task.network.open_variables[place], count(), self._rungs
        finder = self._finders(self._model.avoids_dupes and not self._model.dupes_with(self._first))
        jobs = list[tuple[int, int, int, Decisions]]()

        def divide(step: int, start: int, decisions: Decisions, letters: Sequence[int]) -> None:
            for at, variable in list(enumerate(variables))[start:]:
                letter = letters[variable]
                heappush(jobs, (step, at, next(order), (*decisions, (variable, letter, letter, False))))
                decisions = (*decisions, (variable, letter, letter, True))

        divide(0, 0, (), self._first)
        for _ in range(runs):
            if not jobs:
                return
            step, start, _, decisions = heappop(jobs)
            floor, levels, outside = rungs[step]
            if found := self._run(finder, decisions + outside, [*levels[:place], floor, *levels[place + 1 :]], 0.0):
                divide(step, start, decisions, found)
                yield found
            elif step + 1 < len(rungs):
                heappush(jobs, (step + 1, start, next(order), decisions))

    def _cleaner(self, word: str, proof: Sequence[int]) -> Sequence[int]:
        """The fill of the first rung that has one, unless the word's `proof` is cleaner."""
        model, decisions, decay = self._model, self.search.placing(word).decisions, 0.0
        has_to_dupe = model.dupes_with(self._first) or model.dupes({self._slot: word})
        finder = self._finders(model.avoids_dupes and not has_to_dupe)
        for _, levels, outside in self._rungs:
            for _ in range(RUNS):
                if found := self._run(finder, decisions + outside, levels, decay):
                    return max(found, proof, key=self._score)
                decay = WEIGHT_DECAY
                if finder.is_exhausted:
                    break
        return proof

    def _run(self, finder: Finder, decisions: Decisions, levels: list[int], decay: float) -> Sequence[int] | None:
        """`decay` is what it remembers of where the last run failed."""
        assert isinstance(finder.problem, Filler)
        finder.problem.set_floors(levels)
        finder.problem.domains.decay_weights(decay)
        finder.begin(Job(decisions))
        return next(finder.solutions(self._solver.budget, failures=RUN_FAILURES), None)

    def _new_finder(self, forbids_dupes: bool) -> Finder:
        task = self._task.without_dupes(self._model.roots_of) if forbids_dupes else self._task
        filler = noisy_filler(task, self._solver.seed)
        assert self._place is not None
        near = task.network.region(self._place, CORNER)
        filler.hint([-1 if variable in near else letter for variable, letter in enumerate(self._first)])
        return Finder(filler)

    @cached_property
    def _rungs(self) -> list[Rung]:
        """A floor spares the word itself, and any entry that was below it in the first fill."""
        task, words, place = self._task, self._task.tables.by_length, self._place
        assert place is not None
        own = [0 if at == place else words.level_of(score) for at, score in enumerate(task.word_scores(self._first))]
        floors = {score: words.level_of(score) for score, _ in LADDER}
        if len(set(floors.values())) < 3:  # The list has another scale.
            floors = dict(
                zip(sorted(floors, reverse=True), chain(floors_of(words.level_counts), repeat(0)), strict=False)
            )
        regions = {size: frozenset(task.network.region(place, size)) for _, size in LADDER}
        return [
            Rung(floor, [min(floor, level) for level in own], refilling(region, self._first).decisions)
            for floor, region in dict.fromkeys((floors[score], regions[size]) for score, size in LADDER)
        ]

    def _near(self, letters: Sequence[int]) -> list[int]:
        """The slots that cross the word, and the others whose entries are not those of the first fill."""
        network, first = self._task.network, self._first
        if self._place is None:
            return []
        changed = (
            place for place, own in enumerate(network.open_variables) if any(letters[v] != first[v] for v in own)
        )
        return sorted({*changed, *network.neighbours(self._place)} - {self._place})

    def _score(self, letters: Sequence[int]) -> int:
        return self._score_and_dupes(letters)[0]

    def _score_and_dupes(self, letters: Sequence[int]) -> tuple[int, int]:
        dupes = len(self._model.dupes_with(letters))
        return sum(map(polish_value, self._task.word_scores(letters))) - DUPE_COST * dupes, dupes

    def _described(self, letters: Sequence[int]) -> WordFill:
        model, network, fill = self._model, self._task.network, self._model.fill(letters)
        self.search.undecided.pop(word := fill._grid.pattern(self._slot), None)
        entries = zip(network.slots, network.entries(letters), strict=True)
        chosen = [Entry(slot.name, upper(entry), model.word_score(entry)) for slot, entry in entries]
        near = [chosen[place] for place in self._near(letters)]
        weakest, weakest_near = (
            min(some, key=lambda entry: entry.score, default=None) for some in (near + chosen, near)
        )
        score, dupes = self._score_and_dupes(letters)
        return WordFill(word, model.entry_score(word), fill, score, weakest, weakest_near, dupes)
