"""Remembers the best score with which the search has begun a row from each set of unfinished prefixes.

What follows depends only on those prefixes, so to come to them again with no more points is useless. That holds only
where no rule, such as one against repeats, looks back at finished entries.
"""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.memo import Memo
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit

    FIRST_CREDIT, CREDIT_A_HIT = 20_000, 8  # A depth is given up once its misses have used up its credit.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.native.intrinsics import Ints

MEMO_BYTES = 4_000_000


class Dominance:
    def __init__(self, task: Task, earliest: int) -> None:
        """It compares no states before so many variables have letters."""
        frontiers, self._memory = _frontiers(task, earliest), Arena()
        self._places = self._memory.ints_of([place for places in frontiers for place in places or ()])
        sizes = [len(places or ()) for places in frontiers]
        self._starts = self._memory.ints_of([0, *accumulate(sizes)])
        self._credits = self._memory.ints_of([0 if places is None else FIRST_CREDIT for places in frontiers])
        self._memo, self._value = Memo(max(sizes, default=0) + 2, MEMO_BYTES), self._memory.uints(3)
        self._value[0], self._job, self._assumed = 2, 0, 0

    def begin(self, assumed: int) -> None:
        """Forget all states, for a job that limits so many of the first variables."""
        self._job, self._assumed = self._job + 1, assumed

    def is_dominated(self, depth: int, prefixes: Ints, loss: int) -> bool:
        """The variables before `depth` have letters, which have cost `loss` against the bound at the root."""
        if not self._credits[depth] or depth < self._assumed:
            return False
        key, size = self._memo.key, self._starts[depth + 1] - self._starts[depth]
        key[0], key[1], key[2] = size + 2, self._job, depth
        for index in range(size):
            key[3 + index] = prefixes[self._places[self._starts[depth] + index]]
        self._value[1], self._value[2] = loss >> 32, loss & (bit(32) - 1)
        at = self._memo.find()
        self._credits[depth] -= 1
        if not at:
            self._memo.store(self._value)
        elif bit(32) * self._memo.pool[at + 1] + self._memo.pool[at + 2] <= loss:
            self._credits[depth] = min(self._credits[depth] + CREDIT_A_HIT, 100 * FIRST_CREDIT)
            return True
        else:
            self._memo.pool[at + 1], self._memo.pool[at + 2] = self._value[1], self._value[2]
        return False


def _frontiers(task: Task, earliest: int) -> list[list[int] | None]:
    """For each depth, the next place of each slot that is begun and unfinished; None where no state could recur."""
    network, rules = task.network, task.rules
    frontiers: list[list[int] | None] = [None] * len(network.cells)
    if not rules.repeats or rules.max_shared is not None or rules.no_dupes:
        return frontiers
    following = network.next_open_places()
    waiting, finished, is_any_forgotten = dict[int, int](), set[int](), False
    for variable, place in enumerate(network.place_of[: len(frontiers) - 1]):
        for each in {place, max(place, network.mate[place])}:
            slot = network.slot_of[each]
            waiting[slot] = following[each + 1]
            if waiting[slot] >= network.first[slot + 1]:
                del waiting[slot]
                finished.add(slot)
                is_any_forgotten = is_any_forgotten or network.slots[slot].down
        if is_any_forgotten and variable + 1 >= earliest and network.slot_of[place] in finished:
            frontiers[variable + 1] = list(waiting.values())
    return frontiers
