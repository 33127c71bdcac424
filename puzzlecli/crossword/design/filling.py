"""Fills a pattern with a counted effort, and without dupes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from puzzlecli.crossword.design.specification import Specification
from puzzlecli.crossword.design.theme import SHORTEST_ENTRY, ThemeEntry
from puzzlecli.crossword.dupes import own_roots, rebuses_in
from puzzlecli.crossword.fill.bounds import NeighbourhoodSearch
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.propagate import RestartSearch
from puzzlecli.crossword.fill.task import Task, task_for
from puzzlecli.crossword.fill.words_by_length import WordsByLength
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import FillSearch, Objective, clean_value, rules_for
from puzzlecli.parallel.portfolio import Incumbent, run_workers
from puzzlecli.search.budget import Budget
from puzzlecli.words.roots import SMALL_WORDS, roots_of
from puzzlecli.words.wordlist import WordList


def theme_roots(theme: Sequence[ThemeEntry]) -> set[str]:
    """The roots of the theme's entries, and of the words that they were typed as."""
    typed = {word for entry in theme for word in entry.words if len(word) >= SHORTEST_ENTRY} - SMALL_WORDS
    return {root for word in typed.union(entry.text for entry in theme) for root in roots_of(word)}


def dupes(grid: Grid, theme: Sequence[ThemeEntry]) -> list[str]:
    """The entries of a filled grid that share a root with the theme, or with a longer or earlier entry.

    An entry that crosses a rebus is part of the theme so far as the rebus goes, as HEARTACHE is for [HEART].
    """
    themed, seen, entries, found = {entry.text for entry in theme}, theme_roots(theme), set[str](), []
    for slot in sorted(grid.slots, key=lambda slot: -len(slot.cells)):
        entry = grid.pattern(slot)
        roots = own_roots(entry, rebuses_in(grid.cells[cell] for cell in slot.cells))
        if entry in entries or (entry not in themed and not seen.isdisjoint(roots)):
            found.append(entry)
        else:
            seen |= roots
        entries.add(entry)
    return found


class PatternFill(NamedTuple):
    """A filled grid, or else the slots that failed most, each with its share of the worst one's failures."""

    grid: Grid | None
    work: int
    trouble: Sequence[tuple[Slot, float]] = ()
    finished: Grid | None = None  # The areas that did fill.


class PatternFiller:
    """One list of words, indexed once for all the patterns that are tried. Threads share it."""

    def __init__(self, wanted: Specification, words: WordList, alphabet: str, *, is_choice: bool = False) -> None:
        """Choice words are better than a design needs."""
        self.wanted, self.words, self.alphabet, self.is_choice = wanted, words, alphabet, is_choice
        self._theme = wanted.given_entries

    @cached_property
    def by_length(self) -> WordsByLength:
        return WordsByLength(self.words.table, self.alphabet, range(SHORTEST_ENTRY, self.words.table.longest + 1))

    @cached_property
    def _clean_by_length(self) -> WordsByLength:
        return self.by_length.rescored(clean_value)

    def narrowed(self, wanted: Specification, words: Iterable[str] = ()) -> PatternFiller:
        """For a stricter specification, and without these words."""
        return PatternFiller(wanted, self.words.without(words), self.alphabet, is_choice=self.is_choice)

    def fill(self, pattern: Grid, seed: int, effort: int, budget: Budget, hint: Grid | None = None) -> PatternFill:
        """Most patterns do not fill, and roots are slow to find, so only a second search leaves out dupes.

        The `hint` has letters that filled a pattern much like this one, so that its hard corners need not be won again.
        """
        first = self._search(self._task(pattern, Objective.WORDS), seed, effort, budget, hint)
        if first.grid is None or not dupes(first.grid, self._theme):
            return first
        second = self._search(self._clean_task(pattern), seed, effort, budget, first.grid)
        work = first.work + second.work
        if second.grid is not None and (found := dupes(second.grid, self._theme)):  # As when the theme spells one.
            return PatternFill(
                None, work, [(slot, 1.0) for slot in pattern.slots if second.grid.pattern(slot) in found]
            )
        return second._replace(work=work)

    def improved(self, pattern: Grid, filled: Grid, seed: int, effort: int, budget: Budget) -> Grid:
        """Another fill of the pattern, which is at least as clean as this one."""
        task = self._clean_task(pattern)
        best, kept = Incumbent(task.score, task.network.letters_in(filled)), filled
        if best.score >= task.easy_bound():
            return filled
        search = NeighbourhoodSearch(task, best, seed)

        def keep_and_check_effort() -> bool:
            nonlocal kept
            better = task.network.filled(best.letters or ())
            if better != kept and not dupes(better, self._theme):  # The search allows a rebus's word in plain cells.
                kept = better
            return search.work >= effort

        run_workers([search], budget, until=keep_and_check_effort)
        return kept

    def _task(self, pattern: Grid, objective: Objective) -> Task:
        rules = rules_for(pattern, objective=objective)
        task = task_for(pattern, pattern.slots, Lexicon(self.words), rules, FillSearch.PROPAGATE)
        if task.network.alphabet == self.alphabet:
            task.tables.by_length = self._clean_by_length if objective is Objective.CLEAN else self.by_length
        return task

    def _clean_task(self, pattern: Grid) -> Task:
        """The clean objective forbids dupes. Here that takes account of the theme's own words and rebuses."""
        rebuses, given = rebuses_in(pattern.cells), map(pattern.pattern, filter(pattern.is_complete, pattern.slots))
        return self._task(pattern, Objective.CLEAN)._replace(
            roots_of=lambda entry: own_roots(entry, (rebus for rebus in rebuses if rebus in entry)),
            barred_roots=frozenset(theme_roots(self._theme).union(*map(roots_of, given))),
        )

    def _search(self, task: Task, seed: int, effort: int, budget: Budget, hint: Grid | None) -> PatternFill:
        found = Incumbent(lambda _: 0)
        search = RestartSearch(task, found, seed, best_words_first=False)
        if hint is not None:
            search.filler.hint(task.network.letters_in(hint))
        run_workers([search], budget, until=lambda: found.has_solution() or search.work >= effort)
        if found.letters is not None:
            return PatternFill(task.network.filled(found.letters), search.work)
        failures = search.failures()
        worst = max(failures)
        shares = [(slot, count / worst) for slot, count in zip(task.network.slots, failures, strict=True) if count]
        trouble = sorted(shares, key=lambda pair: -pair[1])
        return PatternFill(None, search.work, trouble, task.network.filled(search.filler.saved_letters()))
