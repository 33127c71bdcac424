"""The questions that can be asked of a grid: a fill, the best fill, how many, all of them, and several that differ."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from puzzlecli.crossword.kernels.filler import Filler
from puzzlecli.crossword.methods import choice
from puzzlecli.crossword.methods.optimising import Best
from puzzlecli.crossword.methods.prefix_turn import PrefixTurn
from puzzlecli.crossword.methods.restarts import RestartSearch
from puzzlecli.crossword.methods.workers import Scoring
from puzzlecli.crossword.model import Model
from puzzlecli.crossword.results import CountResult, Fill, FillResult
from puzzlecli.crossword.rules import GOOD_SCORE, FillSearch
from puzzlecli.parallel.portfolio import Incumbent, Job, Method, Scheduler, Worker
from puzzlecli.parallel.portfolio_threads import run_on_threads
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import EXHAUSTED, FOUND
from puzzlecli.search.status import Status, Stopped
from puzzlecli.search.walker import Walker

if TYPE_CHECKING:
    from puzzlecli.crossword.methods.top_words import TopWords
    from puzzlecli.parallel.checkpoint import Checkpoint
    from puzzlecli.parallel.cluster import Cluster

Question: TypeAlias = choice.First | Best | choice.Count
AfterStep: TypeAlias = Callable[[Scheduler], bool]

QUICK_FAILURES = 2000  # Not work, so that every dictionary visits the same nodes.


class Solver:
    """Asks one model's questions. `first`, `best` and `count` turn a stop into a status; the iterators raise it."""

    def __init__(
        self,
        model: Model,
        budget: Budget,
        seed: int = 0,
        threads: int = 1,
        cluster: Cluster | None = None,
        *,
        on_handover: Callable[[], None] | None = None,
        on_walker: Callable[[str, Walker], None] | None = None,
    ) -> None:
        """A `cluster` that holds the model's task does the work of the threads.

        With `on_handover`, a task that `starts_by_prefix` is searched so for a counted effort. Only then is that
        called, and the other methods take over. `on_walker` is given each search as it is made, with its name.
        """
        self.model, self.task, self.budget, self.seed = model, model.task, budget, seed
        self._turn, self._on_walker = PrefixTurn(self.task, on_handover), on_walker
        asks_python = self.task.search is FillSearch.PREFIX and self.task.stepper.cost > 1
        self.threads = 1 if asks_python else threads  # A Python dictionary holds the GIL.
        self._cluster = cluster
        if cluster is not None:
            self.threads = 2  # With more than one thread, the methods chosen are those whose jobs can be divided.
        self._checkpoint: Checkpoint | None = None
        self._top_words: TopWords | None = None  # While the best fill is sought.
        self.method = "none needed"  # The one that gave the answer.
        self.bound_lookups = 0  # Those that building the best-completion bound took.

    def resume(self, checkpoint: Checkpoint) -> None:
        """`first`, `best` and `count` then start from what it holds, and keep it up to date."""
        self._checkpoint = checkpoint
        self.seed += checkpoint.earlier_runs  # Racing methods are not saved, and should not do the same work again.

    def _incumbent(self) -> Incumbent:
        incumbent = Incumbent(self.task.score)
        if self._checkpoint is not None and self._checkpoint.letters is not None:
            incumbent.offer(self._checkpoint.letters)
            self.method = "checkpoint"
        return incumbent

    def first(self) -> FillResult:
        try:
            found = self.find()
        except Stopped as stop:
            return FillResult(stop.status)
        if found.letters is None:
            return FillResult(Status.NO_SOLUTION)
        if self._can_polish(found.letters):
            from puzzlecli.crossword.methods.polishing import polish  # A fill with no weak entry need not load it.

            with suppress(Stopped):  # Any fill answers the question.
                polish(self.task, found, self.seed, self.budget, self._on_walker)
        return FillResult(Status.SOLVED, self.model.fill(found.letters))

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
                self.find(incumbent, proving=True)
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
            from puzzlecli.crossword.methods.top_words import TopWords  # A first fill need not load it.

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
            known = self.find(proving=True)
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

    def _walker(self, name: str, problem: Filler | Scoring) -> Walker:
        self.method, walker = name, Walker(problem)
        if self._on_walker is not None:
            self._on_walker(name, walker)
        return walker

    def varied(self) -> Iterator[Fill]:
        """Fills that each share at most half of their entries with any before, until there is no such fill."""
        network, earlier = self.task.network, list[list[int]]()
        most_shared = len(network.slots) // 2
        if self.task.search is FillSearch.PREFIX:
            yield from map(self.model.fill, _differing(self._solutions(), network.entries, most_shared))
            return
        while self.model.fault is None and (network.slots or not earlier):
            incumbent = Incumbent(self.task.score)
            search = RestartSearch(self.task, incumbent, self.seed + len(earlier))
            search.filler.domains.duplicates.differ_from(earlier, most_shared)
            self.method = "propagate"
            if self._on_walker is not None:
                self._on_walker(self.method, search.walker)
            search.begin(Job())
            while incumbent.letters is None and not search.step(self.budget):
                pass
            if incumbent.letters is None:
                return
            earlier.append(search.filler.domains.word_numbers())
            yield self.model.fill(incumbent.letters)

    def find(self, incumbent: Incumbent | None = None, proving: bool = False) -> Incumbent:
        """Returns with a fill in the incumbent, or else with a proof that there is none."""
        found = incumbent or self._incumbent()
        if self.model.fault is None and found.letters is None:
            self._run(
                choice.First(self.seed, self.threads, proving or bool(self._cluster or self._checkpoint)),
                found,
                lambda _: found.letters is not None,
            )
        return found

    def _run(self, question: Question, incumbent: Incumbent, after_step: AfterStep) -> None:
        if self._turn.is_open:
            if self._answer_by_prefix(question, incumbent, after_step):
                return
            self._turn.end()
        with self._scheduler(question, incumbent, after_step) as scheduler:
            try:
                if scheduler.tracks_progress and scheduler.is_over():
                    return
                if self._cluster is None:
                    run_on_threads(scheduler, self.threads, self.budget)
                else:
                    from puzzlecli.parallel.cluster import run_on_cluster  # Slow to import.

                    run_on_cluster(scheduler, self._cluster, question, incumbent, self.budget)
            finally:
                self.method = scheduler.exhausted or scheduler.last

    def _scheduler(
        self, question: Question, incumbent: Incumbent, after_step: AfterStep
    ) -> AbstractContextManager[Scheduler]:
        methods = self._methods(question, incumbent)
        if self._checkpoint is None:
            return nullcontext(Scheduler(methods, after_step))
        return self._checkpoint.scheduler(type(question).__name__.lower(), methods, incumbent, after_step)

    def _answer_by_prefix(self, question: Question, incumbent: Incumbent, after_step: AfterStep) -> bool:
        self.method, methods = "prefix", self._methods(question._replace(by_prefix=True), incumbent)
        return self._turn.run(methods, after_step, self.budget)

    def _methods(self, question: Question, incumbent: Incumbent) -> list[Method]:
        methods = question.methods(self.task, incumbent)
        if self._top_words is not None and not question.by_prefix:
            methods += self._top_words.methods(methods)
        return [method._replace(make=partial(self._announced, method)) for method in methods]

    def _announced(self, method: Method, thread: int) -> Worker:
        worker = method.make(thread)
        if self._on_walker is not None and (walker := worker.walker) is not None:  # type: ignore[attr-defined]
            self._on_walker(method.name, walker)
        return worker


def _differing(
    solutions: Iterator[list[int]], entries_of: Callable[[list[int]], list[str]], most_shared: int
) -> Iterator[list[int]]:
    earlier: list[set[str]] = []
    for letters in solutions:
        entries = entries_of(letters)
        if all(sum(entry in other for entry in entries) <= most_shared for other in earlier):
            earlier.append(set(entries))
            yield letters
