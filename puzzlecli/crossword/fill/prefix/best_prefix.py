"""The exercise's search for the best fill: cell by cell through the dictionary, under the best-completion bound.

A cell's letters are those that both of its slots can complete, and are tried by falling bounds. A letter also fails
by the `lookahead` or by `dominance`. One that stands is stepped through the dictionary, in both of its slots. Of two
fills that are mirror images, only one is tried.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.prefix.dominance import Dominance
from puzzlecli.crossword.fill.prefix.lookahead import Lookahead
from puzzlecli.crossword.fill.prefix.prefix_search import PrefixSearch

if not cython.compiled:
    from puzzlecli.crossword.fill.prefix.completions import (
        DIVISIONS,
        DOWN,
        FIRST_CHILD,
        LINKS,
        NEXT_LETTERS,
        NONE,
        TUNED,
        UNIT,
    )
    from puzzlecli.native.intrinsics import bit, clear_items, copy_items, longs_from, lowest_bit, masks_from, popcount
    from puzzlecli.search.codes import DEAD, FOUND, OPEN

    BOUND, LETTER, PREFIX, MATE_PREFIX, SUMS = range(5)  # Of a choice.
    FIELDS = 7  # There is a sum for each division.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.prefix.completions import CompletionBounds
    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.parallel.portfolio import Decision


class BestPrefixSearch(PrefixSearch):
    """Finds the best fill if it scores at least `need`, and none below that. Threads may share `bounds`."""

    def __init__(self, task: Task, bounds: CompletionBounds, in_order: bool = False) -> None:
        """If it tries letters `in_order`, its first fill is that of the plain prefix search."""
        PrefixSearch.__init__(self, task)
        network, self._bounds, self._completions = task.network, bounds, bounds.completions
        self._prefix = self._memory.ints(len(network.variable) + 1)  # Of the slot, before each open place.
        self._choices = self._memory.longs(self._variables * self._letters * FIELDS)
        # For each depth and division: the points so far, and the best completions of all slots.
        self._sums = self._memory.longs((self._variables + 1) * DIVISIONS)
        self._asked, self._links, self._in_order = self._memory.longs(1), self._completions.links, in_order
        self._rest, self._zeros = self._memory.longs(DIVISIONS), self._memory.longs(DIVISIONS)  # The other slots' sums.
        self._units = self._memory.longs(self._letters)
        for letter, points in enumerate(task.points):
            self._units[letter] = points * UNIT
        self._mirror_first, self._mirror_second = network.mirrored() or (-1, -1)
        self._lookahead = Lookahead(network, self._completions)
        self._blamed = self._memory.ints(self._variables)  # For each depth, the last variable that its conflicts cover.
        self._dominance = Dominance(task, self._mirror_second + 1)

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
            figures = self._figures(self._first[slot], root)
            if figures[0] == NONE:
                return DEAD
            for division in range(DIVISIONS):
                self._sums[division] += figures[division]
            self._prefix[self._completions.next_open[self._first[slot]]] = root
        assumed = self._variables
        while assumed and self._high[assumed - 1] - self._low[assumed - 1] == self._letters - 1:
            assumed -= 1
        self._dominance.begin(assumed)
        self._bound[0] = min(self._sums[0], self._sums[1], self._sums[2])
        return OPEN if self._variables else FOUND

    def branch(self, depth: int) -> int:
        PrefixSearch.branch(self, depth)
        place, count, self._blamed[depth] = self._place_of[depth], 0, depth
        one = self._figures(place, self._prefix[place])
        other = self._figures(self._mate[place], self._prefix[max(0, self._mate[place])])
        for division in range(DIVISIONS):
            self._rest[division] = self._sums[depth * DIVISIONS + division] - one[division] - other[division]
        letters = self._links[LINKS * self._prefix[place] + NEXT_LETTERS]
        self._conflict_with_slot(depth, self._slot_of[place])
        if self._mate[place] >= 0:
            letters &= self._links[LINKS * self._prefix[self._mate[place]] + NEXT_LETTERS]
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
        self.work += 2 + count
        return count

    def _offer(self, depth: int, letter: int, count: int) -> int:
        """Insert a letter among the `count` choices so far, if it could lead to a good enough fill. 1 if it could."""
        place, mate_prefix = self._place_of[depth], 0
        mate, prefix = self._mate[place], self._child(self._prefix[place], letter)
        if mate >= 0:
            mate_prefix = self._child(self._prefix[mate], letter)
        if prefix < 0 or mate_prefix < 0:
            return 0
        one, other = self._figures(place, prefix), self._figures(mate, mate_prefix)
        if one[0] == NONE or other[0] == NONE:
            return 0
        sums, bound = longs_from(self._sums, (depth + 1) * DIVISIONS), -NONE
        for division in range(DIVISIONS):
            sums[division] = self._rest[division] + one[division] + other[division] + self._units[letter]
            bound = min(bound, sums[division])
        if bound < self.need * UNIT:
            self._conflict_with_all(depth)  # A score depends on every cell.
            return 0
        choices, at = longs_from(self._choices, depth * self._letters * FIELDS), count * FIELDS
        while at and _promise(longs_from(choices, at - FIELDS + SUMS)) < _promise(sums) and not self._in_order:
            copy_items(longs_from(choices, at), longs_from(choices, at - FIELDS), FIELDS)
            at -= FIELDS
        choices[at + BOUND], choices[at + LETTER] = bound, letter
        choices[at + PREFIX], choices[at + MATE_PREFIX] = prefix, mate_prefix
        copy_items(longs_from(choices, at + SUMS), sums, DIVISIONS)
        return 1

    def _child(self, prefix: int, letter: int) -> int:
        """The prefix with one more letter, whose bit is among its next letters; or -1 if that bit was another's."""
        if self._letters > 64:
            return self._completions.child(prefix, letter)
        links = masks_from(self._links, LINKS * prefix)
        return links[FIRST_CHILD] + popcount(links[NEXT_LETTERS] & (bit(letter) - 1))

    def _figures(self, place: int, prefix: int) -> Ints:
        """The best completion of a prefix in the slot of this place, by each division. They are 0 for no place."""
        if place < 0:
            return self._zeros
        return longs_from(self._bounds.figures, self._bounds.offset[self._slot_of[place]] + DIVISIONS * prefix)

    def take(self, depth: int, choice: int) -> int:
        at, place = (depth * self._letters + choice) * FIELDS, self._place_of[depth]
        self._letter[depth], self._jump_to = self._choices[at + LETTER], depth
        self._bound[depth + 1] = self._choices[at + BOUND]
        if self._bound[depth + 1] < self.need * UNIT:
            self._conflict_with_all(depth)
            return DEAD
        mate, prefix, mate_prefix = self._mate[place], self._choices[at + PREFIX], self._choices[at + MATE_PREFIX]
        self._pass_on(depth, place, prefix)
        if mate >= 0:
            self._pass_on(depth, mate, mate_prefix)
        if not self._can_go_on(depth) or not self._place(depth, place, prefix):
            return DEAD
        if mate >= 0 and not self._place(depth, mate, mate_prefix):
            return DEAD
        if depth + 1 == self._variables:
            self._conflict_with_all(depth)
            return FOUND
        copy_items(longs_from(self._sums, (depth + 1) * DIVISIONS), longs_from(self._choices, at + SUMS), DIVISIONS)
        loss = self._sums[TUNED] - self._sums[(depth + 1) * DIVISIONS + TUNED]
        if self._dominance.is_dominated(depth + 1, self._prefix, loss):
            self._conflict_with_all(depth)
            return DEAD
        return OPEN

    def _pass_on(self, depth: int, place: int, prefix: int) -> None:
        if self._entries.last_variable[self._slot_of[place]] != depth:
            self._prefix[self._completions.next_open[place + 1]] = prefix

    def _can_go_on(self, depth: int) -> bool:
        can_go_on = self._lookahead.can_go_on(depth, self._letter[depth], self._prefix)
        self.work += self._lookahead.steps >> 1
        if not can_go_on:
            blamed, self._blamed[depth] = self._blamed[depth], max(self._blamed[depth], self._lookahead.furthest)
            for variable in range(blamed + 1, self._blamed[depth] + 1):
                place = self._place_of[variable]
                self._conflict_with_slot(depth, self._slot_of[place])
                self._conflict_with_slot(depth, self._slot_of[max(place, self._mate[place])])
        return can_go_on

    def _place(self, depth: int, place: int, prefix: int) -> bool:
        """Take one slot's step in the dictionary. False if that finishes an entry which clashes with an earlier one."""
        slot = self._slot_of[place]
        self._completions.ask(self._prefix[place], place, self._letter[depth], prefix, self._asked)
        self.work += (self._asked[0] - self.lookups) * self._stepper.cost
        self.lookups = self._asked[0]
        if self._entries.last_variable[slot] != depth:
            return True
        other = self._entries.close(slot, self._letter)
        if other >= 0:
            self._conflict_with_slot(depth, other)
        return other < 0


def _promise(sums: Ints) -> int:
    """In this order, good fills come sooner than by the least of the bounds."""
    return sums[TUNED] + sums[DOWN]
