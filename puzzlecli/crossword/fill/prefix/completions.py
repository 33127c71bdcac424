"""The best-completion bound: for each slot and prefix, the most that the rest of a word can add.

`Completions` finds the prefixes, and `CompletionBounds` then works out their figures. Both can be paused.
"""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.prefix.prefix_search import ScoredEntries
from puzzlecli.errors import InputError
from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, copy_items, longs_from
    from puzzlecli.search.codes import CUT_OFF, EXHAUSTED, PAUSED
    from puzzlecli.words.interface import IS_PREFIX, IS_WORD, ROOT

    # A prefix's fields. PLACE is that of its last open letter, from the slot's start. Only a whole word has a SCORE.
    PARENT, PLACE, LETTER, SCORE, CURSOR, FIELDS = range(6)
    NEXT_LETTERS, FIRST_CHILD, LINKS = range(3)  # The letters are bits, modulo 64.
    UNIT = 256
    TUNED, ACROSS, DOWN, DIVISIONS, TUNING = range(5)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.network import Network
    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.native.intrinsics import Ints


NONE = -(1 << 60)  # The figure of a prefix or a letter that is in no fill.


class Completions(Kernel):
    """For each slot, the prefixes that can be completed in it. They are known by the dictionary's cursors.

    A prefix reaches to an open place or to the slot's end, since given letters are read at once. Each comes after its
    parent, and in the end lies beside its siblings. Slots with the same pattern share theirs.

    A run ends with EXHAUSTED, or with CUT_OFF if the slots have over `most` prefixes among them.
    """

    def __init__(self, task: Task, most: int) -> None:
        Kernel.__init__(self)
        network, self._stepper, self._most = task.network, task.tables.stepper, most
        self._entries = ScoredEntries(task.without_entry_rules(), [0] * len(network.slots))  # It only scores words.
        memory = self._memory = Arena()
        self._variables, self._slots, self._letters = len(network.cells), len(network.slots), len(network.alphabet)
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._slot_of, self.next_open = memory.ints_of(network.slot_of), memory.ints_of(network.next_open_places())
        self._code_points = memory.ints_of([ord(letter) for letter in network.alphabet])
        self._letter = memory.ints_of([*[0] * self._variables, *range(self._letters)])
        self._alike = memory.ints_of(network.first_alike())
        self.root, self.size = memory.ints(self._slots), memory.ints(self._slots)
        self._lookups = memory.longs(1)
        self._capacity, self._prefixes_memory = 256, Arena()
        self.prefixes = self._prefixes_memory.longs(FIELDS * self._capacity)
        self.total = self._count = self._slot = self._tried = self._place = 0
        self._is_linked = False
        self._current = -1  # The prefix whose letters are being tried at `_place`, if any.

    @property
    def lookups(self) -> int:
        return self._lookups[0]

    def advance(self, until: int) -> int:
        while self._slot < self._slots:
            if max(self.total, self._count) > self._most:
                return CUT_OFF
            if self.work >= until:
                return PAUSED
            before = self._lookups[0]
            if self._current < 0:
                self._begin_slot()
            elif self._tried < self._letters:
                self._try_letter()
            else:
                self._leave()
            self.work += (self._lookups[0] - before) * self._stepper.cost
        if not self._is_linked:
            with cython.gil:
                self._link()
        return EXHAUSTED

    def _begin_slot(self) -> int:
        slot = self._slot
        if self._alike[slot] < slot:
            self.root[slot], self.size[slot] = self.root[self._alike[slot]], self.size[self._alike[slot]]
            self.total += self.size[slot]
            self._slot += 1
            return 0
        self._place = self._first[slot]
        cursor = self._read_given(ROOT, slot, self._place, self._lookups)
        self.root[slot] = self._current = self._add(-1, 0, cursor)
        self._place, self._tried = self.next_open[self._place], 0 if cursor else self._letters
        return 0

    def _try_letter(self) -> int:
        letter = self._tried
        cursor = self._step(self.prefixes[FIELDS * self._current + CURSOR], self._place, letter, self._lookups)
        self._tried += 1
        if not cursor:
            return 0
        self._letter[self._variable[self._place]] = letter
        prefix = self._add(self._current, letter, cursor)
        if self.next_open[self._place + 1] < self._first[self._slot + 1]:
            self._current, self._place, self._tried = prefix, self.next_open[self._place + 1], 0
        else:
            self._entries.close(self._slot, self._letter)
            self.prefixes[FIELDS * prefix + SCORE] = -self._entries.shortfall(self._slot)
        return 0

    def _leave(self) -> None:
        """Go back to the parent. A prefix that led to no word is forgotten."""
        prefix, slot = self._current, self._slot
        self._current = self.prefixes[FIELDS * prefix + PARENT]
        if self._current < 0:
            self.size[slot] = self._count - prefix
            self.total += self.size[slot]
            self._slot += 1
            return
        self._place = self._first[slot] + self.prefixes[FIELDS * prefix + PLACE]
        self._tried = self.prefixes[FIELDS * prefix + LETTER] + 1
        if prefix == self._count - 1:
            self._count = prefix

    def _add(self, parent: int, letter: int, cursor: int) -> int:
        if self._count == self._capacity:
            with cython.gil:
                self._grow()
        at = FIELDS * self._count
        self.prefixes[at + PARENT], self.prefixes[at + PLACE] = parent, self._place - self._first[self._slot]
        self.prefixes[at + LETTER], self.prefixes[at + SCORE], self.prefixes[at + CURSOR] = letter, 0, cursor
        self._count += 1
        return self._count - 1

    def _grow(self) -> int:
        self._capacity *= 4
        memory = Arena()
        prefixes = memory.longs(FIELDS * self._capacity)
        copy_items(prefixes, self.prefixes, FIELDS * self._count)
        self.prefixes, self._prefixes_memory = prefixes, memory
        return 0

    def _link(self) -> int:
        """Numbers the prefixes afresh, so that siblings lie together, and a child is found by counting bits."""
        scratch, found = Arena(), self.prefixes
        children, numbers = scratch.ints(self._count), scratch.ints(self._count)
        for prefix in range(self._count):
            if found[FIELDS * prefix + PARENT] >= 0:
                children[found[FIELDS * prefix + PARENT]] += 1
        memory = Arena()
        self.prefixes, self.links = memory.longs(FIELDS * self._count), self._memory.masks(LINKS * self._count)
        free = 0
        for prefix in range(self._count):
            parent, number = found[FIELDS * prefix + PARENT], prefix
            if parent < 0:
                free = prefix + 1
            else:
                number = children[parent]  # By now, where its next child goes.
                children[parent] += 1
                parent = numbers[parent]
                self.links[LINKS * parent + NEXT_LETTERS] |= bit(found[FIELDS * prefix + LETTER] & 63)
            copy_items(longs_from(self.prefixes, FIELDS * number), longs_from(found, FIELDS * prefix), FIELDS)
            numbers[prefix], self.prefixes[FIELDS * number + PARENT] = number, parent
            self.links[LINKS * number + FIRST_CHILD] = free
            children[prefix], free = free, free + children[prefix]
        self._prefixes_memory, self._is_linked = memory, True
        return 0

    def child(self, prefix: int, letter: int) -> int:
        """The prefix with one more letter, or -1."""
        child = self.links[LINKS * prefix + FIRST_CHILD]
        while child < self._count and self.prefixes[FIELDS * child + PARENT] == prefix:
            if self.prefixes[FIELDS * child + LETTER] == letter:
                return child
            child += 1
        return -1

    def ask(self, prefix: int, place: int, letter: int, child: int, lookups: Ints) -> int:
        """Takes the step from a prefix to its child in the dictionary itself."""
        cursor = self._step(self.prefixes[FIELDS * prefix + CURSOR], place, letter, lookups)
        if cursor != self.prefixes[FIELDS * child + CURSOR]:
            with cython.gil:
                self._refuse(prefix, place, letter)
        return 0

    def _refuse(self, prefix: int, place: int, letter: int) -> int:
        slot = self._slot_of[place]
        self._letter[self._variable[place]] = letter
        while self.prefixes[FIELDS * prefix + PARENT] >= 0:
            at = FIELDS * prefix
            self._letter[self._variable[self._first[slot] + self.prefixes[at + PLACE]]] = self.prefixes[at + LETTER]
            prefix = self.prefixes[at + PARENT]
        places = range(self._first[slot], min(self.next_open[place + 1], self._first[slot + 1]))
        text = "".join([chr(self._code_points[self._letter[self._variable[each]]]) for each in places])
        raise InputError(f"search_prefix({text!r}) changed its answer; expected the same one each time", "dictionary")

    def _step(self, cursor: int, place: int, letter: int, lookups: Ints) -> int:
        lookups[0] += 1
        cursor = self._stepper.step(cursor, self._code_points[letter])
        return self._read_given(cursor, self._slot_of[place], place + 1, lookups)

    def _read_given(self, cursor: int, slot: int, place: int, lookups: Ints) -> int:
        """The cursor at the next open place, if it is a prefix, or at the slot's end, if it is a word; else 0."""
        while cursor & IS_PREFIX and place < self._first[slot + 1] and self._variable[place] >= self._variables:
            lookups[0] += 1
            cursor = self._stepper.step(cursor, self._code_points[self._variable[place] - self._variables])
            place += 1
        return cursor if cursor & (IS_WORD if place == self._first[slot + 1] else IS_PREFIX) else 0


