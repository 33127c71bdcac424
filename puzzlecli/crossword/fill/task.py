"""Some slots to fill, with their words and rules: what every search starts from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli import limits
from puzzlecli.crossword.dupes import RootsOf, roots_in
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.network import Network
from puzzlecli.crossword.fill.words_by_length import MOST_LETTERS, WordsByLength
from puzzlecli.crossword.grid import Grid, Slot
from puzzlecli.crossword.rules import FillSearch, Objective, Rules, clean_value
from puzzlecli.parallel.portfolio import Incumbent
from puzzlecli.text.letters import A_TO_Z
from puzzlecli.words.wordlist import UNSCORED

if TYPE_CHECKING:
    from puzzlecli.words.kernels.stepper import Stepper

DAILY_CELLS, MOST_DAILIES = 120, 3  # The open cells of a themed 15x15. An empty 21x21 has three times as many.
CACHE_BYTES = 64 * limits.MEGABYTE  # Shared out among a search's threads.


class WordTables:
    """A task's words in the two forms that kernels read. Each is built on first use, and all searches share it."""

    def __init__(self, lexicon: Lexicon, network: Network, objective: Objective) -> None:
        self._lexicon, self._network, self._objective = lexicon, network, objective

    @cached_property
    def by_length(self) -> WordsByLength:
        network = self._network
        words = WordsByLength(self._lexicon.candidates(network.patterns).table, network.alphabet, set(network.lengths))
        return words.rescored(clean_value) if self._objective is Objective.CLEAN else words

    @cached_property
    def stepper(self) -> Stepper:
        from puzzlecli.words.dictionaries import stepper_for  # Only the prefix search needs a dictionary.

        return stepper_for(self._lexicon.dictionary(set(self._network.lengths)))


class Task(NamedTuple):
    """`task_for` makes one. A solution gives each variable of the network a letter, by its place in the alphabet."""

    network: Network
    lexicon: Lexicon
    rules: Rules
    search: FillSearch
    points: list[int]  # Of each letter of the alphabet. They are 0 where words score.
    tables: WordTables
    roots_of: RootsOf
    barred_roots: frozenset[str] = frozenset()  # Where dupes are forbidden, these count as given entries' roots.

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return task_for, (self.network.grid, self.network.slots, self.lexicon, self.rules, self.search)

    @property
    def lengths(self) -> set[int]:
        return set(self.network.lengths)

    @property
    def starts_by_prefix(self) -> bool:
        """Whether a dictionary was named, so that the prefix search should have the first turn."""
        return self.search is FillSearch.AUTO and self.lexicon.impl is not None

    @property
    def dailies(self) -> int:
        """By how much to multiply an effort that suits a 15x15."""
        return min(MOST_DAILIES, max(1, len(self.network.cells) // DAILY_CELLS))

    def prepare(self, by_prefix: bool = False) -> None:
        """Builds the table that the search will read first, so that it can be timed apart."""
        _ = self.tables.stepper if by_prefix or self.search is FillSearch.PREFIX else self.tables.by_length

    def with_tables_of(self, larger: Task) -> Task:
        """The same task, reading the tables of one whose slots include these, if they suit it."""
        suits = self.search is FillSearch.PREFIX or self.network.alphabet == larger.network.alphabet
        return self._replace(tables=larger.tables) if suits else self

    def without_dupes(self, roots_of: RootsOf) -> Task:
        """The same task under the rule against dupes, by these roots."""
        return self._replace(rules=self.rules._replace(no_dupes=True), roots_of=roots_of)

    def without_entry_rules(self) -> Task:
        """The same task with repeats, dupes and shared runs allowed."""
        return self._replace(rules=self.rules._replace(repeats=True, max_shared=None, no_dupes=False))

    def word_scores(self, letters: Sequence[int]) -> list[int]:
        """The list's score for each slot's entry."""
        return [self.lexicon.listed_score(entry) or 0 for entry in self.network.entries(letters)]

    def score(self, letters: Sequence[int]) -> int:
        if self.rules.by_words:
            return sum(map(self.rules.value, self.word_scores(letters)))
        return sum(self.points[letter] for letter in letters)

    def incumbent(self) -> Incumbent:
        return Incumbent(self.score)

    def top_scores(self) -> list[int]:
        """For each slot, a score that none of its words exceeds."""
        if self.search is not FillSearch.PREFIX and not self.starts_by_prefix:
            tops = {length: self.tables.by_length.top_score(length) for length in self.lengths}
        else:
            unlisted = [] if self.lexicon.is_complete else [UNSCORED]
            scores = {n: self.lexicon.listed.select(lengths=[n]).table.all_scores() for n in self.lengths}
            tops = {length: self.rules.value(max(scores[length] + unlisted, default=0)) for length in self.lengths}
        return [tops[length] for length in self.network.lengths]

    def easy_bound(self) -> int:
        """A score that no solution exceeds, found with no search."""
        return sum(self.top_scores()) if self.rules.by_words else max(self.points) * len(self.network.cells)


def task_for(grid: Grid, slots: Iterable[Slot], lexicon: Lexicon, rules: Rules, search: FillSearch) -> Task:
    """The task of filling the unfinished ones of these slots. It is searched by prefix if nothing else can be."""
    unfinished = [slot for slot in slots if not grid.is_complete(slot)]
    is_plain = lexicon.is_complete and lexicon.listed.table.is_ascii
    letters = A_TO_Z if is_plain else lexicon.letters({len(grid.pattern(slot)) for slot in unfinished}) or "a"
    givens = {letter for slot in unfinished for cell in slot.cells for letter in grid.cells[cell]}
    network = Network(grid, unfinished, "".join(sorted({*letters, *givens})))
    if not lexicon.is_complete or len(network.alphabet) > MOST_LETTERS:
        search = FillSearch.PREFIX
    points = [0 if rules.by_words else rules.points.get(letter, 0) for letter in network.alphabet]
    tables = WordTables(lexicon, network, rules.objective)
    return Task(network, lexicon, rules, search, points, tables, roots_in(rules))
