"""Finds every word on a board by walking the board and a dictionary in step.

Starts and steps are tried in the order of the tie-break, so the first path to reach a word is the one to list.

For each prefix that it meets, the finder notes which faces could still lead from it to a word not yet
found. A face is struck off when the dictionary refuses it, or when the longer prefix has no faces left.
The notes come only from the dictionary's answers, so every dictionary gives the same nodes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

from puzzlecli.native.arena import Arena
from puzzlecli.search.walker import Problem

if not cython.compiled:
    from puzzlecli.native.intrinsics import bit, bytes_from, copy_items, ints_from, lowest_bit, masks_from, popcount
    from puzzlecli.search.codes import DEAD, FOUND, OPEN
    from puzzlecli.words.interface import IS_PREFIX, IS_WORD, ROOT

    # A frame is what one choice did. A wildcard takes two: the step onto it, then its letter.
    PLACE, STEP, FACE, CURSOR, MOVES, FRAME = range(6)
    NO_STEP = 8
    SHARED_BIT = 63  # Stands for all faces from here on, so it is never struck off.
    SURVEY_VISIT = 3  # A prefix that is met this often repays asking about every face at once.
    PATIENCE = 50  # Visits to one prefix, beyond four for each start, that show the board to be repetitive.
    SET_ASIDE = 1 << 30  # In place of a count of visits.
if TYPE_CHECKING:
    from puzzlecli.boggle.findings import Findings
    from puzzlecli.boggle.grid import Grid
    from puzzlecli.native.intrinsics import Ints
    from puzzlecli.search.budget import Budget
    from puzzlecli.words.kernels.stepper import Stepper


class Finder(Problem):
    """Words go to `findings` as the walk goes on. FOUND means something else: it is time to call `set_aside`."""

    def __init__(self, grid: Grid, stepper: Stepper, findings: Findings) -> None:
        Problem.__init__(self, 2 * grid.capacity)
        self.grid, self.findings, self._faces, self._stepper = grid, findings, grid.faces, stepper
        self.lookups = 0
        self._memory = Arena()
        self._frames = self._memory.ints(FRAME * (self.max_depth + 2))
        self._offers = self._memory.masks(grid.capacity)  # The faces that a place can show; none while in use.
        bits = [bit(min(face, SHARED_BIT)) for face in range(grid.faces.count)]
        self._face_bits = self._memory.masks_of([*bits, 0, sum(set(bits[: grid.faces.singles]))])
        self._notes_memory, self._prefixes = Arena(), 1024
        self._notes = self._notes_memory.masks(2 * self._prefixes)  # For each prefix: its faces, then its visits.
        self._epoch = 0  # Visits count from here, so that a new board need not clear the notes.
        self._present = self._most_visits = self._last = 0

    def start(self) -> int:
        self._epoch += bit(32)
        self._present = 0
        for place in range(self.grid.size):
            self._offers[place] = self._face_bits[self.grid.cells[place]]
            self._present |= self._offers[place]
        self._notes[0] = self._present
        self._frames[CURSOR], self._frames[FACE] = ROOT, self._faces.hole
        self.findings.clear()
        return OPEN

    def branch(self, depth: int) -> int:
        frame = ints_from(self._frames, FRAME * depth)
        if depth == 0:
            return self.grid.size
        return self._faces.singles if frame[FACE] == self._faces.wildcard else popcount(frame[MOVES])

    def take(self, depth: int, choice: int) -> int:
        above = ints_from(self._frames, FRAME * depth)
        frame = ints_from(above, FRAME)
        if above[FACE] == self._faces.wildcard:
            frame[PLACE], frame[STEP], frame[FACE] = above[PLACE], NO_STEP, choice
            return self._enter(frame, depth, above[CURSOR])
        if depth == 0:
            place, step = choice, NO_STEP
            self._most_visits = self._epoch + PATIENCE + 4 * choice
        else:
            step = lowest_bit(above[MOVES])  # The walker takes choices in order.
            above[MOVES] &= above[MOVES] - 1
            place = above[PLACE] + self.grid.offsets[step]
        frame[PLACE], frame[STEP], frame[FACE] = place, step, self.grid.cells[place]
        self._offers[place] = 0
        return self._enter(frame, depth, above[CURSOR])

    def _enter(self, frame: Ints, depth: int, before: int) -> int:
        """Add the frame's face to the prefix `before`."""
        face, frame[CURSOR] = frame[FACE], 0
        if not self._notes[2 * (before >> 2)] & self._face_bits[face]:
            return DEAD
        if face == self._faces.wildcard:
            frame[CURSOR] = before
            return OPEN
        cursor = self._spell(before, face)
        if not cursor:
            self._close(before, face)
            return DEAD
        frame[CURSOR], note = cursor, self._note(cursor)
        if note[1] < self._epoch:
            note[0], note[1] = self._present if cursor & IS_PREFIX else 0, self._epoch
            if cursor & IS_WORD:
                self._trace(depth)
                self.findings.keep(self._frames[FRAME] // self.grid.stride, self._frames[FRAME] % self.grid.stride)
        note[1] += 1
        if note[1] == self._epoch + SURVEY_VISIT:
            self._survey(cursor)
        elif note[1] > self._most_visits and note[0]:
            self._last = depth
            return FOUND
        frame[MOVES] = self._moves(frame[PLACE], note[0])
        if self.grid.is_sieved and depth < 2:
            frame[MOVES] &= self._fertile(frame, depth)
        return OPEN if frame[MOVES] else DEAD

    def undo(self, depth: int) -> int:
        above = ints_from(self._frames, FRAME * depth)
        frame = ints_from(above, FRAME)
        if above[FACE] != self._faces.wildcard:
            self._offers[frame[PLACE]] = self._face_bits[frame[FACE]]
        if frame[CURSOR] and frame[FACE] != self._faces.wildcard and not self._notes[2 * (frame[CURSOR] >> 2)]:
            self._close(above[CURSOR], frame[FACE])
        return 0

    def _moves(self, place: int, wanted: int) -> int:
        """A bit for each step that leads to a free cell with one of the wanted faces."""
        moves, offers, offsets = 0, self._offers, self.grid.offsets
        for step in range(8):
            moves |= (offers[place + offsets[step]] & wanted != 0) << step
        return moves

    def _fertile(self, frame: Ints, depth: int) -> int:
        """The first or second steps that the sieve has left."""
        barren, moves = bytes_from(self.grid.barren, 8 * self._frames[FRAME + PLACE]), 0
        if depth:
            return ~barren[frame[STEP]]
        for step in range(8):
            moves |= (barren[step] != 255) << step
        return moves

    def _spell(self, cursor: int, face: int) -> int:
        for index in range(self._faces.starts[face], self._faces.starts[face + 1]):
            if not cursor & IS_PREFIX:
                return 0
            cursor = self._stepper.step(cursor, self._faces.letters[index])
            self.lookups += 1
            self.work += self._stepper.cost
        return cursor

    def _note(self, cursor: int) -> Ints:
        if cursor >> 2 >= self._prefixes:
            with cython.gil:
                self._make_room(2 * (cursor >> 2))
        return masks_from(self._notes, 2 * (cursor >> 2))

    def _make_room(self, prefixes: int) -> int:
        memory = Arena()
        notes = memory.masks(2 * prefixes)
        copy_items(notes, self._notes, 2 * self._prefixes)
        self._notes, self._notes_memory, self._prefixes = notes, memory, prefixes
        return 0

    def _close(self, cursor: int, face: int) -> None:
        if face < SHARED_BIT:
            self._notes[2 * (cursor >> 2)] &= ~bit(face)

    def _survey(self, cursor: int) -> int:
        for face in range(min(self._faces.count, SHARED_BIT)):
            if self._notes[2 * (cursor >> 2)] & bit(face) and not self._spell(cursor, face):
                self._close(cursor, face)
        return 0

    def _trace(self, depth: int) -> int:
        """Write out the letters and the steps that led to the choice at this depth."""
        for level in range(1, depth + 2):
            frame = ints_from(self._frames, FRAME * level)
            if frame[STEP] != NO_STEP:
                self.findings.path.put(self.grid.step_names[frame[STEP]])
            if frame[FACE] != self._faces.wildcard:
                first, end = self._faces.starts[frame[FACE]], self._faces.starts[frame[FACE] + 1]
                self.findings.word.put_all(ints_from(self._faces.letters, first), end - first)
        return 0

    def set_aside(self, budget: Budget) -> list[str]:
        """Give up the prefix that the walk keeps coming back to. Returns its unfound words, for the hunter."""
        self._trace(self._last)
        pending = [(self._frames[FRAME * (self._last + 1) + CURSOR], self.findings.word.take_text())]
        self.findings.path.size = 0
        letters, words = "".join(sorted(set("".join(self._faces.tiles)))), []
        while pending:
            budget.check()
            cursor, text = pending.pop()
            note = self._note(cursor)
            if note[1] < self._epoch and cursor & IS_WORD and len(text) >= self.findings.shortest:
                words.append(text)
            if note[1] < self._epoch + SET_ASIDE and cursor & IS_PREFIX and len(text) < self.grid.letter_count:
                self.lookups += len(letters)
                for letter in letters:
                    if following := self._stepper.step(cursor, ord(letter)):
                        pending.append((following, text + letter))
            note[0], note[1] = 0, self._epoch + SET_ASIDE
        return words
