"""Branch and bound for the best fill, under a tight bound or a cheap one."""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.crossword.fill.propagate.domains import Domains
from puzzlecli.crossword.fill.propagate.filler import Filler
from puzzlecli.parallel.portfolio import NO_SCORE

if not cython.compiled:
    from puzzlecli.native.intrinsics import bytes_from, copy_items, ints_from, longs_from, lowest_bit
    from puzzlecli.search.codes import DEAD, FOUND, OPEN, PAUSED

    SCALE = 4096  # Fixed-point units in one point of score.
    TRAIL_CAPACITY = 3000000  # Once this is full, deeper nodes keep the messages that they inherit.
    WORK_BETWEEN_PAUSES = 500000
    MOST_WORDS_SCANNED = 256  # A longer list is taken to have the top score of its length.
    MOST_WORDS_PRUNED = 64  # Losing its poor words would hardly narrow a longer list's cells.
if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlecli.crossword.fill.task import Task

LOWEST = -(2**60)


class BranchAndBound(Filler):
    """Finds only fills that score at least `need`.

    The bound is a dual one (MPLP: Globerson and Jaakkola, 2007).
    Each slot sends each of its cells a *message* for every letter, such that no word of the slot scores more than
    the messages of its letters. A letter's *belief* is its points plus its messages, so no fill beats the sum of
    each cell's top belief. Updating a slot lowers that sum. All of it is in whole numbers, rounded up, so the
    bound is a proof and not an estimate.
    """

    def __init__(self, task: Task, seed: int) -> None:
        domains = Domains(task)
        Filler.__init__(self, domains, seed)
        memory, letters = self._memory, domains.letters
        self.need = NO_SCORE
        self.root_sweeps, self.node_sweeps = 20, 2
        self._points, self._per_score = memory.longs(domains.variables * letters), SCALE if task.rules.by_words else 0
        for letter in range(letters):
            for variable in range(domains.variables):
                self._points[variable * letters + letter] = SCALE * task.points[letter]
        self._preferred, self._spared = memory.ints(domains.variables), memory.bytes(domains.slots)
        self.least_score = LOWEST
        self._messages = memory.longs(self.domains.first[domains.slots] * letters)
        for slot in range(domains.slots):
            self._send_top_score(slot)
        self._tops, self._final = memory.longs(domains.variables), memory.bytes(domains.slots)
        self._others, self._bests = memory.longs(64 * domains.longest), memory.longs(64 * domains.longest)
        self._trail, self._saved_in = memory.longs(TRAIL_CAPACITY), memory.longs(domains.slots)
        self._trail_at, self._bound_at = memory.longs(self.max_depth + 1), memory.longs(self.max_depth + 1)
        self._trail_size = self._node = self._total = self._updates_left = self._next_slot = 0

    def _send_top_score(self, slot: int) -> None:
        """The first messages: the best that the slot could score, for any letter of its first open cell."""
        place = self.domains.first[slot]
        while self.domains.variable[place] >= self.domains.variables:
            place += 1
        top = self._per_score * self.domains.by_length.top_score(self.domains.length(slot))
        for letter in range(self.domains.letters):
            self._messages[place * self.domains.letters + letter] = top

    def prefer(self, letters: Sequence[int], bonus: int, spared: Sequence[bool]) -> None:
        """Add a bonus for each of these letters that a fill has. Call it once, before the search.

        A slot's words must score `least_score`, except that a `spared` slot may take the one that these letters spell.
        """
        for variable in range(self.domains.variables):
            if not 0 <= letters[variable] < self.domains.letters:
                raise ValueError("no such letter")
            self._preferred[variable] = letters[variable]
            self._points[variable * self.domains.letters + self._preferred[variable]] += SCALE * bonus
        for slot in range(self.domains.slots):
            self._spared[slot] = spared[slot]

    def _apply_assumptions(self) -> bool:
        if not Filler._apply_assumptions(self):
            return False
        for slot in range(self.domains.slots if self.least_score > LOWEST else 0):
            self._drop_low_scores(slot)
        return True

    def _drop_low_scores(self, slot: int) -> int:
        words, kept = self.domains.words(slot), 0
        scores = ints_from(self.domains.by_length.scores, self.domains.first_number(slot))
        for index in range(self.domains.sizes[slot]):
            word = words[index]
            words[kept] = self.domains.rejects[index - kept] = word
            if scores[word] >= self.least_score or (self._spared[slot] and self._is_preferred(slot, word)):
                kept += 1
        self.work += self.domains.sizes[slot] >> 4
        return self.domains.keep_first(slot, kept)

    def _is_preferred(self, slot: int, word: int) -> bool:
        letters = bytes_from(self.domains.text(slot), word * self.domains.length(slot))
        for offset in range(self.domains.length(slot)):
            variable = self.domains.variable[self.domains.first[slot] + offset]
            if variable < self.domains.variables and letters[offset] != self._preferred[variable]:
                return False
        return True

    def bound(self, depth: int) -> int:
        """No fill below the open node at this depth scores more, unless it scores less than `need`."""
        if not 0 <= depth <= self.max_depth:
            raise IndexError("no such depth")
        return -_divide_up(-self._bound_at[depth], SCALE)

    def start(self) -> int:
        self._rewind_messages(0)
        return Filler.start(self)

    def branch(self, depth: int) -> int:
        self._trail_at[depth], self._bound_at[depth] = self._trail_size, self._total
        return Filler.branch(self, depth)

    def take(self, depth: int, choice: int) -> int:
        self._choice_at[depth] = choice
        return DEAD if self._bound_at[depth] < SCALE * self.need else Filler.take(self, depth, choice)

    def undo(self, depth: int) -> int:
        self._rewind_messages(self._trail_at[depth])
        return Filler.undo(self, depth)

    def _evaluate(self, depth: int) -> int:
        self._node += 1
        for variable in range(self.domains.variables):
            self._refresh_top(variable)
        self.work += self.domains.variables >> 1
        self._updates_left = self.domains.slots * (self.node_sweeps if depth else self.root_sweeps)
        return self.resume()

    def resume(self) -> int:
        """Update the slots in turn, until the sweeps are done or the bound is below `need`."""
        until = self.work + WORK_BETWEEN_PAUSES
        while self._updates_left and self._total >= SCALE * self.need:
            if self.work >= until:
                return self._collect_work(PAUSED)
            self._updates_left -= 1
            self._next_slot = self._next_slot + 1 if self._next_slot + 1 < self.domains.slots else 0
            if not self._final[self._next_slot] and not self._update(self._next_slot):
                return self._collect_work(DEAD)
        return self._collect_work(self._conclude())

    def _conclude(self) -> int:
        if self._total < SCALE * self.need:
            return DEAD
        self._chosen = self._choose_variable()
        if self._chosen >= 0:
            return OPEN
        return FOUND if self._exact_total() >= SCALE * self.need else DEAD

    def _exact_total(self) -> int:
        score = 0
        for variable in range(self.domains.variables):
            score += self._points[variable * self.domains.letters + lowest_bit(self.domains.masks[variable])]
        for slot in range(self.domains.slots):
            number = self.domains.first_number(slot) + self.domains.words(slot)[0]
            score += self._per_score * self.domains.by_length.scores[number]
        return score

    def _choose_letter(self, variable: int) -> int:
        left = self.domains.masks[variable]
        best = lowest_bit(left)
        while left:
            if self._belief(variable, lowest_bit(left)) > self._belief(variable, best):
                best = lowest_bit(left)
            left &= left - 1
        return best

    def _belief(self, variable: int, letter: int) -> int:
        place, letters = self.domains.place_of[variable], self.domains.letters
        mate = self.domains.mate[place]
        crossing = 0 if mate < 0 else self._messages[mate * letters + letter]
        return self._points[variable * letters + letter] + self._messages[place * letters + letter] + crossing

    def _refresh_top(self, variable: int) -> None:
        left, top = self.domains.masks[variable], LOWEST
        while left:
            top = max(top, self._belief(variable, lowest_bit(left)))
            left &= left - 1
        self._total += top - self._tops[variable]
        self._tops[variable] = top

    def _update(self, slot: int) -> bool:
        """Drop the slot's words that cannot reach `need`, and renew its messages. False on a contradiction."""
        elsewhere = self._total - self._gather_others(slot)
        self.domains.keep_first(slot, self._scan(slot, SCALE * self.need - elsewhere))
        if not self.domains.propagate():
            return False
        if self._save_messages(slot):
            self._spread(slot)
        return True

    def _gather_others(self, slot: int) -> int:
        """Tabulate each letter's belief without this slot's message. Returns the sum of the slot's top beliefs."""
        own = 0
        for offset in range(self.domains.length(slot)):
            place = self.domains.first[slot] + offset
            variable = self.domains.variable[place]
            left, is_open = self.domains.masks[variable], variable < self.domains.variables
            messages = longs_from(self._messages, place * self.domains.letters)
            own += self._tops[variable] if is_open else 0
            while left:
                letter = lowest_bit(left)
                left &= left - 1
                self._others[64 * offset + letter] = self._belief(variable, letter) - messages[letter] if is_open else 0
                self._bests[64 * offset + letter] = LOWEST
        return own

    def _scan(self, slot: int, least: int) -> int:
        """Keep the words whose value is at least `least`, noting the best value for each letter in each place."""
        words, length, text = self.domains.words(slot), self.domains.length(slot), self.domains.text(slot)
        scores = ints_from(self.domains.by_length.scores, self.domains.first_number(slot))
        others, bests, per_score, kept = self._others, self._bests, self._per_score, 0
        self.work += 4 * length + (self.domains.sizes[slot] * length >> 4)
        for index in range(self.domains.sizes[slot]):
            word = words[index]
            letters = bytes_from(text, word * length)
            value = per_score * scores[word]
            for offset in range(length):
                value += others[64 * offset + letters[offset]]
            if value < least:
                self.domains.rejects[index - kept] = word
                continue
            words[kept] = word
            kept += 1
            for offset in range(length):
                bests[64 * offset + letters[offset]] = max(bests[64 * offset + letters[offset]], value)
        return kept

    def _spread(self, slot: int) -> None:
        """Divide the best values evenly among the undecided crossings; if there is none, put them on one cell."""
        first, shares, lone = self.domains.first[slot], 0, -1
        for place in range(first, first + self.domains.length(slot)):
            shares += self._is_shared(place)
            variable = self.domains.variable[place]
            mask = self.domains.masks[variable]
            if variable < self.domains.variables and (lone < 0 or mask & (mask - 1)):
                lone = place
        for offset in range(self.domains.length(slot)):
            variable = self.domains.variable[first + offset]
            if variable < self.domains.variables:
                takes = self._is_shared(first + offset) if shares else first + offset == lone
                left = self.domains.masks[variable]
                messages = longs_from(self._messages, (first + offset) * self.domains.letters)
                while left:
                    letter = lowest_bit(left)
                    left &= left - 1
                    share = _divide_up(self._bests[64 * offset + letter], max(1, shares)) if takes else 0
                    messages[letter] = share - self._others[64 * offset + letter]
                self._refresh_top(variable)
        self._final[slot] = self.domains.sizes[slot] == 1

    def _is_shared(self, place: int) -> bool:
        mask = self.domains.masks[self.domains.variable[place]]
        return self.domains.mate[place] >= 0 and (mask & (mask - 1)) != 0

    def _save_messages(self, slot: int) -> bool:
        """Put the slot's messages on the trail, once a node. False if there is no room."""
        if self._saved_in[slot] != self._node:
            count = self.domains.length(slot) * self.domains.letters
            if self._trail_size + count >= TRAIL_CAPACITY:
                return False
            messages = longs_from(self._messages, self.domains.first[slot] * self.domains.letters)
            copy_items(longs_from(self._trail, self._trail_size), messages, count)
            self._trail[self._trail_size + count] = slot
            self._trail_size += count + 1
            self._saved_in[slot] = self._node
        return True

    def _rewind_messages(self, size: int) -> None:
        while self._trail_size > size:
            slot = self._trail[self._trail_size - 1]
            count = self.domains.length(slot) * self.domains.letters
            self._trail_size -= count + 1
            messages = longs_from(self._messages, self.domains.first[slot] * self.domains.letters)
            copy_items(messages, longs_from(self._trail, self._trail_size), count)
            self._final[slot] = 0


