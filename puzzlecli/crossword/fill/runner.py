"""Runs a question's methods: by prefix first if that is asked, then on threads or a cluster, from any checkpoint."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from puzzlecli.crossword.fill import choice
from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.optimising import Best
from puzzlecli.crossword.fill.prefix.prefix_turn import PrefixTurn
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.workers import Scoring
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.parallel.portfolio import Incumbent, Method, Scheduler, Worker
from puzzlecli.parallel.portfolio_threads import run_on_threads
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import Walker

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.bounds.top_words import TopWords
    from puzzlecli.parallel.checkpoint import Checkpoint
    from puzzlecli.parallel.cluster import Cluster

Question: TypeAlias = choice.First | Best | choice.Count
AfterStep: TypeAlias = Callable[[Scheduler], bool]


class Runner:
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

    def resume(self, checkpoint: Checkpoint | None) -> None:
        """`first`, `best` and `count` then start from what it holds, and keep it up to date."""
        self._checkpoint = checkpoint
        if checkpoint is not None:  # Racing methods are not saved, and should not do the same work again.
            self.seed += checkpoint.earlier_runs

    def _incumbent(self) -> Incumbent:
        incumbent = Incumbent(self.task.score)
        if self._checkpoint is not None and self._checkpoint.letters is not None:
            incumbent.offer(self._checkpoint.letters)
            self.method = "checkpoint"
        return incumbent

    def _walker(self, name: str, problem: Filler | Scoring) -> Walker:
        self.method, walker = name, Walker(problem)
        if self._on_walker is not None:
            self._on_walker(name, walker)
        return walker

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
