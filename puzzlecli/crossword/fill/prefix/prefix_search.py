"""The exercise's search: cell by cell in reading order, asking the dictionary about the row and the column each time.

It prunes in two ways that need no more of the dictionary. It reads on through given letters at once. And when a
cell has no letter left, it jumps back to the latest cell in its conflict set (Prosser's backjumping, CBJ).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.duplicates import FinishedEntries
from puzzlecli.crossword.fill.words_by_length import rescored_table
from puzzlecli.crossword.rules import Objective
from puzzlecli.native.arena import Arena
from puzzlecli.parallel.portfolio import NO_SCORE
from puzzlecli.search.walker import Problem
from puzzlecli.words.wordlist import UNSCORED

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, clear_items, highest_bit, masks_from
    from puzzlecli.search.codes import DEAD, FOUND, OPEN
    from puzzlecli.words.interface import IS_PREFIX, IS_WORD, ROOT
if TYPE_CHECKING:
    from collections.abc import Iterable

    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.parallel.portfolio import Decision
    from puzzlecli.words.kernels.table import WordTable


class ScoredEntries(FinishedEntries):
    """Finished entries that also know their scores, if words score and `tops` has the most that each slot can."""

    def __init__(self, task: Task, tops: list[int] | None = None) -> None:
        FinishedEntries.__init__(self, task)
        self._scored: WordTable | None = None
        self.top_total = 0
        if tops is not None and task.rules.by_words:
            table, is_clean = task.lexicon.listed.table, task.rules.objective is Objective.CLEAN
            self._scored = rescored_table(table, task.rules.value) if is_clean else table
            self._unlisted, self.top_total = task.rules.value(UNSCORED), sum(tops)
            self._tops, self._spelt = self._memory.ints_of(tops), self._memory.ints(table.longest + 1)

    def shortfall(self, slot: int) -> int:
        """How much less a closed slot's entry scores than the slot might have."""
        if self._scored is None:
            return 0
        low, high = 0, self._scored.count
        while low < high:
            middle = (low + high) >> 1
            order = self._compare(middle, slot)
            if order == 0:
                return self._tops[slot] - self._scored.scores[middle]
            if order < 0:
                low = middle + 1
            else:
                high = middle
        return self._tops[slot] - self._unlisted

    def _compare(self, word: int, slot: int) -> int:
        size = self._scored.spell(word, self._spelt)  # type: ignore[union-attr]
        length = self._first[slot + 1] - self._first[slot]
        for offset in range(min(size, length)):
            if self._spelt[offset] != self._text[self._first[slot] + offset]:
                return self._spelt[offset] - self._text[self._first[slot] + offset]
        return size - length