class CompletionBounds(Kernel):
    """Gives each prefix of finished `completions` its figures, which are whole numbers of 1/UNIT points.

    A cell's points are divided between its two slots, letter by letter, so the slots' figures add up to a bound on a
    fill. Any division is sound, and three are kept. Two give all of the points to the across slot, or to the down slot.
    The third is tuned by `rounds` of message passing (MPLP), so that a letter is worth little to one slot if it leaves
    the other only poor words. That one is the tightest while few cells are filled.
    """

    def __init__(self, network: Network, completions: Completions, points: Sequence[int], rounds: int) -> None:
        Kernel.__init__(self)
        self.completions = completions
        memory = self._memory = Arena()
        self._variables, self._slots, self._letters = len(network.cells), len(network.slots), len(points)
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._mate, self._points = memory.ints_of(network.mate), memory.ints_of(points)
        self._open_cells = memory.ints_of(map(len, network.open_variables))
        sizes = [self.completions.size[slot] for slot in range(self._slots)]
        self.offset = memory.longs(self._slots)  # A prefix's figures begin so far past DIVISIONS times its number.
        for slot, start in enumerate([0, *accumulate(sizes)][: self._slots]):
            self.offset[slot] = DIVISIONS * (start - self.completions.root[slot])
        self.figures, self._so_far = memory.longs(DIVISIONS * sum(sizes)), memory.longs(max(sizes, default=0))
        self._messages = memory.longs(len(network.variable) * self._letters)  # By place and letter.
        table = max(network.lengths, default=0) * self._letters  # By letter and place in one slot.
        self._worth, self._most_with = memory.longs(table), memory.longs(table)
        self._turn, self._turns = 0, rounds * self._slots

    def advance(self, until: int) -> int:
        while self._turn < self._turns + self._slots:
            if self.work >= until:
                return PAUSED
            slot = self._turn % self._slots
            if self._turn < self._turns:
                self._weigh(slot, TUNING)
                self._complete(slot, TUNED)
                self._send(slot)
            else:
                for division in range(DIVISIONS):
                    self._weigh(slot, division)
                    self._complete(slot, division)
            self._turn += 1
            self.work += 1 + self.completions.size[slot] // 4
        return EXHAUSTED

    def _weigh(self, slot: int, division: int) -> None:
        """Tabulates the slot's part of each letter's points. In tuning that is all, plus the crossing's message."""
        for place in range(self._first[slot], self._first[slot + 1]):
            mate = self._mate[place]
            for letter in range(self._letters):
                worth = self._points[letter]
                worth *= UNIT
                own = self._messages[place * self._letters + letter]
                other = self._messages[mate * self._letters + letter] if mate >= 0 else 0
                if own == NONE or other == NONE:
                    worth = NONE
                elif division == TUNING or mate < 0:
                    worth += other
                elif division != TUNED:
                    worth *= (place < mate) == (division == ACROSS)
                elif place < mate:
                    worth = (worth + other - own) >> 1
                else:
                    worth -= (worth + own - other) >> 1
                self._worth[(place - self._first[slot]) * self._letters + letter] = worth

    def _complete(self, slot: int, division: int) -> None:
        """Works out the slot's figures, from its words back to the empty prefix."""
        root, size = self.completions.root[slot], self.completions.size[slot]
        best = longs_from(self.figures, self.offset[slot] + DIVISIONS * root + division)
        prefixes = longs_from(self.completions.prefixes, FIELDS * root)
        for prefix in range(size):
            is_word = not self.completions.links[LINKS * (root + prefix) + NEXT_LETTERS]
            best[DIVISIONS * prefix] = prefixes[FIELDS * prefix + SCORE] * UNIT if prefix and is_word else NONE
        for prefix in range(size - 1, 0, -1):
            at = FIELDS * prefix
            worth = self._worth[prefixes[at + PLACE] * self._letters + prefixes[at + LETTER]]
            if worth != NONE and best[DIVISIONS * prefix] != NONE:
                parent = DIVISIONS * (prefixes[at + PARENT] - root)
                best[parent] = max(best[parent], worth + best[DIVISIONS * prefix])

    def _send(self, slot: int) -> None:
        """Tell each cell an equal part of what the slot's best word with each letter there is worth."""
        root, first = self.completions.root[slot], self._first[slot]
        best = longs_from(self.figures, self.offset[slot] + DIVISIONS * root)
        prefixes = longs_from(self.completions.prefixes, FIELDS * root)
        for item in range((self._first[slot + 1] - first) * self._letters):
            self._most_with[item] = NONE
        for prefix in range(1, self.completions.size[slot]):
            at = FIELDS * prefix
            where, before = prefixes[at + PLACE] * self._letters + prefixes[at + LETTER], prefixes[at + PARENT] - root
            if self._so_far[before] == NONE or self._worth[where] == NONE or best[DIVISIONS * prefix] == NONE:
                self._so_far[prefix] = NONE
            else:
                self._so_far[prefix] = self._so_far[before] + self._worth[where]
                self._most_with[where] = max(self._most_with[where], self._so_far[prefix] + best[DIVISIONS * prefix])
        for item in range((self._first[slot + 1] - first) * self._letters):
            most = self._most_with[item]
            message = NONE if most == NONE else _floor_part(most, self._open_cells[slot]) - self._worth[item]
            self._messages[first * self._letters + item] = message


def _floor_part(whole: int, parts: int) -> int:
    """C and Python round a negative quotient differently."""
    return whole // parts if whole >= 0 else -((parts - 1 - whole) // parts)
