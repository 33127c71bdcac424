"""Partial fills of a region, each with an estimate of the total weight of the fills that complete it.

Were the slots independent, that would be the product of their sets' weights. Each open cell multiplies it by its
*agreement*: the chance that words drawn by weight for its two slots have the same letter there. The `ESTIMATE` is the
logarithm of the result. So it rises with the score that is placed or within reach, and falls as the rest gets hard.

A partial fill is a row of numbers: for each of the region's slots its set, its word if the set has just one, and its
count of open cells; then for each cell the logarithms of its agreement and of its number of likely letters.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena

if not cython.compiled:
    from math import log

    from puzzlecli.crossword.fill.beam.word_sets import BEST, BEST_SHARE, LOG_WEIGHT, NAT, SIZE, WHOLE
    from puzzlecli.native.intrinsics import bit, clear_items, ints_from, lowest_bit, popcount, scramble

    # A partial fill's totals. No completion scores over BOUND, and KEY is a hash of the sets of the unfinished slots.
    ESTIMATE, BOUND, KEY, TOTALS = range(4)
    FORCED = -0x40000000  # In place of the likely letters of a cell that has only one.
    FILLED = 0x40000000
    HEAVY = 0x4000000  # A forbidden word is taken out of a set at once if it has this share, a sixteenth.
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.beam.word_sets import WordSets
    from puzzlecli.crossword.fill.duplicates import Duplicates
    from puzzlecli.crossword.fill.network import Network
    from puzzlecli.native.intrinsics import Ints


class PlacedWords:
    """A stack of the words that are placed in `duplicates`, which can jump from one partial fill to another."""

    def __init__(self, duplicates: Duplicates, slots: int) -> None:
        self.duplicates, self._memory = duplicates, Arena()
        self._stack, self.count, self.work = self._memory.ints(slots), 0, 0

    def push(self, slot: int, word: int) -> bool:
        """Place a word, unless a rule forbids it."""
        self.work += 8 if self.duplicates.checks_roots else 0
        if not self.duplicates.allows(slot, word) or self.duplicates.is_dupe(slot, word):
            return False
        self._place(slot, word)
        return True

    def _place(self, slot: int, word: int) -> None:
        self.duplicates.place(slot, word)
        self._stack[self.count] = slot
        self.count += 1

    def pop_to(self, count: int) -> None:
        while self.count > count:
            self.count -= 1
            self.duplicates.remove(self._stack[self.count])

    def change_to(self, base: int, slots: Ints, indexes: Ints, words: Ints, count: int) -> int:
        """Above the first `base`, hold just these words, which obey the rules. -1 is no word.

        `indexes` says where each slot is in `slots`. The words that stay go back first, so those that many partial
        fills share sink to the bottom and are left alone.
        """
        agreed, height = base, self.count
        while agreed < height and self._agrees(self._stack[agreed], indexes, words):
            agreed += 1
        for level in range(height - 1, agreed - 1, -1):
            slot = self._stack[level]
            if not self._agrees(slot, indexes, words):
                self._stack[level] = -1
            self.duplicates.remove(slot)
        self.count = agreed
        for level in range(agreed, height):
            if self._stack[level] >= 0:
                self._place(self._stack[level], words[indexes[self._stack[level]]])
        for index in range(count):
            if words[index] >= 0 and self.duplicates.placed[slots[index]] < 0:
                self.push(slots[index], words[index])  # Not `_place`, since this also looks up the word's roots.
        self.work += (count >> 4) + ((height - agreed) >> (2 if self.duplicates.only_repeats else 0))
        return 0

    def _agrees(self, slot: int, indexes: Ints, words: Ints) -> bool:
        return self.duplicates.placed[slot] == words[indexes[slot]]


class PartialFills:
    """Works on one row and its totals at a time. Slots and cells are numbered within the region."""

    def __init__(self, network: Network, sets: WordSets, duplicates: Duplicates) -> None:
        self.sets, self._placed, self._memory = sets, PlacedWords(duplicates, len(network.slots)), Arena()
        memory, self._variables, self._all_slots = self._memory, len(network.cells), len(network.slots)
        self._first, self._variable = memory.ints_of(network.first), memory.ints_of(network.variable)
        self._mate, self._slot_of = memory.ints_of(network.mate), memory.ints_of(network.slot_of)
        self._place_of = memory.ints_of(network.place_of)
        self._letters = memory.ints_of([0] * self._variables + list(range(sets.by_length.letters)))
        self._cell_of = memory.ints_of([-1] * (self._variables + sets.by_length.letters))  # By variable.
        self._index_of, self._grid_slot = memory.ints(self._all_slots), memory.ints(self._all_slots)
        self._slot_at, self._position_at = memory.ints(2 * self._variables), memory.ints(2 * self._variables)
        self._delays, self.chances, self.options = memory.ints(self._variables), memory.doubles(64), memory.ints(64)
        self.cells = self._slots = self.row_size = self._outside = self._inside = self._work = 0
        self.most_row_size = 3 * self._all_slots + 2 * self._variables
        self._sets = self._words = self._open = self._agreements = self._likely = memory.ints(0)
        self._totals = memory.longs(0)

    def set_region(self, letters: Sequence[int], region: Sequence[int], delays: Sequence[float]) -> None:
        """Variables outside the region keep their letters. A cell is chosen as if it had e^delay times the letters."""
        opened = set(region)
        if len(opened.intersection(range(self._variables))) < len(region):
            raise ValueError("no such variables")
        for variable in range(self._variables):
            if not (0 <= letters[variable] < self.sets.by_length.letters or variable in opened):
                raise ValueError("no such letter")
            self._letters[variable], self._cell_of[variable] = letters[variable], -1
        for slot in range(self._all_slots):
            self._index_of[slot] = -1
        self.cells, self._slots = len(region), 0
        for cell in range(self.cells):
            variable = region[cell]
            self._cell_of[variable], self._delays[cell] = cell, int(NAT * max(-99, min(delays[cell], 99)))
            self._join(2 * cell, self._place_of[variable])
            self._join(2 * cell + 1, self._mate[self._place_of[variable]])
        self.row_size = 3 * self._slots + 2 * self.cells

    def _join(self, side: int, place: int) -> None:
        self._slot_at[side] = -1
        if place >= 0:
            slot = self._slot_of[place]
            if self._index_of[slot] < 0:
                self._index_of[slot], self._grid_slot[self._slots] = self._slots, slot
                self._slots += 1
            self._slot_at[side], self._position_at[side] = self._index_of[slot], place - self._first[slot]

    def select(self, row: Ints, totals: Ints) -> None:
        self._sets, self._words, self._open = row, ints_from(row, self._slots), ints_from(row, 2 * self._slots)
        self._agreements, self._likely = ints_from(row, 3 * self._slots), ints_from(row, 3 * self._slots + self.cells)
        self._totals = totals

    def start(self) -> bool:
        """Makes this row the empty region. Like `fill`, it fails if there is no completion, or no room for a set."""
        clear_items(self._sets, self.row_size)
        clear_items(self._totals, TOTALS)
        self._placed.pop_to(0)
        for slot in range(self._all_slots):
            if self._index_of[slot] < 0:
                words = self._matching(slot)
                if not (words and self._placed.push(slot, self.sets.field(words, BEST))):
                    return False
                self._totals[BOUND] += self.sets.best_score(words)
        self._outside = self._placed.count
        for cell in range(2 * self.cells):
            if self._slot_at[cell] >= 0:
                self._open[self._slot_at[cell]] += 1
        for slot in range(self._slots):
            self._words[slot] = -1
            self._sets[slot] = self._allowed(slot, self._matching(self._grid_slot[slot]))
            if not self._sets[slot]:
                return False
            self._tally(slot, 1)
        for cell in range(self.cells):
            if not self._evaluate(cell):
                return False
        return True

    def _matching(self, grid_slot: int) -> int:
        first, length = self._first[grid_slot], self._first[grid_slot + 1] - self._first[grid_slot]
        words = self.sets.whole(length)
        self._work += length
        for position in range(length):
            variable = self._variable[first + position]
            if words and self._cell_of[variable] < 0:
                if not self.sets.letters(words, position) & bit(self._letters[variable]):
                    return 0
                words = self.sets.with_letter(words, position, self._letters[variable])
        return words

    def place_words(self) -> int:
        """Places this row's words. Call it before `fill` is called on copies of the row."""
        self._placed.change_to(self._outside, self._grid_slot, self._index_of, self._words, self._slots)
        self._inside = self._placed.count
        return 0

    def next_cell(self) -> int:
        """The open cell with the fewest likely letters."""
        likely, least, cell = self._likely, FILLED, 0
        for other in range(self.cells):
            least = min(least, likely[other])
        while likely[cell] != least:
            cell += 1
        self._work += 1 + (self.cells >> 6)
        return cell

    def list_options(self, cell: int) -> int:
        """Put the letters that both slots have in `options`, and the chance that both draw each in `chances`."""
        side = 2 * cell + (self._slot_at[2 * cell + 1] >= 0)
        one, other = self._sets[self._slot_at[2 * cell]], self._sets[self._slot_at[side]]
        letters = self.sets.letters(one, self._position_at[2 * cell])
        edges = self.sets.edges(one, self._position_at[2 * cell])
        crossing = self.sets.letters(other, self._position_at[side])
        crossing_edges = self.sets.edges(other, self._position_at[side])
        left, count = letters & crossing, 0
        while left:
            below = bit(lowest_bit(left)) - 1
            share = 1.0 * crossing_edges[2 * popcount(crossing & below)] if side & 1 else 1.0 * WHOLE
            self.chances[count] = share * edges[2 * popcount(letters & below)] * (1.0 / WHOLE / WHOLE)
            self.options[count] = lowest_bit(left)
            count += 1
            left &= left - 1
        self._work += 2 + (count >> 3)
        return count

    def estimate_without(self, cell: int) -> int:
        """Adding the logarithm of a letter's chance to this gives a rough estimate for filling the cell with it."""
        return self._totals[ESTIMATE] - self._agreements[cell]

    def fill(self, cell: int, letter: int) -> bool:
        """Puts one of the cell's options in it. False if that leaves no completion."""
        self._placed.pop_to(self._inside)
        self._totals[ESTIMATE] -= self._agreements[cell]
        self._agreements[cell], self._likely[cell] = 0, FILLED
        changed = 0
        for side in range(2):
            slot = self._slot_at[2 * cell + side]
            if slot >= 0:
                words = self.sets.with_letter(self._sets[slot], self._position_at[2 * cell + side], letter)
                words = words if self._words[slot] >= 0 else self._allowed(slot, words)
                if not words:
                    return False
                changed |= (words != self._sets[slot]) << side
                self._tally(slot, -1)
                self._sets[slot] = words
                self._open[slot] -= 1
                self._tally(slot, 1)
        self._work += 6
        for side in range(2):
            if changed >> side & 1 and not self._evaluate_slot(self._slot_at[2 * cell + side]):
                return False
        return True

    def _allowed(self, slot: int, words: int) -> int:
        """The set less any forbidden words that would mislead the estimate, or 0. A last word is placed."""
        while words and self.sets.field(words, SIZE) > 1:
            is_light = self.sets.field(words, BEST_SHARE) < HEAVY
            if is_light or self._placed.duplicates.allows(self._grid_slot[slot], self.sets.field(words, BEST)):
                return words
            words = self.sets.without_best(words)
        if not (words and self._placed.push(self._grid_slot[slot], self.sets.field(words, BEST))):
            return 0
        self._words[slot] = self.sets.field(words, BEST)
        return words

    def _tally(self, slot: int, sign: int) -> None:
        words = self._sets[slot]
        self._totals[ESTIMATE] += sign * self.sets.field(words, LOG_WEIGHT)
        self._totals[BOUND] += sign * self.sets.best_score(words)
        if self._open[slot]:
            self._totals[KEY] ^= scramble(scramble(words * bit(32) + slot + 1)) >> 1

    def _evaluate_slot(self, slot: int) -> bool:
        for place in range(self._first[self._grid_slot[slot]], self._first[self._grid_slot[slot] + 1]):
            cell = self._cell_of[self._variable[place]]
            if cell >= 0 and self._likely[cell] != FILLED and not self._evaluate(cell):
                return False
        return True

    def _evaluate(self, cell: int) -> bool:
        count, total, squares = self.list_options(cell), 0.0, 0.0
        if not count:
            return False
        for index in range(count):
            total += self.chances[index]
            squares += self.chances[index] * self.chances[index]
        agreement = cython.cast(cython.int, NAT * log(total))
        self._totals[ESTIMATE] += agreement - self._agreements[cell]
        self._agreements[cell], self._likely[cell] = agreement, FORCED
        if count > 1:  # A poor agreement also brings a cell forward, since that is where a fill is likely to fail.
            likely = cython.cast(cython.int, NAT * log(total * total / squares))
            self._likely[cell] = likely + (agreement >> 2) + self._delays[cell]
        return True

    def collect_work(self) -> int:
        """The work done since the last call."""
        work = self._work + self.sets.work + self._placed.work
        self._work = self.sets.work = self._placed.work = 0
        return work

    def solution(self) -> list[int]:
        """Each variable's letter, or -1 if its cell is open."""
        letters = [self._letters[variable] for variable in range(self._variables)]
        for variable in range(self._variables):
            cell = self._cell_of[variable]
            if cell >= 0 and self._likely[cell] != FILLED:
                letters[variable] = -1
            elif cell >= 0:
                words = self._sets[self._slot_at[2 * cell]]
                letters[variable] = lowest_bit(self.sets.letters(words, self._position_at[2 * cell]))
        return letters
