"""The exercise's search for the best fill: cell by cell through the dictionary, under the best-completion bound.

A cell's letters are those that both of its slots can complete, and are tried by falling bound. A letter also fails
if the rest of its row cannot agree with the columns above. Of two fills that are mirror images, only one is tried.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch

if not cython.compiled:
    from puzzlecli.crossword.fill.prefix.completions import AHEAD, DIVISIONS, NONE, UNIT
    from puzzlecli.native.intrinsics import clear_items, copy_items, longs_from, lowest_bit
    from puzzlecli.search.codes import DEAD, FOUND, OPEN

    BOUND, LETTER, PREFIX, MATE_PREFIX, FIELDS = range(5)  # Of a choice.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.prefix.completions import CompletionBounds
    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.parallel.portfolio import Decision


class BestPrefixSearch(PrefixSearch):
    """Finds only fills that score at least `need`. It only reads `bounds`, so threads may share them."""

    def __init__(self, task: Task, bounds: CompletionBounds) -> None:
        PrefixSearch.__init__(self, task)
        network, self._bounds, self._completions = task.network, bounds, bounds.completions
        self._prefix = self._memory.ints(len(network.variable))  # Of the slot, before each open place.
        self._choices = self._memory.longs(self._variables * self._letters * FIELDS)
        # For each depth and division: the points so far, and the best completions of all slots.
        self._sums = self._memory.longs((self._variables + 1) * DIVISIONS)
        self._asked = self._memory.longs(1)
        self._mirror_first, self._mirror_second = network.mirrored() or (-1, -1)
        self._run = self._memory.ints(self._variables)  # How many of the next variables lie in each one's first slot.
        for variable in range(self._variables - 2, -1, -1):
            if self._slot_of[self._place_of[variable]] == self._slot_of[self._place_of[variable + 1]]:
                self._run[variable] = min(AHEAD, self._run[variable + 1] + 1)

    def sub_jobs(self, path: list[int], dropped: range) -> list[list[Decision]]:
        depth = len(path)
        self._conflict_with_all(depth)  # Why the dropped letters fail will never be known here.
        above = [(at, self._letter[at], self._letter[at], True) for at in range(depth)]
        letters = [self._choices[(depth * self._letters + choice) * FIELDS + LETTER] for choice in dropped]
        return [[*above, (depth, letter, letter, True)] for letter in letters]

    def bound(self, depth: int) -> int:
        """No fill below the node at this depth scores more."""
        units: object = self._bound[depth]
        return units // UNIT  # type: ignore[operator]

    def start(self) -> int:
        clear_items(self._sums, DIVISIONS)
        for slot in range(self._slots):
            root = self._completions.root[slot]
            if self._bounds.best(slot, root)[0] == NONE:
                return DEAD
            for division in range(DIVISIONS):
                self._sums[division] += self._bounds.best(slot, root)[division]
            self._prefix[self._completions.next_open[self._first[slot]]] = root
        self._bound[0] = min(self._sums[0], self._sums[1], self._sums[2])
        return OPEN if self._variables else FOUND

    def branch(self, depth: int) -> int:
        PrefixSearch.branch(self, depth)
        place, count = self._place_of[depth], 0
        letters = self._completions.next_letters[AHEAD * self._prefix[place]]
        self._conflict_with_slot(depth, self._slot_of[place])
        if self._mate[place] >= 0:
            letters &= self._completions.next_letters[AHEAD * self._prefix[self._mate[place]]]
            self._conflict_with_slot(depth, self._slot_of[self._mate[place]])
        low = self._low[depth]
        if depth == self._mirror_second:
            low = max(low, self._letter[self._mirror_first])
            self._conflict_with_all(depth)
        while letters:
            for letter in range(lowest_bit(letters), self._high[depth] + 1, 64):
                if letter >= low:
                    count += self._offer(depth, letter, count)
            letters &= letters - 1
        self.work += 2 + (self._asked[0] - self.lookups) * (self._stepper.cost + 1)
        self.lookups = self._asked[0]
        return count

    def _offer(self, depth: int, letter: int, count: int) -> int:
        """Insert a letter among the `count` choices so far, if it could lead to a good enough fill. 1 if it could."""
        place, mate_prefix = self._place_of[depth], -1
        mate = self._mate[place]
        prefix = self._completions.child(self._prefix[place], place, letter, self._asked)
        if prefix < 0 or not self._can_go_on(depth, prefix):
            return 0
        if mate >= 0:
            mate_prefix = self._completions.child(self._prefix[mate], mate, letter, self._asked)
        bound = self._add_up(depth, letter, prefix, mate_prefix)
        if bound == NONE:
            return 0
        if bound < self.need * UNIT:
            self._conflict_with_all(depth)  # A score depends on every cell.
            return 0
        choices, at = longs_from(self._choices, depth * self._letters * FIELDS), count * FIELDS
        while at and choices[at - FIELDS + BOUND] < bound:
            copy_items(longs_from(choices, at), longs_from(choices, at - FIELDS), FIELDS)
            at -= FIELDS
        choices[at + BOUND], choices[at + LETTER] = bound, letter
        choices[at + PREFIX], choices[at + MATE_PREFIX] = prefix, mate_prefix
        return 1

    def _can_go_on(self, depth: int, prefix: int) -> bool:
        """Whether each of the slot's next few cells still has a letter that its crossing slot allows."""
        letters = self._completions.next_letters
        for ahead in range(self._run[depth]):
            mate = self._mate[self._place_of[depth + 1 + ahead]]
            if mate >= 0 and not letters[AHEAD * prefix + ahead] & letters[AHEAD * self._prefix[mate]]:
                self._conflict_with_slot(depth, self._slot_of[mate])
                return False
        return True

    def _add_up(self, depth: int, letter: int, prefix: int, mate_prefix: int) -> int:
        """Work out the next depth's sums for this letter. Returns the least of them."""
        sums, place = longs_from(self._sums, (depth + 1) * DIVISIONS), self._place_of[depth]
        points = self._points[letter]
        for division in range(DIVISIONS):
            sums[division] = self._sums[depth * DIVISIONS + division] + points * UNIT
        if not self._lengthen(sums, place, prefix):
            return NONE
        if self._mate[place] >= 0 and not self._lengthen(sums, self._mate[place], mate_prefix):
            return NONE
        least = sums[0]
        for division in range(1, DIVISIONS):
            least = min(least, sums[division])
        return least

    def _lengthen(self, sums: Ints, place: int, prefix: int) -> bool:
        """Put a slot's longer prefix into the sums, in place of its last. False if it is in no fill."""
        slot = self._slot_of[place]
        if prefix < 0 or self._bounds.best(slot, prefix)[0] == NONE:
            return False
        new, old = self._bounds.best(slot, prefix), self._bounds.best(slot, self._prefix[place])
        for division in range(DIVISIONS):
            sums[division] += new[division] - old[division]
        return True

    def take(self, depth: int, choice: int) -> int:
        at, place = (depth * self._letters + choice) * FIELDS, self._place_of[depth]
        self._letter[depth], self._jump_to = self._choices[at + LETTER], depth
        self._bound[depth + 1] = self._choices[at + BOUND]
        if self._bound[depth + 1] < self.need * UNIT:
            self._conflict_with_all(depth)
            return DEAD
        self._add_up(depth, self._letter[depth], self._choices[at + PREFIX], self._choices[at + MATE_PREFIX])
        if not self._place(depth, place, self._choices[at + PREFIX]):
            return DEAD
        if self._mate[place] >= 0 and not self._place(depth, self._mate[place], self._choices[at + MATE_PREFIX]):
            return DEAD
        if depth + 1 < self._variables:
            return OPEN
        self._conflict_with_all(depth)
        return FOUND

    def _place(self, depth: int, place: int, prefix: int) -> bool:
        """Lengthen one slot's prefix. False if that finishes an entry which clashes with an earlier one."""
        slot = self._slot_of[place]
        if self._entries.last_variable[slot] != depth:
            self._prefix[self._completions.next_open[place + 1]] = prefix
            return True
        other = self._entries.close(slot, self._letter)
        if other >= 0:
            self._conflict_with_slot(depth, other)
        return other < 0