class PrefixSearch(Problem):
    """The variable at each depth is the one of that number."""

    def __init__(self, task: Task, optimising: bool = False) -> None:
        """When `optimising`, it tries letters by falling points, and bounds each slot by its top score."""
        network, points = task.network, task.points
        Problem.__init__(self, len(network.cells))
        entries = ScoredEntries(task, task.top_scores() if optimising and task.rules.by_words else None)
        order = [letter for _, letter in sorted([(-worth * optimising, letter) for letter, worth in enumerate(points)])]
        self._stepper, self._entries = task.tables.stepper, entries
        memory = self._memory = Arena()
        self.need, self.lookups = NO_SCORE, 0
        self._variables, self._slots, self._letters = len(network.cells), len(network.slots), len(order)
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._mate, self._slot_of = memory.ints_of(network.mate), memory.ints_of(network.slot_of)
        self._place_of, self._order = memory.ints_of(network.place_of), memory.ints_of(order)
        self._code_points = memory.ints_of([ord(letter) for letter in network.alphabet])
        self._points, self._top_points = memory.ints_of(points), max(points)
        self._letter = memory.ints_of([*[0] * self._variables, *range(len(network.alphabet))])
        self._low, self._high = memory.ints(self._variables), memory.ints(self._variables)
        self._cursor = memory.longs(len(network.variable))  # For the letters of the slot before each place.
        self._bound = memory.longs(self._variables + 1)
        self._bound[0] = self._variables * max(points) + entries.top_total
        self._blocks = self._variables // 64 + 1
        # For each depth, a set of depths. Only the earlier ones count.
        self._conflict_sets = memory.masks((self._variables + 1) * self._blocks)
        self._slot_sets = memory.masks(self._slots * self._blocks)  # Each slot's variables.
        for slot, variables in enumerate(network.open_variables):
            for variable in variables:
                self._slot_sets[slot * self._blocks + (variable >> 6)] |= bit(variable & 63)
        self._jump_to = 0
        self.assume([])

    def assume(self, decisions: Iterable[Decision]) -> None:
        """Here a variable's values are places in the order in which letters are tried."""
        for variable in range(self._variables):
            self._low[variable], self._high[variable] = 0, self._letters - 1
        for variable, low, high, inside in decisions:
            if not (inside and 0 <= variable < self._variables):
                raise ValueError("not a range of one variable's letters")
            self._low[variable], self._high[variable] = max(low, self._low[variable]), min(high, self._high[variable])

    def sub_jobs(self, path: list[int], dropped: range) -> list[list[Decision]]:
        self._conflict_with_all(len(path))  # Why the dropped letters fail will never be known here.
        spans = [*[(choice, choice) for choice in path], (dropped.start, dropped.stop - 1)]
        return [[(at, self._low[at] + low, self._low[at] + high, True) for at, (low, high) in enumerate(spans)]]

    def solution(self) -> list[int]:
        return [self._letter[variable] for variable in range(self._variables)]

    def snapshot(self, depth: int) -> tuple[list[int], list[tuple[int, int]], bool]:
        """For a trace: the fields of a `network.Snapshot`."""
        if not 0 <= depth < self._variables:
            raise IndexError("no such depth")
        return self.solution()[: depth + 1] + [-1] * (self._variables - depth - 1), [(depth, self._letter[depth])], True

    def start(self) -> int:
        for slot in range(self._slots):
            if not self._advance(slot, self._first[slot], ROOT):
                return DEAD
        return OPEN if self._variables else FOUND

    def branch(self, depth: int) -> int:
        clear_items(masks_from(self._conflict_sets, depth * self._blocks), self._blocks)
        self._jump_to = depth
        return self._high[depth] - self._low[depth] + 1

    def take(self, depth: int, choice: int) -> int:
        letter, place = self._order[self._low[depth] + choice], self._place_of[depth]
        self._letter[depth], self._jump_to = letter, depth
        self._bound[depth + 1] = self._bound[depth] + self._points[letter] - self._top_points
        if self._bound[depth + 1] >= self.need:
            if not self._extend(depth, place) or (
                self._mate[place] >= 0 and not self._extend(depth, self._mate[place])
            ):
                return DEAD
            if self._bound[depth + 1] >= self.need and depth + 1 < self._variables:
                return OPEN
        self._conflict_with_all(depth)  # A score or a whole fill depends on every cell.
        return FOUND if self._bound[depth + 1] >= self.need else DEAD

    def undo(self, depth: int) -> int:
        if self._jump_to > depth:  # The search has come up from a node that ran out of letters.
            self._jump_from(depth + 1)
        return self._jump_to < depth

    def _extend(self, depth: int, place: int) -> bool:
        """Add this depth's letter to one slot."""
        slot = self._slot_of[place]
        self.lookups += 1
        self.work += self._stepper.cost
        cursor = self._stepper.step(self._cursor[place], self._code_points[self._letter[depth]])
        if not self._advance(slot, place + 1, cursor):
            self._conflict_with_slot(depth, slot)
            return False
        if self._entries.last_variable[slot] == depth:
            other = self._entries.close(slot, self._letter)
            if other >= 0:
                self._conflict_with_slot(depth, slot)
                self._conflict_with_slot(depth, other)
                return False
            self._bound[depth + 1] -= self._entries.shortfall(slot)
        return True

    def _advance(self, slot: int, place: int, cursor: int) -> bool:
        """Read on through given letters to the slot's next open place, or to its end, which must end a word."""
        while cursor & IS_PREFIX and place < self._first[slot + 1] and self._variable[place] >= self._variables:
            self.lookups += 1
            self.work += self._stepper.cost
            cursor = self._stepper.step(cursor, self._code_points[self._letter[self._variable[place]]])
            place += 1
        if place == self._first[slot + 1]:
            return cursor & IS_WORD != 0
        self._cursor[place] = cursor
        return cursor & IS_PREFIX != 0

    def _conflict_with_slot(self, depth: int, slot: int) -> None:
        for block in range((depth >> 6) + 1):
            self._conflict_sets[depth * self._blocks + block] |= self._slot_sets[slot * self._blocks + block]

    def _conflict_with_all(self, depth: int) -> None:
        conflicts = masks_from(self._conflict_sets, depth * self._blocks)
        for block in range(depth >> 6):
            conflicts[block] = bit(63) | (bit(63) - 1)
        conflicts[depth >> 6] = bit(depth & 63) - 1

    def _jump_from(self, depth: int) -> None:
        """Every letter has failed at this depth: the latest depth in its conflict set inherits the rest of the set."""
        conflicts = masks_from(self._conflict_sets, depth * self._blocks)
        self._jump_to = -1
        conflicts[depth >> 6] &= bit(depth & 63) - 1
        for block in range((depth >> 6) + 1):
            if conflicts[block]:
                self._jump_to = 64 * block + highest_bit(conflicts[block])
        if self._jump_to >= 0:
            conflicts[self._jump_to >> 6] ^= bit(self._jump_to & 63)
            for block in range((self._jump_to >> 6) + 1):
                self._conflict_sets[self._jump_to * self._blocks + block] |= conflicts[block]
