"""Lays words out as a criss-cross, by simulated annealing with ruin-and-recreate moves.

A step takes out a few neighbouring words and all that they cut off. It then puts each loose word, in random order,
where it gains most. The score counts words placed, then crossings less the size of the bounding box. Every state is
connected, and each of its runs is one word. All arithmetic is in integers, so a seed gives one result everywhere.
"""

from __future__ import annotations

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Kernel

if not cython.compiled:
    from puzzlecli.native.intrinsics import clear_items, copy_items, next_random, random_below
    from puzzlecli.search.codes import FOUND, PAUSED

    SIDE = 128  # The canvas wraps round, so a layout may drift. It must be wider than any layout.
    UNPLACED = 2  # In place of a direction, which is 0 for across and 1 for down.
    WORD_GAIN = 100_000  # More than any crossings or area that a word can cost.
    CROSSING_GAIN = 100
    AREA_COST = 5  # For each cell of a square box. The mean of the sides' squares is charged, so long boxes cost more.
    NOISE = 250  # The most that chance adds to a position's gain. With less, a word mostly returns to its old place.
    FIRST_TEMPERATURE = 50  # A loss of this much is accepted half of the time.
    LAST_TEMPERATURE = 20
    MOST_RUINED = 3
    MOST_CUT_OFF = 10  # Rebuilding a larger part is slow, and seldom accepted.


def cell_at(x: int, y: int) -> int:
    return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))


