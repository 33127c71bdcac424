"""Fills a pattern with a counted effort, and without dupes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from puzzlecli.crossword.design.specification import Specification
from puzzlecli.crossword.design.theme import SHORTEST_ENTRY, ThemeEntry
from puzzlecli.crossword.fill.bounds.neighbourhoods import NeighbourhoodSearch
from puzzlecli.crossword.fill.duplicates import EntryRoots
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.propagate.restarts import RestartSearch
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.words_by_length import WordsByLength
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import FillSearch, Objective, clean_value, rules_for
from puzzlecli.parallel.portfolio import Incumbent, Job
from puzzlecli.search.budget import Budget
from puzzlecli.words.roots import SMALL_WORDS, roots_of
from puzzlecli.words.wordlist import WordList


def theme_roots(theme: Sequence[ThemeEntry]) -> set[str]:
    """Those of its entries, and of the words that they were typed as."""
    typed = {word for entry in theme for word in entry.words if len(word) >= SHORTEST_ENTRY} - SMALL_WORDS
    return {root for word in typed.union(entry.text for entry in theme) for root in roots_of(word)}


def dupes(grid: Grid, theme: Sequence[ThemeEntry]) -> list[str]:
    """The entries of a filled grid that share a root with the theme, or with a longer or earlier entry.

    An entry that crosses a rebus is part of the theme so far as the rebus goes, as HEARTACHE is for [HEART].
    """
    themed, seen, entries, found = {entry.text for entry in theme}, theme_roots(theme), set[str](), []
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


class _CleanTask(Task):
    """Under the clean objective, so without dupes, but with the theme's own words and rebuses taken into account."""

    def __init__(self, pattern: Grid, words: WordList, theme: Sequence[ThemeEntry]) -> None:
        rules = rules_for(pattern, objective=Objective.CLEAN)
        super().__init__(pattern, _unfinished(pattern), Lexicon(words), rules, FillSearch.PROPAGATE)
        self._theme = theme

    def _entry_roots(self) -> EntryRoots:
        grid = self.network.grid
        rebuses = {text for text in grid.cells if len(text) > 1}
        given = (root for slot in grid.slots if grid.is_complete(slot) for root in roots_of(grid.pattern(slot)))

        def own_roots(entry: str) -> frozenset[str]:
            return roots_of(entry).difference(*(roots_of(rebus) for rebus in rebuses if rebus in entry))

        return EntryRoots(self.network, own_roots, theme_roots(self._theme).union(given))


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
    def _clean_by_length(self) -> WordsByLength:
        return self.by_length.rescored(clean_value)

    def fill(self, pattern: Grid, seed: int, effort: int, budget: Budget) -> Outcome:
        """Most patterns do not fill, and roots are slow to find, so only a second search leaves out dupes."""
        task = Task(pattern, _unfinished(pattern), Lexicon(self.words), rules_for(pattern), FillSearch.PROPAGATE)
        first = self._search(self._sharing(task, self.by_length), seed, effort, budget, None)
        if first.grid is None or not dupes(first.grid, self._theme):
            return first
        second = self._search(self._clean_task(pattern), seed, effort, budget, first.grid)
        work = first.work + second.work
        if second.grid is not None and (found := dupes(second.grid, self._theme)):  # As when the theme spells one.
            return Outcome(None, work, [(slot, 1.0) for slot in pattern.slots if second.grid.pattern(slot) in found])
        return second._replace(work=work)

    def improved(self, pattern: Grid, filled: Grid, seed: int, effort: int, budget: Budget) -> Grid:
        """A fill that is at least as clean."""
        task = self._clean_task(pattern)
        best, kept = Incumbent(task.score), filled
        best.offer(_letters(task, filled))
        if best.score >= task.easy_bound():
            return filled
        search = NeighbourhoodSearch(task, best, seed)
        search.begin(Job())
        while search.work < effort:
            search.step(budget)
            better = _filled(task, best.letters or ())
            if better != kept and not dupes(better, self._theme):  # The search allows a rebus's word in plain cells.
                kept = better
        return kept

    def _clean_task(self, pattern: Grid) -> Task:
        return self._sharing(_CleanTask(pattern, self.words, self._theme), self._clean_by_length)

    def _sharing(self, task: Task, by_length: WordsByLength) -> Task:
        if task.network.alphabet == self.alphabet:
            task.by_length = by_length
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


def _unfinished(pattern: Grid) -> list[Slot]:
    return [slot for slot in pattern.slots if not pattern.is_complete(slot)]


def _letters(task: Task, filled: Grid) -> list[int]:
    return [task.network.alphabet.find(filled.cells[cell]) for cell in task.network.cells]


def _filled(task: Task, letters: Sequence[int]) -> Grid:
    network, cells = task.network, list(task.network.grid.cells)
    for cell, letter in zip(network.cells, letters, strict=True):
        cells[cell] = network.alphabet[letter]
    return network.grid.with_cells(cells)
