"""Proves which boards score most, by branch and bound over all of them. docs/algorithms.md says why that is sound."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from puzzlecli import limits
from puzzlecli.boggle.optimize.optimizer import BoardOptimizer
from puzzlecli.boggle.optimize.proof.first_cells import Shelf
from puzzlecli.boggle.optimize.proof.progress import ProofProgress
from puzzlecli.boggle.optimize.proof.search import BoardSearch
from puzzlecli.boggle.optimize.proof.task import BoardList, ProofTask
from puzzlecli.boggle.results import Solution
from puzzlecli.errors import InputError, VerificationError
from puzzlecli.parallel.portfolio import Incumbent, Job, Method, Scheduler
from puzzlecli.parallel.running import Machines
from puzzlecli.parallel.tree_workers import Optimiser
from puzzlecli.search.budget import Budget

if TYPE_CHECKING:
    from puzzlecli.parallel.checkpoint import Checkpoint

METHOD = "sorted terms"
REPORT_SECONDS = 0.1
ANNEALED_CELLS, ANNEALING_RUNS = 8, 2  # A smaller board is proved in the time that one run takes.


class AllBoards(NamedTuple):
    """The question, as a cluster is sent it."""

    method: str = METHOD

    def methods(self, task: ProofTask, best: Incumbent) -> list[Method]:
        shelf = cache(partial(Shelf, task))  # A cluster's client never needs it.
        return [Method(self.method, lambda _: Optimiser(BoardSearch(task, shelf()), best))]


class Prover:
    """Its `solutions` and `share_done` are up to date whenever `run` is stopped."""

    def __init__(self, task: ProofTask, machines: Machines, budget: Budget) -> None:
        self._task, self._machines, self._budget = task, machines, budget
        self._best, self._progress = task.incumbent(), ProofProgress(task)
        self._left, self._report_due = [Job()], 0.0
        if machines.checkpoint is not None and machines.checkpoint.letters:
            self._best.offer(machines.checkpoint.letters)

    def run(self, seed: int) -> None:
        """Returns once the search is exhausted."""
        task, best, question = self._task, self._best, AllBoards()
        if task.at_least is None and best.letters is None:
            self._start_from_a_good_board(seed)
        methods = question.methods(task, best)
        self._machines.run(question, methods, best, self._is_over, self._budget, tracks_progress=True)

    def _start_from_a_good_board(self, seed: int) -> None:
        task = self._task
        self._best.offer([len(task.tiles)] * task.size)
        if task.size >= ANNEALED_CELLS:
            optimizer = BoardOptimizer(task.width, task.height, task.words, task.rules, seed, task.trie.total_points)
            try:
                optimizer.run(self._machines.threads, self._budget, ANNEALING_RUNS)
            finally:
                self._budget.facts.clear()
                if optimizer.best is not None:
                    self._best.offer(task.board_of(optimizer.best.board))

    def _is_over(self, scheduler: Scheduler) -> bool:
        best, self._left = self._best, scheduler.queues[0].open_jobs()
        if isinstance(best, BoardList) and len(best.boards) > limits.BOGGLE_PROOF_BOARDS:
            cause = f"more than the limit of {limits.BOGGLE_PROOF_BOARDS:,} boards score that much; ask for more points"
            raise InputError(cause, "--at-least")
        if monotonic() >= self._report_due:
            self._report_due = monotonic() + REPORT_SECONDS
            found = {"boards": len(best.boards)} if isinstance(best, BoardList) else {"best": best.score}
            self._budget.facts.update({**self._progress.facts(self._left), **found})
        return best.score >= self._task.trie.total_points  # No board has more than every word.

    @property
    def share_done(self) -> float:
        return self._progress.share_done(self._left)

    def solutions(self) -> list[tuple[str, int, int]]:
        """Each board with its words and its points, as the independent checker counts them, best first."""
        task, best = self._task, self._best
        boards: Sequence[Sequence[int]] = list(
            best.boards if isinstance(best, BoardList) else filter(None, [best.letters])
        )
        found = sorted((_totals(task.checked(board)) for board in boards), key=lambda each: (-each[2], each[0]))
        if found and found[-1][2] < (best.score if task.at_least is None else task.at_least):
            raise VerificationError(f"the board {found[-1][0]} scores less than the search took it to")
        return found


def _totals(solution: Solution) -> tuple[str, int, int]:
    return str(solution.board), len(solution.words), solution.score


def checkpoint_of(path: str, task: ProofTask) -> Checkpoint:
    """The seed, the jobs and the time limit may differ from run to run."""
    from puzzlecli.parallel.checkpoint import Checkpoint  # A short proof need not load it.

    identity = {
        "goal (the best board, or --at-least)": ["boggle", task.at_least],
        "--size": [task.width, task.height],
        "set of rules": [task.rules.shortest, task.rules.q_is_qu, task.rules.long_word_rate],
        "word list": ["".join(task.letters), "\n".join([text for text, _ in task.spellings])],
    }
    return Checkpoint(path, identity)
