"""Finds a digit that leads to a contradiction, by a chain of runs that is short enough for a person to follow."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from puzzlecli.kakuro.kernels.marks import Marks
from puzzlecli.kakuro.rules import ARRANGEMENT, digits_of
from puzzlecli.search.budget import Budget

MOST_FOUND = 100  # Refuted digits to look for.
MOST_TRIMMED = 8  # Of those, the ones with the fewest changes are made into chains.


class Link(NamedTuple):
    run: int
    narrowed: list[tuple[int, int]]  # Cells, with their new masks.


class Chain(NamedTuple):
    cell: int
    digit: int
    links: list[Link]
    broken: int  # The run that cannot then be finished.


class ChainFinder:
    """Cells and runs are numbered as in `RunGraph`. `runs_of` lists the runs through each cell."""

    def __init__(self, marks: Marks, runs_of: list[list[int]], budget: Budget) -> None:
        self._marks, self._runs_of, self._budget = marks, runs_of, budget

    def shortest(self) -> Chain | None:
        """Finds the shortest chain. The rules that look at one run must have nothing left to give."""
        found = sorted(islice(self._refutations(), MOST_FOUND))[:MOST_TRIMMED]
        chains = [self._trimmed(cell, digit) for _, cell, digit in found]
        return min(chains, key=lambda chain: len(chain.links), default=None)

    def _refutations(self) -> Iterator[tuple[int, int, int]]:
        masks = self._marks.all_masks()
        for _, cell in sorted((mask.bit_count(), cell) for cell, mask in enumerate(masks) if mask.bit_count() > 1):
            self._budget.check()
            for digit in digits_of(masks[cell]):
                if changes := self._marks.changes_to_refute(cell, digit):
                    yield changes, cell, digit

    def _trimmed(self, cell: int, digit: int) -> Chain:
        """Follow everything that the digit narrows, then drop each run that the contradiction can do without."""
        chain = self._follow(cell, digit, list(self._runs_of[cell]), spread=True)
        assert chain is not None
        for index in reversed(range(len(chain.links))):
            self._budget.check()
            runs = [link.run for link in chain.links]
            chain = self._follow(cell, digit, [*runs[:index], *runs[index + 1 :], chain.broken], spread=False) or chain
        return chain

    def _follow(self, cell: int, digit: int, runs: list[int], *, spread: bool) -> Chain | None:
        before, links = self._marks.changes, list[Link]()
        self._marks.restrict(cell, 1 << digit)
        try:
            for run in runs:
                narrowed = self._marks.preview(run, ARRANGEMENT)
                if narrowed is None:
                    return Chain(cell, digit, links, run)
                for other, mask in narrowed:
                    self._marks.restrict(other, mask)
                    runs += [crossing for crossing in self._runs_of[other] if spread and crossing != run]
                links += [Link(run, narrowed)] if narrowed else []
            return None
        finally:
            self._marks.go_back_to(before)
