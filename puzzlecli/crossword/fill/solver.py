"""The questions that can be asked of a grid: a fill, the best fill, how many, all of them, and several that differ.

What only some answers need is imported on use, since start-up is most of an easy job.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from puzzlecli.crossword.fill.questions import Best, Count, First, prefix_search
from puzzlecli.crossword.fill.results import CountResult, Fill, FillResult
from puzzlecli.crossword.fill.runner import IsEnough, Runner
from puzzlecli.crossword.fill.workers import Finder
from puzzlecli.crossword.rules import GOOD_SCORE, FillSearch
from puzzlecli.parallel.portfolio import Incumbent, Scheduler, run_workers
from puzzlecli.search.status import Status, Stopped

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.prefix import BoundBuilder
    from puzzlecli.crossword.fill.top_words import TopWords

# The first try at the best fill is limited in failures, not in work, so that every dictionary visits the same nodes.
QUICK_FAILURES = 2000


class Solver(Runner):
    """Asks one model's questions. `first`, `best` and `count` turn a stop into a status; the iterators raise it."""

    def first(self) -> FillResult:
        try:
            letters = self.first_letters()
        except Stopped as stop:
            return FillResult(stop.status)
        return (
            FillResult(Status.NO_SOLUTION) if letters is None else FillResult(Status.SOLVED, self.model.fill(letters))
        )

    def first_letters(self) -> Sequence[int] | None:
        """The solution behind `first`. It raises a stop that comes before there is any."""
        letters = self.find().letters
        return None if letters is None else self._polished(letters)

    def _polished(self, letters: Sequence[int]) -> Sequence[int]:
        """A fill with as few weak entries and dupes as a counted effort finds."""
        task = self.task.without_dupes(self.model.roots_of) if self.model.avoids_dupes else self.task
        if self._can_polish(letters):
            from puzzlecli.crossword.fill.polishing import refill_whole

            letters = refill_whole(task, letters, self.seed, self.budget, self.on_search)
        letters = self._without_dupes(letters)
        if self._can_polish(letters):
            from puzzlecli.crossword.fill.polishing import refill_regions

            if not self.model.dupes_with(letters):
                return refill_regions(task, letters, self.seed, self.budget, self.on_search)
            # No region has a refill without dupes while one lies outside it.
            letters = self._without_dupes(refill_regions(self.task, letters, self.seed, self.budget, self.on_search))
        return letters

    def _without_dupes(
        self, letters: Sequence[int], accepts: Callable[[Sequence[int]], bool] = lambda _: True
    ) -> Sequence[int]:
        """A fill near this one that `accepts` passes, with as few dupes as a counted effort finds."""
        if not self.model.dupes_with(letters):
            return letters
        from puzzlecli.crossword.fill.dupe_repair import DupeRepair

        by_prefix = FillSearch.PREFIX in (self.method, self.task.search)
        repair = DupeRepair(self.model, letters, self.seed, by_prefix, accepts)
        with suppress(Stopped):  # Any fill answers the question.
            repair.run(self.budget)
        return repair.letters

    def _can_polish(self, letters: Sequence[int]) -> bool:
        """A fill by prefix is not polished, since that search is asked for to see the dictionary at work."""
        task = self.task
        if self.method == "prefix" or not task.rules.by_words:
            return False
        return sum(map(bool, task.tables.by_length.level_counts)) > 1 and min(task.word_scores(letters)) < GOOD_SCORE

    def best(self) -> FillResult:
        """Under a time limit it starts from the fill that `first` gives, and so never ends with a worse one."""
        incumbent, bound, status = self._incumbent(), self.task.easy_bound(), Status.SOLVED
        starts_from_first = self.budget.has_deadline and incumbent.letters is None

        def is_proved(scheduler: Scheduler) -> bool:
            nonlocal bound
            bound = int(max(incumbent.score, min(bound, scheduler.bound())))
            if incumbent.letters is not None:
                self._report_gap(incumbent.score, bound)
            return bound == incumbent.score

        try:
            if starts_from_first and self.task.search is not FillSearch.PREFIX:
                if (letters := self.find(incumbent).letters) is None:
                    return FillResult(Status.NO_SOLUTION)
                incumbent.offer(self._polished(letters))
                starts_from_first = False
            builder = self._bound_builder()
            if builder is None or not self._prove_by_prefix(builder, incumbent, is_proved, starts_from_first):
                top_words = self._top_words(incumbent)
                self.find(incumbent, top_words)
                if incumbent.letters is not None and incumbent.score < bound:
                    self._run(Best(self.seed, self.threads, builder), incumbent, is_proved, top_words)
            bound = incumbent.score
        except Stopped as stop:
            status = stop.status
        if incumbent.letters is None:
            return FillResult(Status.NO_SOLUTION if status is Status.SOLVED else status)
        bound = max(bound, incumbent.score) + self.model.settled_score
        return FillResult(status, self.model.fill(incumbent.letters), bound, status is Status.SOLVED)

    def _top_words(self, incumbent: Incumbent) -> TopWords | None:
        if not self.task.rules.by_words or self.task.search is FillSearch.PREFIX or self._cluster is not None:
            return None
        from puzzlecli.crossword.fill.top_words import TopWords

        return TopWords(self.task, incumbent, self.seed, self.threads)

    def _bound_builder(self) -> BoundBuilder | None:
        """Each question has its own, since the bound is large, and a caller's dictionary may change between them."""
        if self.model.fault is not None or not (self._has_turn or self.task.search is FillSearch.PREFIX):
            return None
        from puzzlecli.crossword.fill.prefix import BoundBuilder

        return BoundBuilder(self.task)

    def _prove_by_prefix(
        self, builder: BoundBuilder, incumbent: Incumbent, is_proved: IsEnough, starts_from_first: bool
    ) -> bool:
        """Searches under the best-completion bound. False if there are too many prefixes, or the turn runs out."""
        # A quick try comes first, so that a search that is stopped may have a fill.
        finder = self._alone("prefix", Finder(prefix_search(self.task), incumbent))
        next(finder.solutions(self.budget, self._turn_effort, QUICK_FAILURES), None)
        if finder.is_exhausted:
            return True
        self._turn_effort -= finder.work
        if starts_from_first:
            if incumbent.letters is None:
                builder.build(self.budget)
                finder = (
                    self._alone("prefix", Finder(search, incumbent)) if (search := builder.first_search()) else finder
                )
                next(finder.solutions(self.budget), None)
            if incumbent.letters is None:
                return True
            incumbent.offer(self._polished(incumbent.letters))
        is_built = builder.build(self.budget, self._turn_effort)
        self._turn_effort -= builder.work
        self.bound_lookups = builder.completions.lookups
        if is_built and builder.bounds is None:
            return False
        question = Best(self.seed, self.threads, builder)
        if not self._has_turn:
            self._run(question, incumbent, is_proved)
        elif not (is_built and self._answer_in_turn(question, incumbent, is_proved)):
            self._end_turn()
            return False
        return True

    def _report_gap(self, score: int, bound: int) -> None:
        score, bound = score + self.model.settled_score, bound + self.model.settled_score
        self.budget.facts.update(best=score, bound=bound, gap=f"{(bound - score) / max(1, abs(bound)):.1%}")

    def count(self, limit: int | None = None) -> CountResult:
        fills, status = 0, Status.SOLVED

        def enough(scheduler: Scheduler) -> bool:
            nonlocal fills
            self.budget.facts["fills"] = fills = max(fills, scheduler.tally() * self.model.free_ways)
            return limit is not None and fills >= limit

        try:
            known = self.find()
            if known.letters is None:
                return CountResult(Status.NO_SOLUTION, 0, True)
            fills = self.model.free_ways
            self._run(Count(self.threads, limit is not None), known, enough)
        except Stopped as stop:
            status = stop.status
        if limit is not None and fills >= limit:
            return CountResult(Status.SOLVED, limit, False)
        return CountResult(status, fills, status is Status.SOLVED)

    def all(self) -> Iterator[Fill]:
        for letters in self._solutions():
            for fill in self.model.fills(letters):
                self.budget.check()
                yield fill

    def _solutions(self) -> Iterator[list[int]]:
        if (known := self.find().letters) is None:
            return
        last: list[int] = []
        if self._has_turn:
            finder = self._alone("prefix", Finder(prefix_search(self.task)))
            # Each fill gets the whole of the turn's effort.
            while (found := next(finder.solutions(self.budget, self._turn_effort), None)) is not None:
                last = found
                yield list(found)
            if finder.is_exhausted:
                return
            self._end_turn()
        # The prefix search goes in alphabetical order, so it gave all that come up to its last.
        yield from (letters for letters in self._lister(known).solutions(self.budget) if letters > last or not last)

    def _lister(self, known: Sequence[int]) -> Finder:
        """A search that visits every solution. It goes by rows if that is how the `known` one was found."""
        if self.task.search is FillSearch.PREFIX:
            return self._alone("prefix", Finder(prefix_search(self.task)))
        from puzzlecli.crossword.fill.propagate.domains import Domains
        from puzzlecli.crossword.fill.propagate.filler import Filler
        from puzzlecli.crossword.fill.rows import row_plan

        if self.method == "rows" and (plan := row_plan(self.task)):
            from puzzlecli.crossword.fill.rows.row_search import RowSearch

            return self._alone("rows", Finder(RowSearch(self.task, plan._replace(mirrored=None), 1)))
        filler = Filler(Domains(self.task), self.seed)
        filler.hint(known)  # Without restarts or a hint, its first fill might take very long.
        return self._alone("propagate", Finder(filler))

    def varied(self) -> Iterator[Fill]:
        """Fills that each share at most half of their entries with any before, until there is no such fill."""
        network, earlier = self.task.network, list[set[str]]()
        most_shared = len(network.slots) // 2

        def differs(letters: Sequence[int]) -> bool:
            entries = network.entries(letters)
            return all(sum(entry in other for entry in entries) <= most_shared for other in earlier)

        by_prefix = self.task.search is FillSearch.PREFIX
        for found in self._solutions() if by_prefix else self._differing(earlier, most_shared):
            while differs(found) and (network.slots or not earlier):  # It may differ even from its own repair.
                letters = self._without_dupes(found, differs)
                earlier.append(set(network.entries(letters)))
                yield self.model.fill(letters)

    def _differing(self, earlier: list[set[str]], most_shared: int) -> Iterator[Sequence[int]]:
        """Each solution has at most so many entries of each `earlier` fill, to which the caller adds."""
        from puzzlecli.crossword.fill.propagate import RestartSearch

        alphabet, numbers = self.task.network.alphabet, list[list[int]]()
        while self.model.fault is None and (self.task.network.slots or not earlier):
            for entries in earlier[len(numbers) :]:
                spellings = (bytes(map(alphabet.index, entry)) for entry in entries)
                numbers.append(list(map(self.task.tables.by_length.number_of, spellings)))
            found = self.task.incumbent()
            search = self._alone("propagate", RestartSearch(self.task, found, self.seed + len(earlier)))
            search.filler.domains.duplicates.differ_from(numbers, most_shared)
            run_workers([search], self.budget, until=found.has_solution)
            if found.letters is None:
                return
            yield found.letters

    def find(self, incumbent: Incumbent | None = None, top_words: TopWords | None = None) -> Incumbent:
        """Returns with a fill in the incumbent, or else with a proof that there is none."""
        found = incumbent or self._incumbent()
        if self.model.fault is None and found.letters is None:
            self._run(First(self.seed, self.threads), found, lambda _: found.has_solution(), top_words)
        return found
