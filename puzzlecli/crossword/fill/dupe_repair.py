"""Takes the dupes out of a fill, by refilling ever wider rings around each, within a counted effort.

Forbidding them from the start is several times as slow, since a search meets a dupe only once both entries are whole.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from puzzlecli.crossword.fill.model import Model
from puzzlecli.crossword.fill.propagate import WEIGHT_DECAY, noisy_filler
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.crossword.fill.questions import prefix_search
from puzzlecli.crossword.fill.task import Task, task_for
from puzzlecli.crossword.fill.workers import Finder
from puzzlecli.crossword.grid import Slot
from puzzlecli.crossword.rules import GOOD_SCORE, WEAK_SCORE, FillSearch
from puzzlecli.search.budget import Budget

# A stage is a ring and a floor, where None is the whole grid, or no floor.
# No entry may fall below the floor, and one that is below it already may not fall further.
STAGES = (*((ring, GOOD_SCORE) for ring in (2, 3, 4)), (2, WEAK_SCORE), (3, WEAK_SCORE), (2, None), (None, None))
RUN_FAILURES, RUNS, WHOLE_RUNS = 150, 3, 100
PREFIX_FAILURES = 20_000  # For a run by prefix, whose failures cost far less.
EFFORT = 400  # Runs in all: a second or so.
CELLS_A_RUN = 250  # Setting up a ring in a larger grid counts as a run for every so many cells.


class DupeRepair:
    """`letters` is the fill with the fewest dupes so far, even if the repair is stopped."""

    def __init__(
        self,
        model: Model,
        letters: Sequence[int],
        seed: int,
        by_prefix: bool,
        accepts: Callable[[Sequence[int]], bool] = lambda _: True,
    ) -> None:
        self.letters, self._model, self._seed, self._accepts = list(letters), model, seed, accepts
        self._search = FillSearch.PREFIX if by_prefix else FillSearch.PROPAGATE
        self._effort, self._has_tried_whole = EFFORT, False

    def run(self, budget: Budget) -> None:
        stuck: set[tuple[Slot, ...]] = set()
        while pair := next((pair for pair in self._model.dupes_with(self.letters) if pair not in stuck), None):
            if not any(self._refill(ring, floor, budget) for ring, floor in self._rings(pair)):
                stuck.add(pair)
            if self._effort <= 0:
                return

    def _rings(self, pair: Sequence[Slot]) -> Iterator[tuple[set[int], int | None]]:
        """The variables to refill, and the floor. The shorter entry goes first, since less depends on it."""
        network = self._model.task.network
        slots = sorted(
            (network.slots.index(slot) for slot in pair if slot not in self._model.given),
            key=network.lengths.__getitem__,
        )
        for number, floor in STAGES:
            for slot in slots[: 1 if number is None else None]:
                *_, ring = islice(network.rings([slot]), number)
                if self._effort > 0:
                    yield ring, floor

    def _refill(self, ring: set[int], floor: int | None, budget: Budget) -> bool:
        whole = self._model.task.network
        is_whole = len(ring) == len(whole.cells) and floor is None
        if is_whole and self._has_tried_whole:  # It is the same search, whichever dupe asks for it.
            return False
        self._has_tried_whole |= is_whole
        task = self._task(ring)
        filler = None if task.search is FillSearch.PREFIX else self._filler(task, floor)
        finder = Finder(filler or prefix_search(task))
        self._effort -= len(whole.grid.cells) // CELLS_A_RUN
        for _ in range(min(self._effort, WHOLE_RUNS if is_whole else RUNS)):
            self._effort -= 1
            for found in finder.solutions(budget, failures=RUN_FAILURES if filler else PREFIX_FAILURES):
                if self._accepts(letters := whole.letters_in(task.network.filled(found))):
                    self.letters = letters
                    return True
                finder.walker.failures += 1
            if finder.is_exhausted:
                break
            if filler:
                filler.save_finished_areas()
                filler.domains.decay_weights(WEIGHT_DECAY)
                finder.walker.restart()
        return False

    def _task(self, ring: set[int]) -> Task:
        """The task of filling the ring with no dupe, where all else is given."""
        model, whole = self._model, self._model.task
        network = whole.network
        grid = network.filled([-1 if variable in ring else letter for variable, letter in enumerate(self.letters)])
        if model.rules.max_shared is None:  # The given entries are then ruled out as dupes, and need not be unlisted.
            task = task_for(grid, network.slots, whole.lexicon, model.rules, self._search).with_tables_of(whole)
        else:
            task = Model(grid, model.lexicon, model.rules, self._search, network.slots).task
        return task.without_dupes(model.roots_of)

    def _filler(self, task: Task, floor: int | None) -> Filler:
        filler, whole, words = noisy_filler(task, self._seed), self._model.task, task.tables.by_length
        if floor is not None and task.rules.by_words:
            scores = dict(zip(whole.network.slots, whole.word_scores(self.letters), strict=True))
            filler.set_floors([words.level_of(min(floor, scores[slot])) for slot in task.network.slots])
        return filler
