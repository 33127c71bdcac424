"""Fills a pattern with a counted effort, and without dupes."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.kernels.slot_matches import LetterIndex
from puzzlecli.crossword.kernels.words_by_length import WordsByLength
from puzzlecli.crossword.layout.specification import Specification
from puzzlecli.crossword.layout.theme import SHORTEST_ENTRY, ThemeEntry
from puzzlecli.crossword.lexicon import Lexicon
from puzzlecli.crossword.methods.neighbourhoods import NeighbourhoodSearch
from puzzlecli.crossword.methods.restarts import RestartSearch
from puzzlecli.crossword.rules import FillSearch, rules_for
from puzzlecli.crossword.task import Task
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.words.roots import roots_of
from puzzlecli.words.wordlist import WordList

MOST_REFILLS = 12  # To be rid of dupes. Each changes only a few entries.
SMALL_WORDS = frozenset("all and are but for her his its not off one our out the was you your with".split())  # noqa: SIM905


def dupes(grid: Grid, theme: Sequence[ThemeEntry]) -> list[str]:
    """The entries of a filled grid that share a root with the theme, or with a longer or earlier entry.

    An entry that crosses a rebus is part of the theme so far as the rebus goes, as HEARTACHE is for [HEART].
    """
    themed = {entry.text for entry in theme}
    typed = {word for entry in theme for word in entry.words if len(word) >= SHORTEST_ENTRY} - SMALL_WORDS
    seen, entries, found = {root for word in themed | typed for root in roots_of(word)}, set[str](), []
    for slot in sorted(grid.slots, key=lambda slot: -len(slot.cells)):
        entry = grid.pattern(slot)
        rebuses = (grid.cells[cell] for cell in slot.cells if len(grid.cells[cell]) > 1)
        roots = roots_of(entry).difference(*map(roots_of, rebuses))
        if entry in entries or (entry not in themed and not seen.isdisjoint(roots)):
            found.append(entry)
        else:
            seen |= roots
        entries.add(entry)
    return found


class Outcome(NamedTuple):
    """A filled grid, or else the slots that failed most, each with its share of the worst one's failures."""

    grid: Grid | None
    work: int
    trouble: Sequence[tuple[Slot, float]] = ()


class PatternFiller:
    """One list of words, indexed once for all the patterns that are tried. Threads share it."""

    def __init__(self, wanted: Specification, words: WordList, alphabet: str) -> None:
        self.words, self.alphabet, self._theme = words, alphabet, wanted.theme

    @cached_property
    def by_length(self) -> WordsByLength:
        return WordsByLength(self.words.table, self.alphabet, range(SHORTEST_ENTRY, self.words.table.longest + 1))

    @cached_property
    def index(self) -> LetterIndex:
        return LetterIndex(self.by_length)

    def fill(self, pattern: Grid, seed: int, effort: int, budget: Budget, hint: Grid | None = None) -> Outcome:
        """With a `hint`, it keeps as much of that fill as it can."""
        banned, work = set[str](), 0
        for _ in range(MOST_REFILLS):
            if hint is not None:
                if not (found := dupes(hint, self._theme)):
                    return Outcome(hint, work)
                if banned.issuperset(found):  # The theme's letters spell them in full.
                    break
                banned.update(found)
            outcome = self._search(self._task(pattern, banned), seed, effort, budget, hint)
            hint, work = outcome.grid, work + outcome.work
            if hint is None:
                return outcome._replace(work=work)
        stuck = [(slot, 1.0) for slot in pattern.slots if hint is not None and hint.pattern(slot) in banned]
        return Outcome(None, work, stuck)

    def improved(self, pattern: Grid, filled: Grid, seed: int, effort: int, budget: Budget) -> Grid:
        """A fill that scores at least as much."""
        task = self._task(pattern)
        best = Incumbent(task.score)
        best.offer(_letters(task, filled))
        if best.score >= task.easy_bound():
            return filled
        search = NeighbourhoodSearch(task, best, seed)
        search.begin(Job())
        while search.work < effort:
            search.step(budget)
        better = self.fill(pattern, seed, effort, budget, _filled(task, best.letters or ())).grid
        return max(filled, better or filled, key=lambda grid: task.score(_letters(task, grid)))

    def _task(self, pattern: Grid, banned: Collection[str] = ()) -> Task:
        slots = [slot for slot in pattern.slots if not pattern.is_complete(slot)]
        task = Task(pattern, slots, Lexicon(self.words).without(banned), rules_for(pattern), FillSearch.PROPAGATE)
        if not banned and task.network.alphabet == self.alphabet:
            task.by_length = self.by_length
        return task

    def _search(self, task: Task, seed: int, effort: int, budget: Budget, hint: Grid | None) -> Outcome:
        found = Incumbent(lambda _: 0)
        search = RestartSearch(task, found, seed, best_words_first=False)
        if hint is not None:
            search.filler.hint(_letters(task, hint))
        search.begin(Job())
        while found.letters is None and search.work < effort and not search.step(budget):
            pass
        if found.letters is not None:
            return Outcome(_filled(task, found.letters), search.work)
        failures = [weight - 1 for weight in search.filler.domains.failure_weights()]
        worst = max(failures)
        shares = [(slot, count / worst) for slot, count in zip(task.network.slots, failures, strict=True) if count]
        return Outcome(None, search.work, sorted(shares, key=lambda pair: -pair[1]))


def _letters(task: Task, filled: Grid) -> list[int]:
    return [task.network.alphabet.find(filled.cells[cell]) for cell in task.network.cells]


def _filled(task: Task, letters: Sequence[int]) -> Grid:
    network, cells = task.network, list(task.network.grid.cells)
    for cell, letter in zip(network.cells, letters, strict=True):
        cells[cell] = network.alphabet[letter]
    return network.grid.with_cells(cells)
