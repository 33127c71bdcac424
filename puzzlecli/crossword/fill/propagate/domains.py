"""Arc consistency: the letters left to each variable, and the words left to each slot, kept in step.

A slot's words are partitioned in place, live ones first, so that undoing only restores a size.

*Lazy* domains do less for the slots with many words, whose revisions cost most and tell least. Such a slot waits until
a cell is decided or a good share of its words is due to go. With more words still, it keeps them as a bit set
and does not narrow its cells. So a cell may keep a letter that no word has, but words always fit the decided cells.
"""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

import cython

from puzzlecli import limits
from puzzlecli.crossword.fill.duplicates import Duplicates
from puzzlecli.crossword.fill.propagate.slot_sets import SlotSets
from puzzlecli.errors import InputError
from puzzlecli.native.arena import Arena

if not cython.compiled:
    from puzzlecli.crossword.fill.propagate.scan_intrinsics import filter_words, letters_used
    from puzzlecli.native.intrinsics import bit, bytes_from, copy_items, ints_from, lowest_bit, popcount

    MASK, SIZE, PLACEMENT, RECORD = range(4)  # What an entry of the trail undoes.
    QUEUED = 1
    STALE = 2  # The slot lost words for a reason other than its masks.
    MOST_WORDS_CHECKED = 48  # Longer lists keep duplicates, which hardly matter until a list is short.
    FEW_WORDS = 3  # The same, in lazy domains, where the only duplicates are repeats.
    WHOLE = 65536  # The share of a slot's words that is left when none is due to go.
if TYPE_CHECKING:
    from puzzlecli.crossword.fill.task import Task
    from puzzlecli.native.intrinsics import Ints


class Laziness(NamedTuple):
    """What lazy domains spare the slots that have many words. It changes their speed, and never an answer."""

    most_listed: int = 800  # With more words, a slot has a bit set and does not narrow its cells.
    most_eager: int = 64  # With more, its revision waits...
    due_share: float = 0.5  # ...until only about this share of them still fit.


LAZINESS = Laziness()


