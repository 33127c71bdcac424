"""Some slots to fill, with their words and rules: what every search starts from.

Kernels that a first fill does not need are imported on use, since start-up is most of such a job.
"""

from __future__ import annotations

import copy
from collections.abc import Sequence
from functools import cached_property
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.fill.duplicates import Duplicates
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.network import Network, RowPlan
from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.fill.words_by_length import MOST_LETTERS, WordsByLength
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import FillSearch, Objective, Rules
from puzzlecli.errors import InputError
from puzzlecli.words.wordlist import UNSCORED

if TYPE_CHECKING:
    from puzzlecli.crossword.dupes import RootsOf
    from puzzlecli.crossword.fill.duplicates import EntryRoots
    from puzzlecli.crossword.fill.prefix.completion import BoundBuilder
    from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch, ScoredEntries
    from puzzlecli.crossword.fill.rows.row_search import RowSearch
    from puzzlecli.words.kernels.stepper import Stepper
    from puzzlecli.words.kernels.table import WordTable

DAILY_CELLS, MOST_DAILIES = 120, 3  # Open in a themed 15x15. An empty 21x21 has three times as many.
CACHE_BYTES = 64 * limits.MEGABYTE  # Shared out among a search's threads.


class Laziness(NamedTuple):
    """What lazy `Domains` spare the slots that have many words. It changes their speed, and never an answer."""

    most_listed: int = 800  # With more words, a slot has a bit set and does not narrow its cells.
    most_eager: int = 64  # With more, its revision waits...
    due_share: float = 0.5  # ...until only about this share of them still fit.


LAZINESS = Laziness()


