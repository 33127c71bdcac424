"""One thread's part of a design: anneal a pattern, try to fill it, repair it where the fill fails, and start again."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from random import Random
from typing import NamedTuple

from puzzlecli.crossword.design.block_annealer import BlockAnnealer
from puzzlecli.crossword.design.block_layout import BlockLayout
from puzzlecli.crossword.design.filling import PatternFiller
from puzzlecli.crossword.design.layout_cost import LayoutCost
from puzzlecli.crossword.design.placement import Placement, Placer
from puzzlecli.crossword.design.slot_matches import SlotMatches
from puzzlecli.crossword.design.weights import rival_length, weights_for
from puzzlecli.crossword.grid import Grid
from puzzlecli.parallel.portfolio import QUANTUM
from puzzlecli.search.budget import Budget
from puzzlecli.search.codes import FOUND, PAUSED

STEPS_PER_CELL = 100  # Of a run from an empty grid: 22,500 at 15x15.
HOT, WARM, COLD = 2.5, 1.0, 0.3  # Temperatures: to start from nothing, to vary a pattern, and to end.
# A crowded theme mostly freezes where some slot has no word. Such a run is soon given up, and the next is hotter.
PATIENCE, MORE_PATIENCE, HOTTER = 0.03, 1.03, 4.0  # The share of a 15x15's steps; its growth at each such run in a row.
REPAIR_STEPS = 800
REPAIRS = 12  # For a 15x15. A larger grid has more corners that can fail.
PENALISED = 4  # How many of the slots that failed most.
PENALTY = 2.0
FILL_WORK_PER_CELL = 2000
MORE_CAUTION, LESS_CAUTION = 1.25, 0.85  # After a pattern that does not fill; after one that is no better, or too full.
FIRST_CAUTION, CAUTION_RANGE = 0.7, (0.05, 8.0)
VARIED_SHARE = 0.5  # Of the runs, once there is a design: these start from it.
RUN_WORK = 20_000  # Charged for the Python around a run or a fill.
UNFILLED, UNPLACED = "unfilled", "unplaced"


class Found(NamedTuple):
    """A pattern that fills. The lower its `looks`, the better."""

    looks: float
    placement: Placement
    blocks: Sequence[int]
    pattern: Grid
    filled: Grid


class AnnealingChain:
    """Looks only for designs that beat `best`, which its owner may replace between calls."""

    def __init__(self, filler: PatternFiller, seed: int, budget: Budget) -> None:
        wanted = filler.wanted
        self.best: Found | None = None
        self.work = self.patterns = 0
        self._hint: Grid | None = None  # For the fills of this run.
        self._frozen = 0  # Runs in a row that were given up.
        self.obstacles = Counter[str]()  # Why runs gave nothing: a fault's name in `Weights`, UNFILLED or UNPLACED.
        self._wanted, self._filler, self._budget, self._random = wanted, filler, budget, Random(seed)
        self._placer, self._weights = Placer(wanted, self._random), weights_for(wanted)
        symbols = sorted(set(wanted.given_texts))
        theme = [[symbols.index(cell) for cell in entry.cells] for entry in wanted.theme]
        self._layout = BlockLayout(
            wanted.width, wanted.height, theme, wanted.is_mirror, wanted.is_lattice, wanted.in_order
        )
        matches = SlotMatches(
            filler.by_length, [[filler.alphabet.index(letter) for letter in text] for text in symbols]
        )
        self._cost = LayoutCost(
            self._layout, matches, self._weights, wanted.max_words, wanted.max_blocks, rival_length(wanted)
        )
        if sketch := wanted.sketch:
            letters = {cell: symbols.index(text) for cell, text in sketch.letters.items()}
            self._layout.fix(letters, sketch.grid.blocks, sketch.marked, [placed.cells for placed in sketch.entries])
            self._cost.excuse_shape()
        self._cost.keep_from(wanted.unlike, wanted.least_change)
        self._cost.caution = FIRST_CAUTION
        self._annealer = BlockAnnealer(self._cost, seed)
        self._cells = wanted.width * wanted.height
        self._steps = self._run_for_ever()

    def advance(self, work: int) -> None:
        until = self.work + work
        while self.work < until:
            self._budget.check()
            next(self._steps)

    def _run_for_ever(self) -> Iterator[None]:
        while True:
            self.work += RUN_WORK // (1 + min(self._frozen, 3))
            yield from self._run()
            yield

    def _run(self) -> Iterator[None]:
        start = self.best if self._random.random() < VARIED_SHARE else None
        placement = start.placement if start else self._placer.draw()
        if placement is None or not self._layout.reset(*placement, start.blocks if start else ()):
            self.obstacles[UNPLACED] += 1
            return
        self._cost.forget_failures()
        self._hint = start.filled if start else None
        steps = STEPS_PER_CELL * self._cells // (3 if start else 1)
        patience = PATIENCE * (self._cells / 225) ** 2 * MORE_PATIENCE ** min(self._frozen, 1000)
        is_legal = yield from self._anneal(steps, WARM if start else HOTTER if self._frozen else HOT, (), patience)
        if not start:
            self._frozen = 0 if self._annealer.is_whole else self._frozen + 1
        if not is_legal:
            faults = self._weights.faults(self._cost.terms())
            self.obstacles.update(faults)
            self._scale_caution(LESS_CAUTION if {"extra_word", "extra_block"}.intersection(faults) else 1.0)
            return
        for repairs in range(max(REPAIRS, REPAIRS * self._cells // 225) + 1):
            looks = self._weights.looks(self._cost.terms())
            if looks >= (self.best.looks if self.best else math.inf) - 1e-9:
                self._scale_caution(1.0 if repairs else LESS_CAUTION)
                return
            focus = self._try_fill(looks, placement.partners)
            yield
            if focus is None:
                return
            if not (yield from self._anneal(REPAIR_STEPS, WARM, focus)):
                break
        self.obstacles[UNFILLED] += 1
        self._scale_caution(MORE_CAUTION)

    def _anneal(
        self, steps: int, hot: float, focus: Sequence[int] = (), patience: float = 1.0
    ) -> Generator[None, None, bool]:
        self._annealer.begin(steps, hot, COLD, focus, patience)
        while True:
            before = self._annealer.work
            code = self._budget.run(self._annealer, 5 * QUANTUM)
            self.work += self._annealer.work - before
            if code != PAUSED:
                return code == FOUND
            yield

    def _try_fill(self, looks: float, partners: list[int]) -> list[int] | None:
        """Returns None if the layout fills. Otherwise it penalises the worst slots, and returns their cells."""
        places, blocks = self._layout.places(), self._layout.blocks()
        pattern = self._wanted.grid(places, blocks)
        # Until something fills, the effort grows: tight limits may allow only patterns that are hard.
        effort = FILL_WORK_PER_CELL * self._cells * (1 if self.best else 1 + self.obstacles[UNFILLED] // 2)
        outcome = self._filler.fill(pattern, self._random.getrandbits(63), effort, self._budget, self._hint)
        self._hint = outcome.finished or self._hint
        self.work += RUN_WORK + outcome.work
        self.patterns += 1
        if outcome.grid is not None:
            self.best = Found(looks, Placement(places, partners), blocks, pattern, outcome.grid)
            return None
        for slot, share in outcome.trouble[:PENALISED]:
            row, column = divmod(slot.cells[0], pattern.width)
            self._cost.penalise(row, column, slot.down, len(slot.cells), PENALTY * share)
        return [cell for slot, _ in outcome.trouble[:PENALISED] for cell in slot.cells]

    def _scale_caution(self, factor: float) -> None:
        self._cost.caution = min(max(self._cost.caution * factor, CAUTION_RANGE[0]), CAUTION_RANGE[1])
