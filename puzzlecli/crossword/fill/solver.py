"""The questions that can be asked of a grid: a fill, the best fill, how many, all of them, and several that differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from puzzlecli.crossword.fill import choice
from puzzlecli.crossword.fill.optimising import Best
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.propagate.restarts import RestartSearch
from puzzlecli.crossword.fill.results import CountResult, Fill, FillResult
from puzzlecli.crossword.fill.runner import AfterStep, Runner
from puzzlecli.crossword.fill.task import Task
from puzzlecli.crossword.fill.workers import Scoring
from puzzlecli.crossword.rules import GOOD_SCORE, FillSearch
from puzzlecli.parallel.portfolio import Incumbent, Job, Scheduler
from puzzlecli.search.codes import EXHAUSTED, FOUND
from puzzlecli.search.status import Status, Stopped

QUICK_FAILURES = 2000  # Not work, so that every dictionary visits the same nodes.


class Solver(Runner):
    """Asks one model's questions. `first`, `best` and `count` turn a stop into a status; the iterators raise it."""

    def first(self) -> FillResult:
        try:
            found = self.find()
        except Stopped as stop:
            return FillResult(stop.status)
        if found.letters is None:
            return FillResult(Status.NO_SOLUTION)
        polished = self._polished(self.task, found.letters)
        letters = self._without_dupes(polished)
        if letters != polished and self._has_suffered(polished, letters) and not self.model.dupes_with(letters):
            letters = self._polished(self.task.without_dupes(self.model.roots_of), letters)
        return FillResult(Status.SOLVED, self.model.fill(letters))

    def _polished(self, task: Task, letters: Sequence[int]) -> Sequence[int]:
        if not self._can_polish(letters):
            return letters
        from puzzlecli.crossword.fill.polishing import polish  # A fill with no weak entry need not load it.

        (found := Incumbent(task.score)).offer(letters)
        with suppress(Stopped):  # Any fill answers the question.
            polish(task, found, self.seed, self.budget, self._on_walker)
        return found.letters or letters

    def _has_suffered(self, before: Sequence[int], after: Sequence[int]) -> bool:
        """Whether words score, and the second fill has lost more than a fair entry or two for each daily's worth."""
        if not self._can_polish(after):
            return False
        from puzzlecli.crossword.fill.polishing import TOLERATED_COST, cost_of

        return cost_of(self.task, after) - cost_of(self.task, before) > TOLERATED_COST * self.task.dailies

    def _without_dupes(
        self, letters: Sequence[int], accepts: Callable[[Sequence[int]], bool] = lambda _: True
    ) -> Sequence[int]:
        """A fill near this one that `accepts` passes, with as few dupes as a counted effort finds."""
        if not self.model.dupes_with(letters):
            return letters
        from puzzlecli.crossword.fill.dupe_repair import DupeRepair  # A fill with no dupe need not load it.

        by_prefix = FillSearch.PREFIX in (self.method, self.task.search)
        repair = DupeRepair(self.model, letters, self.seed, by_prefix, accepts)
        with suppress(Stopped):  # Any fill answers the question.
            repair.run(self.budget)
        return repair.letters

    def _can_polish(self, letters: Sequence[int]) -> bool:
        """Not after a search by prefix, which is asked for to see the dictionary at work."""
        task = self.task
        if self.method == "prefix" or not task.rules.by_words or sum(map(bool, task.by_length.level_counts)) < 2:
            return False
        return min(task.word_scores(letters)) < GOOD_SCORE

    def best(self) -> FillResult:
        incumbent, bound, status = self._incumbent(), self.task.easy_bound(), Status.SOLVED

        def is_proved(scheduler: Scheduler) -> bool:
            nonlocal bound
            bound = int(max(incumbent.score, min(bound, scheduler.bound())))
            if incumbent.letters is not None:
                self._report_gap(incumbent.score, bound)
            return bound == incumbent.score

        try:
            if not self._prove_by_bounds(incumbent, is_proved):
                self._start_top_words(incumbent)
                self.find(incumbent)
                if incumbent.letters is not None and incumbent.score < bound:
                    self._run(Best(self.seed, self.threads), incumbent, is_proved)
            bound = incumbent.score
        except Stopped as stop:
            status = stop.status
        finally:
            self._top_words = None
            self.task.forget_bounds()
        if incumbent.letters is None:
            return FillResult(Status.NO_SOLUTION if status is Status.SOLVED else status)
        bound = max(bound, incumbent.score) + self.model.settled_score
        return FillResult(status, self.model.fill(incumbent.letters), bound, status is Status.SOLVED)

    def _start_top_words(self, incumbent: Incumbent) -> None:
        if self.task.rules.by_words and self.task.search is not FillSearch.PREFIX and self._cluster is None:
            from puzzlecli.crossword.fill.bounds.top_words import TopWords  # A first fill need not load it.

            self._top_words = TopWords(self.task, incumbent, self.seed, self.threads)

    def _prove_by_bounds(self, incumbent: Incumbent, is_proved: AfterStep) -> bool:
        """The prefix search under the best-completion bound. False if it does not apply, or its effort runs out."""
        is_limited = self._turn.is_open
        if self.model.fault is not None or not (is_limited or self.task.search is FillSearch.PREFIX):
            return False
        search = self.task.prefix_search()  # A quick try first, so that a search that is stopped may have a fill.
        walker = self._walker("prefix", search)
        walker.failure_limit = QUICK_FAILURES
        if (code := self.budget.run(walker, self._turn.effort)) == EXHAUSTED:
            return True
        if code == FOUND:
            incumbent.offer(search.solution())
        self._turn.effort -= walker.work
        builder = self.task.bound_builder
        is_built = builder.build(self.budget, self._turn.effort)
        self._turn.effort -= builder.work
        self.bound_lookups = builder.completions.lookups
        if is_built and builder.bounds() is None:
            return False
        if not is_limited:
            self._run(Best(self.seed, self.threads), incumbent, is_proved)
        elif not (is_built and self._answer_by_prefix(Best(self.seed), incumbent, is_proved)):
            self._turn.end()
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
            self._run(choice.Count(self.threads, limit is not None), known, enough)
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
        if self._turn.is_open:
            search = self.task.prefix_search()
            walker = self._walker("prefix", search)
            while (code := self.budget.run(walker, self._turn.effort)) == FOUND:  # Each fill gets the whole effort.
                last = search.solution()
                yield list(last)
            if code == EXHAUSTED:
                return
            self._turn.end()
        # The prefix search goes in alphabetical order, so it gave all that come up to its last.
        yield from (letters for letters in self._enumerated(known) if letters > last or not last)

    def _enumerated(self, known: Sequence[int]) -> Iterator[list[int]]:
        if self.task.search is FillSearch.PREFIX:
            return self._walk("prefix", self.task.prefix_search())
        if (plan := self.task.row_plan) and self.method == "rows":
            return self._walk("rows", self.task.row_search(plan._replace(mirrored=None), 1))
        filler = Filler(self.task.domains(), self.seed)
        filler.hint(known)  # Without restarts or a hint, its first fill might take very long.
        return self._walk("propagate", filler)

    def _walk(self, name: str, problem: Filler | Scoring) -> Iterator[list[int]]:
        return (problem.solution() for _ in self.budget.solutions(self._walker(name, problem)))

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
        numbers: list[list[int]] = []
        while self.model.fault is None and (self.task.network.slots or not earlier):
            incumbent = Incumbent(self.task.score)
            search = RestartSearch(self.task, incumbent, self.seed + len(earlier))
            numbers += [list(map(self.task.word_number, entries)) for entries in earlier[len(numbers) :]]
            search.filler.domains.duplicates.differ_from(numbers, most_shared)
            self.method = "propagate"
            if self._on_walker is not None:
                self._on_walker(self.method, search.walker)
            search.begin(Job())
            while incumbent.letters is None and not search.step(self.budget):
                pass
            if incumbent.letters is None:
                return
            yield incumbent.letters

    def find(self, incumbent: Incumbent | None = None) -> Incumbent:
        """Returns with a fill in the incumbent, or else with a proof that there is none."""
        found = incumbent or self._incumbent()
        if self.model.fault is None and found.letters is None:
            self._run(choice.First(self.seed, self.threads), found, lambda _: found.letters is not None)
        return found