class Task:
    def __init__(self, grid: Grid, slots: Sequence[Slot], lexicon: Lexicon, rules: Rules, search: FillSearch) -> None:
        self.lexicon, self.rules = lexicon, rules
        self.patterns = [grid.pattern(slot) for slot in slots]
        self.lengths = set(map(len, self.patterns))
        is_plain = lexicon.is_complete and lexicon.listed.table.is_ascii
        letters = ascii_lowercase if is_plain else lexicon.letters(self.lengths) or "a"
        givens = {letter for slot in slots for cell in slot.cells for letter in grid.cells[cell]}
        self.network = Network(grid, slots, "".join(sorted({*letters, *givens})))
        can_propagate = lexicon.is_complete and len(self.network.alphabet) <= MOST_LETTERS
        self.search = search if can_propagate else FillSearch.PREFIX
        self.starts_by_prefix = self.search is FillSearch.AUTO and lexicon.impl is not None
        self.points = [0 if rules.by_words else rules.points.get(letter, 0) for letter in self.network.alphabet]

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Task, (self.network.grid, self.network.slots, self.lexicon, self.rules, self.search)

    def part(self, slots: Sequence[Slot]) -> Task:
        """The task of filling only some of the slots. It shares `by_length`, where it can."""
        part = Task(self.network.grid, slots, self.lexicon, self.rules, self.search)
        if self.search is not FillSearch.PREFIX:
            part.share_words(self)
        return part

    def share_words(self, larger: Task) -> None:
        """Search the tables of a task whose slots include these, where they suit, and build none."""
        if self.search is FillSearch.PREFIX:
            self.stepper = larger.stepper
        elif self.network.alphabet == larger.network.alphabet and self.lengths <= larger.lengths:
            self.by_length = larger.by_length

    @property
    def dailies(self) -> int:
        """By how much to multiply an effort that suits a 15x15."""
        return min(MOST_DAILIES, max(1, len(self.network.cells) // DAILY_CELLS))

    def scored_clean(self) -> Task:
        """The same fills under the clean objective's curve. Dupes stay allowed, if they are."""
        if self.rules.objective is Objective.CLEAN:
            return self
        task = copy.copy(self)
        task.rules = self.rules._replace(objective=Objective.CLEAN)
        task.by_length = task._valued(self.by_length)
        return task

    def without_dupes(self, roots_of: RootsOf) -> Task:
        """The same task under the rule against dupes, by these roots."""
        task = copy.copy(self)
        task.rules, task.roots_of = self.rules._replace(no_dupes=True), roots_of
        return task

    def __copy__(self) -> Task:
        task = Task.__new__(Task)
        vars(task).update(vars(self))
        return task

    def word_scores(self, letters: Sequence[int]) -> list[int]:
        """The list's score for each slot's entry."""
        return [self.lexicon.listed_score(entry) or 0 for entry in self.network.entries(letters)]

    def word_number(self, entry: str) -> int:
        """The number by which kernels know an entry of a solution."""
        return self.by_length.number_of(bytes(map(self.network.alphabet.index, entry)))

    def score(self, letters: Sequence[int]) -> int:
        if self.rules.by_words:
            return sum(map(self.rules.value, self.word_scores(letters)))
        return sum(self.points[letter] for letter in letters)

    def top_scores(self) -> list[int]:
        """For each slot, a score that none of its words exceeds."""
        if self.search is not FillSearch.PREFIX and not self.starts_by_prefix:
            tops = {length: self.by_length.top_score(length) for length in self.lengths}
        else:
            unlisted = [] if self.lexicon.is_complete else [UNSCORED]
            scores = {n: self.lexicon.listed.select(lengths=[n]).table.all_scores() for n in self.lengths}
            tops = {length: self.rules.value(max(scores[length] + unlisted, default=0)) for length in self.lengths}
        return [tops[length] for length in self.network.lengths]

    def easy_bound(self) -> int:
        return sum(self.top_scores()) if self.rules.by_words else max(self.points) * len(self.network.cells)

    @cached_property
    def by_length(self) -> WordsByLength:
        table = self.lexicon.candidates(self.patterns).table
        return self._valued(WordsByLength(table, self.network.alphabet, self.lengths))

    def _valued(self, words: WordsByLength) -> WordsByLength:
        if self.rules.objective is not Objective.CLEAN:
            return words
        return words.rescored(self.rules.value)

    @cached_property
    def _valued_table(self) -> WordTable:
        if self.rules.objective is not Objective.CLEAN:
            return self.lexicon.listed.table
        from puzzlecli.crossword.fill.words_by_length import rescored_table

        return rescored_table(self.lexicon.listed.table, self.rules.value)

    @cached_property
    def roots_of(self) -> RootsOf:
        from puzzlecli.crossword.dupes import roots_in

        return roots_in(self.rules.theme)

    def _entry_roots(self) -> EntryRoots | None:
        """For one search, if dupes are forbidden."""
        if not self.rules.no_dupes:
            return None
        from puzzlecli.crossword.fill.duplicates import EntryRoots

        grid, roots_of = self.network.grid, self.roots_of
        given = {root for slot in grid.slots if grid.is_complete(slot) for root in roots_of(grid.pattern(slot))}
        return EntryRoots(self.network, roots_of, given)

    @cached_property
    def row_plan(self) -> RowPlan | None:
        return self.network.row_plan() if self.search is FillSearch.AUTO and self.rules.max_shared is None else None

    @cached_property
    def stepper(self) -> Stepper:
        from puzzlecli.words.dictionaries import stepper_for

        return stepper_for(self.lexicon.dictionary(self.lengths))

    def prepare(self, by_prefix: bool = False) -> None:
        """Build what the search reads, so that it can be timed apart."""
        _ = self.stepper if by_prefix or self.search is FillSearch.PREFIX else self.by_length

    def domains(self, checks_duplicates: bool = True, lazy: bool = False) -> Domains:
        """`lazy` ones are several times as fast, for a search that does not need a word for every letter left."""
        if sum(map(self.by_length.size, self.network.lengths)) > limits.CROSSWORD_CANDIDATES:
            raise InputError(f"the slots have more than the limit of {limits.CROSSWORD_CANDIDATES:,} words among them")
        duplicates = Duplicates(self.by_length, self.network.lengths, *self._entry_rules(checks_duplicates))
        return Domains(self.network, self.by_length, duplicates, LAZINESS if lazy else None)

    def _entry_rules(self, are_checked: bool) -> tuple[bool, int | None, EntryRoots | None]:
        return (self.rules.repeats, self.rules.max_shared, self._entry_roots()) if are_checked else (True, None, None)

    def row_search(self, plan: RowPlan, threads: int) -> RowSearch:
        from puzzlecli.crossword.fill.rows.row_search import RowSearch

        domains, rules = self.domains(checks_duplicates=False), self.rules
        return RowSearch(
            domains, plan, rules.repeats, self.points, rules.by_words, CACHE_BYTES // threads, self._entry_roots()
        )

    @cached_property
    def bound_builder(self) -> BoundBuilder:
        from puzzlecli.crossword.fill.prefix.completion import BoundBuilder

        return BoundBuilder(self)

    def forget_bounds(self) -> None:
        """They are large, and a caller's dictionary may change before the next question."""
        vars(self).pop("bound_builder", None)

    def finished_entries(self, checks_duplicates: bool, tops: list[int] | None = None) -> ScoredEntries:
        """With `tops`, it also says how far each entry's score falls short of its slot's."""
        from puzzlecli.crossword.fill.prefix.prefix_search import ScoredEntries

        entries = ScoredEntries(self.network, *self._entry_rules(checks_duplicates))
        if tops is not None and self.rules.by_words:
            entries.score_by(self._valued_table, tops, self.rules.value(UNSCORED))
        return entries

    def prefix_search(self, optimising: bool = False) -> PrefixSearch:
        from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch

        rules = self.rules
        if optimising and (bounds := self.bound_builder.bounds()) is not None:
            from puzzlecli.crossword.fill.prefix.best_prefix import BestPrefixSearch

            entries = self.finished_entries(True)
            return BestPrefixSearch(self.network, bounds, entries, self.points)
        tops = self.top_scores() if optimising and rules.by_words else None
        entries = self.finished_entries(True, tops)
        order = sorted(range(len(self.points)), key=lambda letter: -self.points[letter] * optimising)
        return PrefixSearch(self.network, self.stepper, entries, self.points, order)
