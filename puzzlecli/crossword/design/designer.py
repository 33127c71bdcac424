"""Runs several chains, in rounds of counted work, and keeps the best design.

The chains exchange designs only between rounds, so the result depends on the seed, and not on time or threads.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from puzzlecli.crossword.design.chain import UNFILLED, UNPLACED, AnnealingChain, Found
from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.specification import Specification
from puzzlecli.parallel.threads import ordered_map
from puzzlecli.search.budget import Budget

# Efforts, in units of work for each cell of the grid.
ROUND = 10_000  # Of each chain.
AFTER_FIRST = 240_000  # To better the first design.
LATTICE_AFTER_FIRST = 40_000  # With more, most seeds would end at the same few lattices.
BEFORE_MORE_WORDS = 600_000  # Without a design, before the next larger list is tried.
BEFORE_PLAINER_WORDS = 200_000  # The same for the choice words, which a theme may well rule out.
BEFORE_GIVING_UP = 3_000_000
IMPROVING_FILL = 20_000
CHAINS = 4  # However many threads run them, so that the design does not depend on the machine.


class Designer:
    def __init__(
        self, wanted: Specification, fillers: Sequence[PatternFiller], seed: int, threads: int, budget: Budget
    ) -> None:
        """The first of the `fillers` has only the best words, and each later one has more."""
        self.best: Found | None = None
        self.patterns = 0
        self._wanted, self._fillers, self._budget, self._random = wanted, fillers, budget, Random(seed)
        self._threads, self._cells = min(threads, CHAINS), wanted.width * wanted.height
        self._chains: list[AnnealingChain] = []

    def run(self, *, gives_up: bool, improves_for_ever: bool) -> None:
        """Leaves its result in `best`, also when it raises `Stopped`."""
        for filler in self._fillers:
            self._chains = [AnnealingChain(filler, self._random.getrandbits(63), self._budget) for _ in range(CHAINS)]
            is_last = filler is self._fillers[-1]
            is_brief = filler.is_choice and self._wanted.given_texts
            effort = BEFORE_GIVING_UP if is_last else BEFORE_PLAINER_WORDS if is_brief else BEFORE_MORE_WORDS
            while self.best is None and (self._effort() < effort or (is_last and not gives_up)):
                self._round()
            if self.best is not None:
                self._improve(filler, improves_for_ever)
                return

    def _improve(self, filler: PatternFiller, for_ever: bool) -> None:
        """Looks for better patterns, and then a better fill. With `for_ever` it goes on doing both by turns."""
        until = self._effort() + (LATTICE_AFTER_FIRST if self._wanted.is_lattice else AFTER_FIRST)
        while self._effort() < until and self._is_improvable():
            self._round()
        self._improve_fill(filler)
        while for_ever:
            before, until = self.best, self._effort() + AFTER_FIRST
            while self._effort() < until and self._is_improvable() and self.best is before:
                self._round()
            self._improve_fill(filler)

    def _is_improvable(self) -> bool:
        return self.best is not None and bool(self.best.blocks) and self.best.looks > 0

    def _improve_fill(self, filler: PatternFiller) -> None:
        assert self.best is not None
        self._budget.check()
        seed, effort = self._random.getrandbits(63), IMPROVING_FILL * self._cells
        filled = filler.improved(self.best.pattern, self.best.filled, seed, effort, self._budget)
        self.best = self.best._replace(filled=filled)

    def _effort(self) -> float:
        return sum(chain.work for chain in self._chains) / self._cells

    def _round(self) -> None:
        before = sum(chain.patterns for chain in self._chains)
        for chain in self._chains:
            chain.best = self.best
        try:
            work = ROUND * self._cells
            list(ordered_map(lambda chain, _: chain.advance(work), self._chains, self._threads, self._budget))
        finally:
            self.best = min(filter(None, (chain.best for chain in self._chains)), key=_looks, default=None)
            self.patterns += sum(chain.patterns for chain in self._chains) - before
        self._budget.facts["patterns"] = self.patterns
        if self.best is not None:
            lengths = [len(slot.cells) for slot in self.best.pattern.slots]
            self._budget.facts.update(words=len(lengths), blocks=len(self.best.blocks), threes=lengths.count(3))

    def advice(self, more_words: str) -> str:
        """Says what most often stood in the way of a search that found nothing, and which limit to loosen."""
        wanted, seen = self._wanted, sum((chain.obstacles for chain in self._chains), Counter[str]())
        limits = f"raise --max-words from {wanted.max_words}"
        if wanted.max_blocks < self._cells:
            limits += f" or --max-blocks from {wanted.max_blocks}"
        room = f"try a larger --size, {'no --in-order, ' if wanted.in_order else ''}or fewer theme entries"
        if wanted.sketch:
            room = "fix fewer letters and blocks"
        reasons = {
            "extra_word": f"the patterns had too many words; raise --max-words from {wanted.max_words}",
            "alike": "the patterns were too like the earlier ones",
            "extra_block": f"the patterns had too many blocks; raise --max-blocks from {wanted.max_blocks}",
            "no_match": f"some slot had no word to fit it; {more_words}, or {room if wanted.given_texts else limits}",
            UNFILLED: f"the patterns did not fill; {limits}, or {more_words}",
            UNPLACED: f"the theme entries collided; {room}",
        }
        reasons["no_letter"] = reasons["no_match"]
        if not seen:
            return "raise --timeout"
        return reasons.get(seen.most_common(1)[0][0], f"no legal pattern held the theme; {limits}, or {room}")


def _looks(found: Found) -> float:
    return found.looks
