"""The balance check: can the totals be met at all, if digits may repeat?

Runs are nodes, and a cell is an edge from its across run to its down run, carrying an amount between
its lowest and highest candidate. One integer flow that meets every total is kept, and repaired by
augmenting paths when candidates shrink. If it cannot be repaired, some region's totals disagree.
Undoing needs no work here: the flow stays within wider bounds.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.native.intrinsics import highest_bit, lowest_bit

    FIRST_REACH = 64  # Runs. Nearly every path is found within so many.
if TYPE_CHECKING:
    from puzzlecli.kakuro.kernels.marks import Marks


class Balance:
    def __init__(self, marks: Marks) -> None:
        self._marks, self._graph = marks, marks.graph
        runs = 2 * self._graph.capacity
        self._memory = Arena()
        self.flow = self._memory.ints(self._graph.capacity)
        self._excess = self._memory.ints(
            runs
        )  # Flow that a run has too much or too little of. A blank clue absorbs any amount.
        self._unsettled = self._memory.ints(runs)
        self._is_unsettled = self._memory.ints(runs)
        self.region = self._memory.ints(runs)  # The runs that the last search reached.
        self._came_by = self._memory.ints(runs)
        self._visit = self._memory.longs(runs)
        self.region_size = self._unsettled_count = self._searches = self.work = 0

    def reset(self) -> None:
        self._unsettled_count = self.region_size = 0
        for run in range(self._graph.run_count):
            self._excess[run] = self._is_unsettled[run] = 0
            self._add_excess(run, -self._graph.totals[run] if self._graph.is_down[run] else self._graph.totals[run])
        for cell in range(self._graph.cell_count):
            self.flow[cell] = 0
            self._raise(cell, (lowest_bit(self._marks.masks[cell]) + highest_bit(self._marks.masks[cell])) // 2)

    def holds(self, since: int) -> bool:
        """Repair the flow after the changes to the marks from `since` on. On failure, `region` is the cause."""
        for index in range(since, self._marks.changes):
            cell = self._marks.trail[index] >> 10
            mask = self._marks.masks[cell]
            amount = max(lowest_bit(mask), min(highest_bit(mask), self.flow[cell])) - self.flow[cell]
            if amount:
                self._raise(cell, amount)
        # A violated cut can be found from either side. Widening all searches together finds the smaller side first.
        reach = FIRST_REACH
        while self._unsettled_count:
            if not self._settle_within(reach):
                return False
            reach *= 4
        return True

    def _settle_within(self, reach: int) -> bool:
        """False if some run's whole region lies within reach, and cannot take its excess."""
        index = self._unsettled_count - 1
        while index >= 0:
            run = self._unsettled[index]
            if not self._excess[run]:
                self._unsettled_count -= 1
                self._unsettled[index], self._is_unsettled[run] = self._unsettled[self._unsettled_count], 0
            elif self._push_excess(run, reach):
                continue
            elif self.region_size < reach:
                return False
            index -= 1
        return True

    def follow(self, solution: Marks) -> None:
        """Take a solution's digits as the flow."""
        for cell in range(self._graph.cell_count):
            self._raise(cell, lowest_bit(solution.masks[cell]) - self.flow[cell])

    def disagreeing_runs(self) -> list[int]:
        """A region whose totals cannot be met within the present marks; empty if there is none."""
        self.reset()
        if self.holds(self._marks.changes):
            return []
        return [self.region[index] for index in range(self.region_size)]

    def _raise(self, cell: int, amount: int) -> None:
        self.flow[cell] += amount
        self._add_excess(self._graph.runs_of[2 * cell], -amount)
        self._add_excess(self._graph.runs_of[2 * cell + 1], amount)

    def _add_excess(self, run: int, amount: int) -> None:
        if self._graph.totals[run]:
            self._excess[run] += amount
            if not self._is_unsettled[run]:
                self._is_unsettled[run] = 1
                self._unsettled[self._unsettled_count] = run
                self._unsettled_count += 1

    def _room(self, cell: int, rising: bool) -> int:
        mask = self._marks.masks[cell]
        return highest_bit(mask) - self.flow[cell] if rising else self.flow[cell] - lowest_bit(mask)

    def _push_excess(self, source: int, reach: int) -> bool:
        """Search breadth first for a run that can take some of this one's excess, or supply its deficit.

        It gives up once `region` holds `reach` runs.
        """
        surplus = self._excess[source] > 0
        self._searches += 1
        self._visit[source], self.region[0], self.region_size = self._searches, source, 1
        done = 0
        while done < self.region_size < reach:
            run = self.region[done]
            done += 1
            self.work += 1
            is_down = self._graph.is_down[run]
            for index in range(self._graph.first[run], self._graph.first[run + 1]):
                cell = self._graph.members[index]
                other = self._graph.runs_of[2 * cell + 1 - is_down]
                if self._visit[other] != self._searches and self._room(cell, surplus != is_down):
                    self._visit[other], self._came_by[other] = self._searches, cell
                    self.region[self.region_size] = other
                    self.region_size += 1
                    if self._demand(other, surplus) > 0:
                        self._augment(source, other, surplus)
                        return True
        return False

    def _demand(self, run: int, surplus: bool) -> int:
        if not self._graph.totals[run]:
            return 9
        return -self._excess[run] if surplus else self._excess[run]

    def _augment(self, source: int, sink: int, surplus: bool) -> None:
        amount = min(self._demand(source, not surplus), self._demand(sink, surplus))
        run = sink
        while run != source:
            cell, is_down = self._came_by[run], self._graph.is_down[run]
            amount = min(amount, self._room(cell, surplus == is_down))
            run = self._graph.runs_of[2 * cell + 1 - is_down]
        run = sink
        while run != source:
            cell, is_down = self._came_by[run], self._graph.is_down[run]
            self.flow[cell] += amount if surplus == is_down else -amount
            run = self._graph.runs_of[2 * cell + 1 - is_down]
        self._add_excess(source, -amount if surplus else amount)
        self._add_excess(sink, amount if surplus else -amount)
