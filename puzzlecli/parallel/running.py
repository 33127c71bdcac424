"""Where a portfolio runs: on threads or on a cluster, and perhaps from a checkpoint."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from puzzlecli.parallel.portfolio import Incumbent, Method, Scheduler
from puzzlecli.parallel.portfolio_threads import run_on_threads
from puzzlecli.search.budget import Budget

if TYPE_CHECKING:
    from puzzlecli.parallel.checkpoint import Checkpoint
    from puzzlecli.parallel.cluster import Cluster
    from puzzlecli.parallel.cluster_worker import Question


class Machines:
    """A `cluster` holds the puzzle, and does the work of the threads."""

    def __init__(self, threads: int, cluster: Cluster | None = None, checkpoint: Checkpoint | None = None) -> None:
        self.threads, self.cluster, self.checkpoint = threads, cluster, checkpoint
        self.method = ""  # The one that gave the latest answer, or else that reported last.

    def run(
        self,
        question: Question,
        methods: Sequence[Method],
        best: Incumbent,
        is_enough: Callable[[Scheduler], bool],
        budget: Budget,
        *,
        tracks_progress: bool = False,
    ) -> None:
        """Runs the question's methods until one is exhausted, or it `is_enough`."""
        scheduling: AbstractContextManager[Scheduler]
        if self.checkpoint is None:
            scheduling = nullcontext(Scheduler(methods, is_enough, tracks_progress=tracks_progress))
        else:
            scheduling = self.checkpoint.scheduler(type(question).__name__.lower(), methods, best, is_enough)
        with scheduling as scheduler:
            try:
                if scheduler.tracks_progress and scheduler.is_over():
                    return
                if self.cluster is None:
                    run_on_threads(scheduler, self.threads, budget)
                else:
                    from puzzlecli.parallel.cluster import run_on_cluster  # Slow to import.

                    run_on_cluster(scheduler, self.cluster, question, best, budget)
            finally:
                self.method = scheduler.exhausted or scheduler.last
