"""The terms that agree with the first two cells' tiles. They are four lists, by which of those cells they use."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from threading import Lock

from puzzlecli.boggle.optimize.proof.task import ProofTask
from puzzlecli.boggle.optimize.proof.terms import TermList, TermMaker, WordPaths
from puzzlecli.parallel.portfolio import QUANTUM
from puzzlecli.search.codes import PAUSED

SHELF_TERMS = 12_000_000  # About 100 MB, which is all of them for a 3x3.
BYTES_A_WORD, GROWTH_A_CELL = 13_000, 2.8  # A thread's, for 12 cells; and by how much each cell multiplies that.


def bytes_a_thread(task: ProofTask) -> int:
    """A rough guess, for an ordinary list."""
    return 1 + int(len(task.spellings) * BYTES_A_WORD / GROWTH_A_CELL ** (12 - task.size))


class Shelf:
    """What a task's threads share: its paths, and the lists that avoid the first cell, as far as there is room."""

    def __init__(self, task: ProofTask) -> None:
        self.paths, self.lists = WordPaths(task), dict[int, TermList]()  # By the second cell's digit.
        self._room, self._lock = SHELF_TERMS, Lock()

    def offer(self, second: int, terms: TermList) -> None:
        with self._lock:
            if terms.size <= self._room and second not in self.lists:
                self.lists[second], self._room = terms.copy(), self._room - terms.size


class FirstCells:
    """One thread's. After `make`, it has the terms that are `avoiding` the second cell, and those `using` it."""

    def __init__(self, shelf: Shelf) -> None:
        self.avoiding, self.using = TermList(), TermList()
        self._shelf, self._maker, self._held, self._first = shelf, TermMaker(shelf.paths), TermList(), 0

    def make(self, first: int, second: int) -> Iterator[int]:
        """Yields the work that it has done, every few milliseconds."""
        cells = self._shelf.paths.cells - 2
        if first != self._first:
            self._first = 0
            self.avoiding.merge((yield from self._make_halves(first, 0)), self._maker.made, cells)
            self._first = first
        without_first, self.using = (yield from self._make_halves(first, second)), self._maker.spare
        self.using.merge(without_first, self._maker.made, cells)
        yield 1 + self.using.size // 8

    def _make_halves(self, first: int, second: int) -> Generator[int, None, TermList]:
        """Returns the terms that avoid the first cell, and leaves those that use it with the maker."""
        if (without_first := self._shelf.lists.get(second)) is None:
            yield from self._make_terms(0, second)
            without_first = self._held = self._maker.exchange(self._held)
            self._shelf.offer(second, without_first)
        yield from self._make_terms(first, second)
        return without_first

    def _make_terms(self, first: int, second: int) -> Iterator[int]:
        self._maker.begin(first, second)
        code = PAUSED
        while code == PAUSED:
            before = self._maker.work
            code = self._maker.run(before + QUANTUM)
            yield 1 + self._maker.work - before