class Domains:
    def __init__(self, task: Task, lazy: bool = False) -> None:
        """`lazy` domains are several times as fast, for a search that does not need a word for every letter left."""
        network, by_length, laziness = task.network, task.tables.by_length, LAZINESS if lazy else None
        sizes = [by_length.size(length) for length in network.lengths]
        if sum(sizes) > limits.CROSSWORD_CANDIDATES:
            raise InputError(f"the slots have more than the limit of {limits.CROSSWORD_CANDIDATES:,} words among them")
        self.by_length, self.duplicates, self._memory = by_length, Duplicates(task), Arena()
        self.variables, self.slots, self.letters = len(network.cells), len(network.slots), by_length.letters
        self.first, self.variable = self._memory.ints_of(network.first), self._memory.ints_of(network.variable)
        self.mate, self.slot_of = self._memory.ints_of(network.mate), self._memory.ints_of(network.slot_of)
        self.place_of = self._memory.ints_of(network.place_of)
        givens = [2**code for code in range(by_length.letters)]
        self.masks = self._memory.masks_of([sum(givens)] * self.variables + givens)
        self.longest, self.most_words = by_length.longest, max(sizes, default=0)
        self.sizes = self._memory.ints_of(sizes)
        self.shares = self._memory.ints_of([WHOLE] * self.slots)  # Of its words, guessed to fit each slot's masks.
        self._most_listed = max(1, laziness.most_listed) if laziness else 0
        self._most_eager = laziness.most_eager if laziness else 0
        self._due_share = int(WHOLE * laziness.due_share) if laziness else WHOLE
        is_lazy = laziness is not None and self.most_words > self._most_listed
        sets = SlotSets(by_length, network.lengths, self._most_listed) if is_lazy else None
        self._sets: SlotSets = sets  # type: ignore[assignment]  # It is used only for a slot that `has_set`.
        self._unlisted = self._memory.bytes(self.slots)  # The slot's set has changed since its words were listed.
        self._list_start = self._memory.ints_of([0, *accumulate(sizes)])
        self._lists, self.rejects = self._memory.ints(sum(sizes)), self._memory.ints(self.most_words + 1)
        self.weights = self._memory.doubles(self.slots)  # How often each slot has run out of words.
        self._narrowed = self._memory.doubles(len(network.variable))  # How often each place has narrowed its cell.
        self.work = 0  # The search adds this to its own work, and resets it.
        self._scratch = self._memory.masks(self.longest)
        self._queue, self._flags, self._queued = self._memory.ints(self.slots), self._memory.bytes(self.slots), 0
        self._trail_capacity = 1024
        self._trail = self._memory.masks(self._trail_capacity)
        self.mark = self._root = 0  # The height of the trail, for `rewind`.
        self._prepared = self._possible = False

    def length(self, slot: int) -> int:
        return self.first[slot + 1] - self.first[slot]

    def words(self, slot: int) -> Ints:
        words = ints_from(self._lists, self._list_start[slot])
        if self._unlisted[slot]:
            self._unlisted[slot] = 0
            self._sets.list_words(slot, words)
        return words

    def has_set(self, slot: int) -> bool:
        """Whether `words` may have to list them first."""
        return self._sets is not None and self._sets.at[slot] >= 0

    def estimate(self, slot: int) -> float:
        """About how many of the slot's words fit its masks."""
        return 1.0 * self.sizes[slot] * self.shares[slot] / WHOLE

    def text(self, slot: int) -> Ints:
        return bytes_from(self.by_length.text, self.by_length.text_start[self.length(slot)])

    def first_number(self, slot: int) -> int:
        return self.by_length.first[self.length(slot)]

    def crossing(self, place: int) -> int:
        """The slot that crosses here, or -1."""
        return -1 if self.mate[place] < 0 else self.slot_of[self.mate[place]]

    def reset(self) -> bool:
        """Go back to what follows from the given letters alone. False if that is a contradiction."""
        if not self._prepared:
            self._prepared = True
            for slot in range(self.slots):
                words, self._unlisted[slot] = ints_from(self._lists, self._list_start[slot]), self.has_set(slot)
                for word in range(0 if self.has_set(slot) else self.sizes[slot]):
                    words[word] = word
                self.weights[slot] = 1.0
                self._enqueue(slot, STALE)
            self._possible = self.propagate()
            self._root = self.mark
        self.rewind(self._root)
        return self._possible

    def restrict(self, variable: int, allowed: int) -> bool:
        """Leave a variable only these letters, pending `propagate`. False if it has none of them."""
        mask, place = self.masks[variable], self.place_of[variable]
        if mask & allowed and mask & ~allowed:
            self._save(MASK, variable, mask)
            self.masks[variable] = mask & allowed
            self._note_loss(self.slot_of[place], mask, mask & allowed)
            self._note_loss(self.crossing(place), mask, mask & allowed)
        return (mask & allowed) != 0

    def keep_first(self, slot: int, kept: int) -> int:
        """The caller has moved `kept` of the slot's words to the front and the rest to `rejects`."""
        if kept < self.sizes[slot]:
            copy_items(ints_from(self.words(slot), kept), self.rejects, self.sizes[slot] - kept)
            if self.has_set(slot):
                self._use_list(slot, self._sets.at[slot])
            self._resize(slot, kept, self.shares[slot])
            self._enqueue(slot, STALE)
        return 0

    def keep_levels(self, slot: int, floor: int) -> int:
        """Leave a slot only its words at this level or above, pending `propagate`."""
        if self.has_set(slot):
            self._save(RECORD, slot, self._sets.at[slot])
            self._resize(slot, self._sets.keep_levels(slot, floor), self.shares[slot])
            self._unlisted[slot] = 1
            self.work += self._sets.last_work
            self._enqueue(slot, STALE)
            return 0
        words, levels, kept = self.words(slot), bytes_from(self.by_length.levels, self.first_number(slot)), 0
        for index in range(self.sizes[slot]):
            word = words[index]
            words[kept] = self.rejects[index - kept] = word
            kept += levels[word] >= floor
        self.work += self.sizes[slot] >> 4
        return self.keep_first(slot, kept)

    def keep_if_spelt(self, slot: int) -> int:
        """Spare a scan, if the slot's cells are decided and spell its first word, as they do after an earlier fill."""
        if self.sizes[slot] > 1 and not self.has_set(slot):
            letters = bytes_from(self.text(slot), self.words(slot)[0] * self.length(slot))
            for offset in range(self.length(slot)):
                if self.masks[self.variable[self.first[slot] + offset]] != bit(letters[offset]):
                    return 0
            self._resize(slot, 1, WHOLE)
            self._enqueue(slot, STALE)
        return 0

    def propagate(self) -> bool:
        """Revise slots until nothing changes. False if one runs out of words."""
        while self._queued:
            slot = self._pop_smallest()
            stale = (self._flags[slot] & STALE) != 0
            self._flags[slot] = 0
            if not self._revise(slot, stale):
                self.weights[slot] += 1.0
                return False
        return True

    def rewind(self, mark: int) -> None:
        while self._queued:
            self._queued -= 1
            self._flags[self._queue[self._queued]] = 0
        while self.mark > mark:
            self.mark -= 2
            kind, index = self._trail[self.mark] & 3, self._trail[self.mark] >> 2
            if kind == MASK:
                self.masks[index] = self._trail[self.mark + 1]
            elif kind == SIZE:
                self.sizes[index] = self._trail[self.mark + 1] & (bit(32) - 1)
                self.shares[index] = self._trail[self.mark + 1] >> 32
            elif kind == RECORD:
                self._sets.restore(index, self._trail[self.mark + 1])
                self._unlisted[index] = 1
            else:
                self.duplicates.remove(index)

    def _save(self, kind: int, index: int, old: int) -> int:
        if self.mark == self._trail_capacity:
            with cython.gil:
                self._grow_trail()
        self._trail[self.mark], self._trail[self.mark + 1] = (index << 2) | kind, old
        self.mark += 2
        return 0

    def _resize(self, slot: int, size: int, share: int) -> int:
        self._save(SIZE, slot, self.shares[slot] * bit(32) + self.sizes[slot])
        self.sizes[slot], self.shares[slot] = size, share
        return 0

    def _grow_trail(self) -> int:
        longer = self._memory.masks(4 * self._trail_capacity)
        copy_items(longer, self._trail, self.mark)
        self._trail, self._trail_capacity = longer, 4 * self._trail_capacity
        return 0

    def _enqueue(self, slot: int, flags: int) -> None:
        if slot >= 0:
            if not self._flags[slot]:
                self._queue[self._queued] = slot
                self._queued += 1
            self._flags[slot] |= flags

    def _note_loss(self, slot: int, before: int, after: int) -> int:
        """One of the slot's cells has lost letters."""
        if slot >= 0 and self._sets is not None:
            share = self.shares[slot] * self._sets.frequency(after) // self._sets.frequency(before)
            self._resize(slot, self.sizes[slot], share)
            if after & (after - 1) and share > self._due_share and self.sizes[slot] > self._most_eager:
                return 0
        self._enqueue(slot, QUEUED)
        return 0

    def _pop_smallest(self) -> int:
        """Short lists are the cheapest to revise and the likeliest to fail."""
        best, smallest = 0, bit(62)
        for index in range(self._queued):
            size = self.sizes[self._queue[index]]
            size *= self.shares[self._queue[index]]
            if size < smallest:
                best, smallest = index, size
        slot = self._queue[best]
        self._queued -= 1
        self._queue[best] = self._queue[self._queued]
        return slot

    def _revise(self, slot: int, stale: bool) -> bool:
        before, length = self.sizes[slot], self.length(slot)
        for offset in range(length):
            self._scratch[offset] = self.masks[self.variable[self.first[slot] + offset]]
        if self.has_set(slot):
            record = self._sets.at[slot]
            size, stale, self._unlisted[slot] = self._sets.narrow(slot, self._scratch), True, 1
            self.work += self._sets.last_work
            if size > self._most_listed:
                self._save(RECORD, slot, record)
                self._resize(slot, size, WHOLE)
                return True
            self._resize(slot, size, WHOLE)
            self._use_list(slot, record)
        else:
            words = self.words(slot)
            size = filter_words(words, before, self.rejects, self.text(slot), length, self.letters, self._scratch)
            self.work += 5 + (before >> 4)
        unplaced = self.duplicates.active and self.duplicates.placed[slot] < 0
        if unplaced and size <= self._most_checked():
            size = self._drop_duplicates(slot, size)
        if size == 0 or (unplaced and size == 1 and self.duplicates.is_dupe(slot, self.words(slot)[0])):
            return False
        if size < self.sizes[slot] or self.shares[slot] != WHOLE:
            self._resize(slot, size, WHOLE)
        if size < before or stale:
            self._narrow_cells(slot)
        if unplaced and size == 1:
            self._place(slot)
        return True

    def _use_list(self, slot: int, record: int) -> int:
        """Replace the slot's set with a list, until `rewind` brings back an earlier record."""
        self.words(slot)
        self.work += 5 + (self.sizes[slot] >> 3)
        self._save(RECORD, slot, record)
        self._sets.drop(slot, record)
        return 0

    def _most_checked(self) -> int:
        return FEW_WORDS if self._sets is not None and self.duplicates.only_repeats else MOST_WORDS_CHECKED

    def _drop_duplicates(self, slot: int, size: int) -> int:
        words, kept = self.words(slot), 0
        for index in range(size):
            if self.duplicates.allows(slot, words[index]):
                words[index], words[kept] = words[kept], words[index]
                kept += 1
        return kept

    def _narrow_cells(self, slot: int) -> int:
        length = self.length(slot)
        letters_used(self.words(slot), self.sizes[slot], self.text(slot), length, self.letters, self._scratch)
        for offset in range(length):
            place = self.first[slot] + offset
            variable = self.variable[place]
            if self._scratch[offset] != self.masks[variable]:
                self._narrowed[place] += 1.0
                self._save(MASK, variable, self.masks[variable])
                self._note_loss(self.crossing(place), self.masks[variable], self._scratch[offset])
                self.masks[variable] = self._scratch[offset]
        return 0

    def _place(self, slot: int) -> int:
        word, length = self.words(slot)[0], self.length(slot)
        self._save(PLACEMENT, slot, 0)
        self.duplicates.place(slot, word)
        letters, most = bytes_from(self.text(slot), word * length), self._most_checked()
        self.work += self.slots >> 4
        for other in range(self.slots):
            is_checked = self.sizes[other] <= most and self.duplicates.placed[other] < 0
            if is_checked and (not self.duplicates.only_repeats or self._admits(other, letters, length)):
                self._enqueue(other, QUEUED)
        return 0

    def _admits(self, slot: int, letters: Ints, length: int) -> bool:
        if self.length(slot) != length:
            return False
        for offset in range(length):
            if not (self.masks[self.variable[self.first[slot] + offset]] >> letters[offset]) & 1:
                return False
        return True

    def solution(self) -> list[int]:
        """Each variable's letter, when all have just one."""
        return [lowest_bit(self.masks[variable]) for variable in range(self.variables)]

    def decided(self) -> list[int]:
        """Each variable's letter, or -1 unless it has just one."""
        return [lowest_bit(self.masks[v]) if popcount(self.masks[v]) == 1 else -1 for v in range(self.variables)]

    def failure_weights(self) -> list[float]:
        return [self.weights[slot] for slot in range(self.slots)]

    def blame(self) -> list[float]:
        """Each slot's own failures, plus its narrowings of cells, weighed by the crossing slot's failures."""
        failures = [weight - 1 for weight in self.failure_weights()]
        most, blame = max(failures, default=0.0) or 1.0, list(failures)
        for place in range(self.first[self.slots]):
            if self.mate[place] >= 0:
                blame[self.slot_of[place]] += self._narrowed[place] * failures[self.crossing(place)] / most
        return blame

    def decay_weights(self, factor: float) -> None:
        for slot in range(self.slots):
            self.weights[slot] = 1.0 + (self.weights[slot] - 1.0) * factor
