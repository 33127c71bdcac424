"""The worker's side of a cluster.

A *round* works through a bundle of jobs for a bounded time, and hands back what is left. Its report replaces the
bundle whole, and nothing else leaves the worker. So a bundle whose worker is lost can be given to another, and is
counted once.
"""

from __future__ import annotations

import pickle
import zlib
from collections import defaultdict
from collections.abc import Sequence
from threading import Lock
from time import monotonic
from typing import Any, NamedTuple, Protocol

import puzzlecli
from puzzlecli.errors import PuzzleError
from puzzlecli.parallel.portfolio import Incumbent, Job, Method, Worker
from puzzlecli.search.budget import Budget


class Scorable(Protocol):
    """A puzzle that can be pickled, and that makes the keeper of its own best solutions."""

    def incumbent(self) -> Incumbent: ...


class Question(Protocol):
    """Chooses the methods. It is sent with every round, so it must be small. Workers know it by its `repr`."""

    def methods(self, puzzle: Any, best: Incumbent, /) -> Sequence[Method]: ...


class WorkRound(NamedTuple):
    question: Question
    method: int
    bundle: int  # Names these jobs, so that a worker can resume them.
    jobs: list[Job]  # The last is done first.
    letters: Sequence[int] | None
    seconds: float


class RoundReport(NamedTuple):
    left: list[Job] | None  # None if the current job could not be split in time: the same bundle is to be sent again.
    tally: int
    letters: Sequence[int] | None
    nodes: int


class BundleSearch:
    def __init__(self, worker: Worker, jobs: list[Job]) -> None:
        self.worker, self.left = worker, list(jobs)
        self._tally_before, self._busy = worker.tally, False

    @property
    def tally(self) -> int:
        return self.worker.tally - self._tally_before

    def work(self, budget: Budget, seconds: float) -> bool:
        """Searches for so long, then takes at most as long again to split up the current job. False if that fails."""
        until = monotonic() + seconds
        while self._busy or self.left:
            if not self._busy:
                self.worker.begin(self.left.pop())
            self._busy = not self.worker.step(budget)
            if monotonic() >= until:
                break
        while self._busy:
            while spared := self.worker.split():
                self.left += reversed(spared)
            self._busy = not self.worker.step(budget)
            if monotonic() >= until + seconds:
                break
        return not self._busy


class PackedPuzzle:
    """The puzzle, with its word list. It travels to each worker once, and is unpacked there."""

    def __init__(self, version: str, packed: bytes) -> None:
        self._version, self._packed = version, packed
        self._lock = Lock()
        self._puzzle: Scorable | None = None
        self._asked: dict[str, tuple[Incumbent, Sequence[Method]]] = {}
        self._idle: defaultdict[tuple[str, int], list[Worker]] = defaultdict(list)  # They keep their caches.
        self._paused: dict[int, BundleSearch] = {}

    def __reduce__(self) -> tuple[object, tuple[str, bytes]]:
        return PackedPuzzle, (self._version, self._packed)

    def run(self, round: WorkRound) -> RoundReport:
        budget = Budget()
        with self._lock:
            best, methods = self._prepared(round.question)
            idle = self._idle[repr(round.question), round.method]
            search = self._paused.pop(round.bundle, None)
            search = search or BundleSearch(idle.pop() if idle else methods[round.method].make(0), round.jobs)
        if round.letters is not None:
            best.offer(round.letters)
        if not search.work(budget, round.seconds):
            self._paused[round.bundle] = search
            return RoundReport(None, 0, best.letters, budget.nodes)
        report = RoundReport(search.left, search.tally, best.letters, budget.nodes)
        idle.append(search.worker)
        return report

    def _prepared(self, question: Question) -> tuple[Incumbent, Sequence[Method]]:
        if self._version != puzzlecli.__version__:  # Another version may number its choices differently.
            raise PuzzleError(f"it runs puzzlecli {puzzlecli.__version__}, not {self._version}")
        if self._puzzle is None:
            self._puzzle = pickle.loads(zlib.decompress(self._packed))
        if repr(question) not in self._asked:
            best = self._puzzle.incumbent()
            self._asked[repr(question)] = best, question.methods(self._puzzle, best)
        return self._asked[repr(question)]


def packed(puzzle: Scorable) -> tuple[str, bytes]:
    """The arguments from which a worker makes this puzzle's `PackedPuzzle`."""
    return puzzlecli.__version__, zlib.compress(pickle.dumps(puzzle), 1)
