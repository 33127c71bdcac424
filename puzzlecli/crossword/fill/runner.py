"""Runs a question's methods: by prefix first if that is asked, then on threads or a cluster, from any checkpoint."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.questions import Question
from puzzlecli.crossword.rules import FillSearch
from puzzlecli.parallel.portfolio import (
    QUANTUM,
    Incumbent,
    OnSearch,
    Scheduler,
    SomeWorker,
    announced,
    announcing,
)
from puzzlecli.parallel.portfolio_threads import run_on_threads
from puzzlecli.parallel.running import Machines
from puzzlecli.search.budget import Budget
from puzzlecli.search.walker import NEVER
from puzzlecli.words.interface import Impl

if TYPE_CHECKING:
    from puzzlecli.crossword.fill.top_words import TopWords
    from puzzlecli.parallel.checkpoint import Checkpoint
    from puzzlecli.parallel.cluster import Cluster

IsEnough: TypeAlias = Callable[[Scheduler], bool]

TURN_EFFORT = 40_000_000  # Of the prefix search: a second or two in a tree, or 200,000 calls of `search_prefix`.
WORDS_A_CALL = 1000  # The unordered list passes this many words in the time that is counted for one call.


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
        on_walker: OnSearch | None = None,
    ) -> None:
        """A `cluster` that holds the model's task does the work of the threads.

        With `on_handover`, a task that `starts_by_prefix` gives the prefix search a *turn* of its own. That is counted
        in work and runs on one thread, so it ends at the same node on every machine. Then `on_handover` is called,
        and the other methods take over.
        """
        task = model.task
        self.model, self.task, self.budget, self.seed = model, task, budget, seed
        self._on_handover, self.on_search = on_handover if task.starts_by_prefix else None, on_walker
        self._turn_effort = TURN_EFFORT if self._has_turn else NEVER  # What is left of it.
        if self._has_turn and task.lexicon.impl is Impl.LIST:
            self._turn_effort //= 1 + len(task.lexicon.listed.select(lengths=task.lengths)) // WORDS_A_CALL
        asks_python = task.search is FillSearch.PREFIX and task.tables.stepper.cost > 1
        self.threads = 1 if asks_python else threads  # A Python dictionary holds the GIL.
        self._cluster = cluster
        if cluster is not None:
            self.threads = 2  # With more than one thread, the methods chosen are those whose jobs can be divided.
        self._checkpoint: Checkpoint | None = None
        self.method = "none needed"  # The one that gave the answer.
        self.bound_lookups = 0  # Those that building the best-completion bound took.

    def resume(self, checkpoint: Checkpoint | None) -> None:
        """`first`, `best` and `count` then start from what it holds, and keep it up to date."""
        self._checkpoint = checkpoint
        if checkpoint is not None:  # Racing methods are not saved, and should not do the same work again.
            self.seed += checkpoint.earlier_runs

    def _incumbent(self) -> Incumbent:
        saved = None if self._checkpoint is None else self._checkpoint.letters
        if saved is not None:
            self.method = "checkpoint"
        return Incumbent(self.task.score, saved)

    def _run(
        self, question: Question, incumbent: Incumbent, is_enough: IsEnough, top_words: TopWords | None = None
    ) -> None:
        if self._has_turn:
            if self._answer_in_turn(question, incumbent, is_enough):
                return
            self._end_turn()
        methods = question.methods(self.task, incumbent)
        methods += top_words.methods(methods) if top_words else []
        machines = Machines(self.threads, self._cluster, self._checkpoint)
        try:
            machines.run(question, announcing(methods, self.on_search), incumbent, is_enough, self.budget)
        finally:
            self.method = machines.method

    @property
    def _has_turn(self) -> bool:
        return self._on_handover is not None

    def _answer_in_turn(self, question: Question, incumbent: Incumbent, is_enough: IsEnough) -> bool:
        """False if the turn's effort runs out before the prefix search has answered."""
        self.method, methods = "prefix", question.methods(self.task._replace(search=FillSearch.PREFIX), incumbent)
        scheduler = Scheduler(announcing(methods, self.on_search), is_enough, most_steps=self._turn_effort / QUANTUM)
        run_on_threads(scheduler, 1, self.budget)
        self._turn_effort -= scheduler.steps * QUANTUM
        return scheduler.is_answered

    def _end_turn(self) -> None:
        on_handover, self._on_handover = self._on_handover, None
        if on_handover is not None:
            on_handover()

    def _alone(self, name: str, worker: SomeWorker) -> SomeWorker:
        """Notes that this worker will answer, with no race."""
        self.method = name
        return announced(name, worker, self.on_search)