def _divide_up(value: int, parts: int) -> int:
    return (value + parts - 1) // parts if value >= 0 else -(-value // parts)


class TopScoreSearch(Filler):
    """Finds only fills whose words score at least `need`. The bound is the sum of each slot's top score.

    That is far looser than the dual bound, but costs next to nothing, and letters are chosen for the words that they
    leave. Where good words are scarce, this search finds a better fill about four times as soon.
    """

    def __init__(self, domains: Domains, seed: int) -> None:
        Filler.__init__(self, domains, seed)
        self.need = NO_SCORE
        self._tops = self._memory.ints(domains.slots)
        self._length_tops = self._memory.ints_of(map(domains.by_length.top_score, range(domains.longest + 1)))

    def _evaluate(self, depth: int) -> int:
        while True:
            slack = -self.need
            for slot in range(self.domains.slots):
                self._tops[slot] = self._top(slot)
                slack += self._tops[slot]
            self.work += self.domains.slots >> 3
            if slack < 0:
                return DEAD
            mark = self.domains.mark
            for slot in range(self.domains.slots):
                if 1 < self.domains.sizes[slot] <= MOST_WORDS_PRUNED:
                    self._keep_from(slot, self._tops[slot] - slack)
            if self.domains.mark == mark:
                return Filler._evaluate(self, depth)
            if not self.domains.propagate():
                return DEAD

    def _top(self, slot: int) -> int:
        size, most = self.domains.sizes[slot], self._length_tops[self.domains.length(slot)]
        if size > MOST_WORDS_SCANNED:
            return most
        words = self.domains.words(slot)
        scores = ints_from(self.domains.by_length.scores, self.domains.first_number(slot))
        top, index = scores[words[0]], 1
        while index < size and top < most:
            top = max(top, scores[words[index]])
            index += 1
        self.work += index >> 4
        return top

    def _keep_from(self, slot: int, least: int) -> int:
        words, kept = self.domains.words(slot), 0
        scores = ints_from(self.domains.by_length.scores, self.domains.first_number(slot))
        for index in range(self.domains.sizes[slot]):
            word = words[index]
            words[kept] = self.domains.rejects[index - kept] = word
            kept += scores[word] >= least
        self.work += self.domains.sizes[slot] >> 4
        return self.domains.keep_first(slot, kept)