class LayoutAnnealer(Kernel):
    """Reports FOUND once it has done `effort` work. `places` gives the best layout so far at any time."""

    def __init__(self, words: list[str], width: int, height: int, effort: int, seed: int) -> None:
        Kernel.__init__(self)
        if not words or effort < 1 or min(width, height) < 1 or max(width, height) > SIDE - 2:
            raise ValueError("no words, no effort or a bad size")
        codes: dict[str, int] = {}
        letters, starts = [], [0]
        for text in words:
            if not 2 <= len(text) <= max(width, height):
                raise ValueError("a word does not fit")
            letters += [codes.setdefault(letter, len(codes) + 1) for letter in text]
            starts.append(len(letters))
        self._count, self._width, self._height = len(words), width, height
        self._effort, self._random = effort, seed % (1 << 64)
        self._memory = Arena()
        self._letters = self._memory.ints_of(letters)
        self._start = self._memory.ints_of(starts)
        self._places = self._memory.ints_of([0, 0, UNPLACED] * len(words))  # Each word's x, y and direction.
        self._accepted = self._memory.ints_of([0, 0, UNPLACED] * len(words))
        self._best = self._memory.ints_of([0, 0, UNPLACED] * len(words))
        self._grid = self._memory.ints(SIDE * SIDE)
        self._owners = self._memory.ints(2 * SIDE * SIDE)  # For each cell and direction, its word plus 1.
        # Where each letter stands in the word being inserted, as linked lists of positions plus 1.
        self._first_at = self._memory.ints(len(codes) + 1)
        self._next_at = self._memory.ints(SIDE)
        self._queue = self._memory.ints(len(words))
        self._parts = self._memory.ints(len(words))
        self._placed = self._crossings = self._score = self._best_score = self.best_placed = 0
        self._left = self._top = self._right = self._bottom = 0
        self._choice_gain = self._choice_x = self._choice_y = self._choice_down = 0

    def places(self) -> dict[int, tuple[int, int, bool]]:
        """For each word that is placed, the x and y of its first letter, and whether it runs down."""
        found = {}
        for word in range(self._count):
            if self._best[3 * word + 2] != UNPLACED:
                found[word] = (self._best[3 * word], self._best[3 * word + 1], self._best[3 * word + 2] == 1)
        return found

    def advance(self, until: int) -> int:
        while self.work < self._effort:
            if self.work >= until:
                return PAUSED
            self._step()
        return FOUND

    def _step(self) -> None:
        self.nodes += 1
        self.work += 20 + 2 * self._count
        if self._placed and not self._ruin():
            self._restore()
            return
        self._recreate()
        width, height = self._right - self._left + 1, self._bottom - self._top + 1
        score = WORD_GAIN * self._placed + CROSSING_GAIN * self._crossings
        score -= AREA_COST * (width * width + height * height) // 2
        if score < self._score - self._allowance():
            self._restore()
            return
        self._score = score
        copy_items(self._accepted, self._places, 3 * self._count)
        if score > self._best_score:
            self._best_score, self.best_placed = score, self._placed
            copy_items(self._best, self._places, 3 * self._count)

    def _allowance(self) -> int:
        """The loss to accept in this step. Its distribution is close to exponential."""
        cooled = (FIRST_TEMPERATURE - LAST_TEMPERATURE) * min(self.work, self._effort) // self._effort
        temperature = cython.cast(cython.int, FIRST_TEMPERATURE - cooled)
        allowance = self._below(temperature)
        while self._below(2):
            allowance += temperature
        return allowance

    def _restore(self) -> None:
        for word in range(self._count):
            if self._places[3 * word + 2] != UNPLACED and self._has_moved(word):
                self._lift(word)
        for word in range(self._count):
            if self._places[3 * word + 2] != self._accepted[3 * word + 2]:
                self._put(word, self._accepted[3 * word], self._accepted[3 * word + 1], self._accepted[3 * word + 2])

    def _has_moved(self, word: int) -> bool:
        for index in range(3 * word, 3 * word + 3):
            if self._places[index] != self._accepted[index]:
                return True
        return False

    def _ruin(self) -> bool:
        """False if too much was cut off."""
        word = self._random_word()
        for _ in range(self._below(MOST_RUINED)):
            other = self._near(word)
            if other >= 0 and other != word:
                self._remove(other)
                if self._places[3 * word + 2] == UNPLACED:
                    return self._keep_largest_part()
        self._remove(word)
        return self._keep_largest_part()

    def _random_word(self) -> int:
        word = self._below(self._count)
        while self._places[3 * word + 2] == UNPLACED:
            word = self._below(self._count)
        return word

    def _near(self, word: int) -> int:
        """A word within three cells of this one, or -1 if a few tries find none."""
        for _ in range(6):
            index, down = self._below(self._length(word)), self._places[3 * word + 2]
            x = self._places[3 * word] + index * (1 - down) + self._below(7) - 3
            y = self._places[3 * word + 1] + index * down + self._below(7) - 3
            cell = cell_at(x, y)
            if self._grid[cell]:
                return (self._owners[2 * cell] or self._owners[2 * cell + 1]) - 1
        return -1

    def _remove(self, word: int) -> None:
        """Two letters that it leaves side by side would be a run that is no word, so one of their words goes too."""
        x, y, down = self._places[3 * word], self._places[3 * word + 1], self._places[3 * word + 2]
        self._lift(word)
        for index in range(1, self._length(word)):
            cell = cell_at(x + index * (1 - down), y + index * down)
            other = self._owners[2 * cell + 1 - down]
            if other and self._grid[cell_at(x + (index - 1) * (1 - down), y + (index - 1) * down)]:
                self._remove(other - 1)

    def _keep_largest_part(self) -> bool:
        clear_items(self._parts, self._count)
        largest = most = 0
        for word in range(self._count):
            if self._places[3 * word + 2] != UNPLACED and not self._parts[word]:
                size = self._mark_part(word)
                if size > most:
                    largest, most = word + 1, size
        if self._placed - most > MOST_CUT_OFF:
            return False
        for word in range(self._count):
            if self._parts[word] and self._parts[word] != largest:
                self._lift(word)
        return True

    def _mark_part(self, first: int) -> int:
        """Label the words that are connected to `first`, and count them."""
        self._queue[0], self._parts[first] = first, first + 1
        done, size = 0, 1
        while done < size:
            word = self._queue[done]
            done += 1
            self.work += self._length(word)
            for index in range(self._length(word)):
                other = self._owners[2 * self._cell(word, index) + 1 - self._places[3 * word + 2]] - 1
                if other >= 0 and not self._parts[other]:
                    self._queue[size], self._parts[other] = other, first + 1
                    size += 1
        return size

    def _recreate(self) -> None:
        self._measure()
        loose = 0
        for word in range(self._count):
            if self._places[3 * word + 2] == UNPLACED:
                index = self._below(loose + 1)
                self._queue[loose] = self._queue[index]
                self._queue[index] = word
                loose += 1
        before = loose + 1
        while 0 < loose < before:  # A word that did not fit may cross one that came after it.
            before, loose = loose, 0
            for index in range(before):
                if not self._insert(self._queue[index]):
                    self._queue[loose] = self._queue[index]
                    loose += 1

    def _insert(self, word: int) -> bool:
        start, length = self._start[word], self._length(word)
        self.work += length + self._count // 4
        self._choice_down = UNPLACED
        if not self._placed:
            self._choice_x = self._choice_y = 0
            self._choice_down = self._below(2) if length <= min(self._width, self._height) else length > self._width
        for index in range(length):
            self._next_at[index] = self._first_at[self._letters[start + index]]
            self._first_at[self._letters[start + index]] = index + 1
        for other in range(self._count):
            if self._places[3 * other + 2] != UNPLACED:
                self._try_crossing(word, other)
        for index in range(length):
            self._first_at[self._letters[start + index]] = 0
        if self._choice_down == UNPLACED:
            return False
        self._put(word, self._choice_x, self._choice_y, self._choice_down)
        self._enclose(word)
        return True

    def _try_crossing(self, word: int, other: int) -> None:
        down = 1 - self._places[3 * other + 2]
        self.work += self._length(other)
        for index in range(self._length(other)):
            position = self._first_at[self._letters[self._start[other] + index]]
            x, y = self._places[3 * other] + index * down, self._places[3 * other + 1] + index * (1 - down)
            if position and not self._owners[2 * cell_at(x, y) + down]:
                while position:
                    self._consider(word, x - (position - 1) * (1 - down), y - (position - 1) * down, down)
                    position = self._next_at[position - 1]

    def _consider(self, word: int, x: int, y: int, down: int) -> None:
        reach = self._length(word) - 1
        self.work += 4 + reach // 4
        width = max(self._right, x + reach * (1 - down)) - min(self._left, x) + 1
        height = max(self._bottom, y + reach * down) - min(self._top, y) + 1
        if width > self._width or height > self._height:
            return
        crossings = self._crossings_at(word, x, y, down)
        if crossings:
            gain = CROSSING_GAIN * crossings - AREA_COST * (width * width + height * height) // 2 + self._below(NOISE)
            if self._choice_down == UNPLACED or gain > self._choice_gain:
                self._choice_gain, self._choice_x, self._choice_y, self._choice_down = gain, x, y, down

    def _crossings_at(self, word: int, x: int, y: int, down: int) -> int:
        """0 if the word cannot go there."""
        across, length, crossings = 1 - down, self._length(word), 0
        if self._grid[cell_at(x - across, y - down)] or self._grid[cell_at(x + length * across, y + length * down)]:
            return 0
        for index in range(self._start[word], self._start[word + 1]):
            cell = cell_at(x, y)
            if self._grid[cell]:
                if self._grid[cell] != self._letters[index] or self._owners[2 * cell + down]:
                    return 0
                crossings += 1
            elif self._grid[cell_at(x - down, y - across)] or self._grid[cell_at(x + down, y + across)]:
                return 0
            x, y = x + across, y + down
        return crossings

    def _put(self, word: int, x: int, y: int, down: int) -> None:
        self._places[3 * word], self._places[3 * word + 1], self._places[3 * word + 2] = x, y, down
        self._placed += 1
        for index in range(self._length(word)):
            cell = self._cell(word, index)
            self._crossings += self._grid[cell] != 0
            self._grid[cell], self._owners[2 * cell + down] = self._letters[self._start[word] + index], word + 1

    def _lift(self, word: int) -> None:
        down = self._places[3 * word + 2]
        for index in range(self._length(word)):
            cell = self._cell(word, index)
            self._owners[2 * cell + down] = 0
            if self._owners[2 * cell + 1 - down]:
                self._crossings -= 1
            else:
                self._grid[cell] = 0
        self._places[3 * word + 2] = UNPLACED
        self._placed -= 1

    def _measure(self) -> None:
        """Find the bounding box afresh."""
        self._left = self._top = 1 << 30
        self._right = self._bottom = -(1 << 30)
        for word in range(self._count):
            if self._places[3 * word + 2] != UNPLACED:
                self._enclose(word)

    def _enclose(self, word: int) -> None:
        x, y, down = self._places[3 * word], self._places[3 * word + 1], self._places[3 * word + 2]
        reach = self._length(word) - 1
        self._left, self._right = min(self._left, x), max(self._right, x + reach * (1 - down))
        self._top, self._bottom = min(self._top, y), max(self._bottom, y + reach * down)

    def _length(self, word: int) -> int:
        return self._start[word + 1] - self._start[word]

    def _cell(self, word: int, index: int) -> int:
        down = self._places[3 * word + 2]
        return cell_at(self._places[3 * word] + index * (1 - down), self._places[3 * word + 1] + index * down)

    def _below(self, bound: int) -> int:
        self._random = next_random(self._random)
        return random_below(self._random, bound)
