"""Replaces some entries of a filled grid, changing as few cells as it can.

It is branch and bound with a bonus for each letter that stays, so large that the score only breaks ties. It searches
rings of slots around the entries, each wider than the last, so that a small change is found first and bounds the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import islice

from puzzlecli import limits
from puzzlecli.crossword.dupes import long_runs, roots_in, sharers
from puzzlecli.crossword.fill.bounds import region_search
from puzzlecli.crossword.fill.bounds.branch_and_bound import BranchAndBound
from puzzlecli.crossword.fill.lexicon import Lexicon
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.results import Fill
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.words_by_length import MOST_LETTERS
from puzzlecli.crossword.fill.workers import Finder, refilling
from puzzlecli.crossword.grid import OPEN, Grid, Slot
from puzzlecli.crossword.rules import WEAK_SCORE, FillSearch, Rules, RuleSet
from puzzlecli.errors import InputError
from puzzlecli.parallel.portfolio import OnSearch, announced
from puzzlecli.search.budget import Budget
from puzzlecli.text.letters import is_letter
from puzzlecli.words.wordlist import WordList

EFFORT = 8_000_000  # For each ring: some tenths of a second.
GROWTH = 4  # Of the effort, after a round of all rings that neither found a fill nor proved that there is none.
SHRINKING_EFFORT = 16_000_000  # In all, for a change that is not proved the smallest in its ring.
RINGS_WITHOUT_WEAK = 3  # Beyond these, a weak entry is better than a larger change.


class Redo:
    """Replaces the `redone` entries. It spares the `kept` ones, and any that are unlisted or break a rule together."""

    def __init__(
        self, grid: Grid, lexicon: Lexicon, rules: Rules, redone: Collection[Slot], kept: Collection[Slot]
    ) -> None:
        self._grid, self._redone, self._lexicon = grid, redone, lexicon.without(map(grid.pattern, redone))
        self._rules = rules._replace(name=RuleSet.STANDARD)  # An entry that stays need not be listed.
        self._avoids_dupes = rules.name is RuleSet.STANDARD and not rules.no_dupes
        others = {slot: grid.pattern(slot) for slot in grid.slots if slot not in redone}
        unlisted = (slot for slot, entry in others.items() if lexicon.listed_score(entry) is None)
        self.kept = {*kept, *unlisted, *_clashing(others, rules)}
        cells = {cell for slot in grid.slots for cell in slot.cells if is_letter(grid.cells[cell][:1])}
        cells -= {cell for slot in self.kept for cell in slot.cells}
        opened = grid.changed({cell for cell in cells if len(grid.cells[cell]) == 1}, OPEN)
        usable = self._lexicon.usable()
        scores = set(usable.table.all_scores()) or {0}
        # An entry that is no longer allowed joins the list below all others, so that it can stay but not spread.
        self._lowest, self._highest = max(min(scores), 1 - limits.SCORE), max(scores)
        staying = WordList.of({entry: self._lowest - 1 for entry in others.values() if entry not in usable})
        self.model = Model(opened, Lexicon(WordList.merged([usable, staying])), self._rules, FillSearch.PROPAGATE)
        network = self.model.task.network
        if self.model.task.search is FillSearch.PREFIX:
            raise InputError(f"it takes a word list of at most {MOST_LETTERS} different letters", "--redo")
        self._old = [max(0, letter) for letter in network.letters_in(grid)]
        self._found: list[int] | None = None
        self.is_cut_short = False  # The effort ran out in a ring, after a change was found.

    def run(self, budget: Budget, seed: int, listen: OnSearch | None = None, *, gives_up: bool = False) -> None:
        """Returns with a change, or a proof that there is none. If it is stopped, `outcome` has the best so far.

        With `gives_up`, it returns after one round of the rings in any case.
        """
        if any(slot in self.model.given for slot in self._redone):
            return
        if self._avoids_dupes:
            self._run(self._without_new_dupes(), budget, seed, listen, gives_up=True)
        if self._found is None:
            self._run(self.model.task, budget, seed, listen, gives_up)

    def _run(self, task: Task, budget: Budget, seed: int, listen: OnSearch | None, gives_up: bool) -> None:
        self._search = self._new_search(task, seed)
        self._finder = announced("branch and bound", Finder(self._search), listen)
        rings = list(task.network.rings(map(task.network.slots.index, self._redone)))
        if self._lexicon.min_score is None and self._lowest < WEAK_SCORE <= self._highest:
            self._widen(rings[:RINGS_WITHOUT_WEAK], WEAK_SCORE, budget, EFFORT)
        effort = EFFORT
        while self._found is None and not self._widen(rings, self._lowest, budget, effort) and not gives_up:
            effort *= GROWTH

    def _without_new_dupes(self) -> Task:
        """Of old entries that share a root, only the first counts as having it, so that all may stay."""
        roots_of = roots_in(self._rules, self._grid.cells)
        seen, own = set[str](), dict[str, frozenset[str]]()
        for slot in sorted(self._grid.slots, key=lambda slot: slot not in self.model.given):
            if slot not in self._redone and (entry := self._grid.pattern(slot)) not in own:
                own[entry] = roots_of(entry) - seen | {f"={entry}"}
                seen |= own[entry]
        return self.model.task.without_dupes(lambda entry: own.get(entry) or roots_of(entry))

    def outcome(self) -> tuple[Model, Fill] | None:
        """The verified fill, and its model: the grid with only the changed cells open."""
        if self._found is None:
            return None
        filled = self.model.task.network.filled(self._found)
        changed = {cell for cell, text in enumerate(filled.cells) if text != self._grid.cells[cell]}
        opened = self._grid.changed(changed, OPEN)
        model = Model(opened, self._lexicon, self._rules, FillSearch.PROPAGATE, given_may_repeat=True)
        return model, model.fill(model.task.network.letters_in(filled))

    def _new_search(self, task: Task, seed: int) -> BranchAndBound:
        network, rules = task.network, self._rules
        self._bonus = 1 + len(network.cells) * (max(task.points) - min(task.points))
        if rules.by_words:
            self._bonus += len(network.slots) * (rules.value(self._highest) - rules.value(self._lowest - 1))
        search = region_search(task, seed)
        search.prefer(self._old, self._bonus, [slot not in self._redone for slot in network.slots])
        return search

    def _widen(self, rings: list[set[int]], floor: int, budget: Budget, effort: int) -> bool:
        """Searches each ring in turn. True if all were exhausted."""
        self._search.least_score, is_exhausted = self._rules.value(floor), True
        for ring in rings:
            is_exhausted = self._refill(ring, self._old, budget, effort)
            if not is_exhausted and self._found is not None:
                self.is_cut_short = True
                self._shrink(budget)
                break  # A wider ring would be harder still.
        return is_exhausted

    def _shrink(self, budget: Budget) -> None:
        """Refills around each changed entry in turn, which puts back letters that a large change did not need."""
        network, until, need = self.model.task.network, self._finder.work + SHRINKING_EFFORT, None
        while need != self._search.need:
            need = self._search.need
            for slot, variables in enumerate(network.open_variables):
                found = self._found or self._old
                if self._finder.work < until and any(found[v] != self._old[v] for v in variables):
                    *_, ring = islice(network.rings([slot]), 2)
                    self._refill(ring, found, budget, SHRINKING_EFFORT // len(network.slots))

    def _refill(self, ring: set[int], rest: Sequence[int], budget: Budget, effort: int) -> bool:
        """Looks for ever better fills that keep the `rest` of the letters outside the ring. True if exhausted."""
        self._finder.begin(refilling(ring, rest))
        for letters in self._finder.solutions(budget, effort):
            self._found, unchanged = letters, sum(map(int.__eq__, letters, self._old))
            self._search.need = self._bonus * unchanged + self.model.task.score(letters) + 1
            budget.facts["changed"] = len(letters) - unchanged
        return self._finder.is_exhausted


def _clashing(entries: Mapping[Slot, str], rules: Rules) -> set[Slot]:
    """The entries that break a rule with another. That is allowed only while both stay as they were given."""
    roots_of = roots_in(rules)
    parts_by_rule: list[Callable[[str], Collection[str]]] = [
        lambda entry: () if rules.repeats else [entry],
        lambda entry: long_runs(entry, rules.max_shared),
        lambda entry: roots_of(entry) if rules.no_dupes else (),
    ]
    shared = (sharers({slot: parts_of(entry) for slot, entry in entries.items()}) for parts_of in parts_by_rule)
    return {slot for holders in shared for slots in holders.values() for slot in slots}
